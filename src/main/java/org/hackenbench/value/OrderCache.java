package org.hackenbench.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.hackenbench.compute.CacheMemory;
import org.jspecify.annotations.Nullable;

/**
 * Remembers comparisons. Nearly all fit one word, made of two shapes' serial numbers, a small lead and the answer, so
 * a look costs one read of memory and threads need no lock. A full table forgets, which costs time and never truth.
 */
final class OrderCache {
    private static final int SERIAL_BITS = 25;
    static final int LAST_SERIAL = (1 << SERIAL_BITS) - 1;
    private static final int LEAD_BITS = 13;
    private static final int LEAD_EXPONENT = 6;
    private static final int PROBES = 4;
    private static final int FIRST_CAPACITY = 1 << 14;
    private static final long MOST_CAPACITY =
            Math.min(1 << 25, Runtime.getRuntime().maxMemory() / 64);
    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    private final PairCache<Boolean> unpackable = new PairCache<>();
    private volatile long[] words = new long[FIRST_CAPACITY];
    private int filled;

    OrderCache() {
        CacheMemory.register(() -> {
            words = new long[FIRST_CAPACITY];
            filled = 0;
        });
    }

    /** The word of a question with the answer "no", or 0 if it has none. The lead must not be negative. */
    private static long key(GameShape low, GameShape high, Dyadic lead) {
        long sixtyFourths = lead.inUnits(LEAD_EXPONENT);
        long first = low.serial;
        long second = high.serial;
        return first == 0 || second == 0 || (sixtyFourths >>> LEAD_BITS) != 0
                ? 0
                : ((((first << SERIAL_BITS) | second) << LEAD_BITS) | sixtyFourths) << 1;
    }

    @Nullable
    Boolean get(GameShape low, GameShape high, Dyadic lead) {
        long key = key(low, high, lead);
        if (key == 0) {
            return unpackable.get(low, high, lead);
        }
        long[] table = words;
        long word = (long) WORD.getOpaque(table, slot(table, key));
        return (word & ~1) == key ? Boolean.valueOf(word != key) : null;
    }

    void put(GameShape low, GameShape high, Dyadic lead, boolean answer) {
        long key = key(low, high, lead);
        if (key == 0) {
            unpackable.put(low, high, lead, answer);
            return;
        }
        long[] table = words;
        WORD.setOpaque(table, slot(table, key), answer ? key | 1 : key);
        if (++filled > table.length / 2 && table.length * 2L <= MOST_CAPACITY) {
            long[] larger = new long[table.length * 2];
            for (int i = 0; i < table.length; i++) {
                long word = (long) WORD.getOpaque(table, i);
                if (word != 0) {
                    larger[slot(larger, word & ~1)] = word;
                }
            }
            words = larger;
        }
    }

    /** The slot that holds the key, or else the one to put it in. */
    private static int slot(long[] table, long key) {
        int home = (int) ((key * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
        for (int probe = 0; probe < PROBES; probe++) {
            int slot = (home ^ probe) & (table.length - 1);
            if (table[slot] == 0 || (table[slot] & ~1) == key) {
                return slot;
            }
        }
        return home & (table.length - 1);
    }
}
