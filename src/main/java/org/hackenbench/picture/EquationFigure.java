package org.hackenbench.picture;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Legibility;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.text.TextBlock;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/** Lays out an {@link Equation}. Its room is shared out in the same way whatever is revealed, so that nothing jumps. */
public final class EquationFigure {
    private static final double TAIL_SHARE = 0.36;
    private static final int MOST_BESIDE_TAIL = 2;
    private static final int MOST_DEFINED = 2;
    private static final String EQUALS = "{} = ";
    private static final Rect WIDEST = Rect.sized(1500, 680);

    /** The least type within the small pictures of an explanation, in units. */
    private static final double SMALL_TYPE = 0.6;

    private final Map<String, Figure> pictures = new LinkedHashMap<>();
    private final List<Cell> cells = new ArrayList<>();
    private final Equation equation;
    private final Lettering letters;
    private final OptionGrid grid;
    private final double unit;
    private final Rect room;

    /** The size to which smaller type will be enlarged. */
    private final double least;

    /** From the position to the closing brace, in a strip along the axis of the equation. */
    private final Layout row;

    private Figure tail = Figure.EMPTY;
    private Rect tailArea = Rect.sized(0, 0);
    private Placement tailPlace = Placement.NONE;

    private record Cell(Layout layout, List<Drawing> option) {}

    private EquationFigure(
            Equation equation, List<Equation.Side> sides, Lettering letters, Rect room, double unit, boolean inStep) {
        least = inStep ? SMALL_TYPE * unit : unit;
        this.equation = equation;
        this.letters = letters;
        this.unit = unit;
        this.room = room;
        Figure position = SumPicture.plain(equation.parts());
        Stream<Equation.Option> options = sides.stream().flatMap(side -> side.options().stream());
        Rect largest = Layout.roomForAny(
                options.map(option -> SumPicture.plain(option.parts())).toList());
        Rect cell = largest.union(Rect.around(Point.ORIGIN, 1, 1));
        grid = inStep
                ? OptionGrid.natural(position.bounds(), cell, sides, room, unit)
                : OptionGrid.fitting(position.bounds(), cell, sides, room, unit);

        Layout left = standing("position", position, grid.scale());
        Stream<Mark> name = equation.name().stream().map(own -> formula(own.spell(Format.LATEX), 1.5 * unit, 2));
        List<Layout> parts = Lists.newArrayList(
                left.overlaid(Figure.layers(name)), spaced(formula("=", 0, 2), 3), brace(1), side("left", 0));
        if (sides.size() > 1) {
            Line bar = Line.between(new Point(0, -grid.reach()), new Point(0, grid.reach()), unit / 10);
            parts.addAll(List.of(spaced(Mark.of(bar, Role.INK), 1), side("right", 1)));
        }
        parts.add(brace(-1));
        Layout all = Layout.row(0, Align.MIDDLE, parts);
        double axis = room.centre().y() - (grid.rows() == 1 ? 1.2 * unit : 0);
        double start = room.left() + Math.max(0, room.width() - all.width()) / 2;
        row = all.in(new Rect(start, axis, start + all.width(), axis), Align.START, Align.MIDDLE);
    }

    /** Only the pictures and their values, as they stand beside the words of an explanation. */
    public static Figure ofOptions(Equation equation, Lettering letters) {
        Figure figure = new EquationFigure(equation, equation.sides(), letters, WIDEST, 32, true).figure();
        // Only the type within the small pictures is judged, and goes if it cannot be read.
        return Legibility.atLeast(figure, SMALL_TYPE * 32, figure.bounds().grown(32))
                .placed(Placement.scaling(0.55));
    }

    /** The whole equation, with what its letters stand for as far as there is room. */
    public static EquationFigure of(Equation equation, Lettering letters, SlideRoom room) {
        Rect rect = room.rect();
        double unit = room.least();
        List<Equation.Side> sides = equation.sides();
        Lettering.Use<Sentence.Maths> tail =
                letters.noting(() -> equation.tail().lettered(letters));
        String tex = EQUALS + tail.written().spell(Format.LATEX);
        List<Sentence.Maths> where = letters.definitions(tail.lettered());
        boolean few = sides.stream().mapToInt(side -> side.options().size()).sum() <= MOST_BESIDE_TAIL;
        if (where.isEmpty() && rect.width() > 36 * unit && (few || rect.height() < 13 * unit)) {
            Rect left = rect.withRight(rect.right() - TAIL_SHARE * rect.width());
            EquationFigure figure = new EquationFigure(equation, sides, letters, left, unit, false);
            Point at = figure.row.bounds().at(Align.END, Align.MIDDLE).plus(0.5 * unit, 0);
            TextShape formula = TextShape.math(tex.replace("\\frac", "\\dfrac"), at, 2.1 * unit);
            figure.writeTail(tex, formula.anchored(Align.START), at.x(), rect.right(), 5);
            return figure;
        }
        Layout key = where.isEmpty() ? Layout.EMPTY : key(where, rect.width(), unit);
        Rect upper = rect.withBottom(Math.max(
                rect.top() + unit, rect.bottom() - 3.8 * unit - key.figure().height()));
        EquationFigure figure = new EquationFigure(equation, sides, letters, upper, unit, false);
        double lowest = figure.figure().withoutAnswers().bounds().bottom();
        Point at = new Point(rect.centre().x(), Math.min(upper.bottom(), lowest + 2.2 * unit) + 2 * unit);
        figure.writeTail(tex, TextShape.math(tex, at, 1.7 * unit), rect.left() + unit, rect.right() - unit, 3.4);
        figure.tail =
                figure.tail.behind(key.at(rect.left(), at.y() + 1.8 * unit).asAnswer());
        return figure;
    }

