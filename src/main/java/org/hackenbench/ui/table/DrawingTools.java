package org.hackenbench.ui.table;

import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Tool;
import org.hackenbench.workbench.job.Signal;

/** What the mouse holds on the table. */
public record DrawingTools(Signal<Tool> tool, Signal<Colour> colour) {
    public DrawingTools() {
        this(new Signal<>(Tool.DRAW), new Signal<>(Colour.BLUE));
    }
}
