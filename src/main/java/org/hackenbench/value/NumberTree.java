package org.hackenbench.value;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Numbers as games: their options, their birthdays and the simplest one in an interval. */
public final class NumberTree {
    private NumberTree() {}

    /** The player's option in the number's canonical form, if there is one. */
    public static Optional<Dyadic> option(Dyadic number, Player player) {
        if (number.isInteger()) {
            return number.signum() == player.sign()
                    ? Optional.of(number.minus(Dyadic.of(player.sign())))
                    : Optional.empty();
        }
        return Optional.of(number.minus(Dyadic.of(player.sign(), number.exponent())));
    }

    public static BigInteger birthday(Dyadic number) {
        return number.abs().ceiling().numerator().add(BigInteger.valueOf(number.exponent()));
    }

    /** The simplest number strictly between two bounds, where null is no bound. */
    public static Dyadic simplestBetween(@Nullable Dyadic low, @Nullable Dyadic high) {
        if (low != null && low.signum() >= 0) {
            return simplestAbove(low, high);
        }
        if (high != null && high.signum() <= 0) {
            return simplestAbove(high.negate(), low == null ? null : low.negate())
                    .negate();
        }
        return Dyadic.ZERO;
    }

    private static Dyadic simplestAbove(Dyadic low, @Nullable Dyadic high) {
        Dyadic integer = low.floor().plus(Dyadic.ONE);
        if (high == null || integer.compareTo(high) < 0) {
            return integer;
        }
        // On a grid fine enough to hold a point between them, keep the bits that the two ends share, and one more.
        int grid = Math.max(low.exponent(), high.exponent()) + 1;
        BigInteger below = low.scaled(grid).numerator();
        BigInteger last = high.scaled(grid).numerator().subtract(BigInteger.ONE);
        int dropped = below.xor(last).bitLength() - 1;
        return Dyadic.of(last.shiftRight(dropped), grid - dropped);
    }

    /** Whether the first number is born before the second. */
    static boolean isSimpler(Dyadic first, Dyadic second) {
        return birthday(first).compareTo(birthday(second)) < 0;
    }
}
