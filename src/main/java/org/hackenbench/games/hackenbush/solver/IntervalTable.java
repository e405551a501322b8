package org.hackenbench.games.hackenbush.solver;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.hackenbench.compute.Budget;

/**
 * The bounds that a search has proved for each set of edges, one for each player. It grows up to a share of the heap, and
 * from then on forgets old entries, which costs time and never truth.
 *
 * <p>Threads share it. A slot has a version that is odd while it is written. A reader who sees the version change takes
 * the slot as unknown, and a writer who finds it busy gives up.
 */
final class IntervalTable {
    static final long UNKNOWN = Long.MIN_VALUE / 2;
    private static final int STRIDE = 4;
    private static final int VERSION = 3;
    private static final int PROBES = 4;
    private static final int SAMPLE = 31;
    private static final long MOST_WORDS =
            Math.min(1 << 28, Runtime.getRuntime().maxMemory() / 48);
    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    /** For each slot: the edges, a lower bound on G, a lower bound on -G, and the version. */
    private volatile long[] slots = new long[STRIDE << 8];

    private int filled;

    long bytes() {
        return (long) Long.BYTES * slots.length;
    }

    /** The best lower bound on sign·G, or {@link #UNKNOWN}. */
    long bound(long edges, int sign) {
        long[] now = slots;
        int slot = find(now, edges);
        long version = now[slot + VERSION];
        VarHandle.acquireFence();
        long bound = now[slot] == edges && edges != 0 ? now[slot + index(sign)] : UNKNOWN;
        VarHandle.acquireFence();
        return (version & 1) == 0 && now[slot + VERSION] == version ? bound : UNKNOWN;
    }

    /**
     * A bit for each of the sets that may have a bound. It reads without branching, so the processor waits for all their
     * slots at once and not for each in turn.
     */
    long candidates(long[] sets) {
        long[] now = slots;
        long found = 0;
        for (int i = 0; i < sets.length; i++) {
            found |= (-now[home(now, sets[i]) * STRIDE] >>> (Long.SIZE - 1)) << i;
        }
        return found;
    }

    /** Positive if sign·G ≥ x is known, negative if the opposite is, and otherwise 0. */
    int verdict(long edges, long x, int sign) {
        long own = bound(edges, sign);
        return own >= x ? 1 : bound(edges, -sign) > -x ? -1 : 0;
    }

    void learn(long edges, long x, int sign, boolean reached) {
        raise(edges, reached ? sign : -sign, reached ? x : 1 - x);
    }

    void raise(long edges, int sign, long bound) {
        long[] now = slots;
        write(now, edges, sign, bound);
        if (filled > now.length / STRIDE / 2 && now.length < MOST_WORDS) {
            grow(now);
        }
    }

    private void write(long[] words, long edges, int sign, long bound) {
        int slot = find(words, edges);
        long version = words[slot + VERSION] & ~1;
        if (WORD.compareAndSet(words, slot + VERSION, version, version + 1)) {
            if (words[slot] != edges) {
                count(slot / STRIDE);
                words[slot] = edges;
                words[slot + 1] = UNKNOWN;
                words[slot + 2] = UNKNOWN;
            }
            words[slot + index(sign)] = Math.max(words[slot + index(sign)], bound);
            WORD.setRelease(words, slot + VERSION, version + 2);
        }
    }

    /** Only a sample of the slots is counted, since threads that all write one counter hold each other up. */
    private void count(int slot) {
        if (slot % SAMPLE == 0) {
            filled += SAMPLE;
        }
    }

    private static int index(int sign) {
        return sign > 0 ? 1 : 2;
    }

    private static int home(long[] words, long edges) {
        return (int) ((edges * 0x9E3779B97F4A7C15L) >>> 34) & (words.length / STRIDE - 1);
    }

    /** The slot that holds the edges, or else the one to put them in: an empty one, or the cheapest to work out again. */
    private static int find(long[] words, long edges) {
        int home = home(words, edges);
        for (int probe = 0; probe < PROBES; probe++) {
            int slot = (home ^ probe) * STRIDE;
            if (words[slot] == edges || words[slot] == 0) {
                return slot;
            }
        }
        return STRIDE
                * (Long.bitCount(words[home * STRIDE]) <= Long.bitCount(words[(home ^ 1) * STRIDE]) ? home : home ^ 1);
    }

    @SuppressWarnings("ReferenceEquality")
    private synchronized void grow(long[] old) {
        if (old == slots) {
            Budget.reserve(2L * Long.BYTES * old.length);
            long[] larger = new long[2 * old.length];
            for (int slot = 0; slot < old.length; slot += STRIDE) {
                long version = old[slot + VERSION];
                VarHandle.acquireFence();
                int to = find(larger, old[slot]);
                System.arraycopy(old, slot, larger, to, VERSION);
                VarHandle.acquireFence();
                larger[to] = (version & 1) == 0 && old[slot + VERSION] == version ? larger[to] : 0;
            }
            slots = larger;
        }
    }
}
