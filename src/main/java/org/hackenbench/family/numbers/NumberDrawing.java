package org.hackenbench.family.numbers;

import java.math.BigInteger;
import java.util.List;
import org.hackenbench.drawing.Arranged;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.NimInDisguise;
import org.hackenbench.explain.Topic;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.TextRun;
import org.hackenbench.rules.Position;
import org.jspecify.annotations.Nullable;

/** What all pictures of numbers share. Those that are not of heaps extend this, and the others {@link HeapDrawing}. */
public abstract class NumberDrawing implements Drawing {
    private final NumberPosition position;

    protected NumberDrawing(NumberPosition position) {
        this.position = position;
    }

    @Override
    public final NumberPosition position() {
        return position;
    }

    protected final List<BigInteger> numbers() {
        return position.numbers();
    }

    /** The marks of its picture. */
    protected abstract Figure drawn();

    /** What the picture shows, as it follows the game's name and "with". */
    protected abstract TextRun contents();

    @Override
    public final Figure figure() {
        return drawn().described(() -> Prose.of("{} with {}", position.title(), contents()));
    }

    /** The drawing after an edit. One that would leave no position changes nothing. */
    protected Drawing withNumbers(List<BigInteger> next) {
        return redrawn(position.with(next));
    }

    /** What the game adds to its editor's menu. */
    protected List<Command> commands() {
        return List.of();
    }

    @Override
    public List<Drawing> pieces() {
        List<Position> parts = position.components();
        return parts.size() < 2
                ? List.of(this)
                : parts.stream().map(this::redrawn).toList();
    }

    @Override
    public List<Topic> explanations() {
        return position
                .rules()
                .heaps(position)
                .map(heaps -> NimInDisguise.topic(
                        heaps, () -> figure().behind(coordinates()).behind(findings())))
                .stream()
                .toList();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof NumberDrawing that
                && position.equals(that.position)
                && Arranged.layoutOf(this).equals(Arranged.layoutOf(that));
    }

    @Override
    public final int hashCode() {
        return position.hashCode();
    }
}
