package org.hackenbench.value;

import java.math.BigInteger;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;

/** The shape k·↑ + ∗n. Its options are made on demand, so k and n may have any size. */
final class UpStar extends GameShape {
    private static final int TABULATED = 64;
    private static final List<UpStar> NIMBERS = IntStream.range(0, TABULATED)
            .mapToObj(n -> (UpStar) intern(new UpStar(BigInteger.ZERO, BigInteger.valueOf(n))))
            .toList();

    static final UpStar ZERO = NIMBERS.get(0);

    final BigInteger ups;
    final BigInteger star;

    private final int nimberPlace;

    private UpStar(BigInteger ups, BigInteger star) {
        super(mix(ups.hashCode(), star.hashCode()));
        this.ups = ups;
        this.star = star;
        this.nimberPlace = NimberPlace.of(ups, star);
    }

    static GameShape of(BigInteger ups, BigInteger star) {
        if (ups.signum() == 0 && star.compareTo(BigInteger.valueOf(TABULATED)) < 0) {
            return NIMBERS.get(star.intValue());
        }
        return intern(new UpStar(ups, star));
    }

    GameShape plus(UpStar other) {
        return of(ups.add(other.ups), star.xor(other.star));
    }

    /** Two ups outweigh any star, and one up outweighs any but ∗. */
    boolean isAtMost(UpStar other) {
        BigInteger lead = other.ups.subtract(ups);
        if (lead.signum() <= 0) {
            return is(other);
        }
        return !lead.equals(BigInteger.ONE) || !star.xor(other.star).equals(BigInteger.ONE);
    }

    BigInteger birthday() {
        if (ups.signum() == 0) {
            return star;
        }
        return ups.abs().add((ups.testBit(0) ? star.flipBit(0) : star).max(BigInteger.ONE));
    }

    /** ↑∗ is {0, ∗ | 0}, and otherwise k·↑ + ∗n is {0 | (k-1)·↑ + ∗n + ∗}. */
    @Override
    List<Game> options(Player player) {
        if (ups.signum() == 0) {
            return smallerNimbers();
        }
        boolean favoured = ups.signum() == player.sign();
        if (favoured && ups.abs().equals(BigInteger.ONE) && star.equals(BigInteger.ONE)) {
            return List.of(Game.ZERO, Game.STAR);
        }
        return List.of(
                favoured
                        ? Game.ZERO
                        : Game.of(Dyadic.ZERO, ups.subtract(BigInteger.valueOf(ups.signum())), star.flipBit(0)));
    }

    private List<Game> smallerNimbers() {
        if (star.signum() == 0) {
            return List.of();
        }
        if (star.bitLength() >= Integer.SIZE) {
            throw new LimitException("*" + star + " has too many options to list");
        }
        return new AbstractList<>() {
            @Override
            public Game get(int index) {
                Budget.poll();
                return Game.nimber(Objects.checkIndex(index, size()));
            }

            @Override
            public int size() {
                return star.intValue();
            }
        };
    }

    @Override
    Dyadic rightStop() {
        return Dyadic.ZERO;
    }

    @Override
    int depth() {
        return 0;
    }

    @Override
    boolean isAllSmall() {
        return true;
    }

    @Override
    int nimberPlace() {
        return nimberPlace;
    }

    @Override
    BigInteger largestStar() {
        return ups.signum() == 0 ? star : star.setBit(0);
    }

    @Override
    Game computeNegative() {
        return Game.of(Dyadic.ZERO, ups.negate(), star);
    }

    @Override
    boolean sameStructure(GameShape other) {
        return other instanceof UpStar that && ups.equals(that.ups) && star.equals(that.star);
    }
}
