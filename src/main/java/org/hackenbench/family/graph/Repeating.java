package org.hackenbench.family.graph;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.compute.LimitException;
import org.hackenbench.drawing.Edit;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Point;

/** Makes one endless edge of a chain of edges, and a chain of an endless edge. What they carry moves along. */
final class Repeating {
    private Repeating() {}

    /** A lone vertex stands for the edge under it. Throws {@link LimitException} with the cause if the arcs cannot be repeated. */
    static Edit forEver(GraphEditor editor, Selection selected) {
        GraphDrawing drawing = editor.drawing();
        List<Integer> chain = chain(
                drawing,
                selected.ids().size() == 1 && selected.vertices().size() == 1
                        ? drawing.indices()
                                .filter(i -> !drawing.isGhost(i)
                                        && drawing.top(i) == selected.vertices().get(0))
                                .boxed()
                                .toList()
                        : selected.arcs());
        int first = chain.get(0);
        int foot = drawing.foot(first);
        int top = drawing.top(chain.get(chain.size() - 1));
        Edge endless;
        try {
            endless = Edge.endless(
                    foot,
                    top,
                    chain.stream().map(i -> drawing.arc(i).edge().word()).collect(joining()));
        } catch (IllegalArgumentException e) {
            throw new LimitException("that cannot be repeated, since " + e.getMessage());
        }
        Arc arc = (chain.size() == 1 ? drawing.arc(first) : Arc.straight(foot, top, endless.colour())).like(endless);
        double length = Math.max(
                drawing.place(top).distance(drawing.place(foot)), Recession.steps(endless) * GraphDrawing.STEP);
        Set<Integer> others = Set.copyOf(chain.subList(1, chain.size()));
        List<Arc> arcs = drawing.indices()
                .filter(i -> !others.contains(i))
                .mapToObj(i -> i == first ? arc : drawing.arc(i))
                .toList();
        int index = first - (int) others.stream().filter(i -> i < first).count();
        GraphDrawing joined = resized(drawing.with(drawing.places(), arcs), index, length);
        // The numbers close up, so that a stalk is still written as a word.
        int[] gone = others.stream().mapToInt(drawing::foot).sorted().toArray();
        GraphDrawing repeated = joined.renumbered(vertex -> vertex + 1 + Arrays.binarySearch(gone, vertex));
        // With its top selected, the next colour is that of what is drawn on it.
        return editor.to(repeated).selecting(Set.of(GraphFigure.vertexId(repeated.top(index))));
    }

    /** The selected arcs from the ground's side up. */
    private static List<Integer> chain(GraphDrawing drawing, List<Integer> selected) {
        require(
                !selected.isEmpty(),
                "first select the edges to repeat: hold Shift and click each, or walk to each with Up and Down and press Space");
        require(selected.stream().noneMatch(drawing::isGhost), "only edges that reach the ground can be repeated");
        Map<Integer, Integer> byFoot = new HashMap<>();
        selected.forEach(i -> byFoot.put(drawing.foot(i), i));
        Set<Integer> tops = selected.stream().map(drawing::top).collect(toSet());
        int first = selected.stream()
                .filter(i -> !tops.contains(drawing.foot(i)))
                .findFirst()
                .orElse(selected.get(0));
        require(isBridge(drawing, first), "an edge that lies on a cycle, or is a loop, cannot be repeated");
        Multiset<Integer> degrees = HashMultiset.create();
        drawing.arcs().forEach(arc -> degrees.addAll(arc.ends()));
        List<Integer> chain = new ArrayList<>(List.of(first));
        while (chain.size() < selected.size()) {
            int joint = drawing.top(chain.get(chain.size() - 1));
            require(
                    byFoot.containsKey(joint),
                    "the edges to repeat must stand one on another, with no gap and no fork");
            require(
                    degrees.count(joint) == 2,
                    "the edges to repeat can carry others only at their top, and here one branches off between them");
            chain.add(byFoot.remove(joint));
        }
        return chain;
    }

    private static void require(boolean holds, String cause) {
        if (!holds) {
            throw new LimitException(cause);
        }
    }

    private static boolean isBridge(GraphDrawing drawing, int index) {
        return drawing.top(index) > 0
                && !drawing.arc(index).isLoop()
                && carried(drawing, index).contains(drawing.top(index));
    }

    /** The vertices that would fall with an arc. */
    private static Set<Integer> carried(GraphDrawing drawing, int index) {
        return Sets.filter(
                Sets.difference(
                        drawing.withoutGhosts().places().keySet(),
                        drawing.without(index).withoutGhosts().places().keySet()),
                vertex -> vertex > 0);
    }

    /** Gives an arc another length by moving all that it carries, unless that would come too near the ground. */
    private static GraphDrawing resized(GraphDrawing drawing, int index, double length) {
        Point chord = drawing.place(drawing.top(index)).minus(drawing.place(drawing.foot(index)));
        Point shift = chord.unit().times(length - chord.length());
        Map<Integer, Point> places = new HashMap<>(drawing.places());
        for (int vertex : carried(drawing, index)) {
            Point at = drawing.place(vertex).plus(shift);
            if (shift.y() > 0 && at.y() > -GraphDrawing.STEP / 3) {
                return drawing;
            }
            places.put(vertex, new Point(Math.rint(at.x()), Math.rint(at.y())));
        }
        return drawing.with(places, drawing.arcs());
    }

    /** Puts one copy of its word in the place of each of these endless arcs, and selects those. */
    static Edit once(GraphEditor editor, List<Integer> endless) {
        GraphDrawing drawing = editor.drawing();
        Set<String> selection = new HashSet<>();
        int added = 0;
        for (int index : endless) {
            int items = drawing.arc(index + added).edge().items().size();
            drawing = unrolled(drawing, index + added);
            IntStream.range(index + added, index + added + items)
                    .mapToObj(GraphFigure::arcId)
                    .forEach(selection::add);
            added += items - 1;
        }
        return editor.to(drawing).selecting(selection);
    }

    private static GraphDrawing unrolled(GraphDrawing old, int index) {
        List<Edge> items = old.arc(index).edge().items();
        double steps = items.stream().mapToDouble(Recession::steps).sum();
        int fresh = Math.max(1, old.top(index));
        GraphDrawing drawing = resized(old, index, steps * GraphDrawing.STEP)
                .renumbered(vertex -> vertex < fresh ? vertex : vertex + items.size() - 1);
        Curve curve = drawing.rising(index);
        Map<Integer, Point> places = new HashMap<>(drawing.places());
        List<Arc> chain = new ArrayList<>();
        double start = 0;
        for (Edge item : items) {
            double end = start + Recession.steps(item) / steps;
            int from = chain.isEmpty()
                    ? drawing.foot(index)
                    : chain.get(chain.size() - 1).to();
            int to = chain.size() == items.size() - 1 ? drawing.top(index) : fresh + chain.size();
            places.putIfAbsent(to, curve.at(end));
            chain.add(
                    items.size() == 1
                            ? drawing.arc(index).like(item)
                            : Arc.straight(from, to, item.colour()).like(item).following(curve.part(start, end), 0.1));
            start = end;
        }
        List<Arc> arcs = new ArrayList<>(drawing.arcs());
        arcs.remove(index);
        arcs.addAll(index, chain);
        return drawing.with(places, arcs);
    }
}
