package org.hackenbench.family.graph;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntSupplier;
import org.hackenbench.rules.Colour;

/**
 * An edge between two numbered vertices. Vertex 0 is the ground.
 *
 * @param colour of an endless edge, that of its lowest letter
 * @param repeated if it is endless, the word of B, R, G and brackets that it repeats from the ground's side up, and otherwise nothing
 */
public record Edge(int from, int to, Colour colour, String repeated) {
    public static final int GROUND = 0;
    public static final int LARGEST_VERTEX = 1_000_000_000;

    public Edge(int from, int to, Colour colour) {
        this(from, to, colour, "");
    }

    /** The edges that stand for a word, with fresh vertices between them. Each outermost pair of brackets makes one endless edge. */
    public static List<Edge> chain(int from, int to, String word, IntSupplier fresh) {
        List<Edge> edges = new ArrayList<>();
        int start = 0;
        int depth = 0;
        int at = from;
        for (int i = 0; i < word.length(); i++) {
            depth += word.charAt(i) == '[' ? 1 : word.charAt(i) == ']' ? -1 : 0;
            if (depth == 0) {
                int next = i == word.length() - 1 ? to : fresh.getAsInt();
                char first = word.charAt(CharMatcher.isNot('[').indexIn(word, start));
                edges.add(new Edge(
                        at,
                        next,
                        first == 'B' ? Colour.BLUE : first == 'R' ? Colour.RED : Colour.GREEN,
                        i == start ? "" : word.substring(start + 1, i)));
                at = next;
                start = i + 1;
            }
        }
        return edges;
    }

    /** A word with B and R exchanged. */
    static String negated(String word) {
        return word.isEmpty() ? word : word.replace('B', 'r').replace('R', 'B').replace('r', 'R');
    }

    public boolean isEndless() {
        return !repeated.isEmpty();
    }

    /** As it is written in a stalk: a capital, or a word in brackets. */
    public String word() {
        return isEndless()
                ? "[" + repeated + "]"
                : Ascii.toUpperCase(colour.word().substring(0, 1));
    }

    public String name() {
        return from + "-" + to;
    }

    /** How its colour is written in a list: b, r or g, or a word in brackets. */
    public String letter() {
        return Ascii.toLowerCase(word());
    }

    public boolean isLoop() {
        return from == to;
    }

    public boolean touches(int vertex) {
        return from == vertex || to == vertex;
    }

    /** The end that is not the given one. */
    public int across(int vertex) {
        return from == vertex ? to : from;
    }

    /** The same edge, written from its lower number to its higher. */
    public Edge ascending() {
        return from <= to ? this : new Edge(to, from, colour, repeated);
    }

    /** The same edge with blue and red exchanged. */
    public Edge negated() {
        return new Edge(from, to, colour.negate(), negated(repeated));
    }

    /** Which of the edges have a path to the ground. */
    public static BitSet standing(List<Edge> edges) {
        PackedGraph graph = PackedGraph.of(edges);
        int[] depth = graph.depths();
        BitSet standing = new BitSet();
        for (int i = 0; i < edges.size(); i++) {
            standing.set(i, depth[graph.from(i)] >= 0);
        }
        return standing;
    }

    /** The edges that have a path to the ground. */
    public static List<Edge> grounded(List<Edge> edges) {
        return standing(edges).stream().mapToObj(edges::get).toList();
    }
}
