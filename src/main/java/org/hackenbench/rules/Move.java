package org.hackenbench.rules;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import org.hackenbench.notation.Format;

/** One move in a {@link Position}. It has no coordinates: a drawing of that position knows where it is clicked. */
public interface Move {
    /** What the player does, in a few words that start in lower case. */
    String words();

    /** The words, with any value in them spelt in a format. */
    default String words(Format format) {
        return words();
    }

    Position result();

    /** What to ask a person who points at this move, if it is one of too many to point at. */
    default Optional<Question> question() {
        return Optional.empty();
    }

    /** A question whose answer is a move. It throws {@link IllegalArgumentException}, with the cause, to refuse one. */
    record Question(String words, String initial, Function<String, Move> answer) {
        /** Asks for a whole number between two bounds, which may be met. */
        public static Question ofWhole(
                String words, BigInteger initial, BigInteger least, BigInteger most, Function<BigInteger, Move> move) {
            return new Question(words, initial.toString(), reply -> {
                BigInteger number = reply.strip().matches("[0-9]{1,100000}") ? new BigInteger(reply.strip()) : null;
                if (number == null || number.compareTo(least) < 0 || number.compareTo(most) > 0) {
                    throw new IllegalArgumentException("Give a whole number from " + least + " to "
                            + Ascii.truncate(most.toString(), 30, "…") + ".");
                }
                return move.apply(number);
            });
        }
    }

    /** How many unlisted moves have the same outcome as this one. */
    default BigInteger alike() {
        return BigInteger.ZERO;
    }

    /** If it stands for infinitely many with its outcome, the words that follow its own, such as "or any higher up". */
    default Optional<String> family() {
        return Optional.empty();
    }

    /** A short sentence that is worth telling those who have just seen it played. Finding it may be slow. */
    default Optional<String> remark() {
        return Optional.empty();
    }

    /** What a move in a long game leaves of its length: still no bound, or so many moves at most. */
    static String bound(Optional<BigInteger> moves) {
        return moves.map(most -> most.signum() == 0
                        ? "No move is left in that part."
                        : "That part now lasts at most " + most + (most.equals(BigInteger.ONE) ? " move." : " moves."))
                .orElse("Still infinite, yet play must end.");
    }

    /** Whether another move of the same player in the same position is this one. */
    default boolean isSameAs(Move other) {
        return equals(other);
    }
}
