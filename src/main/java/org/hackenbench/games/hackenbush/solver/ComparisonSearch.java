package org.hackenbench.games.hackenbush.solver;

import java.util.Arrays;
import java.util.List;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.PackedMemo;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;

/** Compares dense edges of all three colours with a game, by playing their difference. It needs no value of theirs. */
final class ComparisonSearch {
    private static final PackedMemo<Boolean> PLAYED = new PackedMemo<>();

    private final EdgeSets sets;
    private final ThresholdSearch blueRed;
    private final Comparand.Pool comparands = new Comparand.Pool();

    /** The greatest x for which sign·G ≥ x is proved. */
    private final IntervalTable proved = new IntervalTable();

    /** The greatest x for which sign·G ≥ -x is refuted. */
    private final IntervalTable refuted = new IntervalTable();

    ComparisonSearch(EdgeSets sets, ThresholdSearch blueRed) {
        this.sets = sets;
        this.blueRed = blueRed;
    }

    long bytes() {
        return proved.bytes() + refuted.bytes() + comparands.bytes();
    }

    /** Whether sign·G ≥ H, which is whether the player with that sign wins sign·G - H moving second. */
    boolean isAtLeast(long edges, Game game, int sign) {
        return reaches(edges, comparands.of(game), sign);
    }

    /**
     * A player who cuts green edges while there are any is left with a blue-red picture, and with all the edges that
     * were sure. So the bounds of a blue-red picture hold for the stops of this one.
     */
    private boolean reaches(long edges, Comparand other, int sign) {
        if (sets.green(edges) == 0) {
            return blueRed.isAtLeast(edges, other.above, sign);
        }
        if (blueRed.least(edges, sets.sure(edges, sign), sign) > other.above) {
            return true;
        }
        if (blueRed.least(edges, sets.sure(edges, -sign), -sign) > 1 - other.above) {
            return false;
        }
        long part = sets.smallerPart(edges);
        if (part != 0 && sets.green(part) == 0) {
            Dyadic rest = Dyadic.of(-sign * blueRed.value(part), ThresholdSearch.MOST_EDGES);
            return isAtLeast(edges & ~part, other.game.plus(rest), sign);
        }
        int known = verdict(edges, other, sign);
        if (known != 0) {
            return known > 0;
        }
        Budget.poll();
        // Only the order differs. An integer, ups and a star seldom hold the opponent's best move.
        boolean reached = (other.game.isNumber() ? !other.game.isInteger() : !other.game.isNumberUpStar())
                ? !canAnswerIn(other, edges, sign) && !canAnswerByCut(edges, other, sign)
                : !canAnswerByCut(edges, other, sign) && !canAnswerIn(other, edges, sign);
        (reached ? proved : refuted).raise(edges, sign, reached ? other.below : -other.above);
        if (other.above != other.below) {
            PLAYED.put(edges, other.serial, sign, reached);
        }
        return reached;
    }

    /** Positive if sign·G ≥ H is known, negative if it is known to be false, and otherwise 0. */
    private int verdict(long edges, Comparand other, int sign) {
        long least = proved.bound(edges, sign);
        long tooMuch = -refuted.bound(edges, sign);
        if (least >= other.above) {
            return 1;
        }
        if (tooMuch <= other.below || proved.bound(edges, -sign) > -other.above) {
            return -1;
        }
        boolean mayBePlayed = least >= other.below || tooMuch <= other.above;
        Boolean played = mayBePlayed ? PLAYED.find(edges, other.serial, sign) : null;
        return played == null ? 0 : played ? 1 : -1;
    }

    /** Whether the opponent wins by a move in the other game. */
    private boolean canAnswerIn(Comparand other, long edges, int sign) {
        List<Comparand> options = other.leftOptions();
        for (int i = 0; i < options.size(); i++) {
            if (reaches(edges, options.get(i).negative(), -sign)) {
                return true;
            }
        }
        return false;
    }

    private boolean canAnswerByCut(long edges, Comparand other, int sign) {
        Comparand negative = other.negative();
        long[] results = sets.options(edges, -sign);
        int[] ranked = new int[results.length];
        long candidates = proved.candidates(results) | refuted.candidates(results);
        int count = 0;
        for (int i = 0; i < results.length; i++) {
            int known = ((candidates >>> i) & 1) == 0 ? 0 : verdict(results[i], negative, -sign);
            if (known > 0) {
                return true;
            }
            if (known == 0) {
                ranked[count++] = promise(results[i], -sign) * Long.SIZE + i;
            }
        }
        Arrays.sort(ranked, 0, count);
        for (int i = 0; i < count; i++) {
            long result = results[ThresholdSearch.inTurn(ranked, count, i)];
            if ((i == 0 || !sets.isDominated(edges, result, -sign)) && reaches(result, negative, -sign)) {
                return true;
            }
        }
        return false;
    }

    /** A guess at how good the edges are for a player. It orders the search and decides nothing. */
    int promise(long edges, int sign) {
        return Byte.SIZE * (weight(edges, sign) - weight(edges, -sign)) - Long.bitCount(sets.green(edges));
    }

    private int weight(long edges, int sign) {
        return Long.bitCount(sets.own(edges, sign)) + Long.bitCount(sets.sure(edges, sign));
    }
}
