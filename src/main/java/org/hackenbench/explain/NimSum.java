package org.hackenbench.explain;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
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

/** Bouton's argument in binary columns. By Sprague and Grundy it serves any impartial games, taken as heaps. */
public final class NimSum {
    public static final String TITLE = "Nim-sum";

    private static final int MOST_ROWS = 12;
    private static final int MOST_BITS = 24;
    private static final int MOST_WINS = 12;
    private static final double CELL = 27;
    private static final Sentence.Maths XOR = Sentence.symbol(" xor ", " ⊕ ", " \\oplus ");

    private final List<Row> rows;
    private final BigInteger total;
    private final int bits;

    /** A heap, or a game with the Grundy value that makes it one. */
    public record Row(String name, BigInteger size) {}

    /** A winning move in a row, with a picture of it. */
    public record Win(int row, String words, Supplier<Figure> picture) {}

    private NimSum(List<Row> rows) {
        this.rows = rows;
        total = rows.stream().map(Row::size).reduce(BigInteger.ZERO, BigInteger::xor);
        bits = Math.max(
                1, rows.stream().mapToInt(row -> row.size.bitLength()).max().orElse(0));
    }

    /** If the rows are real Nim heaps, a move can only make one smaller. */
    public static List<Step> steps(List<Row> rows, List<Win> wins, boolean realHeaps) {
        return new NimSum(rows).steps(wins, realHeaps);
    }

    private List<Step> steps(List<Win> wins, boolean realHeaps) {
        List<BigInteger> sizes = Lists.transform(rows, Row::size);
        List<Step> steps = new ArrayList<>();
        steps.add(Step.of(
                Sentence.words((realHeaps
                                ? "Write each heap in binary."
                                : "An impartial game equals a Nim heap, whose size is its Grundy value. Write each of these in binary.")
                        + (rows.size() > MOST_ROWS || bits > MOST_BITS
                                ? " The table is too large to show in full, so some of it is folded."
                                : "")),
                Sentence.listed(" + ", Lists.transform(sizes, Game::nimber)),
                () -> table(false, -1)));
        steps.add(Step.of(
                Sentence.of(
                        "Add each column without carrying: it gives 1 if it holds an odd number of 1s. The nim-sum is {}, so the value is {}.",
                        total,
                        Game.nimber(total)),
                Sentence.math(Sentence.listed(XOR, sizes), " = ", total),
                () -> table(true, -1)));
        if (total.signum() == 0) {
            steps.add(Step.of(
                    Sentence.words(
                            "Every move changes exactly one row, and so makes some column odd. From there the opponent can make all columns even again. So every move loses: the second player wins."),
                    Sentence.math("G = 0"),
                    () -> table(true, -1)));
            return steps;
        }
        BigInteger leading = BigInteger.ONE.shiftLeft(total.bitLength() - 1);
        steps.add(Step.of(
                Sentence.of(
                                "The leading bit of the nim-sum is worth {}. A row with a 1 in that column gets smaller when the nim-sum is added to it, so some move takes it there and leaves nim-sum 0.",
                                leading)
                        .then(Sentence.of(
                                wins.size() == 1
                                        ? "There is {} winning move."
                                        : "There are {} winning moves"
                                                + (wins.size() > MOST_WINS ? ", of which the first are shown." : "."),
                                wins.size())),
                Sentence.listed(
                        Sentence.AND,
                        sizes.stream()
                                .filter(size -> size.testBit(total.bitLength() - 1))
                                .map(this::change)
                                .toList()),
                () -> table(true, total.bitLength() - 1)));
        wins.stream().limit(MOST_WINS).forEach(win -> steps.add(step(win)));
        return steps;
    }

    private Sentence.Maths change(BigInteger size) {
        return Sentence.math(size, XOR, total, " = ", size.xor(total));
    }

    private Step step(Win win) {
        Row row = rows.get(win.row);
        BigInteger target = row.size.xor(total);
        List<Row> after = new ArrayList<>(rows);
        after.set(win.row, new Row(row.name, target));
        return Step.of(
                Sentence.of(
                                "Winning move: {}. It changes that row from {} to {}, and every column is even.",
                                win.words,
                                row.size,
                                target)
                        .then(Sentence.words(
                                target.compareTo(row.size) > 0
                                        ? "Unlike a real heap, this game can move to a larger value."
                                        : "")),
                change(row.size),
                () -> new NimSum(after).table(true, -1).beside(win.picture.get().within(new Rect(0, 0, 260, 170)), 30));
    }

    private Figure table(boolean summed, int marked) {
        int shown = Math.min(rows.size(), MOST_ROWS);
        int lowest = Math.max(0, bits - MOST_BITS);
        List<Mark> marks = new ArrayList<>();
        if (marked >= lowest) {
            double x = (bits - 1 - marked) * CELL;
            marks.add(Mark.of(
                    new Box(new Rect(x - CELL / 2, -CELL / 2, x + CELL / 2, (shown + 0.7) * CELL), 6), Role.WINNING));
        }
        for (int bit = lowest; bit < bits; bit++) {
            marks.add(Mark.of(
                    TextShape.math(
                            bit < 7 ? String.valueOf(1 << bit) : "2^{" + bit + "}",
                            new Point((bits - 1 - bit) * CELL, -CELL),
                            12),
                    Role.MUTED));
        }
        for (int i = 0; i < shown; i++) {
            marks.addAll(
                    i == shown - 1 && rows.size() > shown
                            ? List.of(Mark.of(TextShape.math("\\cdots", new Point(0, i * CELL), 18), Role.MUTED))
                            : line(rows.get(i), i * CELL, lowest, Role.INK));
        }
        if (summed) {
            double y = (shown - 0.4) * CELL;
            marks.add(Mark.of(
                    Line.between(new Point(-CELL / 2, y), new Point((bits - lowest - 0.5) * CELL, y), 1.4), Role.INK));
            marks.addAll(line(new Row("nim-sum", total), (shown + 0.2) * CELL, lowest, Role.ACCENT));
        }
        return new Figure(marks);
    }

    private List<Mark> line(Row row, double y, int lowest, Role role) {
        List<Mark> marks = new ArrayList<>();
        marks.add(
                Mark.of(TextShape.words(row.name, new Point(-CELL, y), 13).anchored(TextShape.Anchor.END), Role.MUTED));
        for (int bit = lowest; bit < bits; bit++) {
            marks.add(Mark.of(
                    TextShape.math(row.size.testBit(bit) ? "1" : "0", new Point((bits - 1 - bit) * CELL, y), 19),
                    row.size.testBit(bit) ? role : Role.MUTED));
        }
        String size = Printer.foldedName(Game.of(Dyadic.of(row.size)), Format.LATEX, 12);
        marks.add(Mark.of(
                TextShape.math(
                                (lowest > 0 ? "\\cdots" : "") + " = " + size,
                                new Point((bits - lowest - 0.3) * CELL, y),
                                19)
                        .anchored(TextShape.Anchor.START),
                role));
        return marks;
    }
}
