package org.hackenbench.export;

import static java.util.stream.Collectors.joining;

import com.google.common.escape.Escaper;
import com.google.common.xml.XmlEscapers;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.document.PaperSize;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Painter;
import org.hackenbench.figure.PathSink;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Surface;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Theme;
import org.hackenbench.figure.Typesetter;

/** Writes SVG. Text is drawn as outlines, so it needs no font, with the words unseen behind it for search and copying. */
final class Svg implements Surface, PathSink {
    static final double EM = 10;
    private static final Escaper XML = XmlEscapers.xmlContentEscaper();

    private final StringBuilder out = new StringBuilder();

    private Svg() {}

    /** A file. One that stands in a line of text is lowered, so that its middle is on the mathematical axis. */
    static String of(Figure figure, Theme theme, boolean inline) {
        Rect page = ExportStyle.page(figure);
        String height = ExportStyle.decimal(page.height() * PaperSize.POINTS_PER_UNIT);
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                + embedded(
                        figure,
                        theme,
                        "xmlns=\"http://www.w3.org/2000/svg\" width=\""
                                + ExportStyle.decimal(page.width() * PaperSize.POINTS_PER_UNIT) + "pt\" height=\""
                                + height + "pt\""
                                + (inline ? " style=\"vertical-align:calc(0.25em - " + height + "pt / 2)\"" : ""));
    }

    /** The element alone, with some attributes of the caller's. */
    static String embedded(Figure figure, Theme theme, String attributes) {
        Rect page = ExportStyle.page(figure);
        Svg svg = new Svg();
        Painter.paint(figure.placed(Placement.shift(-page.left(), -page.top())), theme, svg);
        return "<svg " + attributes + " viewBox=\"0 0 " + ExportStyle.decimal(page.width()) + " "
                + ExportStyle.decimal(page.height()) + "\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
                + svg.out + "</svg>\n";
    }

    /** The path data of a line of text, which is {@link #EM} units to the em. */
    static String outline(TextRun text) {
        Svg svg = new Svg();
        svg.trace(AffineTransform.getScaleInstance(EM, EM)
                .createTransformedShape(Typesetter.set(text).outline()));
        return svg.out.toString();
    }

    @Override
    public void fill(java.awt.Shape outline, Color colour) {
        path(outline, "fill=\"#" + ExportStyle.hex(colour) + "\"");
    }

    @Override
    public void stroke(java.awt.Shape outline, Color colour, double width, List<Double> dashes) {
        String pattern = dashes.isEmpty()
                ? ""
                : dashes.stream().map(ExportStyle::decimal).collect(joining(" ", " stroke-dasharray=\"", "\""));
        path(
                outline,
                "fill=\"none\" stroke=\"#" + ExportStyle.hex(colour) + "\" stroke-width=\"" + ExportStyle.decimal(width)
                        + "\"" + pattern
                        + (colour.getAlpha() == 255
                                ? ""
                                : " stroke-opacity=\"" + ExportStyle.decimal(colour.getAlpha() / 255.0) + "\""));
    }

    @Override
    public void text(TextRun text, Point origin, double size, Color colour) {
        if (!text.math()) {
            out.append("<text x=\"" + ExportStyle.decimal(origin.x()) + "\" y=\"" + ExportStyle.decimal(origin.y())
                    + "\" font-size=\"" + ExportStyle.decimal(size)
                    + "\" font-family=\"sans-serif\" fill-opacity=\"0\">"
                    + XML.escape(text.content()) + "</text>\n");
        }
        Surface.super.text(text, origin, size, colour);
    }

    private void path(java.awt.Shape outline, String paint) {
        out.append("<path ").append(paint).append(" d=\"");
        trace(outline);
        out.append("\"/>\n");
    }

    @Override
    public void moveTo(Point point) {
        step('M', point);
    }

    @Override
    public void lineTo(Point point) {
        step('L', point);
    }

    @Override
    public void curveTo(Point leaving, Point arriving, Point to) {
        step('C', leaving, arriving, to);
    }

    @Override
    public void close() {
        step('Z');
    }

    private void step(char command, Point... points) {
        out.append(command)
                .append(Stream.of(points)
                        .map(point -> ExportStyle.decimal(point.x()) + " " + ExportStyle.decimal(point.y()))
                        .collect(joining(" ")));
    }
}
