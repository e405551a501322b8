package org.hackenbench.value.misere;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;

/** Conway's construction of a game that tells two different simplest forms apart under misère play. */
public final class MisereDistinguisher {
    private final Map<List<MisereGame>, MisereGame> known = new HashMap<>();
    private final Map<MisereGame, MisereGame> mates = new HashMap<>();

    private MisereDistinguisher() {}

    /** An X for which G + X and H + X have different outcomes, or nothing if G = H. */
    public static Optional<MisereGame> of(MisereGame first, MisereGame second) {
        return first.equals(second) ? Optional.empty() : Optional.of(new MisereDistinguisher().either(first, second));
    }

    /** If G and an option of H are both lost beside X, then H + X is won. Unequal games of one outcome have such a link. */
    private MisereGame either(MisereGame g, MisereGame h) {
        if (g.isLost() != h.isLost()) {
            return MisereGame.ZERO;
        }
        return linkToOption(g, h).or(() -> linkToOption(h, g)).orElseThrow();
    }

    private Optional<MisereGame> linkToOption(MisereGame game, MisereGame parent) {
        return parent.options().stream()
                .filter(option ->
                        !game.options().contains(option) && !option.options().contains(game))
                .findFirst()
                .map(option -> link(game, option));
    }

    /** An X beside which both are lost. It holds an answer to each move in either. */
    private MisereGame link(MisereGame g, MisereGame h) {
        List<MisereGame> answers = Stream.concat(
                        g.options().stream().map(option -> losing(option, h)),
                        h.options().stream().map(option -> losing(option, g)))
                .toList();
        return answers.isEmpty() ? mate(MisereGame.ZERO) : MisereGame.of(answers);
    }

    /** An X beside which the first is lost and the second is won. */
    private MisereGame losing(MisereGame lost, MisereGame won) {
        MisereGame company = known.get(List.of(lost, won));
        if (company == null) {
            Budget.poll();
            company = either(lost, won);
            if (!lost.plus(company).isLost()) {
                company = MisereGame.of(Stream.concat(lost.options().stream().map(this::mate), Stream.of(company))
                        .toList());
            }
            known.put(List.of(lost, won), company);
        }
        return company;
    }

    /** The game with each end turned into ∗. A game plus its mate is lost. */
    private MisereGame mate(MisereGame game) {
        MisereGame mate = mates.get(game);
        if (mate == null) {
            mate = MisereGame.of(
                    game.options().isEmpty()
                            ? List.of(game)
                            : game.options().stream().map(this::mate).toList());
            mates.put(game, mate);
        }
        return mate;
    }
}
