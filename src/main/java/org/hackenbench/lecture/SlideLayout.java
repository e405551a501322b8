package org.hackenbench.lecture;

import java.util.ArrayList;
import java.util.List;

/**
 * What a class sees of a slide under its title and text.
 *
 * @param panes their ids in order; none leaves the slide to its text
 */
public record SlideLayout(List<String> panes, Arrangement arrangement) {
    public static final int MOST_PANES = 4;

    /** How the panes share the slide. */
    public enum Arrangement {
        /** Side by side under the text. */
        ROW,
        /** One above the other under the text. */
        COLUMN,
        /** The first on the left, and the others above each other on the right. */
        FIRST_LARGE,
        /** The last at full height on the right, beside the text and the others. A value stays under the text. */
        BESIDE_TEXT
    }

    public SlideLayout {
        panes = List.copyOf(panes);
    }

    /** Takes a pane away, or adds it at the end. On a full slide it takes the last one's place. */
    public SlideLayout toggling(String pane) {
        List<String> next = new ArrayList<>(panes);
        if (!next.remove(pane)) {
            next.subList(Math.min(next.size(), MOST_PANES - 1), next.size()).clear();
            next.add(pane);
        }
        return new SlideLayout(next, arrangement);
    }
}
