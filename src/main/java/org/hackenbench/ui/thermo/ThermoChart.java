package org.hackenbench.ui.thermo;

import static java.util.stream.Collectors.joining;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.scene.layout.Region;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.diagram.ThermoScale;
import org.hackenbench.diagram.ThermoStyle;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.GraphicsSurface;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Painter;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.figure.Theme;
import org.hackenbench.notation.Format;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.Scrolling;
import org.hackenbench.workbench.job.Signal;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.fx.interaction.PanHandlerFX;
import org.jfree.chart.fx.overlay.CrosshairOverlayFX;
import org.jfree.chart.plot.Crosshair;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/**
 * A JFreeChart with a series for each wall, exact axes and a crosshair. It is zoomed and panned like the table, and by a drag with Shift or Alt. Its data are the pixels of a {@link ThermoPlot}, which is made anew for the view once that has settled.
 */
final class ThermoChart extends Region {
    private static final double LEAST_ZOOM = 0.25;
    private static final double MOST_ZOOM = 1000;
    private static final double TYPE = 11;

    private final ChartCanvas canvas = new ChartCanvas(null);
    private final Crosshair across = new Crosshair(Double.NaN);
    private final Crosshair up = new Crosshair(Double.NaN);
    private final Signal<Placement> view = new Signal<>(Placement.NONE);
    private Optional<Built> built = Optional.empty();

    /**
     * A chart, with what it was made from.
     *
     * @param placement from the plot to the chart's data
     * @param view the zooming and panning that the plot has in it
     */
    record Built(
            ThermoRequest request,
            ThermoPlot plot,
            Placement placement,
            Placement view,
            JFreeChart chart,
            String spoken) {
        Rect area() {
            return placement.apply(plot.scale().room());
        }
    }

    ThermoChart() {
        canvas.setManaged(false);
        Stream.of("tooltip", "anchor", "dispatch", "scroll")
                .map(canvas::getMouseHandler)
                .forEach(canvas::removeAuxiliaryMouseHandler);
        canvas.addMouseHandler(new PanHandlerFX("pan with Shift", false, false, false, true));

        CrosshairOverlayFX overlay = new CrosshairOverlayFX() {
            private static final long serialVersionUID = 1;

            @Override
            public void paintOverlay(Graphics2D graphics, ChartCanvas under) {
                if (under.getChart() != null) {
                    super.paintOverlay(graphics, under);
                }
            }
        };
        across.setLabelGenerator(hair -> built.map(
                        now -> DyadicAxis.label(now.plot.scale().value(hair.getValue() / now.placement.scale())))
                .orElse(""));
        up.setLabelGenerator(hair -> built.map(now -> "t = "
                        + DyadicAxis.label(now.plot.scale().temperature(hair.getValue() / now.placement.scale())))
                .orElse(""));
        overlay.addDomainCrosshair(across);
        overlay.addRangeCrosshair(up);
        hideCrosshair();
        canvas.addOverlay(overlay);
        getChildren().add(canvas);
        setMinSize(0, 0);
        setPickOnBounds(true);
        addEventHandler(
                MouseEvent.MOUSE_MOVED,
                event -> built.ifPresent(now -> moveCrosshair(now, inPlot(FigureCanvas.at(event)))));
        Stream.of(MouseEvent.MOUSE_EXITED, MouseEvent.MOUSE_DRAGGED)
                .forEach(type -> addEventHandler(type, event -> hideCrosshair()));
        addEventHandler(ZoomEvent.ZOOM, event -> gesture(event, event.getZoomFactor(), Point.ORIGIN));
        addEventHandler(ScrollEvent.SCROLL, event -> gesture(event, Scrolling.zoom(event), Scrolling.pan(event)));
    }

    private void gesture(GestureEvent event, double zoom, Point pan) {
        built.ifPresent(now -> setView(Scrolling.inSight(
                view.get()
                        .zoomed(zoom, new Point(event.getX() - left(now.placement), event.getY()))
                        .then(new Placement(1, pan)),
                now.area())));
    }

    private static double left(Placement placement) {
        return 34 * placement.scale();
    }

    private static double bottom(Placement placement) {
        return 20 * placement.scale();
    }

    /** How the user has zoomed and panned, in pixels. */
    Signal<Placement> view() {
        return view;
    }

