package org.hackenbench.games.hackenbush.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.TextTable;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.GraphDrawing;
import org.hackenbench.family.graph.Indices;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.family.numbers.HeapPicture;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Role;
import org.hackenbench.games.hackenbush.solver.BlockDecomposition;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Position;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.SplitSum;

/** Why a drawing has its value: a stalk edge by edge, a tree from its leaves, a green picture through fusion. */
public final class HackenbushExplanations {
    private static final int MOST_EDGES = 150;
    private static final int MOST_LEVELS = 4;

    private final GraphDrawing drawing;
    private final PackedGraph graph;
    private final int[] depths;

    private HackenbushExplanations(GraphDrawing drawing) {
        this.drawing = drawing;
        graph = PackedGraph.of(drawing.edges());
        depths = graph.depths();
    }

    public static List<Topic> of(GraphDrawing drawn, Position position) {
        GraphDrawing drawing = drawn.withoutGhosts();
        if (drawing.arcs().isEmpty() || drawing.arcs().size() > MOST_EDGES) {
            return List.of();
        }
        return new HackenbushExplanations(drawing).topics(position);
    }

    private List<Topic> topics(Position position) {
        if (isGreen()) {
            return List.of(new Topic(TopicId.FUSION, this::green));
        }
        if (graph.count(Colour.GREEN) == 0 && Ints.max(depths) == graph.edges()) {
            return List.of(new Topic(TopicId.STALK, this::stalk));
        }
        List<Topic> topics = new ArrayList<>();
        Flower.garden(drawing.edges())
                .map(garden -> new GardenSteps(drawing, garden, position))
                .ifPresent(garden -> topics.add(new Topic(TopicId.FLOWERS, garden::steps)));
        long loops = drawing.edges().stream().filter(Edge::isLoop).count();
        if (graph.edges() - loops == graph.vertices() - 1 && Ints.max(depths) > 0) {
            topics.add(new Topic(TopicId.TREE, this::tree));
        }
        return topics;
    }

    /** The level of an edge, which is 1 on the ground. A loop stands on its vertex as a leaf would. */
    private int height(int edge) {
        return Math.min(depths[graph.from(edge)], depths[graph.to(edge)]) + 1;
    }

    /** Berlekamp's rule: edges weigh 1 until the colour first changes, and from there each weighs half the last. */
    private List<Step> stalk() {
        List<Integer> upwards = Indices.sortedBy(graph.edges(), this::height);
        Colour lowest = graph.colour(upwards.get(0));
        int run = (int)
                upwards.stream().takeWhile(edge -> graph.colour(edge) == lowest).count();
        List<Game> weights = IntStream.range(0, upwards.size())
                .mapToObj(i -> Game.of(
                        Dyadic.of(graph.colour(upwards.get(i)) == Colour.BLUE ? 1 : -1, Math.max(0, i - run + 1))))
                .toList();
        List<Step> steps = new ArrayList<>();
        int from = 0;
        // The first run is one step, the next three edges have a step each, and all the rest share the last.
        for (int to = run; from < upwards.size(); to = to < run + 3 ? to + 1 : upwards.size()) {
            String rule = from == 0
                    ? "Go up from the ground. Until the colour first changes, each edge is a whole move for its owner."
                    : from == run
                            ? "Here the colour changes. From now on each edge counts half as much as the one below it."
                            : "Halve again, with a plus for blue and a minus for red.";
            List<Game> terms = new ArrayList<>(weights.subList(from, to));
            String colour = graph.colour(upwards.get(from)).word();
            Sentence counted = terms.size() == 1
                    ? Sentence.of("This {} edge counts {}.", colour, terms.get(0))
                    : from == 0
                            ? Sentence.of("These {} {} edges count {} each.", run, colour, terms.get(0))
                            : Sentence.words("Go on so to the top.");
            if (from > 0) {
                terms.add(0, SplitSum.of(weights.subList(0, from)).value());
            }
            Sentence.Maths sum =
                    Formulas.equal(Formulas.sum(terms), SplitSum.of(terms).value());
            Map<Integer, Game> sofar = IntStream.range(0, to).boxed().collect(toMap(upwards::get, weights::get));
            Set<Integer> glowing = Set.copyOf(upwards.subList(from, to));
            Sentence.Maths display = to == upwards.size() ? Formulas.equal(Formulas.G, sum) : sum;
            steps.add(
                    Step.of(Sentence.of("{} {}", rule, counted), display, () -> EdgeLabels.on(drawing, sofar, glowing))
                            .with(Theorem.STALK));
            from = to;
        }
        return steps;
    }

