package org.hackenbench.workbench;

import java.util.Optional;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;

/**
 * The game that the panes are about, as far as it is known and may be shown.
 *
 * @param absence why there is no game, if there is none
 */
public record CurrentGame(String title, Optional<Game> game, Optional<Outcome> outcome, String absence) {
    public static final String WORKING = "Working…";
    public static final String HIDDEN = "Hidden";

    public boolean isWorking() {
        return game.isEmpty() && absence.equals(WORKING);
    }
}
