package org.hackenbench.ui;

import java.util.Optional;
import java.util.Set;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Tool;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.pane.PaneNavigation;

/** The keys that work wherever the focus is, unless it is in a text field. */
final class Keys {
    private final WindowContext context;
    private final Workbench bench;
    private final WindowParts panes;
    private final Presenter presenter;

    Keys(WindowContext context, WindowParts panes, Presenter presenter) {
        this.context = context;
        this.panes = panes;
        this.presenter = presenter;
        bench = context.bench();
    }

    void listen(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            int by = click(event, scene.getFocusOwner() instanceof TextInputControl);
            if (by != 0) {
                presenter.click(by);
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE
                    && (scene.getFocusOwner() instanceof ListView || scene.getFocusOwner() instanceof MenuButton)) {
                // These controls would swallow the key.
                escape();
                event.consume();
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!(scene.getFocusOwner() instanceof TextInputControl)
                    && !event.isShortcutDown()
                    && !event.isAltDown()
                    && press(event)) {
                event.consume();
            }
        });
        scene.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (!(scene.getFocusOwner() instanceof TextInputControl)
                    && event.getCharacter().equals("/")) {
                panes.formula().focus();
            }
        });
    }

    /** Clickers send Page Up and Page Down, or arrows, which are theirs only while presenting. */
    private int click(KeyEvent event, boolean typing) {
        boolean arrows = context.look().get().presenting() && !typing && !event.isAltDown() && !event.isShiftDown();
        return event.isShortcutDown()
                ? 0
                : switch (event.getCode()) {
                    case PAGE_DOWN -> 1;
                    case PAGE_UP -> -1;
                    case RIGHT, DOWN -> arrows ? 1 : 0;
                    case LEFT, UP -> arrows ? -1 : 0;
                    default -> 0;
                };
    }

    private boolean press(KeyEvent event) {
        switch (event.getCode()) {
            case B -> colour(Colour.BLUE);
            case R -> colour(Colour.RED);
            case G -> colour(Colour.GREEN);
            case D -> context.tools().tool().set(Tool.DRAW);
            case V -> context.tools().tool().set(Tool.SELECT);
            case E -> context.tools().tool().set(Tool.ERASE);
            case M -> bench.view(View::togglingLabels);
            case P -> panes.play().toggle();
            case H -> presenter.toggleHidden();
            case DELETE, BACK_SPACE -> panes.table().delete();
            case ESCAPE -> escape();
            case DIGIT1, DIGIT2, DIGIT3, DIGIT4, DIGIT5 -> {
                PaneNavigation.toggle(
                        bench,
                        panes.cards()
                                .get(event.getCode().getCode() - KeyCode.DIGIT1.getCode())
                                .getId());
            }
            default -> {
                return panes.table().command(event);
            }
        }
        return true;
    }

    private void colour(Colour colour) {
        context.tools().colour().set(colour);
        context.tools().tool().set(Tool.DRAW);
    }

    /** Takes one thing back at a time, the most passing first. */
    private void escape() {
        State now = bench.now();
        if (PaneNavigation.enlarged(now).isPresent()) {
            PaneNavigation.enlarge(bench, Optional.empty());
        } else if (now.pointing().previewed().isPresent() || now.selected().isPresent()) {
            bench.select(View.WHOLE, Set.of());
        } else if (context.look().get().presenting()) {
            presenter.toggle();
        } else {
            bench.workers().cancelAll();
        }
    }
}
