package org.hackenbench.ui.formula;

import com.google.common.collect.ImmutableMap;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.hackenbench.export.FileKind;
import org.hackenbench.ui.kit.Controls;

/** Buttons for the signs that some keyboards make hard. */
final class SignKeys {
    private SignKeys() {}

    /** These buttons and some more show while the field has the keyboard, and leave that with it. */
    static Node buttons(TextField field, Node... more) {
        HBox bar = Controls.styled(new HBox(), "signs");
        ImmutableMap.of("↑", "up", "↓", "down", "∗", "star", "±", "plus or minus", "ω", "omega", "{ | }", "braces")
                .forEach((sign, name) -> {
                    Button button = Controls.slim(sign, "Write " + name, () -> write(field, sign));
                    button.setId("sign-" + FileKind.slug(name));
                    button.setAccessibleText(name);
                    bar.getChildren().add(button);
                });
        bar.getChildren().addAll(more);
        bar.getChildren().forEach(button -> button.setFocusTraversable(false));
        Controls.present(bar, false);
        field.focusedProperty().addListener((focused, was, now) -> Controls.present(bar, now));
        return bar;
    }

    private static void write(TextField field, String sign) {
        boolean braces = sign.startsWith("{");
        field.replaceSelection(braces ? "{" + field.getSelectedText() + "|}" : sign);
        field.positionCaret(field.getCaretPosition() - (braces ? 2 : 0));
    }
}
