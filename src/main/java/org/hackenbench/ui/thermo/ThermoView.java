package org.hackenbench.ui.thermo;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hackenbench.analysis.Result;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.diagram.ThermoScale;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Theme;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.pane.ThermoPlan;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.picture.Spot;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.PaneView;
import org.hackenbench.ui.kit.ResultDisplay;
import org.hackenbench.ui.kit.ViewKeys;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.Workbench;
import org.kordamp.ikonli.feather.Feather;

/** The thermograph in the workbench, with the controls of its construction and its overlays. */
public final class ThermoView implements PaneView {
    private static final String HINT =
            "Drag up and down to cool the game. Click a wall to see which option makes it. Pinch to zoom, and scroll to pan.";
    private static final String LENS_HINT =
            "The glass shows which multiples of ↑ and which nimbers are greater than the infinitesimal part, confused with it, or less.";

    private final PaneContext context;
    private final Workbench bench;
    private final ThermoChart chart = Controls.growing(new ThermoChart());
    private final Label remark = Controls.label("", "muted", "inset", "remark");
    private final VBox content = new VBox(chart, remark);
    private final ResultDisplay<BuiltChart> display;

    public ThermoView(PaneContext context) {
        this.context = context;
        bench = context.bench();
        display = new ResultDisplay<>(bench, content, this::show);
        chart.setId("thermo-chart");
        chart.setFocusTraversable(true);
        chart.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        chart.setAccessibleHelp("Up and Down cool the game. Left and Right tell which option makes a wall.");
        chart.getStyleClass().add("ringed");
        remark.setId("thermo-remark");
        chart.setOnMouseDragged(event -> {
            if (event.isPrimaryButtonDown() && !event.isShiftDown() && !event.isAltDown()) {
                display.answer().ifPresent(now -> ThermographPane.drag(bench, now.plot(), chart.inPlot(event)));
            }
        });
        chart.setOnMouseClicked(this::click);
        chart.setOnKeyPressed(this::key);
        chart.setOnMouseEntered(event -> context.hint()
                .set(display.answer().flatMap(now -> now.plot().lens()).isPresent() ? LENS_HINT : HINT));
        bench.watch(ThermographPane::plan, any -> refresh());
        context.look().watch(any -> refresh());
        bench.watch(now -> List.of(now.position(), now.lecture().key()), any -> fit());
        Delay settle = new Delay(60);
        chart.view().watch(view -> {
            if (display.answer().filter(shown -> !shown.view().equals(view)).isPresent()) {
                settle.once(this::refresh);
            }
        });
        chart.layoutBoundsProperty().addListener((bounds, was, now) -> refresh());
    }

    @Override
    public Node content() {
        return content;
    }

    @Override
    public List<Spot> spots() {
        return display.answer().stream()
                .flatMap(shown -> ThermoPlan.spots(shown.request(), shown.plot()).stream())
                .map(spot -> spot.placed(chart.fromPlot().then(Controls.inScene(chart))))
                .toList();
    }

    private void fit() {
        if (!chart.view().get().equals(Placement.NONE)) {
            chart.view().set(Placement.NONE);
            refresh();
        }
    }

    /** One menu. The other buttons are there only while the chart is zoomed or being built. */
    @Override
    public List<Node> heading() {
        Button fit = Controls.slim("Fit", "Show the whole thermograph again", this::fit);
        chart.view().watch(view -> Controls.present(fit, !view.equals(Placement.NONE)));
        Button back = Controls.icon(Feather.CHEVRON_LEFT, "A stage back", () -> ThermographPane.build(bench, -1));
        Button next = Controls.icon(Feather.CHEVRON_RIGHT, "The next stage", () -> ThermographPane.build(bench, 1));
        bench.watch(
                ThermographPane::isBuilding,
                building -> Stream.of(back, next).forEach(button -> Controls.present(button, building)));
        Label reading = Controls.label("", "muted");
        reading.setId("thermo-reading");
        chart.reading().watch(reading::setText);
        Label title = Controls.label("Thermograph", "pane-title");
        title.setMinWidth(Region.USE_PREF_SIZE);
        return List.of(
                title,
                reading,
                Controls.spring(),
                fit,
                back,
                next,
                Controls.iconMenu(Feather.LAYERS, "Build and overlay", new ThermoMenu(context, chart)::items));
    }

    private void refresh() {
        Theme theme = context.look().get().theme();
        double zoom = Math.max(
                Math.min(context.look().get().zoom(), chart.getHeight() / 150), Math.min(chart.getHeight() / 330, 1.9));

        Rect size = Rect.sized(chart.getWidth(), chart.getHeight());
        Placement view = chart.view().get();
        Evaluator evaluator = bench.evaluator();
        display.ask(
                ThermographPane.plan(bench.now()),
                plan -> BuiltChart.of(plan.request(evaluator), size, Math.max(zoom, 0.85), view, theme));
    }

    private void show(Result<BuiltChart> result) {
        Optional<BuiltChart> shown = result.known();
        chart.show(shown, context.look().get().theme());
        chart.setAccessibleText(shown.map(BuiltChart::spoken).orElse("No thermograph"));
        remark.setText(shown.map(now -> now.request().remark()).orElse(result.absence()));
        Controls.present(remark, !remark.getText().isEmpty());
    }

    private void key(KeyEvent event) {
        if (ViewKeys.press(event, chart.zooming(), this::fit)) {
            event.consume();
        } else if (event.getCode().isArrowKey() && !event.isShortcutDown() && !event.isAltDown()) {
            display.answer().ifPresent(now -> {
                switch (event.getCode()) {
                    case UP -> moveLine(now.plot().scale(), 1);
                    case DOWN -> moveLine(now.plot().scale(), -1);
                    default -> probe(now, event.getCode() == KeyCode.LEFT ? Player.LEFT : Player.RIGHT);
                }
            });
            event.consume();
        }
    }

    /** Does what a click on a wall does: on its lowest stretch first, and then on the next one up. */
    private void probe(BuiltChart now, Player player) {
        ThermoPlot plot = now.plot();
        List<Point> middles = plot.traces().stream()
                .filter(trace -> player.name().equals(trace.mark().pick()))
                .map(trace -> Lists.transform(
                        trace.corners(), corner -> plot.scale().at(corner.value(), corner.temperature())))
                .flatMap(corners ->
                        Streams.zip(corners.stream(), corners.stream().skip(1), (low, high) -> low.towards(high, 0.5)))
                .toList();
        Optional<Dyadic> last = ThermographPane.state(bench.now())
                .probe()
                .filter(probe -> probe.player() == player)
                .map(ThermoRequest.Probe::temperature);
        middles.stream()
                .filter(point -> last.filter(t -> plot.within(point.y()).compareTo(t) <= 0)
                        .isEmpty())
                .findFirst()
                .or(() -> middles.stream().findFirst())
                .ifPresent(point -> ThermographPane.click(bench, now.request(), plot, point));
    }

    /** The line appears at the floor, moves by quarters of a step, and goes when it would sink below the floor. */
    private void moveLine(ThermoScale scale, int by) {
        Dyadic next = ThermographPane.state(bench.now())
                .line()
                .map(t -> t.plus(scale.step().scaled(-2).times(by)))
                .orElse(scale.floor());
        ThermographPane.rule(bench, next.compareTo(scale.floor()) < 0 ? Optional.empty() : Optional.of(next));
    }

    private void click(MouseEvent event) {
        chart.requestFocus();
        if (event.isStillSincePress()) {
            display.answer()
                    .ifPresent(now -> ThermographPane.click(bench, now.request(), now.plot(), chart.inPlot(event)));
        }
    }
}
