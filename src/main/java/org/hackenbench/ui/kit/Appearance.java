package org.hackenbench.ui.kit;

import static java.util.Objects.requireNonNull;

import javafx.scene.Parent;
import org.hackenbench.figure.Palette;
import org.hackenbench.figure.Theme;

/**
 * How the window looks.
 *
 * @param zoom the factor by which type and lines are enlarged
 */
public record Appearance(boolean dark, boolean lineStyles, boolean presenting, double zoom) {
    public static final String STYLESHEET =
            requireNonNull(Appearance.class.getResource("hackenbench.css")).toExternalForm();

    /** Icons do not follow the size of the type, so from this zoom on they get a larger size of their own. */
    private static final double LARGE = 1.7;

    public Theme theme() {
        return new Theme(dark ? Palette.DARK : Palette.LIGHT, lineStyles);
    }

    /** Gives the root of a window, a dialog or a pop-up this look. */
    public void dress(Parent root) {
        if (!root.getStylesheets().contains(STYLESHEET)) {
            root.getStylesheets().add(STYLESHEET);
        }
        root.getStyleClass().removeAll("dark", "large");
        if (dark) {
            root.getStyleClass().add("dark");
        }
        if (zoom >= LARGE) {
            root.getStyleClass().add("large");
        }
        root.setStyle("-fx-font-size: " + Math.round(13 * zoom) + "px;");
    }
}
