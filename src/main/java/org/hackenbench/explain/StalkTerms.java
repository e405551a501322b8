package org.hackenbench.explain;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.figure.Figure;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.StalkWord;
import org.hackenbench.value.surreal.Surreal;

/** A stalk that is cut into one stretch for each term of its value's normal form. The last may stand for all the rest. */
public record StalkTerms(List<StalkFigure.Stretch> stretches, Surreal value) {
    private static final int MOST_TERMS = 4;

    /** The signs of the first few terms are a beginning of the signs of the whole. */
    public static StalkTerms of(Signs signs, Surreal value) {
        List<StalkFigure.Stretch> stretches = new ArrayList<>();
        Ordinal height = Ordinal.ZERO;
        Surreal rest = value;
        while (!isOneTerm(rest) && stretches.size() < MOST_TERMS - 1) {
            Surreal term = leading(rest);
            rest = rest.minus(term);
            Ordinal top = Signs.of(value.minus(rest)).length();
            stretches.add(new StalkFigure.Stretch(
                    signs.cutAt(top).below().cutAt(height).above(), term));
            height = top;
        }
        stretches.add(new StalkFigure.Stretch(signs.cutAt(height).above(), rest));
        return new StalkTerms(stretches, value);
    }

    private static Surreal leading(Surreal number) {
        return Surreal.of(
                NormalForm.of(number.leading().coefficient(), number.leading().exponent()));
    }

    private static boolean isOneTerm(Surreal number) {
        return number.signum() == 0 || number.equals(leading(number));
    }

    public Figure figure() {
        return StalkFigure.inStretches(stretches, -1);
    }

    /** With the stretch at an index lit, unless it is the only one. */
    Figure figure(int index) {
        return StalkFigure.inStretches(stretches, stretches.size() == 1 ? -1 : index);
    }

    private Sentence.Maths sum() {
        List<Surreal> terms = Lists.transform(stretches, StalkFigure.Stretch::worth);
        return isOneTerm(terms.get(terms.size() - 1))
                ? Formulas.series(terms)
                : Formulas.longSum(Lists.transform(terms, LongGame::of));
    }

    /** A step for each stretch, which shows the value up to its top. */
    List<Step> steps() {
        return IntStream.range(0, stretches.size()).mapToObj(this::step).toList();
    }

    private Step step(int index) {
        StalkFigure.Stretch stretch = stretches.get(index);
        List<Surreal> terms = Lists.transform(stretches.subList(0, index + 1), StalkFigure.Stretch::worth);
        Sentence.Maths word = Formulas.word(StalkWord.spell(stretch.signs()));
        Sentence words = isOneTerm(stretch.worth())
                ? Sentence.of(
                                stretches.size() == 1
                                        ? "The stalk is {}."
                                        : index == 0 ? "The lowest stretch is {}." : "The next stretch is {}.",
                                word)
                        .then(reason(index))
                : Sentence.of(
                        "The rest of the stalk is {}. Its terms are found in the same way, and together they add {}.",
                        word,
                        stretch.worth());
        Sentence.Maths display =
                index == stretches.size() - 1 ? Formulas.equal(Formulas.G, sum(), value) : Formulas.series(terms);
        return Step.of(words, display, () -> figure(index)).with(Theorem.NORMAL_FORM, Theorem.SIGN_EXPANSION);
    }

    private Sentence reason(int index) {
        Surreal worth = stretches.get(index).worth();
        NormalForm exponent = worth.leading().exponent();
        Surreal coefficient = Surreal.of(worth.leading().coefficient());
        Surreal power = Surreal.of(NormalForm.power(exponent));
        Sentence result = Sentence.of(stretches.size() == 1 ? "So it is worth {}." : "So it adds {}.", worth);
        if (exponent.isZero()) {
            return Sentence.of("Its edges weigh just what they would on the ground, which is {}.", worth);
        }
        if (!stretches.subList(0, index + 1).stream()
                .allMatch(stretch -> stretch.worth().leading().exponent().isInteger())) {
            return Sentence.of(
                            "Gonshor's rule reads the exponent {} from the lengths of its runs, and then the coefficient {}.",
                            Surreal.of(exponent),
                            coefficient)
                    .then(result);
        }
        Sentence.Maths word = Formulas.word(StalkWord.spell(Signs.of(coefficient)));
        if (exponent.signum() < 0) {
            return divisions(index, coefficient, word).then(result);
        }
        return (coefficient.abs().equals(Surreal.ONE)
                        ? Sentence.of(
                                "These are {} edges of one colour, and each is a whole move for {}.",
                                power,
                                worth.signum() > 0 ? Player.LEFT : Player.RIGHT)
                        : Sentence.of(
                                "Take each run of {} edges as one edge that weighs {} times as much. These spell {}, which is the stalk of {}.",
                                power,
                                power,
                                word,
                                coefficient))
                .then(result);
    }

    /** How a term comes by its negative whole exponent. An endless fraction below it has gone down one power already. */
    private Sentence divisions(int index, Surreal coefficient, Sentence.Maths word) {
        NormalForm.Term own = stretches.get(index).worth().leading();
        Surreal start = index == 0
                ? Surreal.ZERO
                : unitAfter(stretches.get(index - 1).worth().leading());
        Surreal runs = start.minus(Surreal.of(own.exponent()));
        Sentence below = start.signum() == 0
                ? Sentence.words("")
                : Sentence.of(
                        "Above the stretches so far, an edge weighs only {}.",
                        Surreal.OMEGA.power(start).orElseThrow());
        String colour = StalkFigure.colour(-own.coefficient().signum());
        if (runs.signum() == 0) {
            return below.then(Sentence.of("On the ground these edges would be worth {}.", coefficient));
        }
        return below.then(
                        runs.equals(Surreal.ONE)
                                ? Sentence.of(
                                        "On its first edge stands an endless {} run, which halves it again and again, but never to nothing. That divides by {}.",
                                        colour,
                                        Surreal.OMEGA)
                                : Sentence.of(
                                        "On its first edge stand {} endless {} runs, and each divides by {}.",
                                        runs,
                                        colour,
                                        Surreal.OMEGA))
                .then(
                        coefficient.abs().equals(Surreal.ONE)
                                ? Sentence.words("")
                                : Sentence.of(
                                        "The other edges spell {}, which is the stalk of {}.", word, coefficient));
    }

    /** The exponent of what an edge weighs that stands on a term. */
    private static Surreal unitAfter(NormalForm.Term term) {
        return term.exponent().signum() > 0
                ? Surreal.ZERO
                : Surreal.of(term.exponent()).minus(term.coefficient().isDyadic() ? Surreal.ZERO : Surreal.ONE);
    }
}
