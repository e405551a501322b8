package org.hackenbench.family.graph;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Edit;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Point;
import org.hackenbench.rules.Colour;

/** The selected items of a drawing, and what can be done to them. */
record Selection(GraphEditor editor, Set<String> ids) {
    private static final double NUDGE = 8;

    private GraphDrawing drawing() {
        return editor.drawing();
    }

    List<Integer> vertices() {
        return drawing().places().keySet().stream().filter(this::holdsVertex).toList();
    }

    List<Integer> arcs() {
        return drawing().indices().filter(this::holdsArc).boxed().toList();
    }

    private boolean holdsVertex(int vertex) {
        return ids.contains(GraphFigure.vertexId(vertex));
    }

    boolean holdsArc(int index) {
        return ids.contains(GraphFigure.arcId(index));
    }

    /** The selected vertices and the ends of the selected arcs. */
    private Set<Integer> ends() {
        Set<Integer> ends = new TreeSet<>(vertices());
        for (int i = 0; i < drawing().arcs().size(); i++) {
            if (holdsArc(i)) {
                ends.addAll(drawing().arc(i).ends());
            }
        }
        return ends;
    }

    List<Command> commands() {
        List<Command> commands = new ArrayList<>();
        if (ids.size() > vertices().size()) {
            for (Colour colour : Colour.values()) {
                commands.add(new Command(
                        "Make " + colour.word(), colour.name().substring(0, 1), () -> recoloured(any -> colour)));
            }
            commands.add(new Command("Swap blue and red", "Minus", () -> recoloured(Colour::negate)));
        }
        commands.add(new Command("Move left", "Alt+Left", () -> moved(new Point(-NUDGE, 0), 1)));
        commands.add(new Command("Move right", "Alt+Right", () -> moved(new Point(NUDGE, 0), 1)));
        commands.add(new Command("Move up", "Alt+Up", () -> moved(new Point(0, -NUDGE), 1)));
        commands.add(new Command("Move down", "Alt+Down", () -> moved(new Point(0, NUDGE), 1)));
        commands.add(
                new Command("Erase", Command.DELETE, () -> editor.to(drawing().keeping(this::survives))));
        return commands;
    }

    /** If only vertices are selected, their edges are erased with them. Otherwise just the selected edges are. */
    private boolean survives(int index) {
        Arc arc = drawing().arc(index);
        boolean onlyVertices = ids.stream().allMatch(id -> id.startsWith("v"));
        return !holdsArc(index) && !(onlyVertices && (holdsVertex(arc.from()) || holdsVertex(arc.to())));
    }

    private Edit recoloured(UnaryOperator<Colour> change) {
        return editor.to(drawing().recoloured(this::holdsArc, change)).selecting(ids);
    }

    /** Feet slide along the ground. A vertex that lands on another, or on the ground, is joined to it. */
    Edit moved(Point by, double reach) {
        Set<Integer> ends = ends();
        Point pull = ends.size() > 1 && ends.stream().anyMatch(vertex -> vertex < 0) ? new Point(by.x(), 0) : by;
        GraphDrawingBuilder builder = new GraphDrawingBuilder(drawing());
        Map<Integer, Point> others = Maps.filterKeys(drawing().places(), vertex -> !ends.contains(vertex));
        Map<Integer, Integer> joins = new TreeMap<>();
        for (int vertex : ends) {
            Point at = Snapping.settled(drawing(), drawing().place(vertex).plus(pull), reach);
            Optional<Integer> met = Snapping.vertex(others, at, ends.size() == 1 ? reach : reach / 2);
            builder.put(vertex, vertex < 0 ? new Point(at.x(), 0) : at);
            if (met.isPresent()) {
                joins.put(vertex, met.get());
            } else if (drawing().isGrounded() && vertex > 0 && at.y() == 0) {
                joins.put(vertex, builder.add(at));
            }
        }
        joins.forEach(builder::join);
        Figure rings = Figure.layers(joins.values().stream().map(kept -> Snapping.ring(builder.place(kept), reach)));
        return editor.to(builder.drawing())
                .selecting(joins.isEmpty() ? ids : Set.of())
                .showing(rings);
    }

    Edit mirrored() {
        Set<Integer> ends = ends();
        DoubleSummaryStatistics xs =
                ends.stream().mapToDouble(vertex -> drawing().place(vertex).x()).summaryStatistics();
        UnaryOperator<Point> mirror = at -> new Point(xs.getMin() + xs.getMax() - at.x(), at.y());
        GraphDrawing reshaped = drawing().withArcs(i -> {
            Arc arc = drawing().arc(i);
            return ends.containsAll(arc.ends()) ? arc.along(drawing().curve(i).map(mirror)) : arc;
        });
        Map<Integer, Point> places = new HashMap<>(drawing().places());
        ends.forEach(vertex -> places.put(vertex, mirror.apply(drawing().place(vertex))));
        return editor.to(reshaped.with(places, reshaped.arcs()));
    }
}
