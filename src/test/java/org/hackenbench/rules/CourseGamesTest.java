package org.hackenbench.rules;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Player;

/** Each game's moves are written here afresh, on plain lists and strings, and share nothing with the program. */
class CourseGamesTest {
    private static <S> Plain solve(S start, BiFunction<S, Boolean, Stream<S>> moves, Map<S, Plain> known) {
        if (!known.containsKey(start)) {
            known.put(
                    start,
                    Plain.of(player -> moves.apply(start, player == Player.LEFT).map(next -> solve(next, moves, known)))
                            .canonical());
        }
        return known.get(start);
    }

    private static <S> void check(String text, S start, BiFunction<S, Boolean, Stream<S>> moves) {
        Plain expected = solve(start, moves, new HashMap<>());
        Position position = Samples.EVALUATOR.position(text);
        assertThat(Plain.of(NormalPlay.valueOf(position))).as(text).isEqualTo(expected);
        assertThat(NormalPlay.of(position).outcome()).as(text).isEqualTo(expected.outcome());
        assertThat(Plain.solve(position)).as("the moves of " + text).isEqualTo(expected);
    }

    private static Stream<Integer> span(int from, int to) {
        return IntStream.rangeClosed(from, to).boxed();
    }

    private static <T> List<T> with(List<T> list, int index, List<T> instead) {
        return Streams.concat(
                        list.stream().limit(index),
                        instead.stream(),
                        list.stream().skip(index + 1L))
                .toList();
    }

    /** Moves that replace one item of a list, which is then sorted so that like lists meet. */
    private static <T> BiFunction<List<T>, Boolean, Stream<List<T>>> inOne(
            BiFunction<T, Boolean, Stream<List<T>>> becomes) {
        return (items, left) -> span(0, items.size() - 1)
                .flatMap(i -> becomes.apply(items.get(i), left)
                        .map(pieces -> with(items, i, pieces).stream()
                                .sorted(Comparator.comparing(String::valueOf))
                                .toList()));
    }

    private static void checkHeap(
            String opening, int size, BiFunction<Integer, Boolean, Stream<List<Integer>>> becomes) {
        check(opening + size + ")", List.of(size), inOne(becomes));
    }

    @Property(seed = Samples.SEED, tries = 60)
    void heaps(@ForAll long seed) {
        Samples samples = new Samples(seed);
        int a = samples.below(14);
        int b = samples.below(14);
        check(
                "Wythoff(" + a + "," + b + ")",
                List.of(a, b),
                (at, left) -> span(1, 14)
                        .flatMap(k -> Stream.of(
                                List.of(at.get(0) - k, at.get(1)),
                                List.of(at.get(0), at.get(1) - k),
                                List.of(at.get(0) - k, at.get(1) - k)))
                        .filter(to -> Collections.min(to) >= 0));
        check(
                "FibonacciNim(" + 2 * a + "," + b + ")",
                List.of(2 * a, b),
                (at, left) -> span(1, Collections.min(at)).map(k -> List.of(at.get(0) - k, 2 * k)));
        checkHeap(
                "GrundysGame(",
                a,
                (n, left) -> span(1, n - 1).filter(k -> 2 * k != n).map(k -> List.of(k, n - k)));
        checkHeap(
                "LaskersNim(",
                a % 9,
                (n, left) -> span(1, n)
                        .flatMap(k -> Stream.of(
                                k.equals(n) ? List.<Integer>of() : List.of(n - k),
                                k.equals(n) ? List.<Integer>of() : List.of(k, n - k))));
        checkHeap(
                "Octal(\"0.1[36]\", ",
                a,
                (n, left) -> span(1, n)
                        .flatMap(k -> k == 1
                                ? Stream.of(List.<Integer>of()).filter(any -> n == 1)
                                : k % 2 == 0
                                        ? Stream.of(List.of(n - k))
                                        : span(1, n - k).map(first -> List.of(first, n - k - first))));
        checkHeap(
                "PartizanSubtraction([1,4], [" + (b % 3 + 1) + "], ",
                a,
                (n, left) -> (left ? Stream.of(1, 4) : Stream.of(b % 3 + 1))
                        .filter(k -> k <= n)
                        .map(k -> List.of(n - k)));
    }

