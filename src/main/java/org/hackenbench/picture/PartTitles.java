package org.hackenbench.picture;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;

/** Games may look alike, so where a figure has several, each part has its game's name over it. */
public final class PartTitles {
    /** In sizes of a slide's least type: that of a title, and the height that it takes. */
    private static final double ON_SLIDE = 1.15;

    static final double LINE = 1.8;

    private static final int MOST_RAISED = 8;

    private PartTitles() {}

    public static boolean areNeeded(List<Drawing> parts) {
        return parts.stream().flatMap(part -> title(part).stream()).distinct().count() > 1;
    }

    private static Optional<String> title(Drawing part) {
        return part.position().ruleset().map(any -> part.position().title());
    }

    /** Some numerals without the game's name, where that stands over the part instead. */
    public static Figure apartFrom(Figure numerals, List<Drawing> parts) {
        Set<String> titles = areNeeded(parts)
                ? parts.stream().flatMap(part -> title(part).stream()).collect(toSet())
                : Set.of();
        return numerals.filter(mark -> !(mark.shape() instanceof TextShape label
                && titles.contains(label.text().content())));
    }

    /** On a slide, where they hold still whatever is marked on the parts. */
    public static Figure over(SumLayout layout, List<Drawing> parts, SlideRoom room) {
        return over(
                layout,
                parts,
                ON_SLIDE * room.least(),
                Figure.EMPTY,
                room.rect().grown(4));
    }

    /** Above all that is drawn in each part's column. A title that is wider than that may be smaller, or stand higher. */
    static Figure over(SumLayout layout, List<Drawing> parts, double size, Figure drawn, Rect room) {
        if (!areNeeded(parts)) {
            return Figure.EMPTY;
        }
        LabelPlacer placer = new LabelPlacer(drawn, room, size / 6);
        layout.slots().forEach(slot -> placer.reserve(new Box(slot.column(), 0)));
        for (int i = 0; i < Math.min(parts.size(), layout.slots().size()); i++) {
            Rect column = layout.slots().get(i).column();
            Rect strip = column.withTop(-Double.MAX_VALUE);
            double top = drawn.marks().stream()
                    .map(Mark::bounds)
                    .filter(strip::overlaps)
                    .mapToDouble(Rect::top)
                    .reduce(column.top(), Math::min);
            title(parts.get(i))
                    .ifPresent(title -> placer.place(
                            IntStream.range(0, MOST_RAISED)
                                    .boxed()
                                    .flatMap(step -> Stream.of(size, size / ON_SLIDE)
                                            .map(type -> TextShape.words(
                                                    title,
                                                    new Point(column.centre().x(), top - (0.9 + 0.6 * step) * size),
                                                    type)))
                                    .map(label -> label.movedTo(label.at()
                                            .plus(label.bounds().pushInto(room).x(), 0))),
                            Role.MUTED));
        }
        return placer.figure().unspoken();
    }
}
