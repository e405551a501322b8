package org.hackenbench.ui.thermo;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoScale;
import org.hackenbench.figure.GraphicsSurface;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Theme;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.Zooming;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.workbench.job.Signal;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.fx.overlay.CrosshairOverlayFX;
import org.jfree.chart.plot.Crosshair;

/** The live thermograph, with a crosshair. It is zoomed and panned like the canvas, and by a drag with Shift or Alt. */
final class ThermoChart extends Region {
    private static final double MOST_ZOOM = 1000;
    private final ChartCanvas canvas = new ChartCanvas(null);
    private final Crosshair value = new Crosshair(Double.NaN);
    private final Crosshair temperature = new Crosshair(Double.NaN);
    private final Zooming zooming = new Zooming(this, event -> event.isShiftDown() || event.isAltDown(), MOST_ZOOM);
    private final Signal<Placement> view = zooming.view();
    private final Signal<String> reading = new Signal<>("");
    private Optional<BuiltChart> built = Optional.empty();

    ThermoChart() {
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
        CrosshairOverlayFX overlay = new CrosshairOverlayFX() {
            private static final long serialVersionUID = 1;

            @Override
            public void paintOverlay(Graphics2D graphics, ChartCanvas under) {
                if (under.getChart() != null) {
                    super.paintOverlay(graphics, under);
                }
            }
        };

        overlay.addDomainCrosshair(value);
        overlay.addRangeCrosshair(temperature);
        hideCrosshair();
        canvas.addOverlay(overlay);
        getChildren().add(canvas);
        setMinSize(0, 0);
        view.watch(next -> built.ifPresent(now -> {
            now.follow(next);
            canvas.draw();
        }));
        addEventHandler(
                MouseEvent.MOUSE_MOVED, event -> built.ifPresent(now -> moveCrosshair(now.plot(), inPlot(event))));
        Stream.of(MouseEvent.MOUSE_EXITED, MouseEvent.MOUSE_DRAGGED)
                .forEach(type -> addEventHandler(type, event -> hideCrosshair()));
    }

    /** How the user has zoomed and panned, in pixels. */
    Signal<Placement> view() {
        return view;
    }

    Zooming zooming() {
        return zooming;
    }

    /** The value and temperature under the crosshair, or nothing. */
    Signal<String> reading() {
        return reading;
    }

    /** From the plot's coordinates to this node's. */
    Placement fromPlot() {
        return built.map(now -> now.placementUnder(view.get())).orElse(Placement.NONE);
    }

    Point inPlot(MouseEvent event) {
        return fromPlot().inverse().apply(FigureCanvas.at(event));
    }

    private void moveCrosshair(ThermoPlot plot, Point point) {
        ThermoScale scale = plot.scale();
        Dyadic across = scale.value(point.x());
        Dyadic up = scale.temperature(point.y());
        value.setValue(scale.stepsFromMiddle(across));
        temperature.setValue(scale.stepsFromFloor(up));
        boolean inside = scale.room().contains(point);
        Stream.of(value, temperature)
                .filter(hair -> hair.isVisible() != inside)
                .forEach(hair -> hair.setVisible(inside));
        reading.set(
                inside
                        ? label(plot.request().shift().value(across)) + " at t = " + label(LongGame.of(Game.of(up)))
                        : "");
    }

    private static String label(LongGame number) {
        return Printer.foldedName(number, number.asShort().isPresent() ? Format.TEXT : Format.UNICODE, 14)
                .replace('-', '−');
    }

    private void hideCrosshair() {
        Stream.of(value, temperature).filter(Crosshair::isVisible).forEach(hair -> hair.setVisible(false));
        reading.set("");
    }

    void show(Optional<BuiltChart> next, Theme theme) {
        built = next;
        hideCrosshair();
        Stream.of(value, temperature).forEach(hair -> style(hair, theme));
        next.ifPresent(now -> {
            now.follow(view.get());
            canvas.setWidth(now.canvas().width());
            canvas.setHeight(now.canvas().height());
        });
        canvas.setChart(next.map(BuiltChart::chart).orElse(null));
    }

    private static void style(Crosshair hair, Theme theme) {
        hair.setPaint(GraphicsSurface.paint(theme.style(Role.GUIDE).pen()));
        hair.setStroke(GraphicsSurface.nib(0.7, List.of(3.0, 3.0)));
    }
}
