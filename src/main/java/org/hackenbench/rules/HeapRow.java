package org.hackenbench.rules;

import com.google.common.collect.ImmutableList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.hackenbench.explain.NimSum;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Label;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/**
 * Heaps of counters in a row, for any ruleset that is played with them: their picture and their gestures. A heap too
 * tall to count is a block with a numeral.
 */
public final class HeapRow implements Editor {
    private static final int TALLEST = 12;
    private static final double PITCH = 21;
    private static final double WIDTH = 48;
    private static final double STEP = 60;
    private static final double NUMERAL = 17;
    private static final int MOST_DRAWN = 200;
    private static final int MOST_DIGITS = 10_000;

    private final List<BigInteger> sizes;
    private final Function<List<BigInteger>, Drawing> redraw;

    /** The function makes the drawing for other sizes. */
    public HeapRow(List<BigInteger> sizes, Function<List<BigInteger>, Drawing> redraw) {
        this.sizes = sizes;
        this.redraw = redraw;
    }

    /** The sizes, with one heap replaced by none, one or several. */
    public static List<BigInteger> with(List<BigInteger> sizes, int heap, List<BigInteger> instead) {
        return ImmutableList.<BigInteger>builder()
                .addAll(sizes.subList(0, heap))
                .addAll(instead)
                .addAll(sizes.subList(Math.min(heap + 1, sizes.size()), sizes.size()))
                .build();
    }

    /** The winning moves in a drawing of heaps, for its table of binary columns. */
    public static List<NimSum.Win> wins(Drawing drawing, ToIntFunction<Move> heap) {
        return new Sum(List.of(drawing.position()))
                .wins(Player.LEFT)
                .map(win -> new NimSum.Win(heap.applyAsInt(win.move()), win.words(), () -> drawing.showing(win.move())))
                .toList();
    }

    public Figure figure() {
        List<Mark> marks = new ArrayList<>();
        for (int heap = 0; heap < drawn(); heap++) {
            double x = heap * STEP;
            marks.add(Mark.of(
                    Line.between(new Point(x - WIDTH / 2, 1), new Point(x + WIDTH / 2, 1), 1.5), Role.GUIDE, id(heap)));
            for (int i = 0; i < (isTall(heap) ? 1 : sizes.get(heap).intValue()); i++) {
                marks.add(Mark.of(counter(heap, BigInteger.valueOf(i)), Role.COUNTER, id(heap)));
            }
            if (isTall(heap)) {
                String digits = Printer.foldedName(Game.of(Dyadic.of(sizes.get(heap))), Format.UNICODE, 14);
                Label numeral = Label.words(
                                digits, counter(heap, BigInteger.ZERO).bounds().centre(), NUMERAL)
                        .onTag();
                marks.add(Mark.of(numeral.within(STEP - 2, STEP), Role.TAG, id(heap)));
            }
        }
        if (sizes.size() > drawn()) {
            marks.add(Mark.of(Label.words("…", new Point(drawn() * STEP, -PITCH), NUMERAL), Role.INK));
        }
        return new Figure(marks);
    }

    /** The counter that has this many under it, or the whole heap if it is drawn as a block. */
    public Box counter(int heap, BigInteger under) {
        double x = Math.min(heap, MOST_DRAWN) * STEP;
        if (isTall(heap)) {
            return new Box(new Rect(x - WIDTH / 2, -top(heap) + 1, x + WIDTH / 2, -2), 9);
        }
        return new Box(Rect.around(new Point(x, -(under.intValue() + 0.5) * PITCH), WIDTH, PITCH - 2.5), 9);
    }

    private int drawn() {
        return Math.min(sizes.size(), MOST_DRAWN);
    }

    private boolean isTall(int heap) {
        return sizes.get(heap).compareTo(BigInteger.valueOf(TALLEST)) > 0;
    }

    private double top(int heap) {
        return PITCH * (isTall(heap) ? TALLEST + 1 : sizes.get(heap).intValue());
    }

    private static String id(int heap) {
        return String.valueOf(heap);
    }

