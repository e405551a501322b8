package org.hackenbench.ui.tabs;

import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.hackenbench.figure.GraphicsSurface;
import org.hackenbench.figure.Palette;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.pane.TablePlan;
import org.hackenbench.ui.kit.Appearance;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.WorkbenchPane;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.fx.ChartViewer;
import org.jfree.chart.fx.interaction.PanHandlerFX;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.DefaultXYDataset;

/** A large table as a JFreeChart of points. A drag or the wheel zooms, a drag with Alt pans, and a click picks a cell. */
final class TableChart extends VBox {
    private static final double DOT = 3.4;
    private final DefaultXYDataset points = new DefaultXYDataset();
    private final XYLineAndShapeRenderer dots = new XYLineAndShapeRenderer(false, true);
    private final XYPlot plot = new XYPlot(points, new NumberAxis(), new NumberAxis(), dots);
    private final ChartViewer viewer =
            Controls.growing(new ChartViewer(new JFreeChart(null, null, plot, false), false));
    private final Label remark = Controls.label("", "muted");
    private Optional<TablePlan.Plotted> shown = Optional.empty();

    /** The chart lies over the table's figure, and fades with that. */
    TableChart(PaneContext context, WorkbenchPane figure) {
        setId("table-chart");
        opacityProperty().bind(figure.opacityProperty());
        viewer.setMinSize(0, 0);
        viewer.setPrefSize(0, 0);
        viewer.getChart().setPadding(new RectangleInsets(4, 0, 0, 20));
        viewer.getCanvas().addMouseHandler(new PanHandlerFX("pan with Alt", true, false, false, false));
        viewer.getCanvas().addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.isStillSincePress() && Controls.isPlainPress(event)) {
                Rectangle2D area = viewer.getRenderingInfo().getPlotInfo().getDataArea();
                double across = plot.getDomainAxis().java2DToValue(event.getX(), area, plot.getDomainAxisEdge());
                double up = plot.getRangeAxis().java2DToValue(event.getY(), area, plot.getRangeAxisEdge());
                figure.content(TablePlan.Plotted.class).ifPresent(table -> table.choose(context.bench(), across, up));
            }
        });
        dots.setDefaultCreateEntities(false);
        plot.setOutlineVisible(false);
        plot.setDomainPannable(true);
        plot.setRangePannable(true);
        Button fit = Controls.slim("Zoom out", "Show the whole table", this::fit);
        getChildren().addAll(viewer, Controls.styled(Controls.bar(remark, Controls.spring(), fit), "inset"));
        context.look().watch(this::dress);
    }

    /** More of the same table keeps the zoom. */
    void show(TablePlan.Plotted next) {
        boolean same = shown.filter(
                        old -> old.table() == next.table() && old.remark().equals(next.remark()))
                .isPresent();
        shown = Optional.of(next);
        remark.setText(next.remark());
        Stream.of(viewer, viewer.getCanvas())
                .forEach(node -> node.setAccessibleText("The table as a chart. " + next.remark()));
        List<Point> all = next.plot().points();
        points.addSeries("cells", new double[][] {
            all.stream().mapToDouble(Point::x).toArray(),
            all.stream().mapToDouble(Point::y).toArray()
        });
        plot.getDomainAxis().setLabel(next.plot().across());
        plot.getRangeAxis()
                .setLabel(
                        next.table().variables().size() == 2
                                ? next.table().variables().get(0)
                                : null);
        if (!same) {
            fit();
        }
    }

    private void fit() {
        Rect range = shown.orElseThrow().plot().range().grown(0.5);
        plot.getDomainAxis().setRange(range.left() - range.width() / 100, range.right() + range.width() / 100);
        plot.getRangeAxis().setRange(range.top() - range.height() / 50, range.bottom() + range.height() / 50);
    }

    private void dress(Appearance look) {
        Palette palette = look.theme().palette();
        double dot = DOT * look.zoom();
        dots.setSeriesShape(0, new Rectangle2D.Double(-dot / 2, -dot / 2, dot, dot));
        dots.setSeriesPaint(0, GraphicsSurface.paint(palette.accent()));
        viewer.getChart().setBackgroundPaint(GraphicsSurface.paint(palette.paper()));
        plot.setBackgroundPaint(GraphicsSurface.paint(palette.paper()));
        plot.setDomainGridlinePaint(GraphicsSurface.paint(palette.border()));
        plot.setRangeGridlinePaint(GraphicsSurface.paint(palette.border()));
        for (ValueAxis axis : List.of(plot.getDomainAxis(), plot.getRangeAxis())) {
            axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
            axis.setLabelFont(new Font(Font.SANS_SERIF, Font.PLAIN, (int) (12 * look.zoom())));
            axis.setTickLabelFont(axis.getLabelFont());
            axis.setLabelPaint(GraphicsSurface.paint(palette.muted()));
            axis.setTickLabelPaint(axis.getLabelPaint());
        }
    }
}
