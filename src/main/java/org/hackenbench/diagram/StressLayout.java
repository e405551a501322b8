package org.hackenbench.diagram;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.figure.Point;

/** Stress majorisation, which moves each vertex in turn to where its distances on paper best match those wanted. */
public final class StressLayout {
    private static final int ROUNDS = 120;

    /** The cosine of the angle by which an edge of a grid may lean. */
    private static final double NEARLY_SQUARE = 0.93;

    /** What else decides where a vertex goes, such as the ground that it must stand on. */
    public interface Constraint {
        /** The weight says how hard the other vertices pull it to the best place. */
        Point place(int vertex, Point best, double weight);
    }

    private StressLayout() {}

    /** Places a graph so that its edges, each a pair of indices, are about 1 long and the first lies level. */
    public static List<Point> of(int count, List<List<Integer>> edges) {
        List<List<Integer>> links =
                edges.stream().filter(edge -> !edge.get(0).equals(edge.get(1))).toList();
        double[][] apart = distances(count, links);
        int far = count == 0 ? 0 : Doubles.indexOf(apart[0], Doubles.max(apart[0]));
        Point[] at = new Point[count];
        // A vertex starts by its distances from two far ones, and a little off that line, which it could never leave.
        Arrays.setAll(at, i -> Point.polar(0.3, Math.PI * (1 + 2.0 * i / count)).plus(apart[0][i] - apart[far][i], 0));
        if (count < 2) {
            return List.of(at);
        }
        // A path would take very many rounds to become straight.
        if (links.size() == count - 1
                && Doubles.max(apart[far]) == count - 1
                && DoubleStream.of(apart[far]).distinct().count() == count) {
            Arrays.setAll(at, i -> new Point(apart[far][i], 0));
        }
        relax(at, apart, ROUNDS, (vertex, best, weight) -> best);
        List<Integer> level = links.isEmpty() ? List.of(0, 1) : links.get(0);
        double turn = at[level.get(1)].minus(at[level.get(0)]).angle();
        List<Point> places = Stream.of(at)
                .map(point -> Point.polar(point.length(), point.angle() - turn))
                .toList();
        return squared(places, links).orElse(places);
    }

    /** A connected graph whose edges are all nearly level or upright goes onto the squares of a grid, if it fits there. */
    private static Optional<List<Point>> squared(List<Point> places, List<List<Integer>> links) {
        Map<Integer, Point> grid = new HashMap<>(Map.of(0, Point.ORIGIN));
        for (int known = 0; known < grid.size(); ) {
            known = grid.size();
            for (List<Integer> link : links) {
                Point way =
                        places.get(link.get(1)).minus(places.get(link.get(0))).unit();
                if (Math.max(Math.abs(way.x()), Math.abs(way.y())) < NEARLY_SQUARE) {
                    return Optional.empty();
                }
                Point step = new Point((double) Math.round(way.x() / 1.4), (double) Math.round(way.y() / 1.4));
                Point from = grid.get(link.get(0));
                Point to = grid.get(link.get(1));
                if (from != null && to != null && from.plus(step).distance(to) > 0.5) {
                    return Optional.empty();
                }
                if (from != null) {
                    grid.putIfAbsent(link.get(1), from.plus(step));
                } else if (to != null) {
                    grid.put(link.get(0), to.minus(step));
                }
            }
        }
        return Optional.of(List.copyOf(new TreeMap<>(grid).values()))
                .filter(all -> Set.copyOf(all).size() == places.size());
    }

    /** Moves two or more points in place, and returns the mismatch that the last round found. */
    public static double relax(Point[] at, double[][] wanted, int rounds, Constraint constraint) {
        double stress = 0;
        for (int round = 0; round < rounds; round++) {
            Budget.poll();
            stress = 0;
            for (int vertex = 0; vertex < at.length; vertex++) {
                Point own = at[vertex];
                double x = 0;
                double y = 0;
                double weights = 0;
                for (int other = 0; other < at.length; other++) {
                    if (other != vertex) {
                        double length = wanted[vertex][other];
                        double weight = 1 / (length * length);
                        double apart = Math.max(own.distance(at[other]), 1e-6);
                        x += weight * (at[other].x() + (own.x() - at[other].x()) * length / apart);
                        y += weight * (at[other].y() + (own.y() - at[other].y()) * length / apart);
                        weights += weight;
                        stress += weight * (apart - length) * (apart - length);
                    }
                }
                at[vertex] = constraint.place(vertex, new Point(x / weights, y / weights), weights);
            }
        }
        return stress;
    }

    /** By Floyd and Warshall. A piece that hangs on no earlier vertex counts as two steps from the one before it. */
    private static double[][] distances(int count, List<List<Integer>> edges) {
        double[][] apart = new double[count][count];
        for (int i = 0; i < count; i++) {
            Arrays.fill(apart[i], 4 * count);
            apart[i][i] = 0;
        }
        for (List<Integer> edge : edges) {
            apart[edge.get(0)][edge.get(1)] = 1;
            apart[edge.get(1)][edge.get(0)] = 1;
        }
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

    private static void close(double[][] apart) {
        for (int by = 0; by < apart.length; by++) {
            for (double[] row : apart) {
                for (int to = 0; to < apart.length; to++) {
                    row[to] = Math.min(row[to], row[by] + apart[by][to]);
                }
            }
        }
    }
}
