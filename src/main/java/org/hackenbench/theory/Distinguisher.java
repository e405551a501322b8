package org.hackenbench.theory;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.value.Game;

/** Finds the company in which two unequal games behave differently. */
public final class Distinguisher {
    private Distinguisher() {}

    /**
     * A simple X for which G + X and H + X have different outcomes, or nothing if G = H. If no game born by day 2
     * serves, the negative of one of the two does, since a game minus itself is the only difference that is 0.
     */
    public static Optional<Game> of(Game first, Game second) {
        Comparator<Game> simplest = Comparator.comparing(Game::birthday)
                .thenComparing(Game::isNumber, Comparator.reverseOrder())
                .thenComparing(Game.BY_STRUCTURE);
        return Stream.concat(
                        Days.bornBy(2).games().stream().sorted(simplest),
                        Stream.of(first.negate(), second.negate()).sorted(simplest))
                .filter(company -> first.compare(company.negate()) != second.compare(company.negate()))
                .findFirst();
    }
}
