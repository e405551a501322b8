package org.hackenbench.value;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An exact number of any size whose denominator is a power of two. Small ones avoid {@link BigInteger}. */
public final class Dyadic implements Comparable<Dyadic> {
    /** Nearly all the numbers of a search are a few sixty-fourths. Their sums are looked up, and so make no object. */
    private static final int TICK_EXPONENT = 6;

    private static final int MOST_TICKS = 1 << 12;
    private static final int NO_TICKS = 1 << 28;
    private static final @Nullable Dyadic[] BY_TICKS = new Dyadic[2 * MOST_TICKS + 1];

    public static final Dyadic ZERO = new Dyadic(0, null, 0);
    public static final Dyadic ONE = new Dyadic(1, null, 0);
    public static final Dyadic MINUS_ONE = new Dyadic(-1, null, 0);

    /** Numerators of at most this many bits are held in a long, so that two of them can be added there. */
    private static final int SMALL_BITS = 61;

    private final long small;
    private final @Nullable BigInteger big;
    private final int exponent;
    private final int ticks;

    private Dyadic(long small, @Nullable BigInteger big, int exponent) {
        this.small = small;
        this.big = big;
        this.exponent = exponent;
        ticks = big == null && exponent <= TICK_EXPONENT && Math.abs(small) <= MOST_TICKS >> (TICK_EXPONENT - exponent)
                ? (int) small << (TICK_EXPONENT - exponent)
                : NO_TICKS;
    }

    private static Dyadic ofTicks(int ticks) {
        Dyadic known = BY_TICKS[MOST_TICKS + ticks];
        if (known == null) {
            known = of(ticks, TICK_EXPONENT);
            BY_TICKS[MOST_TICKS + ticks] = known;
        }
        return known;
    }

    public static Dyadic of(long integer) {
        return of(integer, 0);
    }

    public static Dyadic of(BigInteger integer) {
        return of(integer, 0);
    }

    /** Returns numerator / 2^exponent. */
    public static Dyadic of(long numerator, int exponent) {
        if (numerator == 0) {
            return ZERO;
        }
        if (exponent < 0 && bits(numerator) - (long) exponent <= SMALL_BITS && numerator != Long.MIN_VALUE) {
            return new Dyadic(numerator << -exponent, null, 0);
        }
        if (exponent < 0 || bits(numerator) > SMALL_BITS) {
            return of(BigInteger.valueOf(numerator), exponent);
        }
        int twos = Math.min(exponent, Long.numberOfTrailingZeros(numerator));
        return new Dyadic(numerator >> twos, null, exponent - twos);
    }

    /** Returns numerator / 2^exponent. */
    public static Dyadic of(BigInteger numerator, int exponent) {
        if (numerator.signum() == 0) {
            return ZERO;
        }
        int twos = Math.min(exponent, numerator.getLowestSetBit());
        BigInteger reduced = numerator.shiftRight(twos);
        return reduced.abs().bitLength() <= SMALL_BITS
                ? new Dyadic(reduced.longValue(), null, exponent - twos)
                : new Dyadic(0, reduced, exponent - twos);
    }

    private static int bits(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.abs(value));
    }

    public BigInteger numerator() {
        return big != null ? big : BigInteger.valueOf(small);
    }

    public BigInteger denominator() {
        return BigInteger.ONE.shiftLeft(exponent);
    }

    /** How many times 1/2^k goes into this, or -1 if that is no whole number or may not fit a long. */
    long inUnits(int k) {
        if (k == TICK_EXPONENT && ticks != NO_TICKS) {
            return ticks;
        }
        return exponent <= k && fitsAt(k) ? smallAt(k) : -1;
    }

    /** The k of the denominator 2^k, in lowest terms. */
    public int exponent() {
        return exponent;
    }

    public boolean isInteger() {
        return exponent == 0;
    }

    public int signum() {
        return big != null ? big.signum() : Long.signum(small);
    }

    public Dyadic negate() {
        return ticks != NO_TICKS ? ofTicks(-ticks) : new Dyadic(-small, big == null ? null : big.negate(), exponent);
    }

    public Dyadic abs() {
        return signum() < 0 ? negate() : this;
    }

    public Dyadic plus(Dyadic other) {
        int sum = ticks + other.ticks;
        return Math.abs(sum) <= MOST_TICKS ? ofTicks(sum) : exactSum(other);
    }

    private Dyadic exactSum(Dyadic other) {
        if (other.signum() == 0) {
            return this;
        }
        if (signum() == 0) {
            return other;
        }
        int common = Math.max(exponent, other.exponent);
        if (fitsAt(common) && other.fitsAt(common)) {
            return of(smallAt(common) + other.smallAt(common), common);
        }
        return of(bigAt(common).add(other.bigAt(common)), common);
    }

    public Dyadic minus(Dyadic other) {
        int difference = ticks - other.ticks;
        return ticks != NO_TICKS && Math.abs(difference) <= MOST_TICKS ? ofTicks(difference) : exactSum(other.negate());
    }

    public Dyadic times(Dyadic other) {
        return of(numerator().multiply(other.numerator()), Math.addExact(exponent, other.exponent));
    }

    public Dyadic times(int factor) {
        return switch (factor) {
            case 0 -> ZERO;
            case 1 -> this;
            case -1 -> negate();
            default -> times(of(factor));
        };
    }

    /** Returns this times 2^power, where the power may be negative. */
    public Dyadic scaled(int power) {
        int next = Math.subtractExact(exponent, power);
        return big == null ? of(small, next) : of(big, next);
    }

    public Dyadic half() {
        return scaled(-1);
    }

    public Dyadic floor() {
        if (isInteger()) {
            return this;
        }
        return big == null ? of(small >> Math.min(exponent, Long.SIZE - 1)) : of(big.shiftRight(exponent));
    }

    public Dyadic ceiling() {
        return negate().floor().negate();
    }

    public Dyadic min(Dyadic other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public Dyadic max(Dyadic other) {
        return compareTo(other) >= 0 ? this : other;
    }

    private boolean fitsAt(int common) {
        return big == null && common - exponent <= SMALL_BITS - bits(small);
    }

    private long smallAt(int common) {
        return small << (common - exponent);
    }

    private BigInteger bigAt(int common) {
        return numerator().shiftLeft(common - exponent);
    }

    @Override
    public int compareTo(Dyadic other) {
        return ticks != NO_TICKS && other.ticks != NO_TICKS
                ? Integer.compare(ticks, other.ticks)
                : compareExactly(other);
    }

    private int compareExactly(Dyadic other) {
        if (exponent == other.exponent && big == null && other.big == null) {
            return Long.compare(small, other.small);
        }
        int common = Math.max(exponent, other.exponent);
        if (fitsAt(common) && other.fitsAt(common)) {
            return Long.compare(smallAt(common), other.smallAt(common));
        }
        return bigAt(common).compareTo(other.bigAt(common));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dyadic that
                && small == that.small
                && exponent == that.exponent
                && Objects.equals(big, that.big);
    }

    @Override
    public int hashCode() {
        return (big != null ? big.hashCode() : Long.hashCode(small)) * 1_000_003 + exponent;
    }

    @Override
    public String toString() {
        return isInteger() ? numerator().toString() : numerator() + "/" + denominator();
    }
}
