package org.hackenbench.rules;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Supplier;
import org.hackenbench.compute.LimitException;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;

/** An immutable position. It holds no coordinates, so equal positions share their answers. */
public interface Position {
    /** What readers call its ruleset. */
    String title();

    /** An expression that reads back as this position. */
    String text();

    Game value();

    /** Who wins. Some rulesets can tell long before they know the value. */
    default Outcome outcome() {
        return value().outcome();
    }

    /** Every move of the player, or a {@link LimitException} if they are too many to list. */
    List<Move> moves(Player player);

    /**
     * The moves worth listing when the other games stand beside this one. That is all of them, except that in a huge
     * heap one move may {@linkplain Move#alike stand for} many with the same outcome.
     */
    default List<Move> notableMoves(Player player, Supplier<SplitSum> others) {
        return moves(player);
    }

    /** The position with the players' roles exchanged. */
    Position negative();

    /** Whether the rules give both players the same moves, now and later. */
    default boolean isImpartial() {
        return false;
    }

    /** The game tree of this position. */
    default Form form() {
        return new Form.Unfolding(
                player -> Lists.transform(moves(player), move -> move.result().form()), this::value);
    }

    /** A picture with an automatic layout. */
    Drawing draw();
}
