package org.hackenbench.diagram;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.figure.Point;

/** Places the vertices of a graph by stress majorization, so that each edge is about 1 long. */
public final class StressLayout {
    private static final int ROUNDS = 120;

    private StressLayout() {}

    /** Each edge is a pair of indices. At the start, each vertex stands by its distances from two far ones. */
    public static List<Point> of(int count, List<List<Integer>> edges) {
        int[][] apart = distances(count, edges);
        Point[] at = new Point[count];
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
        double turn = at.length < 2 ? 0 : turn(edges, at);
        return IntStream.range(0, at.length)
                .mapToObj(i -> Point.polar(at[i].length(), at[i].angle() - turn))
                .toList();
    }

    /** The angle that lays the first edge level. */
    private static double turn(List<List<Integer>> edges, Point[] at) {
        return edges.stream()
                .filter(edge -> !edge.get(0).equals(edge.get(1)))
                .findFirst()
                .map(edge -> at[edge.get(1)].minus(at[edge.get(0)]))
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
    private static int[][] distances(int count, List<List<Integer>> edges) {
        int[][] apart = new int[count][count];
        for (int i = 0; i < count; i++) {
            Arrays.fill(apart[i], 4 * count);
            apart[i][i] = 0;
        }
        edges.stream().filter(edge -> !edge.get(0).equals(edge.get(1))).forEach(edge -> {
            apart[edge.get(0)][edge.get(1)] = 1;
            apart[edge.get(1)][edge.get(0)] = 1;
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
