package org.hackenbench.workbench.lecture;

import com.google.common.base.Ascii;
import org.hackenbench.figure.text.RichText;

/**
 * What is written for a scene, in the markup of {@link RichText}.
 *
 * @param notes which only the lecturer sees
 */
public record SceneText(String title, String text, String notes) {
    public static SceneText titled(String title) {
        return new SceneText(title, "", "");
    }

    /** The title for places that cannot typeset. */
    public String plainTitle() {
        return RichText.parseLine(Ascii.truncate(title, 300, "…")).plain();
    }

    public SceneText withTitle(String next) {
        return new SceneText(next, text, notes);
    }

    public SceneText withText(String next) {
        return new SceneText(title, next, notes);
    }

    public SceneText withNotes(String next) {
        return new SceneText(title, text, next);
    }
}
