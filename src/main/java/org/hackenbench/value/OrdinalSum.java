package org.hackenbench.value;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.hackenbench.compute.LimitException;
import org.hackenbench.compute.Memo;
import org.jspecify.annotations.Nullable;

/** The ordinal sum G:H, in which a move in G wipes out H. It depends on the form of G and the value of H. */
public final class OrdinalSum {
    private static final Memo<Question, Game> KNOWN = new Memo<>((question, sum) -> 400);
    private static final OrdinalSum ON_STAR = new OrdinalSum(List.of(Game.ZERO), List.of(Game.ZERO));
    private static final OrdinalSum ON_ONE = new OrdinalSum(List.of(Game.ZERO), List.of());
    private static final OrdinalSum ON_MINUS_ONE = new OrdinalSum(List.of(), List.of(Game.ZERO));

    private final List<Game> left;
    private final List<Game> right;

    private record Question(OrdinalSum base, Game branch) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Question that && base.equals(that.base) && branch.equals(that.branch);
        }

        @Override
        public int hashCode() {
            return 31 * base.hashCode() + branch.hashCode();
        }
    }

    private OrdinalSum(List<Game> left, List<Game> right) {
        this.left = left;
        this.right = right;
    }

    public static Game of(Form base, Game branch) {
        List<Game> left = FormValues.of(base.options(Player.LEFT));
        List<Game> right = FormValues.of(base.options(Player.RIGHT));
        return new OrdinalSum(left, right).carrying(branch);
    }

    /** Returns ∗:H. By the colon principle, ∗:∗n is ∗(n+1). */
    public static Game ofStar(Game branch) {
        return branch.isNimber() ? Game.nimber(branch.star().add(BigInteger.ONE)) : ON_STAR.carrying(branch);
    }

    /**
     * Returns 1:H for Left and -1:H for Right. The map H ↦ 1:H keeps order and sends numbers to numbers, so an all-small
     * game beside a number passes through it unchanged.
     */
    public static Game ofUnit(Player owner, Game branch) {
        if (!branch.shape.isAllSmall()) {
            return (owner == Player.LEFT ? ON_ONE : ON_MINUS_ONE).carrying(branch);
        }
        return new Game(oneCarrying(branch.offset.times(owner.sign())).times(owner.sign()), branch.shape);
    }

    /** Winning Ways' rule for trees: 1:x is (x + n) / 2^(n-1), for the least n ≥ 1 that makes x + n exceed 1. */
    private static Dyadic oneCarrying(Dyadic x) {
        if (x.signum() >= 0) {
            return x.plus(Dyadic.ONE);
        }
        Dyadic halvings = x.negate().floor().plus(Dyadic.ONE);
        if (halvings.numerator().bitLength() >= Integer.SIZE - 1) {
            throw new LimitException("the answer is a fraction with too many digits");
        }
        return x.plus(halvings).plus(Dyadic.ONE).scaled(-halvings.numerator().intValueExact());
    }

    private Game carrying(Game branch) {
        return KNOWN.get(
                new Question(this, branch),
                question -> Game.of(options(branch, Player.LEFT), options(branch, Player.RIGHT)));
    }

    private List<Game> options(Game branch, Player player) {
        List<Game> options = new ArrayList<>(player == Player.LEFT ? left : right);
        for (Game option : branch.options(player)) {
            options.add(carrying(option));
        }
        return options;
    }
}
