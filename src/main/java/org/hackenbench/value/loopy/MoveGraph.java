package org.hackenbench.value.loopy;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.value.Player;

/** Positions by number, with each player's moves between them. The moves may go round. */
public final class MoveGraph {
    private static final int MOST_NODES = 400_000;
    private final int[][] left;
    private final int[][] right;

    /** A graph, and what each of its numbers stands for. The roots come first. */
    public record Explored<N>(MoveGraph graph, List<N> nodes, Map<N, Integer> numbers) {}

    private MoveGraph(int[][] left, int[][] right) {
        this.left = left;
        this.right = right;
    }

    /** All that can be reached from some roots. */
    public static <N> Explored<N> explore(Collection<N> roots, BiFunction<N, Player, List<N>> options) {
        List<N> nodes = new ArrayList<>(new LinkedHashSet<>(roots));
        Map<N, Integer> numbers = new HashMap<>();
        nodes.forEach(root -> numbers.put(root, numbers.size()));
        ToIntFunction<N> number = node -> numbers.computeIfAbsent(node, any -> {
            nodes.add(node);
            return nodes.size() - 1;
        });

        List<int[]> left = new ArrayList<>();
        List<int[]> right = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            Budget.poll();
            if (nodes.size() > MOST_NODES) {
                throw new LimitException("play reaches more than " + MOST_NODES + " positions");
            }
            left.add(options.apply(nodes.get(i), Player.LEFT).stream()
                    .mapToInt(number)
                    .distinct()
                    .toArray());
            right.add(options.apply(nodes.get(i), Player.RIGHT).stream()
                    .mapToInt(number)
                    .distinct()
                    .toArray());
        }
        return new Explored<>(new MoveGraph(left.toArray(new int[0][]), right.toArray(new int[0][])), nodes, numbers);
    }

    public int size() {
        return left.length;
    }

    public List<Integer> options(int node, Player player) {
        return Collections.unmodifiableList(Ints.asList(moves(node, player)));
    }

    int[] moves(int node, Player player) {
        return (player == Player.LEFT ? left : right)[node];
    }

    /** Both players' options. */
    IntStream successors(int node) {
        return IntStream.concat(IntStream.of(left[node]), IntStream.of(right[node]));
    }

    MoveGraph negative() {
        return new MoveGraph(/* left= */ right, /* right= */ left);
    }

    /** The graph with every move turned round. */
    MoveGraph reversed() {
        return new MoveGraph(reversed(left), reversed(right));
    }

    private static int[][] reversed(int[][] moves) {
        int[] counts = new int[moves.length];
        Stream.of(moves).flatMapToInt(IntStream::of).forEach(to -> counts[to]++);
        int[][] back = IntStream.of(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int from = 0; from < moves.length; from++) {
            for (int to : moves[from]) {
                back[to][--counts[to]] = from;
            }
        }
        return back;
    }

    public boolean isImpartial() {
        return IntStream.range(0, size())
                .allMatch(
                        node -> Set.copyOf(options(node, Player.LEFT)).equals(Set.copyOf(options(node, Player.RIGHT))));
    }

    /** Whether play ends from every position, as long as the players take turns. */
    public boolean isStopper() {
        List<Integer> turns = IntStream.range(0, 2 * size()).boxed().toList();
        return explore(
                                turns,
                                (turn, player) -> player == Player.RIGHT
                                        ? List.of()
                                        : Lists.transform(
                                                options(turn / 2, turn % 2 == 0 ? Player.LEFT : Player.RIGHT),
                                                next -> 2 * next + 1 - turn % 2))
                        .graph
                        .strongComponents()
                        .size()
                == turns.size();
    }

    /** Whether some moves lead back to where they began. */
    public boolean goesRound() {
        return strongComponents().size() < size() || IntStream.range(0, size()).anyMatch(this::hasPass);
    }

    /** Whether a player can move from the position to itself. */
    boolean hasPass(int node) {
        return successors(node).anyMatch(next -> next == node);
    }

    /** The sets of positions that can all reach each other. Each comes after all that it can reach. */
    List<List<Integer>> strongComponents() {
        Tarjan search = new Tarjan();
        IntStream.range(0, size()).forEach(search::visit);
        return search.components;
    }

    /** Tarjan's search for strong components. */
    private final class Tarjan {
        private final List<List<Integer>> components = new ArrayList<>();
        private final List<Integer> stack = new ArrayList<>();
        private final int[] low = new int[size()];

        int visit(int node) {
            if (low[node] == 0) {
                Budget.poll();
                stack.add(node);
                int height = stack.size();
                low[node] = height;
                for (int next : successors(node).toArray()) {
                    low[node] = Math.min(low[node], visit(next));
                }
                if (low[node] == height) {
                    List<Integer> component = stack.subList(height - 1, stack.size());
                    component.forEach(member -> low[member] = Integer.MAX_VALUE);
                    components.add(List.copyOf(component));
                    component.clear();
                }
            }
            return low[node];
        }
    }
}
