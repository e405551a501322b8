package org.hackenbench.workbench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.hackenbench.plain.Samples;
import org.hackenbench.workbench.job.Workers;

/** Workers whose jobs run only when a test says so, and in the order that it chooses. */
public final class ManualWorkers {
    private final List<Runnable> jobs = new ArrayList<>();
    private final Deque<Runnable> deliveries = new ArrayDeque<>();
    private final Workers workers = new Workers(jobs::add, deliveries::add);

    public Workers workers() {
        return workers;
    }

    public int waiting() {
        return jobs.size();
    }

    /** Runs a job, and holds its results back. */
    public void run(int index) {
        jobs.remove(index).run();
    }

    public void deliver() {
        while (!deliveries.isEmpty()) {
            deliveries.remove().run();
        }
    }

    /** Runs some of the jobs in any order, and holds some results back. */
    public void dawdle(Samples samples) {
        while (waiting() > 0 && samples.below(3) > 0) {
            run(samples.below(waiting()));
            if (samples.below(3) > 0) {
                deliver();
            }
        }
    }

    public void finish() {
        for (deliver(); !jobs.isEmpty(); deliver()) {
            run(0);
        }
    }
}
