package org.hackenbench.figure;

/** A place or a displacement. As on a screen, y grows downwards. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);

    public static Point polar(double length, double angle) {
        return new Point(length * Math.cos(angle), length * Math.sin(angle));
    }

    public Point plus(Point other) {
        return plus(other.x, other.y);
    }

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    /** The point that lies this fraction of the way to the other. */
    public Point towards(Point other, double fraction) {
        return new Point(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }

    public double dot(Point other) {
        return x * other.x + y * other.y;
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double angle() {
        return Math.atan2(y, x);
    }

    public double distance(Point other) {
        return minus(other).length();
    }

    /** This direction at length 1, or upwards if it has no length. */
    public Point unit() {
        double length = length();
        return length == 0 ? new Point(0, -1) : times(1 / length);
    }

    /** This displacement turned a quarter turn clockwise. */
    public Point normal() {
        return new Point(-y, x);
    }
}
