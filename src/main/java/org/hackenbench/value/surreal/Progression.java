package org.hackenbench.value.surreal;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hackenbench.compute.LimitException;

/** Numbers that go on for ever, with differences in a constant ratio. */
public record Progression(Surreal first, Surreal difference, Surreal ratio) {
    private static final String RULE = "dots go on with differences that are constant or in a constant ratio";

    /** The one that begins with some numbers. It throws {@link IllegalArgumentException} with the cause if they do not settle that. */
    public static Progression of(List<Surreal> terms) {
        checkArgument(terms.size() >= 3, "dots need at least three numbers before them");
        Surreal difference = terms.get(1).minus(terms.get(0));
        Surreal next = terms.get(2).minus(terms.get(1));
        Surreal ratio = difference.signum() == 0 ? Surreal.ONE : next.over(difference);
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
                                && ratio.leading().coefficient().numerator().bitCount() == 1),
                "%s; give a fourth number, since three settle only a ratio that is a power of two",
                RULE);
        return progression;
    }

    /** The term at an index, counted from 0. */
    public Surreal term(BigInteger index) {
        Surreal count = Surreal.of(Rational.of(index));

        return first.plus(difference.times(
                ratio.equals(Surreal.ONE)
                        ? count
                        : Surreal.ONE.minus(ratio.power(count).orElseThrow()).over(Surreal.ONE.minus(ratio))));
    }

    public Progression negate() {
        return new Progression(first.negate(), difference.negate(), ratio);
    }

    /** The place just above all of its terms. */
    public Gap top() {
        int growth = ratio.abs().compareTo(Surreal.ONE);
        boolean rises = difference.signum() != 0 && (ratio.signum() > 0 ? difference.signum() > 0 : growth > 0);
        if (!rises) {
            return Gap.above(difference.signum() > 0 ? first.plus(difference) : first);
        }
        if (ratio.rational().isEmpty()) {
            return topOfPowers();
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
        NormalForm limit = centre().downTo(scale);
        Rational last = limit.coefficient(scale);
        if (last.signum() == 0) {
            return Gap.belowBranch(SignExpansion.of(limit.minus(unit)).then(endless));
        }
        Signs signs = SignExpansion.of(limit);
        return Gap.belowBranch(last.isDyadic() ? signs.then(-1, pluses.power()).then(endless) : signs);
    }

    /** The terms lie about this number at distances in the same ratio. */
    private Surreal centre() {
        return first.plus(difference.over(Surreal.ONE.minus(ratio)));
    }

    /** With an infinite or infinitesimal ratio, the terms are cofinal with powers of ω, whose exponents are a progression too. */
    private Gap topOfPowers() {
        NormalForm step = ratio.leading().exponent();
        int way = step.signum();
        Progression exponents = new Progression(
                Surreal.of(difference.leading().exponent()).times(way),
                Surreal.of(step).times(way),
                Surreal.ONE);
        Gap end = exponents.top();
        Predicate<NormalForm> passed =
                exponent -> Gap.below(Surreal.of(exponent).times(way)).compareTo(end) < 0;
        Optional<NormalForm> base = way > 0
                ? Optional.of(NormalForm.ZERO)
                        .filter(any -> first.signum() == 0
                                || passed.test(first.leading().exponent()))
                : centre().normalForm().filter(any -> way < 0).map(limit -> limit.keeping(passed));
        NormalForm last =
                NormalForm.of(Rational.of(way), end.path().times(way).number().numerator());
        return Gap.belowBranch(
                SignExpansion.of(base.orElseThrow(() -> new LimitException("where these dots lead is out of reach"))
                        .plus(last)));
    }
}
