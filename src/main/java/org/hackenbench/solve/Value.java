package org.hackenbench.solve;

import java.util.Optional;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.loopy.LoopyGame;
import org.hackenbench.value.misere.Genus;
import org.hackenbench.value.misere.MisereSum;

/** What a sum is worth. Each {@link Theory} has its own kind. */
public sealed interface Value {
    Outcome outcome();

    /** The canonical form, if this kind of value has one. */
    default Optional<Game> canonical() {
        return Optional.empty();
    }

    /** The value as a number, a heap and a short game, if it is of a kind that adds so. */
    default Optional<LongGame> asLong() {
        return this instanceof Transfinite value
                ? Optional.of(value.game)
                : canonical().map(LongGame::of);
    }

    /** Its name in about so many symbols, if it has one that stands alone, and otherwise its outcome class. */
    default String brief(Format format, int symbols) {
        return this instanceof Transfinite value
                ? Printer.foldedName(value.game, format, symbols)
                : canonical()
                        .map(game -> Printer.foldedName(game, format, symbols))
                        .orElse(outcome().symbol());
    }

    static Value of(LongGame game) {
        return game.asShort().<Value>map(ShortGame::new).orElseGet(() -> new Transfinite(game));
    }

    /** A short game under normal play. */
    record ShortGame(Game game) implements Value {
        @Override
        public Outcome outcome() {
            return game.outcome();
        }

        @Override
        public Optional<Game> canonical() {
            return Optional.of(game);
        }
    }

    /** A game under normal play that must end, but equals no short game. */
    record Transfinite(LongGame game) implements Value {
        @Override
        public Outcome outcome() {
            return game.outcome();
        }
    }

    /** A short impartial game under misère play. */
    record Misere(MisereSum game, Genus genus, Outcome outcome) implements Value {}

    /** A game under normal play that need not end. Its sides are worth waiting for only if they are quick. */
    record Loopy(LoopyGame game, Outcome outcome, boolean quickSides) implements Value {}

    /** A partizan or loopy game under misère play, of which no theory tells more than who wins. */
    record OutcomeOnly(Outcome outcome, boolean loopy) implements Value {}
}
