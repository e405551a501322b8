package org.hackenbench.compute;

/** Answers that are kept only to save time. Forgetting them changes no value. */
public interface Cache {
    /** Forgets about a quarter of the entries, and at least one, and tells {@link CacheMemory} what that freed. */
    void evict();

    /** Forgets every entry, and tells the same. */
    void clear();
}
