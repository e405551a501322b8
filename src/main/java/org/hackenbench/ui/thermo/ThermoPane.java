package org.hackenbench.ui.thermo;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.figure.Theme;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.PaneCard;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.CurrentGame;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.picture.Pictures;
import org.jfree.chart.JFreeChart;
import org.kordamp.ikonli.feather.Feather;

/** The thermograph of the current game, with its construction, a temperature line, and other games laid over it. */
public final class ThermoPane {
    private static final double REACH = 7;

    private final WindowContext context;
    private final Workbench bench;
    private final JobSlot job;
    private final JobSlot finding;
    private final ThermoChart chart = Controls.growing(new ThermoChart());
    private final Label remark = Controls.label("", "muted", "inset", "remark");
    private final PaneCard card;
    private final Signal<Handling> handling = new Signal<>(Handling.NONE);
    private Optional<Wanted> wanted = Optional.empty();
    private Optional<Shown> shown = Optional.empty();

    private record Wanted(CurrentGame focus, View.Thermo view, List<Game> parts) {
        static Wanted of(State now) {
            List<Game> parts =
                    now.analysis().parts().stream().flatMap(Optional::stream).toList();
            return new Wanted(
                    now.focus(),
                    now.view().thermograph(),
                    now.view().thermograph().parts() ? parts : List.of());
        }
    }

    /** What the user has done to the chart. None of it is saved. */
    private record Handling(ThermoRequest.Stage stage, Optional<Dyadic> line, Optional<ThermoRequest.Probe> probe) {
        static final Handling NONE = new Handling(ThermoRequest.Stage.MAST, Optional.empty(), Optional.empty());
    }

    private record Shown(ThermoRequest request, ThermoPlot plot, Placement placement, JFreeChart chart) {}

    public ThermoPane(WindowContext context) {
        this.context = context;
        bench = context.bench();
        job = bench.workers().slot();
        finding = bench.workers().slot();
        chart.setId("thermo-chart");
        chart.setFocusTraversable(true);
        chart.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        remark.setId("thermo-remark");
        Button build = Controls.slim("Build", "Construct the thermograph a stage at a time", () -> step(1));
        Button back = Controls.icon(Feather.CHEVRON_LEFT, "A stage back", () -> step(-1));
        handling.watch(Handling::stage, stage -> {
            build.setText(stage == ThermoRequest.Stage.MAST ? "Build" : "Next");
            Controls.present(back, stage != ThermoRequest.Stage.MAST);
        });
        ToggleButton parts = Controls.styled(
                Controls.toggle(
                        "Parts",
                        "Lay the parts over their sum",
                        () -> bench.view(view -> view.with(new View.Thermo(
                                view.thermograph().belowZero(),
                                !view.thermograph().parts(),
                                view.thermograph().pins())))),
                "slim");
        bench.state().watch(now -> now.view().thermograph().parts(), parts::setSelected);
        bench.state().watch(now -> now.parts().size() > 1, several -> Controls.present(parts, several));
        card = new PaneCard(
                context,
                "thermograph",
                List.of(
                        Controls.label("Thermograph", "pane-title"),
                        Controls.spring(),
                        back,
                        build,
                        parts,
                        Controls.iconMenu(Feather.LAYERS, "Overlays and floor", new ThermoMenu(context, chart)::items)),
                chart,
                remark);
        card.share(() ->
                shown.stream().map(now -> Pictures.thermograph(now::request)).toList());
        chart.setOnMouseDragged(event -> rule(event.getY()));
        chart.setOnMouseClicked(this::click);
        chart.setOnKeyPressed(this::key);
        chart.setOnMouseEntered(event ->
                context.hint().set("Drag up and down to cool the game. Click a wall to see which option makes it."));
        context.watchSteadily(Wanted::of, now -> now.focus.isWorking(), next -> {
            boolean same = wanted.map(old -> old.focus.game()).equals(Optional.of(next.focus.game()));
            wanted = Optional.of(next);
            handling.change(old -> same ? old : new Handling(ThermoRequest.Stage.MAST, old.line, Optional.empty()));
            refresh();
        });
        bench.state().watch(now -> now.lecture().current(), any -> handling.set(Handling.NONE));
        handling.watch(any -> refresh());
        context.look().watch(any -> refresh());
        chart.layoutBoundsProperty().addListener((bounds, was, now) -> refresh());
    }

    public PaneCard card() {
        return card;
    }

    /** Goes on or back in a construction that has begun, and tells whether one has. */
    public boolean stepIfBuilding(int by) {
        boolean building = handling.get().stage != ThermoRequest.Stage.MAST;
        if (building) {
            step(by);
        }
        return building;
    }

