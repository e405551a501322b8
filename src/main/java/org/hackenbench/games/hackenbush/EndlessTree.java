package org.hackenbench.games.hackenbush;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.compute.Memo;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.games.hackenbush.solver.BlockDecomposition;
import org.hackenbench.games.hackenbush.solver.CutValues;
import org.hackenbench.rules.Colour;
import org.hackenbench.theory.EndlessMoves;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.StalkWord;

/**
 * A picture with endless edges, each of which has only a trunk between it and the ground. By the colon principle its value is
 * found from the top down, with finite branches of any shape solved as usual.
 */
final class EndlessTree {
    private static final int TALLEST = 1000;
    private static final Memo<List<Edge>, EndlessTree> KNOWN = new Memo<>((edges, tree) -> 400 + 400L * edges.size());

    private final List<Edge> edges;
    /** For each edge of a trunk and the first of each bough, the one that carries it, and the sum of all else that stands on its lower end. */
    private final Map<Integer, Footing> footings = new HashMap<>();

    /** The signs of the blue-red stalks that begin with each edge, if nothing branches off them. Not all can be had back from a value. */
    private final Map<Integer, Signs> stalks = new HashMap<>();

    private final Map<Integer, Bough> boughs = new HashMap<>();
    private final LongGame value;

    private record Footing(OptionalInt carrier, LongGame beside) {}

    /** A finite branch, with its indices in order. */
    private record Bough(List<Integer> indices, Supplier<CutValues> cuts) {}

    private EndlessTree(List<Edge> edges) {
        this.edges = edges;
        value = load(IntStream.range(0, edges.size()).boxed().toList(), Edge.GROUND, OptionalInt.empty(), 0);
    }

    static EndlessTree of(List<Edge> edges) {
        return KNOWN.get(edges, EndlessTree::new);
    }

    static LimitException onCycle() {
        return new LimitException("an endless edge that lies on a cycle, or stands on one, is out of reach");
    }

    static boolean isGreen(Edge edge) {
        if (edge.repeated().contains("G") && CharMatcher.anyOf("BR").matchesAnyOf(edge.repeated())) {
            throw new LimitException(
                    edge.word() + " mixes green with blue or red for ever, and such a value is out of reach");
        }
        return edge.colour() == Colour.GREEN;
    }

    LongGame value() {
        return value;
    }

    /** The sum of the branches that some edges make at a vertex. */
    private LongGame load(List<Integer> indices, int root, OptionalInt carrier, int height) {
        Budget.poll();
        Map<Integer, LongGame> branches = new HashMap<>();
        LongGame total = LongGame.ZERO;
        for (List<Integer> component :
                PackedGraph.of(Lists.transform(indices, edges::get), root).components()) {
            List<Integer> branch = component.stream().map(indices::get).toList();
            if (branch.stream().map(edges::get).noneMatch(Edge::isEndless)) {
                PackedGraph graph = PackedGraph.of(Lists.transform(branch, edges::get), root);
                LongGame own = LongGame.of(BlockDecomposition.value(graph));
                Bough bough = new Bough(branch, Suppliers.memoize(() -> new CutValues(graph)));
                branch.forEach(index -> boughs.put(index, bough));
                branches.put(branch.get(0), own);
                total = total.plus(own);
                continue;
            }
            List<Integer> lowest = branch.stream()
                    .filter(index -> edges.get(index).touches(root))
                    .toList();
            int trunk = lowest.get(0);
            if (lowest.size() > 1 || edges.get(trunk).isLoop()) {
                throw onCycle();
            }
            if (height == TALLEST) {
                throw new LimitException("an endless edge is past the limit of " + TALLEST + " edges above the ground");
            }
            List<Integer> above =
                    branch.stream().filter(index -> index != trunk).toList();
            int top = edges.get(trunk).across(root);
            LongGame load = load(above, top, OptionalInt.of(trunk), height + 1);
            LongGame own = stalk(
                            trunk,
                            above.stream()
                                    .filter(index -> edges.get(index).touches(top))
                                    .toList(),
                            load)
                    .map(signs -> LongGame.of(signs.number()))
                    .orElseGet(() -> carrying(edges.get(trunk), load));
            branches.put(trunk, own);
            total = total.plus(own);
        }
        for (Map.Entry<Integer, LongGame> branch : branches.entrySet()) {
            footings.put(branch.getKey(), new Footing(carrier, total.minus(branch.getValue())));
        }
        return total;
    }

    private Optional<Signs> stalk(int trunk, List<Integer> carried, LongGame load) {
        Optional<Signs> signs = Optional.ofNullable(carried.size() == 1 ? stalks.get(carried.get(0)) : null)
                .or(() -> load.asNumber().map(Signs::of))
                .filter(any -> !isGreen(edges.get(trunk))
                        && (edges.get(trunk).isEndless() || load.asShort().isEmpty()))
                .map(StalkWord.read(edges.get(trunk).word())::then);
        signs.ifPresent(known -> stalks.put(trunk, known));
        return signs;
    }

