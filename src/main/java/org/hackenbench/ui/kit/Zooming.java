package org.hackenbench.ui.kit;

import com.google.common.primitives.Doubles;
import java.util.function.Predicate;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.scene.layout.Region;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.workbench.job.Signal;

/** Pans and zooms a sheet: by scrolling, by pinching, and by dragging with the middle button. */
public final class Zooming {
    private static final double LEAST = 0.2;
    private static final double MOST = 400;

    private final Region sheet;
    private final double most;
    private final Signal<Placement> view = new Signal<>(Placement.NONE);
    private Point held = Point.ORIGIN;

    /** Some sheets also pan with the main button, if it has nothing else to do there. */
    public Zooming(FigureCanvas sheet, Predicate<MouseEvent> pans) {
        this(sheet, pans, MOST);
        view.watch(any -> sheet.repaint());
    }

    /** For a sheet that watches the view by itself, and can be magnified so many times. */
    public Zooming(Region sheet, Predicate<MouseEvent> pans, double most) {
        this.sheet = sheet;
        this.most = most;
        sheet.addEventHandler(ScrollEvent.SCROLL, event -> {
            if (Scrolling.zoom(event) != 1) {
                zoom(Scrolling.zoom(event), new Point(event.getX(), event.getY()));
            } else if (!Scrolling.pan(event).equals(Point.ORIGIN)) {
                scroll(Scrolling.pan(event));
            }
        });
        sheet.addEventHandler(
                ZoomEvent.ZOOM, event -> zoom(event.getZoomFactor(), new Point(event.getX(), event.getY())));
        sheet.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> held = FigureCanvas.at(event));
        sheet.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> {
            if (event.isMiddleButtonDown() || pans.test(event)) {
                pan(FigureCanvas.at(event).minus(held));
            }
            held = FigureCanvas.at(event);
        });
    }

    public Signal<Placement> view() {
        return view;
    }

    public void zoom(double factor) {
        zoom(factor, room().centre());
    }

    private Rect room() {
        return Rect.sized(sheet.getWidth(), sheet.getHeight());
    }

    public void fit() {
        view.set(Placement.NONE);
    }

    void scroll(Point by) {
        view.change(old -> Scrolling.inSight(old.then(Placement.shift(by)), room()));
    }

    private void zoom(double factor, Point about) {
        view.change(old ->
                old.zoomed(Doubles.constrainToRange(old.scale() * factor, LEAST, most) / old.scale(), about));
    }

    private void pan(Point by) {
        view.change(old -> old.then(Placement.shift(by)));
    }
}
