package org.hackenbench.family.vertex;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.figure.Point;

/** Where the vertices of a graph stand when nobody has placed them. */
public final class VertexLayout {
    static final double STEP = 76;

    private static final int ROUNDS = 120;

    private VertexLayout() {}

    /** The vertices by the length of their longest path, from those with no arrow out. Those on or before a cycle are left out. */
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
        Map<Integer, Point> places = directed ? layered(layers(graph)) : sprung(graph);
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

    /** Stress majorization, from a start in which each vertex stands by its distances from two far ones. */
    private static Map<Integer, Point> sprung(VertexGraph graph) {
        List<Integer> vertices = graph.vertices();
        int[][] apart = distances(graph);
        Point[] at = new Point[vertices.size()];
        int far = IntStream.range(0, at.length)
                .boxed()
                .max(Comparator.comparing(i -> apart[0][i]))
                .orElse(0);
        for (int i = 0; i < at.length; i++) {
            at[i] = new Point(apart[0][i] - apart[far][i], 0)
                    .plus(Point.polar(0.3, Math.PI * (1 + 2.0 * i / at.length)));
        }
        for (int round = 0; round < ROUNDS && at.length > 1; round++) {
            for (int i = 0; i < at.length; i++) {
                at[i] = relaxed(i, at, apart[i]);
            }
        }
        double turn = at.length < 2 ? 0 : turn(graph, at);
        return IntStream.range(0, at.length)
                .boxed()
                .collect(toMap(vertices::get, i -> Point.polar(at[i].length() * STEP, at[i].angle() - turn)));
    }

    /** The angle that lays the first edge level. */
    private static double turn(VertexGraph graph, Point[] at) {
        return graph.edges().stream()
                .findFirst()
                .map(edge -> at[graph.vertices().indexOf(edge.to())].minus(
                        at[graph.vertices().indexOf(edge.from())]))
                .orElse(at[1].minus(at[0]))
                .angle();
    }

    private static Point relaxed(int vertex, Point[] at, int[] apart) {
        Point sum = Point.ORIGIN;
        double weights = 0;
        for (int other = 0; other < at.length; other++) {
            if (other != vertex) {
                Point away = at[vertex].minus(at[other]);
                double weight = 1.0 / apart[other] / apart[other];
                sum = sum.plus(at[other]
                        .plus(away.times(apart[other] / Math.max(away.length(), 0.01)))
                        .times(weight));
                weights += weight;
            }
        }
        return sum.times(1 / weights);
    }

    /** By Floyd and Warshall. Each piece counts as two steps from the vertex before its first. */
    private static int[][] distances(VertexGraph graph) {
        List<Integer> vertices = graph.vertices();
        int count = vertices.size();
        int[][] apart = new int[count][count];
        for (int i = 0; i < count; i++) {
            Arrays.fill(apart[i], 4 * count);
            apart[i][i] = 0;
        }
        graph.edges().forEach(edge -> {
            apart[vertices.indexOf(edge.from())][vertices.indexOf(edge.to())] = 1;
            apart[vertices.indexOf(edge.to())][vertices.indexOf(edge.from())] = 1;
        });
        close(apart);
        for (int i = 1; i < count; i++) {
            int vertex = i;
            if (IntStream.range(0, i).allMatch(earlier -> apart[earlier][vertex] == 4 * count)) {
                apart[i - 1][i] = 2;
                apart[i][i - 1] = 2;
            }
        }
        close(apart);
        return apart;
    }

    private static void close(int[][] apart) {
        for (int by = 0; by < apart.length; by++) {
            for (int[] row : apart) {
                for (int to = 0; to < apart.length; to++) {
                    row[to] = Math.min(row[to], row[by] + apart[by][to]);
                }
            }
        }
    }
}