    private static LongGame carrying(Edge edge, LongGame load) {
        if (!edge.isEndless() && load.asShort().isPresent()) {
            return LongGame.of(BlockDecomposition.carrying(edge.colour(), load.requireShort()));
        }
        Signs signs = StalkWord.read(edge.word());
        return (isGreen(edge) ? load.asHeap().map(signs.length()::then).map(LongGame::nimber) : load.onStalk(signs))
                .orElseThrow(EndlessTree::unfit);
    }

    private static LimitException unfit() {
        return new LimitException(
                "where a picture is endless, green can carry only green, and blue and red only a number with an all-small game; this is out of reach");
    }

    /** The cuts of an endless edge that are worth listing. */
    List<EndlessMoves.Height> cuts(int index, Player player, LongGame others, Predicate<Ordinal> wins) {
        Signs signs = StalkWord.read(edges.get(index).word());
        List<Integer> trunk = trunk(index);
        int coloured = (int)
                trunk.stream().takeWhile(edge -> !isGreen(edges.get(edge))).count();
        if (coloured == trunk.size()) {
            return EndlessMoves.ofStalk(signs, player, () -> numberFor(trunk, player, others), wins).stream()
                    .toList();
        }
        List<Integer> green = trunk.subList(coloured, trunk.size());
        if (!green.stream().allMatch(edge -> isGreen(edges.get(edge)))) {
            throw unfit();
        }
        LongGame without = others.plus(standing(trunk.subList(0, coloured), footing(green.get(0)).beside));
        return EndlessMoves.ofHeap(
                signs.length(),
                without.nearHeaps().stream()
                        .flatMap(heap -> heightFor(green, heap).stream())
                        .toList(),
                wins);
    }

    /** The value after a cut, if that is in a finite branch and the values below it suffice. */
    Optional<LongGame> without(int index) {
        return Optional.ofNullable(boughs.get(index)).flatMap(bough -> {
            List<Integer> way = trunk(bough.indices.get(0));
            LongGame left = LongGame.of(bough.cuts.get().without(Collections.binarySearch(bough.indices, index)));
            return Budget.attempt(
                    () -> standing(way.subList(0, way.size() - 1), left.plus(footing(bough.indices.get(0)).beside)));
        });
    }

    /** The edges from the ground up to one that has a footing. */
    private List<Integer> trunk(int index) {
        List<Integer> trunk = new ArrayList<>();
        for (OptionalInt next = OptionalInt.of(index); next.isPresent(); next = footing(next.getAsInt()).carrier) {
            trunk.add(0, next.getAsInt());
        }
        return trunk;
    }

    private Footing footing(int edge) {
        return requireNonNull(footings.get(edge));
    }

    /** The value of the picture if a trunk had another load. */
    private LongGame standing(List<Integer> trunk, LongGame load) {
        LongGame total = load;
        for (int edge : Lists.reverse(trunk)) {
            total = carrying(edges.get(edge), total).plus(footing(edge).beside);
        }
        return total;
    }

    /**
     * The signs that the top edge of a trunk has to match, unless the edges below it decide. Only what stands on the ground can
     * be hot, and so move the target.
     */
    private Optional<Signs> numberFor(List<Integer> trunk, Player player, LongGame others) {
        Signs target = Signs.of(EndlessMoves.target(others.plus(footing(trunk.get(0)).beside), player));
        for (int i = 1; i < trunk.size(); i++) {
            Signs.Fork fork = StalkWord.read(edges.get(trunk.get(i - 1)).word()).fork(target);
            if (!fork.first().isEmpty()) {
                return Optional.empty();
            }
            LongGame beside = footing(trunk.get(i)).beside;
            if (!beside.rest().isAllSmall()) {
                throw unfit();
            }
            target = beside.number().signum() == 0
                    ? fork.second()
                    : Signs.of(fork.second().number().minus(beside.number()));
        }
        return Optional.of(target);
    }

    /** The height of the top edge of a green trunk at which that trunk equals a heap. */
    private Optional<Ordinal> heightFor(List<Integer> trunk, Ordinal heap) {
        Ordinal wanted = heap;
        for (int i = 1; i < trunk.size(); i++) {
            Ordinal length = StalkWord.read(edges.get(trunk.get(i - 1)).word()).length();
            if (wanted.isBelow(length)) {
                return Optional.empty();
            }
            wanted = wanted.after(length)
                    .nimSum(footing(trunk.get(i)).beside.asHeap().orElseThrow(EndlessTree::unfit));
        }
        return Optional.of(wanted);
    }
}
