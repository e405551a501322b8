package org.hackenbench.value;

/** One of the two players. Each rule is written once, with the player as a parameter. */
public enum Player {
    LEFT,
    RIGHT;

    public Player opponent() {
        return this == LEFT ? RIGHT : LEFT;
    }

    /** The sign of the numbers that this player likes. */
    public int sign() {
        return this == LEFT ? 1 : -1;
    }

    /** The name as it stands in a sentence. */
    public String title() {
        return this == LEFT ? "Left" : "Right";
    }
}
