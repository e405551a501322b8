package org.hackenbench.value.surreal;

import com.google.common.math.BigIntegerMath;
import java.math.BigInteger;
import java.math.RoundingMode;

/** An exact fraction, in lowest terms, with a positive denominator. */
public record Rational(BigInteger numerator, BigInteger denominator) implements Comparable<Rational> {
    public static final Rational ZERO = of(0);
    public static final Rational ONE = of(1);
    public static final Rational HALF = of(2).inverse();

    public static Rational of(long whole) {
        return of(BigInteger.valueOf(whole));
    }

    public static Rational of(BigInteger whole) {
        return new Rational(whole, BigInteger.ONE);
    }

    /** The denominator is not zero. */
    public static Rational of(BigInteger numerator, BigInteger denominator) {
        if (denominator.equals(BigInteger.ONE)) {
            return of(numerator);
        }
        BigInteger common = numerator.gcd(denominator).multiply(BigInteger.valueOf(denominator.signum()));
        return new Rational(numerator.divide(common), denominator.divide(common));
    }

    public boolean isWhole() {
        return denominator.equals(BigInteger.ONE);
    }

    public boolean isDyadic() {
        return denominator.bitCount() == 1;
    }

    public int signum() {
        return numerator.signum();
    }

    public Rational abs() {
        return signum() < 0 ? negate() : this;
    }

    public Rational minus(Rational other) {
        return plus(other.negate());
    }

    /** The divisor is not zero. */
    public Rational over(Rational divisor) {
        return times(divisor.inverse());
    }

    public Rational plus(Rational other) {
        return isWhole() && other.isWhole()
                ? of(numerator.add(other.numerator))
                : of(
                        numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                        denominator.multiply(other.denominator));
    }

    public Rational negate() {
        return new Rational(numerator.negate(), denominator);
    }

    public Rational times(Rational other) {
        return of(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    public Rational inverse() {
        return of(denominator, numerator);
    }

    public BigInteger floor() {
        return isWhole() ? numerator : BigIntegerMath.divide(numerator, denominator, RoundingMode.FLOOR);
    }

    public int bits() {
        return Math.max(numerator.bitLength(), denominator.bitLength());
    }

    @Override
    public int compareTo(Rational other) {
        return isWhole() && other.isWhole()
                ? numerator.compareTo(other.numerator)
                : plus(other.negate()).numerator.signum();
    }

    @Override
    public String toString() {
        return isWhole() ? numerator.toString() : numerator + "/" + denominator;
    }
}
