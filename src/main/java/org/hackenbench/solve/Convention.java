package org.hackenbench.solve;

import java.util.List;
import org.hackenbench.compute.LimitException;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Relation;
import org.hackenbench.value.Verdict;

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

    /** The theory that covers a sum. Choosing it may take a search, to see whether play goes round. */
    public Theory theory(Sum sum) {
        if (sum.isLoopy()) {
            return new LoopyTheory(this);
        }
        if (sum.isLong()) {
            if (this == MISERE) {
                throw new LimitException("a game with infinitely many positions is solved only under normal play");
            }
            return new LongTheory();
        }
        return this == NORMAL ? new NormalTheory() : new MisereTheory(Impartiality.isPlain(PositionForm.of(sum)));
    }

    /** Whether short games have a notion under this convention. Telling that solves nothing. */
    public boolean has(Theory.Notion notion) {
        return theory(new Sum(List.of())).has(notion);
    }

    public Solver solver(Sum sum) {
        return theory(sum).solver(sum);
    }

    public Value value(Sum sum) {
        return theory(sum).value(sum);
    }

    /** Whether the sum's value is a short game. Where no game's is, that takes no search. */
    public boolean hasValue(Sum sum) {
        return has(Theory.Notion.CANONICAL_FORM) && theory(sum).has(Theory.Notion.CANONICAL_FORM);
    }

    public Relation compare(Sum first, Sum second) {
        return theory(first.plus(second)).compare(first, second);
    }
}
