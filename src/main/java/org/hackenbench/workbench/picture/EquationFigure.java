package org.hackenbench.workbench.picture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.workbench.lecture.InkStroke;

/**
 * Lays out: picture = { pictures | pictures } = tail. The pictures keep their places whatever the tail says, so that
 * nothing jumps when an answer is revealed.
 */
public final class EquationFigure {
    private static final double OPTION_SCALE = 0.72;
    private static final double TAIL_SHARE = 0.36;
    private static final int MOST_BESIDE_TAIL = 2;

    private final List<Mark> marks = new ArrayList<>();
    private final Map<String, Placement> places = new LinkedHashMap<>();
    private final Map<String, Rect> areas = new HashMap<>();
    private final double unit;
    private final double scale;
    private final double axis;
    private final double optionHeight;
    private double x;

    /** An option's picture, with its value in TeX if that is shown. */
    public record Option(Figure picture, Optional<String> value) {}

    /** One player's options, and whether there are more. */
    public record Side(List<Option> options, boolean more) {}

    /** The name and the tail are TeX. */
    public EquationFigure(Figure position, Optional<String> name, Side left, Side right, String tail, SlideRoom room) {
        Rect rect = room.rect();
        unit = room.least();
        List<Rect> options = Stream.of(left, right)
                .flatMap(side -> side.options.stream())
                .map(option -> option.picture.bounds())
                .toList();
        boolean beside = options.size() <= MOST_BESIDE_TAIL && rect.width() > 36 * unit;
        double fixed = unit
                * (7.4
                        + options.size()
                        + 2 * Stream.of(left, right).filter(Side::more).count());
        double natural = position.bounds().width()
                + OPTION_SCALE * options.stream().mapToDouble(Rect::width).sum();
        double width = rect.width() * (beside ? 1 - TAIL_SHARE : 1);
        double height = rect.height() - unit * (beside ? 3 : 6.5);
        scale = Math.max(
                0.01,
                Math.min(
                        SlideRoom.LARGEST * unit / 24,
                        Math.min(
                                (width - fixed) / natural,
                                height / position.bounds().height())));
        optionHeight = Math.max(
                2 * unit,
                OPTION_SCALE
                        * scale
                        * options.stream().mapToDouble(Rect::height).max().orElse(0));
        axis = rect.top() + height / 2;
        x = rect.left() + Math.max(0, width - fixed - scale * natural) / 2;
        double bottom = axis + scale * position.bounds().height() / 2;
        double middle = picture("position", position, scale, bottom);
        name.ifPresent(tex ->
                marks.add(Mark.of(TextShape.math(tex, new Point(middle, bottom + 1.5 * unit), 2 * unit), Role.INK)));
        marks.add(Mark.of(TextShape.math("=", new Point(x + 1.5 * unit, axis), 2 * unit), Role.INK));
        x += 3 * unit;
        brace(1);
        side("left", left);
        marks.add(Mark.of(
                Line.between(
                        new Point(x + unit / 2, axis - reach()), new Point(x + unit / 2, axis + reach()), unit / 10),
                Role.INK));
        x += unit;
        side("right", right);
        brace(-1);
        tail(tail, beside, rect, Math.max(bottom, axis + reach()));
    }

    private double reach() {
        return optionHeight / 2 + 0.6 * unit;
    }

    /** Stands a picture at the next free place, and returns its middle. */
    private double picture(String name, Figure picture, double size, double bottom) {
        Rect bounds = picture.bounds();
        Placement placement = new Placement(size, new Point(x - size * bounds.left(), bottom - size * bounds.bottom()));
        marks.addAll(picture.placed(placement).marks());
        places.put(name, placement);
        areas.put(name, placement.apply(bounds).grown(unit));
        x += size * bounds.width();
        return placement.apply(bounds).centre().x();
    }

    private void side(String name, Side side) {
        for (int i = 0; i < side.options.size(); i++) {
            x += unit / 2;
            double middle = picture(
                    name + " " + (i + 1), side.options.get(i).picture, OPTION_SCALE * scale, axis + optionHeight / 2);
            side.options
                    .get(i)
                    .value
                    .ifPresent(tex -> marks.add(Mark.of(
                                    TextShape.math(tex, new Point(middle, axis + reach() + 0.7 * unit), 1.35 * unit),
                                    Role.MUTED)
                            .answerIf(true)));
            x += unit / 2;
        }
        if (side.more) {
            marks.add(Mark.of(TextShape.math("\\cdots", new Point(x + unit, axis), 1.3 * unit), Role.INK));
            x += 2 * unit;
        }
    }

    /** A curly brace that opens (1) or closes (-1). */
    private void brace(int way) {
        double spine = x + 0.85 * unit;
        double hook = 0.55 * unit * way;
        for (int half : List.of(-1, 1)) {
            Point tip = new Point(spine - hook, axis);
            Point inner = new Point(spine, axis + half * 0.8 * unit);
            Point outer = new Point(spine, axis + half * (reach() - 0.6 * unit));
            Point end = new Point(spine + hook, axis + half * (reach() + 0.2 * unit));
            marks.add(Mark.of(
                    new Line(
                            List.of(
                                    new Curve(
                                            tip,
                                            tip.plus(0.8 * hook, half * 0.1 * unit),
                                            inner.plus(0, -half * 0.4 * unit),
                                            inner),
                                    Curve.straight(inner, outer),
                                    new Curve(
                                            outer,
                                            outer.plus(0, half * 0.4 * unit),
                                            end.plus(-0.8 * hook, -half * 0.1 * unit),
                                            end)),
                            unit / 7,
                            false),
                    Role.INK));
        }
        x += 1.7 * unit;
    }

    private void tail(String tail, boolean beside, Rect rect, double bottom) {
        String tex = "{} = " + tail.replace("\\frac", "\\dfrac");
        Point at = beside
                ? new Point(x + 0.5 * unit, axis)
                : new Point(rect.centre().x(), Math.min(rect.bottom() - 1.9 * unit, bottom + 4.5 * unit));
        TextShape formula = TextShape.math(tex, at, (beside ? 2.1 : 1.7) * unit)
                .anchored(beside ? TextShape.Anchor.START : TextShape.Anchor.MIDDLE);
        formula = formula.within(beside ? rect.right() - at.x() : rect.width(), 5 * unit);
        marks.add(Mark.of(formula, Role.INK).answerIf(!tail.equals("{?}")));
        places.put("values", new Placement(formula.size() / 24, at));
        areas.put("values", formula.bounds().grown(unit / 2));
    }

    public Figure figure() {
        return new Figure(marks);
    }

    public List<Spot> spots(String pane) {
        return places.entrySet().stream()
                .map(place -> new Spot(
                        InkStroke.Anchor.in(pane, place.getKey()),
                        requireNonNull(areas.get(place.getKey())),
                        place.getValue()))
                .toList();
    }
}
