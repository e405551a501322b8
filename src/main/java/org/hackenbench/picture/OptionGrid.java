package org.hackenbench.picture;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hackenbench.figure.Rect;

/**
 * The sizes of "picture = { pictures | pictures }", with the options in as many rows as lets them be largest.
 *
 * @param option the room of the largest option, at its natural size
 * @param unit the size of the smallest type
 */
record OptionGrid(Rect position, Rect option, List<Equation.Side> sides, int rows, double scale, double unit) {
    private static final double OPTION_SCALE = 0.72;
    private static final double NATURAL = 1.15;
    private static final double NEARLY_NATURAL = 0.85;
    private static final int MOST_ROWS = 4;
    private static final double SMALLEST_PICTURE = 2.2;

    /** Options are left out until those that remain can be made out. */
    static OptionGrid fitting(Rect position, Rect option, List<Equation.Side> all, Rect room, double unit) {
        return fitting(position, option, all, room, unit, SlideRoom.LARGEST * unit / 24, OptionGrid::isLegible);
    }

    /** For a figure that a page will shrink. Its options keep about their natural size, in more rows or by being fewer. */
    static OptionGrid natural(Rect position, Rect option, List<Equation.Side> all, Rect room, double unit) {
        return fitting(
                position,
                option,
                all,
                room,
                unit,
                NATURAL / OPTION_SCALE,
                grid -> grid.optionScale() >= NEARLY_NATURAL);
    }

    private static OptionGrid fitting(
            Rect position,
            Rect option,
            List<Equation.Side> all,
            Rect room,
            double unit,
            double largest,
            Predicate<OptionGrid> clear) {
        int longest = all.stream().mapToInt(side -> side.options().size()).max().orElse(0);
        for (int most = longest; ; most--) {
            int limit = most;
            List<Equation.Side> sides =
                    all.stream().map(side -> side.first(limit)).toList();
            OptionGrid grid = IntStream.rangeClosed(1, MOST_ROWS)
                    .mapToObj(rows -> new OptionGrid(position, option, sides, rows, largest, unit).shrunk(room))
                    .reduce((fewer, more) -> more.scale > (limit <= 3 && !more.isFlat() ? 1.7 : 1.3) * fewer.scale
                                    || (clear.test(more) && !clear.test(fewer))
                            ? more
                            : fewer)
                    .orElseThrow();
            if (most <= 2 || (grid.fits(room) && clear.test(grid))) {
                return grid;
            }
        }
    }

    private OptionGrid shrunk(Rect room) {
        OptionGrid grid = this;
        while (grid.scale > 0.01 && !grid.fits(room)) {
            grid = new OptionGrid(position, option, sides, rows, grid.scale * 0.97, unit);
        }
        return grid;
    }

    /** Whether the options are large enough to be made out. */
    boolean isLegible() {
        double size = Math.max(option.width(), option.height());
        return optionScale() * size >= Math.min(SMALLEST_PICTURE * unit, size / 2) || size <= 1;
    }

    private boolean fits(Rect room) {
        double standing = scale * position.height() + (rows == 1 ? 2.4 * unit : 0);
        return width() <= room.width() && Math.max(standing, rows * cellHeight() + 1.2 * unit) <= room.height();
    }

    double optionScale() {
        return OPTION_SCALE * scale;
    }

    double pictureHeight() {
        return Math.max(1.6 * unit, optionScale() * option.height());
    }

    /** A cell holds a picture and the value under it, which must be nearer to that than to the next row. */
    double cellHeight() {
        return pictureHeight() + (rows == 1 ? 2.1 : 2.9) * unit;
    }

    double cellWidth() {
        return Math.max(2.2 * unit, optionScale() * option.width()) + (isFlat() ? 1.7 : 1.2) * unit;
    }

    /** Rows of coins or squares would run together into one, unless they stood further apart. */
    private boolean isFlat() {
        return option.width() > 1.8 * option.height();
    }

    /** How far the braces and the bar reach from the axis. */
    double reach() {
        return (rows == 1 ? pictureHeight() : rows * cellHeight()) / 2 + 0.6 * unit;
    }

    int columns(Equation.Side side) {
        return IntMath.divide(side.options().size(), rows, RoundingMode.CEILING);
    }

    private double width(Equation.Side side) {
        return Math.max(unit, columns(side) * cellWidth() + (side.more() ? 2 * unit : 0));
    }

    double width() {
        return scale * position.width()
                + unit * (5.4 + sides.size())
                + sides.stream().mapToDouble(this::width).sum();
    }
}
