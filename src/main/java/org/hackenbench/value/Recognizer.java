package org.hackenbench.value;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spots the forms that are held inline: numbers, and numbers with ups and a star. Options must be undominated. */
final class Recognizer {
    private Recognizer() {}

    /** Simplicity theorem: if some number x has every G^L ⧏ x ⧏ every G^R, then G is the simplest such x. */
    static @Nullable Game number(List<Game> left, List<Game> right) {
        Dyadic low = left.isEmpty() ? null : BranchingShape.bestStop(left, Player.LEFT);
        Dyadic high = right.isEmpty() ? null : BranchingShape.bestStop(right, Player.RIGHT);
        int gap = low == null || high == null ? 1 : high.compareTo(low);
        if (gap < 0) {
            return null;
        }
        Dyadic simplest = gap > 0 ? NumberTree.simplestBetween(low, high) : null;
        // Every number strictly between the stops fits. The stops themselves may or may not.
        for (Dyadic end : Arrays.asList(low, high)) {
            if (end != null
                    && fits(end, left, Player.LEFT)
                    && fits(end, right, Player.RIGHT)
                    && (simplest == null || NumberTree.isSimpler(end, simplest))) {
                simplest = end;
            }
        }
        return simplest == null ? null : Game.of(simplest);
    }

    private static boolean fits(Dyadic number, List<Game> options, Player player) {
        Game game = Game.of(number);
        for (Game option : options) {
            if (option.isAsGoodAs(game, player)) {
                return false;
            }
        }
        return true;
    }

    /** The number, ups and star that has exactly these options, if there is one. The form must be no number. */
    static @Nullable Game upStar(List<Game> left, List<Game> right) {
        Dyadic number = left.get(0).offset;
        for (List<Game> side : List.of(left, right)) {
            for (Game option : side) {
                if (!option.isNumberUpStar() || !option.offset.equals(number)) {
                    return null;
                }
            }
        }
        if (areFirstNimbers(left) && areFirstNimbers(right) && left.size() == right.size()) {
            return Game.nimber(left.size()).plus(number);
        }
        Game ups = upsFor(Player.LEFT, left, right);
        return ups != null ? ups : upsFor(Player.RIGHT, right, left);
    }

    private static @Nullable Game upsFor(Player player, List<Game> own, List<Game> others) {
        if (others.size() != 1 || !areFirstNimbers(own)) {
            return null;
        }
        Game other = others.get(0);
        BigInteger one = BigInteger.valueOf(player.sign());
        boolean fits = other.isNumber()
                ? own.size() == 2
                : own.size() == 1 && other.ups().signum() != -player.sign();
        return fits ? Game.of(other.offset, other.ups().add(one), other.star().flipBit(0)) : null;
    }

    /** Whether n distinct options are a number plus 0, ∗, …, ∗(n-1). */
    private static boolean areFirstNimbers(List<Game> options) {
        BigInteger count = BigInteger.valueOf(options.size());
        for (Game option : options) {
            if (option.ups().signum() != 0 || option.star().compareTo(count) >= 0) {
                return false;
            }
        }
        return true;
    }
}
