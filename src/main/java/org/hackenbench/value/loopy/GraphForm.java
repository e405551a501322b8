package org.hackenbench.value.loopy;

import java.util.List;
import java.util.function.Supplier;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Writes a graph as a form. Positions on a cycle of several get names, and short ones are given by their values. */
final class GraphForm {
    private GraphForm() {}

    /** The form of the first position. Each name is the letter and a number. */
    static Form of(MoveGraph graph, String letter) {
        Form[] forms = new Form[graph.size()];
        int names = 0;
        for (List<Integer> knot : graph.strongComponents()) {
            for (int node : knot) {
                Supplier<Form> braces =
                        () -> Form.of(side(graph, node, Player.LEFT, forms), side(graph, node, Player.RIGHT, forms));
                if (knot.size() > 1) {
                    forms[node] = Form.defined(new GraphNode(graph, node), letter + ++names, braces);
                } else if (!graph.hasPass(node)
                        && graph.successors(node).allMatch(next -> forms[next] instanceof Form.Canonical)) {
                    forms[node] = Form.of(Game.valueOf(braces.get()));
                } else {
                    forms[node] = braces.get();
                }
            }
        }
        return forms[0];
    }

    private static List<Form> side(MoveGraph graph, int node, Player player, Form[] forms) {
        return graph.options(node, player).stream()
                .map(option -> option == node ? Form.Pass.PASS : forms[option])
                .toList();
    }
}