    @Override
    public String hint(Tool tool) {
        return tool == Tool.ERASE
                ? "Click a heap to remove it."
                : "Drag a heap up or down to size it, or click its number to type one. Click + for another heap.";
    }

    @Override
    public Figure handles() {
        List<Mark> marks = new ArrayList<>();
        for (int heap = 0; heap < drawn(); heap++) {
            if (!isTall(heap)) {
                marks.add(Mark.of(
                        Label.words(sizes.get(heap).toString(), new Point(heap * STEP, -top(heap) - 14), 14),
                        Role.MUTED));
            }
        }
        Point next = new Point(drawn() * STEP, -PITCH / 2);
        marks.add(Mark.of(new Box(Rect.around(next, WIDTH - 8, PITCH - 2.5), 9), Role.VACANT));
        marks.add(Mark.of(Label.words("+", next, 14), Role.MUTED));
        return new Figure(marks);
    }

    @Override
    public Edit edit(Stroke stroke) {
        int heap = (int) Math.round(stroke.start().x() / STEP);
        BigInteger pull =
                BigInteger.valueOf(Math.round((stroke.start().y() - stroke.end().y()) / PITCH));
        if (heap == sizes.size()
                && stroke.tool() != Tool.ERASE
                && stroke.start().y() > -2 * PITCH
                && stroke.start().y() < PITCH) {
            return sized(heap, BigInteger.ONE.add(pull.max(BigInteger.ZERO)));
        }
        if (heap < 0
                || heap >= drawn()
                || stroke.start().y() > PITCH
                || stroke.start().y() < -top(heap) - 2 * PITCH) {
            return Edit.of(redraw.apply(sizes));
        }
        if (stroke.tool() == Tool.ERASE) {
            return removed(heap);
        }
        if (!stroke.isClick()) {
            return sized(heap, sizes.get(heap).add(pull));
        }
        return isTall(heap) || stroke.start().y() < -top(heap)
                ? typed(heap)
                : Edit.of(redraw.apply(sizes)).selecting(Set.of(id(heap)));
    }

    private Edit sized(int heap, BigInteger size) {
        return Edit.of(redraw.apply(with(sizes, heap, List.of(size.max(BigInteger.ZERO)))));
    }

    private Edit removed(int heap) {
        return Edit.of(redraw.apply(with(sizes, heap, List.of())));
    }

    private Edit typed(int heap) {
        return Edit.of(redraw.apply(sizes))
                .asking("Size of heap " + (heap + 1), sizes.get(heap).toString(), reply -> {
                    if (!reply.strip().matches("[0-9]{1," + MOST_DIGITS + "}")) {
                        throw new IllegalArgumentException("A size is a whole number, 0 or more.");
                    }
                    return sized(heap, new BigInteger(reply.strip()));
                });
    }

    @Override
    public List<Command> commands(Set<String> selection, Colour colour) {
        List<Command> commands = new ArrayList<>();
        commands.add(new Command(
                "New heap", "N", () -> sized(sizes.size(), BigInteger.ONE).selecting(Set.of(id(sizes.size())))));
        selection.stream()
                .findFirst()
                .map(Integer::valueOf)
                .ifPresent(heap -> commands.addAll(List.of(
                        new Command("Type its size…", "Enter", () -> typed(heap)),
                        new Command(
                                "One more",
                                "Alt+Up",
                                () -> sized(heap, sizes.get(heap).add(BigInteger.ONE))
                                        .selecting(selection)),
                        new Command(
                                "One fewer",
                                "Alt+Down",
                                () -> sized(heap, sizes.get(heap).subtract(BigInteger.ONE))
                                        .selecting(selection)),
                        new Command("Remove the heap", Command.DELETE, () -> removed(heap)))));
        return commands;
    }

    @Override
    public Map<String, String> items() {
        Map<String, String> items = new LinkedHashMap<>();
        for (int heap = 0; heap < drawn(); heap++) {
            items.put(id(heap), "heap " + (heap + 1) + " of size " + sizes.get(heap));
        }
        return items;
    }
}
