package org.hackenbench.games.hackenbush.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.Memo;
import org.hackenbench.compute.ParallelSearch;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/**
 * Finds the value of a dense blue-red block without evaluating its subgraphs. Every blue-red picture is a number, so it
 * is enough to ask "is it at least x?" while walking down the number tree. Each set of edges remembers the interval
 * that its value is known to lie in.
 *
 * <p>A set of edges is the bits of a long. A number is a long too, in units so small that it is exact: a picture of n
 * edges is born by day n.
 */
final class ThresholdSearch {
    private static final int MOST_EDGES = 56;
    private static final long ONE = 1L << MOST_EDGES;
    private static final int FEWEST_CYCLES = 3;

    /** The searches of whole blocks, whose tables serve all their cuts, and any search that goes on from a stopped one. */
    private static final Memo<PackedGraph, Kept> KEPT = new Memo<>((graph, kept) -> kept.bytes);

    private record Kept(ThresholdSearch search, long bytes) {}

    private final PackedGraph graph;
    private final long all;
    private final Neighbours touching;
    private final Neighbours joined;

    private final long feet;
    private final long blue;
    private final IntervalTable table = new IntervalTable();

    private interface Listener {
        void narrowed(long low, long high);
    }

    private ThresholdSearch(PackedGraph graph) {
        this.graph = graph;
        all = (1L << graph.edges()) - 1;
        long[] atVertex = new long[graph.vertices()];
        long blues = 0;
        for (int edge = 0; edge < graph.edges(); edge++) {
            atVertex[graph.from(edge)] |= 1L << edge;
            atVertex[graph.to(edge)] |= 1L << edge;
            blues |= graph.colour(edge) == Colour.BLUE ? 1L << edge : 0;
        }
        touching = new Neighbours(graph.edges(), edge -> atVertex[graph.from(edge)] | atVertex[graph.to(edge)]);
        feet = atVertex[0];
        joined = new Neighbours(
                graph.edges(),
                edge -> (graph.from(edge) == 0 ? 0 : atVertex[graph.from(edge)])
                        | (graph.to(edge) == 0 ? 0 : atVertex[graph.to(edge)]));
        blue = blues;
    }

    /** Whether the block is blue-red, dense, and small enough once its loads are drawn as stalks. */
    static boolean suits(Block block) {
        PackedGraph graph = block.graph();
        return graph.edges() - graph.vertices() + 1 >= FEWEST_CYCLES
                && graph.count(Colour.GREEN) == 0
                && block.loads().stream().allMatch(Game::isNumber)
                && block.loads().stream()
                                .map(Game::birthday)
                                .reduce(BigInteger.valueOf(graph.edges()), BigInteger::add)
                                .compareTo(BigInteger.valueOf(MOST_EDGES))
                        <= 0;
    }

    /** The search of a block that has turned up within another, and is not kept. */
    static Game value(Block block) {
        ThresholdSearch search = new ThresholdSearch(drawn(block));
        return number(search.exactly(search.all));
    }

    /** The search of a block of the picture itself. */
    static ThresholdSearch of(Block block) {
        PackedGraph graph = drawn(block);
        return KEPT.get(graph, any -> new Kept(new ThresholdSearch(graph), 0)).search;
    }

    /** The listener hears of each narrower interval that the value is known to lie in. */
    Game value(BiConsumer<Dyadic, Dyadic> listener) {
        return number(shared(() ->
                search(all, (low, high) -> listener.accept(Dyadic.of(low, MOST_EDGES), Dyadic.of(high, MOST_EDGES)))));
    }

    Game valueWithout(int edge) {
        return number(shared(() -> exactly(without(edge))));
    }

    /**
     * Whether the player wins by starting beside another game, after an edge is cut if one is given. A number plus that
     * game is won if it passes the game's stop, or meets it with the other player to move.
     */
    boolean winsFirst(int cut, Player player, Game beside) {
        Dyadic units = beside.stop(player)
                .times(-player.sign())
                .max(Dyadic.of(-MOST_EDGES - 1))
                .min(Dyadic.of(MOST_EDGES + 1))
                .scaled(MOST_EDGES);
        long least = (units.isInteger() && beside.turnAtStop(player) != player
                        ? units
                        : units.floor().plus(Dyadic.ONE))
                .numerator()
                .longValueExact();
        long edges = cut == PackedGraph.NONE ? all : without(cut);
        return shared(() ->
                least % 2 == 0 ? reaches(edges, least, player.sign()) : !reaches(edges, 1 - least, -player.sign()));
    }

    private long without(int edge) {
        return standing(all & ~(1L << edge));
    }

    private static Game number(long units) {
        return Game.of(Dyadic.of(units, MOST_EDGES));
    }

    private <T> T shared(Supplier<T> search) {
        try {
            return ParallelSearch.run(search);
        } finally {
            KEPT.put(graph, new Kept(this, table.bytes()));
        }
    }

    /** The block with its loads as stalks, which come after its own edges. */
    private static PackedGraph drawn(Block block) {
        PackedGraph graph = block.graph();
        List<Edge> edges = new ArrayList<>();
        for (int edge = 0; edge < graph.edges(); edge++) {
            edges.add(new Edge(graph.from(edge), graph.to(edge), graph.colour(edge)));
        }
        for (int vertex = 1; vertex < graph.vertices(); vertex++) {
            edges.addAll(Stalks.edges(Stalks.of(block.loads().get(vertex).number()), vertex, edges.size() + 1));
        }
        return PackedGraph.of(edges);
    }

