package org.hackenbench.games.hackenbush.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.NumberTree;

/** Stalks, which spell numbers from the ground up. */
public final class Stalks {
    private Stalks() {}

    /** The sign expansion of a number: its path down the number tree. */
    public static List<Colour> of(Dyadic number) {
        List<Colour> colours = new ArrayList<>();
        Dyadic low = null;
        Dyadic high = null;
        for (Dyadic reached = Dyadic.ZERO; !reached.equals(number); reached = NumberTree.simplestBetween(low, high)) {
            boolean up = reached.compareTo(number) < 0;
            colours.add(up ? Colour.BLUE : Colour.RED);
            low = up ? reached : low;
            high = up ? high : reached;
        }
        return colours;
    }

    /** The value below each edge, if the graph is a stalk in order that is a Nim heap or follows the sign rule. Otherwise nothing. */
    static List<Game> beginnings(PackedGraph graph) {
        if (!IntStream.range(0, graph.edges()).allMatch(i -> graph.from(i) == i && graph.to(i) == i + 1)) {
            return List.of();
        }
        if (graph.count(Colour.GREEN) > 0) {
            return graph.count(Colour.GREEN) < graph.edges()
                    ? List.of()
                    : IntStream.range(0, graph.edges())
                            .mapToObj(i -> Game.nimber(BigInteger.valueOf(i)))
                            .toList();
        }
        List<Game> values = new ArrayList<>();
        Dyadic reached = Dyadic.ZERO;
        int halvings = 0;
        for (int i = 0; i < graph.edges(); i++) {
            Budget.poll();
            values.add(Game.of(reached));
            halvings += halvings > 0 || graph.colour(i) != graph.colour(0) ? 1 : 0;
            reached = reached.plus(
                    Dyadic.of(graph.colour(i) == Colour.BLUE ? BigInteger.ONE : BigInteger.ONE.negate(), halvings));
        }
        return values;
    }

    /** Adds a stalk that stands on a vertex. Its own vertices are numbered upwards from one more than there are edges. */
    public static void plant(List<Edge> edges, int base, List<Colour> colours) {
        for (int i = 0; i < colours.size(); i++) {
            edges.add(new Edge(i == 0 ? base : edges.size(), edges.size() + 1, colours.get(i)));
        }
    }
}
