package org.hackenbench.explain;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;

/** Heaps in binary, one above another, as a picture and as text. */
public record BinaryColumns(List<Row> rows) {
    private static final int MOST_ROWS = 12;
    private static final int MOST_BITS = 24;
    private static final double CELL = 27;
    private static final int NO_BIT = -1;

    /** A heap, or a game with the Grundy value that makes it one. */
    public record Row(String name, BigInteger size) {}

    public static BinaryColumns ofHeaps(List<BigInteger> sizes) {
        return of("heap", sizes);
    }
    /** Each is called by the noun and its number. */
    public static BinaryColumns of(String noun, List<BigInteger> sizes) {
        return new BinaryColumns(IntStream.range(0, sizes.size())
                .mapToObj(i -> new Row(noun + " " + (i + 1), sizes.get(i)))
                .toList());
    }

    List<BigInteger> sizes() {
        return Lists.transform(rows, Row::size);
    }

    BigInteger total() {
        return sizes().stream().reduce(BigInteger.ZERO, BigInteger::xor);
    }

    BigInteger size(int row) {
        return rows.get(row).size;
    }

    String name(int row) {
        return rows.get(row).name;
    }

    int largestRow() {
        return sizes().indexOf(Collections.max(sizes()));
    }

    /** The sizes with nim-plus between them, and their nim-sum. */
    Sentence.Maths sum() {
        return Formulas.equal(Sentence.listed(Formulas.XOR, sizes()), total());
    }

    BinaryColumns with(int row, BigInteger size) {
        List<Row> next = new ArrayList<>(rows);
        next.set(row, new Row(rows.get(row).name, size));
        return new BinaryColumns(next);
    }

    /** The first row that has a 1 where a number has its leading one. */
    int rowWithLeadingBitOf(BigInteger number) {
        return Iterables.indexOf(rows, row -> row.size.testBit(number.bitLength() - 1));
    }

    boolean isCut() {
        return rows.size() > MOST_ROWS || bits() > MOST_BITS;
    }

    private int bits() {
        return Math.max(
                1, rows.stream().mapToInt(row -> row.size.bitLength()).max().orElse(0));
    }

    /** A step that adds these columns up. */
    public Step summed(String words) {
        return step(words, sum());
    }

    /** A step beside these columns and their sum. */
    Step step(String words, Sentence.Maths display) {
        return step(Sentence.words(words), display);
    }

    Step step(Sentence words, Sentence.Maths display) {
        return marking(NO_BIT, words, display);
    }

    /** A step beside these columns and their sum, in which the column of one bit is marked. */
    Step marking(int bit, Sentence words, Sentence.Maths display) {
        return Step.of(words, display, () -> figure(true, bit)).tabulating(text(true));
    }

    /** A step beside these columns before they are added. */
    Step unsummed(String words) {
        Sentence.Maths heaps = Sentence.listed(" + ", Lists.transform(sizes(), Game::nimber));
        return Step.of(words, Formulas.equal(Formulas.G, heaps), () -> figure(false, NO_BIT))
                .tabulating(text(false));
    }

    /** A step that shows a move with these columns, which it leaves. A wide picture stands under them, and a tall one beside them. */
    Step after(Supplier<Figure> move, Sentence words, Sentence.Maths display) {
        Supplier<Figure> picture = () -> {
            Figure made = move.get();
            Figure columns = figure(true, NO_BIT);
            return made.width() > 1.3 * made.height()
                    ? columns.stackedOn(made.within(Rect.sized(420, 170)), 20)
                    : columns.beside(made.within(Rect.sized(260, 170)), 30);
        };
        return Step.of(words, display, picture).tabulating(text(true));
    }

    private TextTable text(boolean summed) {
        List<List<String>> lines =
                new ArrayList<>(List.of(cells("", bit -> bit < 20 ? String.valueOf(1 << bit) : "2^" + bit, List.of())));
        rows.stream().limit(MOST_ROWS).map(this::cells).forEach(lines::add);
        if (rows.size() > MOST_ROWS) {
            lines.add(List.of("..."));
        }
        if (summed) {
            lines.addAll(List.of(List.of(), cells(new Row("nim-sum", total()))));
        }
        return new TextTable(lines);
    }

