package org.hackenbench.ui.kit;

import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.file.Settings;
import org.hackenbench.workbench.job.Signal;

/**
 * What any view may use: the model, and how the window looks.
 *
 * @param hint one line on what the mouse can do where it is
 */
public record PaneContext(Workbench bench, Settings settings, Signal<Appearance> look, Signal<String> hint) {
    public static PaneContext of(Workbench bench, Settings settings) {
        return new PaneContext(
                bench,
                settings,
                new Signal<>(new Appearance(settings.flag("dark", false), settings.flag("lineStyles", false), 1)),
                new Signal<>(""));
    }
}
