package org.hackenbench.diagram;

import com.google.common.collect.Range;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;

/** The axes of a thermograph and all that is written on it. What was asked for first gets room first. */
final class ThermoLabels {
    /** The size of the smallest type. */
    static final double LEAST = 13;

    private static final double SIZE = 15;
    private static final double APART = 4;
    private static final int SYMBOLS = 20;

    private final ThermoScale scale;
    private final Rect room;
    private final ThermoStyle style;
    private final ThermoShift shift;
    private final List<Mark> lines = new ArrayList<>();
    private final List<Shape> covered = new ArrayList<>();
    private final List<Point> dots = new ArrayList<>();
    private final List<Wish> wishes = new ArrayList<>();
    private final Set<Dyadic> values = new LinkedHashSet<>();

    /** A label, at each of the places where it would do. */
    private record Wish(Stream<TextShape> places, Role role) {}

    /** The labels may use all of a room, of which the scale has a part. */
    ThermoLabels(ThermoScale scale, Rect room, ThermoShift shift) {
        this.scale = scale;
        this.shift = shift;
        this.room = room;
        style = scale.style();
    }

    static String tex(Game game) {
        return Printer.foldedOption(game, Format.LATEX, SYMBOLS);
    }

    static String tex(LongGame game) {
        return game.asShort().map(ThermoLabels::tex).orElseGet(() -> Printer.foldedName(game, Format.LATEX, SYMBOLS));
    }

    private static String tex(Dyadic number) {
        return tex(Game.of(number));
    }

    List<Dyadic> values() {
        return List.copyOf(values);
    }

    private TextShape formula(String tex, Point at) {
        return TextShape.math(style == ThermoStyle.SLIDE ? tex.replace("\\frac", "\\dfrac") : tex, at, SIZE);
    }

    /** On a slide no type is too small for the back row. */
    private TextShape smallest(TextShape label) {
        return label.sized(style == ThermoStyle.SLIDE ? LEAST : 10);
    }

    private TextShape within(TextShape label, double width, double height) {
        return label.sized(
                Math.max(smallest(label).size(), label.within(width, height).size()));
    }

    /** Writes a value on the axis before any ordinary tick. */
    void value(Dyadic value) {
        values.add(value);
    }

    /** Puts a glass on a mast's foot, and keeps the labels off the lens. */
    void magnify(ThermoLens lens, Point foot) {
        if (foot.y() <= scale.base() + 1) {
            lines.addAll(lens.glass(foot).asAnswer().marks());
        }
        covered.add(new Box(lens.bounds(), 0));
    }

    /** Writes the temperature of a wall's corner on one side of it, where -1 is left. */
    void corner(Dyadic value, Dyadic temperature, int side) {
        if (dot(value, temperature, Role.INK)) {
            Point at = scale.at(value, temperature);
            String text = "t = " + tex(temperature);
            wishes.add(new Wish(
                    near(Stream.of(formula(text, at), TextShape.math(text, at, LEAST)), at, List.of(side)), Role.INK));
        }
    }

    /** Writes a game's temperature where its mast begins. One that says whose it is can stand anywhere else too. */
    void temperature(String name, Game game, Role role) {
        Point at = scale.at(game.mean(), game.temperature().max(scale.lowest()));
        boolean seen = dot(game.mean(), game.temperature(), role);
        String text = (name.isEmpty() ? "t" : "t(" + name + ")") + " = " + tex(game.temperature());
        TextShape small = TextShape.math(text, at, LEAST);
        // Those of several games are of one size.
        Stream<TextShape> near =
                near(name.isEmpty() ? Stream.of(formula(text, at), small) : Stream.of(small), at, List.of(1, -1));
        if (!name.isEmpty()) {
            // Close to another dot it would seem to name that.
            Stream<TextShape> aloof = Stream.of(3 * SIZE, SIZE)
                    .flatMap(clear -> anywhere(small, at)
                            .filter(label ->
                                    dots.stream().allMatch(dot -> dot.y() == at.y() || reach(label, dot) > clear)));
            wishes.add(new Wish(Streams.concat(near, aloof, anywhere(smallest(small), at)), role));
        } else if (seen) {
            wishes.add(new Wish(near, role));
        }
    }

    /** Marks a point and drops a line to its value, unless it lies under the axis. */
    private boolean dot(Dyadic value, Dyadic temperature, Role role) {
        Point at = scale.at(value, temperature);
        values.add(value);
        if (temperature.compareTo(scale.lowest()) < 0) {
            return false;
        }
        if (at.y() < scale.base()) {
            lines.add(Mark.line(at, new Point(at.x(), scale.base()), 0.8, Role.GUIDE));
        }
        dots.add(at);
        lines.add(Mark.of(new Disc(at, role == Role.INK ? 4 : 3), role));
        return true;
    }

