package org.hackenbench.value;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * A sum kept in two halves: its numbers, ups and stars, and all the rest. Who wins follows from comparing the halves,
 * which is quick even when a huge Nim heap makes the canonical form of the whole too large to find.
 */
public record SplitSum(Game plain, Game rest) {
    public static final SplitSum ZERO = new SplitSum(Game.ZERO, Game.ZERO);

    public static SplitSum of(List<Game> terms) {
        SplitSum sum = ZERO;
        for (Game term : terms) {
            sum = sum.plus(term);
        }
        return sum;
    }

    public SplitSum plus(Game term) {
        return term.isNumberUpStar() ? new SplitSum(plain.plus(term), rest) : new SplitSum(plain, rest.plus(term));
    }

    public SplitSum negate() {
        return new SplitSum(plain.negate(), rest.negate());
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
