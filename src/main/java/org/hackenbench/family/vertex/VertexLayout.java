package org.hackenbench.family.vertex;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.hackenbench.compute.Budget;
import org.hackenbench.diagram.StressLayout;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.figure.Point;

/** Where the vertices of a graph stand when nobody has placed them. */
public final class VertexLayout {
    static final double STEP = 76;

    private VertexLayout() {}

    /**
     * The vertices by the length of their longest path, from those with no arrow out. Those on or before a cycle are
     * left out.
     */
    public static List<List<Integer>> layers(VertexGraph graph) {
        List<List<Integer>> layers = new ArrayList<>();
        Set<Integer> rest = new TreeSet<>(graph.vertices());
        while (true) {
            Budget.poll();
            Set<Integer> waiting = graph.edges().stream()
                    .filter(edge -> rest.contains(edge.to()))
                    .map(Edge::from)
                    .collect(toSet());
            List<Integer> layer =
                    rest.stream().filter(vertex -> !waiting.contains(vertex)).toList();
            if (layer.isEmpty()) {
                return layers;
            }
            layers.add(layer);
            layer.forEach(rest::remove);
        }
    }

    static Map<Integer, Point> of(VertexGraph graph, boolean directed) {
        Map<Integer, Point> places =
                directed && !goesRound(graph) ? layered(layers(graph)) : sprung(graph, directed ? 1.4 * STEP : STEP);
        double left = places.values().stream().mapToDouble(Point::x).min().orElse(0);
        double bottom = places.values().stream().mapToDouble(Point::y).max().orElse(0) + STEP / 3;
        return ImmutableSortedMap.copyOf(Maps.transformValues(places, at -> at.plus(-left, -bottom)));
    }

    /** Play runs from left to right. */
    private static Map<Integer, Point> layered(List<List<Integer>> layers) {
        Map<Integer, Point> places = new HashMap<>();
        for (int layer = 0; layer < layers.size(); layer++) {
            List<Integer> column = layers.get(layer);

            for (int i = 0; i < column.size(); i++) {
                places.put(column.get(i), new Point(-1.4 * layer, i - (column.size() - 1) / 2.0).times(STEP));
            }
        }
        return places;
    }

    public static boolean goesRound(VertexGraph graph) {
        return layers(graph).stream().mapToInt(List::size).sum()
                < graph.vertices().size();
    }

    private static Map<Integer, Point> sprung(VertexGraph graph, double step) {
        List<Integer> vertices = graph.vertices();
        List<Point> places = StressLayout.of(
                vertices.size(),
                graph.edges().stream()
                        .map(edge -> List.of(vertices.indexOf(edge.from()), vertices.indexOf(edge.to())))
                        .toList());
        return Maps.toMap(
                vertices, vertex -> places.get(vertices.indexOf(vertex)).times(step));
    }
}
