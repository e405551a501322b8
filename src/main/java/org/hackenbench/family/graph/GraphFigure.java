package org.hackenbench.family.graph;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hackenbench.drawing.Roles;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.text.UserName;

/** Draws a drawing. Arcs have the pick ids e0, e1 and so on, and vertices v and their number. */
public final class GraphFigure {
    static final double WIDTH = 5.5;
    static final double RADIUS = 4.8;

    /** An edge of this length or more has the full width. */
    private static final double NEAR = 34;
    /** The least share of that width, and the share of its radius that a vanishing point has. */
    private static final double FARTHEST = 0.2;

    private static final double VANISHING = 0.55;
    private static final double DOT = 2.5;
    private static final double MARGIN = 40;
    private static final double HATCH = 11;
    private static final int MOST_HATCHES = 300;

    private GraphFigure() {}

    public static String arcId(int index) {
        return "e" + index;
    }

    static String vertexId(int vertex) {
        return "v" + vertex;
    }

    /** A short edge is thinner, so that it looks far away. */
    static Line line(Curve curve) {
        return Line.of(curve, WIDTH * scale(curve));
    }

    private static double scale(Curve curve) {
        return Doubles.constrainToRange(Math.pow(curve.length() / NEAR, 0.65), FARTHEST, 1);
    }

    static Figure of(GraphDrawing drawing) {
        List<Mark> marks = drawing.isGrounded() ? ground(drawing.xs()) : new ArrayList<>();
        Set<Integer> standing = new HashSet<>();
        Map<Integer, Double> scales = new HashMap<>();
        Rect firstGhost = null;
        for (int i = 0; i < drawing.arcs().size(); i++) {
            Arc arc = drawing.arc(i);
            boolean ghost = drawing.isGhost(i);
            Optional<Crowd> crowd = drawing.crowd(i);
            if (crowd.isPresent()) {
                marks.addAll(i == crowd.get().first() ? crowd.get().marks(drawing) : List.of());
                scales.merge(drawing.top(i), i == crowd.get().last() ? FARTHEST : 0, Math::min);
            } else if (arc.isEndless()) {
                Recession recession = drawing.recession(i);
                receding(recession, arcId(i)).forEach(mark -> marks.add(mark.fadedIf(ghost)));
                scales.merge(
                        drawing.foot(i),
                        scale(recession.line(recession.spans().get(0)).curves().get(0)),
                        Math::min);

            } else {
                marks.add(Mark.of(drawing.line(i), Roles.ofEdge(arc.colour()), arcId(i))
                        .fadedIf(ghost));
                double scale = scale(drawing.curve(i));
                arc.ends().forEach(end -> scales.merge(end, scale, Math::min));
            }
            if (!ghost) {
                standing.addAll(arc.ends());
            } else if (firstGhost == null) {
                firstGhost = drawing.line(i).bounds();
            }
        }
        drawing.places().forEach((vertex, at) -> {
            double radius = RADIUS * scales.getOrDefault(vertex, VANISHING);
            if (radius > 0) {
                marks.add(Mark.of(new Disc(at, radius), Role.VERTEX, vertexId(vertex))
                        .fadedIf(!standing.contains(vertex)));
            }
        });
        if (firstGhost != null) {
            Point over = new Point(firstGhost.centre().x(), firstGhost.top() - 14);
            marks.add(Mark.words("not grounded: counts for nothing", over, 10, Role.MUTED));
        }
        return new Figure(marks)
                .behind(labels(drawing, marks))
                .described(() -> Prose.of("A drawing with {}", GraphWords.of(drawing)));
    }

    /** The letters and dots of an endless edge, and over them the joints. */
    private static List<Mark> receding(Recession recession, String id) {
        List<Mark> marks = new ArrayList<>();
        List<Mark> joints = new ArrayList<>();
        for (Recession.Span span : recession.spans()) {
            Curve own = recession.curve().part(span.start(), span.end());
            if (span.isDots()) {
                double radius = Math.min(DOT, own.length() / 11);
                for (int i = 0; i < span.colours().size(); i++) {
                    Disc dot = new Disc(own.at(0.22 * (i + 1)), radius * (1 - 0.12 * i));
                    marks.add(Mark.of(dot, Roles.ofEdge(span.colours().get(i)), id));
                }
            } else {
                marks.add(Mark.of(line(own), Roles.ofEdge(span.colours().get(0)), id));
                joints.add(Mark.of(new Disc(own.to(), RADIUS * scale(own.part(0, 0.78))), Role.VERTEX, id));
            }
            if (span.isDots() && span.end() < 1) {
                joints.add(Mark.of(new Disc(own.to(), RADIUS * Math.min(VANISHING, scale(own))), Role.VERTEX, id));
            }
        }
        marks.addAll(joints);
        return marks;
    }

    private static Figure labels(GraphDrawing drawing, List<Mark> drawn) {
        if (drawing.labels().isEmpty()) {
            return Figure.EMPTY;
        }
        LabelPlacer placer = new LabelPlacer(new Figure(drawn));
        drawing.places()
                .forEach((vertex, at) -> drawing.name(vertex)
                        .ifPresent(name -> placer.placeAround(new Disc(at, RADIUS), Math.PI, label(name), Role.INK)));
        for (int i = 0; i < drawing.arcs().size(); i++) {
            Arc arc = drawing.arc(i);
            if (!arc.label().isEmpty()) {
                placer.placeBeside(drawing.line(i), label(arc.label()), Roles.ofEdge(arc.colour()));
            }
        }
        return placer.figure();
    }

    private static TextShape label(String name) {
        return TextShape.math(UserName.markup(name).tex(), Point.ORIGIN, 18);
    }

    /** A longer ground, and room above it for the next edge. */
    static Rect frame(GraphDrawing drawing) {
        Rect drawn = drawing.figure().bounds();
        double half = Math.max(drawn.width() / 2 + 8, 1.4 * GraphDrawing.STEP);
        double middle = drawn.centre().x();
        double top = Math.min(drawn.top() - 30, -2.4 * GraphDrawing.STEP);
        return new Rect(middle - half, top, middle + half, drawn.bottom());
    }

    private static List<Mark> ground(DoubleSummaryStatistics xs) {
        double left = (xs.getCount() == 0 ? 0 : xs.getMin()) - MARGIN;
        double right = (xs.getCount() == 0 ? 0 : xs.getMax()) + MARGIN;
        List<Curve> hatches = new ArrayList<>();
        double step = Math.max(HATCH, (right - left) / MOST_HATCHES);
        for (long i = (long) Math.ceil((left + 6) / step); i * step <= right; i++) {
            hatches.add(Curve.straight(new Point(i * step, 2), new Point(i * step - 7, 10)));
        }
        return new ArrayList<>(List.of(
                Mark.of(new Line(hatches, 1, false), Role.GUIDE),
                Mark.line(new Point(left, 0), new Point(right, 0), 2.6, Role.INK)));
    }
}
