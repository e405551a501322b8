package org.hackenbench.value.surreal;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/** Numbers that go on for ever, with differences in a constant ratio. */
public record Progression(Surreal first, Surreal difference, Rational ratio) {
    private static final String RULE = "dots go on with differences that are constant or in a constant ratio";

    /** The one that begins with some numbers. It throws {@link IllegalArgumentException} with the cause if they do not settle that. */
    public static Progression of(List<Surreal> terms) {
        checkArgument(terms.size() >= 3, "dots need at least three numbers before them");
        Surreal difference = terms.get(1).minus(terms.get(0));
        Surreal next = terms.get(2).minus(terms.get(1));
        Rational ratio = difference.signum() == 0
                ? Rational.ONE
                : next.over(difference)
                        .rational()
                        .orElseThrow(() -> new IllegalArgumentException(RULE + " that is a fraction"));
        Progression progression = new Progression(terms.get(0), difference, ratio);
        checkArgument(
                IntStream.range(0, terms.size())
                        .allMatch(i -> progression.term(BigInteger.valueOf(i)).equals(terms.get(i))),
                "%s, and these are neither",
                RULE);
        checkArgument(
                terms.size() > 3
                        || (ratio.isDyadic()
                                && ratio.signum() > 0
                                && ratio.numerator().bitCount() == 1),
                "%s; give a fourth number, since three settle only a ratio that is a power of two",
                RULE);
        return progression;
    }

    /** The term at an index, counted from 0. */
    public Surreal term(BigInteger index) {
        Surreal count = Surreal.of(Rational.of(index));
        Surreal factor = Surreal.of(ratio);
        return first.plus(difference.times(
                ratio.equals(Rational.ONE)
                        ? count
                        : Surreal.ONE.minus(factor.power(count).orElseThrow()).over(Surreal.ONE.minus(factor))));
    }

    public Progression negate() {
        return new Progression(first.negate(), difference.negate(), ratio);
    }

    /** The place just above all of its terms. */
    public Gap top() {
        int growth = ratio.abs().compareTo(Rational.ONE);
        boolean rises = difference.signum() != 0 && (ratio.signum() > 0 ? difference.signum() > 0 : growth > 0);
        if (!rises) {
            return Gap.above(difference.signum() > 0 ? first.plus(difference) : first);
        }
        NormalForm scale = difference.leading().exponent();
        NormalForm unit = NormalForm.power(scale);
        Ordinal pluses = SignExpansion.of(scale).pluses();
        Signs endless = Signs.of(1, pluses.power().forEver());
        if (growth >= 0) {
            // The terms are cofinal with a + n·ω^scale, whose signs differ only in more and more pluses at the end.
            NormalForm larger = first.downTo(scale).keeping(exponent -> !exponent.equals(scale));
            return Gap.belowBranch(SignExpansion.of(larger.plus(unit)).then(endless));
        }
        // They are cofinal with limit - ω^scale / 2^n.
        NormalForm limit = first.plus(difference.over(Surreal.of(Rational.ONE.minus(ratio))))
                .downTo(scale);
        Rational last = limit.coefficient(scale);
        if (last.signum() == 0) {
            return Gap.belowBranch(SignExpansion.of(limit.minus(unit)).then(endless));
        }
        Signs signs = SignExpansion.of(limit);
        return Gap.belowBranch(last.isDyadic() ? signs.then(-1, pluses.power()).then(endless) : signs);
    }
}
