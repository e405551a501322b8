package org.hackenbench.value;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Puts a second core to work on a search whose results go into a shared memo. A helper runs the same search with the
 * options in reverse, so each thread finds much of its work done by the other. Only the caller's answer is used.
 */
public final class Tandem {
    private static final Duration ALONE = Duration.ofMillis(120);
    private static final ThreadLocal<Boolean> HELPING = ThreadLocal.withInitial(() -> false);

    /** The optimising compiler keeps a core busy. The launchers turn it off, which makes Java an "emulated client". */
    private static final boolean SPARE_CORE = Runtime.getRuntime().availableProcessors()
            > (System.getProperty("java.vm.info", "").contains("emulated-client") ? 1 : 2);

    private Tandem() {}

    public static <T> T run(Supplier<T> search) {
        if (HELPING.get() || !SPARE_CORE) {
            return search.get();
        }
        return Budget.briefly(ALONE, search).orElseGet(() -> {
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

    /** The value of a form, for which the helper finds Right's options first. */
    public static Game value(Function<Player, Collection<Game>> options) {
        if (!HELPING.get()) {
            return Game.of(options);
        }
        Collection<Game> right = options.apply(Player.RIGHT);
        return Game.of(options.apply(Player.LEFT), right);
    }
}
