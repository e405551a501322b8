package org.hackenbench.games.hackenbush.solver;

import com.google.common.collect.ContiguousSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.Memo;
import org.hackenbench.compute.ParallelSearch;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.jspecify.annotations.Nullable;

/** A part of a picture that no single vertex holds together, with the value that each of its vertices carries. */
record Block(PackedGraph graph, List<Game> loads) {
    private static final Memo<Block, Game> KNOWN = new Memo<>((block, value) -> 400 + 40L * block.graph.edges());

    Game value() {
        return value((low, high) -> {});
    }

    /** The value of a block of the picture itself, whose bounds are worth telling while it is sought. */
    Game announcedValue() {
        BiConsumer<Dyadic, Dyadic> listener = (low, high) ->
                Budget.announce("a block of " + graph.edges() + " edges lies between " + low + " and " + high);
        return ThresholdSearch.suits(this) ? value(listener) : ParallelSearch.run(this::value);
    }

    private Game value(BiConsumer<Dyadic, Dyadic> listener) {
        if (graph.count(Colour.GREEN) == graph.edges() && loads.stream().allMatch(Game::isNimber)) {
            return fused();
        }
        return KNOWN.get(
                this,
                block -> ThresholdSearch.suits(block)
                        ? ThresholdSearch.value(block, listener)
                        : Game.searched(block::options));
    }

    /** By the fusion principle, the vertices of a green cycle may be joined, which turns its edges into loops. */
    private Game fused() {
        return loads.stream().reduce(Game.nimber(graph.edges() % 2), Game::plus);
    }

    private Set<Game> options(Player player) {
        Set<Game> options = new HashSet<>();
        for (int edge :
                ParallelSearch.inTurn(ContiguousSet.closedOpen(0, graph.edges()).asList())) {
            if (graph.colour(edge).isOpenTo(player)) {
                options.add(BlockDecomposition.without(edge, graph, loads));
            }
        }
        for (int vertex = 1; vertex < loads.size(); vertex++) {
            for (Game option : loads.get(vertex).options(player)) {
                List<Game> lighter = new ArrayList<>(loads);
                lighter.set(vertex, option);
                options.add(new Block(graph, lighter).value());
            }
        }
        return options;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Block that && graph.equals(that.graph) && loads.equals(that.loads);
    }

    @Override
    public int hashCode() {
        return 31 * graph.hashCode() + loads.hashCode();
    }
}
