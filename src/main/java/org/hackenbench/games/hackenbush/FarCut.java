package org.hackenbench.games.hackenbush;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hackenbench.compute.LimitException;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.family.graph.PackedGraph;
import org.hackenbench.lecture.Question;
import org.hackenbench.notation.Constants;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Move;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.StalkWord;

/**
 * A cut inside the endless edge at an index.
 *
 * @param height how many of the edge's letters stay
 * @param open whether a person who points at it is asked for another height
 */
record FarCut(
        HackenbushPosition position, int index, Player player, Ordinal height, Optional<String> family, boolean open)
        implements Move {
    static final String HOW_FAR = "How far up? Give the number of edges that stay, counted from the ground.";

    FarCut(HackenbushPosition position, int index, Player player, Ordinal height) {
        this(position, index, player, height, Optional.empty(), false);
    }

    /** The height of the player's lowest cut in an edge, if there is one. */
    static Optional<Ordinal> lowest(Edge edge, Player player) {
        return next(edge, player, Ordinal.ZERO);
    }

    /** The same from a height up. */
    static Optional<Ordinal> next(Edge edge, Player player, Ordinal height) {
        return StalkWord.read(edge.word()).next(EndlessTree.isGreen(edge) ? 1 : player.sign(), height);
    }

    private Edge edge() {
        return position.edges().get(index);
    }

    /** How many edges stay between the ground and the cut. */
    Ordinal fromGround() {
        return foot().then(height);
    }

    /** The height of the edge's lower end, by a shortest way down. */
    private Ordinal foot() {
        PackedGraph graph = PackedGraph.of(position.edges());
        int[] depths = graph.depths();
        Ordinal below = Ordinal.ZERO;
        for (int at = depths[graph.from(index)] < depths[graph.to(index)] ? graph.from(index) : graph.to(index);
                depths[at] > 0; ) {
            int half = graph.firstHalf(at);
            while (depths[graph.across(half)] >= depths[at]) {
                half = graph.nextHalf(half);
            }
            below = position.edges().get(half / 2).length().then(below);
            at = graph.across(half);
        }
        return below;
    }

    /** The word of what stays of the edge. */
    String stump() {
        String word =
                StalkWord.spell(StalkWord.read(edge().word()).cutAt(height).below());
        return EndlessTree.isGreen(edge()) ? word.replace('B', 'G') : word;
    }

    @Override
    public String words() {
        return words(Format.TEXT);
    }

    @Override
    public String words(Format format) {
        return "cut " + edge().word() + " " + edge().name() + " at height "
                + format.number(fromGround().number());
    }

    /** The stump follows the other edges. Its vertices are numbered on from theirs, so a stalk stays one. */
    @Override
    public HackenbushPosition result() {
        List<Edge> rest = new ArrayList<>(position.edges());
        rest.remove(index);
        List<Edge> standing = new ArrayList<>(Edge.grounded(rest));
        IntPredicate stands =
                vertex -> vertex == Edge.GROUND || standing.stream().anyMatch(edge -> edge.touches(vertex));
        int foot = stands.test(edge().from()) ? edge().from() : edge().to();
        if (stands.test(edge().across(foot))) {
            throw EndlessTree.onCycle();
        }
        String stump = stump();
        int pieces = Edge.chain(0, 0, stump, () -> 0).size();
        int fresh = 1
                + standing.stream()
                        .mapToInt(edge -> Math.max(edge.from(), edge.to()))
                        .max()
                        .orElse(0);
        standing.addAll(Edge.chain(
                foot,
                fresh + pieces - 1,
                stump,
                IntStream.iterate(fresh, vertex -> vertex + 1).iterator()::nextInt));
        return new HackenbushPosition(position.rules(), List.copyOf(standing));
    }

    @Override
    public Optional<Question> question() {
        return open ? Optional.of(howFar()) : Optional.empty();
    }

    Question howFar() {
        Ordinal foot = foot();
        return new Question(HOW_FAR, Format.UNICODE.number(foot.then(height).number()), reply -> {
            Ordinal wanted = Constants.readBelow(foot.then(edge().length()), reply);
            checkArgument(
                    !wanted.isBelow(foot),
                    "This endless stretch begins at height %s. To cut lower, click that edge.",
                    Format.UNICODE.number(foot.number()));
            Ordinal chosen = wanted.after(foot);
            try {
                Optional<Ordinal> own = next(edge(), player, chosen);
                if (!own.equals(Optional.of(chosen))) {
                    throw notOwn(player, own.map(foot::then));
                }
            } catch (LimitException e) {
                throw undrawable(e);
            }
            return new FarCut(position, index, player, chosen).drawable();
        });
    }

    /** This cut. Throws {@link IllegalArgumentException} with the cause if what it leaves is past a limit. */
    FarCut drawable() {
        try {
            result();
            return this;
        } catch (LimitException e) {
            throw undrawable(e);
        }
    }

    private static IllegalArgumentException undrawable(LimitException limit) {
        return new IllegalArgumentException("That cannot be drawn: " + limit.reason() + ".", limit);
    }

    static IllegalArgumentException notOwn(Player player, Optional<Ordinal> nearest) {
        return new IllegalArgumentException("The next edge there is not " + player.title() + "'s"
                + nearest.map(own -> ". The nearest above it leaves " + Format.UNICODE.number(own.number()) + ".")
                        .orElse(", nor is any above it."));
    }

    @Override
    public Optional<String> remark() {
        HackenbushPosition next = result();
        return Optional.of(Move.bound(
                next.isLong()
                        ? Optional.empty()
                        : Optional.of(BigInteger.valueOf(next.edges().size()))));
    }

    @Override
    public boolean isSameAs(Move other) {
        return other instanceof FarCut that && index == that.index && height.equals(that.height);
    }
}
