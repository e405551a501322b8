package org.hackenbench.ui.kit;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import javafx.scene.input.KeyCharacterCombination;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.hackenbench.figure.Point;

/** The keys that zoom and pan a sheet. All go with the shortcut key. */
public final class ViewKeys {
    private static final double STEP = 60;
    private static final Map<KeyCode, Point> PANS = Map.of(
            KeyCode.LEFT,
            new Point(STEP, 0),
            KeyCode.RIGHT,
            new Point(-STEP, 0),
            KeyCode.UP,
            new Point(0, STEP),
            KeyCode.DOWN,
            new Point(0, -STEP));

    private ViewKeys() {}

    /** Tells whether the key was one of these. */
    public static boolean press(KeyEvent event, Zooming zooming, Runnable fit) {
        Point pan =
                !event.isShortcutDown() || event.isAltDown() || event.isShiftDown() ? null : PANS.get(event.getCode());
        if (pan == null) {
            return zoom(event, zooming::zoom, fit);
        }
        zooming.scroll(pan);
        return true;
    }

    /** The same for a sheet that does not pan. On a French keyboard 0 is à without Shift, and on a German one = is 0 with it. */
    public static boolean zoom(KeyEvent event, DoubleConsumer zoom, Runnable fit) {
        if (!event.isShortcutDown() || event.isAltDown()) {
            return false;
        }
        if (bears(event, "0à", KeyCode.NUMPAD0)
                || (event.getCode() == KeyCode.DIGIT0 && !event.getText().equals("="))) {
            fit.run();
        } else if (bears(event, "+=", KeyCode.PLUS, KeyCode.ADD, KeyCode.EQUALS)) {
            zoom.accept(1.25);
        } else if (bears(event, "-", KeyCode.MINUS, KeyCode.SUBTRACT)) {
            zoom.accept(0.8);
        } else {
            return false;
        }
        return true;
    }

    /** Whether the key bears one of the signs. Systems tell that by its code, by its text or by the layout. */
    private static boolean bears(KeyEvent event, String signs, KeyCode... codes) {
        for (String sign : Splitter.fixedLength(1).split(signs)) {
            KeyCombination key =
                    new KeyCharacterCombination(sign, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_ANY);
            if (sign.equals(event.getText()) || key.match(event)) {
                return true;
            }
        }
        return List.of(codes).contains(event.getCode());
    }
}
