package org.hackenbench.workbench.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Label;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.rules.Drawing;

/** The table as one figure, without anything that invites editing. */
public final class TablePicture {
    private TablePicture() {}

    public static Figure plain(List<Drawing> parts) {
        return of(parts.stream().map(part -> new Annotation(part, Optional.empty(), Figure.EMPTY)).toList());
    }

    public static Figure of(List<Annotation> parts) {
        List<Figure> figures = parts.stream().map(part -> part.drawing().figure().under(part.marks())).toList();
        TableLayout layout = TableLayout.natural(figures.stream().map(Figure::bounds).toList());
        List<Mark> marks = new ArrayList<>(layout.pluses().marks());
        for (int i = 0; i < parts.size(); i++) {
            int part = i;
            marks.addAll(figures.get(i).placed(layout.slots().get(i).placement()).marks());
            parts.get(i).value().ifPresent(tex -> marks.add(layout.value(part, tex)));
        }
        return parts.isEmpty() ? Figure.of(Mark.of(Label.math("0", Point.ORIGIN, 24), Role.INK)) : new Figure(marks);
    }
}
