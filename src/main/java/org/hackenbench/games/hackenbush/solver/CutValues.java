package org.hackenbench.games.hackenbush.solver;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Longs;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.ParallelSearch;
import org.hackenbench.family.graph.Indices;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.games.hackenbush.solver.BlockDecomposition.Limb;
import org.hackenbench.value.Game;
import org.hackenbench.value.SplitSum;

/** The value of a picture after each cut. Only the limbs on the path from the cut to the ground are worked out again. */
public final class CutValues {
    private final List<Limb> limbs = new ArrayList<>();
    private final Game[] loads;
    private final int[] limbOfEdge;

    /** For each vertex but the ground, the limb that holds it up. */
    private final int[] limbHolding;

    private final ListMultimap<Integer, Integer> limbsOn = ArrayListMultimap.create();
    private final Map<Integer, BitSet> leavesBridge = new ConcurrentHashMap<>();
    private final Map<Integer, Game> known = new ConcurrentHashMap<>();

    /** Of a bare green or blue-red stalk, the value below each edge. */
    private final List<Game> stumps;

    public CutValues(PackedGraph graph) {
        stumps = Stalks.beginnings(graph);
        loads = BlockDecomposition.fold(graph, limbs);
        limbOfEdge = new int[graph.edges()];
        limbHolding = new int[graph.vertices()];
        for (int i = 0; i < limbs.size(); i++) {
            int limb = i;
            limbs.get(limb).edges().forEach(edge -> limbOfEdge[edge] = limb);
            limbs.get(limb).vertices().stream().skip(1).forEach(vertex -> limbHolding[vertex] = limb);
            limbsOn.put(limbs.get(limb).root(), limb);
        }
    }

    public Game without(int edge) {
        return stumps.isEmpty() ? known.computeIfAbsent(edge, this::climb) : stumps.get(edge);
    }

    private Game climb(int edge) {
        int index = limbOfEdge[edge];
        Game value = limbWithout(index, edge);
        while (true) {
            Budget.poll();
            int vertex = limbs.get(index).root();
            Game load = beside(index, vertex).plus(value);
            if (vertex == 0) {
                return load;
            }
            index = limbHolding[vertex];
            Block block = limbs.get(index).block();
            value = block.graph().edges() == 1
                    ? BlockDecomposition.carrying(block.graph().colour(0), load)
                    : block.carrying(limbs.get(index).vertices().indexOf(vertex), load)
                            .announcedValue();
        }
    }

    /** All else that stands on a limb's vertex. Subtracting is cheap only among numbers, ups and stars. */
    private Game beside(int limb, int vertex) {
        Game own = limbs.get(limb).value();
        if (loads[vertex].isNumberUpStar() && own.isNumberUpStar()) {
            return loads[vertex].minus(own);
        }
        Stream<Integer> others = limbsOn.get(vertex).stream().filter(other -> other != limb);
        return SplitSum.of(others.map(other -> limbs.get(other).value()).toList())
                .value();
    }

    /** By the fusion principle, a green block that is left with no bridge only loses one loop. */
    private Game limbWithout(int index, int cut) {
        Limb limb = limbs.get(index);
        Block block = limb.block();
        if (block.graph().edges() == 1) {
            return Game.ZERO;
        }
        int edge = Collections.binarySearch(limb.edges(), cut);
        if (limb.value().isNimber()
                && !leavesBridge
                        .computeIfAbsent(index, unused -> leavingBridges(block))
                        .get(edge)) {
            return limb.value().plus(Game.STAR);
        }
        return DenseBlock.suits(block)
                ? DenseBlock.of(block).valueWithout(edge)
                : ParallelSearch.run(() -> BlockDecomposition.without(edge, block.graph(), block.loads()));
    }

    /**
     * The edges of a green block whose cut may leave a bridge, or all edges of any other. Cutting one edge makes a bridge
     * of another just if the two lie on the same cycles. So each edge outside a spanning tree gives its cycle a hash, and
     * each edge is labelled with the nim-sum of its cycles' hashes. A collision only costs time.
     */
    private static BitSet leavingBridges(Block block) {
        PackedGraph graph = block.graph();
        if (!block.isGreen()) {
            return Indices.where(graph.edges(), edge -> true);
        }
        int[] depths = graph.depths();
        long[] labels = new long[graph.edges()];
        long[] through = new long[graph.vertices()];
        int[] treeEdge = new int[graph.vertices()];
        Arrays.fill(treeEdge, PackedGraph.NONE);
        for (int edge = 0; edge < labels.length; edge++) {
            int from = graph.from(edge);
            int to = graph.to(edge);
            int upper = depths[from] > depths[to] ? from : to;
            if (depths[from] != depths[to] && treeEdge[upper] == PackedGraph.NONE) {
                treeEdge[upper] = edge;
            } else {
                labels[edge] = HashCommon.murmurHash3(edge + 1L);
                through[from] ^= labels[edge];
                through[to] ^= labels[edge];
            }
        }
        List<Integer> downwards = Indices.sortedBy(graph.vertices(), vertex -> -depths[vertex]);
        for (int vertex : downwards.subList(0, graph.vertices() - 1)) {
            labels[treeEdge[vertex]] = through[vertex];
            through[graph.edge(treeEdge[vertex]).across(vertex)] ^= through[vertex];
        }
        Multiset<Long> counts = HashMultiset.create(Longs.asList(labels));
        return Indices.where(labels.length, edge -> counts.count(labels[edge]) > 1);
    }
}
