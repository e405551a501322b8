package org.hackenbench.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.hackenbench.explain.Sentence;
import org.hackenbench.export.FileKind;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Short ways to make the usual controls. Each gets an id from its words, and a tooltip. */
public final class Controls {
    private Controls() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(Sentence.legible(text)), classes);
    }

    public static HBox bar(Node... nodes) {
        return styled(new HBox(nodes), "bar");
    }

    public static Region spring() {
        return growing(new Region());
    }

    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Keeps what is in a region from being drawn outside it. */
    public static void clip(Region region) {
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(region.widthProperty());
        clip.heightProperty().bind(region.heightProperty());
        region.setClip(clip);
    }

    /** Shows the node, or takes it out of the layout. */
    public static void present(Node node, boolean present) {
        node.setVisible(present);
        node.setManaged(present);
    }

    public static Button button(String text, String tip, Runnable action) {
        return acting(new Button(text), text, tip, action);
    }

    public static Button slim(String text, String tip, Runnable action) {
        return styled(button(text, tip, action), "slim");
    }

    public static Button icon(Ikon icon, String tip, Runnable action) {
        return styled(acting(new Button("", new FontIcon(icon)), tip, tip, action), Styles.FLAT, "slim", "icon");
    }

    /** A button that shows a state of the model. A click only asks for a change, and never flips it by itself. */
    public static ToggleButton toggle(String text, String tip, Runnable action) {
        return acting(
                new ToggleButton(text) {
                    @Override
                    public void fire() {
                        fireEvent(new ActionEvent());
                    }
                },
                text,
                tip,
                action);
    }

    public static ToggleButton slimToggle(String text, String tip, Runnable action) {
        return styled(toggle(text, tip, action), "slim");
    }

    /** Toggles joined into one control. */
    public static HBox joined(ToggleButton... buttons) {
        for (int i = 0; i < buttons.length; i++) {
            styled(
                    buttons[i],
                    i == 0 ? Styles.LEFT_PILL : i == buttons.length - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
        }
        return styled(new HBox(buttons), "joined");
    }

    /** Gives a node a menu, whose items are made for the point at which it is asked for. */
    public static void contextMenu(Node node, Function<Point, List<MenuItem>> items) {
        node.setOnContextMenuRequested(event -> popUp(
                node, event.getScreenX(), event.getScreenY(), items.apply(new Point(event.getX(), event.getY()))));
    }

    /** A menu whose items are made each time it opens. */
    public static MenuButton menu(String text, String tip, Supplier<List<MenuItem>> items) {
        MenuButton menu = described(new MenuButton(text), text, tip);
        menu.addEventHandler(MenuButton.ON_SHOWING, event -> menu.getItems().setAll(items.get()));
        return menu;
    }

    public static MenuButton iconMenu(Ikon icon, String tip, Supplier<List<MenuItem>> items) {
        MenuButton menu = described(menu("", tip, items), tip, tip);
        menu.setGraphic(new FontIcon(icon));
        return styled(menu, Styles.FLAT, "slim", "icon");
    }

    public static MenuItem item(String text, Runnable action) {
        return item(text, "", action);
    }

    /** The key is written like "Shortcut+S", or is empty. */
    public static MenuItem item(String text, String key, Runnable action) {
        return acting(new MenuItem(Sentence.legible(text)), key, action);
    }

    public static CheckMenuItem check(String text, String key, boolean checked, Runnable action) {
        CheckMenuItem item = acting(new CheckMenuItem(text), key, action);
        item.setSelected(checked);
        return item;
    }

    /** Keys such as "Shortcut+T" as this system writes them. */
    public static String keys(String combination) {
        return KeyCombination.keyCombination(combination).getDisplayText();
    }

    /** Whether it is the main button. On macOS a click with Ctrl is one too, but asks for a menu. */
    public static boolean isPlainPress(MouseEvent event) {
        return event.getButton() == MouseButton.PRIMARY
                && !event.isPopupTrigger()
                && !(event.isControlDown() && !event.isShortcutDown());
    }

    /** Lets no node take a click that asks for a menu as one of the main button. */
    public static void keepMenuClicksFrom(Scene scene) {
        AtomicBoolean forMenu = new AtomicBoolean();
        scene.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                event -> forMenu.set(event.getButton() == MouseButton.PRIMARY && !isPlainPress(event)));
        Stream.of(
                        MouseEvent.MOUSE_PRESSED,
                        MouseEvent.MOUSE_DRAGGED,
                        MouseEvent.MOUSE_RELEASED,
                        MouseEvent.MOUSE_CLICKED)
                .forEach(type -> scene.addEventFilter(type, event -> {
                    if (forMenu.get()) {
                        event.consume();
                    }
                }));
    }

    public static void popUp(Node owner, double screenX, double screenY, List<MenuItem> items) {
        if (!items.isEmpty()) {
            new ContextMenu(items.toArray(new MenuItem[0]))
                    .show(owner.getScene().getWindow(), screenX, screenY);
        }
    }

    private static <M extends MenuItem> M acting(M item, String key, Runnable action) {
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        if (!key.isEmpty()) {
            item.setAccelerator(KeyCombination.keyCombination(key));
        }
        return item;
    }

    private static <B extends ButtonBase> B acting(B button, String name, String tip, Runnable action) {
        button.setOnAction(event -> action.run());
        return described(button, name, tip);
    }

    private static <B extends ButtonBase> B described(B button, String name, String tip) {
        button.setId(FileKind.slug(name));
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setMnemonicParsing(false);
        button.setAccessibleText(name);
        button.textProperty().addListener((text, was, now) -> button.setAccessibleText(Names.ofButton(name, now)));
        button.setAccessibleHelp(tip);
        // A tooltip is a window of its own, and dozens of them would slow the start.
        button.setOnMouseEntered(
                event -> button.setTooltip(button.getTooltip() == null ? new Tooltip(tip) : button.getTooltip()));
        return button;
    }

    /** From a node's coordinates to the scene's. */
    public static Placement inScene(Node node) {
        Point2D corner = node.localToScene(0, 0);
        return Placement.shift(corner.getX(), corner.getY());
    }

    public static Menu submenu(String name, List<MenuItem> items) {
        Menu menu = new Menu(name, null, items.toArray(new MenuItem[0]));
        menu.setDisable(items.isEmpty());
        return menu;
    }
}
