package org.hackenbench.games.hackenbush.explain;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.hackenbench.explain.Sentence;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.games.hackenbush.solver.BlockDecomposition;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;

/** A green stem on the ground, with a blossom of blue and red edges at its top.
 *
 * @param petals the value that the blossom would have on the ground
 * @param foot the index of the stem's lowest edge
 */
public record Flower(int stem, Dyadic petals, int foot) {
    private static final int MOST_PETALS = 16;
    private static final int MOST_EDGES = 2000;

    /** The flowers of a picture that has nothing else, and has some petals. A bare stem counts as a flower. */
    public static Optional<List<Flower>> garden(List<Edge> edges) {
        if (edges.size() > MOST_EDGES || edges.stream().allMatch(edge -> edge.colour() == Colour.GREEN)) {
            return Optional.empty();
        }
        List<Optional<Flower>> flowers = PackedGraph.of(edges).components().stream()
                .map(component -> of(edges, component))
                .toList();
        return flowers.contains(Optional.<Flower>empty())
                ? Optional.empty()
                : Optional.of(flowers.stream().flatMap(Optional::stream).toList());
    }

    private static Optional<Flower> of(List<Edge> edges, List<Integer> component) {
        List<Integer> stem = component.stream()
                .filter(i -> edges.get(i).colour() == Colour.GREEN)
                .collect(toCollection(ArrayList::new));
        List<Integer> climbed = new ArrayList<>();
        Set<Integer> vertices = new HashSet<>(Set.of(Edge.GROUND));
        int top = Edge.GROUND;
        while (!stem.isEmpty()) {
            int below = top;
            List<Integer> next =
                    stem.stream().filter(i -> touches(edges.get(i), below)).toList();
            top = next.size() == 1 ? across(edges.get(next.get(0)), below) : below;
            if (!vertices.add(top)) {
                return Optional.empty();
            }
            stem.removeAll(next);
            climbed.addAll(next);
        }
        int head = top;
        vertices.remove(head);
        List<Edge> blossom = component.stream()
                .map(edges::get)
                .filter(edge -> edge.colour() != Colour.GREEN)
                .toList();
        if (climbed.isEmpty()
                || blossom.stream().anyMatch(edge -> vertices.contains(edge.from()) || vertices.contains(edge.to()))
                || blossom.stream().filter(edge -> edge.from() != edge.to()).count() > MOST_PETALS) {
            return Optional.empty();
        }
        IntUnaryOperator lowered = vertex -> vertex == head ? Edge.GROUND : vertex;
        Game petals = BlockDecomposition.value(PackedGraph.of(Lists.transform(
                blossom,
                edge -> new Edge(lowered.applyAsInt(edge.from()), lowered.applyAsInt(edge.to()), edge.colour()))));
        return Optional.of(new Flower(climbed.size(), petals.number(), climbed.get(0)));
    }

    private static boolean touches(Edge edge, int vertex) {
        return edge.from() == vertex || edge.to() == vertex;
    }

    private static int across(Edge edge, int vertex) {
        return edge.from() == vertex ? edge.to() : edge.from();
    }

    /** The atomic weight, which is the sign of the blossom (Winning Ways, chapter 7). */
    int weight() {
        return petals.signum();
    }

    /** Each flower as the ordinal sum of its stem and its petals. */
    public static Sentence.Maths sum(List<Flower> garden) {
        return Sentence.listed(
                " + ",
                garden.stream()
                        .map(flower -> flower.petals.signum() == 0
                                ? Sentence.math(Game.nimber(flower.stem))
                                : Sentence.math(
                                        garden.size() > 1 ? "(" : "",
                                        Game.nimber(flower.stem),
                                        Sentence.symbol(":", ":", "{:}"),
                                        flower.petals.signum() < 0
                                                ? Sentence.math("(", Game.of(flower.petals), ")")
                                                : Game.of(flower.petals),
                                        garden.size() > 1 ? ")" : ""))
                        .toList());
    }
}
