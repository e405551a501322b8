package org.hackenbench.pane;

import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.compute.LimitException;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.document.PaperSize;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.LoopyGraphFigure;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.PositionGraph;
import org.hackenbench.picture.PositionGraphFigure;
import org.hackenbench.picture.Setting;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.Spot;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.loopy.LoopyGame;
import org.hackenbench.value.loopy.MoveGraph;

/** The game tree of the current game, opened a node at a time. */
public final class TreePane extends PaneProvider {
    public static final String ID = "tree";
    private static final int FIRST_NODES = 14;
    private static final int PAGE_NODES = 20;
    private static final int SYMBOLS = 16;
    private static final SlideRoom PAPER =
            new SlideRoom(Rect.sized(14 * PaperSize.UNITS_PER_CM, 8 * PaperSize.UNITS_PER_CM), PaperSize.TYPE);
    private static final Setting<PaneState> STATE =
            new Setting<>(PaneState.class, new PaneState(false, Optional.empty(), Set.of()));

    /** Whether the canonical form is wanted, and the nodes of some position that were opened or closed by hand. */
    private record PaneState(boolean canonical, Optional<Form> position, Set<String> toggled) {}

    /** A tree as it is drawn, with the game at each node by its pick id. */
    public record Tree(Figure figure, Function<String, Optional<Form>> nodes) {}

    /**
     * What the tree is to show. Without values it solves nothing.
     *
     * @param parts the drawings of the position, unless it is all typed
     */
    public record Plan(
            Form position,
            List<Drawing> parts,
            boolean canonical,
            boolean values,
            Set<String> toggled,
            Convention convention)
            implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            Tree tree = room.inWorkbench() ? tree() : tree(FIRST_NODES, Optional.of(room.plain()));
            return PaneFigure.zoomable(ID, "", tree.figure, tree.figure.bounds(), room)
                    .drawnFrom(tree)
                    .with((host, click) -> click.pick().ifPresent(path -> toggle(host, path)));
        }

        /** In a room that cannot be scrolled, it takes the shape that suits that. */
        private Tree tree(int nodes, Optional<SlideRoom> room) {
            if (GameTree.isEndless(position)
                    && !(canonical
                            && values
                            && LongGame.valueOf(position).asShort().isPresent())) {
                throw new LimitException(
                        "no tree can show infinitely many moves; the Numbers pane has this game's place, and Moves its families");
            }
            if (canonical && values && position.isLoopy()) {
                Form sides = LoopyGame.of(position).sides().whole();
                return new Tree(Drawing.of(TypedGame.of(sides)).figure(), id -> Optional.empty());
            }
            if (!parts.isEmpty() && !(canonical && values)) {
                return pictured(PositionGraph.opened(parts, nodes, toggled), room);
            }
            Form root = !canonical || !values
                    ? position
                    : position.isLong() ? LongGame.valueOf(position).form() : Form.of(Game.valueOf(position));
            Set<String> open = Sets.symmetricDifference(
                    values ? GameTree.opened(root, nodes) : GameTree.openedBare(root, nodes), toggled);
            GameTree tree = values ? GameTree.named(root, open, Plan::name) : GameTree.bare(root, open);
            return new Tree(tree.figure(), tree::form);
        }

        private Tree pictured(PositionGraph graph, Optional<SlideRoom> room) {
            MoveGraph.Explored<PositionGraph.Vertex> numbered = graph.numbered();
            if (numbered.graph().goesRound()) {
                Map<Integer, String> labels = new HashMap<>();
                for (int i = 0; values && i < numbered.nodes().size(); i++) {
                    labels.put(i, label(numbered.nodes().get(i)));
                }
                return new Tree(LoopyGraphFigure.of(numbered, labels), id -> Optional.empty());
            }
            List<List<PositionGraph.Vertex>> layers = graph.layersFromRoot();
            int widest = layers.stream().mapToInt(List::size).max().orElseThrow();
            PositionGraphFigure usual = new PositionGraphFigure(graph, layers, layers.size() > Math.max(3, widest));
            return new Tree(
                    room.map(own -> usual.suiting(own.rect(), own.least()))
                            .orElse(usual)
                            .tree(vertex -> values ? Optional.of(label(vertex)) : Optional.empty()),
                    id -> convention == Convention.NORMAL
                            ? graph.withId(id).map(vertex -> PositionForm.of(Drawing.sum(vertex.parts())))
                            : Optional.empty());
        }

        private String label(PositionGraph.Vertex vertex) {
            Sum sum = Drawing.sum(vertex.parts());

            return convention.hasValue(sum)
                    ? name(vertex.value())
                    : convention.solver(sum).outcome().tex();
        }

        /** A value that is too long for a node gives way to its outcome class. */
        private static String name(Game value) {
            return Printer.isFolded(value, SYMBOLS)
                    ? value.outcome().tex()
                    : Printer.foldedName(value, Format.LATEX, 4 * SYMBOLS);
        }

        public Tree tree() {
            return tree(FIRST_NODES, Optional.empty());
        }
    }

    public TreePane() {
        super(ID, "Tree", Dock.TAB);
    }

    @Override
    public Result<Plan> onSlide(PaneInput now) {
        return new Result.Known<>(now.position(), plan(now));
    }

    @Override
    public Set<Reveal> stages(PaneInput now) {
        return Set.of(Reveal.MOVES);
    }

    public static Plan plan(PaneInput now) {
        return plan(now, now.shows(Reveal.MOVES));
    }

    private static Plan plan(PaneInput now, boolean values) {
        PaneState state = now.paneStates().get(STATE);
        Convention convention = now.subject().convention();
        Form position = now.position();
        boolean typed = convention == Convention.NORMAL
                && (position.isWritten()
                        || !position.isListable()
                        || (position instanceof BracesForm
                                && position.parts().stream().anyMatch(GameTree::isEndless)));
        return new Plan(
                position,
                typed ? List.of() : now.subject().drawings(),
                state.canonical && values && convention == Convention.NORMAL,
                values,
                state.position.equals(Optional.of(position)) ? state.toggled : Set.of(),
                convention);
    }

    public static void showCanonical(PaneHost host, boolean canonical) {
        host.changeState(STATE, any -> new PaneState(canonical, Optional.empty(), Set.of()));
    }

    private static void toggle(PaneHost host, String path) {
        Plan plan = plan(host.now(), true);
        Set<String> toggled =
                Sets.symmetricDifference(plan.toggled, Set.of(path)).immutableCopy();
        host.changeState(STATE, old -> new PaneState(old.canonical, Optional.of(plan.position), toggled));
    }

    /** The tree as it is open in its tab, or else as much as suits a page. */
    @Override
    public List<Picture> pictures(PaneInput now, Evaluator evaluator) {
        return List.of(new Picture("Game tree", detail -> {
            Figure figure = plan(now, detail.values())
                    .tree(now.view().tab().equals(ID) ? FIRST_NODES : PAGE_NODES, Optional.of(PAPER))
                    .figure();
            return figure.behind(new InkFigure(Spot.of(ID, "", figure, Placement.NONE), 0.7).of(now.ink()))
                    .stackedOn(PositionPane.notice(now), 8);
        }));
    }
}
