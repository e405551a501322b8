package org.hackenbench.games.amazons;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.family.board.BitRules;
import org.hackenbench.family.board.Board;
import org.hackenbench.family.board.Direction;
import org.hackenbench.family.board.Letters;
import org.hackenbench.family.board.SquareRules;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.value.Player;

/** An amazon moves like a chess queen, and then burns a square that a queen could reach from there. */
public final class Amazons extends SquareRules {
    private static final BitRules ON_BITS = new AmazonBits();

    @Override
    public String name() {
        return "Amazons";
    }

    @Override
    public String help() {
        return "move like a queen, then burn a square like one; x is Left's";
    }

    @Override
    protected Letters letters() {
        return new Letters(".xo#", ".xo#", List.of("empty", "Left's amazon", "Right's amazon", "burnt"), false);
    }

    @Override
    protected Board first() {
        return new Board(3, "x..o.#");
    }

    @Override
    protected Stream<List<Integer>> moves(Board board, Player player) {
        return board.holding(Board.piece(player)).boxed().flatMap(from -> {
            Board lifted = board.with(from, Board.EMPTY);
            return inSight(lifted, from).flatMap(to -> inSight(lifted, to).map(arrow -> List.of(from, to, arrow)));
        });
    }

    private static Stream<Integer> inSight(Board board, int from) {
        return Direction.QUEEN.stream()
                .flatMap(way -> Stream.iterate(
                        board.neighbour(from, way),
                        square -> board.at(square) == Board.EMPTY,
                        square -> board.neighbour(square, way)));
    }

    @Override
    protected Board after(Board board, Player player, List<Integer> move) {
        return board.with(move.get(0), Board.EMPTY)
                .with(move.get(1), Board.piece(player))
                .with(move.get(2), Board.BLOCKED);
    }

    @Override
    protected String words(Board board, List<Integer> move) {
        return board.name(move.get(0)) + " to " + board.name(move.get(1)) + ", burn " + board.name(move.get(2));
    }

    @Override
    protected Board negative(Board board) {
        return board.swapped();
    }

    @Override
    protected BitSet live(Board board) {
        return board.squaresOf(".xo");
    }

    @Override
    protected List<Direction> reach() {
        return Direction.QUEEN;
    }

    @Override
    protected Optional<BitRules> onBits() {
        return Optional.of(ON_BITS);
    }

    /** On the square that is moved to: Left's above, and Right's below. */
    @Override
    protected Rect label(List<Rect> squares, Player player) {
        Rect to = squares.get(1);
        return Rect.around(to.centre().plus(0, -player.sign() * to.height() / 4), to.width(), to.height() / 2);
    }

    /** A crown. */
    @Override
    protected Figure emblem(Point centre, Player owner, Role role) {
        int[] corners = {-8, 7, -11, -6, -4, 0, 0, -10, 4, 0, 11, -6, 8, 7, -8, 7};
        return Figure.of(Mark.of(
                Line.through(
                        IntStream.range(0, corners.length / 2)
                                .mapToObj(i -> centre.plus(corners[2 * i], corners[2 * i + 1]))
                                .toList(),
                        2),
                role));
    }
}
