package org.hackenbench.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.analysis.Analysis;
import org.hackenbench.analysis.Result;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Lettering;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Typesetter;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.solve.Theory;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.solve.Value;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.Player;

/**
 * What is written on and under one part. Making it is slow, and showing it is not.
 *
 * @param name in TeX
 * @param value in TeX
 * @param marks in the drawing's own coordinates
 * @param equal whether the part equals what stands for its value, as it does not equal a genus or an outcome class
 */
public record Annotation(Drawing drawing, Optional<String> name, Optional<String> value, Figure marks, boolean equal) {
    private static final int SYMBOLS = 28;

    public Annotation {
        value = value.filter(any -> !isGiven(drawing, equal));
    }

    public Annotation(Drawing drawing, Optional<String> name, Optional<String> value, Figure marks) {
        this(drawing, name, value, marks, true);
    }

    /** Whether the picture is the part's value already, so that there is nothing to ask or to answer under it. */
    private static boolean isGiven(Drawing drawing, boolean equal) {
        return equal && TypedGame.isName(drawing.position());
    }

    /** A game that was typed in its canonical form keeps that spelling. */
    private static String label(Drawing drawing, Value value, ValueText text) {
        return value instanceof Value.ShortGame
                        && drawing.position() instanceof TypedGame typed
                        && typed.form() instanceof BracesForm
                        && Lettering.isKept(typed.form())
                        && !Printer.isFolded(typed.form(), SYMBOLS)
                ? typed.given(Format.LATEX, 3 * SYMBOLS)
                : text.label(SYMBOLS).spell(Format.LATEX);
    }

    /** What stands between the name and the value. */
    String sign() {
        return equal ? " =" : "\\colon";
    }

    public static Annotation bare(Drawing drawing) {
        return new Annotation(drawing, Optional.empty(), Optional.empty(), Figure.EMPTY);
    }

    /** The parts with their names alone. */
    public static List<Annotation> named(List<Drawing> parts, Naming naming) {
        return IntStream.range(0, parts.size())
                .mapToObj(i -> new Annotation(
                        parts.get(i),
                        naming.of(i).map(name -> name.spell(Format.LATEX)),
                        Optional.empty(),
                        Figure.EMPTY))
                .toList();
    }

    /** Tells what the analysis knows of each part, and labels the moves if a player's are to be marked. */
    public static List<Annotation> of(
            List<Drawing> parts, Naming naming, Analysis analysis, Optional<Player> marked, boolean findings) {
        List<Annotation> annotations = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            int part = i;
            Drawing drawing = parts.get(i);
            Result<Value> value = analysis.parts().get(part);
            Optional<ValueText> text = value.known().map(known -> ValueText.of(known, value.position()));
            List<MoveVerdict> moves = analysis.moves().known().orElse(List.of()).stream()
                    .filter(move -> move.option().part() == part)
                    .toList();
            Figure marks = marked.map(player -> MoveLabels.of(drawing, moves, player))
                    .orElseGet(() -> findings && analysis.convention().has(Theory.Notion.CANONICAL_FORM)
                            ? drawing.findings()
                            : Figure.EMPTY);
            Annotation annotation = new Annotation(
                    drawing,
                    naming.of(i).map(name -> name.spell(Format.LATEX)),
                    text.map(known -> label(drawing, value.known().orElseThrow(), known)),
                    marks.asAnswer(),
                    text.map(ValueText::isEqualToName)
                            .orElse(analysis.convention().has(Theory.Notion.ORDER)));
            Stream.of(true, false)
                    .flatMap(large -> Stream.of(
                            annotation.foot(large), annotation.withoutValue().foot(large)))
                    .forEach(Typesetter::set);
            annotations.add(annotation);
        }
        return annotations;
    }

    /** The same for a slide that asks for a player's winning moves, which marks those and no others. */
    public static List<Annotation> answering(List<Drawing> parts, Naming naming, Analysis analysis, Player player) {
        List<Annotation> plain = of(parts, naming, analysis, Optional.empty(), false);
        return WinningMoves.of(parts, naming, analysis, player)
                .map(wins -> IntStream.range(0, parts.size())
                        .mapToObj(i -> plain.get(i).with(wins.on(i).asAnswer()))
                        .toList())
                .orElse(plain);
    }

    private Annotation with(Figure next) {
        return new Annotation(drawing, name, value, next, equal);
    }

    public Annotation withoutValue() {
        return new Annotation(drawing, name, Optional.empty(), marks, equal);
    }

    /** The name and the value, or a question mark for that. Large type has its fractions at full size, unless braces would grow with them. */
    public TextRun foot(boolean large) {
        String tex = isGiven(drawing, equal)
                ? name.orElse("")
                : name.map(own -> own + sign() + " ").orElse("") + value.orElse("{?}");
        return TextRun.math(large && !tex.contains("\\{") ? tex.replace("\\frac", "\\dfrac") : tex);
    }
}