    /** The first number on the way down the number tree that lies strictly between two others. */
    private static long simplestBetween(long low, long high) {
        if (high <= 0) {
            return -simplestBetween(-high, -low);
        }
        long integer = low < 0 ? 0 : (low & -ONE) + ONE;
        return integer < high ? integer : (high - 1) & -Long.highestOneBit(low ^ (high - 1));
    }

    private long search(long edges, Listener listener) {
        long low = certain(edges, blue) - ONE;
        long high = ONE - certain(edges, ~blue);
        while (true) {
            listener.narrowed(low, high);
            long x = simplestBetween(low, high);
            if (!reaches(edges, x, 1)) {
                high = x;
            } else if (!reaches(edges, -x, -1)) {
                low = x;
            } else {
                return x;
            }
        }
    }

    /** Whether sign·G ≥ x, which is whether the player with that sign wins sign·G - x moving second. */
    private boolean reaches(long edges, long x, int sign) {
        long mine = edges & (sign > 0 ? blue : ~blue);
        long sure = standing(mine);
        if (ONE * (Long.bitCount(sure) - Long.bitCount(edges & ~mine)) >= x) {
            return true;
        }
        long sureTheirs = standing(edges & ~mine);
        if (ONE * (Long.bitCount(sureTheirs) - Long.bitCount(mine)) > -x) {
            return false;
        }
        long component = component(edges);
        if (component != edges) {
            long smaller = 2 * Long.bitCount(component) <= Long.bitCount(edges) ? component : edges & ~component;
            return reaches(edges & ~smaller, x - sign * exactly(smaller), sign);
        }
        int known = table.verdict(edges, x, sign);
        if (known != 0) {
            return known > 0;
        }
        Budget.poll();
        boolean reached = !(hasLowerOption(x) && reaches(edges, -lowerOption(x), -sign))
                && !canAnswer(edges, x, sign, sureTheirs);
        table.learn(edges, x, sign, reached);
        return reached;
    }

    /** The edges that hang together above the ground with the first. Such components add, so only the largest is searched. */
    private long component(long edges) {
        return joined.spread(Long.lowestOneBit(edges), edges);
    }

    private long exactly(long edges) {
        long value = table.bound(edges, 1);
        return value != IntervalTable.UNKNOWN && value == -table.bound(edges, -1)
                ? value
                : search(edges, (low, high) -> {});
    }

    /** The least that the edges are worth to the owner of a colour, who is sure of those that stand on that colour. */
    private long certain(long edges, long own) {
        return ONE * (Long.bitCount(standing(edges & own)) - Long.bitCount(edges & ~own));
    }

    /** Whether the opponent has a cut that leaves sign·G ≤ x. The most promising cuts are tried first. */
    private boolean canAnswer(long edges, long x, int sign, long sure) {
        long theirs = sign > 0 ? ~blue : blue;
        long[] results = new long[Long.bitCount(edges & theirs)];
        int found = 0;
        for (long rest = edges & theirs; rest != 0; rest &= rest - 1) {
            results[found++] = standing(edges & ~Long.lowestOneBit(rest));
        }
        int[] ranked = new int[results.length];
        int count = 0;
        for (int i = 0; i < results.length; i++) {
            int known = isDominated(edges, results[i], results, theirs) ? -1 : table.verdict(results[i], -x, -sign);
            if (known > 0) {
                return true;
            }
            if (known == 0) {
                ranked[count++] = promise(results[i], theirs, sure) * Long.SIZE + i;
            }
        }
        Arrays.sort(ranked, 0, count);
        int helper = count > 2 ? ParallelSearch.helper() : 0;
        for (int i = 0; i < count; i++) {
            int turn = i == 0 || helper == 0 ? i : 1 + ParallelSearch.inTurn(i - 1, count - 1, helper);
            if (reaches(results[ranked[count - 1 - turn] & (Long.SIZE - 1)], -x, -sign)) {

                return true;
            }
        }
        return false;
    }

    /** A player is better off with more edges of their own and fewer of the other's, all else being the same. */
    private static boolean isDominated(long edges, long result, long[] rivals, long own) {
        long lost = edges & own & ~result;
        if ((lost & (lost - 1)) == 0) {
            return false;
        }
        for (int i = 0; i < rivals.length; i++) {
            if (rivals[i] != result && (result & ~rivals[i] & own) == 0 && (rivals[i] & ~result & ~own) == 0) {
                return true;
            }
        }
        return false;
    }

    /** A guess at how good the edges are for the owner of one colour. It orders the search and decides nothing. */
    private int promise(long edges, long own, long sureBefore) {
        return Long.bitCount(edges & own)
                - Long.bitCount(edges & ~own)
                + Long.bitCount((sureBefore & ~edges) == 0 ? sureBefore : standing(edges & sureBefore));
    }

    private static boolean hasLowerOption(long x) {
        return x > 0 || x % ONE != 0;
    }

    private static long lowerOption(long x) {
        return x - Math.min(ONE, Long.lowestOneBit(x));
    }

    private long standing(long edges) {
        return touching.spread(edges & feet, edges);
    }
}
