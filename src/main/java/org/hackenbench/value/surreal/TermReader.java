package org.hackenbench.value.surreal;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hackenbench.compute.LimitException;
import org.jspecify.annotations.Nullable;

/** From signs to the normal form, a term at a time. It undoes {@link SignExpansion}. */
final class TermReader {

    private final SignReader signs;
    /** The signs of the last exponent, and whether its coefficient was dyadic. */
    private @Nullable Signs exponent;

    private boolean dyadic = true;
    /** After a series, the minuses that all later exponents begin with. */
    private boolean afterSeries;

    TermReader(Signs signs) {
        this.signs = new SignReader(signs);
    }

    /** Terms with whole exponents that go round are a geometric series. */
    Surreal number() {
        record Visit(Surreal sum, NormalForm exponent, int laps) {}
        Map<List<Object>, Visit> visits = new HashMap<>();
        Surreal sum = Surreal.ZERO;
        for (int count = 0; signs.hasNext(); count++) {
            if (count > NormalForm.MOST_TERMS) {
                throw new LimitException("the normal form of this stalk has no end within the limit of "
                        + NormalForm.MOST_TERMS + " terms");
            }
            NormalForm term = term();
            sum = sum.plus(Surreal.of(term));
            if (!term.degree().isInteger() || term.degree().signum() > 0) {
                visits.clear();
                continue;
            }
            Visit earlier =
                    visits.putIfAbsent(List.of(signs.rest(), dyadic), new Visit(sum, term.degree(), signs.laps()));
            if (earlier != null) {
                Surreal ratio = Surreal.of(NormalForm.power(term.degree().minus(earlier.exponent)));
                sum = earlier.sum.plus(sum.minus(earlier.sum).over(Surreal.ONE.minus(ratio)));
                signs.leave(earlier.laps);
                afterSeries = true;
            }
        }
        return sum;
    }

    private NormalForm term() {
        int sign = signs.peek().sign();
        signs.drop(Ordinal.ONE);
        Signs reduced = reducedExponent(sign);
        Rational coefficient = coefficient(sign, reduced.pluses());
        Signs whole = afterSeries
                ? Signs.of(-1, Ordinal.OMEGA).then(reduced)
                : exponent == null ? reduced : restored(exponent, reduced);
        exponent = whole;
        dyadic = coefficient.isDyadic();
        afterSeries = false;
        return NormalForm.of(
                coefficient.times(Rational.of(sign)),
                whole.number().normalForm().orElseThrow());
    }

    /** A run that is at least ω^(p + 1) long still belongs to the exponent, which has p pluses so far. */
    private Signs reducedExponent(int sign) {
        Signs reduced = Signs.EMPTY;
        Ordinal pluses = Ordinal.ZERO;
        while (seesMoreThan(pluses)) {
            Signs.Run run = signs.peek();
            if (run.sign() == sign) {
                reduced = reduced.then(1, run.length().degree().after(pluses));
                pluses = run.length().degree();
                signs.drop(pluses.power());
            } else {
                Ordinal minuses = run.length().blocks(pluses.then(Ordinal.ONE));
                reduced = reduced.then(-1, minuses);
                signs.drop(minuses.inBlocks(pluses.then(Ordinal.ONE)));
            }
        }
        return reduced;
    }

    private boolean seesMoreThan(Ordinal power) {
        return signs.hasNext() && power.isBelow(signs.peek().length().degree());
    }

    /** Its signs come in blocks of ω to a power. A block just before a longer run begins the next term. */
    private Rational coefficient(int sign, Ordinal power) {
        record Visit(Rational sum, Rational weight, int laps) {}
        Map<Signs, Visit> visits = new HashMap<>();
        Rational sum = Rational.ONE;
        Rational weight = Rational.ONE;
        int laps = signs.laps();
        boolean more = true;
        while (more && signs.hasNext() && signs.peek().length().degree().equals(power)) {
            if (signs.laps() > laps && !weight.equals(Rational.ONE)) {
                laps = signs.laps();
                Visit earlier = visits.putIfAbsent(signs.rest(), new Visit(sum, weight, laps));
                if (earlier != null) {
                    signs.leave(earlier.laps);
                    return earlier.sum.plus(
                            sum.minus(earlier.sum).over(Rational.ONE.minus(weight.over(earlier.weight))));
                }
            }
            Signs.Run run = signs.take();
            BigInteger blocks = run.length().blocks(power).finitePart();
            if (run.length().form().terms().size() == 1 && seesMoreThan(power)) {
                blocks = blocks.subtract(BigInteger.ONE);
                more = false;
            }
            signs.putBack(run.sign(), run.length().after(Ordinal.of(blocks).inBlocks(power)));
            if (run.sign() == sign && weight.equals(Rational.ONE)) {
                sum = sum.plus(Rational.of(blocks));
            } else {
                Rational next = halved(weight, blocks);
                sum = sum.plus(weight.minus(next).times(Rational.of((long) sign * run.sign())));
                weight = next;
            }
        }
        return sum;
    }

    private static Rational halved(Rational weight, BigInteger times) {
        if (times.compareTo(BigInteger.valueOf(NormalForm.MOST_BITS - weight.bits())) > 0) {
            throw new NormalForm.TooLarge(NormalForm.MOST_BITS + " binary digits in a coefficient");
        }
        return Rational.of(BigInteger.ONE, weight.denominator().shiftLeft(times.intValue()));
    }

    /** Puts back the minuses that an exponent shares with the one before. The pluses that it begins with tell where the two part. */
    private Signs restored(Signs before, Signs reduced) {
        Ordinal pluses = reduced.first() > 0 ? reduced.pieces().get(0).length() : Ordinal.ZERO;
        Signs shared = Signs.EMPTY;
        for (Signs.Piece piece : before.pieces()) {
            Signs.Run run = (Signs.Run) piece;
            if (run.sign() > 0 && pluses.isBelow(shared.pluses().then(run.length()))) {
                return shared.then(reduced.cutAt(shared.pluses()).above());
            }
            shared = shared.then(run.sign(), run.length());
        }
        return before.then(-1, dyadic ? Ordinal.ZERO : Ordinal.ONE)
                .then(reduced.cutAt(before.pluses()).above());
    }
}
