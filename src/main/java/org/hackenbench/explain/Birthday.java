package org.hackenbench.explain;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.figure.Figure;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Explains the day on which a game is born. */
public final class Birthday {
    private Birthday() {}

    public static List<Step> steps(Game game) {
        Sentence.Maths answer = Formulas.equal(Formulas.call("birthday", List.of(Formulas.G)), game.birthday());
        Function<Lettering, Figure> tree = letters -> Heat.tree(game, letters);
        if (game.equals(Game.ZERO) || GameTree.isHugeHeap(game)) {
            return List.of(Step.lettering(
                            Sentence.words(
                                    game.isNumber()
                                            ? "Zero has no options, and is the one game that is born on day 0."
                                            : "Each nimber is born on the day after the one before it."),
                            answer,
                            tree)
                    .with(Theorem.BIRTHDAY));
        }
        List<Game> options = Stream.of(Player.values())
                .flatMap(player -> game.options(player).stream())
                .distinct()
                .sorted(Comparator.comparing(Game::birthday).reversed())
                .toList();
        return List.of(Step.lettering(
                        Sentence.of(
                                "The canonical form is {}. It is born on the day after the last of its options.",
                                Formulas.braces(game::options)),
                        answer,
                        tree)
                .listing(Lists.transform(
                        options, option -> Sentence.of("The option {} is born on day {}.", option, option.birthday())))
                .with(Theorem.BIRTHDAY)
                .with(new Link.Detail(Sentence.of("Open {}", options.get(0)), Form.of(options.get(0)))));
    }
}