    private static Layout key(List<Sentence.Maths> where, double width, double unit) {
        Sentence words = Sentence.of(
                where.size() > MOST_DEFINED ? "where {}, and so on" : "where {}",
                Sentence.joined(Sentence.AND, where.subList(0, Math.min(where.size(), MOST_DEFINED))));
        return TextBlock.centred(words.run(), width, unit, Role.INK);
    }

    /** Some way below the origin, at a size in units. */
    private Mark formula(String tex, double depth, double size) {
        return Mark.math(tex, new Point(0, depth), size * unit, Role.INK);
    }

    /** What is drawn around the origin, taking a width in units. */
    private Layout spaced(Layout sign, double width) {
        return sign.taking(Rect.around(Point.ORIGIN, width * unit, 0));
    }

    /** A picture at a scale, with the middle of its foot at the origin. Ink will know it by the name. */
    private Layout standing(String name, Figure drawn, double scale) {
        Figure picture = Legibility.withInscriptionsOrNone(drawn, least / scale);
        pictures.put(name, picture);
        return picture.moved(new Placement(
                scale, picture.bounds().at(Align.MIDDLE, Align.END).times(-scale)));
    }

    /** A single row has its pictures on the axis, and their values hang below it. */
    private Layout side(String name, int index) {
        Equation.Side side = grid.sides().get(index);
        double top = -grid.pictureHeight() - (grid.rows() == 1 ? 0 : unit / 2);
        Rect cell = new Rect(
                -grid.cellWidth() / 2, top, grid.cellWidth() / 2, grid.rows() == 1 ? 0 : top + grid.cellHeight());
        List<Layout> options = new ArrayList<>();
        for (Equation.Option option : side.options()) {
            Layout picture =
                    standing(name + " " + (options.size() + 1), SumPicture.plain(option.parts()), grid.optionScale());
            // Options in several rows are an array, which needs no commas.
            boolean last = grid.rows() > 1 || (options.size() == side.options().size() - 1 && !side.more());
            Point comma = new Point(picture.bounds().right() + 0.4 * unit, -0.4 * unit);
            Layout whole = picture.overlaid(answers(option, picture.bounds()))
                    .overlaid(last ? Figure.EMPTY : Mark.math(",", comma, 1.4 * unit, Role.INK))
                    .taking(cell);
            cells.add(new Cell(whole, option.parts()));
            options.add(whole);
        }
        Layout dots = side.more() ? spaced(formula("\\cdots", 0, 1.3), 2) : Layout.EMPTY;
        Layout all = Layout.row(0, Align.MIDDLE, Layout.grid(Math.max(1, grid.columns(side)), 0, options), dots);
        return all.width() == 0 ? Layout.space(unit, 0) : all;
    }

    /** The option's value unless its picture is just that, and a stroke through the picture if it is dominated. */
    private Figure answers(Equation.Option option, Rect picture) {
        List<Mark> marks = new ArrayList<>();
        Optional<Game> value = option.value();
        if (value.isPresent() && !PositionForm.of(Drawing.sum(option.parts())).equals(Form.of(value.get()))) {
            Point at = new Point(0, (grid.rows() == 1 ? 1.3 : 1.2) * unit);
            TextShape label = TextShape.math(letters.brief(value.get()).spell(Format.LATEX), at, 1.35 * unit);
            marks.add(Mark.of(
                    label.within(grid.cellWidth() - 0.2 * unit, 2 * unit), option.dominated() ? Role.MUTED : Role.INK));
        }
        if (isStruck(option)) {
            Rect struck = picture.grown(0.3 * unit);
            Line stroke = Line.between(struck.at(Align.START, Align.END), struck.at(Align.END, Align.START), unit / 7);
            marks.add(Mark.of(stroke, Role.ACCENT).meaning("dominated option"));
        }
        return new Figure(marks).asAnswer();
    }

