package org.hackenbench.workbench;

import java.util.Optional;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.workbench.job.Result;

/**
 * The game that the panes are about, as far as it is known and may be shown.
 *
 * @param name in TeX, if the user has given it one
 * @param outcome which may be known before the value
 */
public record CurrentGame(String title, Optional<String> name, Result<Game> value, Optional<Outcome> outcome) {
    public Optional<Game> game() {
        return value.known();
    }
}
