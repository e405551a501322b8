package org.hackenbench.diagram;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;

/** The axis of a thermograph and all that is written on it. What was asked for first gets room first. */
final class ThermoLabels {
    private static final double SIZE = 15;
    private static final int SYMBOLS = 20;

    private final ThermoScale scale;
    private final ThermoStyle style;
    private final List<Mark> lines = new ArrayList<>();
    private final List<Wish> wishes = new ArrayList<>();
    private final Set<Dyadic> values = new LinkedHashSet<>();

    /** A label, at each of the places where it would do. */
    private record Wish(List<TextShape> places, Role role) {}

    ThermoLabels(ThermoScale scale, ThermoStyle style) {
        this.style = style;
        this.scale = scale;
    }

    static String tex(Game game) {
        return Printer.foldedOption(game, Format.LATEX, SYMBOLS);
    }

    List<Dyadic> values() {
        return List.copyOf(values);
    }

    private TextShape formula(String tex, Point at) {
        return TextShape.math(style == ThermoStyle.SLIDE ? tex.replace("\\frac", "\\dfrac") : tex, at, SIZE);
    }

    /** Writes a value on the axis before any ordinary tick. */
    void value(Dyadic value) {
        values.add(value);
    }

    /** Writes the temperature of a corner, on a side (-1 is left) or on either, and drops a line to its value. */
    void corner(Dyadic value, Dyadic temperature, int side) {
        Point at = scale.at(value, temperature);
        TextShape label = formula("t = " + tex(Game.of(temperature)), at);
        lines.add(Mark.of(Line.between(at, scale.at(value, scale.floor()), 0.8), Role.GUIDE));
        lines.add(Mark.of(new Disc(at, 4), Role.INK));
        wishes.add(new Wish(
                Stream.of(7, 18, 34)
                        .flatMap(gap -> Stream.of(-0.4, 0.0, -0.9, 0.6)
                                .flatMap(tilt -> (side == 0 ? Stream.of(1, -1) : Stream.of(side))
                                        .map(way -> LabelPlacer.off(label, at, new Point(way, tilt).unit(), gap))))
                        .toList(),
                Role.INK));
        values.add(value);
    }

    /** Names a mast over its tip, or beside it as near the top as there is room, or else in a corner. */
    void name(String tex, Curve mast, Role role) {
        TextShape label = TextShape.math(tex, mast.to(), SIZE);
        double half = label.bounds().width() / 2;
        Stream<TextShape> over = Stream.of(0.0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4)
                .map(lean -> LabelPlacer.off(label, mast.to().plus(lean * half, 0), new Point(0, -1), 4));
        Stream<TextShape> beside = IntStream.range(0, 8)
                .boxed()
                .flatMap(i -> Stream.of(1, -1)
                        .map(way -> LabelPlacer.off(label, mast.to().plus(0, 8 + 12 * i), new Point(way, 0), 9)));
        wishes.add(new Wish(Streams.concat(over, beside, corners(label)).toList(), role));
    }

    /** Says in a corner which game has a name. */
    void key(String tex, Role role) {
        wishes.add(new Wish(corners(TextShape.math(tex, Point.ORIGIN, SIZE - 1)).toList(), role));
    }

    private Stream<TextShape> corners(TextShape label) {
        Rect room = scale.room();
        return IntStream.range(0, 16)
                .boxed()
                .flatMap(i -> Stream.of(
                        label.movedTo(new Point(room.right() - 4, room.top() + 12 + 10 * i))
                                .anchored(TextShape.Anchor.END),
                        label.movedTo(new Point(
                                        room.left() + (style == ThermoStyle.PAGE ? 40 : 4), room.top() + 12 + 10 * i))
                                .anchored(TextShape.Anchor.START)));
    }

