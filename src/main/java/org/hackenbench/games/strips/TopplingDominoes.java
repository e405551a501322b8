package org.hackenbench.games.strips;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.family.board.Board;
import org.hackenbench.family.board.Letters;
import org.hackenbench.family.board.SquareRules;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.Player;

/** Topple one's own domino or a green one, with all that stand beside it on one side. */
public final class TopplingDominoes extends SquareRules {
    @Override
    public String name() {
        return "TopplingDominoes";
    }

    @Override
    public String title() {
        return "Toppling Dominoes";
    }

    @Override
    public String help() {
        return "topple a domino of your colour or a green one either way, with all in its path; click the side towards which it falls";
    }

    @Override
    protected Letters letters() {
        return new Letters(".LRE", ".xoe", List.of("a gap", "Left's", "Right's", "green"), true);
    }

    @Override
    protected Board first() {
        return new Board(4, "xoxx");
    }

    /** A move is the domino that is pushed and the last that falls. */
    @Override
    protected Stream<List<Integer>> moves(Board board, Player player) {
        String row = board.squares() + Board.EMPTY;
        return board.squaresOf("" + Board.piece(player) + Board.GREEN).stream()
                .boxed()
                .flatMap(domino -> Stream.of(
                                row.lastIndexOf(Board.EMPTY, domino) + 1, row.indexOf(Board.EMPTY, domino) - 1)
                        .distinct()
                        .map(last -> List.of(domino, last)));
    }

    @Override
    protected Board after(Board board, Player player, List<Integer> move) {
        char[] row = board.squares().toCharArray();
        Arrays.fill(row, Collections.min(move), Collections.max(move) + 1, Board.EMPTY);
        return new Board(row.length, new String(row));
    }

    @Override
    protected String words(Board board, List<Integer> move) {
        int way = move.get(1) - move.get(0);
        return "domino " + (move.get(0) + 1) + (way == 0 ? " alone" : way < 0 ? " left" : " right");
    }

    @Override
    protected Board negative(Board board) {
        return board.swapped();
    }

    @Override
    protected BitSet live(Board board) {
        return board.squaresOf("xoe");
    }

    @Override
    protected Optional<Figure> square(Rect room, char content) {
        Mark floor = Mark.of(Line.between(new Point(room.left(), 1), new Point(room.right(), 1), 1.5), Role.GUIDE);
        Role role = content == Board.GREEN
                ? Role.COUNTER
                : Colour.pieceOf(content == Board.piece(Player.LEFT) ? Player.LEFT : Player.RIGHT);
        return Optional.of(
                content == Board.EMPTY
                        ? Figure.of(floor)
                        : Figure.of(
                                floor,
                                Mark.of(
                                        new Box(Rect.around(room.centre(), 0.4 * room.width(), room.height() - 2), 4),
                                        role)));
    }

    /** The side towards which it falls, or its top if it falls alone. */
    @Override
    protected List<Rect> sites(List<Rect> squares) {
        Rect room = squares.get(0);
        double way = Math.signum(squares.get(1).left() - room.left());
        return List.of(
                way == 0
                        ? Rect.around(room.centre().plus(0, -room.height() / 3), room.width(), room.height() / 3)
                        : Rect.around(
                                room.centre().plus(way * room.width() / 4, room.height() / 6),
                                room.width() / 2,
                                room.height() * 2 / 3));
    }

    @Override
    protected Rect label(List<Rect> squares, Player player) {
        return squares.get(0);
    }
}
