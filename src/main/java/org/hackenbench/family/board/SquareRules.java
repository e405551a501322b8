package org.hackenbench.family.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.value.Player;

/** Rules under which a move is told by the squares that its player points at. */
public abstract class SquareRules extends BoardRules {
    protected abstract Stream<List<Integer>> moves(Board board, Player player);

    @Override
    protected final Stream<BoardMove> moves(BoardPosition position, Player player) {
        return moves(position.board(), player)
                .map(squares -> new BoardMove(position, player, squares, Optional.empty()));
    }

    protected abstract Board after(Board board, Player player, List<Integer> move);

    protected abstract Board negative(Board board);

    @Override
    protected final BoardPosition negative(BoardPosition position) {
        return new BoardPosition(this, negative(position.board()));
    }
}
