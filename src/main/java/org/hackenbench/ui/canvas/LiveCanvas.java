package org.hackenbench.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.DoubleSupplier;
import javafx.scene.Cursor;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Tool;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Point;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.View;
import org.hackenbench.picture.Spot;
import org.hackenbench.slide.Slides;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.Scrolling;
import org.hackenbench.ui.kit.ViewKeys;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.ValueCommands;
import org.hackenbench.workbench.Workbench;

/** The canvas under the mouse and the keys: it is drawn on, played on and selected in. */
public final class LiveCanvas {

    private final PaneContext context;
    private final Workbench bench;
    private final CanvasSheet sheet;
    private final MovePicker picker;
    private final CanvasKeys keys;
    private final DrawingTools tools;

    private Optional<CanvasGesture> gesture = Optional.empty();
    private int pointedAt;

    /** On a slide, {@code slideType} gives the size of the smallest type. */
    public LiveCanvas(
            PaneContext context, DrawingTools tools, MatchController matches, Optional<DoubleSupplier> slideType) {
        this.tools = tools;
        this.context = context;
        bench = context.bench();
        sheet = Controls.growing(new CanvasSheet(context, tools, slideType));
        picker = new MovePicker(context, matches, sheet);
        keys = new CanvasKeys(bench, tools, new Dialogs(context, sheet));
        sheet.setOnMouseClicked(this::clickThroughInk);
        sheet.setOnMousePressed(this::press);
        sheet.setOnMouseDragged(event -> gesture.ifPresent(held -> held.drag(FigureCanvas.at(event))));
        sheet.setOnMouseReleased(this::release);
        sheet.setOnMouseMoved(this::move);
        sheet.setOnMouseExited(event -> bench.hover(Optional.empty()));
        sheet.hoverProperty().addListener((hover, was, now) -> sheet.repaint());
        sheet.setOnContextMenuRequested(this::contextMenu);
        sheet.setOnKeyPressed(this::key);
        sheet.addEventFilter(ScrollEvent.SCROLL, event -> {
            if (Scrolling.isTwoFingersOnScreen(event)) {
                abandon();
            }
        });
        sheet.setOnKeyReleased(event -> sheet.setPanning(sheet.isPanning() && event.getCode() != KeyCode.SPACE));
        bench.watch(CanvasKeys::describe, sheet::setAccessibleText);
        sheet.setAccessibleHelp(
                "Left and Right select a part. Up and Down go through its items, or in play through the moves.");
        bench.watch(
                now -> List.of(
                        Math.max(1, now.parts().size()),
                        now.match().isPresent(),
                        now.lecture().key()),
                any -> {
                    pointedAt = Math.max(0, bench.now().parts().size() - 1);
                    gesture = Optional.empty();
                    sheet.hold(false);
                    hint();
                });
        tools.tool().watch(tool -> hint());
        tools.ink().watch(tool -> hint());
        bench.watch(now -> List.of(now.analysis().sum(), Slides.isOfWords(now.slide())), any -> hint());
    }

    public FigureCanvas sheet() {
        return sheet;
    }

    /** What ink can stick to, in the slide's coordinates. */
    public List<Spot> spots() {
        return sheet.places().placed(sheet.inScene()).spots(PositionPane.ID, part -> part);
    }

    /** With a pen in the hand, a click plays a move or selects a part, and changes no game. */
    private void clickThroughInk(MouseEvent event) {
        State now = bench.now();
        if (tools.ink().get().isPresent() && Controls.isPlainPress(event)) {
            if (now.match().isPresent()) {
                picker.click(event);
            } else if (now.parts().size() > 1) {
                partAt(FigureCanvas.at(event))
                        .ifPresent(part -> bench.select(part == now.view().part() ? View.WHOLE : part, Set.of()));
            }
        }
    }

    /** Asks for the name of the part that commands go to. */
    public void askName() {
        bench.parts().targetOrNotice().ifPresent(part -> {
            String name = bench.now().slide().setup().names().get(part);
            new Dialogs(context, sheet).ask("Name, such as G or H_1", name, bench.parts()::name);
        });
    }

    public void zoom(double factor) {
        sheet.zooming().zoom(factor);
    }

    public void fit() {
        sheet.fit();
    }

    /** Tells whether the key is one that zooms or pans. */
    public boolean zoomOrPan(KeyEvent event) {
        return ViewKeys.press(event, sheet.zooming(), sheet::fit);
    }

    /** Runs the selected part's command for a key, and tells whether there is one. With ink in hand there is none. */
    public boolean command(KeyEvent event) {
        return tools.ink().get().isEmpty() && keys.command(key -> CanvasKeys.isPressed(key, event));
    }

    public boolean command(String key) {
        return keys.command(key::equals);
    }

    /** Deletes the selected items, or else the selected part. */
    public void delete() {
        if (bench.now().pointing().items().isEmpty()) {
            bench.parts().remove();
        } else {
            keys.command(Command.DELETE::equals);
        }
    }

    /** The commands of the selected part's own ruleset. */
    public List<MenuItem> commands() {
        return keys.menu();
    }

