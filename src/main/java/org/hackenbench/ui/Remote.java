package org.hackenbench.ui;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.hackenbench.slide.Cover;
import org.hackenbench.ui.kit.Typing;
import org.hackenbench.workbench.Workbench;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a slide show, which are all that a remote sends. They are taken before any control or game sees them,
 * except while words are typed. With Shift, they do what they do in the workbench.
 */
final class Remote {
    private static final Map<KeyCode, Cover> COVERS = Map.of(
            KeyCode.B, Cover.BLANK, KeyCode.PERIOD, Cover.BLANK, KeyCode.W, Cover.WHITE, KeyCode.COMMA, Cover.WHITE);

    /** Layouts differ in where the signs are, and a French one reads a remote's full stop as a colon. */
    private static final Map<String, Cover> COVERS_BY_SIGN =
            Map.of(".", Cover.BLANK, ":", Cover.BLANK, ",", Cover.WHITE);

    private static final Map<KeyCode, Integer> STEPS = Map.of(
            KeyCode.RIGHT, 1, KeyCode.DOWN, 1, KeyCode.SPACE, 1, KeyCode.ENTER, 1, KeyCode.LEFT, -1, KeyCode.UP, -1);

    /** The volume keys of a remote bring no slide back, and nor does the first half of a stroke. */
    private static final Set<KeyCode> IDLE =
            Set.of(KeyCode.VOLUME_UP, KeyCode.VOLUME_DOWN, KeyCode.MUTE, KeyCode.UNDEFINED);

    private final Workbench bench;
    private final Presenter presenter;
    private final SlideNumber number;
    private boolean tookPress;
    private boolean passingOn;

    Remote(Workbench bench, Presenter presenter) {
        this.bench = bench;
        this.presenter = presenter;
        number = new SlideNumber(bench);
    }

    /** How the letter of a tool is pressed during a lecture. */
    static String spelled(String letter) {
        return COVERS.containsKey(KeyCode.valueOf(letter)) ? "Shift+" + letter : letter;
    }

    void listen(Scene scene) {
        scene.addEventFilter(KeyEvent.ANY, event -> {
            // A slide's canvas comes a moment after the slide, which has left the keyboard with the window.
            if (bench.now().isPresenting() && scene.getRoot().equals(scene.getFocusOwner())) {
                presenter.focus();
            }
            if (!passingOn && take(event, Typing.goesTo(scene.getFocusOwner()))) {
                event.consume();
            }
        });
        Stream.of(
                        MouseEvent.MOUSE_PRESSED,
                        MouseEvent.MOUSE_DRAGGED,
                        MouseEvent.MOUSE_RELEASED,
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED)
                .forEach(type -> scene.addEventFilter(type, event -> {
                    if (bench.now().cover().isBlank()) {
                        event.consume();
                    }
                }));
        scene.addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            if (uncover()) {
                event.consume();
            }
        });
    }

    /** The sign that a key types goes the way of its press. */
    private boolean take(KeyEvent event, boolean typing) {
        boolean showing = bench.now().isPresenting() && !typing;
        if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            tookPress = pressAnywhere(event) || (showing && (pressInShow(event) || passOn(event)));
            return tookPress;
        }
        boolean taken = tookPress;
        tookPress = false;
        return event.getEventType() == KeyEvent.KEY_RELEASED
                ? showing && passOn(event)
                : taken || uncover() || (showing && type(event));
    }

    private boolean pressAnywhere(KeyEvent event) {
        KeyCode key = event.getCode();
        if (bench.now().cover().isBlank()) {
            return !key.isModifierKey() && !IDLE.contains(key) && uncover();
        }
        if (event.isShortcutDown()) {
            // What a remote sends to a Mac in place of F5.
            if (key == KeyCode.ENTER) {
                presenter.start(event.isShiftDown() ? 0 : bench.now().lecture().current());
            }
            return key == KeyCode.ENTER;
        }
        if (key == KeyCode.PAGE_DOWN || key == KeyCode.PAGE_UP) {
            if (bench.now().isPresenting()) { // A field that was left open would take the next B.
                presenter.focus();
            }
            presenter.click(key == KeyCode.PAGE_DOWN ? 1 : -1);
            return true;
        }
        return (key == KeyCode.ENTER && number.enter()) || (key == KeyCode.ESCAPE && number.forget());
    }

    private boolean pressInShow(KeyEvent event) {
        if (event.isShiftDown() || event.isAltDown() || event.isShortcutDown()) {
            return false;
        }
        Integer by = presenter.overview().get() ? null : STEPS.get(event.getCode());
        if (by != null) {
            presenter.click(by);
        }
        return by != null || cover(COVERS.get(event.getCode()));
    }

    /** Sends one of these keys on without its Shift, and tells whether it did. */
    private boolean passOn(KeyEvent event) {
        KeyCode key = event.getCode();
        if (!event.isShiftDown()
                || event.isAltDown()
                || event.isShortcutDown()
                || !(STEPS.containsKey(key) || (key.isLetterKey() && COVERS.containsKey(key)))) {
            return false;
        }
        passingOn = true;
        try {
            Event.fireEvent(
                    event.getTarget(),
                    new KeyEvent(event.getEventType(), "", event.getText(), key, false, false, false, false));
        } finally {
            passingOn = false;
        }
        return true;
    }

    private boolean type(KeyEvent event) {
        if (event.isShortcutDown() && !event.isAltDown()) {
            return false;
        }
        boolean digit =
                event.getCharacter().matches("[0-9]") && !presenter.overview().get();
        if (digit) {
            number.type(event.getCharacter());
        }
        return digit || cover(COVERS_BY_SIGN.get(event.getCharacter()));
    }

    private boolean cover(@Nullable Cover cover) {
        if (cover != null) {
            presenter.blank(cover);
        }
        return cover != null;
    }

    private boolean uncover() {
        boolean blank = bench.now().cover().isBlank();
        if (blank) {
            bench.presenting().cover(Cover.NOTHING);
        }
        return blank;
    }
}