    /** Labels each edge with the value of the branch that it starts, some levels at a time. Loops are leaves. */
    private List<Step> tree() {
        Game[] loads = BlockDecomposition.loads(graph);
        ListMultimap<Integer, Integer> levels =
                Multimaps.index(drawing.indices().iterator(), this::height);
        Map<Integer, Game> values = new HashMap<>();
        Set<List<Object>> told = new HashSet<>();
        List<Step> steps = new ArrayList<>();
        List<Sentence.Maths> rules = new ArrayList<>();
        Set<Integer> glowing = new HashSet<>();
        for (int level = Collections.max(levels.keySet()); level > 0; level--) {
            for (int index : levels.get(level)) {
                Edge edge = graph.edge(index);
                int top = depths[edge.from()] == level ? edge.from() : edge.to();
                Game load = edge.isLoop() ? Game.ZERO : loads[top];
                values.put(index, BlockDecomposition.carrying(edge.colour(), load));
                glowing.add(index);
                List<Game> branches = levels.get(level + 1).stream()
                        .filter(next -> !edge.isLoop() && graph.edge(next).touches(top))
                        .map(values::get)
                        .toList();
                if (!branches.isEmpty() && told.add(List.of(edge.colour(), branches))) {
                    rules.add(rule(edge.colour(), branches, load));
                }
            }
            if (!rules.isEmpty() && (level == 1 || steps.size() < MOST_LEVELS - 1)) {
                steps.add(level(steps.isEmpty(), List.copyOf(rules), Map.copyOf(values), Set.copyOf(glowing)));
                rules.clear();
                glowing.clear();
            }
        }
        if (levels.get(1).size() > 1 || steps.isEmpty()) {
            steps.add(ground(steps.isEmpty(), levels.get(1), values));
        }
        return steps;
    }

    private Step ground(boolean first, List<Integer> trunks, Map<Integer, Game> values) {
        Sentence words = first
                ? leaves().then(trunks.size() > 1 ? "They all stand on the ground, so they add." : "")
                : Sentence.words("Last, add up what stands on the ground.");
        Sentence.Maths terms = Formulas.sum(Lists.transform(trunks, edge -> requireNonNull(values.get(edge))));
        Sentence.Maths total = Formulas.equal(Formulas.G, terms, Formulas.inFull(EdgeLabels.value(drawing)));
        return Step.lettering(words, total, letters -> EdgeLabels.on(drawing, values, Set.copyOf(trunks), letters))
                .with(Theorem.SUM);
    }

    /** What an edge is worth under some branches. */
    private static Sentence.Maths rule(Colour colour, List<Game> branches, Game load) {
        Game bare = BlockDecomposition.carrying(colour, Game.ZERO);
        Sentence.Maths base = Sentence.math(Formulas.term(bare), Sentence.symbol(" : ", " : ", " : "));
        Sentence.Maths simple = Sentence.math(base, Formulas.term(load));
        return Formulas.equal(
                branches.size() > 1 ? Sentence.math(base, "(", Formulas.sum(branches), ")") : simple,
                simple,
                BlockDecomposition.carrying(colour, load));
    }

    private Step level(boolean first, List<Sentence.Maths> rules, Map<Integer, Game> values, Set<Integer> glowing) {
        String colon =
                "Work down from those. A colon stands between an edge and the total of the branches that it carries.";
        String green = isGreen() ? "A green edge adds one to the heap that it carries." : "";
        Sentence words = first ? leaves().then(colon).then(green) : Sentence.words("Go on down in the same way.");
        int last = rules.size() - 1;
        return Step.lettering(words, rules.get(last), letters -> EdgeLabels.on(drawing, values, glowing, letters))
                .listing(rules.subList(0, last))
                .with(Theorem.COLON);
    }

