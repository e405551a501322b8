package org.hackenbench.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicLong;
import org.hackenbench.compute.Cache;
import org.hackenbench.compute.CacheMemory;
import org.jspecify.annotations.Nullable;

/**
 * Remembers comparisons. Nearly all fit one word, made of two shapes' serial numbers, a small lead and the answer, so a
 * look costs one read of memory and threads need no lock. A full table forgets, which costs time and never truth.
 *
 * <p>A serial number holds within one epoch. When they are used up, a new epoch starts with an empty table, and each
 * shape gets a new number when it is next compared.
 */
final class OrderCache implements Cache {
    private static final int SERIAL_BITS = 25;
    private static final int LEAD_BITS = 13;
    private static final int LEAD_EXPONENT = 6;
    private static final int PROBES = 4;

    /** One slot in so many is counted, since threads that all write one counter hold each other up. */
    private static final int SAMPLE = 31;

    private static final int FIRST_CAPACITY = 1 << 14;
    private static final long MOST_CAPACITY =
            Math.min(1 << 25, Runtime.getRuntime().maxMemory() / 64);
    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);
    private static final AtomicLong EPOCHS = new AtomicLong();

    private final int lastSerial;
    private final PairCache<Boolean> unpackable = new PairCache<>();
    private volatile Table table = Table.ofNewEpoch();
    private int serials;
    private int filled;

    /** The base is the epoch's number, shifted past the serials. A shape's stamp is a base plus its serial. */
    private static final class Table {
        final long base;
        final long[] words;

        Table(long base, int capacity) {
            this.base = base;
            words = new long[capacity];
        }

        static Table ofNewEpoch() {
            return new Table(EPOCHS.incrementAndGet() << SERIAL_BITS, FIRST_CAPACITY);
        }

        /** The word of a question with the answer "no", or 0 if a shape has no serial in this epoch. */
        long key(GameShape low, GameShape high, long sixtyFourths) {
            long first = low.stamp ^ base;
            long second = high.stamp ^ base;
            return ((first | second) >>> SERIAL_BITS) != 0
                    ? 0
                    : ((((first << SERIAL_BITS) | second) << LEAD_BITS) | sixtyFourths) << 1;
        }
    }

    OrderCache() {
        this((1 << SERIAL_BITS) - 1);
    }

    OrderCache(int lastSerial) {
        this.lastSerial = lastSerial;
        CacheMemory.register(this);
    }

    /** The lead must not be negative. */
    @Nullable
    Boolean get(GameShape low, GameShape high, Dyadic lead) {
        long sixtyFourths = lead.inUnits(LEAD_EXPONENT);
        if ((sixtyFourths >>> LEAD_BITS) != 0) {
            return unpackable.get(low, high, lead);
        }
        Table now = table;
        long key = now.key(low, high, sixtyFourths);
        if (key == 0) {
            return null;
        }
        long word = (long) WORD.getOpaque(now.words, slot(now.words, key));
        return (word & ~1) == key ? Boolean.valueOf(word != key) : null;
    }

    void put(GameShape low, GameShape high, Dyadic lead, boolean answer) {
        long sixtyFourths = lead.inUnits(LEAD_EXPONENT);
        if ((sixtyFourths >>> LEAD_BITS) != 0) {
            unpackable.put(low, high, lead, answer);
            return;
        }
        Table now = table;
        long key = now.key(low, high, sixtyFourths);
        while (key == 0) {
            now = number(low, high);
            key = now.key(low, high, sixtyFourths);
        }
        int slot = slot(now.words, key);
        WORD.setOpaque(now.words, slot, answer ? key | 1 : key);
        if (slot % SAMPLE != 0) {
            return;
        }
        filled += SAMPLE;
        if (filled > now.words.length / 2 && now.words.length * 2L <= MOST_CAPACITY) {
            CacheMemory.charge(resize(now, now.words.length * 2));
        }
    }

    /** Gives both shapes a serial in the epoch of the table that is returned. */
    private synchronized Table number(GameShape low, GameShape high) {
        if (serials + 2 > lastSerial) {
            clear();
        }
        number(low);
        number(high);
        return table;
    }

    private void number(GameShape shape) {
        if (((shape.stamp ^ table.base) >>> SERIAL_BITS) != 0) {
            shape.stamp = table.base | ++serials;
        }
    }

    /** Returns the bytes by which the table has grown, which are none if another thread has replaced it. */
    private synchronized long resize(Table old, int capacity) {
        if (!old.equals(table)) {
            return 0;
        }
        Table next = new Table(old.base, capacity);
        for (int i = 0; i < old.words.length; i++) {
            long word = (long) WORD.getOpaque(old.words, i);
            if (word != 0 && (capacity > old.words.length || (i & 3) != 0)) {
                next.words[slot(next.words, word & ~1)] = word;
            }
        }
        filled = Math.min(filled, capacity / 4);
        table = next;
        return (long) Long.BYTES * (capacity - old.words.length);
    }

    /** A table is at most half full, so one of half its size holds most of it. */
    @Override
    public void evict() {
        Table now = table;
        if (now.words.length > FIRST_CAPACITY) {
            CacheMemory.release(-resize(now, now.words.length / 2));
        }
    }

    @Override
    public synchronized void clear() {
        CacheMemory.release((long) Long.BYTES * (table.words.length - FIRST_CAPACITY));
        table = Table.ofNewEpoch();
        serials = 0;
        filled = 0;
    }

    /** The slot that holds the key, or else the one to put it in. */
    private static int slot(long[] words, long key) {
        int home = (int) ((key * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
        for (int probe = 0; probe < PROBES; probe++) {
            int slot = (home ^ probe) & (words.length - 1);
            if (words[slot] == 0 || (words[slot] & ~1) == key) {
                return slot;
            }
        }
        return home & (words.length - 1);
    }
}