    private void step(int by) {
        List<ThermoRequest.Stage> stages = List.of(ThermoRequest.Stage.values());
        if (shown.filter(now -> now.request.isBuilt()).isPresent()) {
            handling.change(old -> new Handling(
                    stages.get(Math.floorMod(stages.indexOf(old.stage) + by, stages.size())),
                    Optional.empty(),
                    Optional.empty()));
        } else {
            bench.notice().set("A plain mast has no walls to build. Try a hot game, or the floor at −1.");
        }
    }

    private void refresh() {
        job.drop();
        Optional<Game> game = wanted.flatMap(now -> now.focus.game());
        if (game.isEmpty() || chart.getWidth() < 1 || chart.getHeight() < 1) {
            showNothing(wanted.map(now -> now.focus.absence())
                    .filter(absence -> !absence.startsWith("No"))
                    .orElse(""));
            return;
        }
        Wanted now = wanted.orElseThrow();
        Handling hand = handling.get();
        Theme theme = context.look().get().theme();
        double zoom = Math.max(
                Math.min(context.look().get().zoom(), chart.getHeight() / 150), Math.min(chart.getHeight() / 330, 1.9));
        Placement placement = new Placement(Math.max(zoom, 0.85), Point.ORIGIN);
        Rect room = placement.inverse().apply(new Rect(0, 0, chart.getWidth(), chart.getHeight()));
        job.run(
                () -> {
                    ThermoRequest plain = Pictures.request(bench.evaluator(), now.view, game.get(), now.parts);
                    ThermoRequest request = new ThermoRequest(
                            plain.game(),
                            plain.name(),
                            plain.overlays(),
                            plain.belowZero(),
                            hand.stage,
                            hand.line,
                            hand.probe);
                    ThermoPlot plot = ThermoPlot.of(request, room);
                    return new Shown(request, plot, placement, ThermoChart.chart(plot, placement, theme));
                },
                this::show,
                this::showNothing);
    }

    private void show(Shown next) {
        shown = Optional.of(next);
        chart.show(
                Optional.of(next.chart), next.placement.apply(next.plot.scale().room()));
        chart.setAccessibleText("Thermograph. "
                + next.plot.legends().marks().stream()
                        .filter(mark -> mark.shape() instanceof TextShape && mark.role() != Role.MUTED)
                        .map(mark -> ((TextShape) mark.shape()).text().content())
                        .collect(joining("; ")));
        say(next.request.remark());
    }

    private void showNothing(String why) {
        shown = Optional.empty();
        chart.show(Optional.empty(), new Rect(0, 0, chart.getWidth(), chart.getHeight()));
        chart.setAccessibleText("No thermograph");
        say(why);
    }

    private void say(String words) {
        remark.setText(words);
        Controls.present(remark, !words.isEmpty());
    }

    private void rule(double y) {
        shown.ifPresent(now -> rule(Optional.of(now.plot.snapped(Math.max(y, 0) / now.placement.scale()))));
    }

    private void rule(Optional<Dyadic> line) {
        handling.change(old -> new Handling(old.stage, line, Optional.empty()));
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            shown.map(now -> now.plot.scale())
                    .ifPresent(scale -> rule(Optional.of(handling.get()
                                    .line
                                    .map(t -> t.plus(
                                            scale.step().scaled(-2).times(event.getCode() == KeyCode.UP ? 1 : -1)))
                                    .orElse(scale.floor()))
                            .filter(t -> t.compareTo(scale.floor()) >= 0)));
            event.consume();
        }
    }

    private void click(MouseEvent event) {
        chart.requestFocus();
        if (!event.isStillSincePress() || shown.isEmpty()) {
            return;
        }
        Shown now = shown.get();
        Point point = now.placement.inverse().apply(FigureCanvas.at(event));
        Optional<ThermoRequest.Probe> probe = now.plot
                .walls()
                .pick(point, REACH)
                .map(Player::valueOf)
                .map(player -> new ThermoRequest.Probe(player, now.plot.within(point.y())));
        boolean plain = handling.get().line.isEmpty() && handling.get().probe.isEmpty();
        handling.change(old -> new Handling(
                old.stage, Optional.of(now.plot.snapped(point.y())).filter(any -> plain && probe.isEmpty()), probe));
        State state = bench.now();
        finding.run(
                () -> probe.flatMap(spot -> state.moveMaking(spot, now.request)),
                move -> bench.point(Optional.empty(), move),
                bench.notice()::set);
    }
}