    private boolean isGreen() {
        return graph.count(Colour.GREEN) == graph.edges();
    }

    private Sentence leaves() {
        Sentence worth = isGreen()
                ? Sentence.of("{}", Game.STAR)
                : Sentence.of("{} if it is blue, {} if red and {} if green", Game.of(1), Game.of(-1), Game.STAR);
        return Sentence.of("A loop, or an edge that carries nothing, is worth {}.", worth);
    }

    /** Fuses the cycles, works out the tree that is left, and then tries every cut. */
    private List<Step> green() {
        List<Set<Integer>> cycles = Fusion.cycles(drawing);
        GraphDrawing fused = drawing;
        for (Set<Integer> cycle : cycles) {
            fused = Fusion.fuse(fused, cycle);
        }
        List<Step> steps = new ArrayList<>();
        if (!cycles.isEmpty()) {
            steps.add(fusion(fused, cycles));
        }
        steps.addAll(new HackenbushExplanations(fused).tree());
        Game value = EdgeLabels.value(drawing);
        Map<Integer, Game> cuts =
                Maps.toMap(drawing.indices().iterator(), cut -> EdgeLabels.value(drawing.without(cut)));
        List<List<String>> table = new ArrayList<>(List.of(List.of("edge ", "its cut leaves")));
        cuts.forEach((cut, left) ->
                table.add(List.of(drawing.edges().get(cut).name(), Printer.foldedName(left, Format.TEXT, 30))));
        Set<Integer> wins = Maps.filterValues(cuts, Game.ZERO::equals).keySet();
        String winning = switch (wins.size()) {
            case 0 -> "No cut leaves zero, so every cut loses.";
            case 1 -> "One cut leaves zero, and wins.";
            default -> "The " + wins.size() + " cuts that leave zero win.";
        };
        String words =
                "So the picture equals a Nim heap of {}. To find a winning move, label each edge anew, with an arrow to the value that its cut leaves. {}";
        Supplier<Figure> picture = () -> EdgeLabels.afterCuts(drawing, cuts, wins)
                .beside(Mark.math("=", Point.ORIGIN, 28, Role.INK).described(() -> Prose.of("This equals:")), 20)
                .beside(
                        value.equals(Game.ZERO)
                                ? Mark.math("0", Point.ORIGIN, 28, Role.INK)
                                : new HeapPicture(List.of(value.star())).figure(),
                        20);
        steps.add(Step.of(Sentence.of(words, value.star(), winning), Formulas.equal(Formulas.G, value), picture)
                .tabulating(new TextTable(table))
                .with(Theorem.MEX));
        return steps;
    }

    private Step fusion(GraphDrawing fused, List<Set<Integer>> cycles) {
        Set<Integer> edges = cycles.stream().flatMap(Set::stream).collect(toSet());
        String words =
                "Join the vertices of each cycle into one, where the whole ground counts as one vertex. By the fusion principle that keeps the value. The {} edges in cycles become loops, each worth {}, and two loops at one vertex cancel.";
        List<Sentence.Maths> loops = cycles.stream()
                .map(Set::size)
                .distinct()
                .map(size -> Formulas.equal(
                        Sentence.listed(" + ", Collections.nCopies(size, Game.STAR)), Game.nimber(size % 2)))
                .toList();
        Line arrow = Line.between(Point.ORIGIN, new Point(34, 0), 2).withArrow();
        Supplier<Figure> picture = () -> EdgeLabels.on(drawing, Map.of(), edges)
                .beside(Mark.of(arrow, Role.MUTED).described(() -> Prose.of("This becomes:")), 14)
                .beside(EdgeLabels.on(fused, Map.of(), edges), 14)
                .meaning(Role.HALO, "edge in a cycle");
        return Step.of(Sentence.of(words, edges.size(), Game.STAR), Sentence.listed(Sentence.AND, loops), picture)
                .with(Theorem.FUSION);
    }
}
