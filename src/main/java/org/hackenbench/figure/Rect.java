package org.hackenbench.figure;

import java.awt.geom.Rectangle2D;

/** An upright rectangle. */
public record Rect(double left, double top, double right, double bottom) {
    public static Rect around(Point centre, double width, double height) {
        return new Rect(
                centre.x() - width / 2, centre.y() - height / 2, centre.x() + width / 2, centre.y() + height / 2);
    }

    public static Rect spanning(Point a, Point b) {
        return new Rect(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.max(a.x(), b.x()), Math.max(a.y(), b.y()));
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public Point centre() {
        return new Point((left + right) / 2, (top + bottom) / 2);
    }

    public Rect grown(double margin) {
        return new Rect(left - margin, top - margin, right + margin, bottom + margin);
    }

    public Rect union(Rect other) {
        return new Rect(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public boolean contains(Point point) {
        return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
    }

    public boolean contains(Rect other) {
        return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
    }

    public boolean overlaps(Rect other) {
        return other.left < right && other.right > left && other.top < bottom && other.bottom > top;
    }

    public double distance(Point point) {
        double dx = Math.max(0, Math.max(left - point.x(), point.x() - right));
        double dy = Math.max(0, Math.max(top - point.y(), point.y() - bottom));
        return Math.sqrt(dx * dx + dy * dy);
    }

    public boolean isCrossedBy(Point from, Point to) {
        return new Rectangle2D.Double(left, top, width(), height()).intersectsLine(from.x(), from.y(), to.x(), to.y());
    }
}
