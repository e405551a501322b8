package org.hackenbench.explain;

import java.util.List;
import java.util.function.Supplier;

/** An explanation that is on offer. Working out its steps may be slow. */
public record Topic(String title, Supplier<List<Step>> steps) {
    public Explanation explain() {
        return new Explanation(title, steps.get());
    }
}
