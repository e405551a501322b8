package org.hackenbench.ui;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.IntUnaryOperator;
import org.hackenbench.compute.Budget;

/** Runs a window's jobs on threads, or holds them back as if they were slow. It is used on the FX thread. */
final class LateJobs implements Executor {
    private final Executor threads = Executors.newCachedThreadPool(Budget::deepThread);
    private final List<Runnable> late = new ArrayList<>();
    private boolean holding;

    @Override
    public void execute(Runnable job) {
        if (holding) {
            late.add(job);
        } else {
            threads.execute(job);
        }
    }

    int held() {
        return late.size();
    }

    void hold() {
        holding = true;
    }

    /** Lets one of the held jobs run to its end. */
    void releaseOne(IntUnaryOperator choice) {
        if (!late.isEmpty()) {
            threads.execute(late.remove(choice.applyAsInt(late.size())));
        }
    }

    /** The latest starts first. */
    void releaseAll() {
        holding = false;
        Lists.reverse(late).forEach(threads::execute);
        late.clear();
    }
}
