package org.hackenbench.workbench.formula;

import java.util.function.Function;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Game;

/** What an expression comes to. */
public sealed interface Answer {
    String print(Format format);

    /** A game, which may be a number. */
    record Value(Game game) implements Answer {
        @Override
        public String print(Format format) {
            return Printer.name(game, format);
        }
    }

    /** Anything else, such as an outcome or a relation. */
    record Statement(Function<Format, String> spelling) implements Answer {
        @Override
        public String print(Format format) {
            return spelling.apply(format);
        }
    }
}
