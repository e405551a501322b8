package org.hackenbench.value.surreal;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A surreal number that is the quotient of two {@link NormalForm}s. These make an ordered field. */
public final class Surreal implements Comparable<Surreal> {
    public static final Surreal ZERO = of(NormalForm.ZERO);
    public static final Surreal ONE = of(NormalForm.ONE);
    public static final Surreal OMEGA = of(NormalForm.power(NormalForm.ONE));

    private final NormalForm numerator;
    /** Its first coefficient is 1 and its last exponent is 0, so it is positive. */
    private final NormalForm denominator;

    private final boolean lowest;

    private Surreal(NormalForm numerator, NormalForm denominator, boolean lowest) {
        this.numerator = numerator;
        this.denominator = denominator;
        this.lowest = lowest;
    }

    public static Surreal of(long integer) {
        return of(Rational.of(integer));
    }

    public static Surreal of(Rational real) {
        return of(NormalForm.of(real));
    }

    public static Surreal of(NormalForm form) {
        return new Surreal(form, NormalForm.ONE, true);
    }

    private static Surreal quotient(NormalForm above, NormalForm below) {
        if (above.isZero() || below.terms().size() == 1) {
            return of(above.over(below.terms().get(0)));
        }
        NormalForm top = above.over(LongDivision.unit(below));
        NormalForm bottom = below.over(LongDivision.unit(below));
        return LongDivision.cancelled(top, bottom)
                .map(pair -> new Surreal(pair.get(0), pair.get(1), true))
                .orElseGet(() -> new Surreal(top, bottom, false));
    }

    public NormalForm numerator() {
        return numerator;
    }

    public NormalForm denominator() {
        return denominator;
    }

    /** Whether it is known that nothing cancels. With exponents such as 1 and ω, Euclid's algorithm need not end. */
    boolean isInLowestTerms() {
        return lowest;
    }

    /** Its normal form, if that has an end. */
    public Optional<NormalForm> normalForm() {
        return denominator.equals(NormalForm.ONE) ? Optional.of(numerator) : Optional.empty();
    }

    public Optional<Rational> rational() {
        return normalForm().flatMap(NormalForm::rational);
    }

    public boolean isDyadic() {
        return rational().filter(Rational::isDyadic).isPresent();
    }

    public Optional<Ordinal> ordinal() {
        return normalForm().flatMap(Ordinal::of);
    }

    public int signum() {
        return numerator.signum();
    }

    /** The first term of its normal form. It must not be 0. */
    public NormalForm.Term leading() {
        return new NormalForm.Term(
                numerator.terms().get(0).coefficient(), numerator.degree().minus(denominator.degree()));
    }

    /** The terms of its normal form down to an exponent, which is included. */
    public NormalForm downTo(NormalForm exponent) {
        return new LongDivision(numerator, denominator).downTo(exponent);
    }

    public Surreal negate() {
        return new Surreal(numerator.negate(), denominator, lowest);
    }

    public Surreal times(int sign) {
        return times(of(sign));
    }

    public Surreal abs() {
        return signum() < 0 ? negate() : this;
    }

    public Surreal plus(Surreal other) {
        return denominator.equals(other.denominator)
                ? quotient(numerator.plus(other.numerator), denominator)
                : quotient(
                        numerator.times(other.denominator).plus(other.numerator.times(denominator)),
                        denominator.times(other.denominator));
    }

    public Surreal minus(Surreal other) {
        return plus(other.negate());
    }

    public Surreal times(Surreal other) {
        return quotient(numerator.times(other.numerator), denominator.times(other.denominator));
    }

    /** The divisor is not 0. */
    public Surreal over(Surreal divisor) {
        return quotient(numerator.times(divisor.denominator), denominator.times(divisor.numerator));
    }

    /**
     * Any whole power, Conway's ω^y for any normal form y, or a fractional power of one term if its coefficient allows.
     * Other powers, and negative ones of 0, give nothing.
     */
    public Optional<Surreal> power(Surreal exponent) {
        if (equals(OMEGA)) {
            return exponent.normalForm().map(NormalForm::power).map(Surreal::of);
        }
        if (signum() == 0 && exponent.signum() < 0) {
            return Optional.empty();
        }
        return exponent.rational().flatMap(real -> root(real.denominator()).map(root -> root.power(real.numerator())));
    }

    private Surreal power(BigInteger exponent) {
        Surreal power = ONE;
        for (int bit = exponent.abs().bitLength() - 1; bit >= 0; bit--) {
            power = power.times(power).times(exponent.abs().testBit(bit) ? this : ONE);
        }
        return exponent.signum() < 0 ? ONE.over(power) : power;
    }

    private Optional<Surreal> root(BigInteger index) {
        if (index.equals(BigInteger.ONE) || signum() == 0) {
            return Optional.of(this);
        }
        Rational first = leading().coefficient().abs();
        Rational coefficient = index.equals(BigInteger.TWO)
                ? Rational.of(first.numerator().sqrt(), first.denominator().sqrt())
                : Rational.ONE;
        NormalForm exponent =
                leading().exponent().times(NormalForm.of(Rational.of(index).inverse()));
        return Optional.of(of(NormalForm.of(coefficient, exponent)))
                .filter(root -> root.power(index).equals(this));
    }

    @Override
    public int compareTo(Surreal other) {
        return denominator.equals(other.denominator)
                ? numerator.compareTo(other.numerator)
                : numerator.times(other.denominator).compareTo(other.numerator.times(denominator));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Surreal that
                && ((lowest && that.lowest)
                        ? numerator.equals(that.numerator) && denominator.equals(that.denominator)
                        : compareTo(that) == 0);
    }

    @Override
    public int hashCode() {
        return signum() == 0 ? 0 : leading().hashCode();
    }

    /** For debugging only. */
    @Override
    public String toString() {
        return normalForm().map(NormalForm::toString).orElseGet(() -> numerator + "/" + denominator);
    }
}
