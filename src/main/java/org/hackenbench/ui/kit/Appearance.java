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
public record Appearance(boolean dark, boolean lineStyles, double zoom) {
    public static final String STYLESHEET =
            requireNonNull(Appearance.class.getResource("hackenbench.css")).toExternalForm();

    public Appearance togglingDark() {
        return new Appearance(!dark, lineStyles, zoom);
    }

    public Appearance togglingLineStyles() {
        return new Appearance(dark, !lineStyles, zoom);
    }

    /** Type is larger in a large window. */
    public Appearance sizedFor(double width, double height) {
        return new Appearance(
                dark,
                lineStyles,
                Math.round(13 * Math.max(1, Math.min(1.25, Math.min(height / 720, width / 1280) / 1.2))) / 13.0);
    }

    public Theme theme() {
        return new Theme(dark ? Palette.DARK : Palette.LIGHT, lineStyles);
    }

    /** Gives the root of a window, a dialog or a pop-up this look. */
    public void dress(Parent root) {
        if (!root.getStylesheets().contains(STYLESHEET)) {
            root.getStylesheets().add(STYLESHEET);
        }
        root.getStyleClass().removeAll("dark");
        if (dark) {
            root.getStyleClass().add("dark");
        }

        root.setStyle("-fx-font-size: " + Math.round(13 * zoom) + "px;");
    }
}
