package org.hackenbench.family.graph;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hackenbench.drawing.Stroke;
import org.hackenbench.drawing.Tool;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Colour;
import org.junit.jupiter.api.Test;

/** The editor serves any ruleset, and needs no ground. */
class GraphEditorTest {
    private final List<GraphDrawing> made = new ArrayList<>(List.of(GraphDrawing.inPlane()));

    private void draw(Point from, Point to) {
        new GraphEditor(
                        Iterables.getLast(made),
                        graph -> {
                            made.add(graph);
                            return Samples.drawn("0").get(0);
                        },
                        true)
                .edit(new Stroke(List.of(from, to), Tool.DRAW, Colour.GREEN, false, 12, Set.of()));
    }

    @Test
    void inThePlaneEveryEdgeCountsAndNoVertexIsAFoot() {
        draw(new Point(0, -80), new Point(0, 80));
        draw(new Point(2, 78), new Point(90, 2));
        draw(new Point(300, 0), new Point(400, 0));
        GraphDrawing graph = Iterables.getLast(made);
        assertThat(graph.edges()).extracting(Edge::name).containsExactly("1-2", "2-3", "4-5");
        assertThat(graph.place(2)).isEqualTo(new Point(0, 80));
        assertThat(graph.components()).hasSize(2);
        assertThat(graph.figure().marks()).hasSize(8).noneMatch(Mark::faded);
    }
}
