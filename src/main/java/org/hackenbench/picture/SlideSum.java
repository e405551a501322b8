package org.hackenbench.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;

/** The canvas as a class sees it: as large as fits, with names and values in large type and nothing else. */
public final class SlideSum {
    private static final double SIZE_TYPE = 13;

    private SlideSum() {}

    /** A part's picture with the numbers that are needed to read it, and to name a move in it. */
    public static Figure picture(Drawing part) {
        return part.figure().behind(numbers(part));
    }

    /** The room that a part takes, whether or not its moves are labelled. */
    public static Rect frame(Drawing part) {
        Rect shown = picture(part).bounds();
        return shown.withTop(shown.top() - part.headroom());
    }

    /** Its coordinates and its numerals. Where both are under the picture, the numerals stand lower. */
    public static Figure numbers(Drawing part) {
        return numbers(part.coordinates(), sizes(part));
    }
    /**
     * The same where the picture is so small that its type will be enlarged. Sizes lose their word before they would
     * touch each other, and coordinates give way to sizes.
     *
     * @param type the least size, in the units of the drawing
     */
    public static Figure numbers(Drawing part, double type) {
        List<Rect> worded = enlarged(sizes(part).filter(mark -> mark.role() != Role.MUTED), type);
        boolean apart = IntStream.range(1, worded.size())
                .noneMatch(i -> worded.get(i).grown(type / 6).overlaps(worded.get(i - 1)));
        Figure sizes = apart ? sizes(part) : part.numerals();
        Figure coordinates = part.coordinates();
        Rect taken = Rect.holding(enlarged(coordinates, type).stream());
        return enlarged(lowered(sizes, coordinates), type).stream()
                        .anyMatch(size ->
                                size.overlaps(taken) && coordinates.bounds().bottom() > 0)
                ? sizes.placed(Placement.shift(0, Math.max(0, type - SIZE_TYPE) / 3))
                : numbers(coordinates, sizes);
    }

    private static List<Rect> enlarged(Figure labels, double type) {
        return labels.labels()
                .map(label -> label.sized(Math.max(type, label.size())).ink().grown(type / 10))
                .toList();
    }
    /** A bare number under a heap could be taken for its value. */
    static Figure sizes(Drawing part) {
        return part.numerals()
                .map(numeral -> numeral.isFormula() && numeral.shape() instanceof TextShape label
                        ? numeral.with(TextShape.words("size " + label.text().content(), label.at(), SIZE_TYPE))
                        : numeral);
    }

    static Figure numbers(Figure coordinates, Figure numerals) {
        return coordinates.behind(lowered(numerals, coordinates));
    }

    private static Figure lowered(Figure numerals, Figure coordinates) {
        Placement lower = Placement.shift(0, Math.max(0, coordinates.bounds().bottom()));
        return numerals.map(mark -> mark.bounds().top() > 0 ? mark.placed(lower) : mark);
    }

    public static SumLayout layout(List<Drawing> parts, List<Rect> frames, SlideRoom room) {
        double titles = PartTitles.areNeeded(parts) ? PartTitles.LINE * room.least() : 0;
        return SumLayout.centred(
                parts,
                frames,
                room.rect().withTop(room.rect().top() + titles),
                SlideRoom.LARGEST * room.least() / 24,
                Math.min(1.75, Math.max(1.2, room.rect().height() / room.least() / 10)) * room.least() / 24);
    }

    /**
     * All that stands under the pictures.
     *
     * @param feet for each part, nothing while its value is on its way
     */
    public static Figure feet(SumLayout layout, List<Optional<Annotation>> feet, boolean values, SlideRoom room) {
        List<Mark> marks = new ArrayList<>();
        for (int i = 0; i < feet.size(); i++) {
            int part = i;
            feet.get(i)
                    .flatMap(foot -> values
                            ? Optional.of(layout.largeFoot(part, foot.foot(true), room.rect())
                                    .answerIf(foot.value().isPresent()))
                            : foot.name().map(name -> layout.largeFoot(part, TextRun.math(name), room.rect())))
                    .ifPresent(marks::add);
        }
        return new Figure(marks);
    }
}
