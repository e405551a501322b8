package org.hackenbench.solve;

import java.util.List;
import java.util.Optional;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Signs;

/** What a position owes to {@link LongPlay} whenever it is {@linkplain Position#isLong long}. */
public interface LongPosition extends Position {
    /** Whether it has infinitely many moves of its own. For a ruleset's position, telling that solves nothing. */
    default boolean hasEndlessMoves() {
        return isLong();
    }

    /** The value under normal play, or a {@link LimitException} with the reason why it is out of reach. */
    LongGame longValue();

    /** The value after a move, which it may know without building the result. */
    default LongGame longValueAfter(Move move) {
        return LongPlay.valueOf(move.result());
    }

    /**
     * The player's moves when other games stand beside this one, with one for each {@linkplain Move#family family}. If some
     * member of a family wins, so does one that is listed.
     */
    List<Move> notableMoves(Player player, LongGame others);

    /** Its signs, if it is a single blue-red stalk or the name of a number. It need not be long for that. */
    default Optional<Signs> stalk() {
        return Optional.empty();
    }
}
