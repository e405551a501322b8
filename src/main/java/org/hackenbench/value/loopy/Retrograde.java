package org.hackenbench.value.loopy;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.OptionalInt;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Verdict;

/** Retrograde analysis: wins and losses are labelled backwards from the end, and what gets no label is a draw. */
public final class Retrograde {
    private final Verdict[] verdicts;
    private final int[] distances;

    /** The verdict is that of a player who cannot move. */
    public Retrograde(MoveGraph graph, Verdict stuck) {
        verdicts = new Verdict[2 * graph.size()];
        Arrays.fill(verdicts, Verdict.DRAW);
        distances = new int[verdicts.length];
        int[] open = new int[verdicts.length];
        Deque<Integer> labelled = new ArrayDeque<>();
        for (int turn = 0; turn < open.length; turn++) {
            open[turn] = graph.moves(turn / 2, mover(turn)).length;
            if (open[turn] == 0) {
                verdicts[turn] = stuck;
                labelled.add(turn);
            }
        }
        MoveGraph back = graph.reversed();
        while (!labelled.isEmpty()) {
            Budget.poll();
            int turn = labelled.remove();
            Player earlier = mover(turn).opponent();
            for (int node : back.moves(turn / 2, earlier)) {
                int before = turn(node, earlier);
                if (verdicts[before] == Verdict.DRAW && (verdicts[turn] == Verdict.LOSS || --open[before] == 0)) {
                    verdicts[before] = verdicts[turn].opposite();
                    distances[before] = distances[turn] + 1;
                    labelled.add(before);
                }
            }
        }
    }

    private static int turn(int node, Player mover) {
        return 2 * node + (mover == Player.LEFT ? 0 : 1);
    }

    private static Player mover(int turn) {
        return turn % 2 == 0 ? Player.LEFT : Player.RIGHT;
    }

    public Verdict verdict(int node, Player mover) {
        return verdicts[turn(node, mover)];
    }

    public Outcome outcome(int node) {
        return Outcome.of(mover -> verdict(node, mover));
    }

    /** How long play lasts if the winner hurries and the loser delays, or nothing for a draw. */
    public OptionalInt remoteness(int node, Player mover) {
        return verdict(node, mover) == Verdict.DRAW
                ? OptionalInt.empty()
                : OptionalInt.of(distances[turn(node, mover)]);
    }
}
