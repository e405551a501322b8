package org.hackenbench.family.graph;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.StalkWord;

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
                edges.add(new Edge(at, next, colourOf(first), i == start ? "" : word.substring(start + 1, i)));
                at = next;
                start = i + 1;
            }
        }
        return edges;
    }

    /** The endless edge that repeats a word. Throws {@link IllegalArgumentException} with the cause if there is none. */
    static Edge endless(int from, int to, String repeated) {
        String word = "[" + repeated + "]";
        checkArgument(
                word.length() <= StalkWord.MOST_LETTERS,
                "its word is past the limit of %s letters",
                StalkWord.MOST_LETTERS);
        int depth = 0;
        boolean balanced = true;
        for (char sign : Lists.charactersOf(repeated)) {
            depth += sign == '[' ? 1 : sign == ']' ? -1 : 0;
            balanced &= depth >= 0;
            checkArgument(depth < StalkWord.DEEPEST, "its brackets are past the limit of %s levels", StalkWord.DEEPEST);
        }
        checkArgument(
                balanced
                        && depth == 0
                        && !word.contains("[]")
                        && CharMatcher.anyOf("BRG[]").matchesAllOf(word),
                "its word is not made of B, R, G and pairs of brackets");
        return chain(from, to, word, () -> 0).get(0);
    }

    public boolean isEndless() {
        return !repeated.isEmpty();
    }

    /** As it is written in a stalk: a capital, or a word in brackets. */
    public String word() {
        return isEndless() ? "[" + repeated + "]" : String.valueOf(letterOf(colour));
    }

    /** What an endless edge repeats: letters and brackets, as edges between no vertices. */
    List<Edge> items() {
        return chain(0, 0, repeated, () -> 0);
    }

    /** How many letters it has. */
    public Ordinal length() {
        return isEndless() ? StalkWord.read(word()).length() : Ordinal.ONE;
    }

    /** Its colour in words, such as "blue" or "(red, blue) for ever". */
    public String colourWords() {
        if (!isEndless()) {
            return colour.word();
        }
        List<String> items = Lists.transform(items(), Edge::colourWords);
        return (repeated.length() == 1 ? items.get(0) : "(" + String.join(", ", items) + ")") + " for ever";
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
        return recoloured(Colour::negate);
    }

    /** The same edge with each of its letters changed. */
    Edge recoloured(UnaryOperator<Colour> change) {
        StringBuilder word = new StringBuilder();
        for (char sign : Lists.charactersOf(repeated)) {
            word.append(sign == '[' || sign == ']' ? sign : letterOf(change.apply(colourOf(sign))));
        }
        return new Edge(from, to, change.apply(colour), word.toString());
    }

    private static Colour colourOf(char letter) {
        return letter == 'B' ? Colour.BLUE : letter == 'R' ? Colour.RED : Colour.GREEN;
    }

    private static char letterOf(Colour colour) {
        return colour.name().charAt(0);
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
