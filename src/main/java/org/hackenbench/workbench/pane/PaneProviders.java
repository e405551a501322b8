package org.hackenbench.workbench.pane;

import java.util.List;
import java.util.Optional;

/** Every pane, in the order in which the window offers them. */
public final class PaneProviders {
    public static final PaneProvider MOVES = new ListedPane("moves", "Moves", PaneProvider.Dock.TAB);
    public static final PaneProvider EXPLAIN = new ListedPane("explain", "Explain", PaneProvider.Dock.TAB);
    public static final PaneProvider COMPARE = new ListedPane("compare", "Compare", PaneProvider.Dock.TAB);

    public static final List<PaneProvider> ALL = List.of(
            new PositionPane(),
            new ListedPane("value", "Value", PaneProvider.Dock.SIDE),
            new LatticePane(),
            new ThermographPane(),
            MOVES,
            EXPLAIN,
            new TreePane(),
            COMPARE);

    /** A pane of words and lists, which has no figure of its own. */
    private record ListedPane(String id, String title, Dock dock) implements PaneProvider {}

    private PaneProviders() {}

    public static Optional<PaneProvider> withId(String id) {
        return ALL.stream().filter(pane -> pane.id().equals(id)).findFirst();
    }

    public static List<PaneProvider> docked(PaneProvider.Dock dock) {
        return ALL.stream().filter(pane -> pane.dock() == dock).toList();
    }
}
