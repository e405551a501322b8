package org.hackenbench.workbench.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.hackenbench.compute.Budget;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Player;

/** The machine's choice of move. */
public final class Opponent {
    private static final Duration THOUGHT = Duration.ofMillis(400);

    private Opponent() {}

    /** A winning move whenever there is one, in the part just played if it can. Nothing if the player cannot move. */
    public static Optional<SumMove> choose(Sum sum, Player player, OptionalInt justPlayed) {
        List<SumMove> options = new ArrayList<>(sum.options(player));
        options.sort(Comparator.comparing(option -> !justPlayed.equals(OptionalInt.of(option.part()))));
        return options.stream().filter(SumMove::wins).findFirst().or(() -> stubborn(options));
    }

    /** The move that leaves the most ways to go wrong for each way to go right, among those it has time to weigh. */
    private static Optional<SumMove> stubborn(List<SumMove> options) {
        Map<Integer, Double> odds = new TreeMap<>();
        Budget.briefly(THOUGHT, () -> {
            for (int i = 0; i < options.size(); i++) {
                List<SumMove> replies =
                        options.get(i).result().options(options.get(i).player().opponent());
                odds.put(
                        i,
                        (replies.size() + 1.0)
                                / (replies.stream().filter(SumMove::wins).count() + 1));
            }
            return odds;
        });
        return odds.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(best -> options.get(best.getKey()))
                .or(() -> options.stream().findFirst());
    }
}
