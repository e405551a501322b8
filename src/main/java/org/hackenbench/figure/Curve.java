package org.hackenbench.figure;

import com.google.common.collect.Iterables;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A cubic Bézier curve. */
public record Curve(Point from, Point leaving, Point arriving, Point to) {
    private static final int STEPS = 16;
    private static final double TOLERANCE = 1e-3;

    public static Curve straight(Point from, Point to) {
        return new Curve(from, from.towards(to, 1 / 3.0), from.towards(to, 2 / 3.0), to);
    }

    /** A curve whose two handles, each a share of the way from its end, are pushed aside by a displacement. */
    public static Curve bowed(Point from, Point to, double share, Point bow) {
        return new Curve(
                from, from.towards(to, share).plus(bow), to.towards(from, share).plus(bow), to);
    }

    public Point at(double t) {
        return blossom(t, t, t);
    }

    /** The stretch between two values of t, by de Casteljau's construction. */
    public Curve part(double start, double end) {
        return new Curve(at(start), blossom(start, start, end), blossom(start, end, end), at(end));
    }

    private Point blossom(double r, double s, double t) {
        Point middle = leaving.towards(arriving, r);
        return from.towards(leaving, r).towards(middle, s).towards(middle.towards(arriving.towards(to, r), s), t);
    }

    /** The direction of travel, at length 1. */
    public Point direction(double t) {
        return at(t + TOLERANCE).minus(at(t - TOLERANCE)).unit();
    }

    public boolean isStraight() {
        return leaving.distance(from.towards(to, 1 / 3.0)) < TOLERANCE
                && arriving.distance(from.towards(to, 2 / 3.0)) < TOLERANCE;
    }

    public double length() {
        List<Point> corners = corners();
        return IntStream.range(1, corners.size())
                .mapToDouble(i -> corners.get(i).distance(corners.get(i - 1)))
                .sum();
    }

    public Curve reversed() {
        return new Curve(to, arriving, leaving, from);
    }

    /** The corners of a polygon that follows the curve closely. */
    public List<Point> corners() {
        if (isStraight()) {
            return List.of(from, to);
        }
        return IntStream.rangeClosed(0, STEPS)
                .mapToObj(i -> at((double) i / STEPS))
                .toList();
    }

    /** The sides of that polygon. */
    private List<Line2D> chords() {
        List<Point> corners = corners();
        List<Line2D> chords = new ArrayList<>(corners.size());
        for (int i = 1; i < corners.size(); i++) {
            Point a = corners.get(i - 1);
            Point b = corners.get(i);
            chords.add(new Line2D.Double(a.x(), a.y(), b.x(), b.y()));
        }
        return chords;
    }

    public double distance(Point point) {
        double nearest = Double.MAX_VALUE;
        for (Line2D chord : chords()) {
            nearest = Math.min(nearest, chord.ptSegDist(point.x(), point.y()));
        }
        return nearest;
    }

    boolean meets(Rect rect) {
        return Iterables.any(chords(), chord -> chord.intersects(rect.left(), rect.top(), rect.width(), rect.height()));
    }

    /** Whether the straight stretch between two points crosses this curve. */
    public boolean isCrossedBy(Point p, Point q) {
        return !p.equals(q) && Iterables.any(chords(), chord -> chord.intersectsLine(p.x(), p.y(), q.x(), q.y()));
    }

    public Curve map(UnaryOperator<Point> change) {
        return new Curve(change.apply(from), change.apply(leaving), change.apply(arriving), change.apply(to));
    }
}
