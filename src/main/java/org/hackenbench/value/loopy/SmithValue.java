package org.hackenbench.value.loopy;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.primitives.Ints;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;

/**
 * C. A. B. Smith's Grundy value for an impartial game that need not end.
 *
 * @param finite the Nim heap that it equals, if there is one
 * @param subscripts otherwise, the finite values among its options
 */
public record SmithValue(OptionalInt finite, ImmutableSortedSet<Integer> subscripts) {
    private static final int OPEN = -1;
    private static final int INFINITE = -2;

    /**
     * The value of each position. It is the mex m of the finite values among its options, provided that from each option
     * which has no smaller value there is a move back to m.
     */
    public static List<SmithValue> of(MoveGraph graph) {
        int[] labels = new int[graph.size()];
        Arrays.fill(labels, OPEN);
        MoveGraph back = graph.reversed();
        for (int value = 0; Ints.contains(labels, OPEN); value++) {
            label(graph, back, labels, value);
        }
        return IntStream.range(0, labels.length)
                .mapToObj(node -> labels[node] >= 0
                        ? new SmithValue(OptionalInt.of(labels[node]), ImmutableSortedSet.of())
                        : new SmithValue(
                                OptionalInt.empty(),
                                ImmutableSortedSet.copyOf(IntStream.of(graph.moves(node, Player.LEFT))
                                        .map(option -> labels[option])
                                        .filter(label -> label >= 0)
                                        .iterator())))
                .toList();
    }

    /** Gives one value to all that have it. An open position with no move to that value then gets no larger one. */
    private static void label(MoveGraph graph, MoveGraph back, int[] labels, int value) {
        boolean[] reverts = new boolean[labels.length];
        int[] unanswered = IntStream.range(0, labels.length)
                .map(node -> (int) IntStream.of(graph.moves(node, Player.LEFT))
                        .filter(option -> labels[option] < 0)
                        .count())
                .toArray();
        Deque<Integer> ready = IntStream.range(0, labels.length)
                .filter(node -> unanswered[node] == 0)
                .boxed()
                .collect(toCollection(ArrayDeque::new));
        while (!ready.isEmpty()) {
            Budget.poll();
            int node = ready.remove();
            if (labels[node] == OPEN) {
                labels[node] = value;
                for (int parent : back.moves(node, Player.LEFT)) {
                    if (!reverts[parent] && labels[parent] < 0) {
                        reverts[parent] = true;
                        IntStream.of(back.moves(parent, Player.LEFT))
                                .filter(before -> --unanswered[before] == 0)
                                .forEach(ready::add);
                    }
                }
            }
        }
        IntStream.range(0, labels.length)
                .filter(node -> labels[node] == OPEN && !reverts[node])
                .forEach(node -> labels[node] = INFINITE);
    }

    /** Smith's rule for a sum. */
    public SmithValue plus(SmithValue other) {
        if (finite.isEmpty()) {
            return other.finite.isEmpty() ? new SmithValue(finite, ImmutableSortedSet.of()) : other.plus(this);
        }
        int heap = finite.getAsInt();
        return new SmithValue(
                other.finite.stream().map(size -> size ^ heap).findFirst(),
                ImmutableSortedSet.copyOf(
                        other.subscripts.stream().map(size -> size ^ heap).toList()));
    }

    public Outcome outcome() {
        return finite.equals(OptionalInt.of(0))
                ? Outcome.P
                : finite.isPresent() || subscripts.contains(0) ? Outcome.N : Outcome.D;
    }
}
