package org.hackenbench.rules;

import java.math.BigInteger;
import org.hackenbench.notation.Format;

/** One move in a {@link Position}. Only that position's {@link Drawing} can place it. */
public interface Move {
    /** What the player does, in a few words that start in lower case. */
    String words();

    /** The same, with any value in it spelt in a format. */
    default String words(Format format) {
        return words();
    }

    Position result();

    /** How many unlisted moves have the same outcome as this one. */
    default BigInteger alike() {
        return BigInteger.ZERO;
    }

    /** Whether another move of the same player in the same position is this one. */
    default boolean isSameAs(Move other) {
        return equals(other);
    }
}
