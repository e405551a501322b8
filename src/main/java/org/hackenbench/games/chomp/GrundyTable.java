package org.hackenbench.games.chomp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.compute.Memo;
import org.hackenbench.compute.ParallelSearch;

/** The Grundy value of every shape inside a bar, by Sprague and Grundy's mex rule, in order of rank. */
final class GrundyTable {

    private static final int POLL_MASK = 0x3FF;

    /** A table with fewer shapes is not worth sharing out. */
    private static final int LEAST_SHARED = 200_000;

    private static final Memo<ChompPosition, GrundyTable> KNOWN =
            new Memo<>((bar, table) -> 1000 + (long) Character.BYTES * table.values.length);

    private final ChompPosition bar;
    private final ShapeRanking ranking;
    private final char[] values;

    private GrundyTable(ChompPosition bar) {
        this.bar = bar;
        ranking = new ShapeRanking(bar);
        if (ranking.count() > Integer.MAX_VALUE - Long.BYTES) {
            throw new LimitException("the bar is too large for its value: it has " + ranking.count() + " positions");
        }
        Budget.reserve(Character.BYTES * ranking.count());
        values = new char[(int) ranking.count()];
        fill();
    }

    static int value(ChompPosition bar) {
        GrundyTable table = covering(bar).orElseGet(() -> remember(new GrundyTable(bar)));
        return table.values[(int) table.ranking.rank(table.bar.holds(bar) ? bar : bar.transposed())];
    }

    /** A finished table that holds the bar, either way round. */
    static Optional<GrundyTable> covering(ChompPosition bar) {
        ChompPosition transposed = bar.transposed();
        return KNOWN.keys()
                .filter(known -> known.holds(bar) || known.holds(transposed))
                .findFirst()
                .flatMap(KNOWN::find);
    }

    private static GrundyTable remember(GrundyTable table) {
        KNOWN.keys().filter(table.bar::holds).toList().forEach(KNOWN::remove);
        KNOWN.put(table.bar, table);
        return table;
    }

    private void fill() {
        int[][] weights = new int[bar.height()][];
        Arrays.setAll(
                weights,
                row -> IntStream.rangeClosed(0, bar.row(row))
                        .map(length -> (int) ranking.weight(row, length))
                        .toArray());
        // Rank 0 is the shape without the poison, which no bite may reach. It gets a value that no other has.
        values[0] = Character.MAX_VALUE;
        if (values.length < LEAST_SHARED || bar.height() < 3) {
            fill(1, values.length, weights);
            return;
        }
        // Every bite in the first two rows lowers the sum of their lengths, so shapes with one such sum are
        // independent.
        for (int sum = 1, done = 0; sum <= bar.row(0) + bar.row(1); sum++) {
            Budget.poll(done, values.length);
            List<Runnable> runs = new ArrayList<>();
            for (int second = Math.min(bar.row(1), sum / 2); second >= 0 && sum - second <= bar.row(0); second--) {
                int from = weights[0][sum - second] + weights[1][second];
                int to = weights[0][sum - second] + (int) ranking.weight(1, second + 1);
                runs.add(() -> fill(from, to, weights));
                done += to - from;
            }
            ParallelSearch.each(runs);
        }
        Budget.poll(1, 1);
    }

    private void fill(int from, int to, int[][] weights) {
        int[] shape = ranking.shape(from);
        int[] seen = new int[Character.MAX_VALUE + 2];
        int[] drops = new int[bar.width()];
        OptionSets sets = bar.height() > 2 * OptionSets.FIRST_KEPT
                ? new OptionSets(values, weights, ranking, from == 1 ? bar.width() : shape[1])
                : null;
        for (int rank = from; rank < to; rank++) {
            if ((rank & POLL_MASK) == 0) {
                Budget.poll();
            }
            int quick = sets == null ? OptionSets.MOST : sets.mex(shape, rank);
            values[rank] = quick < OptionSets.MOST ? (char) quick : mex(shape, rank, weights, drops, seen);
            ranking.advance(shape);
        }
    }

    /** Goes through the rows from the last, and keeps for each column how far a bite there lowers the rank. */
    private char mex(int[] shape, int rank, int[][] weights, int[] drops, int[] seen) {
        char[] known = values;
        for (int row = shape.length - 1, below = 0; row >= 0; row--) {
            int[] weight = weights[row];
            int length = shape[row];
            int whole = weight[length];
            for (int column = 0; column < below; column++) {
                int after = drops[column] - whole + weight[column];
                drops[column] = after;
                seen[known[after]] = rank;
            }
            for (; below < length; below++) {
                int after = rank - whole + weight[below];
                drops[below] = after;
                seen[known[after]] = rank;
            }
        }
        int mex = 0;
        while (seen[mex] == rank) {
            mex++;
        }
        if (mex >= Character.MAX_VALUE) {
            throw new LimitException("the bar is too long: its value is past *" + (Character.MAX_VALUE - 1));
        }
        return (char) mex;
    }
}
