package org.hackenbench.ui.thermo;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.hackenbench.diagram.ThermoLens;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.diagram.ThermoScale;
import org.hackenbench.diagram.ThermoStyle;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.GraphicsSurface;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Painter;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Theme;
import org.hackenbench.text.MathReading;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/**
 * The JFreeChart of a {@link ThermoPlot}. Each wall is a series of values and temperatures, and all else, axes too, is
 * the plot's own figure, so the chart says what every export says.
 *
 * @param placement from the plot to the canvas
 * @param view the zooming and panning of the canvas that the plot was made for
 */
record BuiltChart(
        ThermoRequest request,
        ThermoPlot plot,
        Rect room,
        Placement placement,
        Placement view,
        JFreeChart chart,
        String spoken) {

    /** Building it needs no FX thread. */
    static BuiltChart of(ThermoRequest request, Rect canvas, double zoom, Placement view, Theme theme) {
        Placement placement = Placement.scaling(zoom);
        Rect room = Rect.sized(Math.max(1, canvas.width() / zoom), Math.max(1, canvas.height() / zoom));
        ThermoPlot plot = ThermoPlot.of(
                request,
                room,
                ThermoStyle.PAGE,
                view.equals(Placement.NONE) ? view : placement.then(view).then(placement.inverse()));
        String spoken = MathReading.of(plot.figure().description());
        JFreeChart chart = new JFreeChart(null, null, walls(plot, room, zoom, theme), false);
        chart.setBackgroundPaint(null);
        chart.setPadding(RectangleInsets.ZERO_INSETS);
        return new BuiltChart(request, plot, room, placement, view, chart, spoken);
    }

    /** The canvas must keep this size, or the walls would part from their labels. */
    Rect canvas() {
        return placement.apply(room);
    }

    /** From the plot to the canvas, under a later view. */
    Placement placementUnder(Placement later) {
        return placement.then(view.inverse()).then(later);
    }

    /** Sets the axes to a later view. */
    void follow(Placement later) {
        Rect seen = placement
                .then(placementUnder(later).inverse())
                .then(plot.scale().toSteps())
                .apply(room);
        chart.getXYPlot().getDomainAxis().setRange(new Range(seen.left(), seen.right()), true, false);
        chart.getXYPlot().getRangeAxis().setRange(new Range(seen.top(), seen.bottom()), true, false);
    }

    private static XYPlot walls(ThermoPlot plot, Rect room, double zoom, Theme theme) {
        ThermoScale scale = plot.scale();
        XYSeriesCollection walls = new XYSeriesCollection();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        List<Mark> arrowheads = new ArrayList<>();
        for (ThermoPlot.Trace trace : plot.traces()) {
            int index = walls.getSeriesCount();
            XYSeries series = new XYSeries(index, false, true);
            trace.corners()
                    .forEach(corner -> series.add(
                            scale.stepsFromMiddle(corner.value()), scale.stepsFromFloor(corner.temperature())));
            walls.addSeries(series);
            Line line = (Line) trace.mark().shape();
            Theme.Style style = theme.style(trace.mark().role());
            Theme.Dash dash = style.dash() == Theme.Dash.DOUBLE ? Theme.Dash.DASHED : style.dash();
            renderer.setSeriesPaint(
                    index,
                    GraphicsSurface.paint(style.pen().withOpacity(trace.mark().faded() ? Painter.GHOST : 1)));
            renderer.setSeriesStroke(
                    index, GraphicsSurface.nib(zoom * line.width(), dash.lengths(zoom * line.width())));
            if (line.arrow()) {
                arrowheads.add(trace.mark().with(Line.through(line.arrowhead(), line.width())));
            }
        }
        Predicate<Mark> guide = mark -> mark.role() == Role.GUIDE;
        Figure front = Figure.layers(
                new Figure(arrowheads),
                plot.legends().filter(guide.negate()),
                plot.lens().map(ThermoLens::figure).orElse(Figure.EMPTY));
        renderer.addAnnotation(annotation(plot.legends().filter(guide), scale, theme), Layer.BACKGROUND);
        renderer.addAnnotation(
                annotation(front.filter(mark -> mark.bounds().overlaps(room)), scale, theme), Layer.FOREGROUND);
        XYPlot xy = new XYPlot(walls, new NumberAxis(), new NumberAxis(), renderer);
        xy.getDomainAxis().setInverted(true);
        strip(xy);
        return xy;
    }

    /** Leaves the plot nothing but its data. Its own ticks would be rounded decimals. */
    private static void strip(XYPlot xy) {
        xy.getDomainAxis().setVisible(false);
        xy.getRangeAxis().setVisible(false);
        xy.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        xy.setInsets(RectangleInsets.ZERO_INSETS);
        xy.setAxisOffset(RectangleInsets.ZERO_INSETS);
        xy.setOutlineVisible(false);
        xy.setDomainGridlinesVisible(false);
        xy.setRangeGridlinesVisible(false);
        xy.setBackgroundPaint(null);
    }

    private static AbstractXYAnnotation annotation(Figure figure, ThermoScale scale, Theme theme) {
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
                Point origin = new Point(
                        domain.valueToJava2D(0, area, plot.getDomainAxisEdge()),
                        range.valueToJava2D(0, area, plot.getRangeAxisEdge()));
                Placement fromSteps =
                        new Placement(-area.getWidth() / domain.getRange().getLength(), origin);
                Painter.paint(figure.placed(scale.toSteps().then(fromSteps)), theme, new GraphicsSurface(graphics));
            }
        };
    }
}
