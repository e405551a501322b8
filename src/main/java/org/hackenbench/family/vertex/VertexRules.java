package org.hackenbench.family.vertex;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hackenbench.explain.Topic;
import org.hackenbench.figure.Figure;
import org.hackenbench.notation.Arguments;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** A ruleset on a graph. Its edges are plain, or are coloured arrows along which tokens move. */
public abstract class VertexRules implements Ruleset {
    protected abstract Stream<VertexMove> moves(VertexPosition from, Player player);

    protected abstract VertexGraph negative(VertexGraph graph);

    protected abstract Game value(VertexGraph graph);

    /** Whether it has arrows and tokens. */
    protected boolean isDirected() {
        return false;
    }

    /** Whether the players colour its vertices. */
    protected boolean isColoured() {
        return false;
    }

    /** Why a graph is no position, if it is none. */
    protected Optional<String> fault(VertexGraph graph) {
        return Optional.empty();
    }

    /** The values that are written at vertices. */
    protected Map<Integer, Game> labels(VertexGraph graph) {
        return Map.of();
    }

    /** The function draws the position with values at some vertices. */
    protected List<Topic> explanations(VertexGraph graph, Function<Map<Integer, Game>, Figure> labelled) {
        return List.of();
    }

    @Override
    public Position read(Arguments arguments) {
        VertexGraph graph = VertexText.read(arguments, this);
        fault(graph).ifPresent(cause -> {
            throw arguments.span().error(cause);
        });
        return new VertexPosition(this, graph);
    }

    protected final Drawing drawn(String arguments) {
        return read(Arguments.of(arguments)).draw();
    }
}
