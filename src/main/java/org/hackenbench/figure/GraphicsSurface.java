package org.hackenbench.figure;

import com.google.common.primitives.Floats;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.util.List;

/** Draws with Java2D, for images and for charts. */
public final class GraphicsSurface implements Surface {
    private static final double EMBOLDENING = 0.018;

    private final Graphics2D graphics;

    public GraphicsSurface(Graphics2D graphics) {
        this.graphics = graphics;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    public static BasicStroke nib(double width, List<Double> dashes) {
        float[] pattern = dashes.isEmpty() ? null : Floats.toArray(dashes);
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, pattern, 0);
    }

    @Override
    public void fill(java.awt.Shape outline, Color colour) {
        graphics.setPaint(colour);
        graphics.fill(outline);
    }

    @Override
    public void stroke(java.awt.Shape outline, Color colour, double width, List<Double> dashes) {

        graphics.setPaint(colour);
        graphics.setStroke(nib(width, dashes));
        graphics.draw(outline);
    }

    /** Computer Modern's hairlines fade on a grid of pixels, so mathematics is thickened a little. */
    @Override
    public void text(TextRun text, Point origin, double size, Color colour) {
        AffineTransform place = new AffineTransform(size, 0, 0, size, origin.x(), origin.y());
        java.awt.Shape outline =
                place.createTransformedShape(Typesetter.set(text).outline());
        fill(outline, colour);
        if (text.math()) {
            stroke(outline, colour, size * EMBOLDENING, List.of());
        }
    }
}
