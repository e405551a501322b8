package org.hackenbench.explain;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;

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

    /** This step with other names for the letters that stand for games, in its picture too. */
    public Step calling(Map<String, Sentence.Maths> names) {
        return new Step(
                words.calling(names),
                display.calling(names),
                () -> picture.get()
                        .map(mark -> mark.shape() instanceof TextShape label
                                        && mark.isFormula()
                                        && label.text().content().matches("[A-Z]( \\+ [A-Z])?")
                                ? mark.with(new TextShape(
                                        TextRun.math(Sentence.math(label.text().content())
                                                .calling(names)
                                                .spell(Format.LATEX)),
                                        label.at(),
                                        label.size(),
                                        label.anchor(),
                                        label.tag()))
                                : mark),
                links.stream()
                        .map(link -> link instanceof Link.Inequality claim
                                ? new Link.Inequality(claim.label().calling(names), claim.first(), claim.second())
                                : link)
                        .toList());
    }
}
