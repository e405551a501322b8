package org.hackenbench.games.nim;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Coordinates;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.drawing.Editor;
import org.hackenbench.drawing.Naming;
import org.hackenbench.drawing.Stroke;
import org.hackenbench.drawing.Tool;
import org.hackenbench.explain.ImpartialSum;
import org.hackenbench.explain.OrdinalColumns;
import org.hackenbench.explain.OrdinalNimSum;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.family.numbers.HeapPicture;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Constants;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Move;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Surreal;

/** Nim heaps of which some are infinite. Their counters recede to a vanishing point, and more may lie on top. */
record OrdinalHeapsDrawing(OrdinalHeaps position) implements Drawing, Editor {
    private static final double WIDTH = 48;
    private static final double PITCH = 21;
    private static final double SHRINK = 0.8;
    private static final int RECEDING = 16;
    private static final double ENDLESS = PITCH / (1 - SHRINK);
    private static final int MOST_ENDLESS = 3;
    private static final int MOST_ON_TOP = 6;
    private static final int MOST_DRAWN = 200;

    private List<Ordinal> sizes() {
        return position.sizes();
    }

    private int drawn() {
        return Math.min(sizes().size(), MOST_DRAWN);
    }

    /** The finite heaps, with an empty place for each of the others. */
    private HeapPicture finite() {
        return new HeapPicture(Lists.transform(sizes(), size -> size.isFinite() ? size.finitePart() : BigInteger.ZERO));
    }

    private static TextRun numeral(Ordinal size) {
        return TextRun.math(Printer.foldedName(LongGame.of(size.number()), Format.LATEX, 24));
    }

    /** A heap that is too large to show piece by piece has dots over its stacks. */
    private static Figure endless(Ordinal size) {
        int stacks = IntStream.rangeClosed(1, MOST_ENDLESS)
                .filter(count -> size.infinitePart().number().equals(Surreal.OMEGA.times(count)))
                .findFirst()
                .orElse(0);
        boolean whole = stacks > 0 && size.finitePart().compareTo(BigInteger.valueOf(MOST_ON_TOP)) <= 0;
        List<Mark> marks = new ArrayList<>();
        double top = -(stacks > 0 ? stacks : MOST_ENDLESS) * ENDLESS;
        for (double floor = 0; floor > top + 1; floor -= ENDLESS) {
            for (int i = 0; i < RECEDING; i++) {
                double scale = Math.pow(SHRINK, i);
                marks.add(counter(floor - ENDLESS * (1 - scale), scale));
            }
        }
        for (int i = 0; whole && i < size.finitePart().intValue(); i++) {
            marks.add(counter(top - i * PITCH, 1));
        }
        if (!whole) {
            marks.add(Mark.math("\\vdots", new Point(0, top - PITCH), 17, Role.INK));
        }
        return new Figure(marks);
    }

    private static Mark counter(double floor, double scale) {
        return Mark.of(
                new Box(
                        Rect.around(new Point(0, floor - scale * PITCH / 2), scale * WIDTH, scale * (PITCH - 2.5)),
                        9 * scale),
                Role.COUNTER);
    }

    private Figure heap(HeapPicture finite, int heap) {
        return sizes().get(heap).isFinite()
                ? finite.figure().filter(mark -> mark.isAmong(Set.of(String.valueOf(heap))))
                : endless(sizes().get(heap))
                        .placed(Placement.shift(finite.foot(heap)))
                        .map(mark -> mark.picking(String.valueOf(heap)));
    }

    private Rect room(int heap) {
        HeapPicture finite = finite();
        Rect floor = Rect.around(finite.foot(heap), WIDTH, 1);
        return heap < drawn() ? floor.union(heap(finite, heap).bounds()) : floor;
    }

    /** An infinite heap bears its size, since no picture could tell it. */
    @Override
    public Figure figure() {
        HeapPicture finite = finite();
        List<Figure> layers = Lists.newArrayList(finite.figure());
        IntStream.range(0, drawn())
                .filter(heap -> !sizes().get(heap).isFinite())
                .forEach(heap -> {
                    Figure stack = heap(finite, heap);
                    TextShape size = TextShape.of(
                            numeral(sizes().get(heap)),
                            new Point(finite.foot(heap).x(), stack.bounds().top() - 14),
                            17);
                    layers.add(stack.behind(Mark.of(size.within(WIDTH + 10, 2 * PITCH), Role.INK)));
                });
        return Figure.layers(layers.stream())
                .unspoken()
                .described(() -> Prose.of(
                        "Nim with {} of {}",
                        sizes().size() == 1 ? "a heap" : "heaps",
                        Prose.list(Lists.transform(sizes(), OrdinalHeapsDrawing::numeral))));
    }

    @Override
    public Figure numerals() {
        HeapPicture finite = finite();
        Set<Double> endless = IntStream.range(0, drawn())
                .filter(heap -> !sizes().get(heap).isFinite())
                .mapToObj(heap -> finite.foot(heap).x())
                .collect(toSet());
        return finite.numerals()
                .filter(mark -> !(mark.shape() instanceof TextShape numeral
                        && endless.contains(numeral.at().x())));
    }

    @Override
    public Figure coordinates() {
        HeapPicture finite = finite();
        return drawn() < 2
                ? Figure.EMPTY
                : Coordinates.along("heap", drawn(), heap -> finite.foot(heap).plus(0, Coordinates.GAP));
    }

