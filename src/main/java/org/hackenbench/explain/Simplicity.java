package org.hackenbench.explain;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hackenbench.diagram.NumberLine;
import org.hackenbench.figure.Figure;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Explains a game that is a number, by each player's best options and the simplicity rule. */
public final class Simplicity {

    private Simplicity() {}

    /** Whether every option is a number, and each of Left's is less than each of Right's. */
    public static boolean isBetweenNumbers(WorkingForm candidate) {
        return candidate.size() > 0
                && candidate.value().isNumber()
                && Stream.concat(candidate.left().stream(), candidate.right().stream())
                        .allMatch(Game::isNumber);
    }

    /** The form must be a number. One that is drawn has a picture of its options. */
    public static List<Step> steps(Form form, Optional<OptionsPicture> drawn) {
        Optional<WorkingForm> all = OptionsStep.listed(form).filter(options -> options.size() > 0);
        if (all.isEmpty()) {
            return Derivation.steps(form, drawn);
        }
        WorkingForm options = WorkingForm.of(player -> all.get().options(player).stream()
                .sorted(Comparator.comparing(option -> option.stop(player.opponent())))
                .toList());
        WorkingForm best = WorkingForm.of(player -> Game.undominated(options.options(player), player));
        List<Step> steps = new ArrayList<>();
        if (!OptionsStep.isPlain(form)) {
            steps.add(OptionsStep.of(form, options, drawn));
        }
        if (best.size() < options.size()) {
            WorkingForm given = OptionsStep.isPlain(form) ? all.get() : options;
            Sentence words = Sentence.words("Left wants the value high, and Right wants it low.")
                    .then(best(best, Player.LEFT))
                    .then(best(best, Player.RIGHT));
            Sentence.Maths display = Formulas.equal(Formulas.braces(given::options), Formulas.braces(best::options));
            Function<Lettering, Figure> picture =
                    letters -> drawn.isPresent() ? drawn.get().draw(letters, true) : Trees.dominated(given, letters);
            steps.add(Step.lettering(words, display, picture).with(Theorem.DOMINATION));
        }
        steps.add(isBetweenNumbers(best) ? rule(best) : fitting(best));
        return steps;
    }

    private static Sentence best(WorkingForm best, Player player) {
        List<Game> options = best.options(player);
        String words = options.size() == 1 ? "{}'s best move is to {}." : "{}'s best moves are to {}.";
        return options.isEmpty() ? Sentence.words("") : Sentence.of(words, player, Sentence.and(options));
    }

    /** The rule for a form with at most one option a side, each a number. */
    static Step rule(WorkingForm best) {
        Optional<Dyadic> low = best.left().stream().findFirst().map(Game::number);
        Optional<Dyadic> high = best.right().stream().findFirst().map(Game::number);
        Dyadic simplest = best.value().number();
        Sentence where = low.isPresent() && high.isPresent()
                ? Sentence.of("strictly between {} and {}", low.get(), high.get())
                : low.isPresent()
                        ? Sentence.of("greater than {}", low.get())
                        : Sentence.of("less than {}", high.orElseThrow());
        String why = simplest.signum() == 0
                ? "That is {}, the simplest number of all."
                : simplest.isInteger()
                        ? "That is {}, the integer there that is nearest to zero."
                        : "No integer lies there, so it is the fraction whose denominator is the least power of two, which is {}.";
        Sentence words =
                Sentence.of("By the simplicity rule, the value is the simplest number {}. " + why, where, simplest);
        Sentence.Maths display = Formulas.equal(Formulas.G, Formulas.braces(best::options), simplest);
        return Step.of(words, display, () -> NumberLine.of(low, simplest, high)).with(Theorem.SIMPLICITY);
    }

    /** The last step where the canonical form of a number is asked for. */
    public static Step canonical(Game number) {
        Sentence words = Sentence.words(
                number.equals(Game.ZERO)
                        ? "The canonical form of zero has no options."
                        : number.isInteger()
                                ? "The canonical form of an integer has one option, which is the next integer towards zero."
                                : "The canonical form of a fraction has as its options the two nearest numbers with smaller denominators.");
        WorkingForm form = WorkingForm.of(number::options);
        return Trees.step(words, Formulas.equal(Formulas.G, number, Formulas.braces(form::options)), form)
                .with(Theorem.CANONICAL_FORM);
    }

    /** The rule where some option is no number. */
    private static Step fitting(WorkingForm best) {
        Game value = best.value();
        List<Sentence> checks = new ArrayList<>();
        for (Player player : Player.values()) {
            List<Sentence.Maths> compared =
                    Lists.transform(best.options(player), option -> Formulas.compared(option, value));
            if (!compared.isEmpty()) {
                String bound = player == Player.LEFT ? "at least" : "at most";
                checks.add(Sentence.of(
                        "No option of {} is {} {}, since {}.", player, bound, value, Sentence.and(compared)));
            }
        }
        for (Player player : Player.values()) {
            for (Game simpler : value.options(player)) {
                best.options(player).stream()
                        .filter(option -> option.isAsGoodAs(simpler, player))
                        .findFirst()
                        .ifPresent(option -> checks.add(unfit(simpler, player, option)));
            }
        }
        boolean zero = value.equals(Game.ZERO);
        String words = zero
                ? "Neither player has a winning move, so whoever starts loses, and the value is {}."
                : "By the simplicity rule, the value is the simplest number that fits between the options. That is {}.";
        Sentence.Maths display = Formulas.equal(Formulas.G, Formulas.braces(best::options), value);
        return Trees.step(Sentence.of(words, value), display, best)
                .listing(checks)
                .with(zero ? Theorem.OUTCOME : Theorem.SIMPLICITY);
    }

    private static Sentence unfit(Game simpler, Player player, Game option) {
        Sentence cause = option.equals(simpler)
                ? Sentence.words("can move to it")
                : Sentence.of("has the option {}", Formulas.compared(option, simpler));
        return Sentence.of("The simpler number {} does not fit, since {} {}.", simpler, player, cause);
    }
}
