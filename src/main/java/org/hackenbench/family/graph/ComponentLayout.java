package org.hackenbench.family.graph;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.diagram.StressLayout;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Point;

/**
 * Places the vertices of one connected component. A tree rises in layers, and a tall stalk winds. A component with cycles starts that way and
 * is then relaxed by stress majorisation, from several starts, of which the one with the fewest crossings wins.
 */
final class ComponentLayout {
    private static final int MOST_RELAXED = 150;
    private static final int ROUNDS = 80;
    private static final double LIFT = 0.25;
    private static final int TALLEST_STALK = 8;
    private static final int MOST_UPRIGHT = 3;
    private static final double RISE = 0.12;

    /** For each vertex of the packed graph, its number in the drawing. */
    private final List<Integer> names;

    private final PackedGraph graph;
    private final List<Integer> feet;
    private final int[] depth;
    private final int size;

    private ComponentLayout(List<Arc> arcs) {
        names = arcs.stream().flatMap(arc -> arc.ends().stream()).distinct().toList();
        size = names.size();
        graph = PackedGraph.of(
                Lists.transform(arcs, arc -> new Edge(arc.from(), arc.to(), arc.colour())), names.get(0));
        feet = IntStream.range(0, size).filter(i -> names.get(i) < 0).boxed().toList();
        depth = new int[size];
    }

    static Map<Integer, Point> of(List<Arc> arcs) {
        ComponentLayout layout = new ComponentLayout(arcs);
        Point[] best = layout.layered();
        if (layout.isTallStalk(arcs)) {
            Arrays.setAll(best, vertex -> layout.wound(layout.depth[vertex]));
        }
        long links = arcs.stream()
                .filter(arc -> !arc.isLoop())
                .map(arc -> List.of(Math.min(arc.from(), arc.to()), Math.max(arc.from(), arc.to())))
                .distinct()
                .count();
        boolean tree = links < layout.size && layout.feet.size() == 1;
        if (!tree && layout.size <= MOST_RELAXED && arcs.size() <= 3 * MOST_RELAXED) {
            best = layout.relaxed(best);
        }
        if (Iterables.any(arcs, Arc::isEndless)) {
            best = layout.stretched(best, arcs);
        }
        Map<Integer, Point> places = new HashMap<>();
        for (int i = 0; i < layout.size; i++) {
            places.put(layout.names.get(i), best[i].times(GraphDrawing.STEP));
        }
        return places;
    }

    /** Each vertex is as high as it is far from a foot, and in the middle of the room that its branch needs. */
    private Point[] layered() {
        int[] parent = new int[size];
        Arrays.fill(depth, PackedGraph.NONE);
        List<Integer> order = new ArrayList<>(feet);
        order.forEach(foot -> depth[foot] = 0);
        for (int i = 0; i < order.size(); i++) {
            int vertex = order.get(i);
            for (int half = graph.firstHalf(vertex); half != PackedGraph.NONE; half = graph.nextHalf(half)) {
                int next = graph.across(half);
                if (depth[next] == PackedGraph.NONE) {
                    depth[next] = depth[vertex] + 1;
                    parent[next] = vertex;
                    order.add(next);
                }
            }
        }
        double[] width = new double[size];
        for (int vertex : Lists.reverse(order)) {
            width[vertex] = Math.max(width[vertex], 0.9);
            if (depth[vertex] > 0) {
                width[parent[vertex]] += width[vertex];
            }
        }
        Point[] at = new Point[size];
        double[] free = new double[size];
        double ground = 0;
        for (int vertex : order) {
            free[vertex] = depth[vertex] == 0 ? ground : free[parent[vertex]];
            if (depth[vertex] == 0) {
                ground += width[vertex];
            } else {
                free[parent[vertex]] += width[vertex];
            }
            at[vertex] = new Point(free[vertex] + width[vertex] / 2, -depth[vertex]);
        }
        return at;
    }