    @Override
    public List<Shape> sites(Move move) {
        OrdinalHeaps.Take take = (OrdinalHeaps.Take) move;
        return List.of(
                sizes().get(take.heap()).isFinite()
                        ? finite().counter(take.heap(), take.left().finitePart())
                        : new Box(room(take.heap()), 9));
    }

    /** What a move leaves of an infinite heap has another shape, so the two are not laid over each other. */
    @Override
    public Figure preview(Move move) {
        OrdinalHeaps.Take take = (OrdinalHeaps.Take) move;
        return sizes().get(take.heap()).isFinite()
                ? Drawing.super.preview(move)
                : ofMove(move, after(move).figure());
    }

    @Override
    public Figure showing(Move move) {
        Drawing after = after(move);
        int heap = ((OrdinalHeaps.Take) move).heap();
        if (sizes().get(heap).isFinite()) {
            return Drawing.super.showing(move);
        }
        Rect floor = Rect.around(finite().foot(heap), WIDTH, 1).withTop(-PITCH);
        Rect left = after.figure().marks().stream()
                .filter(mark -> mark.isAmong(Set.of(String.valueOf(heap))))
                .map(Mark::bounds)
                .reduce(floor, Rect::union);
        return Figure.of(Mark.halo(new Box(left, 9))).behind(preview(move));
    }

    @Override
    public List<Topic> explanations() {
        return sizes().size() < 2
                ? List.of()
                : List.of(new Topic(TopicId.NIM_SUM, () -> {
                    List<OrdinalColumns.Row> rows = IntStream.range(0, sizes().size())
                            .mapToObj(heap -> new OrdinalColumns.Row("heap " + (heap + 1), sizes().get(heap)))
                            .toList();
                    return new OrdinalNimSum(new OrdinalColumns(rows), (heap, left) -> {
                                Move take = new OrdinalHeaps.Take(position, heap, left, Optional.empty(), false);
                                return new ImpartialSum.Change(
                                        heap, Naming.inSentence(words(take)), () -> showing(take));
                            })
                            .steps();
                }));
    }

    @Override
    public Editor editor() {
        return this;
    }

    @Override
    public String hint(Tool tool) {
        return tool == Tool.ERASE
                ? "Click a heap to remove it."
                : "Click a heap to type its size, such as 5 or omega + 3. Drag it to add or take counters. Click + for another heap.";
    }

    @Override
    public Figure handles() {
        Point next = finite().foot(drawn()).plus(0, -PITCH / 2);
        return Figure.of(
                Mark.of(new Box(Rect.around(next, WIDTH - 8, PITCH - 2.5), 9), Role.VACANT),
                Mark.words("+", next, 14, Role.MUTED));
    }

    @Override
    public Edit edit(Stroke stroke) {
        int heap = IntStream.rangeClosed(0, drawn())
                .filter(i -> room(i).withTop(room(i).top() - 2 * PITCH).grown(6).contains(stroke.start()))
                .findFirst()
                .orElse(-1);
        if (heap < 0 || (heap == drawn() && stroke.tool() == Tool.ERASE)) {
            return Edit.of(this);
        }
        if (heap == drawn()) {
            return replaced(sizes().size(), List.of(Ordinal.ONE));
        }
        if (stroke.tool() == Tool.ERASE) {
            return replaced(heap, List.of());
        }
        Ordinal size = sizes().get(heap);
        BigInteger top = size.finitePart()
                .add(BigInteger.valueOf(
                        Math.round((stroke.start().y() - stroke.end().y()) / PITCH)));
        return stroke.isClick()
                ? typed(heap)
                : replaced(heap, List.of(size.infinitePart().then(Ordinal.of(top.max(BigInteger.ZERO)))));
    }

    private Edit replaced(int heap, List<Ordinal> instead) {
        return replaced(position.rules(), sizes(), heap, instead);
    }

    static Edit replaced(Nim rules, List<Ordinal> sizes, int heap, List<Ordinal> instead) {
        List<Ordinal> next = new ArrayList<>(sizes);
        next.subList(heap, Math.min(heap + 1, next.size())).clear();
        next.addAll(heap, instead);
        return Edit.of(Drawing.of(rules.heaps(next)));
    }

    static Ordinal size(String reply) {
        return Constants.read(reply)
                .ordinal()
                .orElseThrow(() -> new IllegalArgumentException(
                        "A size is a whole number, 0 or more, or an ordinal such as omega + 3."));
    }

    private Edit typed(int heap) {
        return Edit.of(this)
                .asking(
                        "Size of heap " + (heap + 1),
                        Format.UNICODE.number(sizes().get(heap).number()),
                        reply -> replaced(heap, List.of(size(reply))));
    }

    @Override
    public List<Command> commands(Set<String> selection, Colour colour) {
        List<Command> commands =
                Lists.newArrayList(new Command("New heap", "N", () -> replaced(sizes().size(), List.of(Ordinal.ONE))));
        selection.stream()
                .findFirst()
                .map(Integer::valueOf)
                .ifPresent(heap -> commands.addAll(List.of(
                        new Command("Type its size…", "Enter", () -> typed(heap)),
                        new Command("Remove the heap", Command.DELETE, () -> replaced(heap, List.of())))));
        return commands;
    }

    @Override
    public Map<String, String> items() {
        Map<String, String> items = new LinkedHashMap<>();
        for (int heap = 0; heap < drawn(); heap++) {
            items.put(
                    String.valueOf(heap),
                    "heap " + (heap + 1) + " of size "
                            + Format.UNICODE.number(sizes().get(heap).number()));
        }
        return items;
    }
}
