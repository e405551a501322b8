package org.hackenbench.ui;

import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.hackenbench.drawing.Tool;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.View;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.rules.Colour;
import org.hackenbench.slide.Cover;
import org.hackenbench.ui.canvas.DrawingTools;
import org.hackenbench.ui.ink.InkTool;
import org.hackenbench.ui.kit.Typing;
import org.hackenbench.workbench.PageFigures;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;

/** The keys that work wherever the focus is, unless it is in a text field. */
final class Keys {

    private final DrawingTools tools;
    private final Workbench bench;
    private final WindowParts panes;
    private final Presenter presenter;
    private final EditMenu edit;

    private boolean pressWasShortcut;

    Keys(WindowContext context, WindowParts panes, Presenter presenter, EditMenu edit) {
        this.edit = edit;
        this.panes = panes;
        this.presenter = presenter;
        tools = context.tools();
        bench = context.bench();
    }

    void listen(Scene scene) {
        new Remote(bench, presenter).listen(scene);
        BooleanSupplier typing = () -> Typing.goesTo(scene.getFocusOwner());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            pressWasShortcut = false;
            if (event.getCode() == KeyCode.ESCAPE
                    && !event.isConsumed()
                    && scene.getFocusOwner() instanceof MenuButton) { // That control would swallow the key.
                escape();
                event.consume();
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (typing.getAsBoolean() && event.getCode() == KeyCode.ESCAPE) {
                presenter.focus();
            } else if (!typing.getAsBoolean() && !event.isShortcutDown() && !event.isAltDown() && press(event)) {
                pressWasShortcut = true;
                event.consume();
            } else if (presenter.canvas().zoomOrPan(event)
                    || (event.isShortcutDown() && !event.isAltDown() && enlarge(event))) {
                event.consume();
            }
        });
        scene.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (!typing.getAsBoolean()
                    && !pressWasShortcut
                    && !Typing.goesTo(event.getTarget())
                    && (!event.isShortcutDown() || event.isAltDown())) {
                type(event.getCharacter());
            }
        });
    }

    /** Signs are on different keys in each layout, so they go by the character. */
    private void type(String character) {
        if (character.equals("/")) {
            panes.formula().focus();

        } else if (character.matches("[1-5]")) {
            enlarge(Integer.parseInt(character));
        }
    }

    private void enlarge(int card) {
        PaneNavigation.toggle(bench, panes.cards().get(card - 1).getId());
    }

    /** Tells whether the key is that of a card. Where a digit needs Shift, some systems tell it only by its text. */
    private boolean enlarge(KeyEvent event) {
        int card = event.getText().matches("[0-9]")
                ? Integer.parseInt(event.getText())
                : event.getCode().getCode() - KeyCode.DIGIT0.getCode();
        boolean known = card >= 1 && card <= panes.cards().size();
        if (known) {
            enlarge(card);
        }
        return known;
    }

    private boolean press(KeyEvent event) {
        Optional<InkTool> ink = Stream.of(InkTool.values())
                .filter(tool -> event.getCode() == KeyCode.valueOf(tool.key()))
                .filter(tool -> tool != InkTool.ERASER || tools.ink().get().isPresent())
                .findFirst();
        Optional<InkStroke.Colour> colour = Optional.ofNullable(
                        Swatches.INK_KEYS.inverse().get(event.getCode()))
                .filter(any -> tools.ink().get().isPresent());
        if (ink.isPresent() || colour.isPresent()) {
            colour.ifPresentOrElse(tools::writeIn, () -> tools.ink().set(ink));
            return true;
        }
        switch (event.getCode()) {
            case B -> colour(Colour.BLUE);
            case R -> colour(Colour.RED);
            case G -> colour(Colour.GREEN);
            case D -> presenter.draw();
            case L -> presenter.wakeFigure();
            case J -> presenter.toggleOverview();
            case V -> tools.take(Tool.SELECT);
            case E -> tools.take(Tool.ERASE);
            case M -> bench.view(View::togglingLabels);
            case P -> panes.play().toggle();
            case H -> presenter.toggleHidden();
            case DELETE, BACK_SPACE -> delete();
            case ESCAPE -> escape();
            case DIGIT1, DIGIT2, DIGIT3, DIGIT4, DIGIT5 -> {
                return !event.isShiftDown() && !bench.now().isPresenting() && enlarge(event);
            }
            default -> {
                return (bench.now().isPresenting() ? pressWhilePresenting(event) : pressWhilePreparing(event))
                        || (!edit.isAmongSlides() && presenter.canvas().command(event));
            }
        }
        return true;
    }

    private boolean pressWhilePresenting(KeyEvent event) {
        switch (event.getCode()) {
            case C -> bench.presenting().reset();
            case HOME -> bench.show(0);
            case END -> bench.show(bench.now().lecture().slides().size() - 1);
            case K -> bench.presenting().keep();
            case X -> presenter.projection().swap();
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean pressWhilePreparing(KeyEvent event) {
        if (event.getCode() == KeyCode.S) {
            presenter.toggleEditing();
        }
        return event.getCode() == KeyCode.S;
    }

    /** While an ink tool is held, Delete leaves the canvas alone, so that no game is changed by accident. */
    private void delete() {
        if (tools.ink().get().isEmpty() || edit.isAmongSlides()) {
            edit.delete();
        }
    }

    private void colour(Colour colour) {
        tools.colour().set(colour);
        tools.take(Tool.DRAW);
    }

    /** Each press ends one thing, starting with what is most likely to be in the way. */
    private void escape() {
        State now = bench.now();
        if (presenter.overview().get()) {
            presenter.toggleOverview();

        } else if (now.cover() == Cover.END) {
            presenter.end();
        } else if (PaneNavigation.enlarged(now).isPresent()) {
            PaneNavigation.enlarge(bench, Optional.empty());
        } else if (now.pointing().previewed().isPresent() || now.selected().isPresent()) {
            bench.select(View.WHOLE, Set.of());
        } else if (now.lecture().home().isPresent()) {
            new PageFigures(bench).leave();
        } else if (now.isOnBoard()) {
            bench.presenting().toggleBoard();
        } else if (now.isPresenting()) {
            presenter.end();
        } else if (tools.ink().get().isPresent()) {
            tools.ink().set(Optional.empty());
        } else {
            bench.workers().cancelAll();
        }
    }
}
