package org.hackenbench.pane.table;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.lang.Tabulation;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.ProvedPeriod;

/**
 * That a row of whole numbers repeats.
 *
 * @param proved whether a theorem says that it does for ever, where otherwise it has only been seen
 */
public record Period(BigInteger start, int length, boolean proved) {
    private static final int LEAST_REPEATS = 3;
    private static final int LONGEST_SEEN = 5000;

    /** Nothing until every cell is known. A period is seen if it comes three times, and fills half the row. */
    public static Optional<Period> of(Tabulation table) {
        List<Tabulation.Cell> cells = table.cells();
        List<BigInteger> values = cells.stream()
                .flatMap(cell -> table.known(cell).flatMap(Tabulation.Entry::whole).stream())
                .toList();
        boolean row = table.variables().size() == 1
                && table.isOverNumbers()
                && values.size() == cells.size()
                && values.size() > 3
                && IntStream.range(1, cells.size())
                        .allMatch(i -> cells.get(i)
                                .column()
                                .equals(cells.get(i - 1).column().add(BigInteger.ONE)));
        return !row
                ? Optional.empty()
                : proved(table, values).or(() -> seen(values, cells.get(0).column()));
    }

    /** The cells must be the heaps of one rule, each of the size of its column, and must hold their Grundy values. */
    private static Optional<Period> proved(Tabulation table, List<BigInteger> values) {
        Set<Object> rules = new HashSet<>();
        Optional<ProvedPeriod> period = Optional.empty();
        for (int i = 0; i < values.size(); i++) {
            Tabulation.Cell cell = table.cells().get(i);
            List<Position> terms = table.game(cell).map(Sum::terms).orElse(List.of());
            period = table.convention(cell) == Convention.NORMAL && terms.size() == 1
                    ? ProvedPeriod.of(terms.get(0))
                    : Optional.empty();
            period.ifPresent(known -> rules.add(known.rule()));
            if (period.filter(known -> known.heap().equals(cell.column())).isEmpty()
                    || rules.size() > 1
                    || !NormalPlay.valueOf(terms.get(0)).star().equals(values.get(i))) {
                return Optional.empty();
            }
        }
        return period.map(known -> new Period(BigInteger.valueOf(known.start()), known.length(), true));
    }

    private static Optional<Period> seen(List<BigInteger> values, BigInteger first) {
        for (int length = 1; length <= Math.min(LONGEST_SEEN, values.size() / LEAST_REPEATS); length++) {
            Budget.poll();
            int start = values.size() - length;
            while (start > 0 && values.get(start - 1).equals(values.get(start - 1 + length))) {
                start--;
            }
            if (values.size() - start >= LEAST_REPEATS * length && 2 * start <= values.size()) {
                return Optional.of(new Period(first.add(BigInteger.valueOf(start)), length, false));
            }
        }
        return Optional.empty();
    }

    public String words() {
        return proved
                ? "From " + start + " on, the period is " + length + "."
                : "From " + start + " on, the period seems to be " + length + ", but that is not proved.";
    }
}
