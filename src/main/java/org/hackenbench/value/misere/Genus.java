package org.hackenbench.value.misere;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The Grundy value of an impartial game G, and the misère Grundy values of G, G + ∗2, G + ∗2 + ∗2 and so on.
 *
 * @param entries up to the pair that alternates for ever
 */
public record Genus(BigInteger grundy, List<BigInteger> entries) {
    private static final Genus ZERO =
            new Genus(BigInteger.ZERO, List.of(BigInteger.ONE, BigInteger.TWO, BigInteger.ZERO));
    private static final Genus STAR =
            new Genus(BigInteger.ONE, List.of(BigInteger.ZERO, BigInteger.valueOf(3), BigInteger.ONE));

    /** That of a Nim position. It is fickle if no heap is larger than 1. */
    static Genus ofNim(BigInteger nimSum, boolean fickle) {
        return fickle ? (nimSum.signum() == 0 ? ZERO : STAR) : new Genus(nimSum, List.of(nimSum, nimSum.flipBit(1)));
    }

    /** A move in an added ∗2 leaves the entry before, with or without a ∗, and a ∗ changes its last bit. */
    static Genus ofOptions(Set<Genus> options) {
        if (options.isEmpty()) {
            return ZERO;
        }
        int longest =
                options.stream().mapToInt(option -> option.entries.size()).max().orElseThrow();
        List<BigInteger> entries = new ArrayList<>();
        for (int n = 0; n <= longest || !repeats(entries); n++) {
            int index = n;
            entries.add(mex(Stream.concat(
                    options.stream().map(option -> option.entry(index)),
                    n == 0
                            ? Stream.empty()
                            : Stream.of(entries.get(n - 1), entries.get(n - 1).flipBit(0)))));
        }
        while (repeats(entries)) {
            entries.remove(entries.size() - 1);
        }
        return new Genus(mex(options.stream().map(Genus::grundy)), List.copyOf(entries));
    }

    private static boolean repeats(List<BigInteger> entries) {
        return entries.size() > 2 && entries.get(entries.size() - 1).equals(entries.get(entries.size() - 3));
    }

    private static BigInteger mex(Stream<BigInteger> values) {
        BitSet seen = new BitSet();
        values.forEach(value -> seen.set(value.intValueExact()));
        return BigInteger.valueOf(seen.nextClearBit(0));
    }

    /** The misère Grundy value of the game with so many copies of ∗2. */
    public BigInteger entry(int copies) {
        return entries.get(copies < entries.size() ? copies : entries.size() - 2 + (copies - entries.size()) % 2);
    }

    /** Whether it is that of Nim with no heap above 1. */
    boolean isFickle() {
        return equals(ZERO) || equals(STAR);
    }

    boolean isNimLike() {
        return isFickle() || equals(ofNim(grundy, false));
    }

    /** The entries in a row, each in parentheses if it has several digits. */
    public String superscript() {
        return entries.stream()
                .map(entry -> entry.compareTo(BigInteger.TEN) < 0 ? entry.toString() : "(" + entry + ")")
                .collect(joining());
    }
}
