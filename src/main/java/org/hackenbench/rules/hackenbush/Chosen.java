package org.hackenbench.rules.hackenbush;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Point;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Command;
import org.hackenbench.rules.Edit;

/** The selected items of a sketch, and what can be done to them. */
record Chosen(Sketch sketch, Set<String> ids) {
    private static final double NUDGE = 8;

    List<Integer> vertices() {
        return sketch.places().keySet().stream().filter(this::holdsVertex).toList();
    }

    private boolean holdsVertex(int vertex) {
        return ids.contains(SketchFigure.vertexId(vertex));
    }

    boolean holdsArc(int index) {
        return ids.contains(SketchFigure.arcId(index));
    }

    /** The selected vertices and the ends of the selected arcs. */
    private Set<Integer> ends() {
        Set<Integer> ends = new TreeSet<>(vertices());
        IntStream.range(0, sketch.arcs().size())
                .filter(this::holdsArc)
                .mapToObj(sketch.arcs()::get)
                .forEach(arc -> ends.addAll(List.of(arc.from(), arc.to())));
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
        commands.add(new Command("Erase", Command.DELETE, () -> Edit.of(sketch.keeping(this::survives))));
        return commands;
    }

    /** Erasing vertices alone takes their edges. Beside edges, as a rubber band selects them, they take no more. */
    private boolean survives(int index) {
        Arc arc = sketch.arcs().get(index);
        boolean onlyVertices = ids.stream().allMatch(id -> id.startsWith("v"));
        return !holdsArc(index) && !(onlyVertices && (holdsVertex(arc.from()) || holdsVertex(arc.to())));
    }

    private Edit recoloured(UnaryOperator<Colour> change) {
        Draft draft = new Draft(sketch);
        for (int i = 0; i < sketch.arcs().size(); i++) {
            if (holdsArc(i)) {
                draft.set(
                        i,
                        sketch.arcs()
                                .get(i)
                                .coloured(change.apply(sketch.arcs().get(i).colour())));
            }
        }
        return Edit.of(draft.sketch()).selecting(ids);
    }

    /** Feet slide along the ground. A vertex that lands on another, or on the ground, is joined to it. */
    Edit moved(Point by, double reach) {
        Set<Integer> ends = ends();
        Point pull = ends.size() > 1 && ends.stream().anyMatch(vertex -> vertex < 0) ? new Point(by.x(), 0) : by;
        Draft draft = new Draft(sketch);
        Map<Integer, Integer> joins = new TreeMap<>();
        for (int vertex : ends) {
            Point at = Snap.settled(sketch.place(vertex).plus(pull), reach);
            Optional<Integer> under =
                    Snap.vertex(sketch, at, ends.size() == 1 ? reach : reach / 2, other -> !ends.contains(other));
            draft.put(vertex, vertex < 0 ? new Point(at.x(), 0) : at);
            if (under.isPresent()) {
                joins.put(vertex, under.get());
            } else if (vertex > 0 && at.y() == 0) {
                joins.put(vertex, draft.add(at));
            }
        }
        joins.forEach(draft::join);
        Figure rings = joins.values().stream()
                .map(kept -> Snap.ring(draft.place(kept), reach))
                .reduce(Figure.EMPTY, Figure::under);
        return Edit.of(draft.sketch())
                .selecting(joins.isEmpty() ? ids : Set.of())
                .showing(rings);
    }

    Edit mirrored() {
        Set<Integer> ends = ends();
        DoubleSummaryStatistics xs =
                ends.stream().mapToDouble(vertex -> sketch.place(vertex).x()).summaryStatistics();
        UnaryOperator<Point> mirror = at -> new Point(xs.getMin() + xs.getMax() - at.x(), at.y());
        Draft draft = new Draft(sketch);
        ends.forEach(vertex -> draft.put(vertex, mirror.apply(sketch.place(vertex))));
        for (int i = 0; i < sketch.arcs().size(); i++) {
            Arc arc = sketch.arcs().get(i);
            if (ends.contains(arc.from()) && ends.contains(arc.to())) {
                draft.set(
                        i,
                        Arc.along(
                                arc.from(),
                                arc.to(),
                                arc.colour(),
                                sketch.curve(i).map(mirror)));
            }
        }
        return Edit.of(draft.sketch());
    }
}
