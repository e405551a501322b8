package org.hackenbench.compute;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;

/** A bounded cache that threads may share. When it is full it starts afresh. */
public final class Memo<K, V> {
    private final Map<K, V> known = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();
    private final long mostBytes;
    private final ToLongBiFunction<K, V> size;

    /** The function estimates the bytes that an entry holds. Together they may fill a quarter of the heap. */
    public Memo(ToLongBiFunction<K, V> size) {
        this(Runtime.getRuntime().maxMemory() / 4, size);
    }

    public Memo(long mostBytes, ToLongBiFunction<K, V> size) {
        this.mostBytes = mostBytes;
        this.size = size;
        CacheMemory.register(this::drop);
    }

    /** The work may itself use this memo. If it is stopped, nothing is stored. */
    public V get(K key, Function<K, V> work) {
        V value = known.get(key);
        if (value == null) {
            Budget.poll();
            value = work.apply(key);
            if (bytes.addAndGet(size.applyAsLong(key, value)) > mostBytes) {
                drop();
            }
            known.put(key, value);
        }
        return value;
    }

    public Optional<V> find(K key) {
        return Optional.ofNullable(known.get(key));
    }

    private void drop() {
        known.clear();
        bytes.set(0);
    }
}
