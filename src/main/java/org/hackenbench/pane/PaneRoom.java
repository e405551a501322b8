package org.hackenbench.pane;

import java.util.Optional;
import java.util.function.Consumer;
import org.hackenbench.figure.Rect;
import org.hackenbench.picture.SlideRoom;

/**
 * Where a pane is drawn.
 *
 * @param least the size of the smallest type
 * @param inWorkbench whether the reader can scroll and zoom, so that nothing need be left out for the back row
 * @param seen what is in sight of a figure that is {@linkplain PaneFigure#isPartial drawn in part}, once it is shown
 * @param early takes the figure on its way, if it grows bit by bit
 * @param lent the room of the position, which a pane may take for a picture that repeats that
 */
public record PaneRoom(
        Rect rect,
        double least,
        boolean inWorkbench,
        Optional<Rect> seen,
        Consumer<PaneFigure> early,
        Optional<Rect> lent) {
    public static PaneRoom of(SlideRoom room) {
        return new PaneRoom(room.rect(), room.least(), false, Optional.empty(), figure -> {}, Optional.empty());
    }

    public static PaneRoom inWorkbench(SlideRoom room, Optional<Rect> seen) {
        return new PaneRoom(room.rect(), room.least(), true, seen, figure -> {}, Optional.empty());
    }

    public PaneRoom telling(Consumer<PaneFigure> listener) {
        return new PaneRoom(rect, least, inWorkbench, seen, listener, lent);
    }

    public PaneRoom lending(Optional<Rect> other) {
        return new PaneRoom(rect, least, inWorkbench, seen, early, other);
    }

    PaneRoom with(Rect other) {
        return new PaneRoom(other, least, inWorkbench, seen, early, lent);
    }

    SlideRoom plain() {
        return new SlideRoom(rect, least);
    }
}
