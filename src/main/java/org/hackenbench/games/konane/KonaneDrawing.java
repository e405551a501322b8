package org.hackenbench.games.konane;

import java.util.List;
import org.hackenbench.family.board.BoardDrawing;
import org.hackenbench.family.board.BoardPosition;
import org.hackenbench.figure.Rect;
import org.hackenbench.rules.Move;
import org.hackenbench.value.Player;

/** A jump is clicked where it starts and where it ends, and is labelled at its end. */
public final class KonaneDrawing extends BoardDrawing {
    public KonaneDrawing(BoardPosition position) {
        super(position);
    }

    @Override
    protected List<Rect> targets(List<Rect> squares) {
        return List.of(squares.get(0), squares.get(squares.size() - 1));
    }

    @Override
    protected Rect label(List<Rect> squares, Player player) {
        return squares.get(squares.size() - 1);
    }

    @Override
    public String markSign(Move move) {
        return arrow(move);
    }
}
