package org.hackenbench.games.heaps;

import java.util.List;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.Memo;

/**
 * The Grundy values of Wythoff's game, by the mex rule. Each row, column and diagonal keeps the values met in it as
 * bits.
 */
final class WythoffTable {
    static final int MOST_COUNTERS = 4000;
    private static final Memo<List<Integer>, char[][]> KNOWN =
            new Memo<>((size, values) -> 2L * (size.get(0) + 1) * (size.get(1) + 9));

    private WythoffTable() {}

    static int value(int a, int b) {
        int rows = Math.min(a, b);
        int columns = Math.max(a, b);
        return KNOWN.keys()
                .filter(size -> size.get(0) >= rows && size.get(1) >= columns)
                .findFirst()
                .flatMap(KNOWN::find)
                .orElseGet(
                        () -> KNOWN.get(List.of(roomy(rows), roomy(columns)), size -> fill(size.get(0), size.get(1))))[
                rows][columns];
    }

    /** A table of values asks for ever larger heaps, so each table has room to spare. */
    private static int roomy(int size) {
        return size + size / 4 + 8;
    }

    private static char[][] fill(int rows, int columns) {
        int words = (2 * rows + columns) / Long.SIZE + 1;
        char[][] values = new char[rows + 1][columns + 1];
        long[][] down = new long[columns + 1][words];
        long[][] diagonal = new long[rows + columns + 1][words];
        for (int a = 0; a <= rows; a++) {
            Budget.poll(a, rows);
            long[] across = new long[words];
            for (int b = 0; b <= columns; b++) {
                long[] slant = diagonal[rows + b - a];
                int word = 0;
                while ((across[word] | down[b][word] | slant[word]) == -1) {
                    word++;
                }
                long bit = Long.lowestOneBit(~(across[word] | down[b][word] | slant[word]));
                across[word] |= bit;
                down[b][word] |= bit;
                slant[word] |= bit;
                values[a][b] = (char) (word * Long.SIZE + Long.numberOfTrailingZeros(bit));
            }
        }
        return values;
    }
}
