package org.hackenbench.notation;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/** Writes a surreal number by its normal form, or as the quotient of two. */
record SurrealText(Format format) {
    String of(Surreal number) {
        if (number.normalForm().isPresent()) {
            return sum(number.numerator());
        }
        // Both sides are cleared of fractions and of negative powers.
        BigInteger common = Stream.of(number.numerator(), number.denominator())
                .flatMap(form -> form.terms().stream())
                .map(term -> term.coefficient().denominator())
                .reduce(BigInteger.ONE, (a, b) -> a.multiply(b).divide(a.gcd(b)));
        NormalForm order = number.numerator().order();
        NormalForm factor = NormalForm.of(Rational.of(common), order.signum() < 0 ? order.negate() : NormalForm.ZERO);
        NormalForm above = number.abs().numerator().times(factor);
        return minus(number.signum())
                + fraction(
                        sum(above),
                        above.terms().size() > 1,
                        sum(number.denominator().times(factor)),
                        true);
    }

    /** The size of a heap, as it stands after a star. */
    String size(Ordinal size) {
        String text = sum(size.form());
        return size.equals(Ordinal.OMEGA) ? text : "(" + text + ")";
    }

    private String minus(int sign) {
        return sign < 0 ? format.spell("-", "−", "-") : "";
    }

    private String sum(NormalForm form) {
        StringBuilder text = new StringBuilder();
        for (NormalForm.Term term : form.terms()) {
            int sign = term.coefficient().signum();
            text.append(text.isEmpty() ? minus(sign) : sign < 0 ? format.spell(" - ", " − ", " - ") : " + ");
            text.append(term(term.coefficient().abs(), term.exponent()));
        }
        return text.isEmpty() ? "0" : text.toString();
    }

    private String term(Rational coefficient, NormalForm exponent) {
        if (exponent.isZero() && coefficient.isDyadic()) {
            return format.number(
                    Dyadic.of(coefficient.numerator(), coefficient.denominator().getLowestSetBit()));
        }
        String above = product(coefficient.numerator(), exponent.signum() > 0 ? exponent : NormalForm.ZERO);
        String below = product(coefficient.denominator(), exponent.signum() < 0 ? exponent.negate() : NormalForm.ZERO);
        // Without brackets, omega^2/3 would be taken for a power of two thirds.
        boolean raised = exponent.signum() > 0 && above.contains("^");
        return below.equals("1")
                ? above
                : fraction(above, raised, below, exponent.signum() < 0 && !coefficient.isWhole());
    }

    private String fraction(String above, boolean wrapAbove, String below, boolean wrapBelow) {
        return format == Format.LATEX
                ? "\\frac{" + above + "}{" + below + "}"
                : (wrapAbove ? "(" + above + ")" : above) + "/" + (wrapBelow ? "(" + below + ")" : below);
    }

    private String product(BigInteger count, NormalForm exponent) {
        if (exponent.isZero()) {
            return count.toString();
        }
        return (count.equals(BigInteger.ONE) ? "" : count + format.spell("·", "", "")) + power(exponent);
    }

    private String power(NormalForm exponent) {
        String omega = format.spell("omega", "ω", "\\omega");
        if (exponent.equals(NormalForm.ONE)) {
            return omega;
        }
        if (exponent.equals(NormalForm.of(Rational.HALF))) {
            return format.spell("omega^(1/2)", "√ω", "\\sqrt{\\omega}");
        }
        if (format == Format.LATEX) {
            return omega + "^{" + exponent.rational().map(Rational::toString).orElseGet(() -> sum(exponent)) + "}";
        }
        if (format == Format.UNICODE && exponent.isInteger()) {
            return omega + Numerals.small(exponent.coefficient(NormalForm.ZERO).numerator(), Numerals.SUPERSCRIPTS);
        }
        boolean bare = exponent.isInteger() || exponent.equals(Ordinal.OMEGA.form());
        return omega + (bare ? "^" + sum(exponent) : "^(" + sum(exponent) + ")");
    }
}
