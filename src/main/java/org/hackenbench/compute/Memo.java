package org.hackenbench.compute;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;

/** The results of a function, in a map that threads may share. */
public final class Memo<K, V> implements Cache {
    private final Map<K, V> known = new ConcurrentHashMap<>();
    private final ToLongBiFunction<K, V> size;
    private int round;

    /** The function estimates the bytes that an entry holds, and must give the same for it at any time. */
    public Memo(ToLongBiFunction<K, V> size) {
        this.size = size;
        CacheMemory.register(this);
    }

    /** The work may itself use this memo. If it is stopped, nothing is stored. */
    public V get(K key, Function<K, V> work) {
        V value = known.get(key);
        if (value == null) {
            Budget.poll();
            value = work.apply(key);
            put(key, value);
        }
        return value;
    }

    public Optional<V> find(K key) {
        return Optional.ofNullable(known.get(key));
    }

    public void put(K key, V value) {
        V old = known.put(key, value);
        CacheMemory.charge(size.applyAsLong(key, value) - (old == null ? 0 : size.applyAsLong(key, old)));
    }

    /** Takes an entry out, so that no other thread has it. */
    public Optional<V> remove(K key) {
        Optional<V> old = Optional.ofNullable(known.remove(key));
        old.ifPresent(value -> CacheMemory.release(size.applyAsLong(key, value)));
        return old;
    }

    /** The keys of the moment. */
    public Stream<K> keys() {
        return known.keySet().stream();
    }

    /** Every fourth entry goes, counted from another start each time. */
    @Override
    public void evict() {
        int index = round++ % Math.max(1, Math.min(4, known.size()));
        for (K key : known.keySet()) {
            if (index-- % 4 == 0) {
                remove(key);
            }
        }
    }

    @Override
    public void clear() {
        known.keySet().forEach(this::remove);
    }
}
