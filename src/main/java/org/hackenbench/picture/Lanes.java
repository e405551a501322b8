package org.hackenbench.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;

/** Leads an arrow through the gaps of a graph in layers, where no simple curve passes all that is in its way. */
final class Lanes {
    private static final double CLEARANCE = 9;
    private static final double APART = 9;
    /** Further than this outside the graph, arrows share a lane. */
    private static final double OUTERMOST = 6 * APART;

    private final boolean across;
    private final List<List<Rect>> layers;
    private final List<Rect> taken = new ArrayList<>();

    /** Each layer is given by what stands in it. They follow each other across the page or down it, with gaps between. */
    Lanes(List<List<Rect>> layers, boolean across) {
        this.across = across;
        this.layers = layers.stream()
                .map(layer -> layer.stream().map(this::turned).toList())
                .toList();
    }

    /** All is worked out as if the layers ran down the page. */
    private Point turned(Point point) {
        return across ? new Point(point.y(), point.x()) : point;
    }

    private Rect turned(Rect rect) {
        return across
                ? new Rect(
                        /* left= */ rect.top(),
                        /* top= */ rect.left(),
                        /* right= */ rect.bottom(),
                        /* bottom= */ rect.right())
                : rect;
    }

    private Rect band(int layer) {
        return Rect.holding(layers.get(layer).stream());
    }

    /** From a point in one layer to a point in a later one. It moves sideways only in the gaps. */
    List<Curve> between(Point start, int first, Point end, int last) {
        Point from = turned(start);
        Point to = turned(end);
        List<Curve> way = new ArrayList<>();
        Point at = new Point(from.x(), Math.max(from.y(), band(first).bottom() + 2));
        way.add(Curve.straight(from, at));
        if (last > first + 1) {
            double x = lane((from.x() + to.x()) / 2, first + 1, last);
            Point entry = new Point(x, band(first + 1).top());
            Point exit = new Point(x, band(last - 1).bottom());
            way.add(new Curve(
                    at,
                    at.towards(new Point(x, at.y()), 0.5).plus(0, (entry.y() - at.y()) / 4),
                    new Point(x, (at.y() + entry.y()) / 2),
                    entry));
            way.add(Curve.straight(entry, exit));
            at = exit;
        }
        Point before = new Point(to.x(), Math.min(to.y(), band(last).top() - 1));
        Point bend = at.plus(0, (before.y() - at.y()) / 2);
        way.add(new Curve(at, bend, before.towards(bend, 0.4), before));
        way.add(Curve.straight(before, to));
        return way.stream()
                .filter(curve -> curve.length() > 2.5)
                .map(curve -> curve.map(this::turned))
                .toList();
    }

    /** The nearest straight way past some layers, and if possible one that no other arrow has. */
    private double lane(double wanted, int first, int end) {
        List<Rect> passed =
                layers.subList(first, end).stream().flatMap(List::stream).toList();
        Rect all = Rect.holding(passed.stream());
        List<Rect> open = DoubleStream.iterate(
                        all.left() - OUTERMOST, x -> x <= all.right() + OUTERMOST, x -> x + APART)
                .mapToObj(x -> new Rect(x - 1, all.top(), x + 1, all.bottom()))
                .filter(lane -> passed.stream().noneMatch(lane.grown(CLEARANCE)::overlaps))
                .toList();
        Rect best = Collections.min(
                open,
                Comparator.comparingLong((Rect lane) -> taken.stream()
                                .filter(lane.grown(APART / 2)::overlaps)
                                .count())
                        .thenComparingDouble(lane -> Math.abs(lane.centre().x() - wanted)));
        taken.add(best);
        return best.centre().x();
    }
}
