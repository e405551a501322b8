package org.hackenbench.diagram;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.value.Dyadic;

/**
 * Where values and temperatures lie in a room. Positive is to the left, and both axes have one scale. Differences are
 * taken exactly before anything is rounded to a coordinate, so a huge mean costs no precision.
 *
 * @param step the distance between ticks, a power of two
 * @param pixels the length of one step
 * @param origin the place of the middle value at the lowest temperature
 */
public record ThermoScale(Dyadic middle, Dyadic floor, Dyadic step, double pixels, Point origin, Rect room) {
    private static final int PRECISION = 20;
    private static final double SIDE = 46;
    private static final double FOOT = 30;
    private static final double HEAD = 36;
    private static final double SHORTEST_STEP = 26;

    /** The largest scale at which the values and the temperatures up to a top fit, with room for the mast's arrow. */
    static ThermoScale fitting(Dyadic low, Dyadic high, Dyadic floor, Dyadic top, Rect room) {
        Dyadic extent = high.minus(low).max(top.minus(floor));
        Dyadic unit = extent.signum() == 0 ? Dyadic.ONE : Dyadic.ONE.scaled(magnitude(extent));
        double across = extent.signum() == 0 ? 2 : ratio(high.minus(low), unit);
        double pixels = Math.min(
                Math.max(room.width() - 2 * SIDE, 20) / across,
                Math.max(room.height() - FOOT - HEAD, 20) / Math.max(ratio(top.minus(floor), unit), 1e-9));
        int finer = (int) Math.floor(Math.log(pixels / SHORTEST_STEP) / Math.log(2));
        finer = extent.signum() == 0 ? Math.min(finer, 0) : finer;
        return new ThermoScale(
                low.plus(high).half(),
                floor,
                unit.scaled(-finer),
                pixels / Math.pow(2, finer),
                new Point(room.centre().x(), room.bottom() - FOOT),
                room);
    }

    private static int magnitude(Dyadic positive) {
        return positive.numerator().bitLength() - 1 - positive.exponent();
    }

    private static double ratio(Dyadic length, Dyadic power) {
        return length.scaled(PRECISION - magnitude(power)).floor().numerator().doubleValue() / (1 << PRECISION);
    }

    public Point at(Dyadic value, Dyadic temperature) {
        return origin.plus(-pixels * ratio(value.minus(middle), step), -pixels * ratio(temperature.minus(floor), step));
    }

    /** The temperature at a height, to the nearest quarter of a step, and not below the floor. */
    public Dyadic temperature(double y) {
        return floor.plus(step.times(Dyadic.of(Math.max(0, Math.round(4 * (origin.y() - y) / pixels)), 2)));
    }

    /** The highest temperature that is drawn. */
    Dyadic ceiling() {
        return floor.plus(step.times(Dyadic.of((long) (64 * (origin.y() - room.top() - 6) / pixels), 6)));
    }

    /** The multiples of the step that lie along the value axis, the simplest first. */
    List<Dyadic> ticks() {
        Dyadic nearest = middle.scaled(-magnitude(step)).floor().times(step);
        int reach = (int) (room.width() / 2 / pixels) + 1;
        return IntStream.rangeClosed(-reach, reach)
                .mapToObj(i -> nearest.plus(step.times(i)))
                .filter(value -> Math.abs(at(value, floor).x() - origin.x()) <= room.width() / 2 - SIDE / 2)
                .sorted(Comparator.comparingInt(value -> value.signum() == 0
                        ? Integer.MIN_VALUE
                        : value.exponent() - value.numerator().getLowestSetBit()))
                .toList();
    }
}