    /** Whether it is one long chain from the ground, perhaps with loops on it. */
    private boolean isTallStalk(List<Arc> arcs) {
        return size - 1 > TALLEST_STALK
                && Ints.max(depth) == size - 1
                && arcs.stream().filter(arc -> !arc.isLoop()).count() == size - 1;
    }

    /** A tall stalk winds from side to side, always rising, so that its edges need not shrink to fit a room. */
    private Point wound(int height) {
        int run = (int) Math.ceil(Math.sqrt(1.6 * size));
        int turns = IntMath.divide(height, run + 1, RoundingMode.CEILING);
        int along = Math.max(0, height - 1) % (run + 1);
        return new Point(height == 0 ? 0 : turns % 2 == 1 ? along : run - along, -turns - RISE * (height - turns));
    }

    /** Each endless edge grows to its natural length, and lifts all that it carries. On a stalk, a few of them stand upright. */
    private Point[] stretched(Point[] at, List<Arc> arcs) {
        boolean upright = Ints.max(depth) == size - 1
                && arcs.stream()
                                .map(Arc::edge)
                                .distinct()
                                .filter(Edge::isEndless)
                                .count()
                        <= MOST_UPRIGHT;
        Point[] moved = at.clone();
        for (int edge : Indices.sortedBy(graph.edges(), i -> depth[graph.from(i)] + depth[graph.to(i)])) {
            int foot = depth[graph.from(edge)] < depth[graph.to(edge)] ? graph.from(edge) : graph.to(edge);
            int top = graph.from(edge) + graph.to(edge) - foot;
            Point way = at[top].minus(at[foot]);
            if (arcs.get(edge).isEndless()) {
                way = (upright ? new Point(0, -1) : way.unit())
                        .times(Math.max(
                                way.length(), Recession.steps(arcs.get(edge).edge())));
            }
            if (depth[foot] < depth[top]) {
                Point next = moved[foot].plus(way);
                moved[top] = new Point(next.x(), Math.min(next.y(), at[top].y()));
            }
        }
        return moved;
    }

    private Point[] relaxed(Point[] layered) {
        double[][] wanted = new double[size][];
        for (int vertex = 0; vertex < size; vertex++) {
            wanted[vertex] = IntStream.of(graph.distances(vertex))
                    .mapToDouble(steps -> steps > 1 ? 0.88 * steps : 1)
                    .toArray();
        }
        Random random = new Random(size);
        Point[] best = layered;
        double least = Double.MAX_VALUE;
        for (int start = 0; start < Math.max(3, Math.min(30, 20_000 / (size * size))); start++) {
            double shake = start == 0 ? 0.05 : 0.5 + start % 3;
            Point[] at = Stream.of(layered)
                    .map(point -> point.plus(random.nextGaussian() * shake, 0))
                    .toArray(Point[]::new);
            double stress = StressLayout.relax(at, wanted, ROUNDS, this::standing);
            double cost = faults(at) + stress / size;
            if (cost < least) {
                least = cost;
                best = at;
            }
        }
        return best;
    }

    /** A foot stays on the ground. Every other vertex is drawn up towards the height of its layer. */
    private Point standing(int vertex, Point best, double weight) {
        double lifted = (weight * best.y() - LIFT * 0.9 * depth[vertex]) / (weight + LIFT);
        return new Point(best.x(), depth[vertex] == 0 ? 0 : Math.min(lifted, -0.7));
    }

    /** Counts crossings, and vertices that lie on edges not their own. */
    private double faults(Point[] at) {
        double faults = 0;
        for (int edge = 0; edge < graph.edges(); edge++) {
            int a = graph.from(edge);
            int b = graph.to(edge);
            Curve curve = Curve.straight(at[a], at[b]);
            for (int vertex = 0; vertex < size; vertex++) {
                faults += vertex != a && vertex != b && curve.distance(at[vertex]) < 0.25 ? 2 : 0;
            }
            for (int other = 0; other < edge; other++) {
                int c = graph.from(other);
                int d = graph.to(other);
                faults += a != c && a != d && b != c && b != d && curve.isCrossedBy(at[c], at[d]) ? 1 : 0;
            }
        }
        return faults;
    }
}
