package org.hackenbench.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextShape;

/** Puts labels on the sites of moves. No label touches another or an arrowhead, and one beside a line touches no line. */
final class SiteLabels {
    private static final double SIZE = 14;
    private final Rect above;
    private final LabelPlacer beside;
    private final LabelPlacer upon = new LabelPlacer(Figure.EMPTY);
    private final List<Mark> tags = new ArrayList<>();
    private boolean displaced;

    SiteLabels(Figure picture) {
        // The part's name and value stand under the picture.
        above = picture.bounds().grown(1e6).withBottom(picture.bounds().bottom() + 6);
        beside = new LabelPlacer(picture, above);
        picture.marks().forEach(mark -> uncovered(mark.shape()).ifPresent(upon::reserve));
    }

    /** On a tag. */
    void place(Shape site, String tex, Role role) {
        TextShape label = label(tex).onTag();
        if (site instanceof Line line) {
            placeBeside(line, label, role);
            return;
        }
        Rect room = site.bounds();
        // A value that is folded already is not worth small print.
        boolean vague = label.bounds().width() > 1.2 * room.width() && tex.contains("\\ldots");
        Optional<TextShape> free = places(vague ? label("\\cdots").onTag() : label, room)
                .filter(place -> above.contains(place.bounds()) && upon.collisions(place.bounds()) == 0)
                .findFirst();
        if (free.isPresent()) {
            tags.add(Mark.of(free.get(), role));
            upon.reserve(free.get());
            beside.reserve(free.get());
        } else {
            displaced = true;
            Disc disc = new Disc(room.centre(), Math.min(room.width(), room.height()) / 2);
            beside.placeAround(disc, -Math.PI / 2, label, role).ifPresent(upon::reserve);
        }
    }

    void placeBeside(Line line, TextShape label, Role role) {
        beside.placeBeside(line, label, role);
    }

    static TextShape label(String tex) {
        return TextShape.math(tex, Point.ORIGIN, SIZE);
    }

    /** Whether some label found no room on its square or piece. */
    boolean isCrowded() {
        return displaced;
    }

    Figure figure() {
        return beside.figure().behind(new Figure(tags));
    }

    /** What a label on a square or a piece must leave in sight: other labels, and arrowheads. */
    private static Optional<Shape> uncovered(Shape shape) {
        if (shape instanceof TextShape label) {
            return Optional.of(new Box(label.ink().grown(1.5), 0));
        }
        return shape instanceof Line line && line.arrow()
                ? Optional.of(Line.through(line.arrowhead(), line.width()))
                : Optional.empty();
    }

    /** In the middle of its site, or near the top of a tall one, or else at its lower or upper edge. */
    private static Stream<TextShape> places(TextShape label, Rect room) {
        TextShape fitted = label.within(room.width() - 3, room.height() - 1);
        double x = room.centre().x();
        double half = fitted.bounds().height() / 2;
        return Stream.of(
                        room.height() > 2 * room.width()
                                ? room.top() + 1.3 * SIZE
                                : room.centre().y(),
                        room.bottom() - half,
                        room.top() + half,
                        room.top() + half / 3,
                        room.bottom() - half / 3)
                .map(y -> fitted.movedTo(new Point(x, y)));
    }
}
