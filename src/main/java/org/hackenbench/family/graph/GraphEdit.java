package org.hackenbench.family.graph;

import java.util.Set;
import org.hackenbench.figure.Figure;

/**
 * What a gesture does to a graph, before any ruleset has given that a meaning.
 *
 * @param overlay what is shown only while the mouse is down
 */
record GraphEdit(GraphDrawing drawing, Set<String> selection, Figure overlay) {
    static GraphEdit of(GraphDrawing drawing) {
        return new GraphEdit(drawing, Set.of(), Figure.EMPTY);
    }

    GraphEdit selecting(Set<String> items) {
        return new GraphEdit(drawing, items, overlay);
    }

    GraphEdit showing(Figure figure) {
        return new GraphEdit(drawing, selection, figure);
    }
}
