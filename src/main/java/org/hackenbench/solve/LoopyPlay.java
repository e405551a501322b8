package org.hackenbench.solve;

import com.google.common.base.Suppliers;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Verdict;
import org.hackenbench.value.loopy.LoopyGame;
import org.hackenbench.value.loopy.LoopySum;
import org.hackenbench.value.loopy.MoveGraph;
import org.hackenbench.value.loopy.Retrograde;

/** The solver for sums in which play need not end, by retrograde analysis of all that they can reach. */
final class LoopyPlay implements Solver {
    private final Sum sum;
    private final Convention convention;
    private final Supplier<Solved> solved;

    private record Solved(Map<?, Integer> numbers, Retrograde labels) {}

    LoopyPlay(Sum sum, Convention convention) {
        this.sum = sum;
        this.convention = convention;
        solved = Suppliers.memoize(() -> {
            MoveGraph.Explored<?> all = convention == Convention.NORMAL
                    ? reduced(sum).explore(Optional.empty())
                    : ComponentSum.of(PositionForm.of(sum)).explore();
            return new Solved(all.numbers(), new Retrograde(all.graph(), convention.stuck()));
        });
    }

    private static LoopySum reduced(Sum sum) {
        return LoopySum.of(PositionForm.of(sum), Optional.empty());
    }

    @Override
    public Outcome outcome() {
        return convention == Convention.NORMAL
                ? LoopyGame.of(PositionForm.of(sum)).outcome()
                : solved.get().labels.outcome(0);
    }

    @Override
    public List<SumMove> moves(Player player) {
        return sum.moves(player, part -> sum.terms().get(part).moves(player));
    }

    /** A move in a short part may lead to no option of that part's canonical form, and so out of the graph. */
    private <T> T labelAfter(SumMove move, BiFunction<Retrograde, Integer, T> label) {
        Integer node = solved.get()
                .numbers
                .get(
                        convention == Convention.NORMAL
                                ? reduced(move.result())
                                : ComponentSum.of(PositionForm.of(move.result())));
        return node != null
                ? label.apply(solved.get().labels, node)
                : label.apply(new LoopyPlay(move.result(), convention).solved.get().labels, 0);
    }

    @Override
    public Verdict verdict(SumMove move) {
        return labelAfter(
                move,
                (labels, node) -> labels.verdict(node, move.player().opponent()).opposite());
    }

    /**
     * Moves in short parts run out, so any that wins is progress. If none does, the quickest win of the graph is a move
     * in a loopy part, and the graph's distances fall.
     */
    @Override
    public Optional<SumMove> best(List<SumMove> moves) {
        return moves.stream()
                .filter(this::wins)
                .min(Comparator.comparing(move -> isInShortPart(move)
                        ? -1
                        : labelAfter(
                                move,
                                (labels, node) -> labels.remoteness(
                                                node, move.player().opponent())
                                        .orElseThrow())))
                .or(() -> moves.stream()
                        .filter(move -> verdict(move) == Verdict.DRAW)
                        .findFirst());
    }

    private boolean isInShortPart(SumMove move) {
        return convention == Convention.NORMAL
                && reduced(move.result()).loopy().equals(reduced(sum).loopy())
                && !ComponentSum.of(PositionForm.of(move.result())).equals(ComponentSum.of(PositionForm.of(sum)));
    }

    @Override
    public Solver after(SumMove move) {
        return convention.solver(move.result());
    }
}
