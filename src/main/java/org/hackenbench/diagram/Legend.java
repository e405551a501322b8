package org.hackenbench.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;

/** The key to a Hasse diagram.
 *
 * @param colouring if the nodes have colours to explain
 * @param halo what the nodes that glow are, if any do
 * @param current whether the current game is one of the nodes
 */
public record Legend(Optional<Colouring> colouring, Optional<Halo> halo, boolean current) {
    private static final double SIZE = 11;
    private static final String CURRENT = "this game";

    /** Why a node glows. */
    public enum Halo {
        NEAREST("nearest", "nearest above or below"),
        OPTION("its options", "its options"),
        JOIN_OR_MEET("join, meet", "join or meet"),
        IRREDUCIBLE("irreducible", "join-irreducible");
        private final String words;
        private final String onPaper;

        Halo(String words, String onPaper) {
            this.words = words;
            this.onPaper = onPaper;
        }

        String words() {
            return onPaper;
        }
    }

    /** A line for each colour and one for the halo, in type of a size. */
    public Layout sized(double size) {
        List<Layout> lines = new ArrayList<>();
        Box swatch = new Box(Rect.sized(SIZE, SIZE), 3);
        halo.ifPresent(why -> lines.add(line(
                Figure.of(
                                Mark.of(new Box(swatch.bounds().grown(1), 5), Role.HALO),
                                Mark.of(new Box(swatch.bounds().grown(-2), 2), Role.CONFUSED))
                        .taking(swatch.bounds()),
                why.words)));
        if (current) {
            lines.add(line(Mark.of(swatch, Role.CURRENT), CURRENT));
        }
        colouring.ifPresent(colours ->
                colours.legend().forEach((words, role) -> lines.add(line(Mark.of(swatch, role), words))));
        Layout all = Layout.column(5, Align.START, lines);
        return all.figure().unspoken().taking(all.bounds()).moved(Placement.scaling(size / SIZE));
    }

    private static Layout line(Layout swatch, String words) {
        return Layout.row(
                SIZE / 2,
                Align.MIDDLE,
                swatch,
                Mark.of(TextShape.words(words, Point.ORIGIN, SIZE).anchored(Align.START), Role.MUTED));
    }

    /** The most that it can need, whichever nodes glow. */
    public double widest(double size) {
        return Stream.of(Halo.values())
                .mapToDouble(any -> new Legend(colouring, Optional.of(any), true)
                        .sized(size)
                        .width())
                .max()
                .orElseThrow();
    }

    /** What a mark's look means on a page, which has the room to name the game that the others are compared with. */
    public Mark explained(Mark mark, TextRun compared) {
        if (mark.role() == Role.CURRENT && current) {
            return mark.meaning("the game in question");
        }
        if (mark.role() == Role.HALO) {
            return mark.meaning(halo.map(why -> why.onPaper).orElse(""));
        }
        String words = colouring
                .map(colours -> colours.legend().inverse().get(mark.role()))
                .orElse("");
        return words.isEmpty() ? mark : mark.meaning(colouring.get().inFull(words, compared));
    }

    /** In the first corner of a room where it touches nothing of a diagram. Where none is free, its parts may fit apart. */
    public Figure in(Rect room, Figure diagram, double size) {
        LabelPlacer placer = new LabelPlacer(diagram);
        if (placer.place(corners(room, size)).isEmpty()) {
            Stream.of(new Legend(colouring, Optional.empty(), false), new Legend(Optional.empty(), halo, current))
                    .forEach(part -> placer.place(part.corners(room, size)));
        }
        return placer.figure();
    }

    private Stream<Figure> corners(Rect room, double size) {
        Layout key = sized(size);
        return Stream.of(Align.END, Align.START)
                .flatMap(down -> Stream.of(Align.START, Align.END)
                        .map(across -> key.in(room, across, down).figure()));
    }
}
