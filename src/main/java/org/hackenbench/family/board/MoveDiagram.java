package org.hackenbench.family.board;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;

/**
 * One move of a user's board game as a line of a picture: whose it is, its squares before and after, and its
 * directions.
 */
record MoveDiagram(String owner, BoardPosition before, BoardPosition after, List<Direction> ways) {
    static final double PITCH = 46;
    private static final double TYPE = 24;
    private static final double SQUARE = 36;
    private static final Direction LEFT = new Direction(0, -1);
    private static final Map<Set<Direction>, String> USUAL_WAYS = Map.of(
            Set.of(Direction.RIGHT), "only as drawn",
            Set.of(Direction.RIGHT, LEFT), "either way along a row",
            Set.of(Direction.DOWN, new Direction(-1, 0)), "either way along a column",
            Set.copyOf(Direction.ROOK), "along a row or a column",
            Set.copyOf(Direction.QUEEN), "in any of eight directions");

    /** The owner's name ends at the origin, so that the squares of several lines stand under each other. */
    Figure figure() {
        return Figure.of(Mark.of(words(owner).anchored(TextShape.Anchor.END), Role.INK))
                .beside(strip(before), 16)
                .beside(
                        Figure.of(Mark.of(
                                Line.between(Point.ORIGIN, new Point(32, 0), 2).withArrow(), Role.INK)),
                        10)
                .beside(strip(after), 10)
                .beside(
                        before.board().size() == 1 ? Figure.EMPTY : Figure.of(Mark.of(words(directions()), Role.MUTED)),
                        16);
    }

    private String directions() {
        return USUAL_WAYS.getOrDefault(
                Set.copyOf(ways), ways.stream().map(Direction::compass).collect(joining(", ", "pointing ", "")));
    }

    private static TextShape words(String words) {
        return TextShape.words(words, Point.ORIGIN, TYPE);
    }

    private static Figure strip(BoardPosition squares) {
        return squares.draw()
                .figure()
                .placed(new Placement(SQUARE / BoardDrawing.SIDE, Point.ORIGIN))
                .map(mark -> Mark.of(mark.shape(), mark.role()));
    }
}
