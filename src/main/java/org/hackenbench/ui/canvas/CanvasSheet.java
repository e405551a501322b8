package org.hackenbench.ui.canvas;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Legibility;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.pane.Match;
import org.hackenbench.picture.Annotation;
import org.hackenbench.picture.PartTitles;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.SlideSum;
import org.hackenbench.picture.SumLayout;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.CompoundPosition;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.Zooming;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;

/** Paints the canvas, in the workbench or on a slide, and knows where each part stands. */
final class CanvasSheet extends FigureCanvas {
    private static final double LARGEST = 1.25;
    private static final double REACH = 15;

    private final Workbench bench;
    private final DrawingTools tools;
    private final Optional<DoubleSupplier> slideType;
    private final Zooming zooming;
    private final CanvasAnnotations annotations;
    private final FallAnimation falling = new FallAnimation(this::repaint);
    private SumLayout layout = new SumLayout(List.of(), 0, 1);
    private List<Object> laidOutFor = List.of();
    private List<Rect> frames = List.of();
    private Figure overlay = Figure.EMPTY;
    private boolean held;
    private boolean drawnOn;
    private boolean panning;

    /** On a slide, {@code slideType} gives the size of the smallest type. */
    CanvasSheet(PaneContext context, DrawingTools tools, Optional<DoubleSupplier> slideType) {
        super(context.look());
        this.tools = tools;
        this.slideType = slideType;
        bench = context.bench();
        setId(slideType.isPresent() ? "position-figure" : "canvas-sheet");
        setFocusTraversable(true);
        getStyleClass().add("ringed");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        zooming = new Zooming(this, event -> panning);
        annotations = new CanvasAnnotations(bench.workers(), slideType.isEmpty(), this::repaint);
        bench.watch(
                now -> List.of(
                        now.view().part(),
                        now.pointing(),
                        now.match(),
                        now.isPresenting(),
                        now.slide().words().wording()),
                any -> repaint());
        bench.watch(CanvasAnnotations.Wanted::of, any -> {
            repaint();
            annotate();
        });
        sceneProperty().addListener(any -> annotate());
        bench.watch(now -> now.lecture().key(), any -> zooming.fit());
        bench.watch(State::match, match -> falling.follow(match, places()));
        tools.ink().watch(any -> repaint());
        focusedProperty().addListener((focused, was, is) -> repaint());
    }

    private void annotate() {
        if (getScene() != null) {
            annotations.make(CanvasAnnotations.Wanted.of(bench.now()));
        }
    }

    Zooming zooming() {
        return zooming;
    }

    SumLayout places() {
        return layout.placed(zooming.view().get());
    }

    /** How near the mouse must come, on the sheet. */
    double reach() {
        return slideType.map(DoubleSupplier::getAsDouble).orElse(REACH * zoom());
    }

    /** While a gesture holds the sheet, no part changes its place. Afterwards they stay there if they still fit. */
    void hold(boolean holding) {
        drawnOn |= held;
        held = holding;
        repaint();
    }

    /** While the space bar is down, the main button pans. */
    void setPanning(boolean down) {
        panning = down;
    }

    boolean isPanning() {
        return panning;
    }

    /** Shows the marks of a gesture that is under way, in the sheet's coordinates. */
    void setOverlay(Figure figure) {
        overlay = figure;
        repaint();
    }

    /** Undoes any zoom, and lays the parts out afresh. */
    void fit() {
        zooming.fit();
        laidOutFor = List.of();
        repaint();
    }

    private Optional<SlideRoom> slideRoom() {
        return slideType.map(type -> new SlideRoom(room().grown(-4), type.getAsDouble()));
    }

    /** A slide leaves room to draw in only while the lecturer has chosen to draw. */
    private Rect frame(State now, Drawing part) {
        if (slideType.isEmpty()) {
            return part.coordinates().marks().stream().map(Mark::bounds).reduce(part.frame(), Rect::union);
        }
        Rect shown = SlideSum.frame(part);
        return part.isBlank()
                        || (now.isPresenting()
                                && now.match().isEmpty()
                                && tools.ink().get().isEmpty())
                ? part.frame().union(shown)
                : shown;
    }

    /** In play a part keeps the frame that it began with, as long as it fits there. */
    private Rect frame(State now, Drawing start, Drawing part) {
        Rect first = frame(now, start);
        return now.match().isEmpty() || first.grown(1).contains(part.figure().bounds()) ? first : frame(now, part);
    }

    private List<Drawing> terms(State now, List<Drawing> parts) {
        return SumPicture.terms(bench.parts().offered(parts), now.analysis().apart());
    }

