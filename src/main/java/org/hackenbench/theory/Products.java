package org.hackenbench.theory;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Ways to multiply games, and the compounds in which a move may be made in both at once. */
public final class Products {
    private Products() {}

    /** The sum of n copies, by doubling. */
    public static Game multiple(BigInteger n, Game unit) {
        Game sum = Game.ZERO;
        for (int bit = n.abs().bitLength() - 1; bit >= 0; bit--) {
            sum = n.abs().testBit(bit) ? sum.plus(sum).plus(unit) : sum.plus(sum);
        }
        return n.signum() < 0 ? sum.negate() : sum;
    }

    /** Norton's product G·U, in which a move earns U and one of U's incentives. */
    public static Game norton(Game game, Game unit) {
        List<Game> bonuses = Stream.of(Player.values())
                .flatMap(player -> incentives(unit, player).stream())
                .map(unit::plus)
                .toList();
        return new Recursion((g, product) -> g.isInteger()
                        ? multiple(g.number().numerator(), unit)
                        : Game.of(player -> bonuses.stream()
                                .flatMap(bonus -> product.rewarded(g, player, bonus).stream())
                                .toList()))
                .apply(game);
    }

    /** What the player gains by each move of the canonical form. */
    public static List<Game> incentives(Game game, Player player) {
        return game.options(player).stream()
                .map(option -> option.minus(game).signed(player))
                .distinct()
                .toList();
    }

    /** Conway's nim product. A Fermat power F = 2^(2^k) multiplies smaller numbers as usual, and F ⊗ F is 3F/2. */
    public static BigInteger nim(BigInteger a, BigInteger b) {
        if (a.bitLength() <= 1 || b.bitLength() <= 1) {
            return a.multiply(b);
        }
        Budget.poll();
        int half = Integer.highestOneBit(Math.max(a.bitLength(), b.bitLength()) - 1);
        BigInteger mask = BigInteger.ONE.shiftLeft(half).subtract(BigInteger.ONE);
        BigInteger low = nim(a.and(mask), b.and(mask));
        BigInteger high = nim(a.shiftRight(half), b.shiftRight(half));
        BigInteger mixed = nim(a.and(mask).xor(a.shiftRight(half)), b.and(mask).xor(b.shiftRight(half)));
        return mixed.xor(low).shiftLeft(half).xor(low).xor(nim(high, BigInteger.ONE.shiftLeft(half - 1)));
    }

    /** The game in which a player must move in both forms. */
    public static Game conjunctive(Form first, Form second) {
        return compound(first, second, false, new HashMap<>());
    }

    /** The game in which a player moves in either form or in both. */
    public static Game selective(Form first, Form second) {
        return compound(first, second, true, new HashMap<>());
    }

    private static Game compound(Form first, Form second, boolean mayRest, Map<List<Form>, Game> known) {
        Game found = known.get(List.of(first, second));
        if (found == null) {
            found = Game.of(player -> {
                List<Game> options = new ArrayList<>();
                for (Form a : first.options(player)) {
                    second.options(player).forEach(b -> options.add(compound(a, b, mayRest, known)));
                }
                if (mayRest) {
                    first.options(player).forEach(a -> options.add(compound(a, second, true, known)));
                    second.options(player).forEach(b -> options.add(compound(first, b, true, known)));
                }
                return options;
            });
            known.put(List.of(first, second), found);
        }
        return found;
    }
}
