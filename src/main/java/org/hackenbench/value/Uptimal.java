package org.hackenbench.value;

import java.util.List;
import java.util.Optional;

/**
 * The infinitesimal ↑ⁿ, or the sum ↑ + ↑² + … + ↑ⁿ, or the negative of either.
 *
 * @param owner Left for ups, Right for downs
 * @param cumulative whether this is the sum of the first n, written ↑[n]
 */
public record Uptimal(Player owner, int order, boolean cumulative) {
    /** ↑[n] is {↑[n-1] | ∗}, and ↑ⁿ is {0 | ↓[n-1]∗}, where ↑[n]∗ is ∗:n. */
    public Game value() {
        Game game = cumulative ? Game.ZERO : Game.STAR;
        for (int n = cumulative ? 0 : 1; n < order; n++) {
            game = cumulative
                    ? Game.of(List.of(game), List.of(Game.STAR))
                    : Game.of(List.of(Game.ZERO), List.of(Game.ZERO, game));
        }
        return (cumulative ? game : Game.of(List.of(Game.ZERO), List.of(game))).signed(owner);
    }

    /** The uptimal of order 2 or more that is this game, or, if starred, that is this game plus ∗. */
    public static Optional<Uptimal> recognize(Game game, boolean starred) {
        if (!game.isAllSmall() || game.isNumberUpStar()) {
            return Optional.empty();
        }
        for (Player owner : Player.values()) {
            int sum = cumulativeOrder(game, owner, starred);
            if (sum > 0) {
                return Optional.of(new Uptimal(owner, sum, true));
            }
            List<Game> replies = game.options(owner.opponent());
            if (replies.size() == 1
                    && game.options(owner).equals(starred ? List.of(Game.ZERO, Game.STAR) : List.of(Game.ZERO))) {
                int below = cumulativeOrder(replies.get(0), owner.opponent(), !starred);
                if (below > 0) {
                    return Optional.of(new Uptimal(owner, below + 1, false));
                }
            }
        }
        return Optional.empty();
    }

    /** The n for which the game is ↑[n] = {↑[n-1] | ∗}, or ↑[n]∗ = {0, ↑[n-1]∗ | 0} if starred; else 0. */
    private static int cumulativeOrder(Game start, Player owner, boolean starred) {
        Game game = start;
        int order = 1;
        while (!game.isNumberUpStar()) {
            List<Game> own = game.options(owner);
            if (!game.options(owner.opponent()).equals(List.of(starred ? Game.ZERO : Game.STAR))
                    || own.size() != (starred ? 2 : 1)
                    || (starred && !own.get(0).equals(Game.ZERO))) {
                return 0;
            }
            game = own.get(own.size() - 1);
            order++;
        }
        return game.equals(Game.UP.signed(owner).plus(starred ? Game.STAR : Game.ZERO)) ? order : 0;
    }
}
