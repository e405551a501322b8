package org.hackenbench.value;

/** How one game stands to another. */
public enum Relation {
    LESS("<", Outcome.R),
    GREATER(">", Outcome.L),
    EQUAL("=", Outcome.P),
    CONFUSED("||", Outcome.N);

    private final String symbol;
    private final Outcome ofDifference;

    Relation(String symbol, Outcome ofDifference) {
        this.symbol = symbol;
        this.ofDifference = ofDifference;
    }

    public static Relation of(boolean atMost, boolean atLeast) {
        if (atMost) {
            return atLeast ? EQUAL : LESS;
        }
        return atLeast ? GREATER : CONFUSED;
    }

    /** The relation of G to H, given who wins G - H. */
    public static Relation fromDifference(Outcome outcome) {
        return of(outcome.winsMovingSecond(Player.RIGHT), outcome.winsMovingSecond(Player.LEFT));
    }

    /** As it stands between the names of two games. */
    public String words() {
        return switch (this) {
            case LESS -> "is less than";
            case GREATER -> "is greater than";
            case EQUAL -> "equals";
            case CONFUSED -> "is confused with";
        };
    }

    public String symbol() {
        return symbol;
    }

    /** Who wins G - H, when G stands in this relation to H. */
    public Outcome ofDifference() {
        return ofDifference;
    }
}
