package org.hackenbench.slide;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Slide;
import org.hackenbench.pane.ExplainPane;
import org.hackenbench.pane.PaneFigure;
import org.hackenbench.pane.PanePlan;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneRoom;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.View;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.Spot;
import org.hackenbench.text.Wording;
import org.hackenbench.text.markdown.Block;
import org.hackenbench.text.markdown.Manuscript;
import org.hackenbench.text.markdown.TextOutline;

/** A whole slide as one figure, for export. */
public final class SlidePicture {
    /** A slide is then 16 cm wide, as beamer's is. */
    private static final Placement ON_PAPER = Placement.scaling(0.5);

    /** How much heavier ink is on a slide than in the workbench. */
    public static final double INK_WEIGHT = 1.5;

    private final SlideState now;
    private final SlideFrame frame;
    private final List<PaneFigure> panes;

    /** The slide as the state shows it. */
    public SlidePicture(SlideState now, SlideShape shape, Evaluator evaluator) {
        this(now, Slides.panes(now), shape, evaluator);
    }

    private SlidePicture(SlideState now, List<PaneProvider> wanted, SlideShape shape, Evaluator evaluator) {
        this.now = now;
        frame = SlideFrame.of(SlideText.of(now), Slides.shown(now), shape, evaluator);
        // Nothing is played or drawn on a still picture, so a step that marks up the position may stand in for it.
        Optional<Rect> lent = Optional.ofNullable(frame.rooms().get(PositionPane.ID))
                .filter(any -> now.ink().isEmpty()
                        && now.match().isEmpty()
                        && now.followed().isEmpty())
                .map(SlideRoom::rect);
        Map<PaneProvider, PaneFigure> figures = Maps.toMap(
                wanted,
                pane -> drawn(
                        pane,
                        now,
                        PaneRoom.of(requireNonNull(frame.rooms().get(pane.id())))
                                .lending(lent.filter(any -> pane instanceof ExplainPane)),
                        evaluator));
        boolean replaced = figures.values().stream().anyMatch(PaneFigure::standsIn);
        panes = List.copyOf(Maps.filterKeys(figures, pane -> !(replaced && pane instanceof PositionPane))
                .values());
    }

    public static PaneFigure drawn(PaneProvider pane, SlideState now, SlideRoom room, Evaluator evaluator) {
        return drawn(pane, now, PaneRoom.of(room), evaluator);
    }

    private static PaneFigure drawn(PaneProvider pane, SlideState now, PaneRoom room, Evaluator evaluator) {
        Result<PanePlan> plan = Slides.plan(pane, now);
        return plan.known()
                .map(known -> known.draw(room, now.slide().evaluator(evaluator)))
                .orElseGet(() ->
                        PaneFigure.absent(plan, room).saying(now.slide().words().wording()));
    }

    public static Picture of(SlideState now, Evaluator evaluator) {
        return new Picture(
                "Slide",
                detail -> {
                    SlideText.of(now).requireTrue(evaluator);
                    return figure(asked(now, detail), SlideShape.WIDE, evaluator)
                            .placed(ON_PAPER);
                },
                Picture.Kind.SLIDE);
    }

    /** The slide with as much worked out and shown as an export asks for. */
    private static SlideState asked(SlideState now, Picture.Detail detail) {
        SlideState labelled =
                detail.moves() && now.view().labels() == View.Labels.OFF ? now.viewed(View::togglingLabels) : now;
        boolean values = detail.values() && !detail.blank();
        TextOutline text = TextOutline.of(now.slide().words().text());
        return labelled.solved(values ? needed(labelled) : Reveal.NOTHING)
                .viewed(view -> view.withPause(Integer.MAX_VALUE)
                        .with(values && text.hasSolution() ? Reveal.MOVES : view.reveal()));
    }

    /** The last stage at which the slide changes. */
    private static Reveal needed(SlideState now) {
        return SlideClick.stages(now).stream().reduce(Reveal.NOTHING, (a, b) -> a.shows(b) ? a : b);
    }

