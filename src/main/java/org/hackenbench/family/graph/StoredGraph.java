package org.hackenbench.family.graph;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hackenbench.figure.Point;
import org.hackenbench.rules.Colour;

/** A drawing as a file keeps it, ghosts included. */
public record StoredGraph(List<Vertex> vertices, List<Stretch> edges) {
    private static final double FARTHEST = 1e8;

    /** A vertex and its place. */
    public record Vertex(int id, double x, double y) {}

    /** An arc, with the four coordinates of its control points. The colour of an endless one is its word in brackets. */
    public record Stretch(int from, int to, String colour, List<Double> bend) {}

    public static StoredGraph of(GraphDrawing drawing) {
        List<Vertex> vertices = new ArrayList<>();
        drawing.places().forEach((id, at) -> vertices.add(new Vertex(id, at.x(), at.y())));
        List<Stretch> edges = new ArrayList<>();
        for (Arc arc : drawing.arcs()) {
            Point leaving = arc.leaving();
            Point arriving = arc.arriving();
            List<Double> bend = List.of(leaving.x(), leaving.y(), arriving.x(), arriving.y());
            edges.add(new Stretch(
                    arc.from(),
                    arc.to(),
                    arc.isEndless() ? arc.edge().word() : arc.colour().word(),
                    bend));
        }
        return new StoredGraph(vertices, edges);
    }

    /** The graph on another's ground or plane. Throws {@link IllegalArgumentException} if it is damaged. */
    public GraphDrawing drawnLike(GraphDrawing other) {
        Map<Integer, Point> places = new HashMap<>();
        for (Vertex vertex : vertices) {
            int id = vertex.id;
            checkArgument(
                    id != 0 && Math.abs((long) id) <= 2L * Edge.LARGEST_VERTEX, "a vertex cannot have the id %s", id);
            checkArgument(places.put(id, point(vertex.x, vertex.y)) == null, "two vertices have the id %s", id);
        }
        List<Arc> arcs = new ArrayList<>();
        for (Stretch edge : edges) {
            String name = "the edge from " + edge.from + " to " + edge.to;
            checkArgument(
                    places.containsKey(edge.from) && places.containsKey(edge.to), "%s ends at no listed vertex", name);
            checkArgument(edge.bend.size() == 4, "%s needs four numbers as its bend", name);
            Edge kind = kind(edge.colour, name);
            Point leaving = point(edge.bend.get(0), edge.bend.get(1));
            Point arriving = point(edge.bend.get(2), edge.bend.get(3));
            arcs.add(new Arc(edge.from, edge.to, kind.colour(), kind.repeated(), leaving, arriving, ""));
        }
        return other.with(places, arcs);
    }

    private static Edge kind(String colour, String name) {
        if (colour.startsWith("[") && colour.endsWith("]")) {
            try {
                return Edge.endless(0, 0, colour.substring(1, colour.length() - 1));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(name + " cannot be endless: " + e.getMessage(), e);
            }
        }
        return Stream.of(Colour.values())
                .filter(known -> known.word().equals(colour))
                .map(known -> new Edge(0, 0, known))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " is not blue, red or green"));
    }

    private static Point point(double x, double y) {
        checkArgument(Math.abs(x) <= FARTHEST && Math.abs(y) <= FARTHEST, "a coordinate is out of range");
        return new Point(x, y);
    }
}
