package org.hackenbench.value;

import java.math.BigInteger;
import java.util.List;

/**
 * Where an all-small game stands among the first nimbers, in the bits of an int: the low half has those that it is at
 * least, and the high half those that it is at most. By transitivity, two places often settle a comparison.
 */
final class NimberPlace {
    private static final int NIMBERS = 16;
    private static final int HALF = (1 << NIMBERS) - 1;

    private NimberPlace() {}

    /** Two ups outweigh any star, and one up outweighs any but ∗. */
    static int of(BigInteger ups, BigInteger star) {
        int own = star.compareTo(BigInteger.valueOf(NIMBERS)) < 0 ? 1 << star.intValue() : 0;
        if (ups.signum() == 0) {
            return own | (own << NIMBERS);
        }
        int passed = own != 0 && ups.abs().equals(BigInteger.ONE) ? HALF & ~(1 << (star.intValue() ^ 1)) : HALF;
        return ups.signum() > 0 ? passed : passed << NIMBERS;
    }

    /** The definition: G ≥ ∗n unless a Right option of G is at most ∗n, or G is at most a smaller nimber. */
    static int of(List<Game> left, List<Game> right) {
        int atLeast = ~(union(right) >>> NIMBERS) & HALF;
        int atMost = ~union(left) & HALF;
        for (int bit = 1; bit < HALF; bit <<= 1) {
            atLeast &= (atMost & (bit - 1)) == 0 ? HALF : ~bit;
            atMost &= (atLeast & (bit - 1)) == 0 ? HALF : ~bit;
        }
        return atLeast | (atMost << NIMBERS);
    }

    private static int union(List<Game> options) {
        int union = 0;
        for (int i = 0; i < options.size(); i++) {
            union |= options.get(i).shape.nimberPlace();
        }
        return union;
    }

    /** Whether a nimber lies between the two, which proves low ≤ high. */
    static boolean proves(int low, int high) {
        return ((low >>> NIMBERS) & high) != 0;
    }

    /** Whether a nimber is below low but not below high, or above high but not above low. */
    static boolean refutes(int low, int high) {
        return (low & ~high & HALF) != 0 || ((high & ~low) >>> NIMBERS) != 0;
    }
}
