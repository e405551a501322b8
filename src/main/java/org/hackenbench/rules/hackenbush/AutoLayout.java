package org.hackenbench.rules.hackenbush;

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
import org.hackenbench.figure.Point;
import org.hackenbench.value.Budget;

/** Lays out typed pictures. The plants that meet only at the ground stand side by side, and every edge to it has a foot. */
final class AutoLayout {
    private static final int MOST_FANNED = 2000;

    private AutoLayout() {}

    static Sketch of(List<Edge> edges) {
        List<Arc> arcs = new ArrayList<>();
        int feet = 0;
        for (Edge edge : edges) {
            int foot = edge.from() == Edge.GROUND || edge.to() == Edge.GROUND ? --feet : 0;
            arcs.add(Arc.straight(edge.from(), edge.to(), edge.colour())
                    .renamed(vertex -> vertex == Edge.GROUND ? foot : vertex));
        }
        Map<Integer, Point> places = new HashMap<>();
        double left = 0;
        for (List<Arc> plant : plants(arcs)) {
            Map<Integer, Point> own = PlantLayout.of(plant);
            DoubleSummaryStatistics xs =
                    own.values().stream().mapToDouble(Point::x).summaryStatistics();
            double shift = left - xs.getMin();
            own.forEach((vertex, at) -> places.put(vertex, new Point(Math.rint(at.x() + shift), Math.rint(at.y()))));
            left += xs.getMax() - xs.getMin() + (plant.stream().anyMatch(Arc::isLoop) ? 1.3 : 1) * Sketch.STEP;
        }
        if (arcs.size() > MOST_FANNED) {
            Point tip = new Point(0, -Sketch.STEP / 2);
            return new Sketch(
                    places, Lists.transform(arcs, arc -> arc.isLoop() ? Arc.loop(arc.from(), arc.colour(), tip) : arc));
        }
        return connected(places, arcs, arc -> false);
    }

    /** Lays out the edges with as much of an old sketch as they still have, or afresh if that is little. */
    static Sketch keeping(Sketch old, List<Edge> edges) {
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
        Draft draft = new Draft(new Sketch(old.places(), found));
        Map<Integer, Arc> added = new HashMap<>();
        while (found.size() + added.size() < edges.size()) {
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                if (kept.get(i).isEmpty()
                        && !added.containsKey(i)
                        && (isPlaced(edge.from(), draft) || isPlaced(edge.to(), draft))) {
                    added.put(i, grow(edge, draft));
                }
            }
        }
        List<Arc> arcs = IntStream.range(0, edges.size())
                .mapToObj(i -> kept.get(i).orElseGet(() -> requireNonNull(added.get(i))))
                .toList();
        return connected(draft.sketch().places(), arcs, Set.copyOf(found)::contains);
    }

    private static boolean isPlaced(int vertex, Draft draft) {
        return vertex == Edge.GROUND || draft.has(vertex);
    }

    private static Arc grow(Edge edge, Draft draft) {
        int foot = edge.from() == Edge.GROUND || edge.to() == Edge.GROUND ? draft.add(draft.freeGround()) : 0;
        Arc arc = Arc.straight(edge.from(), edge.to(), edge.colour())
                .renamed(vertex -> vertex == Edge.GROUND ? foot : vertex);
        if (!draft.has(arc.to())) {
            draft.put(arc.to(), draft.sprout(arc.from()));
        } else if (!draft.has(arc.from())) {
            draft.put(arc.from(), draft.sprout(arc.to()));
        }
        draft.connect(arc.from(), arc.to(), arc.colour());
        return arc;
    }

    /** Shapes the arcs that are not yet settled. Loops come last, so that they can find the open side. */
    private static Sketch connected(Map<Integer, Point> places, List<Arc> arcs, Predicate<Arc> settled) {
        List<Integer> order = IntStream.range(0, arcs.size())
                .boxed()
                .sorted(Comparator.comparingInt(
                        i -> settled.test(arcs.get(i)) ? 0 : arcs.get(i).isLoop() ? 2 : 1))
                .toList();
        Draft draft = new Draft(places, List.of());
        for (int i : order) {
            Budget.poll();
            Arc arc = arcs.get(i);
            if (settled.test(arc)) {
                draft.add(arc);
            } else {
                draft.connect(arc.from(), arc.to(), arc.colour());
            }
        }
        List<Arc> shaped = draft.sketch().arcs();
        List<Arc> result = new ArrayList<>(arcs);
        for (int i = 0; i < order.size(); i++) {
            result.set(order.get(i), shaped.get(i));
        }
        return new Sketch(places, result);
    }

    private static List<List<Arc>> plants(List<Arc> arcs) {
        ListMultimap<Integer, Arc> touching = ArrayListMultimap.create();
        arcs.forEach(arc -> Stream.of(arc.from(), arc.to()).distinct().forEach(vertex -> touching.put(vertex, arc)));
        List<List<Arc>> plants = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (Arc first : arcs) {
            if (seen.add(first.from())) {
                List<Arc> plant = new ArrayList<>();
                Deque<Integer> queue = new ArrayDeque<>(List.of(first.from()));
                while (!queue.isEmpty()) {
                    int vertex = queue.remove();
                    for (Arc arc : touching.get(vertex)) {
                        if (arc.from() == vertex) {
                            plant.add(arc);
                        }
                        Stream.of(arc.from(), arc.to()).filter(seen::add).forEach(queue::add);
                    }
                }
                plants.add(plant);
            }
        }
        return plants;
    }
}