    /** The slide with all worked out that it shows just now. */
    public static SlidePicture solved(SlideState now, SlideShape shape, Evaluator evaluator) {
        Reveal needed = needed(now);
        return new SlidePicture(
                now.solved(now.shows(needed) ? needed : now.view().reveal()).viewed(any -> now.view()),
                shape,
                evaluator);
    }

    /** The sentences that the program puts on a slide, at any of its stages. */
    public static List<String> automaticSentences(Slide slide, Evaluator evaluator) {
        Stream<String> prompt = Wording.sentence(TextRun.words(slide.prompt())).stream();
        Stream<String> rest =
                stages(
                                SlideState.of(slide.worded(words -> words.with(Wording.NONE))
                                        .withInk(List.of())),
                                evaluator)
                        .stream()
                        .flatMap(stage -> Wording.sentences(stage.body(List.of())));
        Stream<String> headings = Manuscript.read(slide.words().text())
                .all()
                .flatMap(block -> block instanceof Block.Statement statement
                                && !statement.heading().pieces().isEmpty()
                        ? Stream.of(statement.kind().title())
                        : Stream.empty());
        return Streams.concat(headings, prompt, rest).distinct().toList();
    }

    /** The slide as it was prepared, and after each click until the next slide. */
    public static List<SlidePicture> stages(SlideState opening, Evaluator evaluator) {
        List<SlidePicture> stages = new ArrayList<>();
        for (SlideState now = opening; ; ) {
            SlidePicture stage = solved(now, SlideShape.WIDE, evaluator);
            stages.add(stage);
            int steps = stage.panes.stream().mapToInt(PaneFigure::steps).max().orElse(0);
            SlideClick click = SlideClick.forwards(now, steps);
            if (click.slides() != 0 || click.cover() != Cover.NOTHING) {
                return stages;
            }
            now = now.viewed(any -> click.view());
        }
    }

    public static Figure figure(SlideState now, SlideShape shape, Evaluator evaluator) {
        return Figure.of(new Box(shape.page(), 0), Role.CARD).behind(new SlidePicture(now, shape, evaluator).whole());
    }

    public SlideState state() {
        return now;
    }

    /** Whether the words took type that the back row cannot read. */
    public boolean shrunk() {
        return frame.shrunk();
    }

    /** All of the slide, with its ink. */
    public Figure whole() {
        return Figure.layers(layers().stream());
    }

    /** The same in the order of reading: the words, each pane, the ink and the bottom line. */
    public List<Figure> layers() {
        return Streams.concat(
                        Stream.of(frame.words()),
                        panes.stream().map(PaneFigure::figure),
                        Stream.of(
                                ink(frame.spots(), stroke -> true),
                                SlideFooter.of(now, "").figure(frame.shape())))
                .toList();
    }

    /** The diagram of the rules, the panes and the bottom line, with the ink that sticks to them alone. */
    public Figure withoutWords() {
        return frame.moves().behind(body(List.of()));
    }

    /**
     * Some of the slide's panes where they stand, with the strokes that are on them or on the empty ground. Labels that
     * were typed on the ground are left to the caller.
     */
    public static Figure withStrokesBeside(List<PaneProvider> wanted, SlideState now, Evaluator evaluator) {
        SlidePicture slide = new SlidePicture(now, wanted, SlideShape.WIDE, evaluator);
        return slide.inkedPanes(
                List.of(SlideFrame.ground(SlideShape.WIDE)), stroke -> !SlideFrame.isLabelOnSlide(stroke));
    }

    private Figure body(List<Spot> others) {
        return SlideFooter.of(now, "").figure(frame.shape()).behind(inkedPanes(others, stroke -> true));
    }

    private Figure inkedPanes(List<Spot> others, Predicate<InkStroke> wanted) {
        return Figure.layers(panes.stream().map(PaneFigure::figure)).behind(ink(others, wanted));
    }

    private Figure ink(List<Spot> others, Predicate<InkStroke> wanted) {
        List<Spot> spots = new ArrayList<>(others);
        panes.forEach(pane -> spots.addAll(pane.spots()));
        return new InkFigure(spots, INK_WEIGHT)
                .of(now.ink().stream().filter(wanted).toList());
    }
}
