package org.hackenbench.explain;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** An explanation that is on offer. Working out its steps may be slow. */
public record Topic(String title, Supplier<List<Step>> steps) {
    public Explanation explain() {
        return new Explanation(title, steps.get());
    }

    public Topic calling(Map<String, Sentence.Maths> names) {
        return names.isEmpty()
                ? this
                : new Topic(
                        title,
                        () -> steps.get().stream()
                                .map(step -> step.calling(names))
                                .toList());
    }
}
