package org.hackenbench.games.hackenbush.solver;

import it.unimi.dsi.fastutil.HashCommon;
import org.hackenbench.compute.Budget;

/**
 * The bounds that a {@link ThresholdSearch} has proved for each set of edges. It grows up to a share of the heap, and
 * from then on forgets old entries, which costs time and never truth.
 */
final class IntervalTable {
    private static final int STRIDE = 3;
    private static final int PROBES = 4;
    static final long UNKNOWN = Long.MIN_VALUE / 2;

    /** For each slot: the edges, a lower bound on G, and a lower bound on -G. */
    private long[] slots = new long[STRIDE << 10];

    private int filled;

    long bytes() {
        return (long) Long.BYTES * slots.length;
    }

    /** Positive if sign·G ≥ x is known, negative if the opposite is, and otherwise 0. */
    int verdict(long edges, long x, int sign) {
        int slot = find(edges);
        if (edges == 0 || slots[slot] != edges) {
            return 0;
        }
        return slots[slot + bound(sign)] >= x ? 1 : slots[slot + bound(-sign)] > -x ? -1 : 0;
    }

    /** The value if both bounds have met, and otherwise {@link #UNKNOWN}. */
    long exact(long edges) {
        int slot = find(edges);
        return slots[slot] == edges && slots[slot + 1] == -slots[slot + 2] ? slots[slot + 1] : UNKNOWN;
    }

    void learn(long edges, long x, int sign, boolean reached) {
        int slot = find(edges);
        if (slots[slot] != edges) {
            filled++;
            slots[slot] = edges;
            slots[slot + 1] = UNKNOWN;
            slots[slot + 2] = UNKNOWN;
        }
        int index = slot + bound(reached ? sign : -sign);
        slots[index] = Math.max(slots[index], reached ? x : 1 - x);
        if (filled > slots.length / STRIDE / 2
                && slots.length < Math.min(1 << 28, Runtime.getRuntime().maxMemory() / 48)) {
            grow();
        }
    }

    private static int bound(int sign) {
        return sign > 0 ? 1 : 2;
    }

    /** The slot that holds the edges, or else the one to put them in: an empty one, or the cheapest to work out again. */
    private int find(long edges) {
        int mask = slots.length / STRIDE - 1;
        int home = (int) (HashCommon.mix(edges) & mask);
        int cheapest = home * STRIDE;
        for (int probe = 0; probe < PROBES; probe++) {
            int slot = ((home + probe) & mask) * STRIDE;
            if (slots[slot] == edges || slots[slot] == 0) {
                return slot;
            }
            cheapest = Long.bitCount(slots[slot]) < Long.bitCount(slots[cheapest]) ? slot : cheapest;
        }
        return cheapest;
    }

    private void grow() {
        long[] old = slots;
        Budget.reserve(2L * Long.BYTES * old.length);
        slots = new long[2 * old.length];
        for (int slot = 0; slot < old.length; slot += STRIDE) {
            if (old[slot] != 0) {
                Budget.poll();
                System.arraycopy(old, slot, slots, find(old[slot]), STRIDE);
            }
        }
    }
}
