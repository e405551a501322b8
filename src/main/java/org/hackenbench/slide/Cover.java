package org.hackenbench.slide;

/** What is over the slide. */
public enum Cover {
    NOTHING,
    BLANK,
    /** Blank too, but white. */
    WHITE,
    /** A click after the last step of the last slide. */
    END;

    public boolean isBlank() {
        return this == BLANK || this == WHITE;
    }
}
