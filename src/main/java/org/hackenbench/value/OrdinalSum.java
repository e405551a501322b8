package org.hackenbench.value;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The ordinal sum G:H, in which a move in G wipes out H. It depends on the form of G and the value of H. */
public final class OrdinalSum {
    private final Function<Player, List<Game>> base;
    private final Map<Game, Game> known = new HashMap<>();

    private OrdinalSum(Function<Player, List<Game>> base) {
        this.base = base;
    }

    public static Game of(Form base, Game branch) {
        List<Game> left = base.options(Player.LEFT).stream().map(Form::value).toList();
        List<Game> right = base.options(Player.RIGHT).stream().map(Form::value).toList();
        return new OrdinalSum(player -> player == Player.LEFT ? left : right).carrying(branch);
    }

    /** Returns ∗:H. By the colon principle, ∗:∗n is ∗(n+1). */
    public static Game ofStar(Game branch) {
        return branch.isNimber() ? Game.nimber(branch.star().add(BigInteger.ONE)) : of(Form.of(Game.STAR), branch);
    }

    /**
     * Returns 1:H for Left and -1:H for Right. The map H ↦ 1:H keeps order and sends numbers to numbers, so an all-small
     * game beside a number passes through it unchanged.
     */
    public static Game ofUnit(Player owner, Game branch) {
        if (!branch.shape.isAllSmall()) {
            return of(Form.of(Game.of(owner.sign())), branch);
        }
        return new Game(oneCarrying(branch.offset.times(owner.sign())).times(owner.sign()), branch.shape);
    }

    /** Winning Ways' rule for trees: 1:x is (x + n) / 2^(n-1), for the least n ≥ 1 that makes x + n exceed 1. */
    private static Dyadic oneCarrying(Dyadic x) {
        if (x.signum() >= 0) {
            return x.plus(Dyadic.ONE);
        }
        Dyadic halvings = x.negate().floor().plus(Dyadic.ONE);
        return x.plus(halvings).plus(Dyadic.ONE).scaled(-halvings.numerator().intValueExact());
    }

    private Game carrying(Game branch) {
        Game sum = known.get(branch);
        if (sum == null) {
            Budget.poll();
            sum = Game.of(options(branch, Player.LEFT), options(branch, Player.RIGHT));
            known.put(branch, sum);
        }
        return sum;
    }

    private List<Game> options(Game branch, Player player) {
        List<Game> options = new ArrayList<>(base.apply(player));
        for (Game option : branch.options(player)) {
            options.add(carrying(option));
        }
        return options;
    }
}
