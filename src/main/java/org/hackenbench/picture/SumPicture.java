package org.hackenbench.picture;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.SumMove;

/**
 * The canvas as one figure, without anything that invites editing.
 *
 * @param layout where its parts stand
 */
public record SumPicture(Figure figure, SumLayout layout) {
    private static final double OVERHANG = 8;
    private static final double TITLE = 17;

    private static final String VALUE = "value";

    public static Figure plain(List<Drawing> parts) {
        return of(Lists.transform(parts, Annotation::bare), false, (part, i) -> part.figure()).figure;
    }

    /** The canvas with one move shown on it. */
    public static Figure showing(List<Drawing> parts, SumMove move) {
        return of(
                        Lists.transform(parts, Annotation::bare),
                        false,
                        (part, i) -> i == move.part() ? part.showing(move.move()) : part.figure())
                .figure;
    }

    /** Parts with their names and values, and perhaps with one move shown on them. */
    public static Figure valued(List<Annotation> parts, Optional<SumMove> move) {
        return of(
                        parts,
                        false,
                        (part, i) -> move.filter(made -> made.part() == i)
                                .map(made -> part.showing(made.move()))
                                .orElseGet(part::figure))
                .figure;
    }

    /** The canvas with its coordinates and names, for words that name moves, and perhaps with one move shown on it. */
    public static Figure withCoordinates(List<Drawing> parts, Naming naming, Optional<SumMove> move) {
        return of(
                        IntStream.range(0, parts.size())
                                .mapToObj(i -> new Annotation(
                                        parts.get(i),
                                        naming.of(i)
                                                .filter(any -> parts.size() > 1)
                                                .map(name -> name.spell(Format.LATEX)),
                                        Optional.empty(),
                                        Figure.EMPTY))
                                .toList(),
                        false,
                        (part, i) -> move.filter(made -> made.part() == i)
                                .map(made -> part.showing(made.move()))
                                .orElseGet(part::figure)
                                .behind(part.coordinates()))
                .titled(parts)
                .figure;
    }

    public static SumPicture of(List<Annotation> parts, boolean apart) {
        return of(parts, apart, (part, i) -> part.figure()).titled(Lists.transform(parts, Annotation::drawing));
    }

    /** The canvas with the numbers that are needed to read it, such as the sizes of heaps, and perhaps its coordinates. */
    public static SumPicture numbered(List<Annotation> parts, boolean apart, boolean coordinates) {
        List<Drawing> drawings = Lists.transform(parts, Annotation::drawing);
        return of(
                        parts,
                        apart,
                        (part, i) -> part.figure()
                                .behind(SlideSum.numbers(
                                        coordinates ? part.coordinates() : Figure.EMPTY,
                                        PartTitles.apartFrom(SlideSum.sizes(part), drawings))))
                .titled(drawings);
    }

    private SumPicture titled(List<Drawing> parts) {
        return new SumPicture(
                figure.behind(PartTitles.over(
                        layout, parts, TITLE, figure, figure.bounds().grown(1e6))),
                layout);
    }

    /** The parts as they are drawn in a row. */
    public static List<Drawing> terms(List<Drawing> parts, boolean apart) {
        return IntStream.range(0, parts.size())
                .mapToObj(i -> i == 0 || apart ? parts.get(i) : parts.get(i).following())
                .toList();
    }

    /** Marks on a part move nothing, unless they reach so far to its side or below it that they need room. */
    private static Rect frame(Rect plain, Rect marked) {
        return plain.grown(OVERHANG).contains(marked.withTop(plain.top())) ? plain : plain.union(marked);
    }

    private static SumPicture of(List<Annotation> parts, boolean apart, BiFunction<Drawing, Integer, Figure> picture) {
        List<Drawing> terms = terms(Lists.transform(parts, Annotation::drawing), apart);
        List<Figure> figures = IntStream.range(0, parts.size())
                .mapToObj(
                        i -> picture.apply(terms.get(i), i).behind(parts.get(i).marks()))
                .toList();
        SumLayout layout = SumLayout.natural(
                terms,
                Streams.zip(
                                terms.stream(),
                                figures.stream(),
                                (term, marked) -> frame(term.figure().bounds(), marked.bounds()))
                        .toList());
        List<Mark> marks = new ArrayList<>(layout.signs(terms, apart).marks());
        for (int i = 0; i < figures.size(); i++) {
            marks.addAll(
                    figures.get(i).placed(layout.slots().get(i).placement()).marks());
            marks.addAll(foot(layout, i, parts.get(i)));
        }
        Figure nothing = Figure.of(TextShape.math("0", Point.ORIGIN, 24), Role.INK)
                .described(() -> Prose.of("The empty game, 0"));
        return new SumPicture(
                parts.isEmpty() ? nothing : new Figure(marks).describedWhole(SumWords.of(parts, figures, apart)),
                layout);
    }

    /** The name is given and the value is an answer, so they are two marks. A value that has no name is called one. */
    private static List<Mark> foot(SumLayout layout, int part, Annotation annotation) {
        if (annotation.value().isEmpty()) {
            return annotation.name().map(name -> layout.foot(part, TextRun.math(name))).stream()
                    .toList();
        }
        // A genus or an outcome class says what it is.
        if (annotation.name().isEmpty() && !annotation.equal()) {
            return List.of(layout.foot(part, annotation.foot(false)).answerIf(true));
        }
        String start = annotation.name().map(name -> name + annotation.sign()).orElse("\\text{" + VALUE + "}");
        // A minus after a word would be spaced as a subtraction.
        String tex = annotation
                .value()
                .map(own -> own.startsWith("-") ? "{" + own + "}" : own)
                .get();
        Mark whole = layout.foot(part, TextRun.math(start + "\\;" + tex));
        TextShape line = (TextShape) whole.shape();
        TextShape value = TextShape.math("{}\\;" + tex, line.at(), line.size());
        Point joint =
                line.bounds().at(Align.END, Align.MIDDLE).plus(-value.bounds().width(), 0);
        TextShape name = annotation.name().isPresent()
                ? TextShape.math(start, joint, line.size())
                : TextShape.words(VALUE, joint, 0.8 * line.size());
        return List.of(
                whole.with(name.anchored(Align.END)),
                whole.with(value.movedTo(joint).anchored(Align.START)).answerIf(true));
    }
}
