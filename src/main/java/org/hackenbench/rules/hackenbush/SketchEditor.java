package org.hackenbench.rules.hackenbush;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Command;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Edit;
import org.hackenbench.rules.Editor;
import org.hackenbench.rules.Stroke;
import org.hackenbench.rules.Tool;

/** The gestures of a Hackenbush drawing. */
record SketchEditor(Sketch sketch) implements Editor {
    @Override
    public String hint(Tool tool) {
        return switch (tool) {
            case DRAW ->
                "Drag from the ground or a vertex to draw an edge. B, R, G choose its colour. Click an edge to recolour it; drag it to bend it.";
            case SELECT -> "Click or drag a box to select. Drag to move; drop a vertex on another to join them.";
            case ERASE -> "Click or sweep over edges to erase them.";
        };
    }

    @Override
    public Edit edit(Stroke stroke) {
        if (stroke.tool() == Tool.ERASE) {
            return erase(stroke);
        }
        Optional<Integer> vertex = Snap.vertex(sketch, stroke.start(), stroke.reach(), any -> true);
        boolean onGround = Math.abs(stroke.start().y()) < stroke.reach() / 2;
        Optional<Integer> arc = vertex.isPresent() || onGround
                ? Optional.empty()
                : Snap.arc(sketch, stroke.start(), stroke.reach() / 2);
        Optional<String> item = vertex.map(SketchFigure::vertexId).or(() -> arc.map(SketchFigure::arcId));
        if (stroke.tool() == Tool.SELECT || stroke.shift()) {
            return select(stroke, item);
        }
        if (arc.isPresent()) {
            return stroke.isClick() ? recolour(arc.get(), stroke.colour()) : bend(arc.get(), stroke);
        }
        return stroke.isClick()
                ? Edit.of(sketch).selecting(item.map(Set::of).orElse(Set.of()))
                : Chalk.draw(sketch, stroke);
    }

    private Edit erase(Stroke stroke) {
        Set<Integer> touched = new HashSet<>();
        stroke.swept()
                .forEach(point -> Snap.arc(sketch, point, stroke.reach() / 2).ifPresent(touched::add));
        return Edit.of(sketch.keeping(index -> !touched.contains(index)));
    }

    private Edit recolour(int index, Colour colour) {
        Arc arc = sketch.arcs().get(index);
        Draft draft = new Draft(sketch);
        draft.set(index, arc.coloured(colour));
        return Edit.of(draft.sketch()).selecting(arc.colour() == colour ? Set.of(SketchFigure.arcId(index)) : Set.of());
    }

    private Edit bend(int index, Stroke stroke) {
        Arc arc = sketch.arcs().get(index);
        Curve curve = sketch.curve(index);
        Point pull = stroke.end().minus(stroke.start());
        Curve bent = new Curve(
                curve.from(),
                curve.leaving().plus(pull.times(4 / 3.0)),
                curve.arriving().plus(pull.times(4 / 3.0)),
                curve.to());
        Draft draft = new Draft(sketch);
        draft.set(
                index,
                arc.isLoop()
                        ? Arc.loop(
                                arc.from(),
                                arc.colour(),
                                curve.at(0.5).plus(pull).minus(curve.from()))
                        : Chalk.straightened(arc.from(), arc.to(), arc.colour(), bent, stroke.reach() / 4));
        return Edit.of(draft.sketch());
    }

    private Edit select(Stroke stroke, Optional<String> item) {
        Set<String> selection = new HashSet<>(stroke.shift() ? stroke.selection() : Set.of());
        if (stroke.isClick()) {
            item.filter(id -> !selection.remove(id)).ifPresent(selection::add);
            return Edit.of(sketch).selecting(selection);
        }
        if (item.isPresent()) {
            Set<String> moved = stroke.selection().contains(item.get()) ? stroke.selection() : Set.of(item.get());
            return new Chosen(sketch, moved).moved(stroke.end().minus(stroke.start()), stroke.reach());
        }
        Rect band = Rect.spanning(stroke.start(), stroke.end());
        sketch.figure().marks().stream()
                .filter(mark -> mark.pick() != null
                        && band.grown(SketchFigure.RADIUS).contains(mark.shape().bounds()))
                .forEach(mark -> selection.add(mark.pick()));
        return Edit.of(sketch).selecting(selection).showing(Figure.of(Mark.of(new Box(band, 0), Role.VACANT)));
    }

