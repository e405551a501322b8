package org.hackenbench.games.hackenbush;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hackenbench.compute.LimitException;
import org.hackenbench.compute.Memo;
import org.hackenbench.drawing.Arranged;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Editor;
import org.hackenbench.explain.Topic;
import org.hackenbench.family.graph.AutoLayout;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.EdgeWords;
import org.hackenbench.family.graph.GraphDrawing;
import org.hackenbench.family.graph.GraphEditor;
import org.hackenbench.family.graph.GraphWords;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.family.graph.Recession;
import org.hackenbench.family.graph.StoredGraph;
import org.hackenbench.family.graph.Stump;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Shape;
import org.hackenbench.games.hackenbush.explain.EndlessExplanations;
import org.hackenbench.games.hackenbush.explain.HackenbushExplanations;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.value.Player;

/** A Hackenbush position as a graph drawn on the ground. */
record HackenbushDrawing(Hackenbush rules, GraphDrawing graph) implements Arranged {
    /** The canvas asks for the machine's last cut at each repaint, and that may leave thousands of edges. */
    private static final Memo<Felling, GraphDrawing> STUMPS = new Memo<>((felling, rest) ->
            400L * (1 + felling.graph.arcs().size() + rest.arcs().size()));

    private record Felling(GraphDrawing graph, FarCut cut) {
        GraphDrawing rest() {
            int arc = graph.arcOf(cut.index());
            List<Edge> edges = cut.result().edges();
            return Stump.of(graph, arc, edges.subList(graph.without(arc).edges().size(), edges.size()));
        }
    }

    private Drawing with(GraphDrawing next) {
        return new HackenbushDrawing(rules, next);
    }

    @Override
    public Position position() {
        return new HackenbushPosition(rules, graph.edges());
    }

    @Override
    public Figure figure() {
        return graph.figure().described(() -> Prose.of("{} with {}", rules.caption(), GraphWords.of(graph)));
    }

    @Override
    public Rect frame() {
        return graph.frame();
    }

    @Override
    public List<Shape> sites(Move move) {
        if (move instanceof CutTargets.Many many) {
            return sites(many.example());
        }
        if (move instanceof FarCut cut && graph.crowd(arcOf(move)).isEmpty()) {
            Recession recession = graph.recession(arcOf(move));
            return List.of(recession.line(recession.at(cut.height())));
        }
        return List.of(graph.line(arcOf(move)));
    }

    @Override
    public List<Move> targets(Player player, List<Move> offered) {
        return new CutTargets(graph, new HackenbushPosition(rules, graph.edges()), player).of(offered);
    }

    /** It shows no loss while the height is still to be asked, or if what would stay is out of reach. */
    @Override
    public Figure preview(Move move) {
        try {
            return move instanceof CutTargets.Many ? figure() : Arranged.super.preview(move);
        } catch (LimitException e) {
            return figure();
        }
    }

    @Override
    public Drawing after(Move move) {
        if (move instanceof CutTargets.Many many) {
            return after(many.example());
        }
        return with(
                move instanceof FarCut cut
                        ? STUMPS.get(new Felling(graph, cut), Felling::rest)
                        : Stump.without(graph, arcOf(move)));
    }

    @Override
    public boolean isBlank() {
        return graph.arcs().isEmpty();
    }

    @Override
    public String words(Move move) {
        String edge = EdgeWords.of(graph, arcOf(move));
        if (!(move instanceof FarCut cut)) {
            return "cut " + edge;
        }
        // The height is enough where no other edge has it, and a narrow row has room for no more.
        boolean stalk = Ints.max(PackedGraph.of(graph.edges()).depths())
                == graph.edges().size();
        return "cut at height " + Format.UNICODE.number(cut.fromGround().number()) + (stalk ? "" : " in " + edge);
    }

    @Override
    public Map<String, String> labels() {
        return graph.labels();
    }

    @Override
    public Drawing labelled(Map<String, String> labels) {
        return with(graph.labelled(labels));
    }

    private int arcOf(Move move) {
        return graph.arcOf(CutTargets.index(move));
    }

    @Override
    public List<Drawing> pieces() {
        return graph.components().stream().map(this::with).toList();
    }

    @Override
    public List<Topic> explanations() {
        if (position().isLong()) {
            return EndlessExplanations.of(graph, edges -> EndlessTree.of(edges).value());
        }
        return rules.isChildish() ? List.of() : HackenbushExplanations.of(graph, position());
    }

    @Override
    public Drawing negated() {
        return with(graph.recoloured(index -> true, Colour::negate));
    }

    @Override
    public Drawing redrawn(Position next) {
        HackenbushPosition drawn = (HackenbushPosition) next;
        return next.equals(position())
                ? this
                : new HackenbushDrawing(drawn.rules(), AutoLayout.keeping(graph, drawn.edges()));
    }

    @Override
    public Editor editor() {
        return new GraphEditor(graph, this::with, !rules.isChildish());
    }

    @Override
    public Optional<Record> layout() {
        return Optional.of(StoredGraph.of(graph));
    }

    @Override
    public Drawing restored(StoredLayout stored) {
        Drawing restored = with(stored.as(StoredGraph.class).drawnLike(graph));
        checkArgument(
                restored.position().equals(position()), "the edges of the layout differ from those of the formula");
        return restored;
    }
}