    @Property(seed = Samples.SEED, tries = 25)
    void cakes(@ForAll long seed) {
        Samples samples = new Samples(seed);
        List<Integer> cake = List.of(1 + samples.below(3), 1 + samples.below(4));
        String size = cake.get(0) + "x" + cake.get(1) + ")";
        check(
                "Cutcake(" + size,
                List.of(cake),
                inOne((one, left) -> span(1, one.get(left ? 1 : 0) - 1)
                        .map(k -> List.of(
                                with(one, left ? 1 : 0, List.of(k)),
                                with(one, left ? 1 : 0, List.of(one.get(left ? 1 : 0) - k))))));
        check(
                "MaundyCake(" + size,
                List.of(cake),
                inOne((one, left) -> span(2, 4)
                        .filter(k -> one.get(left ? 1 : 0) % k == 0)
                        .map(k ->
                                Collections.nCopies(k, with(one, left ? 1 : 0, List.of(one.get(left ? 1 : 0) / k))))));
    }

    @Property(seed = Samples.SEED, tries = 60)
    void nimInDisguise(@ForAll long seed) {
        Samples samples = new Samples(seed);
        List<Integer> steps = Stream.generate(() -> samples.below(4))
                .limit(1 + samples.below(4))
                .toList();
        List<Integer> coins = span(1, 9).filter(any -> samples.below(3) == 0).toList();
        check(
                "Nimble(" + steps + ")",
                steps,
                inOne((square, left) -> span(0, square - 1).map(List::of)));
        check(
                "SlidingCoins(" + coins + ")",
                coins,
                (at, left) -> span(0, at.size() - 1)
                        .flatMap(i -> span(i == 0 ? 1 : at.get(i - 1) + 1, at.get(i) - 1)
                                .map(to -> with(at, i, List.of(to)))));
        check(
                "Staircase(" + steps + ")",
                steps,
                (at, left) -> span(0, at.size() - 1)
                        .flatMap(i -> span(1, at.get(i))
                                .map(k -> with(
                                        i == 0 ? at : with(at, i - 1, List.of(at.get(i - 1) + k)),
                                        i,
                                        List.of(at.get(i) - k)))));
    }

    /** Whether a rule may turn the coins of a set of bits. */
    private static boolean turns(String rule, int coins) {
        int count = Integer.bitCount(coins);
        return switch (rule) {
            case "TurningTurtles" -> count <= 2;
            case "MockTurtles" -> count <= 3;
            case "Twins" -> count == 2;
            case "Triplets" -> count == 3;
            default -> Integer.toBinaryString(coins).matches("1+0*");
        };
    }

    private static String coins(int heads, int count) {
        return span(0, count - 1).map(i -> ((heads >> i) & 1) == 1 ? "H" : "T").collect(joining());
    }

    @Property(seed = Samples.SEED, tries = 60)
    void coinTurning(@ForAll long seed) {
        Samples samples = new Samples(seed);
        List<String> rules = List.of("TurningTurtles", "MockTurtles", "Twins", "Triplets", "Ruler");
        String down = samples.oneOf(rules);
        String across = samples.oneOf(rules);
        int row = samples.below(128);
        int grid = samples.below(512);
        check(
                across + "(\"" + coins(row, 7) + "\")",
                row,
                (heads, left) -> span(1, 127)
                        .filter(set -> turns(across, set))
                        .map(set -> heads ^ set)
                        .filter(next -> next < heads));
        check(
                "Tartan(" + down + ", " + across + ", \"" + coins(grid, 3) + "|" + coins(grid >> 3, 3) + "|"
                        + coins(grid >> 6, 3) + "\")",
                grid,
                (heads, left) -> span(1, 7)
                        .filter(rows -> turns(down, rows))
                        .flatMap(rows -> span(1, 7)
                                .filter(set -> turns(across, set))
                                .map(set -> heads ^ (set * ((rows & 1) + 4 * (rows & 2) + 16 * (rows & 4)))))
                        .filter(next -> next < heads));
    }

    /** Every way to write one pattern over another in a text of rows, with its letters some places apart. */
    private static Stream<String> rewritten(String board, int stride, String before, String after) {
        return span(0, board.length() - 1)
                .filter(at -> span(0, before.length() - 1)
                        .allMatch(i -> at + i * stride >= 0
                                && at + i * stride < board.length()
                                && board.charAt(at + i * stride) == before.charAt(i)))
                .map(at -> {
                    char[] next = board.toCharArray();
                    span(0, after.length() - 1).forEach(i -> next[at + i * stride] = after.charAt(i));
                    return new String(next);
                });
    }

