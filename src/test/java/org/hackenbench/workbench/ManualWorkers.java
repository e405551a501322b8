package org.hackenbench.workbench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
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

    public void finish() {
        for (deliver(); !jobs.isEmpty(); deliver()) {
            run(0);
        }
    }
}
