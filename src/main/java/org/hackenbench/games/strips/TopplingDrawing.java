package org.hackenbench.games.strips;

import java.util.List;
import org.hackenbench.drawing.Roles;
import org.hackenbench.family.board.Board;
import org.hackenbench.family.board.BoardDrawing;
import org.hackenbench.family.board.BoardPosition;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.rules.Move;
import org.hackenbench.value.Player;

/** Dominoes that stand on a floor. */
public final class TopplingDrawing extends BoardDrawing {
    public TopplingDrawing(BoardPosition position) {
        super(position);
    }

    @Override
    protected Figure square(Rect room, char content) {
        Figure floor = Mark.line(new Point(room.left(), 1), new Point(room.right(), 1), 1.5, Role.GUIDE)
                .figure();
        Player owner = content == Board.piece(Player.LEFT) ? Player.LEFT : Player.RIGHT;
        Box shape = new Box(Rect.around(room.centre(), 0.4 * SIDE, SIDE - 2), 4);
        Mark domino = Mark.of(shape, content == Board.GREEN ? Role.COUNTER : Roles.ofPiece(owner));
        return content == Board.EMPTY ? floor : floor.behind(domino);
    }

    /** Each domino is drawn with its square. */
    @Override
    protected Figure discs(Player owner) {
        return Figure.EMPTY;
    }

    /** A domino is clicked on the side towards which it falls, or on its top if it falls alone. */
    @Override
    protected List<Rect> targets(List<Rect> squares) {
        Rect room = squares.get(0);
        double way = Math.signum(squares.get(1).left() - room.left());
        if (way == 0) {
            return List.of(Rect.around(room.centre().plus(0, -SIDE / 3), SIDE, SIDE / 3));
        }
        return List.of(Rect.around(room.centre().plus(way * SIDE / 4, SIDE / 6), SIDE / 2, SIDE * 2 / 3));
    }

    @Override
    protected Rect label(List<Rect> squares, Player player) {
        return squares.get(0);
    }

    @Override
    public String markSign(Move move) {
        return arrow(move);
    }
}
