package org.hackenbench.games.hackenbush;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.notation.Arguments;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Span;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.surreal.StalkWord;

/** Reads an edge list, a stalk, or CGSuite's spelling, of which a stalk is the simplest case. */
final class HackenbushReader {
    private static final int MOST_EDGES = 200_000;

    private static final Pattern SEPARATOR = Pattern.compile("[,;]");
    private static final Pattern EDGE = Pattern.compile("([0-9]++) *+-++ *+([0-9]++) *+:? *+(.*+)");
    private static final Pattern NUMBER = Pattern.compile("[0-9]++");
    private static final Pattern LIST = Pattern.compile("[0-9]|- *+[0-9]");

    private static final Pattern ENDLESS = Pattern.compile("\\[|" + StalkDots.DOTS);
    private static final Pattern COMMA_BESIDE_WORD = Pattern.compile("[^ ,.] *+[^ ,.] *+,|, *+[^ ,.] *+[^ ,.]");
    private static final Pattern NAME = Pattern.compile(":(?:\\{([^{}]++)}|([\\p{L}0-9]))");

    private final Span span;
    private final String text;
    private final List<Edge> edges = new ArrayList<>();
    private final List<Span> places = new ArrayList<>();
    private final Map<String, Integer> names = new HashMap<>();
    private final Map<Integer, Integer> aliases = new HashMap<>();
    private final List<Chain> chains = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private int vertices;
    private boolean stones;
    private boolean initials;

    /** The indices of the edges that one word in a list has made. */
    private record Chain(int first, int end) {}

    private HackenbushReader(Span span) {
        this.span = span;
        text = span.text();
    }

    static List<Edge> read(Span span) {
        return List.copyOf(of(span).edges);
    }

    /** How any dots were read. */
    static List<String> notes(Span span) {
        try {
            return StalkDots.DOTS.matcher(span.text()).find() ? of(span).notes : List.of();
        } catch (NotationException e) {
            return List.of();
        }
    }

    private static HackenbushReader of(Span span) {
        HackenbushReader reader = new HackenbushReader(span);
        if (LIST.matcher(reader.text).lookingAt()) {
            List<Span> entries = span.split(SEPARATOR).stream()
                    .filter(entry -> !entry.isEmpty())
                    .toList();
            if (ENDLESS.matcher(reader.text).find()) {
                reader.vertices = NUMBER.matcher(reader.text)
                        .results()
                        .mapToInt(vertex -> Arguments.whole(
                                span.part(vertex.start(), vertex.end()), "a vertex", Edge.LARGEST_VERTEX - MOST_EDGES))
                        .max()
                        .orElse(0);
            }
            entries.forEach(reader::readEdge);
        } else {
            reader.readBranches();
        }
        int fallen = Edge.standing(reader.edges).nextClearBit(0);
        if (fallen < reader.edges.size()) {
            String edge = "the edge " + reader.edges.get(fallen).name();
            throw reader.places.get(fallen).error(edge + " does not reach the ground, which is vertex 0");
        }
        reader.turnWordsUpwards();
        return reader;
    }

    private void readEdge(Span entry) {
        Matcher edge = EDGE.matcher(entry.text());
        if (!edge.matches()) {
            throw entry.error("an edge is two vertices and a colour, such as 0-1 b, not " + entry.brief());
        }
        if (edge.group(3).isEmpty()) {
            String typed = entry.text();
            throw entry.error(
                    "the edge " + entry.brief() + " needs a colour: b, r or g",
                    typed + " b",
                    typed + " r",
                    typed + " g");
        }
        IntFunction<Span> group = number -> entry.part(edge.start(number), edge.end(number));
        int from = Arguments.whole(group.apply(1), "a vertex", Edge.LARGEST_VERTEX);
        int to = Arguments.whole(group.apply(2), "a vertex", Edge.LARGEST_VERTEX);
        if (!ENDLESS.matcher(edge.group(3)).find()) {
            add(new Edge(from, to, colour(group.apply(3))), entry);
            return;
        }
        int first = edges.size();
        Edge.chain(from, to, word(group.apply(3)), () -> ++vertices).forEach(link -> add(link, entry));
        chains.add(new Chain(first, edges.size()));
    }

    /** A word is read from the end that is nearer the ground, whichever is written first. */
    private void turnWordsUpwards() {
        if (chains.isEmpty()) {
            return;
        }
        PackedGraph graph = PackedGraph.of(edges);
        int[] depths = graph.depths();
        for (Chain chain : chains) {
            if (depths[graph.from(chain.first)] > depths[graph.to(chain.end - 1)]) {
                List<Edge> links = edges.subList(chain.first, chain.end);
                List<Edge> mirrors = Lists.reverse(List.copyOf(links));
                for (int i = 0; i < links.size(); i++) {
                    links.set(
                            i,
                            new Edge(
                                    mirrors.get(i).to(),
                                    mirrors.get(i).from(),
                                    links.get(i).colour(),
                                    links.get(i).repeated()));
                }
            }
        }
    }

