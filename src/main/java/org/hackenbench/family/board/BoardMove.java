package org.hackenbench.family.board;

import java.util.List;
import org.hackenbench.rules.Move;
import org.hackenbench.value.Player;

/**
 * A move on a board.
 *
 * @param squares those that the player points at to make it, in order
 */
public record BoardMove(BoardPosition from, Player player, List<Integer> squares) implements Move {
    @Override
    public String words() {
        return from.rules().words(from.board(), squares);
    }

    @Override
    public BoardPosition result() {
        return new BoardPosition(from.rules(), from.rules().after(from.board(), player, squares));
    }
}
