package org.hackenbench.games.domineering;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.family.board.Board;
import org.hackenbench.family.board.Direction;
import org.hackenbench.family.board.Letters;
import org.hackenbench.family.board.SquareRules;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Rect;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.Player;

/** Dominoes are placed on two empty squares, in the ways that are open to the player. */
abstract class DominoRules extends SquareRules {
    abstract List<Direction> ways(Player player);

    @Override
    protected Letters letters() {
        return new Letters(".#", ".#", List.of("empty", "filled"), false);
    }

    @Override
    protected Stream<List<Integer>> moves(Board board, Player player) {
        return ways(player).stream()
                .flatMap(way -> board.holding(Board.EMPTY)
                        .filter(square -> board.at(board.neighbour(square, way)) == Board.EMPTY)
                        .mapToObj(square -> List.of(square, board.neighbour(square, way))));
    }

    @Override
    protected Board after(Board board, Player player, List<Integer> move) {
        return board.with(move.get(0), Board.BLOCKED).with(move.get(1), Board.BLOCKED);
    }

    @Override
    protected String words(Board board, List<Integer> move) {
        return "cover " + board.name(move.get(0)) + " and " + board.name(move.get(1));
    }

    @Override
    protected BitSet live(Board board) {
        return board.squaresOf(".");
    }

    /** A domino is clicked on the line between its squares. */
    @Override
    protected List<Rect> sites(List<Rect> squares) {
        Rect square = squares.get(0);
        return List.of(Rect.around(square.union(squares.get(1)).centre(), square.width() - 2, square.height() / 2 - 1));
    }

    @Override
    protected Figure trace(List<Rect> squares, Player player) {
        return Figure.of(Mark.of(new Box(squares.get(0).union(squares.get(1)).grown(-5), 8), Colour.pieceOf(player)));
    }
}
