package org.hackenbench.family.board;

import java.util.List;
import java.util.stream.Stream;

/** The step from a square to one of its neighbours. */
public record Direction(int down, int right) {
    public static final Direction DOWN = new Direction(1, 0);
    public static final Direction RIGHT = new Direction(0, 1);
    public static final List<Direction> ROOK = List.of(new Direction(-1, 0), new Direction(0, -1), RIGHT, DOWN);
    public static final List<Direction> QUEEN = Stream.concat(
                    ROOK.stream(),
                    Stream.of(new Direction(-1, -1), new Direction(-1, 1), new Direction(1, -1), new Direction(1, 1)))
            .toList();

    /** Such as N or SW. */
    String compass() {
        return List.of("N", "", "S").get(down + 1) + List.of("W", "", "E").get(right + 1);
    }
}
