package org.hackenbench.pane;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.diagram.FormTable;
import org.hackenbench.diagram.Hasse;
import org.hackenbench.diagram.Legend;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lang.Definitions;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.LatticePicture;
import org.hackenbench.picture.LatticeSettings;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.Setting;
import org.hackenbench.picture.Spot;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.Theory;
import org.hackenbench.solve.Value;
import org.hackenbench.text.TextBlock;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/** A Hasse diagram, in which the current game is lit and the others are shaded by how they compare with it. */
public final class LatticePane extends PaneProvider {
    public static final String ID = "hasse";
    /** How much of a large diagram, in widths of the room, can be in sight for its labels to be legible. */
    private static final double WIDEST_LEGIBLE = 1.2;
    /** The height of a room, in sizes of type, from which the rows are moved apart. */
    private static final double TALL = 20;
    /** The size of the key's type in the workbench, against that of the remark. */
    private static final double KEY = 0.85;

    private static final Setting<Chosen> CHOSEN = new Setting<>(Chosen.class, new Chosen(List.of()));

    /** The one or two nodes that were clicked. */
    private record Chosen(List<Game> games) {}

    /**
     * What the diagram is to show.
     *
     * @param options the game whose options are ordered, if they are and may be seen
     * @param blank whether the names are left out, because an exercise asks for them
     */
    private record Plan(
            LatticeSettings settings,
            Optional<Value> current,
            List<Game> chosen,
            Optional<Form> options,
            Definitions definitions,
            boolean blank)
            implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            Hasse hasse = hasse(evaluator);
            LatticePicture picture = room.inWorkbench()
                    ? inSight(hasse, room)
                    : picture(
                            hasse.spacedFor(room.rect().width() / (room.rect().height() - 2 * room.least())),
                            place -> !hasse.isLarge());
            return (room.inWorkbench() ? zoomable(picture, room) : keyed(picture, room))
                    .drawnFrom(picture)
                    .with((host, click) -> click(host, picture, click));
        }

        /** A large diagram has labels only near what is in sight, and only when it is zoomed in far enough to read them. */
        private LatticePicture inSight(Hasse hasse, PaneRoom room) {
            Optional<Rect> labelled = room.seen()
                    .filter(seen -> seen.width() < WIDEST_LEGIBLE * room.rect().width())
                    .map(seen -> seen.grown(seen.width() / 4));
            return picture(
                    room.rect().height() > TALL * room.least() ? hasse.airy() : hasse,
                    place -> !hasse.isLarge()
                            || labelled.filter(near -> near.contains(place)).isPresent());
        }

        /** The remark keeps to one line and the key to its column, so that the diagram stays where it is. */
        private PaneFigure zoomable(LatticePicture picture, PaneRoom room) {
            Rect foot = room.rect().withTop(room.rect().bottom() - 1.9 * room.least());
            Sentence remark = picture.remark().orElse(Sentence.words(""));
            TextShape line = new TextShape(
                    remark.run(),
                    foot.at(Align.START, Align.MIDDLE).plus(0.8 * room.least(), 0),
                    room.least(),
                    Align.START,
                    false);
            Rect above = room.rect().withLeft(0.8 * room.least()).withBottom(foot.top());
            double size = Math.min(
                    KEY * room.least(),
                    Math.min(0.27 * above.width() / picture.legend().widest(1), above.height() / 9));
            Rect beside = above.withLeft(above.left() + picture.legend().widest(size));
            return PaneFigure.zoomable(ID, name(settings), picture.figure(), picture.frame(), room.with(beside))
                    .adding(picture.legend().sized(size).in(above.grown(-2), Align.START, Align.END))
                    .adding(Mark.of(line.within(foot.width() - 1.2 * room.least(), foot.height()), Role.MUTED))
                    .saying(List.of(
                            new PaneFigure.Item("hasse-remark", foot, remark.plain(Format.UNICODE), Optional.empty())))
                    .partialIf(picture.hasse().isLarge());
        }

        /** On a slide the key is as large as other type, and stands in whichever corner is free. */
        private PaneFigure keyed(LatticePicture picture, PaneRoom room) {
            Rect rect = room.rect();
            Layout remark = picture.remark()
                    .map(words -> TextBlock.centred(words.run(), rect.width(), room.least(), Role.MUTED))
                    .orElse(Layout.EMPTY);
            Rect above = rect.withBottom(rect.bottom() - Math.max(1.7 * room.least(), remark.height()));
            boolean forms = settings.order() == LatticeSettings.Order.FORMS;
            PaneFigure fitted = PaneFigure.fitted(
                    ID, name(settings), forms ? picture.forms() : picture.diagram(), room.with(above));
            if (!forms) {
                fitted.adding(picture.legend().in(above, fitted.figure(), room.least()));
            }
            return fitted.adding(remark.in(rect, Align.START, Align.END));
        }

        private Hasse hasse(Evaluator evaluator) {
            return LatticePicture.hasse(evaluator.in(definitions), settings, options.orElse(Form.of(Game.ZERO)));
        }

        private LatticePicture picture(Hasse hasse, Predicate<Point> labelled) {
            LatticePicture picture = LatticePicture.of(hasse, settings, current, chosen, labelled);
            return !blank
                    ? picture
                    : new LatticePicture(
                            hasse,
                            asked(picture.diagram()).blanked(),
                            asked(picture.forms()).blanked(),
                            new Legend(Optional.empty(), Optional.empty(), false),
                            Optional.empty());
        }
    }

    /** A diagram whose names are what an exercise asks for. */
    private static Figure asked(Figure figure) {
        return figure.map(mark -> mark.answerIf(mark.isFormula()));
    }

    @Override
    public Optional<Theory.Notion> needs() {
        return Optional.of(Theory.Notion.ORDER);
    }

    public LatticePane() {
        super(ID, "Hasse diagram", Dock.SIDE);
    }

    @Override
    public Optional<Setting<?>> settings() {
        return Optional.of(LatticeSettings.KEY);
    }

    /** What ink calls the diagram, since the nodes of one order are not those of another. */
    private static String name(LatticeSettings settings) {
        return Ascii.toLowerCase(settings.order().name());
    }

    @Override
    public Set<Reveal> stages(PaneInput now) {
        return Set.of(
                now.view().get(LatticeSettings.KEY).order() == LatticeSettings.Order.OPTIONS
                        ? Reveal.MOVES
                        : now.valueStage());
    }

    /** The diagram itself is no answer, so it is known even while the current game is not. */
    @Override
    public Result<? extends PanePlan> onSlide(PaneInput now) {
        LatticeSettings settings = now.view().get(LatticeSettings.KEY);
        Result<Game> current = now.focus().canonical();
        if (!now.setup().convention().has(Theory.Notion.ORDER)) {
            return new Result.NotApplicable<>(current.position(), "This order of games holds only under normal play.");
        }
        if (settings.order() != LatticeSettings.Order.OPTIONS) {
            return current.with(new Plan(
                    settings,
                    now.focus().value().known(),
                    chosen(now),
                    Optional.empty(),
                    now.definitions(),
                    now.asksToFillIn() && !now.shows(now.valueStage())));
        }
        return current.map(game -> new Plan(
                        settings,
                        Optional.of(new Value.ShortGame(game)),
                        chosen(now),
                        Optional.of(now.drawnSubject().form()),
                        now.definitions(),
                        false))
                .hiddenUnless(now.shows(Reveal.MOVES));
    }

    /** The choice lasts while the first of it is the game that the panes show. */
    public static List<Game> chosen(PaneInput now) {
        List<Game> games = now.paneStates().get(CHOSEN).games;
        Optional<Game> previewed =
                now.pointing().previewed().flatMap(game -> game.value().asShort());
        return previewed.filter(games::contains).isPresent() ? games : List.of();
    }

    /** Shows a game in the other panes, or adds it as a second for join and meet. */
    public static void choose(PaneHost host, Game game, boolean second) {
        List<Game> before = chosen(host.now());
        boolean pair = second && !before.isEmpty() && !before.get(0).equals(game);
        host.changeState(CHOSEN, any -> new Chosen(pair ? List.of(before.get(0), game) : List.of(game)));
        host.invite(Optional.of(PreviewedGame.of("A game in the diagram", pair ? before.get(0) : game)));
    }

    /** A click on a node, on a cell of the table of forms, or on nothing. */
    private static void click(PaneHost host, LatticePicture picture, PaneFigure.Click click) {
        Optional<Game> node = click.pick().flatMap(picture::node);
        if (node.isPresent()) {
            choose(host, node.get(), click.adding());
        } else {
            host.invite(click.pick()
                    .flatMap(FormTable::picked)
                    .map(form -> new PreviewedGame("A form of day 2", form, Game.valueOf(form))));
        }
    }

    /** As homework, the names of the nodes are what is asked for. */
    @Override
    public List<Picture> pictures(PaneInput now, Evaluator evaluator) {
        LatticeSettings settings = now.view().get(LatticeSettings.KEY);
        boolean lit = !now.parts().isEmpty() || now.pointing().previewed().isPresent();
        return List.of(new Picture(title(), detail -> {
            Subject game = now.subject();
            boolean marked = lit && detail.values() && !detail.blank();

            Plan plan = new Plan(
                    settings,
                    marked ? Optional.of(value(game)) : Optional.empty(),
                    chosen(now),
                    detail.values() || detail.blank()
                            ? Optional.of(now.drawnSubject().form())
                            : Optional.empty(),
                    now.definitions(),
                    false);
            Figure figure =
                    plan.picture(plan.hasse(evaluator).airy(), any -> true).figure();
            figure = detail.blank() ? asked(figure) : figure;
            return figure.behind(new InkFigure(Spot.of(ID, name(settings), figure, Placement.NONE), 0.7).of(now.ink()));
        }));
    }

    private static Value value(Subject game) {
        return game.convention() == Convention.NORMAL && game.sum().isLoopy()
                ? game.theory().value(game.sum())
                : Value.of(game.longValue());
    }
}
