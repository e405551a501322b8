package org.hackenbench.value.surreal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Divides one normal form by another, a term at a time, from the greatest down. It need not end. */
final class LongDivision {
    private final NormalForm divisor;
    private NormalForm remainder;

    LongDivision(NormalForm dividend, NormalForm divisor) {
        this.divisor = divisor;
        remainder = dividend;
    }

    /** The term by which to divide a form, so that its first coefficient is 1 and its last exponent 0. */
    static NormalForm.Term unit(NormalForm form) {
        return new NormalForm.Term(form.terms().get(0).coefficient(), form.order());
    }

    /** Two forms without their greatest common divisor, unless Euclid's algorithm passes the limits of a form. */
    static Optional<List<NormalForm>> cancelled(NormalForm above, NormalForm below) {
        try {
            NormalForm common = above.over(unit(above));
            NormalForm next = below;
            for (int steps = 0; !next.isZero(); steps++) {
                if (steps > NormalForm.MOST_TERMS) {
                    return Optional.empty();
                }
                LongDivision division = new LongDivision(common, next);
                division.downTo(NormalForm.ZERO);
                common = next;
                next = division.hasNext() ? division.remainder.over(unit(division.remainder)) : NormalForm.ZERO;
            }
            return Optional.of(List.of(
                    new LongDivision(above, common).downTo(above.order()),
                    new LongDivision(below, common).downTo(NormalForm.ZERO)));
        } catch (NormalForm.TooLarge e) {
            return Optional.empty();
        }
    }

    NormalForm remainder() {
        return remainder;
    }

    boolean hasNext() {
        return !remainder.isZero();
    }

    NormalForm.Term next() {
        NormalForm step = new NormalForm(remainder.terms().subList(0, 1))
                .over(divisor.terms().get(0));
        remainder = remainder.minus(step.times(divisor));
        return step.terms().get(0);
    }

    /** The terms of the quotient whose exponents are at least this. */
    NormalForm downTo(NormalForm exponent) {
        List<NormalForm.Term> terms = new ArrayList<>();
        while (hasNext()
                && terms.size() <= NormalForm.MOST_TERMS
                && remainder.degree().minus(divisor.degree()).compareTo(exponent) >= 0) {
            terms.add(next());
        }
        return new NormalForm(terms);
    }
}
