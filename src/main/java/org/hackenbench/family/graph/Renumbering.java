package org.hackenbench.family.graph;

import com.google.common.collect.Comparators;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.rules.Colour;

/**
 * Numbers the vertices of a graph by its shape alone, through colour refinement. Graphs that come out equal are
 * isomorphic, and all but the most regular isomorphic ones come out equal.
 */
public final class Renumbering {
    private static final int MOST_EDGES = 200;
    private static final List<Colour> COLOURS = List.of(Colour.values());

    private Renumbering() {}

    /** The same edges, sorted, between new numbers. The ground keeps its own. */
    public static List<Edge> of(List<Edge> edges) {
        if (edges.size() > MOST_EDGES) {
            return edges;
        }
        PackedGraph graph = PackedGraph.of(edges);
        int[] classes = refined(
                graph,
                IntStream.range(0, graph.vertices())
                        .map(vertex -> Math.min(vertex, 1))
                        .toArray());
        for (OptionalInt tied = tied(classes); tied.isPresent(); tied = tied(classes)) {
            int[] before = classes;
            int chosen = tied.getAsInt();
            classes = refined(
                    graph,
                    IntStream.range(0, before.length)
                            .map(vertex -> 2 * before[vertex] + (vertex == chosen ? 1 : 0))
                            .toArray());
        }
        int[] numbers = classes;
        return IntStream.range(0, graph.edges())
                .mapToObj(i -> new Edge(
                        Math.min(numbers[graph.from(i)], numbers[graph.to(i)]),
                        Math.max(numbers[graph.from(i)], numbers[graph.to(i)]),
                        graph.colour(i)))
                .sorted(Comparator.comparingInt(Edge::from)
                        .thenComparingInt(Edge::to)
                        .thenComparing(Edge::colour))
                .toList();
    }

    /** A vertex of the first class that has several. */
    private static OptionalInt tied(int[] classes) {
        Multiset<Integer> sizes = HashMultiset.create(Ints.asList(classes));
        return IntStream.range(0, classes.length)
                .boxed()
                .filter(vertex -> sizes.count(classes[vertex]) > 1)
                .min(Comparator.comparingInt(vertex -> classes[vertex]))
                .stream()
                .mapToInt(Integer::intValue)
                .findFirst();
    }

    /** Splits the classes by what their vertices are joined to, until that splits no more. */
    private static int[] refined(PackedGraph graph, int[] classes) {
        Budget.poll();
        List<List<Integer>> signatures = IntStream.range(0, classes.length)
                .mapToObj(vertex -> {
                    List<Integer> signature = new ArrayList<>();
                    for (int half = graph.firstHalf(vertex); half != PackedGraph.NONE; half = graph.nextHalf(half)) {
                        int across = graph.across(half);
                        signature.add(COLOURS.size() * (across == vertex ? -1 : classes[across])
                                + COLOURS.indexOf(graph.colour(half / 2)));
                    }
                    Collections.sort(signature);
                    signature.add(0, classes[vertex]);
                    return signature;
                })
                .toList();
        List<List<Integer>> distinct = signatures.stream()
                .distinct()
                .sorted(Comparators.lexicographical(Comparator.<Integer>naturalOrder()))
                .toList();
        int[] next = signatures.stream().mapToInt(distinct::indexOf).toArray();
        return distinct.size() == IntStream.of(classes).distinct().count() ? next : refined(graph, next);
    }
}