    private List<String> cells(Row row) {
        String size = Printer.foldedName(Game.of(Dyadic.of(row.size)), Format.TEXT, 30);
        return cells(
                row.name, bit -> row.size.testBit(bit) ? "1" : "0", List.of(bits() > MOST_BITS ? "... =" : " =", size));
    }

    private List<String> cells(String name, IntFunction<String> ofBit, List<String> end) {
        int bits = bits();
        return Streams.concat(
                        Stream.of(name + " "),
                        IntStream.range(0, Math.min(bits, MOST_BITS)).mapToObj(i -> ofBit.apply(bits - 1 - i)),
                        end.stream())
                .toList();
    }

    private Figure figure(boolean summed, int marked) {
        int bits = bits();
        int shown = Math.min(rows.size(), MOST_ROWS);
        int lowest = Math.max(0, bits - MOST_BITS);
        List<Mark> marks = new ArrayList<>();
        if (marked >= lowest) {
            double x = (bits - 1 - marked) * CELL;
            marks.add(Mark.of(
                            new Box(new Rect(x - CELL / 2, -CELL / 2, x + CELL / 2, (shown + 0.7) * CELL), 6),
                            Role.EMPHASIS)
                    .meaning("leftmost odd column"));
        }
        for (int bit = lowest; bit < bits; bit++) {

            marks.add(Mark.math(worth(bit), new Point((bits - 1 - bit) * CELL, -CELL), 12, Role.MUTED));
        }
        for (int i = 0; i < shown; i++) {
            marks.addAll(
                    i == shown - 1 && rows.size() > shown
                            ? List.of(Mark.math("\\cdots", new Point(0, i * CELL), 18, Role.MUTED))
                            : line(rows.get(i), i * CELL, Role.INK));
        }
        if (summed) {
            double y = (shown - 0.4) * CELL;
            marks.add(Mark.line(new Point(-CELL / 2, y), new Point((bits - lowest - 0.5) * CELL, y), 1.4, Role.INK));
            marks.addAll(line(new Row("nim-sum", total()), (shown + 0.2) * CELL, Role.ACCENT));
        }
        return new Figure(marks)
                .described(() -> Prose.sentences(
                        Prose.of("Binary columns: {}", Prose.clauses(Lists.transform(rows, this::words))),
                        summed ? Prose.of("Under the rule, the {}", words(new Row("nim-sum", total()))) : "",
                        marked == NO_BIT ? "" : Prose.of("The column of {} is marked", TextRun.math(worth(marked)))));
    }

    private static String worth(int bit) {
        return bit < 7 ? String.valueOf(1 << bit) : "2^{" + bit + "}";
    }

    private TextRun words(Row row) {
        String digits = Strings.padStart(row.size.toString(2), bits(), '0');
        return Sentence.of("{} is {}, or {} in binary", row.name, row.size, Ascii.truncate(digits, MOST_BITS + 1, "…"))
                .run();
    }

    private List<Mark> line(Row row, double y, Role role) {
        int bits = bits();
        int lowest = Math.max(0, bits - MOST_BITS);
        List<Mark> marks = new ArrayList<>();
        marks.add(Mark.of(TextShape.words(row.name, new Point(-CELL, y), 13).anchored(Align.END), Role.MUTED));
        for (int bit = lowest; bit < bits; bit++) {
            marks.add(Mark.math(
                    row.size.testBit(bit) ? "1" : "0",
                    new Point((bits - 1 - bit) * CELL, y),
                    19,
                    row.size.testBit(bit) ? role : Role.MUTED));
        }
        String size = (lowest > 0 ? "\\cdots" : "") + " = "
                + Printer.foldedName(Game.of(Dyadic.of(row.size)), Format.LATEX, 12);
        TextShape equal = TextShape.math(size, new Point((bits - lowest - 0.3) * CELL, y), 19);
        marks.add(Mark.of(equal.anchored(Align.START), role));
        return marks;
    }
}
