package org.hackenbench.workbench.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Typesetter;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Drawing;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.analysis.Analysis;
import org.hackenbench.workbench.analysis.MoveVerdict;

/**
 * What is written on and under one part. Making it is slow, and showing it is not.
 *
 * @param value in TeX
 * @param marks in the drawing's own coordinates
 */
public record Annotation(Drawing drawing, Optional<String> value, Figure marks) {
    private static final int SYMBOLS = 28;

    /** Tells what the analysis knows of each part, and labels the moves if a player's are to be marked. */
    public static List<Annotation> of(
            List<Drawing> parts, Analysis analysis, Optional<Player> marked, boolean findings) {
        List<Annotation> annotations = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            int part = i;
            Drawing drawing = parts.get(i);
            Optional<String> value =
                    analysis.parts().get(i).known().map(game -> Printer.foldedName(game, Format.LATEX, SYMBOLS));
            value.map(TextRun::math).ifPresent(Typesetter::set);
            List<MoveVerdict> moves = analysis.moves().known().orElse(List.of()).stream()
                    .filter(move -> move.option().part() == part)
                    .toList();
            Figure marks = marked.map(player -> MoveLabels.of(drawing, moves, player))
                    .orElseGet(() -> findings ? drawing.findings() : Figure.EMPTY);
            annotations.add(new Annotation(drawing, value, marks.asAnswer()));
        }
        return annotations;
    }
}