    /** A stretch of letters, brackets and dots, in capitals and with the dots as brackets. */
    private String word(Span written) {
        StringBuilder word = new StringBuilder();
        String typed = written.text();
        Matcher dots = StalkDots.DOTS.matcher(typed);
        boolean endless = ENDLESS.matcher(written.text()).find();
        int depth = 0;
        for (int i = 0; i < written.length(); i++) {
            Span sign = written.part(i, i + Character.charCount(typed.codePointAt(i)));
            if (endless && dots.region(i, written.length()).lookingAt()) {
                int start = Math.max(word.lastIndexOf("["), word.lastIndexOf("]")) + 1;
                StalkDots reading = StalkDots.of(word.substring(start), written.part(i, dots.end()));
                word.replace(start, word.length(), reading.word());
                notes.add("The dots are read as " + Ascii.truncate(reading.block(), 40, "…")
                        + " repeated for ever, which is written " + Ascii.truncate(reading.word(), 60, "…") + ".");
                i = dots.end() - 1;
            } else if ("[]".contains(sign.text())) {
                depth += sign.text().equals("[") ? 1 : -1;
                word.append(sign.text());
                if (depth < 0 || depth > StalkWord.DEEPEST || word.indexOf("[]", word.length() - 2) >= 0) {
                    throw sign.error(
                            depth < 0
                                    ? "this ] closes no bracket"
                                    : depth > StalkWord.DEEPEST
                                            ? "the brackets are past the limit of " + StalkWord.DEEPEST + " levels"
                                            : "these brackets repeat nothing");
                }
            } else if (!" .,".contains(sign.text())) {
                word.append(new Edge(0, 0, colour(sign)).word());
                requireOneAlphabet(sign);
            }
            if (word.length() > (endless ? StalkWord.MOST_LETTERS : MOST_EDGES)) {
                throw written.error(
                        endless
                                ? "an endless stalk's word is past the limit of " + StalkWord.MOST_LETTERS + " letters"
                                : "the picture is past the limit of " + MOST_EDGES + " edges");
            }
        }
        if (depth > 0) {
            throw written.error("a [ is never closed; only the letters of a stalk can stand in brackets");
        }
        return word.toString();
    }

    private static Colour colour(Span word) {
        return switch (word.text().toLowerCase(Locale.ROOT)) {
            case "b", "l", "x", "●", "+", "blue", "left", "black" -> Colour.BLUE;
            case "r", "o", "○", "-", "red", "right", "white" -> Colour.RED;
            case "g", "e", "green", "either" -> Colour.GREEN;
            default -> throw word.error(word.brief() + " is no colour: use b, r or g for blue, red or green");
        };
    }

    /** Spaces and commas may stand between edges, and a point is how CGSuite writes a vertex without a name. */
    private void readBranches() {
        if (COMMA_BESIDE_WORD.matcher(text).find()) {
            throw span.error(
                    "commas may stand only between single edges; stalks side by side are written like (BR;RB)");
        }
        Deque<Integer> forks = new ArrayDeque<>();
        int at = Edge.GROUND;
        for (int i = 0; i < text.length(); i++) {
            switch (text.charAt(i)) {
                case '(' -> forks.push(at);
                case ';' -> at = forks.isEmpty() ? ++vertices : forks.element();
                case ')' -> {
                    if (forks.isEmpty()) {
                        throw span.part(i, i + 1).error("this ) closes no branch");
                    }
                    at = forks.pop();
                }
                case ':' -> i = name(i, at);
                default -> {
                    int end = CharMatcher.anyOf("();:").indexIn(text, i);
                    Span stretch = span.part(i, end < 0 ? text.length() : end);
                    for (Edge link : links(stretch)) {
                        add(new Edge(at, ++vertices, link.colour(), link.repeated()), stretch);
                        at = vertices;
                    }
                    i += stretch.length() - 1;
                }
            }
        }
        if (!forks.isEmpty()) {
            throw span.error("a branch is opened with ( and never closed");
        }
        edges.replaceAll(edge -> new Edge(resolve(edge.from()), resolve(edge.to()), edge.colour(), edge.repeated()));
    }

    /** The edges of a stretch without branches, as yet between no vertices. */
    private List<Edge> links(Span stretch) {
        return Edge.chain(0, 0, word(stretch), () -> 0);
    }

    /** Among B and R, an X is more likely a slip than Left's edge. */
    private void requireOneAlphabet(Span letter) {
        stones |= "xXoO".contains(letter.text());
        initials |= "bBlLrR".contains(letter.text());
        if (stones && initials) {
            throw letter.error(
                    letter.text() + " is no colour here: write the edges with B and R, or else all with X and O");
        }
    }

    /** Gives the vertex the name after a colon, and returns the index of the name's last character. */
    private int name(int colon, int vertex) {
        Matcher written = NAME.matcher(text).region(colon, text.length());
        if (!written.lookingAt()) {
            throw span.part(colon, text.length()).error("a colon needs a name after it, such as :A or :{roof}");
        }
        String name = requireNonNullElse(written.group(1), written.group(2));
        if (written.group().matches("(?i):[blrge]")
                && text.indexOf(":" + name) == text.lastIndexOf(":" + name)
                && !text.contains("{" + name + "}")) {
            throw span.part(colon, written.end())
                    .error(written.group()
                            + " would name a vertex that nothing else joins; for an edge, leave out the colon");
        }
        int namesake = resolve(names.computeIfAbsent(name, unused -> vertex));
        int own = resolve(vertex);
        if (namesake != own) {
            aliases.put(Math.max(namesake, own), Math.min(namesake, own));
        }
        return written.end() - 1;
    }

    private int resolve(int vertex) {
        int found = vertex;
        while (aliases.containsKey(found)) {
            found = aliases.get(found);
        }
        return found;
    }

    private void add(Edge edge, Span place) {
        if (edges.size() == MOST_EDGES) {
            throw place.error("the picture is past the limit of " + MOST_EDGES + " edges");
        }
        edges.add(edge);
        places.add(place);
    }
}
