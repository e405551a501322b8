package org.hackenbench.value;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A sum of numbers and plain switches {x | y}. Winning Ways' temperature policy says to move in the hottest switch, so
 * its stops need no canonical form.
 */
public record Switches(Dyadic mean, List<Dyadic> temperatures) {
    /** The sum of these terms, if each is a number or a plain switch. */
    public static Optional<Switches> of(List<Game> terms) {
        if (!terms.stream().allMatch(term -> term.isNumber() || isSwitch(term))) {
            return Optional.empty();
        }
        return Optional.of(new Switches(
                terms.stream().map(Game::mean).reduce(Dyadic.ZERO, Dyadic::plus),
                terms.stream()
                        .filter(Game::isHot)
                        .map(Game::temperature)
                        .sorted(Comparator.reverseOrder())
                        .toList()));
    }

    /** Whether the game is {x | y} for numbers x > y. */
    public static boolean isSwitch(Game game) {
        return game.isHot()
                && Stream.of(Player.values())
                        .map(game::options)
                        .allMatch(
                                options -> options.size() == 1 && options.get(0).isNumber());
    }

    public Dyadic stop(Player first) {
        Dyadic stop = mean;
        Player mover = first;
        for (Dyadic temperature : temperatures) {
            stop = stop.plus(temperature.times(mover.sign()));
            mover = mover.opponent();
        }
        return stop;
    }

    /** Who wins, unless a stop is 0 and so leaves it open. */
    public Optional<Outcome> outcome() {
        int left = stop(Player.LEFT).signum();
        int right = stop(Player.RIGHT).signum();
        if (left == 0 || right == 0) {
            return Optional.empty();
        }
        return Optional.of(right > 0 ? Outcome.L : left < 0 ? Outcome.R : Outcome.N);
    }
}
