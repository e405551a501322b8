package org.hackenbench.rules.hackenbush;

import java.util.BitSet;
import java.util.List;
import org.hackenbench.rules.Colour;

/** An edge between two numbered vertices. Vertex 0 is the ground. */
record Edge(int from, int to, Colour colour) {
    static final int GROUND = 0;

    int other(int end) {
        return end == from ? to : from;
    }

    String name() {
        return from + "-" + to;
    }

    /** Which of the edges have a path to the ground. */
    static BitSet standing(List<Edge> edges) {
        Graph graph = Graph.of(edges);
        int[] depth = graph.depths();
        BitSet standing = new BitSet();
        for (int i = 0; i < edges.size(); i++) {
            standing.set(i, depth[graph.from(i)] >= 0);
        }
        return standing;
    }

    /** The edges that have a path to the ground. */
    static List<Edge> grounded(List<Edge> edges) {
        return standing(edges).stream().mapToObj(edges::get).toList();
    }
}
