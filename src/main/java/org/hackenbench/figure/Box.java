package org.hackenbench.figure;

/** A filled rectangle, whose corners are rounded with a radius. */
public record Box(Rect bounds, double radius) implements Shape {
    @Override
    public Box placed(Placement placement) {
        return new Box(placement.apply(bounds), radius * placement.scale());
    }
}
