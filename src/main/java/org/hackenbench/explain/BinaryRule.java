package org.hackenbench.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hackenbench.notation.Format;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/** Berlekamp's rule, which reads an endless stalk as a binary fraction. A negative one is read with its colours exchanged. */
record BinaryRule(RepeatingStalk stalk, Surreal value) {
    private static final int MOST_DIGITS = 20;

    static BinaryRule of(RepeatingStalk stalk, Surreal value) {
        return new BinaryRule(stalk.opened(stalk.run() + 1), value);
    }

    private int whole() {
        return stalk.run() - 1;
    }

    private String own() {
        return StalkFigure.colour(value.signum());
    }

    private String other() {
        return StalkFigure.colour(-value.signum());
    }

    private String digits(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(edge -> stalk.sign(edge) == value.signum() ? "1" : "0")
                .collect(joining());
    }

    /** The digits between the point and those that repeat. */
    private String once() {
        return digits(whole() + 2, stalk.opening().size());
    }

    private String repeated() {
        return digits(
                stalk.opening().size(), stalk.opening().size() + stalk.block().size());
    }

    /** The number in binary, with three copies of the digits that repeat if there is room. */
    private Sentence.Maths numeral() {
        String digits = Integer.toBinaryString(whole()) + "."
                + Ascii.truncate(once() + repeated().repeat(3), MOST_DIGITS, "");
        return Sentence.math(
                value.signum() < 0 ? Sentence.symbol("-", "−", "-") : "",
                digits,
                Sentence.DOTS,
                Sentence.symbol(" in binary", " in binary", "{}_{2}"));
    }

    private Step step(Sentence words, Sentence.Maths display, int from, int to) {
        IntFunction<String> label = edge -> edge < whole()
                ? Format.LATEX.number(Surreal.of(value.signum()))
                : edge < whole() + 2 ? "" : digits(edge, edge + 1);
        return Step.of(words, display, () -> StalkFigure.withPoint(stalk.figure(label, from, to), whole() + 1))
                .with(Theorem.BINARY_RULE);
    }

    /** From the stalk to its value. */
    List<Step> reading() {
        Surreal integer = Surreal.of((long) whole() * value.signum());
        Sentence point = Sentence.words(
                        "Find the two edges at which the colour first changes. They stand for the binary point.")
                .then(
                        whole() == 0
                                ? Sentence.of("No edge is below them, so the whole part is {}.", integer)
                                : Sentence.of(
                                        "Below them {}, so the whole part is {}.",
                                        whole() == 1
                                                ? "is one " + own() + " edge"
                                                : "are " + whole() + " " + own() + " edges",
                                        integer));
        Surreal low = Surreal.of(value.rational().orElseThrow().floor().longValueExact());
        Sentence digits = Sentence.of(
                        "Above the point, read each {} edge as 1 and each {} edge as 0. The digits {} repeat for ever.",
                        own(),
                        other(),
                        Formulas.word(repeated()))
                .then(value.signum() < 0 ? "The stalk starts red, so the number is negative." : "");
        return List.of(
                step(
                        point,
                        Sentence.joined(" < ", List.of(low, Formulas.G, low.plus(Surreal.ONE))),
                        whole(),
                        whole() + 2),
                step(digits, Sentence.math(Formulas.G, " = ", numeral()), whole() + 2, Integer.MAX_VALUE),
                fraction());
    }

    private Step fraction() {
        BigInteger block = new BigInteger(repeated(), 2);
        BigInteger ones = BigInteger.ONE.shiftLeft(repeated().length()).subtract(BigInteger.ONE);
        BigInteger scale = BigInteger.ONE.shiftLeft(once().length());
        Surreal tail = Surreal.of(Rational.of(block, ones.multiply(scale))).times(value.signum());
        Surreal head = Surreal.of(Rational.of(new BigInteger(Integer.toBinaryString(whole()) + once(), 2), scale))
                .times(value.signum());
        Sentence words = Sentence.of(
                        "Digits that repeat make a fraction. Read one block of them in binary, and divide it by as many ones. Here that is {} over {}.",
                        block,
                        ones)
                .then(
                        once().isEmpty()
                                ? Sentence.words("")
                                : Sentence.of(
                                        "They start {} late, so divide that by {}.",
                                        once().length() == 1 ? "one place" : once().length() + " places",
                                        scale))
                .then(
                        head.signum() == 0
                                ? Sentence.words("")
                                : Sentence.of("The digits before them come to {}.", head.abs()));
        Object terms = head.signum() == 0 ? tail : Formulas.series(List.of(head, tail));
        return step(
                words,
                Formulas.equal(Formulas.G, terms, value),
                stalk.opening().size(),
                stalk.opening().size() + stalk.block().size());
    }

    /** From the value to its stalk. */
    Step writing(Sentence.Maths word) {
        Sentence words = Sentence.of(
                        "The path never arrives, since only dyadic fractions are born on finite days. To see how it goes on, write the number as {}.",
                        numeral())
                .then(Sentence.of(
                        "Draw {}the two edges {} and {} for the point, and then {} for each 1 and {} for each 0.",
                        whole() == 0 ? "" : "a " + own() + " edge for each whole unit, ",
                        own(),
                        other(),
                        own(),
                        other()));
        return step(words, word, whole(), whole() + 2);
    }
}
