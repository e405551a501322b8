package org.hackenbench.games.hackenbush;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.Memo;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.Indices;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.family.graph.Renumbering;
import org.hackenbench.games.hackenbush.solver.BlockDecomposition;
import org.hackenbench.games.hackenbush.solver.CutValues;
import org.hackenbench.games.hackenbush.solver.DenseOutcomes;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.Variations;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.LongPosition;
import org.hackenbench.solve.NormalPlayShortcuts;
import org.hackenbench.solve.OutcomeSearch;
import org.hackenbench.theory.EndlessMoves;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.StalkWord;

/** A Hackenbush position. Every edge has a path to the ground. */
public record HackenbushPosition(Hackenbush rules, List<Edge> edges)
        implements Position, NormalPlayShortcuts, LongPosition, Variations {
    private static final Memo<HackenbushPosition, Game> KNOWN =
            new Memo<>((position, value) -> 200 + 60L * position.edges.size());

    /** The cut of the edge at an index. */
    record Cut(HackenbushPosition position, int index) implements Move {
        @Override
        public String words() {
            Edge edge = position.edges.get(index);
            return "cut " + edge.colour().word() + (edge.isLoop() ? " loop " : " ") + edge.name();
        }

        @Override
        public HackenbushPosition result() {
            List<Edge> rest = new ArrayList<>(position.edges);
            rest.remove(index);
            return new HackenbushPosition(position.rules, Edge.grounded(rest));
        }
    }

    @Override
    public Optional<Ruleset> ruleset() {
        return Optional.of(rules);
    }

    @Override
    public String text() {
        String list = isStalk()
                ? String.join("", letters())
                : edges.stream().map(edge -> edge.name() + " " + edge.letter()).collect(joining(", "));
        return rules.opening() + "\"" + list + "\")";
    }

    private List<String> letters() {
        return Lists.transform(edges, Edge::word);
    }

    /** Whether the edges are 0-1, 1-2 and so on, in that order. */
    private boolean isStalk() {
        return IntStream.range(0, edges.size())
                .allMatch(i -> edges.get(i).from() == i && edges.get(i).to() == i + 1);
    }

    @Override
    public Optional<Game> normalValue() {
        return rules.isChildish() ? Optional.empty() : Optional.of(KNOWN.get(this, HackenbushPosition::solve));
    }

    @Override
    public boolean isLong() {
        return edges.stream().anyMatch(Edge::isEndless);
    }

    @Override
    public LongGame longValue() {
        return EndlessTree.of(edges).value();
    }

    @Override
    public Optional<Signs> stalk() {
        PackedGraph graph = PackedGraph.of(edges);
        int[] depths = graph.depths();
        String word = Indices.sortedBy(edges.size(), edge -> depths[graph.from(edge)] + depths[graph.to(edge)]).stream()
                .map(edge -> edges.get(edge).word())
                .collect(joining());
        return rules.isChildish() || word.contains("G") || Ints.max(depths) < edges.size()
                ? Optional.empty()
                : Optional.of(StalkWord.read(word));
    }

    @Override
    public LongGame longValueAfter(Move move) {
        return (move instanceof Cut cut ? EndlessTree.of(edges).without(cut.index) : Optional.<LongGame>empty())
                .orElseGet(() -> LongPlay.valueOf(move.result()));
    }

    @Override
    public List<Move> notableMoves(Player player, LongGame others) {
        EndlessTree tree = EndlessTree.of(edges);
        return cuts(
                player,
                index -> tree.cuts(
                        index,
                        player,
                        others,
                        height -> others.plus(LongPlay.valueOf(new FarCut(this, index, player, height).result()))
                                .outcome()
                                .winsMovingSecond(player)));
    }

    @Override
    public List<Move> offeredMoves(Player player) {
        return !isLong()
                ? moves(player)
                : cuts(
                        player,
                        index -> FarCut.lowest(edges.get(index), player).stream()
                                .map(height -> new EndlessMoves.Height(height, Optional.empty()))
                                .toList());
    }

    /** The cuts of the plain edges, and those at some heights of each endless one. */
    private List<Move> cuts(Player player, IntFunction<List<EndlessMoves.Height>> heights) {
        return IntStream.range(0, edges.size())
                .boxed()
                .<Move>flatMap(index -> edges.get(index).isEndless()
                        ? heights.apply(index).stream()
                                .map(height -> new FarCut(this, index, player, height.left(), height.family(), true))
                        : Stream.of(new Cut(this, index))
                                .filter(any -> edges.get(index).colour().isOpenTo(player)))
                .toList();
    }

    @Override
    public Optional<Function<Move, Game>> optionValues() {
        Supplier<CutValues> cuts = Suppliers.memoize(() -> new CutValues(PackedGraph.of(edges)));
        return rules.isChildish() || isLong()
                ? Optional.empty()
                : Optional.of(move -> cuts.get().without(((Cut) move).index));
    }

    @Override
    public Optional<OutcomeSearch> outcomeSearch() {
        return rules.isChildish() || edges.size() > Long.SIZE || isLong()
                ? Optional.empty()
                : DenseOutcomes.of(PackedGraph.of(edges), move -> ((Cut) move).index);
    }

    /** The parts of the picture that meet only at the ground. */
    @Override
    public List<Position> components() {
        return PackedGraph.of(edges).components().stream()
                .map(part -> with(Lists.transform(part, edges::get)))
                .toList();
    }

    private Position with(List<Edge> next) {
        return new HackenbushPosition(rules, List.copyOf(next));
    }

    private Game solve() {
        if (isLong()) {
            return longValue().requireShort();
        }
        PackedGraph graph = PackedGraph.of(edges);
        if (graph.count(Colour.GREEN) == 0 && graph.edges() >= graph.vertices()) {
            Budget.announce("the picture lies between " + (sureMoves(Colour.BLUE) - graph.count(Colour.RED)) + " and "
                    + (graph.count(Colour.BLUE) - sureMoves(Colour.RED)));
        }
        Game value = BlockDecomposition.value(graph);
        Budget.announce("");
        return value;
    }

    /** How many edges stand on their own colour alone, and so are certain moves for their owner. */
    private int sureMoves(Colour colour) {
        List<Edge> own = edges.stream().filter(edge -> edge.colour() == colour).toList();
        return Edge.standing(own).cardinality();
    }

    @Override
    public List<Move> moves(Player player) {
        if (isLong()) {
            throw LongName.unlisted();
        }
        return IntStream.range(0, edges.size())
                .filter(i -> edges.get(i).colour().isOpenTo(player))
                .filter(i -> !rules.isChildish() || isChildishCut(i))
                .<Move>mapToObj(i -> new Cut(this, i))
                .toList();
    }

    private boolean isChildishCut(int index) {
        Budget.poll();
        return edges.get(index).colour() == Colour.GREEN
                || new Cut(this, index).result().edges.size() == edges.size() - 1;
    }

    @Override
    public Position negative() {
        return with(Lists.transform(edges, Edge::negated));
    }

    @Override
    public Position standard() {
        return isLong() ? this : new HackenbushPosition(rules, Renumbering.of(edges));
    }

    @Override
    public boolean isImpartial() {
        return edges.stream()
                .allMatch(edge ->
                        edge.colour() == Colour.GREEN && CharMatcher.anyOf("BR").matchesNoneOf(edge.repeated()));
    }

    /** Some blue and red edges change sides, and some edges may move. A stalk or a green picture may grow by an edge. */
    @Override
    public Position varied(Random random) {
        if (edges.isEmpty()) {
            return this;
        }
        List<Edge> next = new ArrayList<>(edges);
        next.replaceAll(edge -> random.nextInt(3) == 0 ? edge.negated() : edge);
        int moved = isLong() ? 0 : isImpartial() ? 1 + random.nextInt(4) : isStalk() ? 0 : random.nextInt(2);
        for (int i = 0; i < moved; i++) {
            int index = random.nextInt(edges.size());
            Edge old = next.get(index);
            next.set(index, new Edge(edges.get(random.nextInt(edges.size())).from(), old.to(), old.colour()));
            if (Edge.grounded(next).size() < next.size() || next.get(index).isLoop() != old.isLoop()) {
                next.set(index, old);
            }
        }
        if ((isStalk() || isImpartial()) && random.nextInt(3) == 0) {
            Colour colour = next.get(random.nextInt(edges.size())).colour();
            next.add(new Edge(next.get(next.size() - 1).to(), freshVertex(), colour));
        }
        return with(next);
    }

    /** One of its edges gets a twin, which leads to a new vertex. */
    @Override
    public Position grown(Random random) {
        if (edges.isEmpty()) {
            return this;
        }
        Edge twin = edges.get(random.nextInt(edges.size()));
        List<Edge> next = new ArrayList<>(edges);
        next.add(new Edge(twin.from(), freshVertex(), twin.colour()));
        return with(next);
    }

    int freshVertex() {
        return 1 + Collections.max(Lists.transform(edges, edge -> Math.max(edge.from(), edge.to())));
    }

    /** For a stalk, the table of stalks with a edges of its lowest colour, and then b edges of its second. */
    @Override
    public Optional<String> family() {
        if (!isStalk() || isLong()) {
            return Optional.empty();
        }
        List<String> letters = letters().stream().distinct().toList();
        String lower = letters.isEmpty() ? "B" : letters.get(0);
        String upper = letters.size() > 1 ? letters.get(1) : lower.equals("B") ? "R" : "B";
        return Optional.of(rules.opening() + "\"" + lower + "\"*a + \"" + upper + "\"*b) for b in 0..4 for a in 0..4");
    }
}