    /** The places by a dot, for each look of a label in turn. One that is nearer to another dot would seem to name that. */
    private Stream<TextShape> near(Stream<TextShape> looks, Point dot, List<Integer> sides) {
        List<Point> ways = Stream.of(-0.4, 0.0, -0.9, 0.6)
                .flatMap(tilt -> sides.stream().map(side -> new Point(side, tilt).unit()))
                .toList();
        return looks.flatMap(label -> Stream.of(7, 12, 18, 28)
                        .flatMap(gap -> ways.stream().map(way -> LabelPlacer.off(label, dot, way, gap))))
                .filter(label -> dots.stream().allMatch(other -> reach(label, dot) <= reach(label, other)));
    }

    /** How far a point is from the middle line of a label. */
    private static double reach(TextShape label, Point point) {
        return Rect.around(label.at(), label.bounds().width(), 0).distance(point);
    }

    /** The places of a grid over the room, the nearest to a point first. */
    private Stream<TextShape> anywhere(TextShape label, Point at) {
        double pitch = Math.max(6, room.width() / 80);
        return IntStream.range(0, (int) (room.height() / pitch))
                .boxed()
                .flatMap(row -> IntStream.range(0, (int) (room.width() / pitch))
                        .mapToObj(column -> new Point(room.left() + column * pitch, room.top() + row * pitch)))
                .sorted(Comparator.comparingDouble(at::distance))
                .map(label::movedTo);
    }

    /** Names a mast over its tip, or beside it as near the top as there is room. */
    void name(String tex, Point tip, Role role) {
        TextShape label = TextShape.math(tex, tip, SIZE);
        double half = label.bounds().width() / 2;
        Stream<TextShape> over = Stream.of(0.0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4)
                .map(lean -> LabelPlacer.off(label, tip.plus(lean * half, 0), new Point(0, -1), 5));
        Stream<TextShape> beside = IntStream.range(0, 8)
                .mapToObj(i -> tip.plus(0, 8 + 12 * i))
                .flatMap(at -> Stream.of(1, -1).map(way -> LabelPlacer.off(label, at, new Point(way, 0), 10)));
        wishes.add(new Wish(Stream.concat(over, beside), role));
    }

    /** Says in a corner which game has a name. */
    void key(String tex, Role role) {
        TextShape label = TextShape.math(tex, Point.ORIGIN, SIZE - 1);
        wishes.add(new Wish(
                Stream.concat(corners(label), anywhere(smallest(label), room.at(Align.END, Align.START))), role));
    }

    private Stream<TextShape> corners(TextShape label) {
        double left = style == ThermoStyle.PAGE ? 40 : 4;
        return IntStream.range(0, 16).boxed().flatMap(i -> atEdges(label, room.top() + 12 + 10 * i, room, left));
    }

    /** The label at a height, against the right edge of an area and then a margin away from the left. */
    private static Stream<TextShape> atEdges(TextShape label, double y, Rect area, double margin) {
        return Stream.of(
                label.movedTo(new Point(area.right() - 6, y)).anchored(Align.END),
                label.movedTo(new Point(area.left() + margin, y)).anchored(Align.START));
    }

    private Line across(double y, double margin, double width) {
        return Line.between(
                new Point(scale.room().left() + margin, y),
                new Point(scale.room().right() - margin, y),
                width);
    }

    /** Rules a line across at a temperature, with the cooled game beside it. */
    void rule(String name, Dyadic temperature, LongGame cooled) {
        double y = Math.min(scale.base(), Math.max(scale.room().top() + 2, scale.height(temperature)));
        lines.add(Mark.of(across(y, 4, 1.4), Role.ACCENT));
        String game = name.isEmpty() ? "G" : name.contains("+") ? "(" + name + ")" : "{" + name + "}";
        String value = Printer.foldedName(cooled, Format.LATEX, (int) (room.width() / 13));
        TextShape label = within(
                TextShape.math(game + "_{" + tex(temperature) + "} = " + value, Point.ORIGIN, SIZE + 1),
                room.width() * 0.48,
                40);
        Stream<TextShape> places = Stream.of(-17, 17, -34, 34).flatMap(dy -> atEdges(label, y + dy, scale.room(), 6));
        wishes.add(new Wish(
                Stream.concat(places, anywhere(label, new Point(scale.room().right(), y))), Role.ACCENT));
    }

