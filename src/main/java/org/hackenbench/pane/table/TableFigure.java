package org.hackenbench.pane.table;

import com.google.common.collect.Maps;
import com.google.common.math.IntMath;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lang.Answer;
import org.hackenbench.lang.Tabulation;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Form;

/** A table as a grid. One of one variable runs on from line to line. */
public final class TableFigure {
    /** The largest type that fits a cell at its natural size. Any larger would run into its neighbours. */
    public static final double LARGEST_TYPE = 19;

    private static final double TYPE = 17;
    private static final double SIDE = 32;
    private static final int SYMBOLS = 16;
    private static final Rect THUMBNAIL = Rect.around(Point.ORIGIN, 78, 56);

    private final Tabulation table;
    private final Map<Tabulation.Cell, Point> places = new LinkedHashMap<>();
    private final Map<Tabulation.Cell, Figure> pictures = new HashMap<>();
    private final List<Mark> margins = new ArrayList<>();
    private final double width;
    private final double height;

    /** A table of one variable is broken into as many lines as suits a room of some width to its height. */
    public TableFigure(Tabulation table, boolean drawn, double aspect, Optional<Period> period) {
        this.table = table;
        if (drawn) {
            draw();
        }
        double widest = table.cells().stream()
                .flatMap(cell -> label(cell, Point.ORIGIN).stream())
                .mapToDouble(label -> label.bounds().width())
                .max()
                .orElse(0);
        double headed = table.isOverNumbers()
                ? 0
                : table.axis(Tabulation.Cell::column).stream()
                        .mapToDouble(column -> heading(table.inColumn(column), Point.ORIGIN)
                                .bounds()
                                .width())
                        .max()
                        .orElse(0);
        width = Math.max(drawn ? THUMBNAIL.width() + 10 : SIDE, 7 + LARGEST_TYPE / TYPE * Math.max(widest, headed));
        height = SIDE + (drawn ? THUMBNAIL.height() + 6 : 0);
        if (table.variables().size() == 2) {
            grid();
        } else {
            lines(aspect, period);
        }
    }

    private void draw() {
        Map<Tabulation.Cell, Figure> natural = Maps.toMap(
                table.cells(),
                cell -> table.game(cell)
                        .map(game -> SumPicture.plain(Subject.of(game).parts()))
                        .orElse(Figure.EMPTY));
        double scale = natural.values().stream()
                .mapToDouble(picture ->
                        Placement.fitting(picture.bounds(), THUMBNAIL, 0.6).scale())
                .min()
                .orElse(1);
        natural.forEach((cell, picture) ->
                pictures.put(cell, picture.placed(Placement.fitting(picture.bounds(), THUMBNAIL, scale))));
    }

    /** Rows count upwards as on a board, but downwards in a table of sums or products, which is headed at the top. */
    private void grid() {
        List<BigInteger> rows = table.axis(Tabulation.Cell::row);
        List<BigInteger> columns = table.axis(Tabulation.Cell::column);
        int down = table.isArithmetic() ? 1 : -1;
        double edge = -down * (height / 2 + 11);
        table.cells()
                .forEach(cell -> places.put(
                        cell,
                        new Point(columns.indexOf(cell.column()) * width, down * rows.indexOf(cell.row()) * height)));
        for (int i = 0; i < rows.size(); i++) {
            margins.add(Mark.of(
                    heading(table.inRow(rows.get(i)), new Point(-width / 2 - 7, down * i * height))
                            .anchored(Align.END),
                    Role.MUTED));
        }
        for (int i = 0; i < columns.size(); i++) {
            margins.add(Mark.of(heading(table.inColumn(columns.get(i)), new Point(i * width, edge)), Role.MUTED));
        }
        margins.add(variable(
                table.variables().get(0), new Point(-width / 2 - 12, down * ((rows.size() - 0.5) * height + 9))));
        margins.add(variable(table.variables().get(1), new Point((columns.size() - 0.5) * width + 10, edge)));
    }

    private void lines(double aspect, Optional<Period> period) {
        int count = table.cells().size();
        double pitch = height + 26;
        int lines = IntStream.rangeClosed(1, count)
                .boxed()
                .min(Comparator.comparingDouble(tried ->
                        Math.max(IntMath.divide(count, tried, RoundingMode.CEILING) * width / aspect, tried * pitch)))
                .orElse(1);
        int even = Math.max(1, IntMath.divide(count, lines, RoundingMode.CEILING));
        int across = period.map(Period::length)
                .filter(length -> length <= 1.4 * even && lines > 1)
                .map(length -> length * Math.max(1, Math.round((float) even / length)))
                .orElse(even);
        for (Tabulation.Cell cell : table.cells()) {
            Point at = new Point(places.size() % across * width, Math.floorDiv(places.size(), across) * pitch);
            places.put(cell, at);
            margins.add(Mark.of(
                    heading(table.inColumn(cell.column()), at.plus(0, -height / 2 - 9))
                            .within(width, pitch),
                    Role.MUTED));
        }
        if (!table.variables().isEmpty()) {
            margins.add(variable(table.variables().get(0), new Point(-width / 2 - 12, -height / 2 - 9)));
        }
    }

