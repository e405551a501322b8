package org.hackenbench.ui.kit;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.function.Function;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import org.hackenbench.figure.Outline;
import org.hackenbench.figure.PhotoShape;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Rgb;
import org.hackenbench.figure.Surface;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.figure.Tint;
import org.hackenbench.figure.Typesetter;

/** Draws on a JavaFX canvas. */
record CanvasSurface(GraphicsContext canvas, PhotoImages images) implements Surface {

    /** However far a picture is shrunk, its lines can be seen. */
    private static final double THINNEST = 0.25;

    static Color paint(Rgb colour) {
        return Color.rgb(colour.red(), colour.green(), colour.blue(), colour.opacity());
    }

    @Override
    public void fill(Outline outline, Rgb colour) {
        canvas.beginPath();
        outline.trace(this::trace);
        canvas.setFill(paint(colour));
        canvas.fill();
    }

    @Override
    public void stroke(Outline outline, Rgb colour, double width, List<Double> dashes) {
        canvas.beginPath();
        outline.trace(this::trace);
        strokePath(colour, Math.max(width, THINNEST), dashes);
    }

    @Override
    public void label(TextShape label, Rgb colour, Function<Tint, Rgb> tints) {
        TextRun text = label.text();
        double size = label.size();
        Point at = label.origin();
        fill(Outline.of(text, at, size), colour);
        label.glyphs().tinted().forEach((tint, part) -> {
            fill(part.at(label.origin(), size), tints.apply(tint));
            strokePath(tints.apply(tint), size * EMBOLDENING, List.of());
        });
        for (TextRun.Piece piece : text.pieces()) {
            double width = Typesetter.width(piece) * size;
            if (piece.isMath() && width > 0) {
                TextRun alone = TextRun.math(piece.content());
                double own = text.math() ? size : width / Typesetter.set(alone).width();
                canvas.beginPath();
                Outline.of(alone, at, own).trace(this::trace);
                strokePath(colour, own * EMBOLDENING, List.of());
            }
            at = at.plus(width, 0);
        }
    }

    @Override
    public void photo(PhotoShape shape, boolean grey) {
        images.get(shape, grey).ifPresent(laid -> {
            Rect where = laid.where();
            canvas.setImageSmoothing(laid.smoothed());
            canvas.drawImage(laid.image(), where.left(), where.top(), where.width(), where.height());
        });
    }

    private void strokePath(Rgb colour, double width, List<Double> dashes) {
        canvas.setStroke(paint(colour));
        canvas.setLineWidth(width);
        canvas.setLineCap(StrokeLineCap.ROUND);
        canvas.setLineJoin(StrokeLineJoin.ROUND);
        canvas.setLineDashes(Doubles.toArray(dashes));
        canvas.stroke();
    }

    private void trace(Outline.Piece piece) {
        Point a = piece.leaving();
        Point b = piece.arriving();
        Point to = piece.to();
        switch (piece.step()) {
            case MOVE -> canvas.moveTo(to.x(), to.y());
            case LINE -> canvas.lineTo(to.x(), to.y());
            case CURVE -> canvas.bezierCurveTo(a.x(), a.y(), b.x(), b.y(), to.x(), to.y());
            case CLOSE -> canvas.closePath();
        }
    }
}
