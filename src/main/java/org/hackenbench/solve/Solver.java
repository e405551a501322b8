package org.hackenbench.solve;

import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;

/** Says who wins one sum, under one way of playing. Any of it may be slow. */
public interface Solver {
    Outcome outcome();

    /** The player's moves that are worth listing. One may {@linkplain Move#alike stand for} many with its outcome. */
    List<SumMove> moves(Player player);

    /** Whether a move from this sum wins for its player. */
    boolean wins(SumMove move);

    /** The solver of the same kind for what a move leaves. */
    Solver after(SumMove move);

    /** The player's winning moves, each judged only when it is asked for. */
    default Stream<SumMove> winningMoves(Player player) {
        return moves(player).stream().filter(this::wins);
    }
}
