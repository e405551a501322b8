package org.hackenbench.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The marks that are already in a picture, among which labels look for free room. */
public final class LabelPlacer {
    private static final int RINGS = 12;
    private static final double[] ALONG = {0.5, 0.38, 0.62, 0.26, 0.74};

    private final List<Shape> shapes = new ArrayList<>();
    private final List<Rect> bounds = new ArrayList<>();

    public LabelPlacer(Figure figure) {
        figure.marks().forEach(mark -> add(mark.shape()));
    }

    public void add(Shape shape) {
        shapes.add(shape);
        bounds.add(shape.bounds());
    }

    public boolean isFree(Rect room) {
        for (int i = 0; i < shapes.size(); i++) {
            if (bounds.get(i).overlaps(room) && shapes.get(i).overlaps(room)) {
                return false;
            }
        }
        return true;
    }

    /** Takes the first of the candidates that touches nothing. */
    public Optional<TextShape> seat(Stream<TextShape> candidates) {
        Optional<TextShape> seated =
                candidates.filter(label -> isFree(label.bounds().grown(1.5))).findFirst();
        seated.ifPresent(this::add);
        return seated;
    }

    /** The label moved so that its near side is a gap away from a point, in a direction of length 1. */
    public static TextShape off(TextShape label, Point point, Point direction, double gap) {
        Rect size = label.bounds();
        double reach = Math.abs(direction.x()) * size.width() / 2 + Math.abs(direction.y()) * size.height() / 2;
        return label.movedTo(point.plus(direction.times(gap + reach)));
    }

    /** Places next to the line first, and then further and further round about. */
    public static Stream<TextShape> beside(TextShape label, Line line) {
        Curve curve = line.curves().get(0);
        Stream<TextShape> near = DoubleStream.of(ALONG)
                .boxed()
                .flatMap(t -> Stream.of(1, -1)
                        .map(side -> off(
                                label, curve.at(t), curve.direction(t).normal().times(side), line.width() / 2 + 3)));
        Stream<TextShape> far = IntStream.range(0, RINGS * 16)
                .mapToObj(i -> off(
                        label,
                        curve.at(0.5),
                        Point.polar(1, Math.PI * i / 8),
                        label.size() * Math.pow(1.45, Math.floorDiv(i, 16))));
        return Stream.concat(near, far);
    }
}
