package org.hackenbench.value;

import java.util.ArrayList;
import java.util.List;
import org.hackenbench.compute.Budget;

/** The disjunctive sum of two shapes. */
final class DisjunctiveSum {
    private static final PairCache<Game> KNOWN = new PairCache<>();

    private DisjunctiveSum() {}

    static Game sum(GameShape first, GameShape second) {
        if (first.is(UpStar.ZERO) || second.is(UpStar.ZERO)) {
            return new Game(Dyadic.ZERO, first.is(UpStar.ZERO) ? second : first);
        }
        if (first instanceof UpStar a && second instanceof UpStar b) {
            return new Game(Dyadic.ZERO, a.plus(b));
        }
        if (first.hashCode() > second.hashCode()) {
            return sum(second, first);
        }
        Game sum = KNOWN.get(first, second, Dyadic.ZERO);
        if (sum == null) {
            Budget.poll();
            sum = Game.of(options(first, second, Player.LEFT), options(first, second, Player.RIGHT));
            KNOWN.put(first, second, Dyadic.ZERO, sum);
        }
        return sum;
    }

    private static List<Game> options(GameShape first, GameShape second, Player player) {
        List<Game> options = new ArrayList<>();
        for (Game option : first.options(player)) {
            options.add(sum(option.shape, second).plus(option.offset));
        }
        for (Game option : second.options(player)) {
            options.add(sum(first, option.shape).plus(option.offset));
        }
        return options;
    }
}
