package org.hackenbench.value;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.hackenbench.compute.LimitException;

/** A short game's value was asked of a game that equals none, though play in it must end. */
public final class LongGameException extends LimitException {
    private static final long serialVersionUID = 1;

    LongGameException() {
        super("this needs a short game, and here is a value with infinitely many positions, as omega and 1/3 have");
    }

    /** Whether the search for a value meets such a game. */
    public static boolean stops(Supplier<Game> search) {
        try {
            requireNonNull(search.get());
            return false;
        } catch (LongGameException e) {
            return true;
        }
    }
}
