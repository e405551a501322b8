package org.hackenbench.games.hackenbush.explain;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.EndlessStalk;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.GraphDrawing;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.figure.Figure;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.StalkWord;

/** Why a picture with endless edges has its value: a stalk by its signs, and a tree by the colon principle. */
public final class EndlessExplanations {
    private static final int MOST_EDGES = 150;
    private static final int MOST_STEPS = 6;

    private final GraphDrawing drawing;
    private final Function<List<Edge>, LongGame> valuation;

    /**
     * A branch, as the stalk that it starts with and the branches on top of that.
     *
     * @param edges those of the stalk, or all of them if the branch is finite
     * @param word of the stalk, or nothing if the branch is finite
     */
    private record Branch(List<Integer> edges, String word, List<Branch> load, LongGame value) {
        int height() {
            return load.stream().mapToInt(branch -> branch.height() + 1).max().orElse(0);
        }

        Stream<Branch> all() {
            return Stream.concat(load.stream().flatMap(Branch::all), Stream.of(this));
        }

        boolean isGreen() {
            return word.contains("G");
        }

        Signs signs() {
            return StalkWord.read(word);
        }
    }

    private EndlessExplanations(GraphDrawing drawing, Function<List<Edge>, LongGame> valuation) {
        this.drawing = drawing;
        this.valuation = valuation;
    }

    /** The valuation gives the value of any edges that stand on the ground. A picture in several pieces is explained as a sum. */
    public static List<Topic> of(GraphDrawing drawn, Function<List<Edge>, LongGame> valuation) {
        GraphDrawing drawing = drawn.withoutGhosts();
        if (drawing.arcs().size() > MOST_EDGES || drawing.components().size() != 1) {
            return List.of();
        }
        EndlessExplanations picture = new EndlessExplanations(drawing, valuation);
        return Budget.attempt(() -> picture.branch(drawing.indices().boxed().toList(), Edge.GROUND))
                .map(picture::topics)
                .orElse(List.of());
    }

    private List<Topic> topics(Branch whole) {
        return whole.load.isEmpty() && !whole.isGreen()
                ? new EndlessStalk(whole.signs(), whole.value.number()).rules()
                : List.of(new Topic(
                        whole.load.isEmpty() ? TopicId.GRUNDY_VALUE : TopicId.TREE,
                        Topic.About.VALUE,
                        () -> tree(whole)));
    }

    /** The value comes first, since that refuses an endless edge on a cycle. */
    private Branch branch(List<Integer> indices, int root) {
        List<Edge> edges = drawing.edges();
        IntUnaryOperator lowered = vertex -> vertex == root ? Edge.GROUND : vertex;
        LongGame value = valuation.apply(indices.stream()
                .map(edges::get)
                .map(edge -> new Edge(
                        lowered.applyAsInt(edge.from()), lowered.applyAsInt(edge.to()), edge.colour(), edge.repeated()))
                .toList());
        List<Integer> lowest =
                indices.stream().filter(index -> edges.get(index).touches(root)).toList();
        Edge trunk = edges.get(lowest.get(0));
        if (lowest.size() > 1 || trunk.isLoop()) {
            return finite(lowest, indices, value);
        }
        int top = trunk.across(root);
        List<Integer> above = indices.stream().filter(not(lowest::contains)).toList();
        List<List<Integer>> parts =
                PackedGraph.of(Lists.transform(above, edges::get), top).components();
        List<Branch> load = parts.stream()
                .map(part -> branch(Lists.transform(part, above::get), top))
                .toList();
        Branch branch = new Branch(lowest, trunk.word(), load, value);
        if (load.size() == 1 && !load.get(0).word.isEmpty() && load.get(0).isGreen() == branch.isGreen()) {
            Branch next = load.get(0);
            return new Branch(
                    Stream.concat(lowest.stream(), next.edges.stream()).toList(),
                    trunk.word() + next.word,
                    next.load,
                    value);
        }
        return branch;
    }

    private static Branch finite(List<Integer> lowest, List<Integer> all, LongGame value) {
        return new Branch(
                Stream.concat(lowest.stream(), all.stream()).distinct().toList(), "", List.of(), value);
    }

