package org.hackenbench.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import java.util.List;
import java.util.stream.IntStream;

/** Cells in columns, for a reader who gets no pictures. A row with no cells is a rule. */
public record TextTable(List<List<String>> rows) {
    public static final TextTable NONE = new TextTable(List.of());

    /** The first column is set to the left, and the others to the right. */
    List<String> lines() {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths[i] = Math.max(widths[i], row.get(i).length())));
        return rows.stream()
                .map(row -> row.isEmpty()
                        ? "-".repeat(IntStream.of(widths).sum() + widths.length - 1)
                        : IntStream.range(0, row.size())
                                .mapToObj(i -> i == 0
                                        ? Strings.padEnd(row.get(i), widths[i], ' ')
                                        : Strings.padStart(row.get(i), widths[i], ' '))
                                .collect(joining(" "))
                                .stripTrailing())
                .toList();
    }
}
