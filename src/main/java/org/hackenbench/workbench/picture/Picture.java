package org.hackenbench.workbench.picture;

import java.util.function.Function;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Paragraph;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;

/** A diagram that can be exported. It is drawn only when asked for, and that may be slow. */
public record Picture(String name, Function<Detail, Figure> drawing) {
    private static final double NARROWEST_TEXT = 320;

    /**
     * What to put in.
     *
     * @param values under the parts of a position
     * @param moves as labels on a position
     * @param blank whether mathematics gives way to spaces to fill in
     * @param title above the figure, unless it is empty
     * @param caption below it
     */
    public record Detail(boolean values, boolean moves, boolean blank, String title, String caption) {
        public static final Detail USUAL = new Detail(true, false, false, "", "");
    }

    public static Picture of(String name, Figure figure) {
        return new Picture(name, any -> figure);
    }

    public Figure figure(Detail detail) {
        Figure figure = detail.blank ? drawing.apply(detail).map(Picture::blanked) : drawing.apply(detail);
        double width = Math.max(figure.bounds().width(), NARROWEST_TEXT);
        Figure caption = Paragraph.of(detail.caption, width, 13, Role.INK);
        return Paragraph.of(detail.title, width, 17, Role.INK).above(figure, 14).above(caption, 14);
    }

    private static Mark blanked(Mark mark) {
        if (!(mark.shape() instanceof TextShape label) || !label.text().math()) {
            return mark;
        }
        Rect room = label.bounds();
        if (label.tag()) {
            return Mark.of(
                    new Box(Rect.around(room.centre(), Math.max(room.width(), 2.2 * label.size()), room.height()), 5),
                    Role.CONFUSED);
        }
        Point foot = new Point(room.centre().x(), room.bottom());
        return Mark.of(
                Line.between(foot.plus(-0.9 * label.size(), 0), foot.plus(0.9 * label.size(), 0), 1), Role.GUIDE);
    }
}
