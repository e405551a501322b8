package org.hackenbench.games.hackenbush.solver;

import java.util.Arrays;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.ParallelSearch;

/**
 * Finds the value of dense blue-red edges without evaluating their subgraphs. Every blue-red picture is a number, so it
 * is enough to ask "is it at least x?" while walking down the number tree. Each set of edges remembers the interval
 * that its value is known to lie in.
 *
 * <p>A number is a long, in units so small that it is exact and even: a picture of n edges is born by day n.
 */
final class ThresholdSearch {
    static final int MOST_EDGES = 56;
    static final long ONE = 1L << MOST_EDGES;

    private final EdgeSets sets;
    private final IntervalTable table = new IntervalTable();

    /** Hears of each narrower interval that the value is known to lie in. */
    interface Listener {
        void narrowed(long low, long high);
    }

    ThresholdSearch(EdgeSets sets) {
        this.sets = sets;
    }

    long bytes() {
        return table.bytes();
    }

    long value(long edges) {
        long value = table.bound(edges, 1);
        return value != IntervalTable.UNKNOWN && value == -table.bound(edges, -1)
                ? value
                : value(edges, (low, high) -> {});
    }

    long value(long edges, Listener listener) {
        long low = least(edges, sets.sure(edges, 1), 1) - ONE;
        long high = ONE - least(edges, sets.sure(edges, -1), -1);
        while (true) {
            listener.narrowed(low, high);
            long x = simplestBetween(low, high);
            if (!reaches(edges, x, 1)) {
                high = x;
            } else if (!reaches(edges, -x, -1)) {
                low = x;
            } else {
                return x;
            }
        }
    }

    /** Whether sign·G ≥ x. No value is an odd count of units, so to reach one is to pass the number below it. */
    boolean isAtLeast(long edges, long x, int sign) {
        return x % 2 == 0 ? reaches(edges, x, sign) : !reaches(edges, 1 - x, -sign);
    }

    /** The least that the edges are worth to a player: those that are sure, less all the opponent's. */
    long least(long edges, long sure, int sign) {
        return ONE * (Long.bitCount(sure) - Long.bitCount(sets.own(edges, -sign)));
    }

    /** The first number on the way down the number tree that lies strictly between two others. */
    private static long simplestBetween(long low, long high) {
        if (high <= 0) {
            return -simplestBetween(-high, -low);
        }
        long integer = low < 0 ? 0 : (low & -ONE) + ONE;
        return integer < high ? integer : (high - 1) & -Long.highestOneBit(low ^ (high - 1));
    }

    /** Whether the player with that sign wins sign·G - x moving second. */
    private boolean reaches(long edges, long x, int sign) {
        if (least(edges, sets.sure(edges, sign), sign) >= x) {
            return true;
        }
        long sureTheirs = sets.sure(edges, -sign);
        if (least(edges, sureTheirs, -sign) > -x) {
            return false;
        }
        long part = sets.smallerPart(edges);
        if (part != 0) {
            return reaches(edges & ~part, x - sign * value(part), sign);
        }
        int known = table.verdict(edges, x, sign);
        if (known != 0) {
            return known > 0;
        }
        Budget.poll();
        // A move in a fraction costs the opponent little, and is tried first. One in an integer is the last resort.
        boolean reached = x % ONE != 0
                ? !reaches(edges, Long.lowestOneBit(x) - x, -sign) && !canAnswer(edges, x, sign, sureTheirs)
                : !canAnswer(edges, x, sign, sureTheirs) && !(x > 0 && reaches(edges, ONE - x, -sign));
        table.learn(edges, x, sign, reached);
        return reached;
    }

    /**
     * Whether the opponent has a cut that leaves sign·G ≤ x. The most promising is tried first, even if it is
     * dominated.
     */
    private boolean canAnswer(long edges, long x, int sign, long sure) {
        long theirs = sets.own(edges, -sign);
        long[] results = sets.options(edges, -sign);
        int[] ranked = new int[results.length];
        long candidates = table.candidates(results);
        int count = 0;
        for (int i = 0; i < results.length; i++) {
            int known = ((candidates >>> i) & 1) == 0 ? 0 : table.verdict(results[i], -x, -sign);
            if (known > 0) {
                return true;
            }
            if (known == 0) {
                ranked[count++] = promise(results[i], theirs, sure) * Long.SIZE + i;
            }
        }
        Arrays.sort(ranked, 0, count);
        for (int i = 0; i < count; i++) {
            long result = results[inTurn(ranked, count, i)];
            if ((i == 0 || !sets.isDominated(edges, result, -sign)) && reaches(result, -x, -sign)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The index of the cut that this thread tries at a step. All threads begin with the best.
     *
     * @param ranked each cut's promise times 64 plus its index, ascending
     */
    static int inTurn(int[] ranked, int count, int step) {
        int helper = step > 0 && count > 2 ? ParallelSearch.helper() : 0;
        int turn = helper == 0 ? step : 1 + ParallelSearch.inTurn(step - 1, count - 1, helper);
        return ranked[count - 1 - turn] & (Long.SIZE - 1);
    }

    /** A guess at how good the edges are for the owner of one colour. It orders the search and decides nothing. */
    private int promise(long edges, long own, long sureBefore) {
        return Long.bitCount(edges & own)
                - Long.bitCount(edges & ~own)
                + Long.bitCount((sureBefore & ~edges) == 0 ? sureBefore : sets.standing(edges & sureBefore));
    }
}