    private static TextShape heading(Form variable, Point at) {
        return TextShape.math(
                variable instanceof Form.Canonical named
                        ? Sentence.brief(named.value(), SYMBOLS).spell(Format.LATEX)
                        : Printer.foldedForm(variable, Format.LATEX, 2 * SYMBOLS),
                at,
                13);
    }

    static Mark variable(String name, Point at) {
        return Mark.of(
                name.matches("[A-Za-z]") ? TextShape.math(name, at, 14) : TextShape.words(name, at, 12), Role.MUTED);
    }

    private Optional<TextShape> label(Tabulation.Cell cell, Point at) {
        return table.known(cell)
                .flatMap(Tabulation.Entry::answer)
                .map(answer -> TextShape.math(
                        answer instanceof Answer.Value value
                                ? Printer.foldedName(value.game(), Format.LATEX, SYMBOLS)
                                : answer.brief(Format.LATEX),
                        at,
                        TYPE));
    }

    /** A cell's pick id is its index. Those that are not shown are blank, and those that are not known yet have a dot. */
    public Figure figure(Predicate<Tabulation.Cell> shown, TableMarks marked) {
        List<Mark> marks = new ArrayList<>(margins);
        List<Mark> front = new ArrayList<>();
        List<Line> arrows = new ArrayList<>();
        int index = 0;
        for (Map.Entry<Tabulation.Cell, Point> place : places.entrySet()) {
            Tabulation.Cell cell = place.getKey();
            Box box = new Box(Rect.around(place.getValue(), width - 2, height - 2), 3);
            Optional<Tabulation.Entry> entry = shown.test(cell) ? table.known(cell) : Optional.empty();
            String pick = String.valueOf(index++);
            if (entry.filter(known -> known.answer().isEmpty()).isPresent()) {
                continue;
            }
            boolean option = !marked.arrows() && marked.options().contains(cell);
            marks.add(Mark.of(box, option ? Role.GREATER : Role.TAG, pick).meaning(option ? "its options" : ""));
            if (entry.filter(Tabulation.Entry::zero).isPresent()) {
                marks.add(Mark.of(new Box(box.bounds().grown(option ? -4 : 0), 3), Role.LIT, pick)
                        .meaning("P-position")
                        .answerIf(true));
            }
            marks.addAll(pictures.getOrDefault(cell, Figure.EMPTY)
                    .placed(Placement.shift(place.getValue().plus(0, -SIDE / 2 + 2)))
                    .marks());
            Point foot = place.getValue().plus(0, (height - SIDE) / 2);
            if (shown.test(cell)) {
                marks.add(label(cell, foot)
                        .map(label -> Mark.of(label.within(width, SIDE - 3), Role.INK, pick)
                                .answerIf(true))
                        .orElse(Mark.of(new Disc(foot, 1.5), Role.GUIDE)));
            }
            if (marked.current().equals(Optional.of(cell))) {
                front.add(Mark.of(Line.round(box.bounds().grown(0.5), 2.6), Role.ACCENT)
                        .meaning("this position"));
                marked.options().stream()
                        .filter(other -> marked.arrows() && other != cell)
                        .map(places::get)
                        .sorted(Comparator.comparing(Point::x).thenComparing(Point::y))
                        .forEach(to -> arrows.add(arrow(place.getValue(), to)));
            }
        }
        List<Rect> written = new Figure(marks)
                .labels()
                .map(label ->
                        label.sized(LARGEST_TYPE / TYPE * label.size()).ink().grown(1.2))
                .toList();
        arrows.forEach(arrow -> front.add(Mark.of(
                        arrow.passingBehind(written.stream()
                                .filter(arrow.bounds()::overlaps)
                                .toList()),
                        Role.ACCENT)
                .meaning("winning move")
                .answerIf(true)));
        return new Figure(marks)
                .behind(new Figure(front))
                .describedWhole(answers ->
                        new TableWords(table, cell -> cell(cell, answers && shown.test(cell))).of(marked, answers));
    }

    /** What is seen in a cell. */
    private TextRun cell(Tabulation.Cell cell, boolean shown) {
        TextRun value = label(cell, Point.ORIGIN)
                .filter(any -> shown)
                .map(TextShape::text)
                .orElse(TableWords.BLANK);
        return pictures.containsKey(cell)
                ? Prose.of("{} ({})", value, Prose.clause(pictures.get(cell).description()))
                : value;
    }

    /** Along a row or a column, it runs between the values and the borders of the cells. */
    private Line arrow(Point from, Point to) {
        Point way = to.minus(from).unit();
        Point aside = Math.abs(way.x()) > 0.99 || Math.abs(way.y()) > 0.99
                ? way.normal().times((Math.abs(way.x()) > 0.99 ? SIDE : width) / 2 - 6)
                : Point.ORIGIN;
        Point clear = new Point(way.x() * width, way.y() * SIDE).times(0.36);
        return Line.between(from.plus(clear).plus(aside), to.minus(clear).plus(aside), 1.8)
                .withArrow();
    }
}
