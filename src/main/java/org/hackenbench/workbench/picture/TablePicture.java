package org.hackenbench.workbench.picture;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.SumMove;

/** The table as one figure, without anything that invites editing. */
public final class TablePicture {
    private TablePicture() {}

    public static Figure plain(List<Drawing> parts) {
        return of(parts.stream()
                .map(part -> new Annotation(part, Optional.empty(), Figure.EMPTY))
                .toList());
    }

    /** The table with one move shown on it. */
    public static Figure showing(List<Drawing> parts, SumMove move) {
        return of(
                IntStream.range(0, parts.size())
                        .mapToObj(i -> i == move.part()
                                ? parts.get(i).showing(move.move())
                                : parts.get(i).figure())
                        .toList(),
                Collections.nCopies(parts.size(), Optional.empty()));
    }

    public static Figure of(List<Annotation> parts) {
        return of(
                parts.stream()
                        .map(part -> part.drawing().figure().under(part.marks()))
                        .toList(),
                Lists.transform(parts, Annotation::value));
    }

    private static Figure of(List<Figure> figures, List<Optional<String>> values) {
        TableLayout layout =
                TableLayout.natural(figures.stream().map(Figure::bounds).toList());
        List<Mark> marks = new ArrayList<>(layout.pluses().marks());
        for (int i = 0; i < figures.size(); i++) {
            int part = i;
            marks.addAll(
                    figures.get(i).placed(layout.slots().get(i).placement()).marks());
            values.get(i).ifPresent(tex -> marks.add(layout.value(part, tex)));
        }
        return figures.isEmpty()
                ? Figure.of(Mark.of(TextShape.math("0", Point.ORIGIN, 24), Role.INK))
                : new Figure(marks);
    }
}
