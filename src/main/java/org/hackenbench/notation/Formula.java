package org.hackenbench.notation;

import java.util.List;
import org.hackenbench.compute.Budget;

/**
 * An expression that has been read.
 *
 * @param hints how each spelling was read that a reader might mean otherwise
 */
public record Formula(Expr root, List<String> hints) {
    /** The longest expression that is read, and so the longest value that is printed. */
    public static final int MOST_CHARACTERS = 4_000_000;

    /** Reads the text, or throws {@link NotationException}. Deep nesting needs a {@link Budget#deepThread}. */
    public static Formula read(String text, Vocabulary vocabulary) {
        if (text.length() > MOST_CHARACTERS) {
            String reason = "the expression is past the limit of " + MOST_CHARACTERS + " characters";
            throw new NotationException(reason, MOST_CHARACTERS + 1, MOST_CHARACTERS, text.length(), List.of());
        }
        Cursor cursor = new Cursor(Cleaner.clean(text));
        return new Formula(new Parser(cursor, vocabulary).whole(), cursor.hints());
    }
}
