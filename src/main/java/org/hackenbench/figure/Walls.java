package org.hackenbench.figure;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines, arrowheads and discs of a figure, which a label must keep off as it grows. */
public final class Walls {
    /** The paper that stays between a label and a wall, in sizes of its type. */
    static final double HAIR = 0.06;

    private static final Set<Role> MOVES = Set.of(Role.LEFT, Role.RIGHT, Role.NEUTRAL);

    private final List<Mark> marks;
    private final List<Rect> bounds;
    /** The indices of the marks that are looked at, in order. */
    private final List<Integer> nearby;

    /** A mark that a label touches, by its index. */
    private record Touch(int index, boolean arrowhead) {}

    public Walls(Figure figure) {
        this(
                figure.marks(),
                figure.marks().stream().map(Mark::bounds).toList(),
                IntStream.range(0, figure.marks().size()).boxed().toList());
    }

    private Walls(List<Mark> marks, List<Rect> bounds, List<Integer> nearby) {
        this.marks = marks;
        this.bounds = bounds;
        this.nearby = nearby;
    }

    /** Those that reach into an area, which are quicker to ask about several places in it. */
    Walls in(Rect area) {
        return new Walls(
                marks,
                bounds,
                nearby.stream().filter(i -> bounds.get(i).overlaps(area)).toList());
    }

    /** Whether a label in the place of the one at an index touches no more than that one does. A tag may hide what is under it, but for arrowheads and tokens. */
    public boolean admit(int index, TextShape label) {
        return met(index, label).allMatch(touch -> !touch.arrowhead && isHidden(touch, index, label));
    }

    /** The same, if the arrows can be cut back from a tag. */
    boolean admitOverArrows(int index, TextShape label) {
        return met(index, label).allMatch(touch -> isHidden(touch, index, label));
    }

    /**
     * How a label may change its size.
     *
     * @param across with {@code down}, the part of it that stays in place, which is the side towards any wall beside it
     * @param most the factor at which it would outgrow the cell or the disc that it stands in
     * @param free whether it stands clear of all walls, and so must not come to hide one
     */
    public record Growth(Align across, Align down, double most, boolean free) {
        public static final Growth CENTRED = new Growth(Align.MIDDLE, Align.MIDDLE, Double.MAX_VALUE, false);

        public TextShape sized(TextShape label, double size) {
            TextShape next = label.sized(Math.min(size, most * label.size()));
            return across == Align.MIDDLE && down == Align.MIDDLE
                    ? next
                    : next.movedTo(next.at()
                            .plus(new Point(
                                    across == Align.MIDDLE
                                            ? 0
                                            : label.ink().at(across, down).x()
                                                    - next.ink()
                                                            .at(across, down)
                                                            .x(),
                                    down == Align.MIDDLE
                                            ? 0
                                            : label.ink().at(across, down).y()
                                                    - next.ink()
                                                            .at(across, down)
                                                            .y())));
        }
    }

    /** Of the label at an index. */
    public Growth growth(int index) {
        TextShape label = (TextShape) marks.get(index).shape();
        Rect ink = label.ink();
        Walls near = in(ink.grown(label.size()));
        int ground = near.ground(index, ink);
        if (near.nearby.stream().anyMatch(i -> meets(new Touch(i, false), ink, ground))) {
            return Growth.CENTRED;
        }
        double most = Double.MAX_VALUE;
        if (ground >= 0 && !label.tag()) {
            Rect cell = bounds.get(ground);
            most = Math.max(
                    1,
                    marks.get(ground).shape() instanceof Disc
                            ? 0.8 * cell.width() / Math.hypot(ink.width(), ink.height())
                            : 0.92 * cell.width() / ink.width());
        }
        if (label.anchor() != Align.MIDDLE || near.isInscribed(index)) {
            // It continues a line of text, or keeps to a margin or to the middle of its piece.
            return new Growth(Align.MIDDLE, Align.MIDDLE, most, true);
        }
        double reach = label.size() / 2;
        return new Growth(near.side(index, new Point(reach, 0)), near.side(index, new Point(0, reach)), most, true);
    }

    /** Whether the mark at an index is a label in the middle of a disc or a square, where it must stay. */
    boolean isInscribed(int index) {
        if (!(marks.get(index).shape() instanceof TextShape label) || label.tag()) {
            return false;
        }
        int ground = ground(index, label.ink());
        return ground >= 0
                && bounds.get(ground).centre().distance(label.at()) < 0.05 * label.size()
                && bounds.get(ground).width() < 4 * label.size();
    }

    /** The end of a label at which there is a wall within a step, if that is just one end. */
    private Align side(int index, Point step) {
        TextShape label = (TextShape) marks.get(index).shape();
        boolean before = newlyMet(index, label.movedTo(label.at().minus(step))) > 0;
        boolean after = newlyMet(index, label.movedTo(label.at().plus(step))) > 0;
        return before == after ? Align.MIDDLE : before ? Align.START : Align.END;
    }

    /** How many more walls it touches or hides. */
    public long newlyMet(int index, TextShape label) {
        return met(index, label).count();
    }

    /** Whether it has come to touch or hide a player's line. */
    public boolean hidesMove(int index, TextShape label) {
        return met(index, label)
                .anyMatch(touch -> MOVES.contains(marks.get(touch.index).role()));
    }

    private boolean isHidden(Touch touch, int index, TextShape label) {
        return label.tag() && touch.index < index && marks.get(touch.index).role() != Role.COUNTER;
    }

    private Stream<Touch> met(int index, TextShape label) {
        Rect old = ((TextShape) marks.get(index).shape()).ink();
        Rect ink = label.ink().grown(label.tag() ? 0 : HAIR * label.size());
        int ground = ground(index, ink);
        int oldGround = ground(index, old);
        return nearby.stream()
                .filter(i -> bounds.get(i).overlaps(ink))
                .flatMap(i -> Stream.of(new Touch(i, true), new Touch(i, false)))
                .filter(touch -> meets(touch, ink, ground) && !meets(touch, old, oldGround));
    }

    private boolean meets(Touch touch, Rect ink, int ground) {
        Mark mark = marks.get(touch.index);
        if (touch.arrowhead) {
            return mark.shape() instanceof Line line && line.hasHeadIn(ink);
        }
        if (touch.index <= ground || mark.role() == Role.HALO || mark.role() == Role.HIGHLIGHT) {
            return false;
        }
        return mark.shape() instanceof Disc disc
                ? ink.distance(disc.centre()) < disc.radius()
                : mark.shape() instanceof Line line && line.overlaps(ink);
    }

    /** The frontmost filled shape behind a label that holds all of it, or -1. */
    private int ground(int index, Rect ink) {
        return nearby.stream()
                .filter(i -> i < index && bounds.get(i).contains(ink) && isFilled(marks.get(i)))
                .reduce(-1, Math::max);
    }

    private static boolean isFilled(Mark mark) {
        return (mark.shape() instanceof Box || mark.shape() instanceof Disc) && mark.role() != Role.VACANT;
    }
}