    @Override
    public List<Command> commands(Set<String> selection, Colour colour) {
        Chosen chosen = new Chosen(sketch, selection);
        List<Integer> vertices = chosen.vertices();
        List<Command> commands = new ArrayList<>();
        if (vertices.size() <= 1 && selection.size() == vertices.size()) {
            commands.add(new Command(
                    vertices.isEmpty() ? "New edge from the ground" : "New edge from here",
                    "N",
                    () -> grow(vertices, colour)));
        }
        if (selection.size() == vertices.size() && (vertices.size() == 1 || vertices.size() == 2)) {
            commands.add(new Command(vertices.size() == 1 ? "New loop here" : "New edge between", "L", () -> {
                Draft draft = new Draft(sketch);
                draft.connect(vertices.get(0), vertices.get(vertices.size() - 1), colour);
                return Edit.of(draft.sketch()).selecting(selection);
            }));
        }
        if (!selection.isEmpty()) {
            commands.addAll(chosen.commands());
        }
        commands.add(new Command(
                "Mirror",
                "F",
                () -> (selection.isEmpty() ? new Chosen(sketch, items().keySet()) : chosen)
                        .mirrored()
                        .selecting(selection)));
        commands.add(new Command("Tidy up", "T", () -> Edit.of(Tidying.of(sketch))));
        return commands;
    }

    private Edit grow(List<Integer> vertices, Colour colour) {
        Draft draft = new Draft(sketch);
        int from = vertices.isEmpty() ? draft.add(draft.freeGround()) : vertices.get(0);
        int to = draft.add(draft.sprout(from));
        draft.connect(from, to, colour);
        return Edit.of(draft.sketch()).selecting(Set.of(SketchFigure.vertexId(to)));
    }

    @Override
    public Map<String, String> items() {
        Map<String, String> items = new LinkedHashMap<>();
        for (int i = 0; i < sketch.arcs().size(); i++) {
            Arc arc = sketch.arcs().get(i);
            items.putIfAbsent(SketchFigure.vertexId(arc.from()), vertexName(arc.from()));
            items.put(
                    SketchFigure.arcId(i),
                    arc.colour().word() + " edge " + arc.edge().name() + (sketch.isGhost(i) ? ", not grounded" : ""));
            items.putIfAbsent(SketchFigure.vertexId(arc.to()), vertexName(arc.to()));
        }
        return items;
    }

    private static String vertexName(int vertex) {
        return vertex < 0 ? "foot on the ground" : "vertex " + vertex;
    }

    @Override
    public Optional<Drawing> copy(Set<String> selection) {
        Sketch copied = sketch.keeping(new Chosen(sketch, selection)::holdsArc);
        return copied.arcs().isEmpty() ? Optional.empty() : Optional.of(copied);
    }

    @Override
    public Optional<Edit> paste(Drawing copied) {
        if (!(copied instanceof Sketch other)) {
            return Optional.empty();
        }
        Draft draft = new Draft(sketch);
        double shift = draft.freeGround().x()
                - other.places().values().stream().mapToDouble(Point::x).min().orElse(0);
        Map<Integer, Integer> names = new HashMap<>();
        other.places().forEach((vertex, at) -> names.put(vertex, draft.add(at.plus(shift, 0))));
        Set<String> pasted = new HashSet<>();
        other.arcs()
                .forEach(arc -> pasted.add(
                        SketchFigure.arcId(draft.add(arc.renamed(vertex -> requireNonNull(names.get(vertex)))))));
        return Optional.of(Edit.of(draft.sketch()).selecting(pasted));
    }
}
