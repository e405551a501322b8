package org.hackenbench.ui.table;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.AccessibleRole;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Paragraph;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.SumMove;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.Zooming;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.analysis.Analysis;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.picture.Annotation;
import org.hackenbench.workbench.picture.TableLayout;

/** Paints the table, and knows where each part stands. */
final class TableSheet extends FigureCanvas {
    private static final double LARGEST = 1.25;
    private static final double REACH = 15;

    private final PaneContext context;
    private final Zooming zooming;
    private final JobSlot annotating;
    private final FallAnimation falling = new FallAnimation(this::repaint);
    private TableLayout layout = new TableLayout(List.of(), 0, 1);
    private List<Object> laidOutFor = List.of();
    private List<Rect> frames = List.of();
    private Optional<Annotated> annotated = Optional.empty();
    private Figure overlay = Figure.EMPTY;
    private boolean held;
    private boolean drawnOn;
    private boolean panning;

    private record Wanted(List<Drawing> parts, Analysis analysis, View.Labels labels, Reveal reveal) {
        static Wanted of(State now) {
            return new Wanted(
                    now.parts(), now.analysis(), now.view().labels(), now.view().reveal());
        }
    }

    private record Annotated(Wanted wanted, List<Annotation> parts) {}

    TableSheet(PaneContext context) {
        super(context.look());
        this.context = context;
        setId("table-sheet");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        zooming = new Zooming(this, event -> panning);
        annotating = context.bench().workers().slot();
        Signal<State> state = context.bench().state();
        state.watch(
                now -> List.of(
                        now.parts(),
                        now.view().part(),
                        now.pointing(),
                        now.match().isPresent(),
                        now.analysis().parts(),
                        now.view().labels(),
                        now.view().reveal()),
                any -> repaint());
        state.watch(Wanted::of, this::annotate);
        state.watch(now -> now.lecture().key(), any -> zooming.fit());
        state.watch(State::match, match -> falling.follow(match, places()));
    }

    Zooming zooming() {
        return zooming;
    }

    TableLayout places() {
        return layout.placed(zooming.view().get());
    }

    /** How near the mouse must come, on the sheet. */
    double reach() {
        return REACH * zoom();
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

    /** Marks for the moment, in the sheet's coordinates. */
    void setOverlay(Figure figure) {
        overlay = figure;
        repaint();
    }

    /** Frames, and lays the parts out afresh. */
    void fit() {
        zooming.fit();
        laidOutFor = List.of();
        repaint();
    }

    /** The values under the parts are quick and come first, unless the marks that are shown would go meanwhile. */
    private void annotate(Wanted wanted) {
        boolean valuesFirst = annotated
                .filter(old -> old.wanted.parts.equals(wanted.parts)
                        && old.wanted.analysis.parts().equals(wanted.analysis.parts()))
                .isEmpty();
        annotating.<List<Annotation>>inStages(
                stage -> {
                    if (valuesFirst) {
                        stage.accept(Annotation.of(wanted.parts, wanted.analysis, Optional.empty(), false));
                    }
                    return Annotation.of(
                            wanted.parts, wanted.analysis, wanted.labels.player(), wanted.reveal.shows(Reveal.VALUE));
                },
                next -> {
                    annotated = Optional.of(new Annotated(wanted, next));
                    repaint();
                },
                stop -> {});
    }

    private void layOut(State now) {
        List<Rect> wanted = now.match()
                .map(match -> Streams.zip(
                                match.start().stream(),
                                match.parts().stream(),
                                (start, part) ->
                                        start.frame().contains(part.figure().bounds()) ? start.frame() : part.frame())
                        .toList())
                .orElseGet(() -> now.parts().stream().map(Drawing::frame).toList());
        Rect room = new Rect(14, 6, getWidth() - 14, getHeight() - 4);
        List<Object> key = List.of(room, zoom(), now.lecture().current(), wanted.size());
        if (!key.equals(laidOutFor) || (!held && !wanted.equals(frames))) {
            layout = (drawnOn && key.equals(laidOutFor) ? layout.keeping(wanted, room) : Optional.<TableLayout>empty())
                    .orElseGet(() ->
                            TableLayout.fitting(wanted, room, LARGEST * Math.max(zoom(), getHeight() / 450), zoom()));
            frames = wanted;
            laidOutFor = key;
        }
        drawnOn &= held;
    }

    @Override
    protected Figure compose() {
        State now = context.bench().now();
        layOut(now);
        if (now.parts().isEmpty()) {
            return Paragraph.of(
                            "The table is empty. Add a part above, or type a game in the formula bar.",
                            getWidth() - 40,
                            14 * zoom(),
                            Role.MUTED)
                    .placed(new Placement(1, room().centre()));
        }
        TableLayout placed = places();
        List<Mark> marks = new ArrayList<>();
        now.selected()
                .filter(any -> now.pointing().items().isEmpty())
                .ifPresent(any -> marks.add(Mark.of(
                        new Box(placed.slots().get(now.view().part()).column().grown(2), 8), Role.SELECTED)));
        marks.addAll(placed.pluses().marks());
        marks.addAll(overlay.filter(mark -> mark.role() == Role.HALO).marks());
        for (int part = 0; part < now.parts().size(); part++) {
            marks.addAll(picture(now, part)
                    .placed(placed.slots().get(part).placement())
                    .marks());
            marks.addAll(foot(now, part, placed));
        }
        return new Figure(marks).under(falling.figure()).under(overlay.filter(mark -> mark.role() != Role.HALO));
    }

    private Figure picture(State now, int part) {
        Drawing drawing = now.parts().get(part);
        Optional<Move> lit =
                now.pointing().lit().filter(option -> option.part() == part).map(SumMove::move);
        Figure figure = lit.map(drawing::showing).orElseGet(drawing::figure);
        if (now.match().isEmpty()
                && (isHover() || isFocused() || !context.look().get().presenting())) {
            figure = figure.under(drawing.editor().handles());
        }
        if (part == now.view().part()) {
            figure = figure.halos(now.pointing().items()).under(figure);
        }
        return figure.under(marks(now, part));
    }

    /** A value is shown only while the analysis has one, and only if it was typeset for this very position. */
    private List<Mark> foot(State now, int part, TableLayout placed) {
        Position position = now.analysis().sum().terms().get(part);
        Optional<String> value = now.analysis()
                .parts()
                .get(part)
                .known()
                .flatMap(any -> annotated.stream()
                        .flatMap(old -> old.parts.stream())
                        .filter(old -> old.value().isPresent()
                                && old.drawing().position().equals(position))
                        .findFirst())
                .flatMap(Annotation::value);
        List<Mark> marks = new ArrayList<>(List.of(placed.name(part, position.title())));
        if (value.isPresent()) {
            marks.add(placed.value(part, value.get()));
        } else if (now.analysis().parts().get(part).isHidden()
                || now.analysis().parts().get(part).isStopped()) {
            marks.add(placed.unknown(part));
        }
        return marks;
    }

    /** Which moves win depends on the whole sum, so marks are shown only for the sum that they were made for. */
    private Figure marks(State now, int part) {
        return annotated
                .filter(old -> old.wanted.analysis.sum().equals(now.analysis().sum())
                        && old.wanted.labels == now.view().labels()
                        && now.shows(old.wanted.reveal))
                .map(old -> old.parts.get(part))
                .filter(old -> old.drawing().equals(now.parts().get(part)))
                .map(Annotation::marks)
                .orElse(Figure.EMPTY);
    }
}
