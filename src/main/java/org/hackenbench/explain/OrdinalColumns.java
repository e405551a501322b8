package org.hackenbench.explain;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Surreal;

/** Heaps of ordinal size, one above another, with a column for each power of ω. */
public record OrdinalColumns(List<Row> rows) {
    private static final int MOST_ROWS = 10;
    private static final int MOST_COLUMNS = 7;
    private static final double WIDTH = 46;
    private static final double HEIGHT = 29;

    /** A heap, or a game that equals one. */
    public record Row(String name, Ordinal size) {}

    List<Ordinal> sizes() {
        return Lists.transform(rows, Row::size);
    }

    Ordinal total() {
        return sizes().stream().reduce(Ordinal.ZERO, Ordinal::nimSum);
    }

    OrdinalColumns with(int row, Ordinal size) {
        List<Row> next = new ArrayList<>(rows);
        next.set(row, new Row(rows.get(row).name, size));
        return new OrdinalColumns(next);
    }

    /** Those that occur, the greatest first, and always 0. */
    List<NormalForm> exponents() {
        return Stream.concat(
                        sizes().stream()
                                .flatMap(size -> size.form().terms().stream())
                                .map(NormalForm.Term::exponent),
                        Stream.of(NormalForm.ZERO))
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    static BigInteger digit(Ordinal size, NormalForm exponent) {
        return size.form().coefficient(exponent).numerator();
    }

    static Surreal power(NormalForm exponent) {
        return Surreal.of(NormalForm.power(exponent));
    }

    boolean isCut() {
        return rows.size() > MOST_ROWS || exponents().size() > MOST_COLUMNS;
    }

    Sentence.Maths sum() {
        return Formulas.equal(
                Sentence.listed(Formulas.XOR, Lists.transform(sizes(), size -> Formulas.term(size.number()))), total());
    }

    /** A step beside these columns and their sum, in which the column at an index is marked. */
    Step summed(Sentence words, Sentence.Maths display, int marked) {
        return Step.of(words, display, () -> figure(true, marked)).tabulating(text(true));
    }

    /** A step that adds the columns one by one. */
    public Step added(Sentence words) {
        return summed(words, sum(), -1)
                .listing(Lists.transform(exponents(), this::column))
                .with(Theorem.ORDINAL_NIM, Theorem.NIM_SUM);
    }

    private Sentence column(NormalForm exponent) {
        List<BigInteger> digits = Lists.transform(sizes(), size -> digit(size, exponent));
        return Sentence.of(
                "The column for {} gives {}.",
                power(exponent),
                Formulas.equal(Sentence.listed(Formulas.XOR, digits), digit(total(), exponent)));
    }

    /** The heading, the rows and perhaps their sum, each as its name, its digits and its size. */
    private List<List<String>> cells(boolean summed, Format format) {
        List<NormalForm> shown = exponents().stream().limit(MOST_COLUMNS).toList();
        Function<Surreal, String> spelt = number -> Printer.foldedName(LongGame.of(number), format, 30);
        List<List<String>> cells = new ArrayList<>();
        cells.add(Streams.concat(
                        Stream.of(""), shown.stream().map(OrdinalColumns::power).map(spelt), Stream.of(""))
                .toList());
        Stream.concat(rows.stream().limit(MOST_ROWS), summed ? Stream.of(new Row("nim-sum", total())) : Stream.empty())
                .forEach(row -> cells.add(Streams.concat(
                                Stream.of(row.name),
                                shown.stream()
                                        .map(exponent ->
                                                Surreal.of(row.size.form().coefficient(exponent)))
                                        .map(spelt),
                                Stream.of("= " + spelt.apply(row.size.number())))
                        .toList()));
        return cells;
    }

    TextTable text(boolean summed) {
        List<List<String>> cells = cells(summed, Format.TEXT);
        cells.replaceAll(row -> Lists.transform(row, cell -> cell + " "));
        if (summed) {
            cells.add(cells.size() - 1, List.of());
        }
        return new TextTable(cells);
    }

    /** The column at an index is marked, if there is one. */
    Figure figure(boolean summed, int marked) {
        List<List<String>> cells = cells(summed, Format.LATEX);
        int columns = cells.get(0).size() - 2;
        List<Mark> marks = new ArrayList<>();
        if (marked >= 0 && marked < columns) {
            Rect room =
                    new Rect((marked - 0.5) * WIDTH, HEIGHT / 2, (marked + 0.5) * WIDTH, (cells.size() - 0.3) * HEIGHT);
            marks.add(Mark.of(new Box(room, 6), Role.EMPHASIS).meaning("leftmost column that does not cancel"));
        }
        for (int i = 0; i < cells.size(); i++) {
            boolean total = summed && i == cells.size() - 1;
            marks.addAll(line(
                    cells.get(i),
                    (total ? i + 0.2 : i) * HEIGHT,
                    i == 0 ? Role.MUTED : total ? Role.ACCENT : Role.INK));
        }
        if (summed) {
            double y = (cells.size() - 1.4) * HEIGHT;
            marks.add(Mark.line(new Point(-WIDTH / 2, y), new Point((columns - 0.5) * WIDTH, y), 1.4, Role.INK));
        }
        return new Figure(marks)
                .described(() -> Prose.sentences(
                        Prose.of(
                                "Columns in base ω: {}",
                                Prose.clauses(Lists.transform(
                                        rows,
                                        row -> Sentence.of("{} is {}", row.name, row.size)
                                                .run()))),
                        summed
                                ? Sentence.of("Under the rule, the nim-sum is {}", total())
                                        .run()
                                : ""));
    }

    private static List<Mark> line(List<String> cells, double y, Role role) {
        List<Mark> marks = new ArrayList<>();
        int last = cells.size() - 1;
        for (int i = 1; i < last; i++) {
            marks.add(Mark.of(
                    TextShape.math(cells.get(i), new Point((i - 1) * WIDTH, y), 19)
                            .within(WIDTH - 4, HEIGHT),
                    cells.get(i).equals("0") ? Role.MUTED : role));
        }
        if (!cells.get(0).isEmpty()) {
            marks.add(Mark.of(
                    TextShape.words(cells.get(0), new Point(-0.7 * WIDTH, y), 13)
                            .anchored(Align.END),
                    Role.MUTED));
            marks.add(Mark.of(
                    TextShape.math(cells.get(last), new Point((last - 1.4) * WIDTH, y), 19)
                            .anchored(Align.START),
                    role));
        }
        return marks;
    }
}
