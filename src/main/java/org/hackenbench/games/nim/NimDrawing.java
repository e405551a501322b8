package org.hackenbench.games.nim;

import com.google.common.collect.Lists;
import java.util.List;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.explain.Topic;
import org.hackenbench.family.numbers.HeapDrawing;
import org.hackenbench.family.numbers.NumberPosition;
import org.hackenbench.figure.Figure;
import org.hackenbench.rules.Position;
import org.hackenbench.value.surreal.Ordinal;

/** Nim heaps need no name under them, and are explained together as binary columns. */
public final class NimDrawing extends HeapDrawing {
    private NimDrawing(NumberPosition position) {
        super(position);
    }

    public static Drawing of(Position position) {
        return position instanceof OrdinalHeaps endless
                ? new OrdinalHeapsDrawing(endless)
                : new NimDrawing((NumberPosition) position);
    }

    /** A heap may be infinite. */
    @Override
    protected Edit withSize(int heap, String reply) {
        return OrdinalHeapsDrawing.replaced(
                (Nim) position().rules(),
                Lists.transform(numbers(), Ordinal::of),
                heap,
                List.of(OrdinalHeapsDrawing.size(reply)));
    }

    @Override
    public Figure numerals() {
        return picture().numerals();
    }

    @Override
    public List<Drawing> pieces() {
        return List.of(this);
    }

    @Override
    public List<Topic> explanations() {
        return numbers().size() < 2 ? List.of() : columns(this::numbers).topicsOfNim();
    }
}
