package org.hackenbench.games.toads;

import java.util.List;
import org.hackenbench.family.board.BoardDrawing;
import org.hackenbench.family.board.BoardPosition;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.value.Player;

/** Toads and frogs bear an arrow for the way that they move. */
public final class ToadsDrawing extends BoardDrawing {
    /** The heights of the line of coordinates, and of that of the labels above it. */
    private static final double NUMBERS = 29;

    private static final double LABELS = 28;

    public ToadsDrawing(BoardPosition position) {
        super(position);
    }

    @Override
    protected Figure emblem(Point centre, Player owner, Role role) {
        return Figure.of(
                Line.between(centre.plus(-10 * owner.sign(), 0), centre.plus(11 * owner.sign(), 0), 2.5)
                        .withArrow(),
                role);
    }

    /** A label stands over its piece, and hides nothing. One that may slide back has two moves, each labelled on the square that it reaches. */
    @Override
    protected Rect label(List<Rect> squares, Player player) {
        if (squares.size() > 1) {
            return half(squares.get(1), player);
        }
        Rect piece = squares.get(0);
        return board().rows() > 1
                ? piece
                : new Rect(piece.left() - 4, piece.top() - NUMBERS - LABELS, piece.right() + 4, piece.top() - NUMBERS);
    }

    @Override
    public double headroom() {
        return board().rows() > 1 ? 0 : LABELS + 4;
    }
}