    /** Rules a line across at a temperature, with the cooled game beside it. */
    void rule(String name, Dyadic temperature, Game cooled) {
        double y = Math.max(
                scale.room().top() + 2, scale.at(scale.middle(), temperature).y());
        Rect room = scale.room();
        lines.add(Mark.of(
                Line.between(new Point(room.left() + 4, y), new Point(room.right() - 4, y), 1.4), Role.ACCENT));
        TextShape label = TextShape.math(
                        (name.isEmpty() ? "G" : name.contains("+") ? "(" + name + ")" : "{" + name + "}") + "_{"
                                + tex(Game.of(temperature)) + "} = "
                                + Printer.foldedName(cooled, Format.LATEX, (int) (room.width() / 13)),
                        Point.ORIGIN,
                        SIZE + 1)
                .within(room.width() * 0.48, 40);
        wishes.add(new Wish(
                Stream.of(-17, 17, -34, 34, -51, -68, -85)
                        .flatMap(dy -> Stream.of(
                                label.movedTo(new Point(room.right() - 6, y + dy))
                                        .anchored(TextShape.Anchor.END),
                                label.movedTo(new Point(room.left() + 6, y + dy))
                                        .anchored(TextShape.Anchor.START)))
                        .toList(),
                Role.ACCENT));
    }

    Figure around(Figure walls) {
        Rect room = scale.room();
        axis(scale.floor(), 1.2);
        if (scale.floor().signum() < 0) {
            axis(Dyadic.ZERO, 0.7);
        }
        List<Mark> marks = new ArrayList<>(lines);
        LabelPlacer placer = new LabelPlacer(walls.under(new Figure(lines)));
        for (Wish wish : wishes) {
            placer.seat(wish.places.stream().filter(label -> room.contains(label.bounds())))
                    .ifPresent(label -> {
                        marks.add(Mark.of(label, wish.role));
                        // Two labels on one line would read as one formula.
                        placer.add(new Box(
                                Rect.around(
                                        label.bounds().centre(), label.bounds().width() + 1.6 * SIZE, SIZE / 3),
                                0));
                    });
        }
        if (style != ThermoStyle.CHART) {
            valueAxis(marks, placer);
        }
        if (style == ThermoStyle.PAGE) {
            temperatureAxis(marks, placer);
        }
        return new Figure(marks);
    }

    private void valueAxis(List<Mark> marks, LabelPlacer placer) {
        Rect room = scale.room();
        for (Dyadic value :
                style == ThermoStyle.SLIDE ? values : Sets.union(values, new LinkedHashSet<>(scale.ticks()))) {
            Point foot = scale.at(value, scale.floor());
            marks.add(Mark.of(Line.between(foot, foot.plus(0, 4), 1), Role.GUIDE));
            TextShape label = formula(tex(Game.of(value)), foot.plus(0, style.foot / 2.0 + 3))
                    .within(room.width(), style.foot - 8);
            Rect spaced = Rect.around(label.at(), label.bounds().width() + (values.contains(value) ? 5 : 16), 10);
            if (placer.isFree(spaced) && room.contains(spaced)) {
                placer.add(label);
                marks.add(Mark.of(label, values.contains(value) ? Role.INK : Role.MUTED));
            }
        }
    }

    private void temperatureAxis(List<Mark> marks, LabelPlacer placer) {
        double x = scale.room().left() + 8;
        marks.add(Mark.of(
                Line.between(
                                new Point(x, scale.origin().y()),
                                new Point(x, scale.room().top() + 6),
                                1.2)
                        .withArrow(),
                Role.GUIDE));
        placer.seat(Stream.of(TextShape.math("t", new Point(x + 12, scale.room().top() + 10), SIZE)))
                .ifPresent(label -> marks.add(Mark.of(label, Role.MUTED)));
        for (Dyadic t : scale.temperatureTicks()) {
            Point at = new Point(x, scale.at(scale.middle(), t).y());
            marks.add(Mark.of(Line.between(at, at.plus(4, 0), 1), Role.GUIDE));
            placer.seat(Stream.of(TextShape.math(tex(Game.of(t)), at.plus(8, 0), SIZE - 3)
                            .anchored(TextShape.Anchor.START)))
                    .ifPresent(label -> marks.add(Mark.of(label, Role.MUTED)));
        }
    }

    private void axis(Dyadic temperature, double width) {
        double y = scale.at(scale.middle(), temperature).y();
        if (y > scale.room().top()) {
            lines.add(Mark.of(
                    Line.between(
                            new Point(scale.room().left() + 8, y),
                            new Point(scale.room().right() - 8, y),
                            width),
                    Role.GUIDE));
            TextShape label = TextShape.math(
                            "t = " + temperature, new Point(scale.room().left() + 8, y - 10), SIZE - 3)
                    .anchored(TextShape.Anchor.START);
            if (style == ThermoStyle.SLIDE && scale.floor().signum() < 0) {
                wishes.add(new Wish(List.of(label), Role.MUTED));
            }
        }
    }
}