    /** A step for each level from the leaves down. The lowest levels of a tall tree share one. */
    private List<Step> tree(Branch whole) {
        List<Step> steps = new ArrayList<>();
        Map<Integer, LongGame> values = new HashMap<>();
        Map<Integer, List<Branch>> levels = whole.all()
                .sorted(Comparator.comparing(Branch::height))
                .collect(groupingBy(
                        branch -> branch.equals(whole) ? MOST_STEPS : Math.min(branch.height(), MOST_STEPS - 1),
                        TreeMap::new,
                        toList()));
        for (List<Branch> level : levels.values()) {
            level.forEach(branch -> values.put(branch.edges.get(0), branch.value));
            Map<Integer, LongGame> sofar = Map.copyOf(values);
            Set<Integer> glowing =
                    level.stream().flatMap(branch -> branch.edges.stream()).collect(toSet());
            Supplier<Figure> picture = () -> EdgeLabels.ofLong(drawing, sofar, glowing);
            Branch last = level.get(level.size() - 1);
            steps.add(
                    last.load.isEmpty() && !last.equals(whole)
                            ? leaves(level, picture)
                            : carrying(level, last.equals(whole), picture));
        }
        return steps;
    }

    private static Step leaves(List<Branch> level, Supplier<Figure> picture) {
        List<Branch> distinct = List.copyOf(level.stream()
                .collect(toMap(
                        branch -> List.of(branch.word, branch.value),
                        branch -> branch,
                        (one, other) -> one,
                        LinkedHashMap::new))
                .values());
        List<Sentence> lines = Lists.transform(
                distinct,
                branch -> branch.word.isEmpty()
                        ? Sentence.of("A finite branch with a cycle is worth {}.", branch.value)
                        : branch.isGreen()
                                ? Sentence.of(
                                        "A green stalk of length {} is worth {}.",
                                        branch.signs().length(),
                                        branch.value)
                                : Sentence.of("The stalk {} is worth {}.", Formulas.word(branch.word), branch.value));
        List<Link> rules = distinct.stream()
                .filter(branch -> branch.word.contains("[") && !branch.isGreen())
                .limit(3)
                .<Link>map(branch -> new Link.Detail(Sentence.of("Open {}", branch.value), branch.value.form()))
                .toList();
        return Step.of(
                        "Start at the top. Value each branch that carries nothing as if it stood on the ground.",
                        Sentence.listed(Sentence.AND, Lists.transform(distinct, Branch::value)),
                        picture)
                .listing(lines)
                .with(Theorem.COLON)
                .with(rules);
    }

    private static Step carrying(List<Branch> level, boolean whole, Supplier<Figure> picture) {
        Branch last = level.get(level.size() - 1);
        if (last.load.isEmpty()) {
            Sentence words = Sentence.of(
                    "A cut in a green stalk leaves any smaller number of edges, just as a move in Nim does. Its length is the ordinal {}, so it equals a heap of that size.",
                    last.signs().length());
            return Step.of(words, Formulas.equal(Formulas.G, last.value), picture)
                    .with(Theorem.MEX, Theorem.ENDING);
        }
        Sentence words = Sentence.words(whole ? "Last comes the trunk." : "Work down from there.")
                .then(
                        "Add the branches that a stalk carries. By the colon principle only their total matters, so draw that in their place.")
                .then(how(last));
        List<Sentence.Maths> rules = Lists.transform(level, EndlessExplanations::rule);
        return Step.of(words, whole ? Formulas.equal(Formulas.G, rule(last)) : rule(last), picture)
                .listing(rules.subList(0, rules.size() - 1))
                .with(Theorem.COLON);
    }

    private static LongGame total(Branch branch) {
        return branch.load.stream().map(Branch::value).reduce(LongGame.ZERO, LongGame::plus);
    }

    private static Sentence how(Branch branch) {
        LongGame load = total(branch);
        if (branch.isGreen()) {
            return Sentence.words(
                    load.asHeap().isPresent()
                            ? "Green on green is one stalk, whose lengths add as ordinals, the lower one first."
                            : "");
        }
        Optional<String> above = Budget.attempt(() -> StalkWord.spell(Signs.of(load.number())))
                .filter(word -> !word.isEmpty() && load.rest().isAllSmall());
        return above.map(word -> Sentence.of(
                        "The number {} has the stalk {}, so together they make the stalk {}.",
                        load.number(),
                        Formulas.word(word),
                        Formulas.word(branch.word + word)))
                .orElse(Sentence.words(""))
                .then(
                        load.asNumber().isEmpty() && load.rest().isAllSmall()
                                ? "An all-small game passes through blue and red edges as it is."
                                : "");
    }

    private static Sentence.Maths rule(Branch branch) {
        Sentence.Maths base = Sentence.math(
                branch.isGreen() ? LongGame.nimber(branch.signs().length()) : Formulas.word(branch.word), " : ");
        Sentence.Maths simple = Sentence.math(base, Formulas.term(total(branch)));
        return Formulas.equal(
                branch.load.size() > 1
                        ? Sentence.math(base, "(", Formulas.longSum(Lists.transform(branch.load, Branch::value)), ")")
                        : simple,
                simple,
                branch.value);
    }
}
