package org.hackenbench.value.loopy;

import com.google.common.collect.Lists;
import java.util.List;
import org.hackenbench.value.Player;

/** One position of a graph, and so a game. */
record GraphNode(MoveGraph graph, int number) {
    List<GraphNode> options(Player player) {
        return Lists.transform(graph.options(number, player), option -> new GraphNode(graph, option));
    }

    /** The same game in a graph that holds nothing else, and in which it comes first. */
    MoveGraph alone() {
        return MoveGraph.explore(List.of(this), GraphNode::options).graph();
    }
}
