package org.hackenbench.ui;

import java.util.Locale;
import java.util.stream.LongStream;

/** Prints what a benchmark of the window has measured. */
final class Timings {
    private Timings() {}

    /** One row of a table: the median, the ninth decile and the worst. */
    static void print(String what, LongStream nanoseconds) {
        long[] nanos = nanoseconds.sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f ms | %.0f ms | %.0f ms |%n",
                what,
                nanos[nanos.length / 2] / 1e6,
                nanos[nanos.length * 9 / 10] / 1e6,
                nanos[nanos.length - 1] / 1e6);
    }
}
