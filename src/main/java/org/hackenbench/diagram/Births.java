package org.hackenbench.diagram;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/** Which days and which numbers a picture of the tree of numbers has room for. */
final class Births {
    /** How much of a row's height the dots take that stand for days left out. */
    static final double SKIP = 0.55;

    private static final int MOST_TURNS = 6;
    private static final Ordinal AFTER_OMEGA = Budget.constant(() -> Ordinal.OMEGA.then(Ordinal.ONE));
    private static final Ordinal TWICE_OMEGA = Budget.constant(() -> Ordinal.OMEGA.then(Ordinal.OMEGA));

    /** Numbers that a reader will look for, the best known first. */
    private static final List<Surreal> LANDMARKS = Budget.constant(() -> List.of(
            Surreal.OMEGA,
            Surreal.OMEGA.negate(),
            NumberNames.power(-1),
            Surreal.of(2).over(Surreal.of(3)),
            Surreal.ONE.over(Surreal.of(3)),
            NumberNames.power(-1).negate(),
            Surreal.OMEGA.plus(Surreal.ONE),
            Surreal.OMEGA.minus(Surreal.ONE),
            Surreal.OMEGA.times(2),
            Surreal.OMEGA.over(Surreal.of(2)),
            NumberNames.power(2)));

    private final Optional<Surreal> lit;
    private final Fullness fullness;
    private final Signs path;
    private final Optional<Ordinal> birthday;
    private final List<Ordinal> days;

    /**
     * A number in the picture.
     *
     * @param row the index of its day. A number whose birthday is out of reach has the row after the last.
     */
    record Node(Surreal number, Signs signs, int row, boolean lit) {}

    /**
     * How much there is beside the path.
     *
     * @param day all numbers born by then are there
     * @param landmarks how many of the well-known numbers are there, if their days are
     * @param lavish whether the path has more of its days than it needs, and goes on to the number's children
     */
    record Fullness(int day, int landmarks, boolean lavish) {}

    /** The days take up so many rows at most, but the first and the birthday are always there. */
    Births(Optional<Surreal> lit, Fullness fullness, double rows) {
        this.lit = lit;
        this.fullness = fullness;
        path = lit.map(Signs::of).orElse(Signs.EMPTY);
        birthday = Budget.attempt(path::length);
        SortedSet<Ordinal> chosen = new TreeSet<>(List.of(Ordinal.ZERO, birthday.orElse(Ordinal.ZERO)));
        for (Ordinal day : wishes()) {
            if (isReadable(day) && chosen.add(day) && height(List.copyOf(chosen)) > rows) {
                chosen.remove(day);
            }
        }
        days = List.copyOf(chosen);
    }

    /** The days that tell most come first. Each has a number to show. */
    private List<Ordinal> wishes() {
        Ordinal end = birthday.orElse(Ordinal.OMEGA.power());
        Ordinal eve = end.infinitePart()
                .then(Ordinal.of(end.finitePart().subtract(BigInteger.ONE).max(BigInteger.ZERO)));
        Predicate<Ordinal> passed = day -> day.isBelow(end);
        Predicate<Ordinal> peopled = passed.or(day -> !Ordinal.of(fullness.day).isBelow(day))
                .or(day -> landmarks().anyMatch(signs -> signs.length().equals(day)));
        List<Ordinal> turns = turns();
        Stream<Ordinal> needed = Streams.concat(
                Stream.of(Ordinal.ONE, Ordinal.of(2)).filter(peopled),
                Stream.of(Ordinal.OMEGA, end.infinitePart(), eve, Ordinal.of(3)).filter(passed),
                turns.stream().filter(day -> !day.isFinite()).limit(MOST_TURNS),
                Stream.of(AFTER_OMEGA, TWICE_OMEGA).filter(passed),
                turns.stream().limit(MOST_TURNS),
                IntStream.range(4, end.isFinite() ? 8 : 4).mapToObj(Ordinal::of).filter(passed),
                Stream.of(Ordinal.of(3), Ordinal.OMEGA).filter(peopled));
        Stream<Ordinal> extra = Streams.concat(
                Stream.of(Ordinal.of(4)).filter(passed),
                birthday
                        .filter(day -> lit.isPresent()
                                && Budget.attempt(path.then(1, Ordinal.ONE)::number)
                                        .isPresent())
                        .map(day -> day.then(Ordinal.ONE))
                        .stream(),
                Stream.of(AFTER_OMEGA).filter(peopled),
                IntStream.range(5, end.isFinite() ? 16 : 6)
                        .mapToObj(Ordinal::of)
                        .filter(passed));
        return (fullness.lavish ? Stream.concat(needed, extra) : needed).toList();
    }

