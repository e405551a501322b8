package org.hackenbench.games.hackenbush.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.MultimapBuilder;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.hackenbench.explain.Derivation;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Topic;
import org.hackenbench.family.graph.GraphDrawing;
import org.hackenbench.family.graph.GraphFigure;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.family.heap.HeapPicture;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.games.hackenbush.solver.BlockDecomposition;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Position;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.SplitSum;

/** Why a drawing has its value: a stalk edge by edge, a tree from its leaves, a green picture through fusion. */
public final class HackenbushExplanations {
    private static final int MOST_EDGES = 150;
    private static final int MOST_STEPS = 14;

    private HackenbushExplanations() {}

    public static List<Topic> of(GraphDrawing drawn, Position position) {
        GraphDrawing drawing = drawn.withoutGhosts();
        if (drawing.arcs().isEmpty() || drawing.arcs().size() > MOST_EDGES) {
            return List.of();
        }
        PackedGraph graph = PackedGraph.of(drawing.edges());
        if (position.isImpartial()) {
            return List.of(new Topic("Fusion and the colon principle", () -> green(drawing)));
        }
        if (graph.count(Colour.GREEN) == 0 && Ints.max(graph.depths()) == graph.edges()) {
            return List.of(new Topic("The stalk, edge by edge", () -> stalk(drawing, graph, position)));
        }
        long loops = drawing.edges().stream()
                .filter(edge -> edge.from() == edge.to())
                .count();
        return graph.edges() - loops == graph.vertices() - 1
                ? List.of(new Topic("The tree, from the leaves down", () -> tree(drawing)))
                : List.of();
    }

    /** Berlekamp's rule: edges weigh 1 until the colour first changes, and from there each weighs half the last. */
    private static List<Step> stalk(GraphDrawing drawing, PackedGraph graph, Position position) {
        int[] depths = graph.depths();
        List<Integer> upwards = IntStream.range(0, graph.edges())
                .boxed()
                .sorted(Comparator.comparingInt(edge -> height(graph, depths, edge)))
                .toList();
        Map<Integer, Game> weights = new LinkedHashMap<>();
        List<Step> steps = new ArrayList<>();
        int halvings = 0;
        for (int edge : upwards) {
            Colour colour = graph.colour(edge);
            halvings += halvings > 0 || colour != graph.colour(upwards.get(0)) ? 1 : 0;
            Game weight = Game.of(Dyadic.of(colour == Colour.BLUE ? 1 : -1, halvings));
            weights.put(edge, weight);
            if (weights.size() < MOST_STEPS || weights.size() == upwards.size()) {
                String rule = weights.size() > MOST_STEPS
                        ? "The edges between follow the same rule, and are folded."
                        : halvings == 0
                                ? "Until the colour first changes, each edge is a whole move for its owner."
                                : halvings == 1
                                        ? "Here the colour changes. From now on each edge weighs half as much as the one below it."
                                        : "Each edge weighs half as much as the one below it.";
                Map<Integer, Game> sofar = Map.copyOf(weights);
                steps.add(Step.of(
                        Sentence.of("{} This {} edge counts {}.", rule, colour.word(), weight),
                        weights.size() == 1
                                ? Sentence.math(weight)
                                : Sentence.math(
                                        Sentence.listed(
                                                " + ",
                                                weights.values().stream()
                                                        .map(Sentence::term)
                                                        .toList()),
                                        " = ",
                                        SplitSum.of(List.copyOf(weights.values()))
                                                .value()),
                        () -> labelled(drawing, sofar, Set.of(edge))));
            }
        }
        steps.add(Iterables.getLast(
                Derivation.of(PositionForm.of(position)).steps().get()));
        return steps;
    }

    private static int height(PackedGraph graph, int[] depths, int edge) {
        return graph.from(edge) == graph.to(edge)
                ? depths[graph.from(edge)] + 1
                : Math.max(depths[graph.from(edge)], depths[graph.to(edge)]);
    }

    /** Labels each edge with the value of the branch that it starts, a level at a time. Loops are leaves. */
    private static List<Step> tree(GraphDrawing drawing) {
        PackedGraph graph = PackedGraph.of(drawing.edges());
        int[] depths = graph.depths();
        Game[] loads = BlockDecomposition.loads(graph);
        ListMultimap<Integer, Integer> levels = MultimapBuilder.treeKeys(Comparator.<Integer>reverseOrder())
                .arrayListValues()
                .build();
        IntStream.range(0, graph.edges()).forEach(edge -> levels.put(height(graph, depths, edge), edge));
        Map<Integer, Game> values = new HashMap<>();
        List<Step> steps = new ArrayList<>();
        for (int level : levels.keySet()) {
            Set<String> sums = new HashSet<>();
            List<Sentence.Maths> rules = new ArrayList<>();
            for (int edge : levels.get(level)) {
                Game load = graph.from(edge) == graph.to(edge)
                        ? Game.ZERO
                        : loads[depths[graph.from(edge)] == level ? graph.from(edge) : graph.to(edge)];
                Game branch = BlockDecomposition.carrying(graph.colour(edge), load);
                values.put(edge, branch);
                Sentence.Maths rule = Sentence.math(
                        BlockDecomposition.carrying(graph.colour(edge), Game.ZERO),
                        " : ",
                        Sentence.term(load),
                        " = ",
                        branch);
                if (sums.add(rule.spell(Format.TEXT)) && rules.size() < 3) {
                    rules.add(rule);
                }
            }
            if (steps.size() < MOST_STEPS || level == 1) {
                Map<Integer, Game> sofar = Map.copyOf(values);
                steps.add(Step.of(
                        Sentence.words(
                                level(drawing, steps.size(), levels.keySet().size())),
                        Sentence.joined(Sentence.AND, rules),
                        () -> labelled(drawing, sofar, Set.copyOf(levels.get(level)))));
            }
        }
        List<Game> trunks = levels.get(1).stream()
                .map(edge -> requireNonNull(values.get(edge)))
                .toList();
        if (trunks.size() > 1) {
            steps.add(Step.of(
                    Sentence.words("Whatever stands side by side on the ground adds."),
                    Sentence.math(Sentence.listed(" + ", Lists.transform(trunks, Sentence::term)), " = ", loads[0]),
                    () -> labelled(drawing, values, Set.copyOf(levels.get(1)))));
        }
        return steps;
    }

