package org.hackenbench.family.graph;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hackenbench.figure.Point;
import org.hackenbench.notation.Format;
import org.hackenbench.text.UserName;

/** Names an edge by what can be seen: its label, those of its ends, or else its colour and its place. */
public final class EdgeWords {
    private static final int MOST_COUNTED = 300;
    private static final double APART = 6;
    private static final List<String> ENDINGS = List.of("th", "st", "nd", "rd");

    private EdgeWords() {}

    public static String of(GraphDrawing drawing, int index) {
        Arc arc = drawing.arc(index);
        if (!arc.label().isEmpty()) {
            return plain(arc.label());
        }
        String kind = kind(arc);
        Optional<Crowd> crowd = drawing.crowd(index);
        if (crowd.isPresent()) {
            return "the " + kind + " that reaches "
                    + Format.UNICODE.number(crowd.get().height(index).number()) + " up";
        }
        if (arc.isEndless() && drawing.arcs().stream().filter(Arc::isEndless).count() == 1) {
            return "the endless stalk";
        }
        if (drawing.countInSight() > MOST_COUNTED) {
            return (arc.isEndless() ? "an " : "a ") + kind;
        }
        List<Point> alike = new ArrayList<>();
        boolean hasTwin = false;
        for (int i = 0; i < drawing.arcs().size(); i++) {
            Arc other = drawing.arc(i);
            if (i != index && isAlike(other, arc) && !drawing.isGhost(i)) {
                alike.add(drawing.curve(i).at(0.5));
                hasTwin |= other.isParallelTo(arc);
            }
        }
        if (alike.isEmpty()) {
            return "the " + kind;
        }
        Optional<String> from = drawing.name(arc.from());
        Optional<String> to = drawing.name(arc.to());
        if (from.isPresent() && to.isPresent() && !hasTwin) {
            return "the " + kind + " " + plain(from.get()) + (arc.isLoop() ? "" : "–" + plain(to.get()));
        }
        Point own = drawing.curve(index).at(0.5);
        List<Point> above = alike.stream()
                .filter(other -> Math.abs(other.x() - own.x()) <= APART)
                .toList();
        if (above.isEmpty() || isAloneAtItsHeight(own, alike) || !isAloneAtItsHeight(own, above)) {
            return "the " + place(own, alike) + " " + kind;
        }
        return "the " + place(own, above) + " " + kind + " of the " + column(drawing, own) + " column";
    }

    /** Such as "blue loop" or "endless red-blue stalk". A word that is hard to say is given as it is written. */
    static String kind(Arc arc) {
        if (!arc.isEndless()) {
            return arc.colour().word() + (arc.isLoop() ? " loop" : " edge");
        }
        return arc.repeated().matches("[BRG]{1,3}")
                ? "endless " + String.join("-", Lists.transform(arc.edge().items(), Edge::colourWords)) + " stalk"
                : "endless stalk " + arc.edge().word();
    }

    /** An endless arc has plain edges in it, for which another could be mistaken. */
    private static boolean isAlike(Arc other, Arc arc) {
        if (other.isEndless() && !arc.isEndless()) {
            return !arc.isLoop() && other.repeated().contains(arc.edge().word());
        }
        return other.colour() == arc.colour()
                && other.repeated().equals(arc.repeated())
                && other.isLoop() == arc.isLoop();
    }

    private static String plain(String label) {
        return UserName.markup(label).plain();
    }

    private static boolean isAloneAtItsHeight(Point own, List<Point> others) {
        return others.stream()
                .allMatch(other -> Math.abs(other.y() - own.y()) > Math.min(APART, Math.abs(other.x() - own.x())));
    }

    /** Edges of any colour that stand above each other are one column. */
    private static String column(GraphDrawing drawing, Point own) {
        double[] places = IntStream.range(0, drawing.arcs().size())
                .filter(i -> !drawing.isGhost(i))
                .mapToDouble(i -> drawing.curve(i).at(0.5).x())
                .sorted()
                .toArray();
        double[] gaps = IntStream.range(1, places.length)
                .filter(i -> places[i] - places[i - 1] > APART)
                .mapToDouble(i -> places[i])
                .toArray();
        return rank(
                DoubleStream.of(gaps).filter(start -> start <= own.x()).count(), gaps.length, "leftmost", "rightmost");
    }

    /** Counts from the bottom if no other point is level with this one, and otherwise from the left. */
    private static String place(Point own, List<Point> others) {
        if (isAloneAtItsHeight(own, others)) {
            long lower = others.stream().filter(other -> other.y() > own.y()).count();
            return rank(lower, others.size(), "lowest", "highest");
        }
        long before = others.stream()
                .filter(other -> other.x() < own.x() - APART || (other.x() <= own.x() + APART && other.y() > own.y()))
                .count();
        return rank(before, others.size(), "leftmost", "rightmost");
    }

    private static String rank(long before, int others, String first, String last) {
        long n = before + 1;
        String ending = n % 100 / 10 == 1 || n % 10 > 3 ? "th" : ENDINGS.get((int) n % 10);
        return before == 0 ? first : before == others ? last : n + ending + " " + first;
    }
}
