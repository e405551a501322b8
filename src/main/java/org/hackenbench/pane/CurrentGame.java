package org.hackenbench.pane;

import java.util.Optional;
import org.hackenbench.analysis.Result;
import org.hackenbench.picture.ValueText;
import org.hackenbench.solve.Value;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Outcome;

/**
 * The game that the panes are about, as far as it is known and may be shown.
 *
 * @param name in TeX, if the user has given it one
 * @param canonical the value again, for the panes that need a short game under normal play
 * @param outcome which may be known before the value
 */
public record CurrentGame(
        String title, Optional<String> name, Result<Value> value, Result<Game> canonical, Optional<Outcome> outcome) {
    public Optional<Game> game() {
        return canonical.known();
    }

    /** The value again, for the panes that take short and long games alike. */
    public Result<LongGame> asLong() {
        return value.known().flatMap(Value::asLong).map(value::with).orElseGet(() -> canonical.map(LongGame::of));
    }

    /** What is said of the value, once that is known. */
    public Optional<ValueText> text() {
        return value.known().map(known -> ValueText.of(known, value.position()));
    }
}