    void setView(Placement next) {
        if (next.scale() >= LEAST_ZOOM && next.scale() <= MOST_ZOOM) {
            view.set(next);
        }
        built.ifPresent(this::range);
    }

    /** From the plot's coordinates to this node's. */
    Placement fromPlot() {
        return built.map(now -> now.placement
                        .then(now.view.inverse())
                        .then(view.get())
                        .then(Placement.shift(left(now.placement), 0)))
                .orElse(Placement.NONE);
    }

    Point inPlot(Point point) {
        return fromPlot().inverse().apply(point);
    }

    private void moveCrosshair(Built now, Point point) {
        ThermoScale scale = now.plot.scale();
        Point snapped = now.placement.apply(scale.at(scale.value(point.x()), scale.temperature(point.y())));
        across.setValue(snapped.x());
        up.setValue(snapped.y());
        Stream.of(across, up).filter(hair -> !hair.isVisible()).forEach(hair -> hair.setVisible(true));
    }

    private void hideCrosshair() {
        Stream.of(across, up).filter(Crosshair::isVisible).forEach(hair -> hair.setVisible(false));
    }

    /** Builds the chart for a size, which needs no FX thread. */
    static Built build(ThermoRequest request, Rect size, Placement placement, Placement view, Theme theme) {
        Rect room = placement
                .inverse()
                .apply(new Rect(
                        0,
                        0,
                        Math.max(1, size.width() - left(placement)),
                        Math.max(1, size.height() - bottom(placement))));
        ThermoPlot plot = ThermoPlot.of(
                request, room, ThermoStyle.CHART, placement.then(view).then(placement.inverse()));
        Stream<String> formulas = plot.legends().marks().stream()
                .filter(Mark::isFormula)
                .map(mark -> ((TextShape) mark.shape()).text().content());
        String spoken = Stream.concat(formulas, plot.values().stream().map(Format.LATEX::number))
                .collect(joining("; ", "Thermograph. ", ""));
        return new Built(request, plot, placement, view, chart(plot, placement, theme), spoken);
    }

    private static JFreeChart chart(ThermoPlot plot, Placement placement, Theme theme) {
        XYSeriesCollection walls = new XYSeriesCollection();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        for (Mark mark : plot.walls().placed(placement).marks()) {
            Line line = (Line) mark.shape();
            add(
                    Stream.concat(
                                    Stream.of(line.curves().get(0).from()),
                                    line.curves().stream().map(Curve::to))
                            .toList(),
                    mark,
                    theme,
                    walls,
                    renderer);
            if (line.arrow()) {
                add(line.arrowhead(), mark, theme, walls, renderer);
            }
        }
        Figure legends = plot.legends().placed(placement);
        renderer.addAnnotation(
                annotation(legends.filter(mark -> mark.shape() instanceof Line), theme), Layer.BACKGROUND);
        renderer.addAnnotation(
                annotation(legends.filter(mark -> !(mark.shape() instanceof Line)), theme), Layer.FOREGROUND);
        XYPlot xy =
                new XYPlot(walls, valueAxis(plot, placement, theme), temperatureAxis(plot, placement, theme), renderer);
        AxisSpace space = new AxisSpace();
        space.setBottom(bottom(placement));
        xy.setFixedDomainAxisSpace(space);
        space = new AxisSpace();
        space.setLeft(left(placement));
        xy.setFixedRangeAxisSpace(space);
        xy.setDomainPannable(true);
        xy.setRangePannable(true);
        xy.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        xy.setInsets(RectangleInsets.ZERO_INSETS);
        xy.setAxisOffset(RectangleInsets.ZERO_INSETS);
        xy.setOutlineVisible(false);
        xy.setDomainGridlinesVisible(false);
        xy.setRangeGridlinesVisible(false);
        xy.setBackgroundPaint(null);
        JFreeChart chart = new JFreeChart(null, null, xy, false);
        chart.setBackgroundPaint(null);
        chart.setPadding(RectangleInsets.ZERO_INSETS);
        return chart;
    }

