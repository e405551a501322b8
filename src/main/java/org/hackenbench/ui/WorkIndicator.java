package org.hackenbench.ui;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.compute.Budget;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.workbench.Workbench;

/** The progress of long work, with a way to cancel it. It is there only while such work runs. */
final class WorkIndicator {
    private static final int TICK_MILLIS = 200;

    private final Workbench bench;
    private final Label known = Controls.label("");
    private final ProgressBar progress = new ProgressBar();
    private final HBox node;
    private Set<Budget> runningBefore = Set.of();

    WorkIndicator(Workbench bench) {
        this.bench = bench;
        known.setId("known");
        Names.label(progress, "Progress");
        node = Controls.bar(
                known, progress, Controls.slim("Cancel", "Stop the work that is running", bench.workers()::cancelAll));
        Controls.present(node, false);
        Delay.repeatWhileShown(node, TICK_MILLIS, this::show);
        bench.watch(now -> List.of(now.analysis().sum(), now.view().reveal()), any -> known.setText("Working…"));
    }

    Node node() {
        return node;
    }

    /** Only work that has lasted from one tick to the next is worth showing. */
    private void show() {
        Set<Budget> running = bench.workers().running();
        Set<Budget> lasting = Sets.intersection(running, runningBefore).immutableCopy();
        runningBefore = running;
        Controls.present(node, !lasting.isEmpty());
        OptionalInt least = lasting.stream()
                .flatMapToInt(budget -> budget.progress().stream())
                .min();
        progress.setProgress(
                lasting.isEmpty()
                        ? 0
                        : least.isPresent() ? least.getAsInt() / 100.0 : ProgressBar.INDETERMINATE_PROGRESS);
        known.setText(lasting.stream()
                .filter(budget -> !budget.isCancelled())
                .map(Budget::known)
                .filter(fact -> !fact.isEmpty() && bench.now().shows(Reveal.VALUE))
                .findFirst()
                .map(fact -> "So far, " + fact)
                .orElse("Working…"));
    }
}
