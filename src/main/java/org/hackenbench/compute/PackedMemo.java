package org.hackenbench.compute;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A memo whose keys are three words, for the inner loops of searches. Looking one up makes no object and takes no
 * lock: a value is published after its key, and no slot is ever used again.
 */
public final class PackedMemo<V> implements Cache {
    private static final int FIRST_CAPACITY = 1 << 8;
    private static final int MOST_CAPACITY = 1 << 28;

    /** An entry's share of the slots, and of the value. */
    private static final int ENTRY_BYTES = 128;

    private static final VarHandle VALUE = MethodHandles.arrayElementVarHandle(Object[].class);
    private volatile Slots slots = new Slots(FIRST_CAPACITY);
    private int size;

    private static final class Slots {
        final long[] keys;
        final Object[] values;

        Slots(int capacity) {
            keys = new long[3 * capacity];
            values = new Object[capacity];
        }

        int home(long a, long b, long c) {
            long mixed = (a * 0x9E3779B97F4A7C15L) ^ (b * 0xC2B2AE3D27D4EB4FL) ^ (c * 0x165667B19E3779F9L);
            return (int) (((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 33) & (values.length - 1);
        }

        /** Whether the key is new. */
        boolean insert(long a, long b, long c, Object value) {
            int slot = home(a, b, c);
            for (; values[slot] != null; slot = (slot + 1) & (values.length - 1)) {
                if (holds(slot, a, b, c)) {
                    return false;
                }
            }
            keys[3 * slot] = a;
            keys[3 * slot + 1] = b;
            keys[3 * slot + 2] = c;
            VALUE.setRelease(values, slot, value);
            return true;
        }

        boolean holds(int slot, long a, long b, long c) {
            return keys[3 * slot] == a && keys[3 * slot + 1] == b && keys[3 * slot + 2] == c;
        }
    }

    public PackedMemo() {
        CacheMemory.register(this);
    }

    @SuppressWarnings("unchecked") // Only values of V are put in.
    public @Nullable V find(long a, long b, long c) {
        Slots now = slots;
        for (int slot = now.home(a, b, c); ; slot = (slot + 1) & (now.values.length - 1)) {
            Object value = now.values[slot];
            VarHandle.acquireFence();
            if (value == null || now.holds(slot, a, b, c)) {
                return (V) value;
            }
        }
    }

    public void put(long a, long b, long c, V value) {
        CacheMemory.charge(insert(a, b, c, value) ? ENTRY_BYTES : 0);
    }

    private synchronized boolean insert(long a, long b, long c, V value) {
        if (size > slots.values.length / 2) {
            rebuild(
                    Math.min(MOST_CAPACITY, 2 * slots.values.length),
                    slots.values.length < MOST_CAPACITY ? Integer.MAX_VALUE : 4);
        }
        boolean added = slots.insert(a, b, c, requireNonNull(value));
        size += added ? 1 : 0;
        return added;
    }

    /** Moves to new slots, and loses one entry in so many. */
    private void rebuild(int capacity, int losing) {
        Slots next = new Slots(capacity);
        int kept = 0;
        for (int slot = 0, seen = 0; slot < slots.values.length; slot++) {
            if (slots.values[slot] != null && ++seen % losing != 0) {
                next.insert(
                        slots.keys[3 * slot], slots.keys[3 * slot + 1], slots.keys[3 * slot + 2], slots.values[slot]);
                kept++;
            }
        }
        CacheMemory.release((long) ENTRY_BYTES * (size - kept));
        size = kept;
        slots = next;
    }

    @Override
    public synchronized void evict() {
        rebuild(Math.max(FIRST_CAPACITY, 4 * Integer.highestOneBit(size / 4 * 3)), Math.max(1, Math.min(4, size)));
    }

    @Override
    public synchronized void clear() {
        rebuild(FIRST_CAPACITY, 1);
    }
}
