package org.hackenbench.rules.nim;

import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.explain.NimSum;
import org.hackenbench.explain.Topic;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Shape;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.HeapRow;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;

/** Nim heaps in a row. */
record NimDrawing(Heaps heaps) implements Drawing {
    @Override
    public Position position() {
        return heaps;
    }

    @Override
    public Figure figure() {
        return editor().figure();
    }

    @Override
    public List<Shape> sites(Move move) {
        Heaps.Take take = (Heaps.Take) move;
        return List.of(editor().counter(take.heap(), take.left()));
    }

    @Override
    public HeapRow editor() {
        return new HeapRow(heaps.sizes(), sizes -> new NimDrawing(new Heaps(sizes)));
    }

    @Override
    public List<Topic> explanations() {
        return heaps.sizes().isEmpty()
                ? List.of()
                : List.of(new Topic(
                        NimSum.TITLE,
                        () -> NimSum.steps(
                                IntStream.range(0, heaps.sizes().size())
                                        .mapToObj(i -> new NimSum.Row(
                                                "heap " + (i + 1), heaps.sizes().get(i)))
                                        .toList(),
                                HeapRow.wins(this, move -> ((Heaps.Take) move).heap()),
                                true)));
    }
}