    @Property(seed = Samples.SEED, tries = 80)
    void boardsAndStrips(@ForAll long seed) {
        Samples samples = new Samples(seed);
        String cram =
                Stream.generate(() -> samples.letters("....#", 4)).limit(3).collect(joining("|"));
        String konane =
                Stream.generate(() -> samples.letters("..xo", 5)).limit(3).collect(joining("|"));
        String dominoes = samples.letters("LRE", 1 + samples.below(6));
        String strip = samples.letters(".LR", 1 + samples.below(6));
        check(
                "Cram(\"" + cram + "\")",
                cram,
                (at, left) -> Stream.of(1, 5).flatMap(stride -> rewritten(at, stride, "..", "##")));
        check(
                "Konane(\"" + konane + "\")",
                konane,
                (at, left) -> Stream.of(1, -1, 6, -6)
                        .flatMap(stride -> span(1, 2)
                                .flatMap(jumps -> rewritten(
                                        at,
                                        stride,
                                        (left ? "x" : "o") + (left ? "o." : "x.").repeat(jumps),
                                        "..".repeat(jumps) + (left ? "x" : "o")))));
        check(
                "TopplingDominoes(\"" + dominoes + "\")",
                dominoes,
                (at, left) -> span(0, at.length() - 1)
                        .filter(i -> at.charAt(i) != (left ? 'R' : 'L'))
                        .flatMap(i -> Stream.of(at.substring(0, i), at.substring(i + 1))));
        BiFunction<String, Boolean, Stream<Integer>> own =
                (at, left) -> span(0, at.length() - 1).filter(i -> at.charAt(i) == (left ? 'L' : 'R'));
        check(
                "Shove(\"" + strip + "\")",
                strip,
                (at, left) -> own.apply(at, left).map(i -> at.substring(1, i + 1) + "." + at.substring(i + 1)));
        check(
                "Push(\"" + strip + "\")",
                strip,
                (at, left) -> own.apply(at, left)
                        .map(i -> ("." + at.substring(0, i + 1))
                                        .replaceFirst("\\.([LR]+)$", "$1.")
                                        .substring(1)
                                + at.substring(i + 1)));
    }

    private static Set<List<Integer>> standing(Set<List<Integer>> edges) {
        Set<Integer> reached = new HashSet<>(Set.of(0));
        span(0, edges.size())
                .forEach(any -> edges.stream()
                        .filter(edge -> !Collections.disjoint(edge, reached))
                        .forEach(reached::addAll));
        return edges.stream().filter(reached::containsAll).collect(toSet());
    }

    @Property(seed = Samples.SEED, tries = 80)
    void graphs(@ForAll long seed) {
        Samples samples = new Samples(seed);
        Set<List<Integer>> edges = span(1, 5)
                .flatMap(from -> span(0, from - 1).map(to -> List.of(from, to)))
                .filter(any -> samples.below(5) < 2)
                .collect(toSet());
        BiPredicate<Integer, Integer> joined = (a, b) -> edges.contains(List.of(a, b)) || edges.contains(List.of(b, a));
        String graph = edges.stream()
                .map(edge -> ", " + edge.get(0) + "-" + edge.get(1))
                .collect(joining("", "(\"0, 1, 2, 3, 4, 5", ""));
        for (boolean col : List.of(true, false)) {
            check(
                    (col ? "Col" : "Snort") + graph + ", 0 red\")",
                    List.of(-1, 0, 0, 0, 0, 0),
                    (at, left) -> span(0, 5)
                            .filter(v -> at.get(v) == 0
                                    && span(0, 5)
                                            .noneMatch(w -> joined.test(v, w) && at.get(w) == (left == col ? 1 : -1)))
                            .map(v -> with(at, v, List.of(left ? 1 : -1))));
        }
        check(
                "NodeKayles" + graph + "\")",
                span(0, 5).toList(),
                (at, left) -> at.stream()
                        .map(v -> at.stream()
                                .filter(w -> !w.equals(v) && !joined.test(v, w))
                                .toList()));
        Map<List<Integer>, String> colours = Maps.toMap(edges, any -> samples.letters("brg", 1));
        BiPredicate<List<Integer>, Boolean> open =
                (edge, left) -> !colours.get(edge).equals(left ? "r" : "b");
        check(
                edges.stream()
                        .map(edge -> ", " + edge.get(0) + ">" + edge.get(1) + " " + colours.get(edge))
                        .collect(joining("", "Digraph(\"4, 5", "\", 5, 4)")),
                List.of(4, 5),
                inOne((at, left) -> edges.stream()
                        .filter(edge -> edge.get(0).equals(at) && open.test(edge, left))
                        .map(edge -> edge.subList(1, 2))));
        check(
                standing(edges).stream()
                        .map(edge -> edge.get(0) + "-" + edge.get(1) + " " + colours.get(edge))
                        .collect(joining(", ", "ChildishHackenbush(\"", "\")")),
                standing(edges),
                (at, left) -> at.stream()
                        .filter(edge -> open.test(edge, left))
                        .flatMap(edge -> Stream.of(standing(Sets.difference(at, Set.of(edge))))
                                .filter(rest -> colours.get(edge).equals("g") || rest.size() == at.size() - 1)));
    }
}
