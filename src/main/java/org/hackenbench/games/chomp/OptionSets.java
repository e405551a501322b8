package org.hackenbench.games.chomp;

import com.google.common.primitives.Ints;
import org.hackenbench.compute.Budget;

/**
 * The mex of each shape in a run that shares its first rows, with the values of options kept as bits. The bites in one
 * row are its last bite, and the bites in that row of what that leaves. So each later row costs one step, however long.
 */
final class OptionSets {
    /** The rows before this are gone through bite by bite, since keeping their sets would take too much memory. */
    static final int FIRST_KEPT = 3;

    private static final int WORDS = 3;

    /** Larger values are not noted, so a mex that reaches this must be found in another way. */
    static final int MOST = WORDS * Long.SIZE;

    private final char[] values;
    private final int[][] weights;

    /** For each row, the set of its bites, by the rank of the shape among those with the same earlier rows. */
    private final long[][] sets;

    /** For each length and row, the weights at that length of the kept rows before it. */
    private final int[][] clipped;

    /** For each row of the present shape, the weights from there on. */
    private final int[] later;

    private final long[] seen = new long[Character.MAX_VALUE / Long.SIZE + 1];

    /** No kept row of the run is longer than a length. */
    OptionSets(char[] values, int[][] weights, ShapeRanking ranking, int longest) {
        this.values = values;
        this.weights = weights;
        later = new int[weights.length + 1];
        sets = new long[weights.length][];
        clipped = new int[weights[0].length][weights.length + 1];
        for (int row = FIRST_KEPT; row < weights.length; row++) {
            long words = WORDS * ranking.weight(row, Math.min(longest, ranking.limit(row)) + 1);
            Budget.reserve(Long.BYTES * words);
            sets[row] = new long[Ints.saturatedCast(words)];
            for (int length = 0; length < weights[row].length; length++) {
                clipped[length][row + 1] = clipped[length][row] + weights[row][length];
            }
        }
    }

    /** The shapes must come in order of rank. */
    int mex(int[] shape, int rank) {
        long[] bits = seen;
        bits[0] = 0;
        bits[1] = 0;
        bits[2] = 0;
        int rows = addKeptRows(shape, rank, bits);
        addFirstRows(shape, rank, rows, bits);
        int word = bits[0] != -1 ? 0 : bits[1] != -1 ? 1 : 2;
        return word * Long.SIZE + Long.numberOfTrailingZeros(~bits[word]);
    }

    /** Returns the row after the last that is not empty, or else the first kept one. */
    private int addKeptRows(int[] shape, int rank, long[] bits) {
        int rows = shape.length;
        while (rows > FIRST_KEPT && shape[rows - 1] == 0) {
            rows--;
        }
        later[rows] = 0;
        for (int row = rows - 1, whole = 0, bitten = 0, below = 0; row >= FIRST_KEPT; below = shape[row--]) {
            int length = shape[row];
            int[] weight = weights[row];
            long[] set = sets[row];
            bitten = weight[length - 1] + (below == length ? bitten : whole);
            whole += weight[length];
            later[row] = whole;
            int value = values[rank - whole + bitten];
            long first = set[WORDS * bitten] | (value < Long.SIZE ? 1L << value : 0);
            long second = set[WORDS * bitten + 1] | (value >>> 6 == 1 ? 1L << value : 0);
            long third = set[WORDS * bitten + 2] | (value >>> 6 == 2 ? 1L << value : 0);
            set[WORDS * whole] = first;
            set[WORDS * whole + 1] = second;
            set[WORDS * whole + 2] = third;
            bits[0] |= first;
            bits[1] |= second;
            bits[2] |= third;
        }
        return rows;
    }

    private void addFirstRows(int[] shape, int rank, int rows, long[] bits) {
        char[] known = values;
        int kept = later[FIRST_KEPT];
        for (int column = 0, reached = rows; column < shape[0]; column++) {
            while (reached > FIRST_KEPT && shape[reached - 1] <= column) {
                reached--;
            }
            int after = rank - kept + clipped[column][reached] + later[reached];
            for (int row = FIRST_KEPT - 1; row >= 0; row--) {
                int length = shape[row];
                if (column < length) {
                    int[] weight = weights[row];
                    after += weight[column] - weight[length];
                    int value = known[after];
                    bits[value >>> 6] |= 1L << value;
                }
            }
        }
    }
}
