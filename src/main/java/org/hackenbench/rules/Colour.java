package org.hackenbench.rules;

import java.util.Locale;
import org.hackenbench.figure.Role;
import org.hackenbench.value.Player;

/** Whose a thing is: Left's, Right's, or both players'. */
public enum Colour {
    BLUE(Role.LEFT),
    RED(Role.RIGHT),
    GREEN(Role.NEUTRAL);

    private final Role role;

    Colour(Role role) {
        this.role = role;
    }

    public static Colour of(Player player) {
        return player == Player.LEFT ? BLUE : RED;
    }

    /** How a player's pieces are drawn. */
    public static Role pieceOf(Player player) {
        return player == Player.LEFT ? Role.LEFT_PIECE : Role.RIGHT_PIECE;
    }

    public Role role() {
        return role;
    }

    public boolean isOpenTo(Player player) {
        return this == GREEN || this == of(player);
    }

    public Colour negate() {
        return this == BLUE ? RED : this == RED ? BLUE : GREEN;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
