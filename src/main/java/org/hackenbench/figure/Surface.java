package org.hackenbench.figure;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.util.List;

/** What a screen or a file format must be able to do to show any figure. */
public interface Surface {
    void fill(java.awt.Shape outline, Color colour);

    /** Strokes with round ends and joins. The dashes alternate on and off, and none means a solid line. */
    void stroke(java.awt.Shape outline, Color colour, double width, List<Double> dashes);

    /** Draws text whose baseline starts at the origin. */
    default void text(TextRun text, Point origin, double size, Color colour) {
        AffineTransform place = new AffineTransform(size, 0, 0, size, origin.x(), origin.y());
        fill(place.createTransformedShape(Typesetter.set(text).outline()), colour);
    }
}
