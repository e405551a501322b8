package org.hackenbench.pane;

import java.util.List;
import java.util.Optional;

/** Every pane, in the order in which the window offers them. */
public final class PaneProviders {
    public static final PaneProvider MOVES = new MovesPane();
    public static final ExplainPane EXPLAIN = new ExplainPane();
    public static final ComparePane COMPARE = new ComparePane();

    public static final TablePane TABLE = new TablePane();
    public static final PaneProvider NUMBERS = new NumbersPane();
    public static final List<PaneProvider> ALL = List.of(
            new PositionPane(),
            new ValuePane(),
            new LatticePane(),
            new ThermographPane(),
            MOVES,
            new EquationPane(),
            EXPLAIN,
            new TreePane(),
            TABLE,
            COMPARE,
            NUMBERS);

    private PaneProviders() {}

    public static Optional<PaneProvider> withId(String id) {
        return ALL.stream().filter(pane -> pane.id().equals(id)).findFirst();
    }

    public static List<PaneProvider> docked(PaneProvider.Dock dock) {
        return ALL.stream().filter(pane -> pane.dock() == dock).toList();
    }
}
