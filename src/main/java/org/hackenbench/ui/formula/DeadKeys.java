package org.hackenbench.ui.formula;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Under X11 a dead ^ swallows a second one, and vanishes with any sign that cannot bear it, either of which makes
 * another game. Keys that the input method has taken are released without having been pressed, which gives both away.
 * Windows and macOS write both signs by themselves.
 */
final class DeadKeys {
    private enum Stage {
        IDLE,
        WAITING,
        CARET_WRITTEN
    }

    private final TextField field;
    private final Consumer<String> notice;
    private final Set<KeyCode> pressed = EnumSet.noneOf(KeyCode.class);
    private Stage stage = Stage.IDLE;

    private DeadKeys(TextField field, Consumer<String> notice) {
        this.field = field;
        this.notice = notice;
    }

    static void watch(TextField field, Consumer<String> notice) {
        DeadKeys keys = new DeadKeys(field, notice);
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> keys.pressed.add(event.getCode()));
        field.addEventFilter(KeyEvent.KEY_RELEASED, keys::release);
        field.addEventFilter(KeyEvent.KEY_TYPED, event -> keys.stage = Stage.IDLE);
        field.addEventFilter(
                InputMethodEvent.ANY,
                event -> keys.stage =
                        keys.stage == Stage.WAITING && event.getCommitted().equals("^")
                                ? Stage.CARET_WRITTEN
                                : Stage.IDLE);
        field.focusedProperty().addListener((focused, was, now) -> keys.stage = Stage.IDLE);
    }

    private void release(KeyEvent event) {
        if (event.getCode().isModifierKey() || pressed.remove(event.getCode())) {
            return;
        }
        boolean dead = event.getCode() == KeyCode.UNDEFINED && event.getText().isEmpty();
        if (dead && stage == Stage.CARET_WRITTEN) {
            field.replaceSelection("^");
        } else if (!event.getText().isEmpty() && stage == Stage.WAITING) {
            notice.accept("The keyboard dropped the last two signs. For ↑, type up, or ^ and a space.");
        }
        stage = dead && stage != Stage.CARET_WRITTEN ? Stage.WAITING : Stage.IDLE;
    }
}
