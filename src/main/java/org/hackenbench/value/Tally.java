package org.hackenbench.value;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * A sum kept in two halves: its numbers, ups and stars, and all the rest. Who wins follows from comparing the halves,
 * which is quick even when a huge Nim heap makes the canonical form of the whole too large to find.
 */
public record Tally(Game plain, Game rest) {
    public static final Tally ZERO = new Tally(Game.ZERO, Game.ZERO);

    public static Tally of(List<Game> terms) {
        Tally tally = ZERO;
        for (Game term : terms) {
            tally = tally.plus(term);
        }
        return tally;
    }

    public Tally plus(Game term) {
        return term.isNumberUpStar() ? new Tally(plain.plus(term), rest) : new Tally(plain, rest.plus(term));
    }

    public Tally negate() {
        return new Tally(plain.negate(), rest.negate());
    }

    public Outcome outcome() {
        return rest.compare(plain.negate()).ofDifference();
    }

    public Game value() {
        return rest.plus(plain);
    }

    /** The n for which adding ∗n may give an outcome of its own. All others are remote stars and give one outcome. */
    public List<BigInteger> nearStars() {
        Game starless = rest.plus(plain.plus(Game.nimber(plain.star())));
        Stream<BigInteger> near = starless.isNumberUpStar()
                ? Stream.of(starless.star(), starless.star().flipBit(0))
                : Stream.iterate(BigInteger.ZERO, n -> n.compareTo(starless.remoteStar()) < 0, BigInteger.ONE::add);
        return near.map(plain.star()::xor).toList();
    }
}
