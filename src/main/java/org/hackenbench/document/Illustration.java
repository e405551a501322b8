package org.hackenbench.document;

import java.util.List;
import org.hackenbench.figure.Figure;

/**
 * A figure at its size on paper.
 *
 * @param alternative what it shows, for a reader who cannot see it
 * @param warnings a sentence if its type is too small to read
 */
public record Illustration(Figure figure, String alternative, List<String> warnings) {
    public static Illustration of(Figure figure) {
        return new Illustration(figure, "", List.of());
    }

    public Illustration described(String words) {
        return new Illustration(figure, words, warnings);
    }

    public double width() {
        return figure.bounds().width();
    }
}