    private Stream<Signs> landmarks() {
        return LANDMARKS.stream().limit(fullness.landmarks).map(Signs::of);
    }

    /** The days on which one stretch of the path ends and the next begins. */
    private List<Ordinal> turns() {
        List<Ordinal> turns = new ArrayList<>();
        Ordinal day = Ordinal.ZERO;
        for (Signs.Piece piece : path.pieces()) {
            if (piece instanceof Signs.Unwritten) {
                break;
            }
            day = day.then(piece.length());
            turns.add(day);
        }
        return turns;
    }

    private boolean isReadable(Ordinal day) {
        return birthday.filter(own -> !day.isBelow(own)).isPresent()
                || ancestor(path, day).isPresent();
    }

    /** The number that a path has reached on a day, unless that cannot be written. */
    private static Optional<Surreal> ancestor(Signs signs, Ordinal day) {
        return Budget.attempt(() -> signs.cutAt(day).below().number());
    }

    private double height(List<Ordinal> chosen) {
        long skips = IntStream.range(1, chosen.size())
                .filter(row -> !follows(chosen, row))
                .count();
        return chosen.size() + SKIP * skips + (birthday.isEmpty() ? 1 + SKIP : 0);
    }

    private static boolean follows(List<Ordinal> days, int row) {
        return row < days.size() && days.get(row - 1).then(Ordinal.ONE).equals(days.get(row));
    }

    /** Whether a row's day comes straight after that of the row above. */
    boolean follows(int row) {
        return follows(days, row);
    }

    int rows() {
        return days.size() + (birthday.isEmpty() ? 1 : 0);
    }

    Optional<Ordinal> day(int row) {
        return row < days.size() ? Optional.of(days.get(row)) : Optional.empty();
    }

    /** From the least to the greatest. */
    List<Node> nodes() {
        SortedMap<Surreal, Node> nodes = new TreeMap<>();
        lit.ifPresent(number -> nodes.put(
                number, new Node(number, path, birthday.map(days::indexOf).orElse(days.size()), true)));
        for (int row = 0; row < days.size(); row++) {
            Ordinal day = days.get(row);
            if (birthday.filter(own -> !day.isBelow(own)).isEmpty()) {
                add(nodes, path.cutAt(day).below(), row, true);
            }
        }
        add(nodes, Signs.EMPTY, 0, false);
        for (int row = 1; row < days.size(); row++) {
            boolean full = !Ordinal.of(fullness.day).isBelow(days.get(row));
            for (Node parent : List.copyOf(nodes.values())) {
                if (follows(row) && parent.row == row - 1 && (full || parent.lit)) {
                    add(nodes, parent.signs.then(1, Ordinal.ONE), row, false);
                    add(nodes, parent.signs.then(-1, Ordinal.ONE), row, false);
                }
            }
        }
        landmarks()
                .filter(signs -> days.contains(signs.length()))
                .forEach(signs -> add(nodes, signs, days.indexOf(signs.length()), false));
        return List.copyOf(nodes.values());
    }

    private static void add(Map<Surreal, Node> nodes, Signs signs, int row, boolean lit) {
        Budget.attempt(signs::number).ifPresent(number -> nodes.putIfAbsent(number, new Node(number, signs, row, lit)));
    }

    /** The index of a node's latest ancestor among the others, or -1 for the root. */
    int parent(List<Node> nodes, int child) {
        Node own = nodes.get(child);
        for (int row = own.row - 1; row >= 0; row--) {
            Optional<Surreal> ancestor = ancestor(own.signs, days.get(row));
            int index = Iterables.indexOf(nodes, node -> ancestor.equals(Optional.of(node.number)));
            if (index >= 0) {
                return index;
            }
        }
        return -1;
    }

    /** 1 if the way from a node down to another has only pluses, -1 if only minuses, and otherwise 0. */
    int sign(Node upper, Node lower) {
        List<Signs.Piece> way = lower.signs.cutAt(days.get(upper.row)).above().pieces();
        return way.size() == 1 && way.get(0) instanceof Signs.Run run ? run.sign() : 0;
    }
}