    private static void add(
            List<Point> points, Mark mark, Theme theme, XYSeriesCollection walls, XYLineAndShapeRenderer renderer) {
        int index = walls.getSeriesCount();
        XYSeries series = new XYSeries(index, false, true);
        points.forEach(point -> series.add(point.x(), point.y()));
        walls.addSeries(series);
        double width = ((Line) mark.shape()).width();
        Theme.Style style = theme.style(mark.role());
        List<Double> dashes =
                Painter.dashes(style.dash() == Theme.Dash.DOUBLE ? Theme.Dash.DASHED : style.dash(), width);
        java.awt.Color pen = style.pen();
        renderer.setSeriesPaint(index, new java.awt.Color(pen.getRed(), pen.getGreen(), pen.getBlue(), (int)
                (255 * (mark.faded() ? Painter.GHOST : 1))));
        renderer.setSeriesStroke(index, GraphicsSurface.nib(width, dashes));
    }

    private static NumberAxis valueAxis(ThermoPlot plot, Placement placement, Theme theme) {
        ThermoScale scale = plot.scale();
        return new DyadicAxis(
                Stream.concat(plot.values().stream(), scale.ticks().stream())
                        .map(value -> Map.entry(
                                placement.apply(scale.at(value, scale.floor())).x(), DyadicAxis.label(value)))
                        .toList(),
                theme,
                TYPE * placement.scale());
    }

    private static NumberAxis temperatureAxis(ThermoPlot plot, Placement placement, Theme theme) {
        ThermoScale scale = plot.scale();
        NumberAxis axis = new DyadicAxis(
                scale.temperatureTicks().stream()
                        .map(t -> Map.entry(
                                placement.apply(scale.at(scale.middle(), t)).y(), DyadicAxis.label(t)))
                        .toList(),
                theme,
                TYPE * placement.scale());
        axis.setInverted(true);
        return axis;
    }

    private static AbstractXYAnnotation annotation(Figure figure, Theme theme) {
        return new AbstractXYAnnotation() {
            @Override
            public void draw(
                    Graphics2D graphics,
                    XYPlot plot,
                    Rectangle2D area,
                    ValueAxis domain,
                    ValueAxis range,
                    int index,
                    PlotRenderingInfo info) {
                double left = domain.valueToJava2D(0, area, plot.getDomainAxisEdge());
                double top = range.valueToJava2D(0, area, plot.getRangeAxisEdge());
                Painter.paint(
                        figure.placed(new Placement(
                                area.getWidth() / domain.getRange().getLength(), new Point(left, top))),
                        theme,
                        new GraphicsSurface(graphics));
            }
        };
    }

    /** The canvas keeps the size that the chart was built for, or its walls would part from their labels. */
    void show(Optional<Built> next, Theme theme) {
        built = next;
        hideCrosshair();
        Stream.of(across, up).forEach(hair -> style(hair, theme));
        next.ifPresent(now -> {
            range(now);
            now.chart.getXYPlot().addChangeListener(event -> follow(now));
            canvas.setWidth(now.area().width() + left(now.placement));
            canvas.setHeight(now.area().height() + bottom(now.placement));
        });
        canvas.setChart(next.map(Built::chart).orElse(null));
    }

    private static void style(Crosshair hair, Theme theme) {
        hair.setPaint(theme.style(Role.GUIDE).pen());
        hair.setStroke(GraphicsSurface.nib(0.7, List.of(3.0, 3.0)));
        hair.setLabelVisible(true);
        hair.setLabelPaint(theme.palette().ink());
        hair.setLabelBackgroundPaint(theme.palette().paper());
        hair.setLabelOutlineVisible(false);
    }

    /** Sets the axes to the view. */
    private void range(Built now) {
        Rect seen = view.get().inverse().then(now.view).apply(now.area());
        XYPlot plot = now.chart.getXYPlot();
        plot.getDomainAxis().setRange(new org.jfree.data.Range(seen.left(), seen.right()), true, false);
        plot.getRangeAxis().setRange(new org.jfree.data.Range(seen.top(), seen.bottom()), true, false);
        canvas.draw();
    }

    /** Takes the view from the axes, which the chart's own handlers have changed. */
    private void follow(Built now) {
        XYPlot plot = now.chart.getXYPlot();
        double scale = now.area().width() / plot.getDomainAxis().getRange().getLength();
        setView(now.view.then(new Placement(
                scale,
                new Point(
                                plot.getDomainAxis().getLowerBound(),
                                plot.getRangeAxis().getLowerBound())
                        .times(-scale))));
    }
}
