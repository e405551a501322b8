package org.hackenbench.figure;

import java.awt.geom.PathIterator;

/** Receives an outline piece by piece. Quadratic pieces arrive as cubics, which every format has. */
public interface PathSink {
    void moveTo(Point point);

    void lineTo(Point point);

    void curveTo(Point leaving, Point arriving, Point to);

    void close();

    default void trace(java.awt.Shape outline) {
        double[] c = new double[6];
        Point at = Point.ORIGIN;
        for (PathIterator path = outline.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(c);
            Point first = new Point(c[0], c[1]);
            Point second = new Point(c[2], c[3]);
            Point end = kind == PathIterator.SEG_CUBICTO
                    ? new Point(c[4], c[5])
                    : kind == PathIterator.SEG_QUADTO ? second : first;
            switch (kind) {
                case PathIterator.SEG_MOVETO -> moveTo(end);
                case PathIterator.SEG_LINETO -> lineTo(end);
                case PathIterator.SEG_QUADTO -> curveTo(at.towards(first, 2 / 3.0), end.towards(first, 2 / 3.0), end);
                case PathIterator.SEG_CUBICTO -> curveTo(first, second, end);
                default -> close();
            }
            at = end;
        }
    }
}
