package org.hackenbench.value.loopy;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.value.Player;

/**
 * How the positions of two graphs compare if draws count for Left. G⁺ ≥ H⁺ when Left, going second in G − H, always
 * has a move, and sees to it that play does not go on for ever in H alone. For stoppers this is the usual order.
 */
final class OnsideOrder {
    private static final long MOST_PAIRS = 400_000_000;
    private final MoveGraph lower;
    private final MoveGraph lowerBack;
    private final int[] counts;

    /** For each G, the H for which Left survives G − H going first, and going second. */
    private final BitSet[] first;

    private final BitSet[] second;

    OnsideOrder(MoveGraph upper, MoveGraph lower) {
        if ((long) upper.size() * lower.size() > MOST_PAIRS) {
            throw new LimitException("these loopy games have too many positions to compare");
        }
        this.lower = lower;
        lowerBack = lower.reversed();
        counts = IntStream.range(0, lower.size())
                .map(h -> lower.moves(h, Player.LEFT).length)
                .toArray();
        first = new BitSet[upper.size()];
        second = new BitSet[upper.size()];
        Arrays.fill(first, all());
        Arrays.fill(second, all());
        MoveGraph back = upper.reversed();
        for (List<Integer> component : upper.strongComponents()) {
            Set<Integer> members = Set.copyOf(component);
            Set<Integer> waiting = new LinkedHashSet<>(component);
            while (!waiting.isEmpty()) {
                int node = waiting.iterator().next();
                waiting.remove(node);
                if (narrow(upper, node)) {
                    back.successors(node).filter(members::contains).forEach(waiting::add);
                }
            }
        }
    }

    boolean atLeast(int upper, int other) {
        return second[upper].get(other);
    }

    /** The positions of the second graph that are at most one of the first, in rising order. */
    IntStream atMost(int upper) {
        return second[upper].stream();
    }

    private BitSet all() {
        BitSet all = new BitSet();
        all.set(0, lower.size());
        return all;
    }

    /** Keeps for one G just those H from which Left can force play back into G, and there to what is still held safe. */
    private boolean narrow(MoveGraph upper, int node) {
        Budget.poll();
        BitSet moving = new BitSet();
        IntStream.of(upper.moves(node, Player.LEFT)).forEach(option -> moving.or(second[option]));
        BitSet answerable = all();
        IntStream.of(upper.moves(node, Player.RIGHT)).forEach(option -> answerable.and(first[option]));
        BitSet safe = new BitSet();
        int[] open = counts.clone();
        BitSet found = (BitSet) moving.clone();
        IntConsumer secure = h -> {
            safe.set(h);
            for (int before : lowerBack.moves(h, Player.RIGHT)) {
                if (!moving.get(before)) {
                    moving.set(before);
                    found.set(before);
                }
            }
        };
        answerable.stream().filter(h -> open[h] == 0).forEach(secure);
        while (!found.isEmpty()) {
            int last = found.length() - 1;
            found.clear(last);
            for (int before : lowerBack.moves(last, Player.LEFT)) {
                if (--open[before] == 0 && answerable.get(before)) {
                    secure.accept(before);
                }
            }
        }
        boolean changed = !moving.equals(first[node]) || !safe.equals(second[node]);
        first[node] = moving;
        second[node] = safe;
        return changed;
    }
}