    private OptionalInt partAt(Point point) {
        return sheet.places().slots().size() == bench.now().parts().size()
                ? sheet.places().nearest(point)
                : OptionalInt.empty();
    }

    private void press(MouseEvent event) {
        sheet.requestFocus();
        OptionalInt part = bench.now().parts().isEmpty()
                        && bench.parts().drawnOn().isPresent()
                        && !sheet.places().slots().isEmpty()
                ? OptionalInt.of(0)
                : partAt(FigureCanvas.at(event));
        if (!Controls.isPlainPress(event) || sheet.isPanning() || part.isEmpty()) {
            return;
        }
        if (bench.now().match().isPresent()) {
            picker.click(event);
            hint();
        } else {
            gesture = Optional.of(new CanvasGesture(bench, tools, sheet, part.getAsInt(), event));
        }
    }

    private void release(MouseEvent event) {
        Optional<CanvasGesture> ended = gesture;
        gesture = Optional.empty();
        ended.ifPresent(
                held -> held.release(FigureCanvas.at(event)).ifPresent(prompt -> keys.ask(held.part(), prompt)));
    }

    private void move(MouseEvent event) {
        partAt(FigureCanvas.at(event)).ifPresent(part -> {
            pointedAt = part;
            picker.hover(FigureCanvas.at(event));
        });
        hint();
    }

    private void hint() {
        State now = bench.now();
        sheet.setCursor(now.match().isEmpty() && tools.tool().get() != Tool.SELECT ? Cursor.CROSSHAIR : Cursor.DEFAULT);
        context.hint().set(hintWords(now));
    }

    private String hintWords(State now) {
        if (tools.ink().get().isPresent()) {
            return "Write on any pane. Ink changes no game; D draws again.";
        }
        if (now.match().isPresent()) {
            return picker.hint();
        }
        if (Slides.isOfWords(now.slide())) {
            return now.slide().page().isPresent()
                    ? "This is a page of a PDF. Write on it, or add a slide of your own after it."
                    : "This slide has only words. Add a game, or click Position to draw one.";
        }
        return pointedAt < 0 || pointedAt >= now.parts().size()
                ? "Drag up from the ground to draw, add a game, or type one such as {2|-1}."
                : now.parts().get(pointedAt).editor().hint(tools.tool().get());
    }

    private void abandon() {
        gesture.ifPresent(CanvasGesture::abandon);
        gesture = Optional.empty();
    }

    private void key(KeyEvent event) {
        boolean plain = !event.isAltDown() && !event.isShortcutDown();
        if (event.getCode() == KeyCode.ESCAPE && gesture.isPresent()) {
            abandon();
        } else if (event.getCode() == KeyCode.SPACE) {
            sheet.setPanning(true);
            keys.hold();
        } else if (bench.now().match().isPresent() && plain && picker.press(event.getCode())) {
            hint();
        } else if (event.getCode().isArrowKey() && plain) {
            keys.walk(event);
        } else if (!command(event)) {
            return;
        }
        event.consume();
    }

    /** The pen changes no game, and selects none. */
    private void contextMenu(ContextMenuEvent event) {
        if (bench.now().isPresenting() && tools.ink().get().isPresent()) {
            return;
        }
        Point point = new Point(event.getX(), event.getY());
        if (!event.isKeyboardTrigger()) {
            partAt(point).ifPresent(part -> selectForMenu(part, point));
        }
        List<MenuItem> items = new ArrayList<>(commands());
        if (bench.parts().target().isPresent()) {
            items.addAll(List.of(
                    new SeparatorMenuItem(),
                    Controls.item("Its rules", "", this::tellRules),
                    Controls.item("Name the part…", "", this::askName),
                    Controls.item("Duplicate", "", bench.parts()::duplicate),
                    Controls.item("Negate the part", "", bench.parts()::negate),
                    Controls.item("Draw this value", "", new ValueCommands(bench)::drawValue),
                    Controls.item("Remove the part", "", bench.parts()::remove),
                    new SeparatorMenuItem()));
        }
        bench.now().focus().game().ifPresent(value -> items.addAll(ClipboardActions.items(context, value)));
        Controls.popUp(sheet, event.getScreenX(), event.getScreenY(), items);
    }

    /** A click inside the selection keeps it, and any other selects what it hits. */
    private void selectForMenu(int part, Point point) {
        State now = bench.now();
        Drawing drawing = now.parts().get(part);
        Figure shown = drawing.figure().placed(sheet.places().slots().get(part).placement());
        Optional<String> item =
                shown.pick(point, sheet.reach() / 2).filter(drawing.editor().items()::containsKey);
        Set<String> selected = now.pointing().items();
        boolean kept =
                now.view().part() == part && item.filter(selected::contains).isPresent();
        bench.select(part, kept ? selected : item.map(Set::of).orElse(Set.of()));
    }

    private void tellRules() {
        bench.parts().target().map(bench.now().parts()::get).ifPresent(part -> {
            String typed = "Left moves to an option before the bar, and Right to one after it.";
            bench.tell(bench.evaluator().rulesOf(part.position()).orElse(typed) + " Whoever cannot move loses.");
        });
    }
}