    private static String level(GraphDrawing drawing, int step, int levels) {
        if (step == 0) {
            return "Start at the top. An edge that carries nothing, or a loop, is worth what it would be on the ground. G : H is the edge G with the branch H on it.";
        }
        return (step == MOST_STEPS && levels > MOST_STEPS + 1 ? "The levels between are folded. " : "")
                + "Branches that meet at a vertex add, and by the colon principle the edge below needs to know only their sum. "
                + (drawing.edges().stream().allMatch(edge -> edge.colour() == Colour.GREEN)
                        ? "A green edge makes that heap one larger."
                        : "Cutting the edge wipes them out.");
    }

    private static List<Step> green(GraphDrawing drawing) {
        List<Step> steps = new ArrayList<>();
        GraphDrawing fused = drawing;
        for (Set<Integer> cycle : Fusion.cycles(drawing)) {
            GraphDrawing before = fused;
            GraphDrawing after = Fusion.fuse(before, cycle);
            fused = after;
            steps.add(Step.of(
                    Sentence.of(
                            "By the fusion principle, the vertices of a cycle may be joined without changing the value. The ground counts as one vertex. These {} edges become loops, each worth {}, and two loops cancel.",
                            cycle.size(),
                            Game.STAR),
                    Sentence.math(cycle.size(), Sentence.TIMES, Game.STAR, " = ", Game.nimber(cycle.size() % 2)),
                    () -> labelled(before, Map.of(), cycle)
                            .beside(
                                    Figure.of(Mark.of(
                                            Line.between(Point.ORIGIN, new Point(34, 0), 2)
                                                    .withArrow(),
                                            Role.MUTED)),
                                    14)
                            .beside(labelled(after, Map.of(), cycle), 14)));
        }
        steps.addAll(tree(fused));
        Game value = value(drawing);
        steps.add(Step.of(
                Sentence.of("So the whole picture equals a Nim heap of {}.", value.star()),
                Sentence.math("G = ", value),
                () -> drawing.figure()
                        .beside(Figure.of(Mark.of(TextShape.math("=", Point.ORIGIN, 28), Role.INK)), 20)
                        .beside(new HeapPicture(List.of(value.star())).figure(), 20)));
        Map<Integer, Game> cuts = new HashMap<>();
        IntStream.range(0, drawing.arcs().size())
                .forEach(cut -> cuts.put(cut, value(drawing.keeping(arc -> arc != cut))));
        Set<Integer> wins = Maps.filterValues(cuts, Game.ZERO::equals).keySet();
        steps.add(Step.of(
                Sentence.words(
                        "Fusion keeps the value but not the moves, so go back to the drawing and do the same after each cut. "
                                + (wins.isEmpty()
                                        ? "No cut leaves 0, so every cut loses."
                                        : "A cut wins if it leaves 0: "
                                                + (wins.size() == 1
                                                        ? "the glowing edge does."
                                                        : "the " + wins.size() + " glowing edges do."))),
                Sentence.math("G = ", value),
                () -> labelled(drawing, cuts, wins)));
        return steps;
    }

    private static Game value(GraphDrawing drawing) {
        return BlockDecomposition.value(PackedGraph.of(drawing.edges()));
    }

    private static Figure labelled(GraphDrawing drawing, Map<Integer, Game> values, Set<Integer> glowing) {
        LabelPlacer placer = new LabelPlacer(drawing.figure());
        List<Mark> tags = new ArrayList<>();
        new TreeMap<>(values)
                .forEach((edge, value) -> placer.seat(LabelPlacer.beside(
                                TextShape.math(Printer.foldedName(value, Format.LATEX, 12), Point.ORIGIN, 16)
                                        .onTag(),
                                drawing.line(edge)))
                        .ifPresent(label -> tags.add(Mark.of(label, Role.TAG))));
        return drawing.figure()
                .halos(glowing.stream().map(GraphFigure::arcId).collect(toSet()))
                .under(drawing.figure())
                .under(new Figure(tags));
    }
}
