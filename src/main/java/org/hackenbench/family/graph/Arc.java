package org.hackenbench.family.graph;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Point;
import org.hackenbench.rules.Colour;

/**
 * A drawn edge. Its two control points are kept relative to the chord, along it and across it, so that it keeps its
 * bend when an end moves. A loop has no chord, and keeps them as plain offsets from its vertex.
 */
public record Arc(int from, int to, Colour colour, String repeated, Point leaving, Point arriving, String label) {
    private static final double LOOP_SPREAD = 0.56;

    static Arc straight(int from, int to, Colour colour) {
        return new Arc(from, to, colour, "", new Point(1 / 3.0, 0), new Point(2 / 3.0, 0), "");
    }

    /** This arc with its middle standing off the chord by a fraction of the chord's length. */
    Arc bowed(double bow) {
        return new Arc(
                from, to, colour, repeated, new Point(1 / 3.0, bow * 4 / 3), new Point(2 / 3.0, bow * 4 / 3), label);
    }

    /** A loop in the shape of a petal, whose tip has this offset from its vertex. */
    public static Arc loop(int vertex, Colour colour, Point tip) {
        double reach = tip.length() / (0.75 * Math.cos(LOOP_SPREAD));
        Point leaving = Point.polar(reach, tip.angle() - LOOP_SPREAD);
        Point arriving = Point.polar(reach, tip.angle() + LOOP_SPREAD);
        return new Arc(vertex, vertex, colour, "", leaving, arriving, "");
    }

    /** This arc in the shape of a curve between its ends. */
    Arc along(Curve curve) {
        Point chord = isLoop() ? new Point(1, 0) : curve.to().minus(curve.from());
        double square = Math.max(chord.dot(chord), 1);
        UnaryOperator<Point> relative = point -> {
            Point offset = point.minus(curve.from());
            return new Point(offset.dot(chord) / square, offset.dot(chord.normal()) / square);
        };
        return new Arc(
                from, to, colour, repeated, relative.apply(curve.leaving()), relative.apply(curve.arriving()), label);
    }

    /** This arc along a curve that was drawn by hand, or straight if the curve keeps within the slack of its chord. */
    Arc following(Curve curve, double slack) {
        Curve chord = Curve.straight(curve.from(), curve.to());
        boolean straight = curve.corners().stream().allMatch(corner -> chord.distance(corner) <= slack);
        return straight ? bowed(0) : along(curve);
    }

    /** This loop with its tip at another offset from its vertex. */
    Arc reaching(Point tip) {
        return loop(from, colour, tip).like(edge()).labelled(label);
    }

    public List<Integer> ends() {
        return List.of(from, to);
    }

    boolean isLoop() {
        return from == to;
    }

    boolean isEndless() {
        return !repeated.isEmpty();
    }

    /** The end that is not the given one. */
    int across(int vertex) {
        return from == vertex ? to : from;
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

    /** The edge that it draws. Every foot becomes vertex 0, the ground. */
    Edge edge() {
        return new Edge(Math.max(from, Edge.GROUND), Math.max(to, Edge.GROUND), colour, repeated);
    }

    /** This arc with the colours of an edge. */
    public Arc like(Edge edge) {
        return new Arc(from, to, edge.colour(), edge.repeated(), leaving, arriving, label);
    }

    Arc labelled(String next) {
        return new Arc(from, to, colour, repeated, leaving, arriving, next);
    }

    public Arc renamed(IntUnaryOperator name) {
        return new Arc(name.applyAsInt(from), name.applyAsInt(to), colour, repeated, leaving, arriving, label);
    }
}
