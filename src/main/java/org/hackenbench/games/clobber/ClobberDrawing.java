package org.hackenbench.games.clobber;

import java.util.List;
import org.hackenbench.family.board.BoardDrawing;
import org.hackenbench.family.board.BoardPosition;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.rules.Move;
import org.hackenbench.value.Player;

/** A stone has up to four moves, so each is labelled on the side that faces its victim. */
public final class ClobberDrawing extends BoardDrawing {
    public ClobberDrawing(BoardPosition position) {
        super(position);
    }

    @Override
    protected Rect label(List<Rect> squares, Player player) {
        Rect stone = squares.get(0);
        boolean level = stone.top() == squares.get(1).top();
        Point centre = stone.centre().towards(squares.get(1).centre(), level ? 0.25 : 0.33);
        return Rect.around(centre, SIDE * (level ? 0.5 : 0.9), SIDE / 3);
    }

    @Override
    public String markSign(Move move) {
        return arrow(move);
    }
}
