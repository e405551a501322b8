package org.hackenbench.compute;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Puts a second core to work on a search whose results go into a shared memo. A helper runs the same search with the
 * options in reverse, so each thread finds much of its work done by the other. Only the caller's answer is used.
 */
public final class ParallelSearch {
    private static final Duration ALONE = Duration.ofMillis(120);
    private static final ThreadLocal<Boolean> HELPING = ThreadLocal.withInitial(() -> false);

    /** The optimising compiler keeps a core busy. The launchers turn it off, which makes Java an "emulated client". */
    private static final boolean SPARE_CORE = Runtime.getRuntime().availableProcessors()
            > (System.getProperty("java.vm.info", "").contains("emulated-client") ? 1 : 2);

    private ParallelSearch() {}

    public static <T> T run(Supplier<T> search) {
        return HELPING.get() || !SPARE_CORE ? search.get() : helpedAfter(ALONE, search);
    }

    /** Searches alone for a while, and from then on with a helper. */
    static <T> T helpedAfter(Duration alone, Supplier<T> search) {
        return Budget.briefly(alone, search).orElseGet(() -> {
            Budget helper = Budget.untimed();
            Budget.deepThread(new FutureTask<>(() -> {
                        HELPING.set(true);
                        return helper.run(search);
                    }))
                    .start();
            try {
                return search.get();
            } finally {
                helper.cancel();
            }
        });
    }

    /** The choices in the order in which this thread should go through them. */
    public static <T> List<T> inTurn(List<T> choices) {
        return HELPING.get() ? Lists.reverse(choices) : choices;
    }

    public static boolean isHelper() {
        return HELPING.get();
    }
}
