package org.hackenbench.compute;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The register of every cache. Dropping them frees memory and changes no value. */
public final class CacheMemory {
    private static final List<Runnable> DROPS = new CopyOnWriteArrayList<>();

    private CacheMemory() {}

    public static void register(Runnable drop) {
        DROPS.add(drop);
    }

    public static void dropAll() {
        DROPS.forEach(Runnable::run);
    }
}
