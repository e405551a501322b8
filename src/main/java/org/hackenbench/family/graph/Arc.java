package org.hackenbench.family.graph;

import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Point;
import org.hackenbench.rules.Colour;

/**
 * A drawn edge. Its two control points are kept relative to the chord, along it and across it, so that it keeps its
 * bend when an end moves. A loop has no chord, and keeps them as plain offsets from its vertex.
 */
public record Arc(int from, int to, Colour colour, Point leaving, Point arriving, String label) {
    private static final double LOOP_SPREAD = 0.56;

    Arc(int from, int to, Colour colour, Point leaving, Point arriving) {
        this(from, to, colour, leaving, arriving, "");
    }

    Arc labelled(String next) {
        return new Arc(from, to, colour, leaving, arriving, next);
    }

    static Arc straight(int from, int to, Colour colour) {
        return bowed(from, to, colour, 0);
    }

    /** An arc whose middle stands off the chord by this fraction of its length. */
    static Arc bowed(int from, int to, Colour colour, double bow) {
        return new Arc(from, to, colour, new Point(1 / 3.0, bow * 4 / 3), new Point(2 / 3.0, bow * 4 / 3));
    }

    /** A petal whose tip is this far from its vertex. */
    public static Arc loop(int vertex, Colour colour, Point tip) {
        double reach = tip.length() / (0.75 * Math.cos(LOOP_SPREAD));
        return new Arc(
                vertex,
                vertex,
                colour,
                Point.polar(reach, tip.angle() - LOOP_SPREAD),
                Point.polar(reach, tip.angle() + LOOP_SPREAD));
    }

    static Arc along(int from, int to, Colour colour, Curve curve) {
        Point chord = from == to ? new Point(1, 0) : curve.to().minus(curve.from());
        double square = Math.max(chord.dot(chord), 1);
        UnaryOperator<Point> relative = point -> {
            Point offset = point.minus(curve.from());
            return new Point(offset.dot(chord) / square, offset.dot(chord.normal()) / square);
        };
        return new Arc(from, to, colour, relative.apply(curve.leaving()), relative.apply(curve.arriving()));
    }

    boolean isLoop() {
        return from == to;
    }

    boolean touches(int vertex) {
        return from == vertex || to == vertex;
    }

    boolean isParallelTo(Arc other) {
        return Math.min(from, to) == Math.min(other.from, other.to)
                && Math.max(from, to) == Math.max(other.from, other.to);
    }

    Curve curve(Point start, Point end) {
        Point chord = isLoop() ? new Point(1, 0) : end.minus(start);
        UnaryOperator<Point> absolute =
                point -> start.plus(chord.times(point.x())).plus(chord.normal().times(point.y()));
        return new Curve(start, absolute.apply(leaving), absolute.apply(arriving), end);
    }

    /** All feet are the one ground. */
    Edge edge() {
        return new Edge(Math.max(from, Edge.GROUND), Math.max(to, Edge.GROUND), colour);
    }

    Arc coloured(Colour next) {
        return new Arc(from, to, next, leaving, arriving, label);
    }

    public Arc renamed(IntUnaryOperator name) {
        return new Arc(name.applyAsInt(from), name.applyAsInt(to), colour, leaving, arriving, label);
    }
}
