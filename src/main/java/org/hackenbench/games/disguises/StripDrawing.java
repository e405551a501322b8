package org.hackenbench.games.disguises;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.drawing.Editor;
import org.hackenbench.family.numbers.DragEditor;
import org.hackenbench.family.numbers.HeapDrawing;
import org.hackenbench.family.numbers.NumberDrawing;
import org.hackenbench.family.numbers.NumberMove;
import org.hackenbench.family.numbers.NumberPosition;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextRun;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Move;
import org.hackenbench.value.Game;

/** Coins on numbered squares. Those on one square are stacked. */
public final class StripDrawing extends NumberDrawing {
    private static final double SIDE = DragEditor.SIDE;

    private StripDrawing(NumberPosition position) {
        super(position);
    }

    /** This picture if the position is small enough for it, and otherwise heaps. */
    public static Drawing of(NumberPosition position) {
        return position.isAtMost(60) && position.numbers().size() <= 60
                ? new StripDrawing(position)
                : new HeapDrawing(position);
    }

    private CoinStrip rules() {
        return (CoinStrip) position().rules();
    }

    private static Box square(int number) {
        return new Box(Rect.around(new Point(number * SIDE, -SIDE / 2), SIDE, SIDE), 0);
    }

    private Point centre(int coin) {
        BigInteger square = numbers().get(coin);
        int coinsBelow = coin - numbers().indexOf(square);
        return new Point(square.intValue() * SIDE, -SIDE / 2 - 0.8 * SIDE * coinsBelow);
    }

    private int lastSquare() {
        return 1 + Math.max(4, position().largest().intValue());
    }

    @Override
    protected Figure drawn() {
        List<Mark> marks = new ArrayList<>();
        for (int number = rules().firstSquare(); number <= lastSquare(); number++) {
            marks.add(Mark.of(square(number), Role.SQUARE));
            marks.add(Mark.math(String.valueOf(number), new Point(number * SIDE, 14), 17, Role.MUTED));
        }
        for (int coin = 0; coin < numbers().size(); coin++) {
            marks.add(Mark.of(new Disc(centre(coin), 0.36 * SIDE), Role.COUNTER, String.valueOf(coin)));
        }
        return new Figure(marks);
    }

    @Override
    protected TextRun contents() {
        return Prose.of(
                "{} on a strip that is numbered from {}",
                numbers().isEmpty()
                        ? "no coin"
                        : Prose.of(numbers().size() == 1 ? "a coin at {}" : "coins at {}", Prose.list(numbers())),
                rules().firstSquare());
    }

    /** Writes each Nim heap over its coin. Where coins block each other, it stands over a bar that fills the gap. */
    @Override
    public Figure findings() {
        List<Mark> marks = new ArrayList<>();
        for (CoinStrip.Gap gap : rules().gaps(numbers()).stream().distinct().toList()) {
            Point top = centre(numbers().lastIndexOf(gap.coin())).plus(0, -SIDE / 2 - 12);
            boolean barred = rules().blocking && gap.size().signum() > 0;
            Point from = new Point((gap.from().intValue() - 0.4) * SIDE, -SIDE / 2);
            Point to = new Point((gap.coin().intValue() - 0.6) * SIDE, -SIDE / 2);
            if (barred) {
                marks.add(Mark.line(from, to, 4, Role.ACCENT));
            }
            Point at = barred ? new Point(from.towards(to, 0.5).x(), top.y()) : top;
            marks.add(Mark.math(Printer.name(Game.nimber(gap.size()), Format.LATEX), at, 17, Role.ACCENT));
        }
        return new Figure(marks).introduced(rules().blocking ? "The marked gaps are worth" : "The coins are worth");
    }

    @Override
    public List<Shape> sites(Move made) {
        NumberMove move = (NumberMove) made;
        Shape to = square(move.to().get(0).intValue());
        return rules().blocking ? List.of(to) : List.of(new Disc(centre(move.index()), 0.36 * SIDE), to);
    }

    /** The squares would cover a ghost, so it is drawn over them, with an arrow to where the coin has gone. */
    @Override
    public Figure preview(Move made) {
        NumberMove move = (NumberMove) made;
        Point from = centre(move.index());
        Point to = square(move.to().get(0).intValue()).bounds().centre();
        Point lift = new Point(0, -0.4 * SIDE);
        Line hop = Line.of(Curve.bowed(from.plus(lift), to.plus(lift), 0.2, lift.times(1.3)), 2)
                .withArrow();
        Figure coins = after(made).figure().filter(mark -> mark.role() == Role.COUNTER);
        return ofMove(
                made,
                Figure.layers(
                        figure().map(mark -> mark.fadedIf(mark.role() == Role.COUNTER)),
                        coins,
                        Mark.of(hop, Role.ACCENT)));
    }

    @Override
    public Editor editor() {
        List<DragEditor.Handle> coins = position()
                .indices()
                .map(i -> new DragEditor.Handle("the coin on " + numbers().get(i), centre(i), i, DragEditor.FIXED))
                .toList();
        return new DragEditor(this, coins, "Drag a coin, or click a square for a new one.", this::squareAt);
    }

    @Override
    protected List<Command> commands() {
        BigInteger next = numbers().stream()
                .max(Comparator.naturalOrder())
                .map(BigInteger.ONE::add)
                .orElse(BigInteger.valueOf(rules().firstSquare()));
        return List.of(new Command(
                "New coin",
                "N",
                () -> Edit.of(withNumbers(
                        Stream.concat(numbers().stream(), Stream.of(next)).toList()))));
    }

    private List<BigInteger> squareAt(Point point) {
        for (int number = rules().firstSquare(); number <= lastSquare(); number++) {
            if (square(number).bounds().contains(point)) {
                return List.of(BigInteger.valueOf(number));
            }
        }
        return List.of();
    }
}
