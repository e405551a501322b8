package org.hackenbench.rules;

import java.util.List;
import java.util.Optional;
import org.hackenbench.compute.LimitException;
import org.hackenbench.value.Form;
import org.hackenbench.value.Player;

/**
 * An immutable position: its moves, and nothing about who wins. It holds no coordinates, so equal positions share their
 * answers.
 */
public interface Position {
    /** Its ruleset. A game that is typed as a form, or joined from others, has none. */
    default Optional<Ruleset> ruleset() {
        return Optional.empty();
    }

    /** What readers call its game. */
    default String title() {
        return ruleset().orElseThrow().caption();
    }

    /** Whether another position is of the same game, and so goes by the same title. */
    default boolean isSameGameAs(Position other) {
        return getClass() == other.getClass()
                && ruleset().map(Ruleset::id).equals(other.ruleset().map(Ruleset::id));
    }

    /** An expression that reads back as this position. */
    String text();

    /** Every move of the player, or a {@link LimitException} if they are too many to list. */
    List<Move> moves(Player player);

    /**
     * The moves to offer a person. Where they are too many, one that has a {@linkplain Move#question question} stands
     * for all that its answers give.
     */
    default List<Move> offeredMoves(Player player) {
        return moves(player);
    }

    /** Positions that cannot affect each other, and whose disjunctive sum has the same moves as this one. */
    default List<Position> components() {
        return List.of(this);
    }

    /** The position with the players' roles exchanged. */
    Position negative();

    /**
     * One position that stands for this one's mirror images and renumberings, and so has the same game tree. It need
     * not be the same for all of them.
     */
    default Position standard() {
        return this;
    }

    /** Whether the rules give both players the same moves, now and later. */
    default boolean isImpartial() {
        return false;
    }

    /** Whether play need not end. For rules that a user wrote, telling that takes a search. */
    default boolean isLoopy() {
        return false;
    }

    /** Whether it has infinitely many subpositions, though play must end. Its moves can then only be {@linkplain #offeredMoves offered}. */
    default boolean isLong() {
        return false;
    }

    /** The form that this position was given as, if it has no other rules. */
    default Optional<Form> writtenForm() {
        return Optional.empty();
    }

    /** A move's words in the command line's list, on which scripts rely. It has none if the list gives only its mirror image. */
    default Optional<String> listing(Move move) {
        return Optional.of(move.words());
    }
}
