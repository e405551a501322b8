package org.hackenbench.theory;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Some games, partly ordered by value. They are numbered from the bottom, so a greater game has a greater number. */
public final class Poset {
    private final List<Game> games;
    private final Map<Game, Integer> numbers = new HashMap<>();
    private final List<BitSet> above = new ArrayList<>();
    private final List<BitSet> below = new ArrayList<>();
    private final List<Cover> covers = new ArrayList<>();
    private final int[] levels;

    /** Two games, by their numbers, with none between them. */
    public record Cover(int lower, int upper) {}

    public Poset(Collection<Game> given) {
        this(given, game -> other -> other.isAtMost(game));
    }

    /** For a caller with a quicker way to tell which of the games are at most a given one. */
    Poset(Collection<Game> given, Function<Game, Predicate<Game>> atMost) {
        List<Game> distinct =
                given.stream().distinct().sorted(Game.BY_STRUCTURE).toList();
        Map<Game, List<Game>> under = new HashMap<>();
        distinct.forEach(game ->
                under.put(game, distinct.stream().filter(atMost.apply(game)).toList()));
        games = distinct.stream()
                .sorted(Comparator.comparingInt(
                        game -> requireNonNull(under.get(game)).size()))
                .toList();
        levels = new int[games.size()];
        for (Game game : games) {
            Budget.poll();
            int upper = numbers.size();
            numbers.put(game, upper);
            above.add(new BitSet());
            BitSet lower = new BitSet();
            requireNonNull(under.get(game)).forEach(other -> lower.set(number(other)));
            below.add(lower);
            lower.stream().forEach(other -> above.get(other).set(upper));
            BitSet open = lower.get(0, upper);
            while (!open.isEmpty()) {
                int covered = open.length() - 1;
                covers.add(new Cover(covered, upper));
                levels[upper] = Math.max(levels[upper], levels[covered] + 1);
                open.andNot(below.get(covered));
            }
        }
    }

    public List<Game> games() {
        return games;
    }

    public boolean contains(Game game) {
        return numbers.containsKey(game);
    }

    public int number(Game game) {
        return requireNonNull(numbers.get(game));
    }

    public List<Cover> covers() {
        return Collections.unmodifiableList(covers);
    }

    /** The length of the longest chain below a game. */
    public int level(int number) {
        return levels[number];
    }

    /** The least game here that is at least both, if there is one. */
    public Optional<Game> join(Game first, Game second) {
        return sole(extremes(both(above, first, second), below));
    }

    public Optional<Game> meet(Game first, Game second) {
        return sole(extremes(both(below, first, second), above));
    }

    /** The games that cover exactly one other. */
    public List<Game> joinIrreducibles() {
        Multiset<Integer> covering = covers.stream().map(Cover::upper).collect(ImmutableMultiset.toImmutableMultiset());
        return games.stream().filter(game -> covering.count(number(game)) == 1).toList();
    }

    /** The games here that are nearest to any game, on the side that the player prefers. */
    public List<Game> nearest(Game game, Player side) {
        return nearest(other -> other.isAsGoodAs(game, side), side);
    }

    /** The same for any value, given which games lie on that side of it. */
    public List<Game> nearest(Predicate<Game> beyond, Player side) {
        BitSet bounds = new BitSet();
        games.stream().filter(beyond).forEach(other -> bounds.set(number(other)));
        return extremes(bounds, side == Player.LEFT ? below : above);
    }

    private BitSet both(List<BitSet> cones, Game first, Game second) {
        BitSet common = (BitSet) cones.get(number(first)).clone();
        common.and(cones.get(number(second)));
        return common;
    }

    /** The members of a set that have no other member in their cone. */
    private List<Game> extremes(BitSet set, List<BitSet> cones) {
        return set.stream()
                .filter(member -> {
                    BitSet others = (BitSet) cones.get(member).clone();
                    others.clear(member);
                    return !others.intersects(set);
                })
                .mapToObj(games::get)
                .toList();
    }

    private static Optional<Game> sole(List<Game> games) {
        return games.size() == 1 ? Optional.of(games.get(0)) : Optional.empty();
    }
}
