package org.hackenbench.solve;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.hackenbench.compute.Budget;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Player;

/** The machine's choice of move. */
public final class Opponent {
    /** How much is weighed in a lost position. A move with n replies counts n², or as many as there are moves, since larger games are slower to judge. */
    private static final long MOST_WEIGHED = 300_000;

    private Opponent() {}

    /**
     * A winning move whenever there is one, in the part just played if it can, or else a draw. Nothing if the player
     * cannot move.
     */
    public static Optional<SumMove> choose(Solver solver, Player player, OptionalInt justPlayed) {
        List<SumMove> moves = new ArrayList<>(solver.moves(player));
        moves.sort(Comparator.comparing(move -> !justPlayed.equals(OptionalInt.of(move.part()))));
        return solver.best(moves).or(() -> stubborn(solver, solver.likeliestFirst(moves)));
    }

    /** Any move, found without solving. The same position always gets the same one. */
    public static Optional<SumMove> guess(Sum sum, Player player) {
        List<SumMove> moves = sum.offeredMoves(player);
        return moves.isEmpty()
                ? Optional.empty()
                : Optional.of(moves.get(Math.floorMod(sum.text().hashCode(), moves.size())));
    }

    /** Of the first few moves, the one that leaves the most ways to go wrong for each way to go right. */
    private static Optional<SumMove> stubborn(Solver solver, List<SumMove> moves) {
        Map<SumMove, Double> odds = new LinkedHashMap<>();
        Budget.attempt(() -> {
            long weighed = 0;
            for (SumMove move : moves) {
                if (solver instanceof NormalPlay
                        && !move.result().terms().stream().allMatch(Effort::isQuick)) {
                    break;
                }
                Solver after = solver.after(move);
                List<SumMove> replies = after.moves(move.player().opponent());
                weighed += Math.max(moves.size(), LongMath.pow(replies.size() + 1L, 2));
                if (weighed > MOST_WEIGHED) {
                    break;
                }
                odds.put(
                        move,
                        (replies.size() + 1.0)
                                / (replies.stream().filter(after::wins).count() + 1));
            }
            return odds;
        });
        return odds.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .or(() -> moves.stream().findFirst());
    }
}
