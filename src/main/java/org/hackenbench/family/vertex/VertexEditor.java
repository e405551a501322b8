package org.hackenbench.family.vertex;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.drawing.Editor;
import org.hackenbench.drawing.Stroke;
import org.hackenbench.drawing.Tool;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.Snapping;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.rules.Colour;

/** The one editor of games on vertices. A click makes or fills a vertex, and a drag makes an edge. */
record VertexEditor(VertexDrawing drawing) implements Editor {
    private static final double GAP = 70;
    private static final ImmutableMap<String, Point> NUDGES = ImmutableMap.of(
            "Left", new Point(-10, 0), "Right", new Point(10, 0), "Up", new Point(0, -10), "Down", new Point(0, 10));

    private VertexRules rules() {
        return drawing.position().rules();
    }

    private VertexGraph graph() {
        return drawing.position().graph();
    }

    @Override
    public String hint(Tool tool) {
        return switch (tool) {
            case ERASE -> "Click a vertex or an edge to remove it.";
            case SELECT -> "Drag a vertex to move it.";
            case DRAW ->
                "Click for a vertex, and drag from one for "
                        + (rules().isDirected()
                                ? "an arrow (G is for both players) or a loop. Click a vertex for tokens."
                                : rules().isColoured() ? "an edge. Click a vertex to colour it." : "an edge.")
                        + " Shift moves a vertex.";
        };
    }

    private Optional<Integer> vertexAt(Point point) {
        return Snapping.vertex(drawing.places(), point, 1.6 * VertexDrawing.RADIUS);
    }

    @Override
    public Edit edit(Stroke stroke) {
        Optional<Integer> from = vertexAt(stroke.start());
        Optional<String> item =
                from.map(vertex -> "v" + vertex).or(() -> drawing.figure().pick(stroke.start(), stroke.reach()));
        Set<String> touched = item.map(Set::of).orElse(Set.of());
        if (stroke.tool() == Tool.ERASE) {
            return removed(touched);
        }
        if (stroke.tool() == Tool.SELECT || stroke.shift()) {
            Point pull = stroke.end().minus(stroke.start());
            Edit moved = from.isEmpty()
                    ? Edit.of(drawing)
                    : edit(graph(), Map.of(from.get(), drawing.place(from.get()).plus(pull)));
            return moved.selecting(touched);
        }
        if (stroke.isClick() && item.isPresent()) {
            return painted(item.get(), stroke.colour());
        }
        int fresh = fresh();
        if (from.isEmpty()) {
            return edit(graph().with(fresh, 0), Map.of(fresh, stroke.end()));
        }
        int to = vertexAt(stroke.end()).orElse(fresh);
        boolean wentRound =
                stroke.points().stream().anyMatch(at -> at.distance(stroke.start()) > 2.4 * VertexDrawing.RADIUS);
        if (to == from.get() && !(rules().isDirected() && wentRound)) {
            return Edit.of(drawing);
        }
        return edit(joined(from.get(), to, stroke.colour()), to == fresh ? Map.of(fresh, stroke.end()) : Map.of());
    }

    /** A new edge takes the place of one between the same vertices, and an arrow that of one which goes the same way. */
    private VertexGraph joined(int from, int to, Colour colour) {
        Edge added = rules().edge(from, to, colour);
        List<Edge> edges = new ArrayList<>(graph().edges());
        edges.removeIf(edge -> edge.from() == added.from() && edge.to() == added.to());
        edges.add(added);
        return graph().withEdges(edges);
    }

    /** Recolours an arrow, steps a vertex through 0 to 3 tokens, or gives it the colour or takes that away again. */
    private Edit painted(String item, Colour colour) {
        int number = Integer.parseInt(item.substring(1));
        if (item.startsWith("e")) {
            Edge edge = graph().edges().get(number);
            return rules().isDirected()
                    ? edit(joined(edge.from(), edge.to(), colour), Map.of())
                    : Edit.of(drawing).selecting(Set.of(item));
        }
        int old = graph().at(number);
        int sign = !rules().isColoured() || colour == Colour.GREEN ? 0 : colour == Colour.BLUE ? 1 : -1;
        return edit(graph().with(number, rules().isDirected() ? (old + 1) % 4 : old == sign ? 0 : sign), Map.of());
    }

