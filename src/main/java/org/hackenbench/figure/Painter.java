package org.hackenbench.figure;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import org.hackenbench.compute.Budget;

/** Draws a figure on a surface, in a theme. */
public final class Painter {
    /** How much of its colour a ghost keeps. */
    public static final double GHOST = 0.25;

    private final Theme theme;
    private final Surface surface;

    private Painter(Theme theme, Surface surface) {
        this.theme = theme;
        this.surface = surface;
    }

    public static void paint(Figure figure, Theme theme, Surface surface) {
        Painter painter = new Painter(theme, surface);
        figure.marks().forEach(painter::paint);
    }

    /** The lengths on and off for a line of this width with round ends. */
    public static List<Double> dashes(Theme.Dash dash, double width) {
        return switch (dash) {
            case SOLID, DOUBLE -> List.of();
            case DASHED -> List.of(3 * width, 3 * width);
            case DOTTED -> List.of(0.25 * width, 1.5 * width);
        };
    }

    /** The rim of a small shape is thin, so that it does not fill it. */
    public static double rimWidth(Theme.Style style, double height) {
        return Math.min(style.rimWidth(), height / 6);
    }

    private void paint(Mark mark) {
        Budget.poll();
        Theme.Style style = theme.style(mark.role());
        Rect bounds = mark.shape() instanceof Line
                ? new Rect(0, 0, 0, 0)
                : mark.shape().bounds();
        if (mark.shape() instanceof Line line) {
            line(line, style, mark);
        } else if (mark.shape() instanceof Disc) {
            area(new Ellipse2D.Double(bounds.left(), bounds.top(), bounds.width(), bounds.height()), style, mark);
        } else if (mark.shape() instanceof Box box) {
            area(rounded(bounds, box.radius()), style, mark);
        } else if (mark.shape() instanceof TextShape label) {
            if (label.tag()) {
                area(rounded(bounds, bounds.height() / 2), style, mark);
            }
            surface.text(
                    label.text(), label.origin(), label.size(), tint(label.tag() ? style.text() : style.pen(), mark));
        }
    }

    private void line(Line line, Theme.Style style, Mark mark) {
        java.awt.Shape path = path(line.curves());
        Color pen = tint(style.pen(), mark);
        surface.stroke(path, pen, line.width(), dashes(style.dash(), line.width()));
        if (style.dash() == Theme.Dash.DOUBLE) {
            surface.stroke(path, theme.palette().paper(), line.width() * 0.45, List.of());
        }
        if (line.arrow()) {
            surface.stroke(path(Line.through(line.arrowhead(), 0).curves()), pen, line.width(), List.of());
        }
    }

    private void area(java.awt.Shape outline, Theme.Style style, Mark mark) {
        Color fill = style.fill();
        Color rim = style.rim();
        if (fill != null) {
            surface.fill(outline, tint(fill, mark));
        }
        if (rim != null) {
            double width = rimWidth(style, outline.getBounds2D().getHeight());
            surface.stroke(outline, tint(rim, mark), width, dashes(style.dash(), width));
        }
    }

    /** Ghosts are mixed with the paper and not made transparent, so every format shows them alike. */
    private Color tint(Color colour, Mark mark) {
        if (!mark.faded()) {
            return colour;
        }
        Color paper = theme.palette().paper();
        return new Color(
                mix(colour.getRed(), paper.getRed()),
                mix(colour.getGreen(), paper.getGreen()),
                mix(colour.getBlue(), paper.getBlue()));
    }

    private static int mix(int colour, int paper) {
        return (int) Math.round(GHOST * colour + (1 - GHOST) * paper);
    }

    private static java.awt.Shape rounded(Rect rect, double radius) {
        return new RoundRectangle2D.Double(
                rect.left(), rect.top(), rect.width(), rect.height(), 2 * radius, 2 * radius);
    }

    private static java.awt.Shape path(List<Curve> curves) {
        Path2D path = new Path2D.Double();
        Point at = null;
        for (Curve curve : curves) {
            if (!curve.from().equals(at)) {
                path.moveTo(curve.from().x(), curve.from().y());
            }
            at = curve.to();
            if (curve.isStraight()) {
                path.lineTo(at.x(), at.y());
            } else {
                path.curveTo(
                        curve.leaving().x(),
                        curve.leaving().y(),
                        curve.arriving().x(),
                        curve.arriving().y(),
                        at.x(),
                        at.y());
            }
        }
        return path;
    }
}
