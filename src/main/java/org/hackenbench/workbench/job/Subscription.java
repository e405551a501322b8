package org.hackenbench.workbench.job;

/** A watcher's place among those of a {@link Signal}. */
@FunctionalInterface
public interface Subscription {
    /** The watcher hears no more, even of a change that others are being told of. */
    void cancel();
}
