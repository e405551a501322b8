package org.hackenbench.value;

import com.google.common.base.Ascii;

/** Who wins a game under normal play. */
public enum Outcome {
    L("Left wins"),
    R("Right wins"),
    N("First player wins"),
    P("Second player wins");

    private final String words;

    Outcome(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** The same words as they stand within a sentence. */
    public String clause() {
        return this == L || this == R ? words : "the " + Ascii.toLowerCase(words);
    }

    public boolean winsMovingFirst(Player player) {
        return this == N || this == (player == Player.LEFT ? L : R);
    }

    public boolean winsMovingSecond(Player player) {
        return !winsMovingFirst(player.opponent());
    }

    /** The outcome of the negative game. */
    public Outcome negate() {
        return this == L ? R : this == R ? L : this;
    }
}
