package org.hackenbench.ui.table;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import javafx.scene.Cursor;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.hackenbench.figure.Point;
import org.hackenbench.rules.Command;
import org.hackenbench.rules.Tool;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.PaneCard;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.picture.Picture;
import org.hackenbench.workbench.picture.Pictures;

/** The table's card: the sheet, the whole sum's value, and the switch for move labels. */
public final class TablePane {
    private static final int LONGEST_CAPTION = 400;

    private final WindowContext context;
    private final TableSheet sheet;
    private final MovePicker picker;
    private final TableKeys keys;
    private final PaneCard card;
    private Optional<Gesture> gesture = Optional.empty();
    private int pointedAt;

    public TablePane(WindowContext context) {
        this.context = context;
        sheet = Controls.growing(new TableSheet(context));
        picker = new MovePicker(context, sheet);
        keys = new TableKeys(context, new Dialogs(context, sheet));
        javafx.scene.control.Label caption = Controls.label("", "inset", "caption");
        caption.setId("caption");
        caption.setWrapText(true);
        caption.setMinHeight(Region.USE_PREF_SIZE);
        context.bench()
                .state()
                .watch(
                        now -> now.isPlayingAside()
                                ? "Playing "
                                        + LectureScene.sum(now.match()
                                                        .orElseThrow()
                                                        .start())
                                                .text()
                                : now.scene().caption(),
                        words -> {
                            caption.setText(Ascii.truncate(words, LONGEST_CAPTION, "…"));
                            Controls.present(caption, !words.isBlank());
                        });
        card = new PaneCard(context, "table", new TableHeading(context).nodes(), caption, sheet);
        card.share(this::pictures);
        sheet.setOnMousePressed(this::press);
        sheet.setOnMouseDragged(event -> gesture.ifPresent(held -> held.drag(FigureCanvas.at(event))));
        sheet.setOnMouseReleased(this::release);
        sheet.setOnMouseMoved(this::move);
        sheet.setOnMouseExited(event -> context.bench().hover(Optional.empty()));
        sheet.hoverProperty().addListener(any -> sheet.repaint());
        sheet.setOnContextMenuRequested(this::contextMenu);
        sheet.setOnKeyPressed(this::key);
        sheet.setOnKeyReleased(event -> sheet.setPanning(sheet.isPanning() && event.getCode() != KeyCode.SPACE));
        context.bench().state().watch(TableKeys::describe, sheet::setAccessibleText);
        context.bench()
                .state()
                .watch(
                        now -> List.of(
                                now.parts().size(),
                                now.match().isPresent(),
                                now.lecture().current()),
                        any -> {
                            pointedAt = context.bench().now().parts().size() - 1;
                            gesture = Optional.empty();
                            sheet.hold(false);
                            hint();
                        });
        context.tool().watch(tool -> hint());
        context.bench().state().watch(now -> now.analysis().sum(), any -> hint());
    }

    public PaneCard card() {
        return card;
    }

    public void focus() {
        sheet.requestFocus();
    }

    public void zoom(double factor) {
        sheet.zooming().zoom(factor);
    }

    public void fit() {
        sheet.fit();
    }

    /** Runs the selected part's command for a key, and tells whether there is one. */
    public boolean command(KeyEvent event) {
        return keys.command(key -> KeyCombination.keyCombination(key).match(event));
    }

    public boolean command(String key) {
        return keys.command(key::equals);
    }

    /** Deletes the selected items, or else the selected part. */
    public void delete() {
        if (context.bench().now().pointing().items().isEmpty()) {
            context.parts().remove();
        } else {
            keys.command(Command.DELETE::equals);
        }
    }

    /** The commands of the selected part's own ruleset. */
    public List<MenuItem> commands() {
        return keys.menu();
    }

    private List<Picture> pictures() {
        State now = context.bench().now();
        List<Picture> pictures =
                new ArrayList<>(List.of(Pictures.position("Position", now.parts(), any -> true, now.view())));
        for (int i = 0; now.parts().size() > 1 && i < now.parts().size(); i++) {
            int part = i;
            Picture picture = Pictures.position(
                    "Part " + (i + 1) + ": "
                            + now.analysis().sum().terms().get(i).title(),
                    now.parts(),
                    each -> each == part,
                    now.view());
            pictures.add(now.followed().equals(OptionalInt.of(i)) ? 0 : pictures.size(), picture);
        }
        return pictures;
    }

    private OptionalInt partAt(Point point) {
        return sheet.places().slots().size() == context.bench().now().parts().size()
                ? sheet.places().nearest(point)
                : OptionalInt.empty();
    }

    private void press(MouseEvent event) {
        sheet.requestFocus();
        if (event.getButton() != MouseButton.PRIMARY
                || sheet.isPanning()
                || partAt(FigureCanvas.at(event)).isEmpty()) {
            return;
        }
        if (context.bench().now().match().isPresent()) {
            picker.click(event);
            hint();
        } else {
            gesture = Optional.of(
                    new Gesture(context, sheet, partAt(FigureCanvas.at(event)).getAsInt(), event));
        }
    }

    private void release(MouseEvent event) {
        Optional<Gesture> ended = gesture;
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
        State now = context.bench().now();
        sheet.setCursor(
                now.match().isEmpty() && context.tool().get() != Tool.SELECT ? Cursor.CROSSHAIR : Cursor.DEFAULT);
        context.hint()
                .set(
                        now.match().isPresent()
                                ? picker.hint()
                                : pointedAt < 0 || pointedAt >= now.parts().size()
                                        ? "Add a part, or type a game such as {2|-1}."
                                        : now.parts()
                                                .get(pointedAt)
                                                .editor()
                                                .hint(context.tool().get()));
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && gesture.isPresent()) {
            gesture.get().abandon();
            gesture = Optional.empty();
        } else if (event.getCode() == KeyCode.SPACE) {
            sheet.setPanning(true);
        } else if (event.getCode().isArrowKey() && !event.isAltDown() && !event.isShortcutDown()) {
            keys.walk(event);
        } else if (!command(event)) {
            return;
        }
        event.consume();
    }

    private void contextMenu(ContextMenuEvent event) {
        Point point = new Point(event.getX(), event.getY());
        State now = context.bench().now();
        partAt(point).stream().filter(any -> !event.isKeyboardTrigger()).forEach(part -> {
            Optional<String> item = now.parts()
                    .get(part)
                    .figure()
                    .placed(sheet.places().slots().get(part).placement())
                    .pick(point, sheet.reach() / 2)
                    .filter(now.parts().get(part).editor().items()::containsKey);
            boolean kept = now.view().part() == part
                    && item.filter(now.pointing().items()::contains).isPresent();
            context.bench()
                    .select(
                            part,
                            kept ? now.pointing().items() : item.map(Set::of).orElse(Set.of()));
        });
        List<MenuItem> items = new ArrayList<>(commands());
        if (context.parts().target().isPresent()) {
            items.addAll(List.of(
                    new SeparatorMenuItem(),
                    Controls.item("Duplicate", "", context.parts()::duplicate),
                    Controls.item("Negate the part", "", context.parts()::negate),
                    Controls.item("Draw this value", "", context.parts()::drawValue),
                    Controls.item("Remove the part", "", context.parts()::remove),
                    new SeparatorMenuItem()));
        }
        context.bench().now().focus().game().ifPresent(value -> items.addAll(ClipboardActions.items(context, value)));
        Controls.popUp(sheet, event.getScreenX(), event.getScreenY(), items);
    }
}
