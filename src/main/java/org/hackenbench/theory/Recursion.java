package org.hackenbench.theory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** A function on games that is defined through their options, and is worked out once for each subposition. */
final class Recursion implements UnaryOperator<Game> {
    private final Map<Game, Game> known = new HashMap<>();
    private final BiFunction<Game, Recursion, Game> rule;

    /** The rule gets a game, and this function to apply to its options. */
    Recursion(BiFunction<Game, Recursion, Game> rule) {
        this.rule = rule;
    }

    @Override
    public Game apply(Game game) {
        Game result = known.get(game);
        if (result == null) {
            Budget.poll();
            result = rule.apply(game, this);
            known.put(game, result);
        }
        return result;
    }

    /** This function's values on the player's options. */
    List<Game> options(Game game, Player player) {
        List<Game> results = new ArrayList<>();
        for (Game option : game.options(player)) {
            results.add(apply(option));
        }
        return results;
    }

    /** The same, each with a bonus for the player who moves. */
    List<Game> rewarded(Game game, Player player, Game bonus) {
        return options(game, player).stream()
                .map(option -> option.plus(bonus.signed(player)))
                .toList();
    }
}
