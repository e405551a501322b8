package org.hackenbench.value;

import java.util.concurrent.atomic.AtomicInteger;
import org.hackenbench.compute.Cache;
import org.hackenbench.compute.CacheMemory;
import org.jspecify.annotations.Nullable;

/**
 * A bounded cache of answers about two shapes and a number. Threads share it without locks: entries are immutable, so
 * a race can lose one but never corrupt one.
 */
final class PairCache<V> implements Cache {
    private static final int FIRST_CAPACITY = 1 << 12;
    private static final int MOST_CAPACITY = 1 << 24;

    /** Entries are counted in batches, so that threads do not contend for one counter. */
    private static final int BATCH = 128;

    /** An entry, its slot, and a share of the shapes that it keeps alive. */
    private static final int ENTRY_BYTES = 160;

    private record Entry<V>(
            GameShape first,
            GameShape second,
            Dyadic number,
            V answer,
            @Nullable Entry<V> next) {}

    private volatile @Nullable Entry<V>[] buckets = newBuckets(FIRST_CAPACITY);
    private final AtomicInteger charged = new AtomicInteger();
    private int size;
    private int round;

    PairCache() {
        CacheMemory.register(this);
    }

    @Nullable
    V get(GameShape first, GameShape second, Dyadic number) {
        @Nullable Entry<V>[] table = buckets;
        for (Entry<V> entry = table[index(table.length, first, second, number)]; entry != null; entry = entry.next) {
            if (entry.first.is(first) && entry.second.is(second) && entry.number.equals(number)) {
                return entry.answer;
            }
        }
        return null;
    }

    void put(GameShape first, GameShape second, Dyadic number, V answer) {
        int entries = ++size;
        if (entries > buckets.length && buckets.length < MOST_CAPACITY) {
            grow();
        }
        insert(buckets, first, second, number, answer);
        if (entries % BATCH == 0) {
            CacheMemory.charge((long) ENTRY_BYTES * (entries - charged.getAndSet(entries)));
        }
    }

    private void grow() {
        @Nullable Entry<V>[] larger = newBuckets(buckets.length * 4);
        for (Entry<V> bucket : buckets) {
            for (Entry<V> entry = bucket; entry != null; entry = entry.next) {
                insert(larger, entry.first, entry.second, entry.number, entry.answer);
            }
        }
        buckets = larger;
    }

    /** Every fourth bucket goes, counted from another start each time. */
    @Override
    public void evict() {
        @Nullable Entry<V>[] table = buckets;
        int kept = 0;
        int gone = round++ & 3;
        for (int i = 0; i < table.length; i++) {
            if ((i & 3) == gone) {
                table[i] = null;
            }
            for (Entry<V> entry = table[i]; entry != null; entry = entry.next) {
                kept++;
            }
        }
        recount(kept);
    }

    @Override
    public void clear() {
        buckets = newBuckets(FIRST_CAPACITY);
        recount(0);
    }

    private void recount(int entries) {
        size = entries;
        CacheMemory.release((long) ENTRY_BYTES * (charged.getAndSet(entries) - entries));
    }

    private static <V> void insert(
            @Nullable Entry<V>[] table, GameShape first, GameShape second, Dyadic number, V answer) {
        int index = index(table.length, first, second, number);
        table[index] = new Entry<>(first, second, number, answer, table[index]);
    }

    private static int index(int length, GameShape first, GameShape second, Dyadic number) {
        return GameShape.mix(first.hashCode() * 31 + second.hashCode(), number.hashCode()) & (length - 1);
    }

    @SuppressWarnings("unchecked")
    private static <V> @Nullable Entry<V>[] newBuckets(int length) {
        return (Entry<V>[]) new Entry<?>[length];
    }
}
