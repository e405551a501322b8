package org.hackenbench.games.amazons;

import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.family.board.BoardDrawing;
import org.hackenbench.family.board.BoardPosition;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.value.Player;

/** Amazons wear crowns, and a move is labelled on the square that is moved to. */
public final class AmazonsDrawing extends BoardDrawing {
    public AmazonsDrawing(BoardPosition position) {
        super(position);
    }

    @Override
    protected Rect label(List<Rect> squares, Player player) {
        return half(squares.get(1), player);
    }

    @Override
    public boolean hasMarkableMoves() {
        return false;
    }

    @Override
    protected Figure emblem(Point centre, Player owner, Role role) {
        int[] corners = {-8, 7, -11, -6, -4, 0, 0, -10, 4, 0, 11, -6, 8, 7, -8, 7};
        List<Point> crown = IntStream.range(0, corners.length / 2)
                .mapToObj(i -> centre.plus(corners[2 * i], corners[2 * i + 1]))
                .toList();
        return Figure.of(Line.through(crown, 2), role);
    }
}
