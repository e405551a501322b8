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
import org.hackenbench.ui.kit.Card;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Copying;
import org.hackenbench.ui.kit.Desk;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.Paper;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.lecture.Scene;
import org.hackenbench.workbench.picture.Picture;
import org.hackenbench.workbench.picture.Pictures;

/** The table's card: the sheet, the whole sum's value, and the switch for move labels. */
public final class TablePane {
    private static final int LONGEST_CAPTION = 400;

    private final Desk desk;
    private final TableSheet sheet;
    private final MovePicker picker;
    private final TableKeys keys;
    private final Card card;
    private Optional<Gesture> gesture = Optional.empty();
    private int pointedAt;

    public TablePane(Desk desk) {
        this.desk = desk;
        sheet = Controls.growing(new TableSheet(desk));
        picker = new MovePicker(desk, sheet);
        keys = new TableKeys(desk, new Dialogs(desk, sheet));
        javafx.scene.control.Label caption = Controls.label("", "inset", "caption");
        caption.setId("caption");
        caption.setWrapText(true);
        caption.setMinHeight(Region.USE_PREF_SIZE);
        desk.bench()
                .state()
                .watch(
                        now -> now.isPlayingAside()
                                ? "Playing "
                                        + Scene.sum(now.match().orElseThrow().start())
                                                .text()
                                : now.scene().caption(),
                        words -> {
                            caption.setText(Ascii.truncate(words, LONGEST_CAPTION, "…"));
                            Controls.present(caption, !words.isBlank());
                        });
        card = new Card(desk, "table", new TableHeading(desk).nodes(), caption, sheet);
        card.share(this::pictures);
        sheet.setOnMousePressed(this::press);
        sheet.setOnMouseDragged(event -> gesture.ifPresent(held -> held.drag(Paper.at(event))));
        sheet.setOnMouseReleased(this::release);
        sheet.setOnMouseMoved(this::move);
        sheet.setOnMouseExited(event -> desk.bench().hover(Optional.empty()));
        sheet.hoverProperty().addListener(any -> sheet.repaint());
        sheet.setOnContextMenuRequested(this::contextMenu);
        sheet.setOnKeyPressed(this::key);
        sheet.setOnKeyReleased(event -> sheet.setPanning(sheet.isPanning() && event.getCode() != KeyCode.SPACE));
        desk.bench().state().watch(TableKeys::describe, sheet::setAccessibleText);
        desk.bench()
                .state()
                .watch(
                        now -> List.of(
                                now.parts().size(),
                                now.match().isPresent(),
                                now.lecture().current()),
                        any -> {
                            pointedAt = desk.bench().now().parts().size() - 1;
                            gesture = Optional.empty();
                            sheet.hold(false);
                            hint();
                        });
        desk.tool().watch(tool -> hint());
        desk.bench().state().watch(now -> now.analysis().sum(), any -> hint());
    }

    public Card card() {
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
        if (desk.bench().now().pointing().items().isEmpty()) {
            desk.parts().remove();
        } else {
            keys.command(Command.DELETE::equals);
        }
    }

    /** The commands of the selected part's own ruleset. */
    public List<MenuItem> commands() {
        return keys.menu();
    }

    private List<Picture> pictures() {
        State now = desk.bench().now();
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
        return sheet.places().slots().size() == desk.bench().now().parts().size()
                ? sheet.places().nearest(point)
                : OptionalInt.empty();
    }

    private void press(MouseEvent event) {
        sheet.requestFocus();
        if (event.getButton() != MouseButton.PRIMARY
                || sheet.isPanning()
                || partAt(Paper.at(event)).isEmpty()) {
            return;
        }
        if (desk.bench().now().match().isPresent()) {
            picker.click(event);
            hint();
        } else {
            gesture =
                    Optional.of(new Gesture(desk, sheet, partAt(Paper.at(event)).getAsInt(), event));
        }
    }

    private void release(MouseEvent event) {
        Optional<Gesture> ended = gesture;
        gesture = Optional.empty();
        ended.ifPresent(held -> held.release(Paper.at(event)).ifPresent(prompt -> keys.ask(held.part(), prompt)));
    }

    private void move(MouseEvent event) {
        partAt(Paper.at(event)).ifPresent(part -> {
            pointedAt = part;
            picker.hover(Paper.at(event));
        });
        hint();
    }

    private void hint() {
        State now = desk.bench().now();
        sheet.setCursor(now.match().isEmpty() && desk.tool().get() != Tool.SELECT ? Cursor.CROSSHAIR : Cursor.DEFAULT);
        desk.hint()
                .set(
                        now.match().isPresent()
                                ? picker.hint()
                                : pointedAt < 0 || pointedAt >= now.parts().size()
                                        ? "Add a part, or type a game such as {2|-1}."
                                        : now.parts()
                                                .get(pointedAt)
                                                .editor()
                                                .hint(desk.tool().get()));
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
        State now = desk.bench().now();
        partAt(point).stream().filter(any -> !event.isKeyboardTrigger()).forEach(part -> {
            Optional<String> item = now.parts()
                    .get(part)
                    .figure()
                    .placed(sheet.places().slots().get(part).placement())
                    .pick(point, sheet.reach() / 2)
                    .filter(now.parts().get(part).editor().items()::containsKey);
            boolean kept = now.view().part() == part
                    && item.filter(now.pointing().items()::contains).isPresent();
            desk.bench()
                    .select(
                            part,
                            kept ? now.pointing().items() : item.map(Set::of).orElse(Set.of()));
        });
        List<MenuItem> items = new ArrayList<>(commands());
        if (desk.parts().target().isPresent()) {
            items.addAll(List.of(
                    new SeparatorMenuItem(),
                    Controls.item("Duplicate", "", desk.parts()::duplicate),
                    Controls.item("Negate the part", "", desk.parts()::negate),
                    Controls.item("Draw this value", "", desk.parts()::drawValue),
                    Controls.item("Remove the part", "", desk.parts()::remove),
                    new SeparatorMenuItem()));
        }
        desk.bench().now().focus().game().ifPresent(value -> items.addAll(Copying.items(desk, value)));
        Controls.popUp(sheet, event.getScreenX(), event.getScreenY(), items);
    }
}
