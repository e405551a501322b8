package org.hackenbench.pane;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.analysis.Result;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Legibility;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.Spot;
import org.hackenbench.text.TextBlock;
import org.hackenbench.text.Wording;

/** A pane as it stands in its room. Its plan puts it together. */
public final class PaneFigure {
    private final List<Spot> spots = new ArrayList<>();
    private final List<Item> items = new ArrayList<>();
    private Figure figure = Figure.EMPTY;
    private Optional<Inset> inset = Optional.empty();
    private Optional<Rect> scrolled = Optional.empty();
    private Optional<Object> content = Optional.empty();
    private Gestures gestures = (host, click) -> {};
    private int steps;
    private boolean crowded;
    private boolean partial;
    private boolean standsIn;

    /** A click at a point of the room, with the pick id of what is there. */
    public record Click(Point point, Optional<String> pick, boolean adding) {}

    /** What the mouse does. */
    public interface Gestures {
        void click(PaneHost host, Click click);

        default void drag(PaneHost host, Point point) {}
    }

    /**
     * A piece of the figure that a screen reader speaks.
     *
     * @param request what choosing it asks for, if it can be chosen by mouse or keyboard
     */
    public record Item(String pick, Rect area, String words, Optional<Object> request) {}

    /**
     * A picture that the reader can pan and zoom within an area of the room.
     *
     * @param frame the part of the picture that fills the area at first
     */
    public record Inset(Figure picture, Rect frame, Rect area) {}

    /** A figure that is in its place already. Whatever is too small to read is enlarged or left out. */
    static PaneFigure legible(Figure figure, List<Spot> spots, PaneRoom room) {
        Figure legible = Legibility.atLeast(figure, room.least(), room.rect());
        return new PaneFigure().adding(legible).inkedAt(spots).crowdedIf(Legibility.lost(figure, legible) > 0);
    }

    /** A figure made as large as fits. The name tells it from others that the pane may show. */
    static PaneFigure fitted(String pane, String name, Figure figure, PaneRoom room) {
        return fitted(pane, name, figure, figure.bounds(), room);
    }

    /** Fits a frame around the figure, so that other figures in that frame stand just where it does. */
    static PaneFigure fitted(String pane, String name, Figure figure, Rect frame, PaneRoom room) {
        Placement placement = Placement.fitting(frame, room.rect().grown(-4), SlideRoom.LARGEST * room.least() / 24);
        return legible(figure.placed(placement), Spot.of(pane, name, figure, placement), room);
    }

    /** A picture that is an inset in the workbench, and is fitted to its room anywhere else. */
    static PaneFigure zoomable(String pane, String name, Figure picture, Rect frame, PaneRoom room) {
        if (!room.inWorkbench()) {
            return fitted(pane, name, picture, room);
        }
        return new PaneFigure()
                .with(new Inset(picture, frame, room.rect()))
                .inkedAt(Spot.of(pane, name, picture, Placement.NONE));
    }

    /** What stands on a slide while there is no figure. */
    public static PaneFigure absent(Result<?> result, PaneRoom room) {
        Rect rect = room.rect();
        Layout sign = result.isHidden() || result.isWorking()
                ? Mark.math(result.isHidden() ? "?" : "\\cdots", Point.ORIGIN, 3 * room.least(), Role.GUIDE)
                        .described(
                                () -> Prose.of(result.isHidden() ? "The answer is hidden" : "Still being worked out"))
                : TextBlock.centred(result.absence(), rect.width(), room.least(), Role.MUTED);
        return legible(sign.in(rect, Align.MIDDLE, Align.MIDDLE).figure(), List.of(), room);
    }

    /** All but the inset. */
    public Figure figure() {
        return figure;
    }

    public Optional<Inset> inset() {
        return inset;
    }

    /** What ink can stick to, in the coordinates of the inset's picture if there is one. */
    public List<Spot> spots() {
        return List.copyOf(spots);
    }

    /** In the order in which they are read. */
    public List<Item> items() {
        return List.copyOf(items);
    }

    /** The part of the room that scrolls, with all its length. */
    public Optional<Rect> scrolled() {
        return scrolled;
    }

    /** What the figure was drawn from, for the controls around it. */
    public <T> Optional<T> content(Class<T> type) {
        return content.filter(type::isInstance).map(type::cast);
    }

    public Gestures gestures() {
        return gestures;
    }

    /** Through how many a clicker goes here, or 0. */
    public int steps() {
        return steps;
    }

    /** Whether something was left out for want of room. */
    public boolean crowded() {
        return crowded;
    }

    /** Whether only what is in sight has all its detail, so that scrolling and zooming call for a new figure. */
    public boolean isPartial() {
        return partial;
    }

    /** Whether it has taken the room that was {@linkplain PaneRoom#lent lent} to it. */
    public boolean standsIn() {
        return standsIn;
    }

    /** With a picture in that room. */
    PaneFigure standingIn(PaneFigure picture) {
        standsIn = true;
        return adding(picture.figure).crowdedIf(picture.crowded);
    }

    PaneFigure adding(Layout front) {
        figure = figure.behind(front.figure());
        return this;
    }

    PaneFigure inkedAt(List<Spot> more) {
        spots.addAll(more);
        return this;
    }

    PaneFigure saying(List<Item> more) {
        items.addAll(more);
        return this;
    }

    PaneFigure with(Inset picture) {
        inset = Optional.of(picture);
        return this;
    }

    PaneFigure with(Gestures next) {
        gestures = next;
        return this;
    }

    PaneFigure scrolling(Rect whole) {
        scrolled = Optional.of(whole);
        return this;
    }

    PaneFigure drawnFrom(Object source) {
        content = Optional.of(source);
        return this;
    }

    PaneFigure stepping(int count) {
        steps = count;
        return this;
    }

    PaneFigure crowdedIf(boolean cut) {
        crowded |= cut;
        return this;
    }

    PaneFigure partialIf(boolean part) {
        partial = part;
        return this;
    }

    public PaneFigure saying(Wording wording) {
        figure = wording.of(figure);
        return this;
    }
}
