package org.hackenbench.topics;

import static java.util.function.Predicate.not;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.StalkTerms;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/** Explains braces with long games among their options: by simplicity, by number translation or by the mex rule. */
record LongBraces(Subject game, BracesForm form, LongGame value) {
    private static final int TERMS = 3;
    private static final int FIRST_TURNS = 3;
    private static final int LAST_TURNS = 2;

    Topic topic() {
        return value.asNumber()
                .map(number -> new Topic(TopicId.SIMPLICITY, () -> List.of(fits(), simplest(number))))
                .orElseGet(() -> new Topic(TopicId.CANONICAL_FORM, () -> List.of(noNumber())));
    }

    private Step fits() {
        List<Sentence> checks = Stream.of(Player.values())
                .flatMap(player -> form.asWritten(player).isEmpty()
                        ? Stream.of(Sentence.of("{} has no option to get in the way.", player))
                        : form.asWritten(player).stream().map(option -> check(player, option)))
                .toList();
        Sentence words = Sentence.of(
                "By the simplicity rule, the value is the simplest number that fits between the options. First see that {} fits. No option of Left is at least that, and none of Right is at most that.",
                value);
        return game.step(words, Formulas.equal(Formulas.G, form))
                .listing(checks)
                .with(Theorem.SIMPLICITY);
    }

    private Sentence check(Player player, Form option) {
        if (!(option instanceof LongName.Dots dots)) {
            return Sentence.of("For {}, {}.", player, Formulas.compared(LongGame.valueOf(option), value));
        }
        List<Sentence.Maths> terms = IntStream.range(0, TERMS)
                .mapToObj(i -> Formulas.compared(LongGame.of(dots.terms().term(BigInteger.valueOf(i))), value))
                .toList();
        return Sentence.of(
                "For {}, {}, and likewise for every later term.",
                player,
                Sentence.joined(Sentence.symbol(", ", ", ", ",\\; "), terms));
    }

    private Step simplest(Surreal number) {
        Signs signs = Signs.of(number);
        Sentence.Maths display = Formulas.equal(Formulas.G, value);
        if (signs.isEmpty()) {
            return game.step("No number is simpler than zero, so that is the value.", display)
                    .with(Theorem.SIMPLICITY);
        }
        Ordinal length = signs.length();
        List<Ordinal> first = IntStream.range(0, FIRST_TURNS)
                .mapToObj(Ordinal::of)
                .filter(height -> height.isBelow(length))
                .toList();
        List<Ordinal> last = IntStream.range(0, LAST_TURNS)
                .mapToObj(i -> length.finitePart().subtract(BigInteger.valueOf(LAST_TURNS - i)))
                .filter(height -> height.signum() >= 0)
                .map(height -> length.infinitePart().then(Ordinal.of(height)))
                .filter(not(first::contains))
                .toList();
        List<Sentence> lines = new ArrayList<>(Lists.transform(first, height -> unfit(signs.cutAt(height))));
        if (!length.equals(Ordinal.of(first.size() + last.size()))) {
            lines.add(Sentence.words(
                    last.isEmpty()
                            ? "The same happens at every later number on the way."
                            : "The same happens further on, up to the last steps."));
        }
        last.forEach(height -> lines.add(unfit(signs.cutAt(height))));
        Sentence words = Sentence.of(
                "If a simpler number fitted, so would one on the path from 0 to {} in the tree of numbers. But each of those is ruled out by an option. So the value is {}, which is born on day {}.",
                value,
                value,
                length);
        return Step.of(
                        words,
                        display,
                        () -> Budget.attempt(() -> StalkTerms.of(signs, number).figure())
                                .orElseGet(game::picture))
                .listing(lines)
                .with(Theorem.SIMPLICITY, Theorem.SIGN_EXPANSION);
    }

    /** The next sign tells whose option rules out a number on the path. */
    private Sentence unfit(Signs.Cut cut) {
        Player player = cut.above().first() > 0 ? Player.LEFT : Player.RIGHT;
        LongGame simpler = LongGame.of(cut.below().number());
        LongGame option = LongPlay.valueOf(FarMoves.reaching(TypedGame.of(form), player, simpler)
                .orElseThrow()
                .result());
        return Sentence.of(
                "The number {} is too {}, since {} {}.",
                simpler,
                player == Player.LEFT ? "small" : "large",
                player,
                option.equals(simpler)
                        ? Sentence.words("can move to it")
                        : Sentence.of("has the option {}", Formulas.compared(option, simpler)));
    }

    private Sentence.Maths braces(UnaryOperator<LongGame> change) {
        return Formulas.braces(player -> form.asWritten(player).stream()
                .map(LongGame::valueOf)
                .map(change)
                .toList());
    }

    /** There are no dots here, since with them only a number is in reach. */
    private Step noNumber() {
        List<LongGame> options = Lists.transform(form.parts(), LongGame::valueOf);
        if (options.stream().anyMatch(option -> !option.heap().isZero())) {
            return game.step(
                            "Both players can move to the same Nim heaps. By the mex rule the value is the least heap that is missing, and the infinite ones do not matter.",
                            Formulas.equal(Formulas.G, braces(option -> option), value))
                    .with(Theorem.MEX);
        }
        boolean plain = options.stream().allMatch(option -> option.asShort().isPresent());
        LongGame shift = plain
                ? LongGame.ZERO
                : LongGame.of(options.get(options.size() - 1).number());
        Sentence words = plain
                ? Sentence.words(
                        "Each option equals a short game. So put those in their places, and simplify as usual.")
                : Sentence.of(
                        "No number fits between the options, but each is {} plus a short game. So take that number out, and a short game is left.",
                        shift);
        Sentence.Maths inner = braces(option -> option.minus(shift));
        Form rest = Form.of(moved(Player.LEFT, shift), moved(Player.RIGHT, shift));
        return game.step(words, Formulas.equal(Formulas.G, plain ? inner : Sentence.math(shift, " + ", inner), value))
                .with(
                        plain ? Theorem.OPTIONS : Theorem.TRANSLATION,
                        new Link.Detail(Sentence.of("Open {}", rest), rest));
    }

    private List<Form> moved(Player player, LongGame shift) {
        return form.asWritten(player).stream()
                .<Form>map(
                        option -> Form.of(LongGame.valueOf(option).minus(shift).requireShort()))
                .toList();
    }
}
