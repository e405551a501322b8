package org.hackenbench.games.octal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Coordinates;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.family.numbers.HeapLook;
import org.hackenbench.family.numbers.HeapPicture;
import org.hackenbench.family.numbers.NumberMove;
import org.hackenbench.family.numbers.NumberPosition;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.rules.Move;

/** Rows of pins. One is knocked down by a click on it, and two by a click between them. */
public final class KaylesDrawing extends OctalDrawing {
    private static final HeapLook PINS = HeapLook.inRow(KaylesDrawing::pin);
    /** The share of the way from one pin to the next in which a click means both. */
    private static final double BETWEEN = 0.35;

    private final HeapPicture picture;

    public KaylesDrawing(NumberPosition position) {
        this(position, new HeapPicture(position.numbers(), PINS));
    }

    private KaylesDrawing(NumberPosition position, HeapPicture picture) {
        super(position, PINS);
        this.picture = picture;
    }

    private static Figure pin(Rect room) {
        Point foot = room.at(Align.MIDDLE, Align.END);
        return Figure.of(
                Mark.of(new Box(Rect.around(foot.plus(0, -26), 10, 52), 2), Role.COUNTER),
                Mark.of(new Box(Rect.around(foot.plus(0, -20), 21, 38), 10.5), Role.COUNTER),
                Mark.of(new Disc(foot.plus(0, -55), 7.5), Role.COUNTER),
                Mark.of(new Box(Rect.around(foot.plus(0, -43), 10, 2.5), 0), Role.ON_LEFT_PIECE));
    }

    @Override
    protected HeapPicture picture() {
        return picture;
    }

    @Override
    protected String noun() {
        return "row";
    }

    /** Pins need no name under them. */
    @Override
    public Figure numerals() {
        return picture.numerals();
    }

    @Override
    public Figure coordinates() {
        if (!Kayles.hasEveryPin(position())) {
            return super.coordinates();
        }
        int rows = picture.places().size();
        Figure pins = Figure.layers(IntStream.range(0, rows)
                .mapToObj(row -> Coordinates.along(
                        numbers().get(row).intValue(),
                        pin -> picture.counter(row, BigInteger.valueOf(pin))
                                .bounds()
                                .at(Align.MIDDLE, Align.END)
                                .plus(0, Coordinates.GAP))));
        return rows < 2
                ? pins
                : pins.behind(Coordinates.along(
                        "row", rows, row -> picture.foot(row).plus(0, 2.2 * Coordinates.GAP)));
    }

    private static int total(NumberPosition position) {
        return position.numbers().stream().mapToInt(BigInteger::intValue).sum();
    }

    private int knockedDown(Move move) {
        return total(position()) - total((NumberPosition) move.result());
    }

    /** The room of the pins that fall. */
    private Rect fallen(Move move) {
        NumberMove made = (NumberMove) move;
        Rect first = picture.counter(made.index(), made.to().get(0)).bounds();
        return first.withRight(first.left() + knockedDown(move) * first.width());
    }

    @Override
    public List<Shape> sites(Move move) {
        if (!Kayles.hasEveryPin(position())) {
            return super.sites(move);
        }
        Rect pins = fallen(move);
        double share = knockedDown(move) == 1 ? 1 - BETWEEN : BETWEEN / 2;
        return List.of(new Box(Rect.around(pins.centre(), share * pins.width(), pins.height()), 4));
    }

    /** One pin's label is on its body, and that of two is over their heads. */
    @Override
    public List<Shape> labelSites(Move move) {
        if (!Kayles.hasEveryPin(position())) {
            return super.labelSites(move);
        }
        Rect pins = fallen(move);
        int count = knockedDown(move);
        return List.of(new Box(
                Rect.around(new Point(pins.centre().x(), count == 1 ? -19 : -76), pins.width() / count, 22), 4));
    }

    @Override
    public List<Shape> markSites(Move move) {
        if (!Kayles.hasEveryPin(position())) {
            return labelSites(move);
        }
        return fallen(move).split(knockedDown(move), true, 0).stream()
                .<Shape>map(pin -> new Box(Rect.around(new Point(pin.centre().x(), -19), pin.width(), 22), 4))
                .toList();
    }

    @Override
    public double headroom() {
        return 26;
    }

    @Override
    public Figure showing(Move move) {
        return Kayles.hasEveryPin(position())
                ? Figure.layers(Mark.halo(new Box(fallen(move).grown(-5), 6)), preview(move))
                : super.showing(move);
    }

    /** The pins that still stand keep their places. */
    @Override
    public Drawing after(Move move) {
        NumberMove made = (NumberMove) move;
        NumberPosition next = (NumberPosition) move.result();
        if (!Kayles.hasEveryPin(position())
                || picture.places().size() < numbers().size()) {
            return super.after(move);
        }
        List<Integer> places = new ArrayList<>(picture.places());
        int before = made.to().get(0).intValue();
        int rest = places.get(made.index()) + before + knockedDown(move);
        if (next.numbers().size() > numbers().size()) {
            places.add(made.index() + 1, rest);
        } else if (before == 0 && next.get(made.index()).signum() > 0) {
            places.set(made.index(), rest);
        }
        return new KaylesDrawing(next, new HeapPicture(next.numbers(), PINS, List.copyOf(places)));
    }
}
