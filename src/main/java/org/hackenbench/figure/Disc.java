package org.hackenbench.figure;

/** A filled circle. */
public record Disc(Point centre, double radius) implements Shape {
    @Override
    public Rect bounds() {
        return Rect.around(centre, 2 * radius, 2 * radius);
    }

    @Override
    public double distance(Point point) {
        return Math.max(0, point.distance(centre) - radius);
    }

    @Override
    public Disc placed(Placement placement) {
        return new Disc(placement.apply(centre), radius * placement.scale());
    }
}
