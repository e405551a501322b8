package org.hackenbench.family.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hackenbench.figure.Point;
import org.hackenbench.rules.Colour;

/** A drawing while it is being changed. */
public final class GraphDrawingBuilder {
    private static final double PETAL = 0.8 * GraphDrawing.STEP;
    private static final double CLEAR = 12;
    private static final int DIRECTIONS = 24;

    private final GraphDrawing start;
    private final Map<Integer, Point> places;
    private final List<Arc> arcs;

    GraphDrawingBuilder(GraphDrawing start, Map<Integer, Point> places, List<Arc> arcs) {
        this.start = start;
        this.places = new HashMap<>(places);
        this.arcs = new ArrayList<>(arcs);
    }

    public GraphDrawingBuilder(GraphDrawing drawing) {
        this(drawing, drawing.places(), drawing.arcs());
    }

    public GraphDrawing drawing() {
        return start.with(places, arcs);
    }

    boolean has(int vertex) {
        return places.containsKey(vertex);
    }

    Point place(int vertex) {
        return requireNonNull(places.get(vertex));
    }

    void put(int vertex, Point at) {
        places.put(vertex, at);
    }

    /** A new vertex with the first free number. It is a foot if it is on or under the ground. */
    public int add(Point at) {
        boolean foot = start.isGrounded() && at.y() >= 0;
        int step = foot ? -1 : 1;
        int vertex = step;
        while (places.containsKey(vertex)) {
            vertex += step;
        }
        places.put(vertex, foot ? new Point(at.x(), 0) : at);
        return vertex;
    }

    /** Adds the arc, moved aside if it would hide a parallel one, and returns it as it was added. */
    public Arc add(Arc arc) {
        arcs.add(arc);
        return fan(arcs.size() - 1);
    }

    /** Adds a straight edge, or a loop in the most open direction. */
    public Arc connect(int from, int to, Colour colour) {
        return add(from == to ? Arc.loop(from, colour, opening(from).times(PETAL)) : Arc.straight(from, to, colour));
    }

    /** A place for a new neighbour of the vertex, some steps away. */
    Point sprout(int vertex, double steps) {
        Point at = place(vertex).plus(opening(vertex).times(steps * GraphDrawing.STEP));
        return start.isGrounded() ? new Point(at.x(), Math.min(at.y(), -GraphDrawing.STEP / 3)) : at;
    }

    /** A place on the ground, to the right of everything. */
    Point freeGround() {
        DoubleStream beside = places.values().stream().mapToDouble(at -> at.x() + GraphDrawing.STEP);
        return new Point(beside.max().orElse(0), 0);
    }

    /** How far another drawing must move to the right to stand clear of this one. */
    double shiftToClear(GraphDrawing other) {
        return freeGround().x() - other.xs().getMin();
    }

    /** Makes two vertices one. An edge between them becomes a loop. */
    void join(int gone, int kept) {
        for (int i = 0; i < arcs.size(); i++) {
            Arc arc = arcs.get(i);
            Arc renamed = arc.renamed(vertex -> vertex == gone ? kept : vertex);
            if (arc.ends().contains(gone)) {
                boolean closed = renamed.isLoop() && !arc.isLoop();
                arcs.set(i, closed ? renamed.reaching(opening(kept).times(PETAL)) : renamed);
                fan(i);
            }
        }
    }

    /** Bows an arc out to either side in turn, or lengthens a loop, until it is clear of those parallel to it. */
    private Arc fan(int index) {
        Arc arc = arcs.get(index);
        List<Point> taken = IntStream.range(0, arcs.size())
                .filter(i -> i != index && arcs.get(i).isParallelTo(arc))
                .mapToObj(i -> middle(arcs.get(i)))
                .toList();
        double length = Math.max(place(arc.from()).distance(place(arc.to())), CLEAR);
        for (int attempt = 0; attempt < 2 * taken.size() + 2 && isAmong(middle(arcs.get(index)), taken); attempt++) {
            if (arc.isLoop()) {
                arcs.set(index, arc.reaching(opening(arc.from()).times(PETAL + attempt * CLEAR)));
            } else {
                int lane = (attempt / 2 + 1) * (attempt % 2 == 0 ? 1 : -1);
                arcs.set(index, arc.bowed(lane * 1.5 * CLEAR / length));
            }
        }
        return arcs.get(index);
    }

    private static boolean isAmong(Point point, List<Point> taken) {
        return taken.stream().anyMatch(other -> other.distance(point) < CLEAR);
    }

    private Point middle(Arc arc) {
        return arc.curve(place(arc.from()), place(arc.to())).at(0.5);
    }

    /** The direction from a vertex that is furthest from its edges, with a liking for upwards. */
    private Point opening(int vertex) {
        Point at = place(vertex);
        List<Point> taken = arcs.stream()
                .filter(arc -> arc.from() == vertex || arc.to() == vertex)
                .map(arc -> middle(arc).minus(at).unit())
                .toList();
        return IntStream.range(0, DIRECTIONS)
                .mapToObj(i -> Point.polar(1, 2 * Math.PI * i / DIRECTIONS))
                .filter(direction -> !start.isGrounded() || at.y() + direction.y() * PETAL < -CLEAR)
                .max(Comparator.comparingDouble(direction ->
                        taken.stream().mapToDouble(direction::distance).min().orElse(0) - 0.3 * direction.y()))
                .orElse(new Point(0, -1));
    }
}
