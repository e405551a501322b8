package org.hackenbench.pane;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.diagram.Colouring;
import org.hackenbench.diagram.Legend;
import org.hackenbench.diagram.NumberDiagram;
import org.hackenbench.diagram.NumberScales;
import org.hackenbench.diagram.TreeOfNumbers;
import org.hackenbench.diagram.ZoomedLine;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.NumberSettings;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.Setting;
import org.hackenbench.picture.Spot;
import org.hackenbench.solve.Theory;
import org.hackenbench.solve.Value;
import org.hackenbench.text.TextBlock;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.Surreal;

/** The current game among the numbers: in their tree, or on a line that zooms from ω to the infinitesimals. */
public final class NumbersPane extends PaneProvider {
    public static final String ID = "numbers";

    private static final Rect PAGE = Rect.sized(430, 270);
    private static final double PAGE_TYPE = 13;

    /** A lower room, in sizes of type, gets a smaller picture and not a barer one. */
    private static final double LOWEST = 14;

    /** Without a game, the numbers stand alone. */
    private record Plan(NumberSettings settings, Optional<LongGame> game) implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            Rect rect = room.rect().grown(-0.3 * room.least());
            Layout remark = game.map(own -> TextBlock.centred(
                            settings.line() ? ZoomedLine.remark(own) : NumberDiagram.standing(own),
                            rect.width(),
                            room.least(),
                            Role.MUTED))
                    .orElse(Layout.EMPTY);
            Rect above =
                    rect.withBottom(rect.bottom() - Math.max(remark.height(), 1.3 * room.least()) - 0.3 * room.least());
            double size = room.inWorkbench()
                    ? Math.min(room.least(), above.height() / LOWEST)
                    : room.least()
                            * Doubles.constrainToRange(
                                    Math.min(above.height() / 18, above.width() / 42) / room.least(), 1, 1.25);
            NumberDiagram diagram = diagram(above, size);
            Placement placement = Placement.fitting(diagram.figure().bounds().union(above), above, 1);
            Figure figure = diagram.figure().placed(placement);
            List<Spot> spots = Spot.of(ID, name(), diagram.figure(), placement);
            return (room.inWorkbench()
                            ? new PaneFigure().adding(figure).inkedAt(spots)
                            : PaneFigure.legible(figure, spots, room))
                    .adding(key(above, figure, size))
                    .adding(remark.in(rect, Align.START, Align.END).figure().unspoken())
                    .saying(items(diagram, figure))
                    .with((host, click) -> click(host, diagram, click, above));
        }

        private NumberDiagram diagram(Rect room, double size) {
            return settings.line()
                    ? ZoomedLine.in(room, size, game, settings.scale())
                    : TreeOfNumbers.in(room, size, game);
        }

        private Figure key(Rect room, Figure tree, double size) {
            return !settings.line()
                            && game.filter(own -> own.asNumber().isEmpty()).isPresent()
                    ? new Legend(Optional.of(Colouring.RELATION), Optional.empty(), false).in(room, tree, size)
                    : Figure.EMPTY;
        }

        /** What ink calls the diagram. */
        private String name() {
            return settings.line() ? "line" : "tree";
        }

        /** Beside the numbers, a click zooms the line: in from its lower half, and out from its upper. */
        private void click(PaneHost host, NumberDiagram diagram, PaneFigure.Click click, Rect room) {
            Optional<Surreal> number = click.pick().map(diagram.numbers()::get);
            if (number.isPresent()) {
                choose(host, number.get());
            } else if (settings.line()) {
                zoom(host, click.point().y() < room.centre().y() ? -1 : 1);
            } else {
                host.invite(Optional.empty());
            }
        }
    }

    public NumbersPane() {
        super(ID, "Numbers", Dock.TAB);
    }

    private static List<PaneFigure.Item> items(NumberDiagram diagram, Figure placed) {
        Map<String, PaneFigure.Item> items = new LinkedHashMap<>();
        placed.marks().stream()
                .sorted(Comparator.comparing(
                        mark -> Math.round(mark.bounds().centre().y())))
                .forEach(mark -> Optional.ofNullable(mark.pick()).ifPresent(pick -> {
                    Surreal number = requireNonNull(diagram.numbers().get(pick));
                    String words =
                            "The number " + Printer.foldedName(LongGame.of(number), Format.UNICODE, Sentence.SYMBOLS);
                    items.putIfAbsent(
                            pick, new PaneFigure.Item(pick, mark.bounds().grown(3), words, Optional.of(number)));
                }));
        return List.copyOf(items.values());
    }

    @Override
    public Optional<Theory.Notion> needs() {
        return Optional.of(Theory.Notion.STOPS);
    }

    @Override
    public Optional<Setting<?>> settings() {
        return Optional.of(NumberSettings.KEY);
    }

    @Override
    public boolean isProminent(PaneInput now) {
        return now.analysis().parts().stream().anyMatch(part -> part.known().orElse(null) instanceof Value.Transfinite)
                || now.isOnSlide(ID);
    }

    @Override
    public Set<Reveal> stages(PaneInput now) {
        return Set.of(now.valueStage());
    }

    /** The numbers are no answer, so they are there even while the game's value is not. */
    @Override
    public Result<? extends PanePlan> onSlide(PaneInput now) {
        Result<LongGame> value = now.focus().asLong();
        return value instanceof Result.NotApplicable<LongGame> unfit
                ? new Result.NotApplicable<>(unfit.position(), unfit.reason())
                : value.with(new Plan(now.view().get(NumberSettings.KEY), value.known()));
    }

    /** Shows a number in the other panes. */
    public static void choose(PaneHost host, Surreal number) {
        host.invite(Optional.of(PreviewedGame.of("A number in the diagram", LongGame.of(number))));
    }

    public static void showLine(PaneHost host, boolean line) {
        host.view(view -> view.changing(NumberSettings.KEY, old -> new NumberSettings(line, old.scale())));
    }

    /** Goes so many scales further in. With 0 it goes back to the one that suits the game. */
    public static void zoom(PaneHost host, int steps) {
        LongGame game = host.now().focus().asLong().known().orElse(LongGame.ZERO);
        host.workOut(
                () -> NumberScales.of(game),
                scales -> host.view(view -> view.changing(
                        NumberSettings.KEY,
                        old -> new NumberSettings(old.line(), steps == 0 ? "" : scales.zoomed(old.scale(), steps)))));
    }

    /** Even the choice of days and scales tells of the value, so a figure without values has no game. Homework asks for the tree's fractions. */
    @Override
    public List<Picture> pictures(PaneInput now, Evaluator evaluator) {
        NumberSettings settings = now.view().get(NumberSettings.KEY);
        boolean lit = !now.parts().isEmpty() || now.pointing().previewed().isPresent();
        return List.of(new Picture(settings.line() ? "Number line" : "Tree of numbers", detail -> {
            Plan plan = new Plan(
                    settings,
                    lit && detail.values() && !detail.blank()
                            ? Optional.of(now.subject().longValue())
                            : Optional.empty());
            NumberDiagram diagram = plan.diagram(PAGE, PAGE_TYPE);
            Set<String> asked = Maps.filterValues(
                            diagram.numbers(), number -> detail.blank() && !settings.line() && number.isDyadic())
                    .keySet();
            Figure figure = diagram.figure().map(mark -> mark.answerIf(plan.game.isPresent() || mark.isAmong(asked)));
            return figure.behind(new InkFigure(Spot.of(ID, plan.name(), figure, Placement.NONE), 0.7).of(now.ink()));
        }));
    }
}
