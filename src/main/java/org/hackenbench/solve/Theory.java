package org.hackenbench.solve;

import org.hackenbench.rules.Sum;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Relation;

/**
 * One way of playing, for one kind of game: what a sum is worth, how two compare, and who wins with which move.
 * {@link Convention#theory} chooses the one that covers a sum. All but {@link #has} may be slow.
 */
public interface Theory {
    /** What a theory can speak of. Panes and explanations say which they need. */
    enum Notion {
        /** The value is a short game, with its stops, thermograph and so on. */
        CANONICAL_FORM,
        /** The value lies among the numbers, between two stops, and has a thermograph. */
        STOPS,
        /** One game can be better for Left than another, as in the lattice. */
        ORDER,
        /** The value is a {@link LongGame}, though it may come out short. */
        TRANSFINITE,
        GENUS,
        DRAWS
    }

    boolean has(Notion notion);

    Value value(Sum sum);

    /** Says who wins the sum, and judges its moves. */
    Solver solver(Sum sum);

    /** How the first stands to the second. It throws a {@link LimitException} if the theory cannot tell. */
    Relation compare(Sum first, Sum second);
}
