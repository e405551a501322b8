package org.hackenbench.ui;

import org.hackenbench.ui.kit.Appearance;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.table.DrawingTools;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.file.Settings;
import org.hackenbench.workbench.job.Signal;

/** What the window's own menus, keys and bars share. A pane's view gets only the parts that it needs. */
public record WindowContext(PaneContext pane, DrawingTools tools, MatchController matches) {
    private static final int MACHINE_PAUSE_MILLIS = 700;

    public WindowContext(Workbench bench, Settings settings) {
        this(
                PaneContext.of(bench, settings),
                new DrawingTools(),
                new MatchController(bench, move -> new Delay(MACHINE_PAUSE_MILLIS).then(move)));
    }

    public Workbench bench() {
        return pane.bench();
    }

    public Settings settings() {
        return pane.settings();
    }

    public Signal<Appearance> look() {
        return pane.look();
    }
}
