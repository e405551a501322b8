package org.hackenbench.pane;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.hackenbench.analysis.Analyser;
import org.hackenbench.analysis.Analysis;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.Setting;
import org.hackenbench.picture.ThermoSettings;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.solve.Theory;
import org.hackenbench.solve.Value;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;

/** The thermograph of the current game, with its construction, a temperature line, and other games laid over it. */
public final class ThermographPane extends PaneProvider {
    public static final String ID = "thermograph";
    private static final Rect PAGE = Rect.sized(460, 300);
    private static final double REACH = 7;
    private static final Setting<PaneState> STATE = new Setting<>(
            PaneState.class,
            new PaneState(Optional.empty(), ThermoRequest.Stage.MAST, Optional.empty(), Optional.empty()));

    /** What the user has done to the chart. The line stays when the game changes, and the rest does not. */
    public record PaneState(
            Optional<LongGame> game,
            ThermoRequest.Stage stage,
            Optional<Dyadic> line,
            Optional<ThermoRequest.Probe> probe) {}

    public ThermographPane() {
        super(ID, "Thermograph", Dock.SIDE);
    }

    @Override
    public Optional<Setting<?>> settings() {
        return Optional.of(ThermoSettings.KEY);
    }

    @Override
    public Optional<Theory.Notion> needs() {
        return Optional.of(Theory.Notion.STOPS);
    }

    /** The whole of a thermograph is an answer. */
    @Override
    public boolean appliesTo(PaneInput now) {
        return !now.focus().value().isHidden();
    }

    public static Result<ThermoPlan> plan(PaneInput now) {
        return plan(now, 0);
    }

    @Override
    public Result<ThermoPlan> onSlide(PaneInput now) {
        boolean staged = now.view().get(ThermoSettings.KEY).staged();
        return plan(now, staged ? Math.max(1, now.view().step()) : 0);
    }

    @Override
    public Set<Reveal> stages(PaneInput now) {
        return Set.of(now.valueStage());
    }

    private static Result<ThermoPlan> plan(PaneInput now, int step) {
        return now.focus().asLong().map(game -> plan(now, game, now.analysis(), step));
    }

    private static ThermoPlan plan(PaneInput now, LongGame game, Analysis analysis, int step) {
        List<ThermoPlan.Part> parts = new ArrayList<>();
        for (int i = 0; showsParts(now) && i < now.parts().size(); i++) {
            Optional<String> name = now.naming().of(i).map(own -> own.spell(Format.LATEX));
            analysis.parts()
                    .get(i)
                    .known()
                    .flatMap(Value::canonical)
                    .ifPresent(value -> parts.add(new ThermoPlan.Part(name, value)));
        }
        return new ThermoPlan(
                game,
                now.focus().name(),
                parts,
                now.view().get(ThermoSettings.KEY),
                state(now),
                step,
                now.definitions());
    }

    /** Parts that stand apart are there to be compared, so they are always laid over each other. */
    private static boolean showsParts(PaneInput now) {
        return now.parts().size() > 1
                && (now.view().get(ThermoSettings.KEY).parts() || now.analysis().apart());
    }

    public static PaneState state(PaneInput now) {
        PaneState old = now.paneStates().get(STATE);
        Optional<LongGame> game = now.focus().asLong().known();
        return old.game.equals(game) ? old : new PaneState(game, ThermoRequest.Stage.MAST, old.line, Optional.empty());
    }

    private static void setState(
            PaneHost host, ThermoRequest.Stage stage, Optional<Dyadic> line, Optional<ThermoRequest.Probe> probe) {
        host.changeState(STATE, any -> new PaneState(host.now().focus().asLong().known(), stage, line, probe));
    }

    /** Goes on or back in the construction, or says why there is none. */
    public static void build(PaneHost host, int by) {
        Result<LongGame> value = host.now().focus().asLong();
        List<ThermoRequest.Stage> stages = ThermoPlan.STAGES;
        if (value.known().isEmpty()) {
            host.tell(
                    value.isHidden()
                            ? "The thermograph is hidden with the value."
                            : "There is no thermograph to build until the value is known.");
        } else if (value.known()
                .get()
                .asShort()
                .map(game -> ThermoRequest.isBuilt(
                        game, host.now().view().get(ThermoSettings.KEY).belowZero()))
                .orElse(value.known().get().rest().isHot())) {
            setState(
                    host,
                    stages.get(Math.floorMod(stages.indexOf(state(host.now()).stage) + by, stages.size())),
                    Optional.empty(),
                    Optional.empty());
        } else {
            host.tell("A plain mast has no walls to build. Try a hot game, or a fraction such as 3/4.");
        }
    }

    public static boolean isBuilding(PaneInput now) {
        return state(now).stage != ThermoRequest.Stage.MAST;
    }

    /** Rules the temperature line, or takes it away. */
    public static void rule(PaneHost host, Optional<Dyadic> line) {
        setState(host, state(host.now()).stage, line, Optional.empty());
    }

    public static void drag(PaneHost host, ThermoPlot plot, Point point) {
        rule(
                host,
                Optional.of(plot.snapped(Math.max(point.y(), plot.scale().room().top()))));
    }

    /** A click on a wall lights the option and the move that make it. Elsewhere it rules the line, or clears both. */
    public static void click(PaneHost host, ThermoRequest request, ThermoPlot plot, Point point) {
        Optional<ThermoRequest.Probe> probe = plot.walls()
                .pick(point, REACH)
                .map(Player::valueOf)
                .map(player -> new ThermoRequest.Probe(player, plot.within(point.y())));
        PaneState old = state(host.now());
        boolean rules = old.line.isEmpty() && old.probe.isEmpty() && probe.isEmpty();
        setState(host, old.stage, rules ? Optional.of(plot.snapped(point.y())) : Optional.empty(), probe);
        PaneInput asked = host.now();
        host.workOut(() -> probe.flatMap(spot -> moveMaking(asked, spot, request)), move -> {
            if (state(host.now()).probe.equals(probe)) {
                host.point(Optional.empty(), move);
            }
        });
    }

    /** A move on the canvas that makes the current game's wall at some temperature. Finding it may be slow. */
    private static Optional<SumMove> moveMaking(PaneInput now, ThermoRequest.Probe probe, ThermoRequest request) {
        OptionalInt part = now.followed();
        return now.analysis().moves().known().orElse(List.of()).stream()
                .filter(move -> request.shift().isNone()
                        && now.pointing().previewed().isEmpty()
                        && move.option().player() == probe.player())
                .filter(move -> part.isEmpty() || move.option().part() == part.getAsInt())
                .filter(move -> (part.isEmpty() ? move.whole() : move.part())
                        .filter(after -> probe.isMadeBy(after, request.game(), request.belowZero()))
                        .isPresent())
                .map(MoveVerdict::option)
                .findFirst();
    }

    /** A figure that is asked for without values keeps its walls, and loses what is written on them and the lens. */
    @Override
    public List<Picture> pictures(PaneInput now, Evaluator evaluator) {
        return List.of(new Picture(title(), detail -> {
            Analysis analysis = showsParts(now) ? Analyser.partsOf(now.analysis()) : now.analysis();
            ThermoRequest request =
                    plan(now, now.subject().longValue(), analysis, 0).request(evaluator);
            ThermoPlot plot = ThermoPlot.of(request, PAGE);
            return (detail.blank() ? plot.withoutLens() : plot.figure())
                    .map(mark -> mark.answerIf(mark.isFormula()))
                    .behind(new InkFigure(ThermoPlan.spots(request, plot), 0.7).of(now.ink()));
        }));
    }
}
