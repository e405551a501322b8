package org.hackenbench.family.graph;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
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
            arcs.add(straight(edge, edge.touches(Edge.GROUND) ? --feet : 0));
        }
        Map<Integer, Point> places = new HashMap<>();
        double left = 0;
        for (List<Arc> component : components(arcs)) {
            Map<Integer, Point> own = ComponentLayout.of(component);
            DoubleSummaryStatistics xs =
                    own.values().stream().mapToDouble(Point::x).summaryStatistics();
            double shift = left - xs.getMin();
            own.forEach((vertex, at) -> places.put(vertex, new Point(Math.rint(at.x() + shift), Math.rint(at.y()))));
            double gap = (component.stream().anyMatch(Arc::isLoop) ? 1.3 : 1) * GraphDrawing.STEP;
            left += xs.getMax() - xs.getMin() + gap;
        }
        if (arcs.size() > MOST_FANNED) {
            arcs.replaceAll(arc -> arc.isLoop() ? arc.reaching(new Point(0, -GraphDrawing.STEP / 2)) : arc);
            return GraphDrawing.onGround().with(places, arcs);
        }
        return GraphDrawing.onGround().with(places, shaped(places, arcs, Set.of()));
    }

    /** Lays out the edges with as much of an old drawing as they still have, or afresh if that is little. */
    public static GraphDrawing keeping(GraphDrawing old, List<Edge> edges) {
        ListMultimap<String, Arc> unused = ArrayListMultimap.create();
        old.arcs().forEach(arc -> unused.put(room(arc.edge()), arc));
        Map<Integer, Arc> arcs = new TreeMap<>();
        for (int i = 0; i < edges.size(); i++) {
            List<Arc> same = unused.get(room(edges.get(i)));
            if (!same.isEmpty()) {
                arcs.put(i, same.remove(0).like(edges.get(i)));
            }
        }
        List<Arc> kept = List.copyOf(arcs.values());
        if (2 * kept.size() <= edges.size() || edges.size() > MOST_FANNED) {
            return of(edges);
        }
        GraphDrawingBuilder builder =
                new GraphDrawingBuilder(GraphDrawing.onGround().with(old.places(), kept));
        // A new edge waits until one of its ends has a place.
        while (arcs.size() < edges.size()) {
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                boolean reached = edge.touches(Edge.GROUND) || builder.has(edge.from()) || builder.has(edge.to());
                if (reached && !arcs.containsKey(i)) {
                    arcs.put(i, grow(edge, builder));
                }
            }
        }
        Map<Integer, Point> places = builder.drawing().places();
        return old.with(places, shaped(places, List.copyOf(arcs.values()), Set.copyOf(kept)));
    }

    /** An arc can serve another edge with the same ends and the same natural length. */
    private static String room(Edge edge) {
        return edge.name() + " " + Recession.steps(edge);
    }

    /** Lays a drawing out afresh. Its ghosts keep their shapes, and step aside. */
    static GraphDrawing tidied(GraphDrawing drawing) {
        GraphDrawing fresh = of(drawing.edges());
        GraphDrawing labelled = fresh.withArcs(
                i -> fresh.arc(i).labelled(drawing.arc(drawing.arcOf(i)).label()));
        GraphDrawingBuilder builder = new GraphDrawingBuilder(drawing, fresh.places(), labelled.arcs());
        GraphDrawing ghosts = drawing.keeping(drawing::isGhost);
        double shift = builder.shiftToClear(ghosts);
        ghosts.places().forEach((vertex, at) -> builder.put(vertex, at.plus(shift, 0)));
        ghosts.arcs().forEach(builder::add);
        return builder.drawing();
    }

    /** The edge as a straight arc, which stands on the given foot if it touches the ground. */
    private static Arc straight(Edge edge, int foot) {
        return Arc.straight(edge.from(), edge.to(), edge.colour())
                .like(edge)
                .renamed(end -> end == Edge.GROUND ? foot : end);
    }

    private static Arc grow(Edge edge, GraphDrawingBuilder builder) {
        Arc arc = straight(edge, edge.touches(Edge.GROUND) ? builder.add(builder.freeGround()) : 0);
        if (!builder.has(arc.to())) {
            builder.put(arc.to(), builder.sprout(arc.from(), Recession.steps(edge)));
        } else if (!builder.has(arc.from())) {
            builder.put(arc.from(), builder.sprout(arc.to(), Recession.steps(edge)));
        }
        builder.connect(arc.from(), arc.to(), arc.colour());
        return arc;
    }

    /** Shapes the arcs that are not yet settled. Loops come last, so that they can find the open side. */
    private static List<Arc> shaped(Map<Integer, Point> places, List<Arc> arcs, Set<Arc> settled) {
        IntUnaryOperator turn =
                i -> settled.contains(arcs.get(i)) ? 0 : arcs.get(i).isLoop() ? 2 : 1;
        GraphDrawingBuilder builder = new GraphDrawingBuilder(GraphDrawing.onGround(), places, List.of());
        Arc[] shaped = new Arc[arcs.size()];
        for (int i : Indices.sortedBy(arcs.size(), turn)) {
            Budget.poll();
            Arc arc = arcs.get(i);
            shaped[i] = settled.contains(arc)
                    ? builder.add(arc)
                    : builder.connect(arc.from(), arc.to(), arc.colour()).like(arc.edge());
        }
        return List.of(shaped);
    }

    /** The arcs of each component, in the order in which a breadth-first walk meets them. */
    private static List<List<Arc>> components(List<Arc> arcs) {
        ListMultimap<Integer, Arc> unseen = ArrayListMultimap.create();
        ListMultimap<Integer, Integer> neighbours = ArrayListMultimap.create();
        for (Arc arc : arcs) {
            unseen.put(arc.from(), arc);
            neighbours.put(arc.from(), arc.to());
            neighbours.put(arc.to(), arc.from());
        }
        List<List<Arc>> components = new ArrayList<>();
        for (Arc first : arcs) {
            if (unseen.containsKey(first.from())) {
                List<Arc> component = new ArrayList<>();
                for (int vertex : Traverser.<Integer>forGraph(neighbours::get).breadthFirst(first.from())) {
                    component.addAll(unseen.removeAll(vertex));
                }
                components.add(component);
            }
        }
        return components;
    }
}
