package org.hackenbench.ui.formula;

import com.google.common.collect.ImmutableMap;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.hackenbench.export.FileKind;
import org.hackenbench.ui.kit.Controls;

/** Ways to write the signs that some keyboards make hard. */
final class SignKeys {
    private SignKeys() {}

    /** Buttons that show while the field has the keyboard, and leave that with it. */
    static Node buttons(TextField field) {
        HBox bar = Controls.styled(new HBox(), "signs");
        ImmutableMap.of("↑", "up", "↓", "down", "∗", "star", "±", "plus or minus", "{ | }", "braces")
                .forEach((sign, name) -> {
                    Button button = Controls.slim(sign, "Write " + name, () -> write(field, sign));
                    button.setId("sign-" + FileKind.slug(name));
                    button.setAccessibleText(name);
                    button.setFocusTraversable(false);
                    bar.getChildren().add(button);
                });
        Controls.present(bar, false);
        field.focusedProperty().addListener((focused, was, now) -> Controls.present(bar, now));
        return bar;
    }

    private static void write(TextField field, String sign) {
        boolean braces = sign.startsWith("{");
        field.replaceSelection(braces ? "{" + field.getSelectedText() + "|}" : sign);
        field.positionCaret(field.getCaretPosition() - (braces ? 2 : 0));
    }

    /** Under X11 a dead ^ swallows a second one, and any sign that cannot bear it. A formula has no accents, so the field does without composing. Windows and macOS write both signs as it is. */
    static void wakeDeadKeys(TextField field) {
        field.skinProperty().addListener((skin, was, now) -> field.setInputMethodRequests(null));
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DEAD_CIRCUMFLEX) {
                field.replaceSelection("^");
                event.consume();
            }
        });
    }
}