    /** The axes and guides, and the labels that find room among them and the walls. Every line comes before any label. */
    Figure around(Figure walls) {
        Set<Dyadic> ticks = style == ThermoStyle.SLIDE || !covered.isEmpty() || !shift.isNone()
                ? values
                : Sets.union(values, new LinkedHashSet<>(scale.ticks()));
        lines.add(Mark.of(across(scale.base(), 8, 1.2), Role.GUIDE));
        ticks.forEach(value -> lines.add(Mark.line(foot(value), foot(value).plus(0, 4), 1, Role.GUIDE)));
        if (scale.lowest().signum() < 0) {
            lines.add(Mark.of(across(scale.height(Dyadic.ZERO), 8, 0.7), Role.GUIDE));
        }
        temperatureAxis();
        LabelPlacer placer = new LabelPlacer(new Figure(lines), room);
        for (Mark wall : walls.marks()) {
            // An italic letter leans out of its bounds.
            Line line = (Line) wall.shape();
            placer.reserve(new Line(line.curves(), line.width() + 2, false));
            if (line.arrow()) {
                placer.reserve(
                        new Box(Line.through(line.arrowhead(), line.width() + 2).bounds(), 0));
            }
        }
        covered.forEach(placer::reserve);
        ticks.forEach(value -> placer.place(onAxis(value)));
        placer.reserve(new Box(scale.room().withTop(scale.base()), 0));
        for (Wish wish : wishes) {
            // Two labels on one line would read as one formula, so each keeps some space beside it.
            placer.place(wish.places, wish.role)
                    .map(label -> Rect.around(label.bounds().centre(), label.width() + 1.6 * SIZE, SIZE / 3))
                    .ifPresent(space -> placer.reserve(new Box(space, 0)));
        }
        return new Figure(lines).behind(placer.figure());
    }

    /** The places of a value's label. A whole number just before a fraction would read as a mixed number, so the two step apart. */
    private Stream<Layout> onAxis(Dyadic value) {
        TextShape label = within(
                formula(tex(shift.value(value)), foot(value).plus(0, style.foot / 2.0 + 4)),
                room.width(),
                style.foot - 10);
        boolean matters = values.contains(value);
        int way = value.isInteger() ? -1 : 1;
        boolean mixed = matters
                && values.stream()
                        .anyMatch(other -> other.isInteger() != value.isInteger()
                                && Range.openClosed(0.0, 1.4 * SIZE)
                                        .contains(way
                                                * (foot(value).x() - foot(other).x())));
        return (mixed ? Stream.of(way * APART, 0.0) : Stream.of(0.0))
                .map(step -> label.movedTo(label.at().plus(step, 0)))
                .map(moved -> Mark.of(moved, matters ? Role.INK : Role.MUTED)
                        .taking(Rect.around(
                                moved.at(),
                                moved.bounds().width() + (matters ? 4 : 13),
                                moved.bounds().height())));
    }

    private Point foot(Dyadic value) {
        return new Point(scale.at(value, scale.floor()).x(), scale.base());
    }

    /** A slide has no such axis, and only says which line is 0 and which is −1. */
    private void temperatureAxis() {
        Point top = new Point(room.left() + 8, scale.room().top() + 6);
        if (style == ThermoStyle.PAGE && top.y() < scale.base()) {
            lines.add(Mark.of(
                    Line.between(new Point(top.x(), scale.base()), top, 1.2).withArrow(), Role.GUIDE));

            for (Dyadic t : scale.temperatureTicks()) {
                Point at = new Point(top.x(), scale.height(t));
                lines.add(Mark.line(at, at.plus(4, 0), 1, Role.GUIDE));
                small(tex(t), at.plus(7, 0));
            }
            small("t", top.plus(8, 3));
        } else if (style == ThermoStyle.SLIDE && scale.floor().signum() < 0) {
            for (Dyadic t : List.of(Dyadic.ZERO, scale.floor())) {
                TextShape label = TextShape.math("t = " + t, top, LEAST);
                wishes.add(new Wish(atEdges(label, scale.height(t) - 10, scale.room(), 8), Role.MUTED));
            }
        }
    }

    /** From a point to the right, or else just over or under the line that runs there. */
    private void small(String tex, Point start) {
        TextShape label = TextShape.math(tex, start, LEAST).anchored(Align.START);
        wishes.add(new Wish(Stream.of(0, -10, 10).map(dy -> label.movedTo(start.plus(0, dy))), Role.MUTED));
    }
}
