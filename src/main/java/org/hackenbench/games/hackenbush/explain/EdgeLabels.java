package org.hackenbench.games.hackenbush.explain;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.hackenbench.explain.Lettering;
import org.hackenbench.family.graph.GraphDrawing;
import org.hackenbench.family.graph.GraphFigure;
import org.hackenbench.family.graph.GraphWords;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.games.hackenbush.solver.BlockDecomposition;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;

/** Values written on the edges of a drawing that has no ghosts. */
final class EdgeLabels {
    static final String WINNING = "winning cut";

    private static final double SPREAD = 1.6;

    private EdgeLabels() {}

    static Game value(GraphDrawing drawing) {
        return BlockDecomposition.value(PackedGraph.of(drawing.edges()));
    }

    static Figure on(GraphDrawing drawing, Map<Integer, Game> values, Set<Integer> glowing) {
        return on(drawing, values, glowing, new Lettering(List.of()));
    }

    static Figure on(GraphDrawing drawing, Map<Integer, Game> values, Set<Integer> glowing, Lettering letters) {
        return written(drawing, values, glowing, value -> letters.brief(value).spell(Format.LATEX))
                .meaning(Role.HALO, values.isEmpty() ? "" : "edges just worked out");
    }

    static Figure ofLong(GraphDrawing drawing, Map<Integer, LongGame> values, Set<Integer> glowing) {
        return written(drawing, values, glowing, value -> Printer.foldedName(value, Format.LATEX, 24))
                .meaning(Role.HALO, "edges just worked out");
    }

    /** The values that cuts leave. Each has an arrow, so that it is not taken for the value of a branch. */
    static Figure afterCuts(GraphDrawing drawing, Map<Integer, Game> values, Set<Integer> glowing) {
        // These labels are wide, and on the drawing as it stands they would be as near to other edges as to their own.
        GraphDrawing spread =
                drawing.with(Maps.transformValues(drawing.places(), place -> place.times(SPREAD)), drawing.arcs());
        return written(spread, values, glowing, value -> "{\\to}{" + Printer.foldedName(value, Format.LATEX, 12) + "}")
                .meaning(Role.HALO, WINNING);
    }

    private static <V> Figure written(
            GraphDrawing drawing, Map<Integer, V> values, Set<Integer> glowing, Function<V, String> tex) {
        Figure figure = drawing.figure();
        LabelPlacer placer = new LabelPlacer(figure);
        new TreeMap<>(values).forEach((edge, value) -> {
            TextShape label = TextShape.math(tex.apply(value), Point.ORIGIN, 16).onTag();
            placer.placeBeside(drawing.line(edge), label, Role.TAG);
        });
        Figure halos = figure.halos(glowing.stream().map(GraphFigure::arcId).collect(toSet()));
        Figure marked = Figure.layers(halos, figure, placer.figure());
        return marked.described(() -> Prose.sentences(
                figure.description(),
                values.isEmpty()
                        ? ""
                        : Prose.of(
                                "Labels: {}",
                                Prose.list(Lists.transform(
                                        List.copyOf(new TreeMap<>(values).entrySet()),
                                        label -> Prose.of(
                                                "{} on {}",
                                                TextRun.math(tex.apply(label.getValue())),
                                                GraphWords.edge(drawing, label.getKey()))))),
                glowing.isEmpty()
                        ? ""
                        : Prose.of(
                                "Glowing: {}",
                                Prose.list(Lists.transform(
                                        glowing.stream().sorted().toList(), edge -> GraphWords.edge(drawing, edge))))));
    }
}
