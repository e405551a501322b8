package org.hackenbench.games.chomp;

import java.util.Locale;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;

/** Where the poison is shown. It makes no difference to the game. */
enum Corner {
    BOTTOM_LEFT(1, -1),
    TOP_LEFT(1, 1),
    BOTTOM_RIGHT(-1, -1),
    TOP_RIGHT(-1, 1);

    static final double SQUARE = 48;

    private final int across;
    private final int down;

    Corner(int across, int down) {
        this.across = across;
        this.down = down;
    }

    String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** The room of a block of squares. */
    Rect squares(int row, int column, int rows, int columns) {
        return Rect.spanning(
                new Point(across * column * SQUARE, down * row * SQUARE),
                new Point(across * (column + columns) * SQUARE, down * (row + rows) * SQUARE));
    }

    int row(Point point) {
        return (int) Math.floor(down * point.y() / SQUARE);
    }

    int column(Point point) {
        return (int) Math.floor(across * point.x() / SQUARE);
    }
}
