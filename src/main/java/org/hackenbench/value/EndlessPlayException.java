package org.hackenbench.value;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.hackenbench.compute.LimitException;

/** A short game's value was asked of a game in which play need not end. */
public final class EndlessPlayException extends LimitException {
    private static final long serialVersionUID = 1;

    public EndlessPlayException(String reason) {
        super(reason);
    }

    /** Whether the search for a value finds that play goes round. */
    public static boolean stops(Supplier<Game> search) {
        try {
            requireNonNull(search.get());
            return false;
        } catch (EndlessPlayException e) {
            return true;
        }
    }
}
