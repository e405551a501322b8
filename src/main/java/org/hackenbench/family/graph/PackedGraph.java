package org.hackenbench.family.graph;

import static java.util.stream.Collectors.groupingBy;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hackenbench.rules.Colour;
import org.jspecify.annotations.Nullable;

/**
 * Edges packed for the solvers. Vertices are numbered from 0, which is the root. Each edge has two halves, 2i and 2i+1,
 * and the halves at a vertex are chained.
 */
public final class PackedGraph {
    public static final int NONE = -1;

    private final int[] ends;
    private final Colour[] colours;
    private final int hash;
    private final int[] firstHalf;
    private final int[] nextHalf;

    public PackedGraph(int vertices, int[] ends, Colour[] colours) {
        this.ends = ends;
        this.colours = colours;
        hash = Arrays.hashCode(ends) * 0x9E3779B1 + Arrays.hashCode(colours);
        firstHalf = new int[vertices];
        nextHalf = new int[ends.length];
        Arrays.fill(firstHalf, NONE);
        for (int half = ends.length - 1; half >= 0; half--) {
            nextHalf[half] = firstHalf[ends[half]];
            firstHalf[ends[half]] = half;
        }
    }

    public static PackedGraph of(List<Edge> edges) {
        Int2IntOpenHashMap numbers = new Int2IntOpenHashMap(edges.size() + 1);
        numbers.put(Edge.GROUND, 0);
        int[] ends = new int[2 * edges.size()];
        Colour[] colours = new Colour[edges.size()];
        for (int half = 0; half < ends.length; half++) {
            Edge edge = edges.get(half / 2);
            ends[half] =
                    numbers.computeIfAbsent(half % 2 == 0 ? edge.from() : edge.to(), (int vertex) -> numbers.size());
            colours[half / 2] = edge.colour();
        }
        return new PackedGraph(numbers.size(), ends, colours);
    }

    public int vertices() {
        return firstHalf.length;
    }

    public int edges() {
        return colours.length;
    }

    public int from(int edge) {
        return ends[2 * edge];
    }

    public int to(int edge) {
        return ends[2 * edge + 1];
    }

    public Colour colour(int edge) {
        return colours[edge];
    }

    public int firstHalf(int vertex) {
        return firstHalf[vertex];
    }

    public int nextHalf(int half) {
        return nextHalf[half];
    }

    /** The vertex at the other end of a half's edge. */
    public int across(int half) {
        return ends[half ^ 1];
    }

    public int count(Colour colour) {
        int count = 0;
        for (Colour each : colours) {
            count += each == colour ? 1 : 0;
        }
        return count;
    }

    /** The indices of the edges, grouped by how they hang together without passing through the root. */
    public List<List<Integer>> components() {
        int[] leaders = leaders();
        return List.copyOf(IntStream.range(0, edges())
                .boxed()
                .collect(groupingBy(edge -> leaders[edge], TreeMap::new, Collectors.toList()))
                .values());
    }

    /** For each edge, the least edge of its component. */
    private int[] leaders() {
        int[] leaders = new int[edges()];
        Arrays.fill(leaders, NONE);
        boolean[] seen = new boolean[vertices()];
        seen[0] = true;
        for (int first = 0; first < edges(); first++) {
            Deque<Integer> waiting =
                    new ArrayDeque<>(leaders[first] == NONE ? List.of(from(first), to(first)) : List.of());
            leaders[first] = waiting.isEmpty() ? leaders[first] : first;
            while (!waiting.isEmpty()) {
                int vertex = waiting.pop();
                for (int half = seen[vertex] ? NONE : firstHalf[vertex]; half != NONE; half = nextHalf[half]) {
                    leaders[half / 2] = first;
                    waiting.push(across(half));
                }
                seen[vertex] = true;
            }
        }
        return leaders;
    }

    /** The number of edges from the root to each vertex, or -1 where there is no path. */
    public int[] depths() {
        return distances(0);
    }

    int[] distances(int source) {
        int[] distance = new int[vertices()];
        int[] queue = new int[vertices()];
        Arrays.fill(distance, NONE);
        distance[source] = 0;
        queue[0] = source;
        int size = 1;
        for (int i = 0; i < size; i++) {
            for (int half = firstHalf[queue[i]]; half != NONE; half = nextHalf[half]) {
                if (distance[across(half)] == NONE) {
                    distance[across(half)] = distance[queue[i]] + 1;
                    queue[size++] = across(half);
                }
            }
        }
        return distance;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PackedGraph that
                && Arrays.equals(ends, that.ends)
                && Arrays.equals(colours, that.colours);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
