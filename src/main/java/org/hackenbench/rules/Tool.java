package org.hackenbench.rules;

/** What the mouse is holding. */
public enum Tool {
    DRAW,
    SELECT,
    ERASE
}
