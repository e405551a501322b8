package org.hackenbench.lang;

import java.util.function.Function;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;

/** What an expression comes to. */
public sealed interface Answer {
    /** How many symbols of a brief answer are shown before its depths are folded. */
    int SYMBOLS = 60;

    static Answer of(Dyadic number) {
        return new Value(Game.of(number));
    }

    String print(Format format);

    /** The answer short enough for one line, folded if need be. */
    String brief(Format format);

    /** A game, which may be a number. */
    record Value(Game game) implements Answer {
        @Override
        public String print(Format format) {
            return Printer.name(game, format);
        }

        @Override
        public String brief(Format format) {
            return Printer.foldedName(game, format, SYMBOLS);
        }
    }

    /** The value of a long game, which may be short. */
    static Answer of(LongGame game) {
        return game.asShort().<Answer>map(Value::new).orElseGet(() -> new Written(game.form()));
    }

    /** A form that is not to be simplified to a short game: a loopy game, a misère one, or the name of a long one. */
    record Written(Form form) implements Answer {
        @Override
        public String print(Format format) {
            return Printer.withDefinitions(form, format);
        }

        @Override
        public String brief(Format format) {
            return Printer.names(form).isEmpty()
                    ? Printer.foldedForm(form, format, SYMBOLS)
                    : new Statement(this::print).brief(format);
        }
    }

    /** Anything else, such as an outcome or a relation. */
    record Statement(Function<Format, String> spelling) implements Answer {
        @Override
        public String print(Format format) {
            return spelling.apply(format);
        }

        @Override
        public String brief(Format format) {
            return print(Format.TEXT).length() <= 3 * SYMBOLS ? print(format) : format.spell("...", "…", "\\ldots");
        }
    }
}
