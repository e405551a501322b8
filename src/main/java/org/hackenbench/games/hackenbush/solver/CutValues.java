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
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.ParallelSearch;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.value.Game;
import org.hackenbench.value.SplitSum;

/** The value of a picture after each cut. Only the limbs on the path from the cut to the ground are worked out again. */
public final class CutValues {
    private final List<BlockDecomposition.Limb> limbs = new ArrayList<>();
    private final Game[] loads;
    private final int[] limbOfEdge;

    /** For each vertex but the ground, the limb that holds it up. */
    private final int[] limbUnder;

    private final ListMultimap<Integer, Integer> limbsOn = ArrayListMultimap.create();
    private final Map<Integer, BitSet> sparse = new ConcurrentHashMap<>();
    private final Map<Integer, Game> known = new ConcurrentHashMap<>();

    public CutValues(PackedGraph graph) {
        loads = BlockDecomposition.fold(graph, limbs);
        limbOfEdge = new int[graph.edges()];
        limbUnder = new int[graph.vertices()];
        for (int i = 0; i < limbs.size(); i++) {
            int limb = i;
            limbs.get(limb).edges().forEach(edge -> limbOfEdge[edge] = limb);
            limbs.get(limb).vertices().stream().skip(1).forEach(vertex -> limbUnder[vertex] = limb);
            limbsOn.put(limbs.get(limb).vertices().get(0), limb);
        }
    }

    public Game without(int edge) {
        return known.computeIfAbsent(edge, this::climb);
    }

    private Game climb(int edge) {
        int index = limbOfEdge[edge];
        Game value =
                limbWithout(index, Collections.binarySearch(limbs.get(index).edges(), edge));
        while (true) {
            Budget.poll();
            int vertex = limbs.get(index).vertices().get(0);
            Game load = beside(index, vertex).plus(value);
            if (vertex == 0) {
                return load;
            }
            index = limbUnder[vertex];
            Block block = limbs.get(index).block();
            value = block.graph().edges() == 1
                    ? BlockDecomposition.carrying(block.graph().colour(0), load)
                    : block.carrying(limbs.get(index).vertices().indexOf(vertex), load)
                            .announcedValue();
        }
    }

    /** All else that stands on a limb's vertex. Subtracting is cheap only among numbers, ups and stars. */
    private Game beside(int limb, int vertex) {
        return loads[vertex].isNumberUpStar() && limbs.get(limb).value().isNumberUpStar()
                ? loads[vertex].minus(limbs.get(limb).value())
                : SplitSum.of(limbsOn.get(vertex).stream()
                                .filter(other -> other != limb)
                                .map(other -> limbs.get(other).value())
                                .toList())
                        .value();
    }

    /** By the fusion principle, a green block that is left with no bridge only loses one loop. */
    private Game limbWithout(int limb, int edge) {
        Block block = limbs.get(limb).block();
        if (block.graph().edges() == 1) {
            return Game.ZERO;
        }
        if (limbs.get(limb).value().isNimber()
                && !sparse.computeIfAbsent(limb, any -> leavingBridges(block)).get(edge)) {
            return limbs.get(limb).value().plus(Game.STAR);
        }
        return DenseBlock.suits(block)
                ? DenseBlock.of(block).valueWithout(edge)
                : ParallelSearch.run(() -> BlockDecomposition.without(edge, block.graph(), block.loads()));
    }

    /**
     * The edges of a green block whose cut may leave a bridge, or all edges of any other. Two edges part a block just if
     * they lie on the same cycles. Each cycle gets a label, and each edge the nim-sum of its cycles' labels. Chance can
     * only make more edges seem alike, which costs time and never truth.
     */
    private static BitSet leavingBridges(Block block) {
        PackedGraph graph = block.graph();
        long[] labels = new long[graph.edges()];
        if (block.isGreen()) {
            int[] depths = graph.depths();
            int[] stems = new int[graph.vertices()];
            long[] through = new long[graph.vertices()];
            Arrays.fill(stems, PackedGraph.NONE);
            for (int edge = 0; edge < labels.length; edge++) {
                int upper = depths[graph.from(edge)] > depths[graph.to(edge)] ? graph.from(edge) : graph.to(edge);
                if (depths[graph.from(edge)] != depths[graph.to(edge)] && stems[upper] == PackedGraph.NONE) {
                    stems[upper] = edge;
                } else {
                    labels[edge] = HashCommon.murmurHash3(edge + 1L);
                    through[graph.from(edge)] ^= labels[edge];
                    through[graph.to(edge)] ^= labels[edge];
                }
            }
            IntStream.range(1, graph.vertices())
                    .boxed()
                    .sorted(Comparator.comparing(vertex -> -depths[vertex]))
                    .forEach(vertex -> {
                        labels[stems[vertex]] = through[vertex];
                        through[graph.from(stems[vertex]) + graph.to(stems[vertex]) - vertex] ^= through[vertex];
                    });
        }
        Multiset<Long> counts = HashMultiset.create(Longs.asList(labels));
        return IntStream.range(0, labels.length)
                .filter(edge -> counts.count(labels[edge]) > 1)
                .collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
