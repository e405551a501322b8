package org.hackenbench.family.graph;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.figure.Point;

/** Lays out graphs on the ground. Their components stand side by side, and every edge to the ground gets a foot. */
public final class AutoLayout {
    private static final int MOST_FANNED = 2000;

    private AutoLayout() {}

    public static GraphDrawing of(List<Edge> edges) {
        List<Arc> arcs = new ArrayList<>();
        int feet = 0;
        for (Edge edge : edges) {
            int foot = edge.from() == Edge.GROUND || edge.to() == Edge.GROUND ? --feet : 0;
            arcs.add(Arc.straight(edge.from(), edge.to(), edge.colour())
                    .renamed(vertex -> vertex == Edge.GROUND ? foot : vertex));
        }
        Map<Integer, Point> places = new HashMap<>();
        double left = 0;
        for (List<Arc> component : components(arcs)) {
            Map<Integer, Point> own = ComponentLayout.of(component);
            DoubleSummaryStatistics xs =
                    own.values().stream().mapToDouble(Point::x).summaryStatistics();
            double shift = left - xs.getMin();
            own.forEach((vertex, at) -> places.put(vertex, new Point(Math.rint(at.x() + shift), Math.rint(at.y()))));
            left += xs.getMax()
                    - xs.getMin()
                    + (component.stream().anyMatch(Arc::isLoop) ? 1.3 : 1) * GraphDrawing.STEP;
        }
        if (arcs.size() > MOST_FANNED) {
            Point tip = new Point(0, -GraphDrawing.STEP / 2);
            return GraphDrawing.onGround()
                    .with(
                            places,
                            Lists.transform(arcs, arc -> arc.isLoop() ? Arc.loop(arc.from(), arc.colour(), tip) : arc));
        }
        return connected(places, arcs, arc -> false);
    }

    /** Lays out the edges with as much of an old drawing as they still have, or afresh if that is little. */
    public static GraphDrawing keeping(GraphDrawing old, List<Edge> edges) {
        ListMultimap<String, Arc> unused = ArrayListMultimap.create();
        old.arcs().forEach(arc -> unused.put(arc.edge().name(), arc));
        List<Optional<Arc>> kept = new ArrayList<>();
        for (Edge edge : edges) {
            List<Arc> same = unused.get(edge.name());
            kept.add(
                    same.isEmpty()
                            ? Optional.empty()
                            : Optional.of(same.remove(0).coloured(edge.colour())));
        }
        List<Arc> found = kept.stream().flatMap(Optional::stream).toList();
        if (2 * found.size() <= edges.size() || edges.size() > MOST_FANNED) {
            return of(edges);
        }
        GraphDrawingBuilder builder =
                new GraphDrawingBuilder(GraphDrawing.onGround().with(old.places(), found));
        Map<Integer, Arc> added = new HashMap<>();
        while (found.size() + added.size() < edges.size()) {
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                if (kept.get(i).isEmpty()
                        && !added.containsKey(i)
                        && (isPlaced(edge.from(), builder) || isPlaced(edge.to(), builder))) {
                    added.put(i, grow(edge, builder));
                }
            }
        }
        List<Arc> arcs = IntStream.range(0, edges.size())
                .mapToObj(i -> kept.get(i).orElseGet(() -> requireNonNull(added.get(i))))
                .toList();
        GraphDrawing laid = connected(builder.drawing().places(), arcs, Set.copyOf(found)::contains);
        return old.with(laid.places(), laid.arcs());
    }

    /** Lays a drawing out afresh. Its ghosts keep their shapes, and step aside. */
    static GraphDrawing tidied(GraphDrawing drawing) {
        GraphDrawing fresh = of(drawing.edges());
        List<Arc> labelled = IntStream.range(0, fresh.arcs().size())
                .mapToObj(i -> fresh.arcs()
                        .get(i)
                        .labelled(drawing.arcs().get(drawing.arcOf(i)).label()))
                .toList();
        GraphDrawingBuilder builder = new GraphDrawingBuilder(drawing, fresh.places(), labelled);
        GraphDrawing ghosts = drawing.keeping(drawing::isGhost);
        double shift = builder.freeGround().x()
                - ghosts.places().values().stream().mapToDouble(Point::x).min().orElse(0);
        ghosts.places().forEach((vertex, at) -> builder.put(vertex, at.plus(shift, 0)));
        ghosts.arcs().forEach(builder::add);
        return builder.drawing();
    }

    private static boolean isPlaced(int vertex, GraphDrawingBuilder builder) {
        return vertex == Edge.GROUND || builder.has(vertex);
    }

    private static Arc grow(Edge edge, GraphDrawingBuilder builder) {
        int foot = edge.from() == Edge.GROUND || edge.to() == Edge.GROUND ? builder.add(builder.freeGround()) : 0;
        Arc arc = Arc.straight(edge.from(), edge.to(), edge.colour())
                .renamed(vertex -> vertex == Edge.GROUND ? foot : vertex);
        if (!builder.has(arc.to())) {
            builder.put(arc.to(), builder.sprout(arc.from()));
        } else if (!builder.has(arc.from())) {
            builder.put(arc.from(), builder.sprout(arc.to()));
        }
        builder.connect(arc.from(), arc.to(), arc.colour());
        return arc;
    }

    /** Shapes the arcs that are not yet settled. Loops come last, so that they can find the open side. */
    private static GraphDrawing connected(Map<Integer, Point> places, List<Arc> arcs, Predicate<Arc> settled) {
        List<Integer> order = IntStream.range(0, arcs.size())
                .boxed()
                .sorted(Comparator.comparingInt(
                        i -> settled.test(arcs.get(i)) ? 0 : arcs.get(i).isLoop() ? 2 : 1))
                .toList();
        GraphDrawingBuilder builder = new GraphDrawingBuilder(GraphDrawing.onGround(), places, List.of());
        for (int i : order) {
            Budget.poll();
            Arc arc = arcs.get(i);
            if (settled.test(arc)) {
                builder.add(arc);
            } else {
                builder.connect(arc.from(), arc.to(), arc.colour());
            }
        }
        List<Arc> shaped = builder.drawing().arcs();
        List<Arc> result = new ArrayList<>(arcs);
        for (int i = 0; i < order.size(); i++) {
            result.set(order.get(i), shaped.get(i));
        }
        return GraphDrawing.onGround().with(places, result);
    }

    private static List<List<Arc>> components(List<Arc> arcs) {
        ListMultimap<Integer, Arc> touching = ArrayListMultimap.create();
        arcs.forEach(arc -> Stream.of(arc.from(), arc.to()).distinct().forEach(vertex -> touching.put(vertex, arc)));
        List<List<Arc>> components = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (Arc first : arcs) {
            if (seen.add(first.from())) {
                List<Arc> component = new ArrayList<>();
                Deque<Integer> queue = new ArrayDeque<>(List.of(first.from()));
                while (!queue.isEmpty()) {
                    int vertex = queue.remove();
                    for (Arc arc : touching.get(vertex)) {
                        if (arc.from() == vertex) {
                            component.add(arc);
                        }
                        Stream.of(arc.from(), arc.to()).filter(seen::add).forEach(queue::add);
                    }
                }
                components.add(component);
            }
        }
        return components;
    }
}
