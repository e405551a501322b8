package org.hackenbench.ui.thermo;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.GraphicsSurface;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Painter;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Theme;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.fx.ChartCanvas;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** A JFreeChart with a series for each wall. Its axes are typeset, since the chart's own would print decimals. */
final class ThermoChart extends Region {
    private final ChartCanvas canvas = new ChartCanvas(null);

    ThermoChart() {
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
        getChildren().add(canvas);
        setMinSize(0, 0);
        setPickOnBounds(true);
    }

    /** Builds the chart, which needs no FX thread. */
    static JFreeChart chart(ThermoPlot plot, Placement placement, Theme theme) {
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
        Rect room = placement.apply(plot.scale().room());
        XYPlot xy = new XYPlot(walls, axis(room.width(), false), axis(room.height(), true), renderer);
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

    private static NumberAxis axis(double length, boolean inverted) {
        NumberAxis axis = new NumberAxis();
        axis.setRange(0, Math.max(length, 1));
        axis.setInverted(inverted);
        axis.setVisible(false);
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
                Painter.paint(figure, theme, new GraphicsSurface(graphics));
            }
        };
    }

    /** The room is the one that the chart was built for, or its walls would part from their labels. */
    void show(Optional<JFreeChart> chart, Rect room) {
        canvas.setWidth(room.width());
        canvas.setHeight(room.height());
        canvas.setChart(chart.orElse(null));
    }
}
