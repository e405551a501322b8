package org.hackenbench.ui.kit;

import javafx.scene.input.ScrollEvent;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;

/** What a scroll event asks for. A wheel cannot be told from two fingers on a trackpad, so both pan. */
public final class Scrolling {
    private Scrolling() {}

    /** Windows reports a finger that draws as scrolling too, and follows it with inertia that has no fingers at all. */
    public static boolean isTwoFingersOnScreen(ScrollEvent event) {
        return event.isDirect() && event.getTouchCount() >= 2 && !event.isInertia();
    }

    /** A pinch on a Windows trackpad arrives as Ctrl and the wheel. */
    public static double zoom(ScrollEvent event) {
        return isZoom(event) && !event.isInertia() ? Math.pow(1.004, event.getDeltaY()) : 1;
    }

    public static Point pan(ScrollEvent event) {
        return isZoom(event) || (event.isDirect() && !isTwoFingersOnScreen(event))
                ? Point.ORIGIN
                : new Point(event.getDeltaX(), event.getDeltaY());
    }

    private static boolean isZoom(ScrollEvent event) {
        return !event.isDirect() && (event.isShortcutDown() || event.isControlDown());
    }

    /** The view, moved back if that is needed to keep some of the picture in the middle of its room. */
    public static Placement inSight(Placement view, Rect room) {
        Rect placed = view.apply(room);
        Point middle = room.centre();
        return view.then(Placement.shift(
                Math.max(0, middle.x() - placed.right()) - Math.max(0, placed.left() - middle.x()),
                Math.max(0, middle.y() - placed.bottom()) - Math.max(0, placed.top() - middle.y())));
    }
}