    private Edit removed(Set<String> items) {
        List<Edge> edges = IntStream.range(0, graph().edges().size())
                .filter(i -> !items.contains("e" + i))
                .mapToObj(graph().edges()::get)
                .toList();
        Set<Integer> gone = Sets.filter(graph().contents().keySet(), vertex -> items.contains("v" + vertex));
        return edit(graph().withEdges(edges).without(gone), Map.of());
    }

    /** An edit that would pass the limit shows why, and changes nothing. */
    private Edit edit(VertexGraph next, Map<Integer, Point> moved) {
        if (next.vertices().size() > VertexText.MOST_VERTICES) {
            TextShape cause = TextShape.words(
                    "no more vertices can be added", drawing.frame().centre(), 13);
            return Edit.of(drawing).showing(Figure.of(cause.onTag(), Role.TAG));
        }
        Map<Integer, Point> places = new HashMap<>(drawing.places());
        places.putAll(moved);
        return Edit.of(new VertexDrawing(drawing.artist(), new VertexPosition(rules(), next), places));
    }

    @Override
    public List<Command> commands(Set<String> selection, Colour colour) {
        List<Integer> chosen = graph().vertices().stream()
                .filter(vertex -> selection.contains("v" + vertex))
                .toList();
        Optional<Integer> only =
                Optional.of(chosen).filter(all -> all.size() == 1).map(all -> all.get(0));
        List<Command> commands = Lists.newArrayList(
                new Command("Tidy", "T", () -> Edit.of(Drawing.of(drawing.position()))),
                new Command(only.isPresent() ? "New vertex from here" : "New vertex", "N", () -> grown(only, colour)));
        if (chosen.size() == 2) {
            commands.add(link(chosen.get(0), chosen.get(1), "L", colour));
        }
        if (rules().isDirected() && (chosen.size() == 1 || chosen.size() == 2)) {
            commands.add(
                    link(chosen.get(chosen.size() - 1), chosen.get(0), only.isPresent() ? "L" : "Shift+L", colour));
        }
        only.ifPresent(vertex -> NUDGES.forEach((way, pull) -> commands.add(new Command(
                "Move " + Ascii.toLowerCase(way),
                "Alt+" + way,
                () -> edit(graph(), Map.of(vertex, drawing.place(vertex).plus(pull)))
                        .selecting(selection)))));
        if (!selection.isEmpty()) {
            commands.add(new Command(
                    "Paint",
                    "Enter",
                    () -> painted(selection.iterator().next(), colour)
                            .selecting(chosen.size() == selection.size() ? selection : Set.of())));
            commands.add(new Command("Remove", Command.DELETE, () -> removed(selection)));
        }
        return commands;
    }

    private Command link(int from, int to, String key, Colour colour) {
        return new Command(
                (rules().isDirected() ? "New arrow from " : "New edge from ") + from + " to " + to,
                key,
                () -> edit(joined(from, to, colour), Map.of()).selecting(Set.of("v" + to)));
    }

    /** Adds a vertex in the nearest free place, joined to the given one, and selects it. */
    private Edit grown(Optional<Integer> from, Colour colour) {
        int fresh = fresh();
        Point anchor = from.map(drawing::place).orElse(drawing.frame().centre());
        Point place = IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> anchor.plus(new Point(Math.cos(i * Math.PI / 3), Math.sin(i * Math.PI / 3))
                        .times(GAP * (1 + Math.floorDiv(i, 6)))))
                .filter(at -> drawing.places().values().stream().allMatch(other -> other.distance(at) > 0.8 * GAP))
                .findFirst()
                .orElseThrow();
        Edit edit = edit(
                from.map(old -> joined(old, fresh, colour)).orElseGet(() -> graph().with(fresh, 0)),
                Map.of(fresh, place));
        return edit.drawing().equals(drawing) ? edit : edit.selecting(Set.of("v" + fresh));
    }

    private int fresh() {
        return graph().vertices().stream().reduce(0, Math::max) + 1;
    }

    @Override
    public Map<String, String> items() {
        Map<String, String> items = new LinkedHashMap<>();
        graph().edges().forEach(edge -> items.put("e" + items.size(), "edge " + edge.name()));
        graph().vertices().forEach(vertex -> items.put("v" + vertex, "vertex " + vertex));
        return items;
    }
}
