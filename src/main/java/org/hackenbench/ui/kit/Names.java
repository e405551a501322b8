package org.hackenbench.ui.kit;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.hackenbench.figure.Figure;
import org.hackenbench.text.MathReading;
import org.jspecify.annotations.Nullable;

/** What a screen reader calls things. */
public final class Names {
    private Names() {}

    /**
     * Names a field or a list of choices. An accessible text would be read in place of what it holds, so the name is an
     * unseen label. JavaFX reads that only while it is in a scene.
     */
    public static <N extends Node> N label(N field, String name) {
        Label label = new Label(name);
        label.setLabelFor(field);
        Controls.present(label, false);
        Runnable follow = () -> {
            if (label.getParent() instanceof Pane old) {
                old.getChildren().remove(label);
            }
            if (field.getScene() != null && field.getScene().getRoot() instanceof Pane root) {
                root.getChildren().add(label);
            }
        };
        // A scene's nodes may not be changed while it is telling them of itself.
        field.sceneProperty().addListener((scene, was, now) -> Platform.runLater(follow));
        Platform.runLater(follow);
        return field;
    }

    /** A button's name, with what it shows now if that is something else. */
    static String ofButton(String name, String text) {
        String shown = Ascii.toLowerCase(text);
        String own = Ascii.toLowerCase(name);
        return text.length() < 2 || own.contains(shown) ? name : shown.contains(own) ? text : name + ": " + text;
    }

    /** A sheet's name, and then what is painted on it. These words are made only when a screen reader asks. */
    static String ofFigure(@Nullable String name, Figure painted) {
        return joined(name, MathReading.of(painted.description()));
    }

    static String joined(@Nullable String first, String second) {
        return first == null || first.isBlank()
                ? second
                : second.isBlank() ? first : CharMatcher.is('.').trimTrailingFrom(first) + ". " + second;
    }
}
