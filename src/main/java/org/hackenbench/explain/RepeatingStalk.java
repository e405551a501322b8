package org.hackenbench.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hackenbench.figure.Figure;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/** A stalk of just ω edges, which after an opening repeats a block of both colours. Its value is a fraction. */
record RepeatingStalk(List<Integer> opening, List<Integer> block) {
    /** How many edges a picture shows. */
    static final int SHOWN = 9;

    /** The signs must be few enough to have a word. */
    static Optional<RepeatingStalk> of(Signs signs) {
        List<Signs.Piece> pieces = signs.pieces();
        return Iterables.getLast(pieces, null) instanceof Signs.Cycle cycle
                        && signs.length().equals(Ordinal.OMEGA)
                ? Optional.of(new RepeatingStalk(
                        edges(pieces.subList(0, pieces.size() - 1)),
                        edges(cycle.body().pieces())))
                : Optional.empty();
    }

    private static List<Integer> edges(List<Signs.Piece> runs) {
        return runs.stream()
                .flatMap(run ->
                        Collections.nCopies(run.length().finitePart().intValueExact(), ((Signs.Run) run).sign())
                                .stream())
                .toList();
    }

    /** The sign of an edge, counted from 0. */
    int sign(int edge) {
        return edge < opening.size() ? opening.get(edge) : block.get((edge - opening.size()) % block.size());
    }

    /** How many edges there are before the colour first changes. */
    int run() {
        return IntStream.iterate(1, edge -> edge + 1)
                .filter(edge -> sign(edge) != sign(0))
                .findFirst()
                .orElseThrow();
    }

    /** The same stalk, with at least so many edges in its opening. */
    RepeatingStalk opened(int edges) {
        int start = Math.max(edges, opening.size());
        return new RepeatingStalk(signs(0, start), signs(start, start + block.size()));
    }

    private List<Integer> signs(int from, int to) {
        return IntStream.range(from, to).mapToObj(this::sign).toList();
    }

    /** What the edges from one index up to another weigh together. */
    Surreal weight(int from, int to) {
        int run = run();
        int halvings = Math.max(0, to - run);
        BigInteger units = IntStream.range(from, to)
                .mapToObj(edge -> BigInteger.valueOf(sign(edge)).shiftLeft(halvings - Math.max(0, edge - run + 1)))
                .reduce(BigInteger.ZERO, BigInteger::add);
        return Surreal.of(Rational.of(units, BigInteger.ONE.shiftLeft(halvings)));
    }

    String blockWord() {
        return block.stream().map(sign -> sign > 0 ? "B" : "R").collect(joining());
    }

    /** Its first edges with a label in TeX each, of which some glow. */
    Figure figure(IntFunction<String> label, int from, int to) {
        return StalkFigure.labelled(
                signs(0, SHOWN), IntStream.range(0, SHOWN).mapToObj(label).toList(), from, to);
    }
}
