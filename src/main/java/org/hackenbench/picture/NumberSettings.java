package org.hackenbench.picture;

/**
 * The settings of the pane of numbers.
 *
 * @param line whether it shows the number line, and not the tree
 * @param scale the finest unit of the line, such as 1/omega, or nothing for the one that suits the game
 */
public record NumberSettings(boolean line, String scale) {
    public static final Setting<NumberSettings> KEY =
            new Setting<>(NumberSettings.class, new NumberSettings(false, ""));
}
