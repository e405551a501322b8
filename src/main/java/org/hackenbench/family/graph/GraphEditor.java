package org.hackenbench.family.graph;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.drawing.Editor;
import org.hackenbench.drawing.Stroke;
import org.hackenbench.drawing.Tool;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.rules.Colour;

/**
 * The one editor of all drawn graphs.
 *
 * @param redraw makes a ruleset's own drawing of a changed graph
 * @param endless whether the ruleset has endless edges
 */
public record GraphEditor(GraphDrawing drawing, Function<GraphDrawing, Drawing> redraw, boolean endless)
        implements Editor {
    Edit to(GraphDrawing next) {
        return Edit.of(redraw.apply(next));
    }

    @Override
    public String hint(Tool tool) {
        String repeating = endless ? " Z repeats selected edges for ever." : "";
        return switch (tool) {
            case DRAW ->
                "Drag from " + (drawing.isGrounded() ? "the ground or a vertex" : "anywhere")
                        + " to draw an edge. B, R, G choose its colour. Click an edge to recolour it; drag it to bend it."
                        + repeating;
            case SELECT ->
                "Click or drag a box to select. Drag to move; drop a vertex on another to join them." + repeating;
            case ERASE -> "Click or sweep over edges to erase them.";
        };
    }

    @Override
    public Edit edit(Stroke stroke) {
        if (stroke.tool() == Tool.ERASE) {
            return erase(stroke);
        }
        Optional<Integer> vertex = Snapping.vertex(drawing.places(), stroke.start(), stroke.reach());
        boolean onGround = drawing.isGrounded() && Math.abs(stroke.start().y()) < stroke.reach() / 2;
        Optional<Integer> arc = vertex.isPresent() || onGround
                ? Optional.empty()
                : Snapping.arc(drawing, stroke.start(), stroke.reach() / 2);
        Optional<String> item = vertex.map(GraphFigure::vertexId).or(() -> arc.map(GraphFigure::arcId));
        if (stroke.tool() == Tool.SELECT || stroke.shift()) {
            return select(stroke, item);
        }
        if (arc.isPresent()) {
            return stroke.isClick() ? recolour(arc.get(), stroke.colour()) : bend(arc.get(), stroke);
        }
        return stroke.isClick()
                ? to(drawing).selecting(item.map(Set::of).orElse(Set.of()))
                : StrokeToEdge.draw(this, stroke);
    }

    private Edit erase(Stroke stroke) {
        Set<Integer> touched = new HashSet<>();
        for (Point point : stroke.swept()) {
            Snapping.arc(drawing, point, stroke.reach() / 2).ifPresent(touched::add);
        }
        return to(drawing.keeping(index -> !touched.contains(index)));
    }

    /** A click on an edge that has the colour already selects it. So does one on an endless edge, whose word it would wipe out. */
    private Edit recolour(int index, Colour colour) {
        return drawing.arc(index).colour() == colour || drawing.arc(index).isEndless()
                ? to(drawing).selecting(Set.of(GraphFigure.arcId(index)))
                : to(drawing.recoloured(i -> i == index, old -> colour));
    }

    /** The middle of a curve follows the mouse if both control points move 4/3 as far. */
    private Edit bend(int index, Stroke stroke) {
        Arc arc = drawing.arc(index);
        Curve curve = drawing.curve(index);
        Point pull = stroke.end().minus(stroke.start());
        Point shift = pull.times(4 / 3.0);
        Curve pulled = new Curve(
                curve.from(), curve.leaving().plus(shift), curve.arriving().plus(shift), curve.to());
        Arc bent = arc.isLoop()
                ? arc.reaching(curve.at(0.5).plus(pull).minus(curve.from()))
                : arc.following(pulled, stroke.reach() / 4);
        return to(drawing.withArcs(i -> i == index ? bent : drawing.arc(i)));
    }

    private Edit select(Stroke stroke, Optional<String> item) {
        Set<String> selection = new HashSet<>(stroke.shift() ? stroke.selection() : Set.of());
        if (stroke.isClick()) {
            Set<String> clicked = item.map(Set::of).orElse(Set.of());
            return to(drawing).selecting(Sets.symmetricDifference(selection, clicked));
        }
        if (item.isPresent()) {
            Set<String> moved = stroke.selection().contains(item.get()) ? stroke.selection() : Set.of(item.get());
            return new Selection(this, moved).moved(stroke.end().minus(stroke.start()), stroke.reach());
        }
        Rect band = Rect.spanning(stroke.start(), stroke.end());
        for (Mark mark : drawing.figure().marks()) {
            if (mark.pick() != null && band.grown(GraphFigure.RADIUS).contains(mark.bounds())) {
                selection.add(mark.pick());
            }
        }
        return to(drawing).selecting(selection).showing(Figure.of(new Box(band, 0), Role.VACANT));
    }

    @Override
    public List<Command> commands(Set<String> selection, Colour colour) {
        Selection chosen = new Selection(this, selection);
        List<Integer> vertices = chosen.vertices();
        List<Command> commands = new ArrayList<>();
        boolean onlyVertices = selection.size() == vertices.size();
        if (selection.isEmpty()) {
            String name = drawing.isGrounded() ? "New edge from the ground" : "New edge";
            commands.add(new Command(name, "N", () -> grow(vertices, colour)));
        } else if (onlyVertices && vertices.size() == 1) {
            commands.add(new Command("New edge from here", "N", () -> grow(vertices, colour)));
            commands.add(new Command("New loop here", "L", () -> connect(chosen, colour)));
        } else if (onlyVertices && vertices.size() == 2) {
            commands.add(new Command("New edge between", "L", () -> connect(chosen, colour)));
        }
        if (selection.size() == 1) {
            commands.add(new Command(
                    "Label it…", "Enter", () -> label(selection.iterator().next())));
        }
        if (endless) {
            commands.add(new Command("Repeat for ever: an infinite stalk", "Z", () -> Repeating.forEver(this, chosen)));
        }
        List<Integer> repeating =
                chosen.arcs().stream().filter(i -> drawing.arc(i).isEndless()).toList();
        if (!repeating.isEmpty()) {
            commands.add(new Command("Stop repeating", "Shift+Z", () -> Repeating.once(this, repeating)));
        }
        if (!selection.isEmpty()) {
            commands.addAll(chosen.commands());
        }
        commands.add(new Command("Mirror", "F", () -> mirror(selection).selecting(selection)));
        if (drawing.isGrounded()) {
            commands.add(new Command("Tidy up", "T", () -> to(AutoLayout.tidied(drawing))));
        }
        return commands;
    }

    /** With nothing selected, the whole drawing is mirrored. */
    private Edit mirror(Set<String> selection) {
        return new Selection(this, selection.isEmpty() ? items().keySet() : selection).mirrored();
    }

    private Edit connect(Selection ends, Colour colour) {
        List<Integer> vertices = ends.vertices();
        GraphDrawingBuilder builder = new GraphDrawingBuilder(drawing);
        builder.connect(vertices.get(0), vertices.get(vertices.size() - 1), colour);
        return to(builder.drawing()).selecting(ends.ids());
    }

    private Edit label(String item) {
        return to(drawing).asking("Label, such as a or x_1", drawing.labels().getOrDefault(item, ""), reply -> {
            Map<String, String> labels = new HashMap<>(drawing.labels());
            labels.put(item, reply);
            return to(drawing.labelled(labels));
        });
    }

    private Edit grow(List<Integer> vertices, Colour colour) {
        GraphDrawingBuilder builder = new GraphDrawingBuilder(drawing);
        int from = vertices.isEmpty() ? builder.add(builder.freeGround()) : vertices.get(0);
        int to = builder.add(builder.sprout(from, 1));
        builder.connect(from, to, colour);
        return to(builder.drawing()).selecting(Set.of(GraphFigure.vertexId(to)));
    }

    @Override
    public Map<String, String> items() {
        Map<String, String> items = new LinkedHashMap<>();
        for (int i = 0; i < drawing.arcs().size(); i++) {
            Arc arc = drawing.arc(i);
            String name = (arc.isEndless() ? EdgeWords.kind(arc) : arc.colour().word() + " edge") + " "
                    + arc.edge().name();
            items.putIfAbsent(GraphFigure.vertexId(arc.from()), vertexName(arc.from()));
            items.put(GraphFigure.arcId(i), drawing.isGhost(i) ? name + ", not grounded" : name);
            items.putIfAbsent(GraphFigure.vertexId(arc.to()), vertexName(arc.to()));
        }
        return items;
    }

    private static String vertexName(int vertex) {
        return vertex < 0 ? "foot on the ground" : "vertex " + vertex;
    }

    @Override
    public Optional<Drawing> copy(Set<String> selection) {
        GraphDrawing copied = drawing.keeping(new Selection(this, selection)::holdsArc);
        return copied.arcs().isEmpty() ? Optional.empty() : Optional.of(redraw.apply(copied));
    }

    @Override
    public Optional<Edit> paste(Drawing copied) {
        if (!(copied.editor() instanceof GraphEditor source)
                || source.drawing.isGrounded() != drawing.isGrounded()
                || (!endless && Iterables.any(source.drawing.arcs(), Arc::isEndless))) {
            return Optional.empty();
        }
        GraphDrawing other = source.drawing;
        GraphDrawingBuilder builder = new GraphDrawingBuilder(drawing);
        double shift = builder.shiftToClear(other);
        Map<Integer, Integer> names = new HashMap<>();
        other.places().forEach((vertex, at) -> names.put(vertex, builder.add(at.plus(shift, 0))));
        Set<String> pasted = new HashSet<>();
        for (Arc arc : other.arcs()) {
            builder.add(arc.renamed(vertex -> requireNonNull(names.get(vertex))));
            pasted.add(GraphFigure.arcId(drawing.arcs().size() + pasted.size()));
        }
        return Optional.of(to(builder.drawing()).selecting(pasted));
    }
}
