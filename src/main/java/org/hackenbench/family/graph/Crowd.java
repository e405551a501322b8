package org.hackenbench.family.graph;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Roles;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.value.surreal.Ordinal;

/**
 * Arcs that stand one on another and are too small to tell apart, as after a cut far up an endless edge. They are drawn as
 * one thin line, with the height that it reaches.
 *
 * @param first the index of the lowest, which the others follow
 * @param heights how many letters there are from the ground to the foot of each, and to the top of the last
 */
public record Crowd(int first, List<Ordinal> heights, Line line) {
    private static final double LONGEST = 4;
    private static final int FEWEST = 5;
    private static final int CORNERS = 4;
    private static final double APART = 14;
    private static final double WIDTH = 1.6;

    static List<Crowd> in(GraphDrawing drawing) {
        List<Crowd> crowds = new ArrayList<>();
        for (int first = 0; first < drawing.arcs().size(); ) {
            int end = first;
            while (end < drawing.arcs().size()
                    && isTiny(drawing, end)
                    && (end == first || drawing.foot(end) == drawing.top(end - 1))) {
                end++;
            }
            if (end - first >= FEWEST) {
                crowds.add(of(drawing, first, end - first));
            }
            first = Math.max(end, first + 1);
        }
        return crowds;
    }

    private static boolean isTiny(GraphDrawing drawing, int index) {
        Arc arc = drawing.arc(index);
        return !arc.isLoop() && drawing.place(arc.from()).distance(drawing.place(arc.to())) < LONGEST;
    }

    private static Crowd of(GraphDrawing drawing, int first, int size) {
        List<Integer> way = drawing.isGhost(first) ? List.of(first) : drawing.wayUpTo(first);
        Ordinal height = way.stream()
                .limit(way.size() - 1L)
                .map(i -> drawing.arc(i).edge().length())
                .reduce(Ordinal.ZERO, Ordinal::then);
        List<Ordinal> heights = new ArrayList<>(List.of(height));
        for (int i = first; i < first + size; i++) {
            height = height.then(drawing.arc(i).edge().length());
            heights.add(height);
        }
        List<Point> corners = new ArrayList<>(List.of(drawing.place(drawing.foot(first))));
        for (int i = 1; i <= CORNERS; i++) {
            corners.add(drawing.place(drawing.top(first + size * i / CORNERS - 1)));
        }
        return new Crowd(first, List.copyOf(heights), Line.through(corners, WIDTH));
    }

    public int last() {
        return first + heights.size() - 2;
    }

    public boolean holds(int index) {
        return first <= index && index <= last();
    }

    public Ordinal below(int index) {
        return heights.get(index - first);
    }

    public Ordinal height(int index) {
        return below(index + 1);
    }

    /** A cut in it has left the arcs below an index. They spread over its room, so that a few can be told apart again. */
    Map<Integer, Point> spread(GraphDrawing drawing, int index) {
        Map<Integer, Point> places = new HashMap<>(drawing.places());
        Point foot = drawing.place(drawing.foot(first));
        Point top = drawing.place(drawing.top(last()));
        for (int i = first; i < index; i++) {
            places.put(drawing.top(i), foot.towards(top, (i - first + 1.0) / Math.max(index - first, CORNERS)));
        }
        return places;
    }

    /** It has the colour of its arcs if they share one. */
    List<Mark> marks(GraphDrawing drawing) {
        Set<Integer> letters = IntStream.rangeClosed(first, last())
                .flatMap(i -> drawing.arc(i).edge().word().chars())
                .filter(Character::isLetter)
                .boxed()
                .collect(toSet());
        Role role = letters.size() == 1 ? Roles.ofEdge(drawing.arc(first).colour()) : Role.MUTED;

        Mark stroke = Mark.of(line, role, GraphFigure.arcId(first));
        return drawing.isGhost(first) ? List.of(stroke.fadedIf(true)) : List.of(stroke, Mark.of(label(), Role.INK));
    }

    /** It stands by the lower end, which no cut moves, on the upper side if the line leans. */
    private TextShape label() {
        Curve lowest = line.curves().get(0);
        Point way = lowest.to().minus(lowest.from()).unit();
        Point side = way.normal().times(way.normal().y() - 0.1 * way.normal().x() < 0 ? APART : -APART);
        Point at = lowest.from().plus(side);
        return TextShape.math(
                        "\\text{height }" + Format.LATEX.number(height(last()).number()),
                        new Point(Math.rint(at.x()), Math.rint(at.y())),
                        15)
                .anchored(side.x() < 0 ? Align.END : Align.START);
    }
}
