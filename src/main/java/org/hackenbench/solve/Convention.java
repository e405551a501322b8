package org.hackenbench.solve;

import org.hackenbench.rules.Sum;
import org.hackenbench.value.Relation;
import org.hackenbench.value.Verdict;
import org.hackenbench.value.loopy.LoopyGame;

/** Who wins when a player cannot move. Under either, endless play is a draw. */
public enum Convention {
    NORMAL(Verdict.LOSS),
    MISERE(Verdict.WIN);

    /** What stands on each picture of a misère game. */
    public static final String MISERE_NOTICE = "Misère: the last move loses";

    private final Verdict stuck;

    Convention(Verdict stuck) {
        this.stuck = stuck;
    }

    /** How a player fares who cannot move. */
    public Verdict stuck() {
        return stuck;
    }

    /** Choosing it may take a search, to see whether play goes round. */
    public Solver solver(Sum sum) {
        return sum.isLoopy() ? new LoopyPlay(sum, this) : this == NORMAL ? NormalPlay.of(sum) : new MiserePlay(sum);
    }

    /** Whether the sum has the value of a short game. */
    public boolean hasValue(Sum sum) {
        return this == NORMAL && !sum.isLoopy();
    }

    /** How two sums compare under normal play. A loopy game minus itself need not be 0, so those go by their sides. */
    public static Relation compare(Sum first, Sum second) {
        return first.isLoopy() || second.isLoopy()
                ? LoopyGame.of(PositionForm.of(first)).compare(LoopyGame.of(PositionForm.of(second)))
                : NormalPlay.of(first).compare(second);
    }
}
