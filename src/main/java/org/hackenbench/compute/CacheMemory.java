package org.hackenbench.compute;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/** The one bound that all caches share. Past it, each of them gives up a part of its entries. */
public final class CacheMemory {
    private static final int MOST_ROUNDS = 8;
    private static final List<Cache> CACHES = new CopyOnWriteArrayList<>();
    private static final AtomicLong USED = new AtomicLong();
    private static final AtomicBoolean EVICTING = new AtomicBoolean();
    private static volatile long bound = Runtime.getRuntime().maxMemory() / 2;

    private CacheMemory() {}

    public static void register(Cache cache) {
        CACHES.add(cache);
    }

    /** Counts the estimated bytes that a cache has taken, and evicts if that passes the bound. */
    public static void charge(long bytes) {
        if (USED.addAndGet(bytes) > bound) {
            shrinkTo(bound / 8 * 7);
        }
    }

    public static void release(long bytes) {
        USED.addAndGet(-bytes);
    }

    public static long used() {
        return USED.get();
    }

    /** Sets the bound in bytes, which starts as half the heap, and returns the old one. */
    public static long setBound(long bytes) {
        long old = bound;
        bound = bytes;
        return old;
    }

    public static void clear() {
        CACHES.forEach(Cache::clear);
    }

    /** One thread evicts at a time, and the others go on with their work. */
    static void shrinkTo(long bytes) {
        if (EVICTING.compareAndSet(false, true)) {
            try {
                for (int round = 0; round < MOST_ROUNDS && USED.get() > bytes; round++) {
                    CACHES.forEach(Cache::evict);
                }
            } finally {
                EVICTING.set(false);
            }
        }
    }
}
