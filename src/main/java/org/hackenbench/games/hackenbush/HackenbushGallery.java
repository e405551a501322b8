package org.hackenbench.games.hackenbush;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.family.graph.Arc;
import org.hackenbench.family.graph.GraphDrawing;
import org.hackenbench.family.graph.GraphDrawingBuilder;
import org.hackenbench.figure.Point;
import org.hackenbench.notation.Arguments;
import org.hackenbench.rules.Colour;

/** Pictures to start from. Each is drawn as chains of points, given as x and height. */
final class HackenbushGallery {
    private final GraphDrawingBuilder builder = new GraphDrawingBuilder(GraphDrawing.onGround());
    private final Map<Point, Integer> vertices = new HashMap<>();

    private HackenbushGallery() {}

    static Map<String, Drawing> pictures() {
        Map<String, Drawing> pictures = new LinkedHashMap<>();
        pictures.put(
                "Flowers",
                new HackenbushGallery()
                        .chain(Colour.GREEN, 0, 0, -6, 60, 0, 120)
                        .loops(Colour.BLUE, 0, 120, 200, 140, 90, 40, -20)
                        .chain(Colour.GREEN, 130, 0, 130, 70)
                        .loops(Colour.RED, 130, 70, 155, 90, 25)
                        .drawing());
        pictures.put(
                "House",
                new HackenbushGallery()
                        .chain(Colour.BLUE, 0, 0, 0, 90, 150, 90, 150, 0)
                        .chain(Colour.RED, 0, 90, 75, 160, 112, 125, 150, 90)
                        .chain(Colour.RED, 50, 0, 50, 58, 95, 58, 95, 0)
                        .chain(Colour.BLUE, 112, 125, 112, 170)
                        .loops(Colour.GREEN, 112, 170, 40)
                        .drawing());
        pictures.put(
                "Dog",
                new HackenbushGallery()
                        .chain(Colour.BLUE, 0, 0, 20, 62, 40, 0)
                        .chain(Colour.RED, 105, 0, 125, 62, 145, 0)
                        .chain(Colour.GREEN, 20, 62, 125, 62, 148, 112)
                        .chain(Colour.RED, 20, 62, -18, 105)
                        .chain(Colour.BLUE, 148, 112, 205, 108, 162, 148, 148, 112)
                        .loops(Colour.RED, 162, 148, 160)
                        .drawing());
        pictures.put(
                "Girl",
                new HackenbushGallery()
                        .chain(Colour.GREEN, 32, 0, 32, 52, 72, 52, 72, 0)
                        .chain(Colour.GREEN, 32, 52, -5, 56, 52, 135, 109, 56, 72, 52)
                        .chain(Colour.GREEN, -12, 150, 14, 118, 52, 135, 92, 118, 128, 135)
                        .chain(Colour.GREEN, 52, 135, 52, 162)
                        .loops(Colour.GREEN, 52, 162, 90)
                        .drawing());
        pictures.put(
                "Redwood bed",
                new HackenbushGallery()
                        .chain(Colour.BLUE, 0, 0, 0, 50)
                        .chain(Colour.BLUE, 70, 0, 70, 50)
                        .chain(Colour.BLUE, 140, 0, 140, 50)
                        .chain(Colour.BLUE, 210, 0, 210, 50)
                        .chain(Colour.RED, 0, 50, 35, 100, 70, 50, 105, 100, 140, 50, 175, 100, 210, 50)
                        .drawing());
        pictures.put("Two thirds", typed("BR[BR]"));
        pictures.put("Beanstalks", typed("([B]R;[R];B[R])"));
        pictures.put("Endless tree", typed("B([B];[RB]B;R[R])"));
        return pictures;
    }

    private static Drawing typed(String edges) {
        return Drawing.of(Hackenbush.USUAL.read(Arguments.of(edges)));
    }

    private HackenbushGallery chain(Colour colour, int... coordinates) {
        for (int i = 2; i < coordinates.length; i += 2) {
            builder.connect(
                    vertex(coordinates[i - 2], coordinates[i - 1]), vertex(coordinates[i], coordinates[i + 1]), colour);
        }
        return this;
    }

    private HackenbushGallery loops(Colour colour, int x, int height, int... degrees) {
        for (int angle : degrees) {
            builder.add(Arc.loop(vertex(x, height), colour, Point.polar(48, -Math.toRadians(angle))));
        }
        return this;
    }

    private Drawing drawing() {
        return new HackenbushDrawing(Hackenbush.USUAL, builder.drawing());
    }

    private int vertex(int x, int height) {
        return vertices.computeIfAbsent(new Point(x, -height), builder::add);
    }
}
