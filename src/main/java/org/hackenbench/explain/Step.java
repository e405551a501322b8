package org.hackenbench.explain;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.figure.Figure;

/**
 * One step of an explanation.
 *
 * @param display the formula that stands under the words
 * @param picture which is drawn only when it is looked at
 * @param links where a reader can dig further from here
 */
public record Step(Sentence words, Sentence.Maths display, Supplier<Figure> picture, List<Link> links) {
    public static Step of(Sentence words, Sentence.Maths display, Supplier<Figure> picture) {
        return new Step(words, display, picture, List.of());
    }

    public Step with(List<? extends Link> more) {
        return new Step(
                words,
                display,
                picture,
                Stream.concat(links.stream(), more.stream()).toList());
    }
}
