package org.hackenbench.plain;

import com.google.common.base.Joiner;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.rules.Position;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;

/**
 * The tests' oracle: games straight from the definitions, with no shortcut but a memory. Equal trees are one object.
 * It shares no arithmetic with the program.
 */
public final class Plain {
    private static final Map<List<Set<Plain>>, Plain> TREES = new HashMap<>();
    private static final Map<Game, Plain> OF_VALUE = new HashMap<>();

    private static final Map<Plain, Plain> NEGATIVES = new HashMap<>();

    private static final Map<Plain, Game> GAMES = new HashMap<>();

    public static final Plain ZERO = of(List.of(), List.of());

    private final Set<Plain> left;
    private final Set<Plain> right;
    private final Map<Plain, Boolean> atMost = new HashMap<>();
    private final Map<Plain, Plain> sums = new HashMap<>();
    private Plain canonical;

    private Plain(Set<Plain> left, Set<Plain> right) {
        this.left = left;
        this.right = right;
    }

    public static Plain of(Collection<Plain> left, Collection<Plain> right) {
        return TREES.computeIfAbsent(
                List.of(new LinkedHashSet<>(left), new LinkedHashSet<>(right)),
                sides -> new Plain(sides.get(0), sides.get(1)));
    }

    public static Plain of(Function<Player, Stream<Plain>> options) {
        return of(
                options.apply(Player.LEFT).toList(), options.apply(Player.RIGHT).toList());
    }

    /** The tree that the program holds for a value. */
    public static Plain of(Game value) {
        return remembered(
                OF_VALUE,
                value,
                () -> of(player -> value.options(player).stream().map(Plain::of)));
    }

    public static Plain of(Form form) {
        return of(form, new HashMap<>());
    }

    private static Plain of(Form form, Map<Form, Plain> known) {
        return remembered(
                known, form, () -> of(player -> form.options(player).stream().map(option -> of(option, known))));
    }

    /** The canonical form of a position, from its moves alone. */
    public static Plain solve(Position position) {
        return solve(position, new HashMap<>());
    }

    private static Plain solve(Position position, Map<Position, Plain> known) {
        return remembered(
                known,
                position,
                () -> of(player -> position.moves(player).stream().map(move -> solve(move.result(), known)))
                        .canonical());
    }

    private static <K, V> V remembered(Map<K, V> known, K key, Supplier<V> work) {
        V value = known.get(key);
        if (value == null) {
            if (Thread.interrupted()) {
                throw new CancellationException();
            }
            value = work.get();
            known.put(key, value);
        }
        return value;
    }

    public Set<Plain> options(Player player) {
        return player == Player.LEFT ? left : right;
    }

    public boolean isAtMost(Plain other) {
        return remembered(
                atMost,
                other,
                () -> left.stream().noneMatch(other::isAtMost)
                        && other.right.stream().noneMatch(option -> option.isAtMost(this)));
    }

    public boolean isAsGoodAs(Plain other, Player player) {
        return player == Player.LEFT ? other.isAtMost(this) : isAtMost(other);
    }

    public Outcome outcome() {
        return isAtMost(ZERO)
                ? (ZERO.isAtMost(this) ? Outcome.P : Outcome.R)
                : ZERO.isAtMost(this) ? Outcome.L : Outcome.N;
    }

    public Plain negate() {
        return remembered(
                NEGATIVES,
                this,
                () -> of(player -> options(player.opponent()).stream().map(Plain::negate)));
    }

    /** The sum, in canonical form. */
    public Plain plus(Plain other) {
        return remembered(
                sums,
                other,
                () -> of(player -> Stream.concat(
                                options(player).stream().map(option -> option.plus(other)),
                                other.options(player).stream().map(this::plus)))
                        .canonical());
    }

    public Plain carrying(Plain branch) {
        return of(player -> Stream.concat(
                options(player).stream(), branch.options(player).stream().map(this::carrying)));
    }

    public int birthday() {
        return Stream.concat(left.stream(), right.stream())
                .mapToInt(option -> option.birthday() + 1)
                .max()
                .orElse(0);
    }

    public Plain canonical() {
        if (canonical == null) {
            Plain form = of(player -> options(player).stream().map(Plain::canonical));
            Plain simpler = of(form::simplified);
            canonical = simpler.equals(form) ? form : simpler.canonical();
        }
        return canonical;
    }

    private Stream<Plain> simplified(Player player) {
        Set<Plain> options = options(player);
        return options.stream()
                .filter(option ->
                        options.stream().noneMatch(other -> !other.equals(option) && other.isAsGoodAs(option, player)))
                .flatMap(option -> option.options(player.opponent()).stream()
                        .filter(reply -> isAsGoodAs(reply, player))
                        .findFirst()
                        .map(reply -> reply.options(player).stream())
                        .orElse(Stream.of(option)));
    }

    @Override
    public String toString() {
        return "{" + Joiner.on(',').join(left) + "|" + Joiner.on(',').join(right) + "}";
    }

    /** The program's value for this tree, for where its braces would be too long to write. */
    public Game game() {
        return remembered(
                GAMES,
                this,
                () -> Game.of(
                        player -> options(player).stream().map(Plain::game).toList()));
    }
}
