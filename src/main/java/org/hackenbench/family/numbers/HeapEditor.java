package org.hackenbench.family.numbers;

import static org.hackenbench.family.numbers.HeapPicture.PITCH;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.drawing.Editor;
import org.hackenbench.drawing.Stroke;
import org.hackenbench.drawing.Tool;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.rules.Colour;

/** The one editor of all games of heaps. */
record HeapEditor(HeapDrawing drawing, HeapPicture picture) implements Editor {
    private static final int MOST_DIGITS = 10_000;

    private TextShape ruleButton() {
        Rect heaps = picture.figure().bounds();
        return TextShape.words("Change the rule…", new Point(heaps.centre().x(), heaps.top() - 44), 12)
                .onTag();
    }

    private Optional<NumberRules.Setting> setting() {
        return drawing.position().rules().setting(drawing.position());
    }

    private Edit asked(NumberRules.Setting old) {
        return Edit.of(drawing)
                .asking(
                        old.question(),
                        old.text(),
                        reply -> Edit.of(Drawing.of(old.change().apply(reply.strip()))));
    }

    @Override
    public String hint(Tool tool) {
        return tool == Tool.ERASE && drawing.takesAnyNumber()
                ? "Click a heap to remove it."
                : (picture.look().lying() ? "Drag a row right or left" : "Drag a heap up or down")
                        + " to size it, or click its number to type one."
                        + (drawing.takesAnyNumber() ? " Click + for another heap." : "");
    }

    @Override
    public Figure handles() {
        List<Mark> marks = new ArrayList<>();
        for (int heap = 0; heap < picture.drawn(); heap++) {
            if (!picture.isBlock(heap)) {
                marks.add(Mark.words(
                        picture.sizes().get(heap).toString(),
                        picture.room(heap).at(Align.MIDDLE, Align.START).plus(0, -14),
                        14,
                        Role.MUTED));
            }
        }
        if (setting().isPresent()) {
            marks.add(Mark.of(ruleButton(), Role.TAG));
        }
        if (!drawing.takesAnyNumber()) {
            return new Figure(marks);
        }
        Rect next = picture.cell(picture.drawn(), 0);
        marks.add(Mark.of(new Box(Rect.around(next.centre(), next.width() - 8, next.height()), 9), Role.VACANT));
        marks.add(Mark.words("+", next.centre(), 14, Role.MUTED));
        return new Figure(marks);
    }

    @Override
    public Edit edit(Stroke stroke) {
        if (setting().isPresent() && stroke.isClick() && ruleButton().bounds().contains(stroke.start())) {
            return asked(setting().get());
        }
        int heap = heapAt(stroke.start());
        BigInteger pull = picture.pulled(stroke.end().minus(stroke.start()));
        if (drawing.takesAnyNumber() && heap == picture.sizes().size() && stroke.tool() != Tool.ERASE) {
            return sized(heap, BigInteger.ONE.add(pull.max(BigInteger.ZERO)));
        }
        if (heap < 0 || heap >= picture.drawn()) {
            return Edit.of(drawing);
        }
        if (stroke.tool() == Tool.ERASE) {
            return removed(heap);
        }
        if (!stroke.isClick()) {
            return sized(heap, picture.sizes().get(heap).add(pull));
        }
        return picture.isBlock(heap) || stroke.start().y() < picture.room(heap).top()
                ? typed(heap)
                : Edit.of(drawing).selecting(Set.of(HeapPicture.id(heap)));
    }

    /** The heap whose counters or number are at a point. The place for a new one counts as a last heap, and nothing as -1. */
    private int heapAt(Point point) {
        return IntStream.rangeClosed(0, picture.drawn())
                .filter(heap -> {
                    Rect room = picture.room(heap);
                    return room.withTop(room.top() - 2 * PITCH)
                            .withBottom(PITCH)
                            .contains(point);
                })
                .findFirst()
                .orElse(-1);
    }

    private Edit sized(int heap, BigInteger size) {
        return Edit.of(drawing.withNumbers(
                NumberPosition.replaced(picture.sizes(), heap, List.of(size.max(BigInteger.ZERO)))));
    }

    private Edit removed(int heap) {
        return Edit.of(drawing.withNumbers(NumberPosition.replaced(
                picture.sizes(), heap, drawing.takesAnyNumber() ? List.of() : List.of(BigInteger.ZERO))));
    }

    private Edit typed(int heap) {
        return Edit.of(drawing)
                .asking("Size of heap " + (heap + 1), picture.sizes().get(heap).toString(), reply -> {
                    if (!reply.strip().matches("[0-9]{1," + MOST_DIGITS + "}")) {
                        return drawing.withSize(heap, reply);
                    }
                    return sized(heap, new BigInteger(reply.strip()));
                });
    }

    @Override
    public List<Command> commands(Set<String> selection, Colour colour) {
        List<Command> commands = new ArrayList<>();
        setting().ifPresent(old -> commands.add(new Command("Change the rule…", "", () -> asked(old))));
        if (drawing.takesAnyNumber()) {
            commands.add(new Command(
                    "New heap",
                    "N",
                    () -> sized(picture.sizes().size(), BigInteger.ONE)
                            .selecting(Set.of(HeapPicture.id(picture.sizes().size())))));
        }
        selection.stream()
                .findFirst()
                .map(Integer::valueOf)
                .ifPresent(heap -> commands.addAll(List.of(
                        new Command("Type its size…", "Enter", () -> typed(heap)),
                        new Command(
                                "One more",
                                "Alt+Up",
                                () -> sized(heap, picture.sizes().get(heap).add(BigInteger.ONE))
                                        .selecting(selection)),
                        new Command(
                                "One fewer",
                                "Alt+Down",
                                () -> sized(heap, picture.sizes().get(heap).subtract(BigInteger.ONE))
                                        .selecting(selection)),
                        new Command(
                                drawing.takesAnyNumber() ? "Remove the heap" : "Empty the heap",
                                Command.DELETE,
                                () -> removed(heap)))));
        commands.addAll(drawing.commands());
        return commands;
    }

    @Override
    public Map<String, String> items() {
        Map<String, String> items = new LinkedHashMap<>();
        for (int heap = 0; heap < picture.drawn(); heap++) {
            items.put(
                    HeapPicture.id(heap),
                    "heap " + (heap + 1) + " of size " + picture.sizes().get(heap));
        }
        return items;
    }
}
