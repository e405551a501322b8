package org.hackenbench.family.graph;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.Comparator;
import java.util.List;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.TextRun;
import org.hackenbench.text.UserName;

/** A drawn graph in words. Bare stalks are told by their colours, and anything else edge by edge. */
public final class GraphWords {
    private GraphWords() {}

    /** As it follows the game's name and "with". */
    public static TextRun of(GraphDrawing drawing) {
        int ghosts = drawing.arcs().size() - drawing.edges().size();
        String rest = ghosts == 0 ? "" : "; besides, " + Prose.count(ghosts, "edge is", "edges are") + " not grounded";
        if (drawing.edges().isEmpty()) {
            return Prose.of("bare ground{}", rest);
        }
        if (isStalks(drawing)) {
            List<GraphDrawing> stalks = drawing.components().stream()
                    .sorted(Comparator.comparingDouble(stalk -> stalk.xs().getMin()))
                    .toList();
            return Prose.of(
                    "{}, from the ground up: {}{}",
                    stalks.size() == 1 ? "a stalk" : stalks.size() + " stalks",
                    Prose.clauses(Lists.transform(stalks, GraphWords::colours)),
                    rest);
        }
        List<Integer> arcs = drawing.indices()
                .filter(index -> !drawing.isGhost(index))
                .boxed()
                .toList();
        return Prose.of(
                "{}: {}{}",
                Prose.count(arcs.size(), "edge"),
                Prose.list(Lists.transform(arcs, index -> byEnds(drawing, index))),
                rest);
    }

    /** One edge, named so that it can be found in those words. */
    public static String edge(GraphDrawing drawing, int index) {
        return isStalks(drawing) ? EdgeWords.of(drawing, index) : "the " + byEnds(drawing, index);
    }

    private static boolean isStalks(GraphDrawing drawing) {
        return drawing.labels().isEmpty()
                && drawing.components().stream()
                        .map(part -> PackedGraph.of(part.edges()))
                        .allMatch(part -> Ints.max(part.depths()) == part.edges());
    }

    private static TextRun colours(GraphDrawing stalk) {
        PackedGraph graph = PackedGraph.of(stalk.edges());
        int[] depths = graph.depths();
        List<Integer> upwards =
                Indices.sortedBy(graph.edges(), edge -> depths[graph.from(edge)] + depths[graph.to(edge)]);
        return Prose.list(
                Lists.transform(upwards, edge -> stalk.edges().get(edge).colourWords()));
    }

    private static String byEnds(GraphDrawing drawing, int index) {
        Arc arc = drawing.arc(index);
        Edge edge = arc.edge().ascending();
        String kind = EdgeWords.kind(arc)
                + (arc.label().isEmpty()
                        ? ""
                        : " " + UserName.markup(arc.label()).plain());
        return edge.isLoop()
                ? kind + " at " + vertex(drawing, edge.from())
                : kind + " from " + vertex(drawing, edge.from()) + " to " + vertex(drawing, edge.to());
    }

    private static String vertex(GraphDrawing drawing, int vertex) {
        return vertex == Edge.GROUND
                ? "the ground"
                : drawing.name(vertex)
                        .map(name -> UserName.markup(name).plain())
                        .orElse("vertex " + vertex);
    }
}
