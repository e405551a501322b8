package org.hackenbench.value;

import org.hackenbench.compute.CacheMemory;
import org.jspecify.annotations.Nullable;

/**
 * A bounded cache of answers about two shapes and a number. Threads share it without locks: entries are immutable, so
 * a race can lose one but never corrupt one.
 */
final class PairCache<V> {
    private static final int FIRST_CAPACITY = 1 << 12;
    private static final long HEAP_BYTES_PER_ENTRY = 512;
    private static final long MOST_ENTRIES =
            Math.min(1 << 23, Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_ENTRY);

    private record Entry<V>(
            GameShape first,
            GameShape second,
            Dyadic number,
            V answer,
            @Nullable Entry<V> next) {}

    private volatile @Nullable Entry<V>[] buckets = newBuckets(FIRST_CAPACITY);
    private int size;

    PairCache() {
        CacheMemory.register(this::drop);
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
        if (++size > MOST_ENTRIES) {
            drop();
        } else if (size > buckets.length) {
            grow();
        }
        insert(buckets, first, second, number, answer);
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

    private void drop() {
        buckets = newBuckets(FIRST_CAPACITY);
        size = 0;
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