    private void layOut(State now) {
        List<Drawing> starts = terms(now, now.match().map(Match::start).orElse(now.parts()));
        List<Rect> wanted = Streams.zip(
                        starts.stream(), terms(now, now.parts()).stream(), (start, part) -> frame(now, start, part))
                .toList();
        Rect room = slideRoom().map(SlideRoom::rect).orElse(new Rect(14, 6, getWidth() - 14, getHeight() - 4));
        List<Object> key = List.of(room, reach(), now.lecture().key(), wanted.size());
        if (!key.equals(laidOutFor) || (!held && !wanted.equals(frames))) {
            layout = (drawnOn && key.equals(laidOutFor) ? layout.keeping(wanted, room) : Optional.<SumLayout>empty())
                    .filter(kept -> showsHandles(now, kept))
                    .or(() -> slideRoom().map(slide -> SlideSum.layout(starts, wanted, slide)))
                    .orElseGet(() -> SumLayout.fitting(
                            starts, wanted, room, LARGEST * Math.max(zoom(), getHeight() / 450), zoom()));
            frames = wanted;
            laidOutFor = key;
        }
        drawnOn &= held;
    }

    /** The empty room around a part may run off the sheet, but its handles must stay in sight. */
    private static boolean showsHandles(State now, SumLayout layout) {
        return Streams.zip(
                        now.parts().stream(),
                        layout.slots().stream(),
                        (part, slot) -> part.editor().handles().placed(slot.placement()))
                .allMatch(handles -> handles.bounds().top() >= 0);
    }

    @Override
    protected Figure compose() {
        State now = bench.now();
        layOut(now);
        if (now.parts().isEmpty()) {
            Drawing ground = bench.parts().offered(List.of()).get(0);
            return ground.figure().placed(places().slots().get(0).placement()).behind(overlay);
        }
        SumLayout placed = places();
        boolean byKeys = isFocused()
                && tools.ink().get().isEmpty()
                && !now.pointing().items().isEmpty();
        boolean showsSelection = slideType.isEmpty() || isHover() || byKeys;
        List<Mark> marks = new ArrayList<>();
        if (now.selected().isPresent()
                && showsSelection
                && now.pointing().items().isEmpty()) {
            Rect column = placed.slots().get(now.view().part()).column();
            marks.add(Mark.of(new Box(column.grown(2), 8), Role.SELECTED));
        }
        marks.addAll(overlay.filter(mark -> mark.role() == Role.HALO).marks());
        List<Drawing> terms = terms(now, now.parts());
        for (int part = 0; part < terms.size(); part++) {
            Placement placement = placed.slots().get(part).placement();
            marks.addAll(picture(now, part, terms.get(part), placement.scale(), showsSelection)
                    .placed(placement)
                    .marks());
        }
        Figure whole = Figure.layers(
                new Figure(marks), placed.signs(now.parts(), now.analysis().apart()), captions(now, placed));
        return slideRoom()
                .map(slide -> now.slide().words().wording().of(Legibility.atLeast(whole, slide.least(), room())))
                .orElse(whole)
                .behind(falling.figure())
                .behind(overlay.filter(mark -> mark.role() != Role.HALO));
    }

    private Figure picture(State now, int part, Drawing drawing, double scale, boolean showsSelection) {
        Optional<Move> lit =
                now.pointing().lit().filter(option -> option.part() == part).map(SumMove::move);
        // A typed game keeps no trace of the last move.
        Figure figure = lit.map(drawing::showing)
                .or(() -> now.match()
                        .filter(any -> !(drawing.position() instanceof TypedGame))
                        .flatMap(match -> match.marked(part)))
                .orElseGet(drawing::figure);
        if (now.match().isEmpty() && showsSelection && tools.ink().get().isEmpty()) {
            // A slide has the sizes under its heaps already.
            Set<String> told = slideType.isEmpty()
                    ? Set.of()
                    : drawing.numerals()
                            .labels()
                            .map(label -> label.text().content())
                            .collect(toSet());
            figure = figure.behind(drawing.editor()
                    .handles()
                    .filter(mark -> !(mark.shape() instanceof TextShape label
                            && told.contains(label.text().content()))));
        }
        if (part == now.view().part() && showsSelection) {
            figure = figure.halos(now.pointing().items()).behind(figure);
        }
        return figure.behind(slideType
                        .map(type -> PartTitles.apartFrom(
                                SlideSum.numbers(drawing, type.getAsDouble() / scale), now.parts()))
                        .orElseGet(drawing::coordinates))
                .behind(annotations.marks(now, part));
    }

    private Figure captions(State now, SumLayout placed) {
        List<Optional<Annotation>> feet = IntStream.range(0, now.parts().size())
                .mapToObj(part -> annotations.foot(now, part))
                .toList();
        if (slideType.isPresent()) {
            SlideRoom room = slideRoom().orElseThrow();
            return SlideSum.feet(placed, feet, now.writesValuesUnderParts(), room)
                    .behind(PartTitles.over(placed, now.parts(), room));
        }
        List<Mark> marks = new ArrayList<>();
        for (int i = 0; i < feet.size(); i++) {
            int part = i;
            Position position = now.analysis().sum().terms().get(part);
            marks.add(placed.name(
                    part, position instanceof CompoundPosition joined ? joined.fullTitle() : position.title()));
            feet.get(part).ifPresent(foot -> marks.add(placed.foot(part, foot.foot(false))));
        }
        if (now.analysis().convention() == Convention.MISERE) {
            marks.add(Mark.of(
                    TextShape.words(Convention.MISERE_NOTICE, new Point(14, 16 * zoom()), 13 * zoom())
                            .anchored(Align.START),
                    Role.ACCENT));
        }
        return new Figure(marks);
    }
}