    /** A curly brace that opens (1) or closes (-1). Its lower half is drawn in units, and mirrored. */
    private Layout brace(int way) {
        double end = grid.reach() / unit;
        List<Curve> half = List.of(
                new Curve(new Point(-0.55, 0), new Point(-0.11, 0.1), new Point(0, 0.4), new Point(0, 0.8)),
                Curve.straight(new Point(0, 0.8), new Point(0, end - 0.6)),
                new Curve(
                        new Point(0, end - 0.6),
                        new Point(0, end - 0.2),
                        new Point(0.11, end + 0.1),
                        new Point(0.55, end + 0.2)));
        List<Curve> curves = new ArrayList<>();
        for (int down : List.of(-1, 1)) {
            half.forEach(curve -> curves.add(curve.map(at -> new Point(way * at.x(), down * at.y()).times(unit))));
        }
        return spaced(Mark.of(new Line(curves, unit / 7, false), Role.INK), 1.7);
    }

    /** Shrinks the formula to fit between two edges and into a height in units. If that is too small, it is broken, and if it is then too tall, only its end is written. */
    private void writeTail(String tex, TextShape natural, double left, double right, double height) {
        TextShape formula = natural.within(right - left, height * unit);
        if (formula.size() >= unit) {
            tail = Figure.of(Mark.of(formula, Role.INK).answerIf(equation.stage() != Equation.Stage.PICTURES));
        } else {
            Layout lines = TextBlock.of(TextRun.math(tex), right - left, unit, Role.INK);
            if (lines.height() > (height + 0.6) * unit) {
                lines = TextBlock.of(
                        TextRun.math("{}" + tex.substring(tex.lastIndexOf(" = "))), right - left, unit, Role.INK);
            }
            tail = lines.at(left, formula.at().y() - Math.min(lines.height(), (height + 0.6) * unit) / 2)
                    .asAnswer();
        }
        tail = tail.describedWhole(answers ->
                answers ? Prose.of("This equals {}", TextRun.math(tex.substring(EQUALS.length()))) : Prose.NOTHING);
        tailArea = formula.bounds().grown(unit / 2);
        tailPlace = new Placement(formula.size() / 24, formula.at());
    }

    /** Whether the room was too small for any option to be drawn. */
    public boolean isCrowded() {
        return grid.optionScale() < 0.08 * unit / 24
                || (!grid.isLegible() && grid.width() > 0.97 * room.width() && room.width() < 20 * unit);
    }

    public Figure figure() {
        return row.figure().describedWhole(this::words).behind(tail);
    }

    private TextRun words(boolean answers) {
        List<TextRun> sentences = Lists.newArrayList(Prose.of(
                "An equation of pictures, for {}{}",
                equation.name()
                        .map(name -> Sentence.of("{}, which is ", name).run())
                        .orElse(Prose.NOTHING),
                SumPicture.plain(equation.parts()).description()));
        for (int i = 0; i < grid.sides().size(); i++) {
            Equation.Side side = grid.sides().get(i);
            String who = grid.sides().size() == 1 ? "Either player" : i == 0 ? "Left" : "Right";
            TextRun options = Prose.clauses(Lists.transform(side.options(), option -> words(option, answers)));
            sentences.add(
                    side.options().isEmpty()
                            ? Prose.of("{} has no move", who)
                            : Prose.of("{} can move to: {}{}", who, options, side.more() ? "; and others" : ""));
        }
        return Prose.sentences(sentences);
    }

    private TextRun words(Equation.Option option, boolean answers) {
        TextRun picture = Prose.clause(SumPicture.plain(option.parts()).description());
        return option.value()
                .filter(any -> answers)
                .map(value -> Prose.of(
                        "{}, worth {}{}",
                        picture,
                        TextRun.math(letters.brief(value).spell(Format.LATEX)),
                        isStruck(option) ? " and struck out" : ""))
                .orElse(picture);
    }

    private boolean isStruck(Equation.Option option) {
        return option.dominated() && equation.stage() == Equation.Stage.VALUE;
    }

    /** The option whose picture or value is at a point. */
    public Optional<List<Drawing>> optionAt(Point point) {
        Rect area = Rect.around(new Point(0, unit - grid.pictureHeight() / 2), grid.cellWidth(), grid.cellHeight());
        return cells.stream()
                .filter(cell ->
                        row.placementOf(cell.layout).orElseThrow().apply(area).contains(point))
                .findFirst()
                .map(Cell::option);
    }

    /** The prefix tells this equation from those that are gone into from it. */
    public List<Spot> spots(String pane, String prefix) {
        List<Spot> spots = new ArrayList<>();
        pictures.forEach((name, picture) -> row.placementOf(picture)
                .ifPresent(place -> spots.add(new Spot(
                        InkStroke.Anchor.in(pane, prefix + name),
                        place.apply(picture.bounds()).grown(unit),
                        place))));
        spots.add(new Spot(InkStroke.Anchor.in(pane, prefix + "values"), tailArea, tailPlace));
        return spots;
    }
}
