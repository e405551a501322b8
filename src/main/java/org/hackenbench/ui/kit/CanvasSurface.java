package org.hackenbench.ui.kit;

import com.google.common.primitives.Doubles;
import java.awt.Color;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import org.hackenbench.figure.PathSink;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Surface;
import org.hackenbench.figure.TextRun;

/** Draws on a JavaFX canvas. */
record CanvasSurface(GraphicsContext canvas) implements Surface, PathSink {
    /** Computer Modern's hairlines fade on a projector, so mathematics is thickened by this much of its size. */
    static final double EMBOLDENING = 0.02;

    /** However far a picture is shrunk, its lines can be seen. */
    private static final double THINNEST = 0.25;

    static javafx.scene.paint.Color paint(Color colour) {
        return javafx.scene.paint.Color.rgb(
                colour.getRed(), colour.getGreen(), colour.getBlue(), colour.getAlpha() / 255.0);
    }

    @Override
    public void fill(java.awt.Shape outline, Color colour) {
        canvas.beginPath();
        trace(outline);
        canvas.setFill(paint(colour));
        canvas.fill();
    }

    @Override
    public void stroke(java.awt.Shape outline, Color colour, double width, List<Double> dashes) {
        canvas.beginPath();
        trace(outline);
        strokePath(colour, Math.max(width, THINNEST), dashes);
    }

    @Override
    public void text(TextRun text, Point origin, double size, Color colour) {
        Surface.super.text(text, origin, size, colour);
        if (text.math()) {
            strokePath(colour, size * EMBOLDENING, List.of());
        }
    }

    private void strokePath(Color colour, double width, List<Double> dashes) {
        canvas.setStroke(paint(colour));
        canvas.setLineWidth(width);
        canvas.setLineCap(StrokeLineCap.ROUND);
        canvas.setLineJoin(StrokeLineJoin.ROUND);
        canvas.setLineDashes(Doubles.toArray(dashes));
        canvas.stroke();
    }

    @Override
    public void moveTo(Point point) {
        canvas.moveTo(point.x(), point.y());
    }

    @Override
    public void lineTo(Point point) {
        canvas.lineTo(point.x(), point.y());
    }

    @Override
    public void curveTo(Point leaving, Point arriving, Point to) {
        canvas.bezierCurveTo(leaving.x(), leaving.y(), arriving.x(), arriving.y(), to.x(), to.y());
    }

    @Override
    public void close() {
        canvas.closePath();
    }
}
