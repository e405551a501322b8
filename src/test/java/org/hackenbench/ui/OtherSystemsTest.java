package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.Examples;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.plain.Samples;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.Host;
import org.hackenbench.value.Game;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

/** Replays the events that Windows, macOS and other keyboards send. */
class OtherSystemsTest extends WindowFixture {
    @Override
    Host host() {
        return Host.MACOS;
    }

    private static boolean isMac() {
        return Host.current() == Host.MACOS;
    }

    private void send(String query, Event event) {
        Node node = node(query);
        run(() -> node.fireEvent(event));
    }

    private static ScrollEvent scrolled(boolean shortcut, boolean direct, boolean inertia, int fingers) {
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                500,
                300,
                500,
                300,
                false,
                shortcut && !isMac(),
                false,
                shortcut && isMac(),
                direct,
                inertia,
                0,
                40,
                0,
                40,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                fingers,
                null);
    }

    private void press(KeyCode code, String text, boolean shift, boolean shortcut) {
        boolean control = shortcut && !isMac();
        boolean command = shortcut && isMac();
        send("#canvas-sheet", new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, shift, control, false, command));
        send(
                "#canvas-sheet",
                new KeyEvent(KeyEvent.KEY_TYPED, text, "", KeyCode.UNDEFINED, shift, control, false, command));
    }

    private double edge() {
        return onCanvas(Role.VERTEX).get(0).distance(onCanvas(Role.VERTEX).get(1));
    }

    @Test
    void oneFingerAndItsInertiaMoveNothingTwoPanAndTheShortcutZooms() {
        List<Point> before = onCanvas(Role.VERTEX);
        double length = edge();
        send("#canvas-sheet", scrolled(false, true, false, 1));
        send("#canvas-sheet", scrolled(false, true, true, 0));
        assertThat(onCanvas(Role.VERTEX)).isEqualTo(before);
        send("#canvas-sheet", scrolled(false, true, false, 2));
        send("#canvas-sheet", scrolled(false, false, false, 0));
        assertThat(onCanvas(Role.VERTEX).get(0).distance(before.get(0).plus(0, 80)))
                .isLessThan(0.01);
        send("#canvas-sheet", scrolled(true, false, false, 0));
        assertThat(edge()).isGreaterThan(1.1 * length);
    }

    /** This is Ctrl itself, on macOS too. */
    @Test
    void aClickThatAsksForAMenuDoesNothingElse() {
        type("Chomp(2x2)");
        Point node = labelled("#hasse-view", "1");
        for (Map.Entry<String, Point> place : Map.of(
                        "#canvas-sheet", onCanvas(Role.POISON).get(0).plus(0, -70), "#hasse-view", node)
                .entrySet()) {
            Point at = place.getValue()
                    .minus(read(() -> new Point(
                            stage.getX() + stage.getScene().getX(),
                            stage.getY() + stage.getScene().getY())));
            for (EventType<MouseEvent> type :
                    List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED)) {
                send(
                        place.getKey(),
                        new MouseEvent(
                                type,
                                at.x(),
                                at.y(),
                                0,
                                0,
                                MouseButton.PRIMARY,
                                1,
                                false,
                                true,
                                false,
                                false,
                                true,
                                false,
                                false,
                                false,
                                type == MouseEvent.MOUSE_PRESSED,
                                true,
                                null));
            }
        }
        assertThat(formula()).isEqualTo("Chomp(2x2)");
        assertThat(now().pointing().previewed()).isEmpty();
    }

    @Test
    void theSystemMenuHasNoShortcutsAndAFieldKeepsItsOwn() {
        MenuBar bar = node(".menu-bar", MenuBar.class);
        assertThat(bar.getMenus().stream().flatMap(menu -> menu.getItems().stream()))
                .isNotEmpty()
                .allMatch(item -> item.getAccelerator() == null);
        type("Nim(3)");
        keys(KeyCode.F2);
        keys(KeyCode.SHORTCUT, KeyCode.X);
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(formula()).isEqualTo("Nim(3)");
        keys(KeyCode.ESCAPE);
        keys(KeyCode.SHORTCUT, KeyCode.PAGE_DOWN);
        keys(KeyCode.SHORTCUT, KeyCode.T);
        assertThat(now().lecture().slides()).hasSize(2);
    }

    @Test
    void keysGoByTheirSignsOnGermanAndFrenchKeyboards() {
        double fitted = edge();
        press(KeyCode.PLUS, "+", false, true);
        assertThat(edge()).isGreaterThan(fitted);
        press(KeyCode.UNDEFINED, "à", false, true);
        assertThat(edge()).isEqualTo(fitted);
        press(KeyCode.DIGIT6, "-", false, true);
        assertThat(edge()).isLessThan(fitted);
        keys(KeyCode.SHORTCUT, KeyCode.A);
        Game drawn = value();
        press(KeyCode.DIGIT6, "-", false, false);
        assertThat(value()).isEqualTo(drawn.negate());
        press(KeyCode.AMPERSAND, "1", true, false);
        assertThat(PaneNavigation.enlarged(now())).contains("position");
        press(KeyCode.DIGIT1, "1", false, false);
        assertThat(PaneNavigation.enlarged(now())).isEmpty();
    }

    @Test
    void buttonsAndADeadKeyWriteSigns() {
        fill("#formula", "");
        click("#sign-braces");
        click("#sign-star");
        assertThat(formula()).isEqualTo("{∗|}");
        fill("#formula", "");
        KeyEvent dead = new KeyEvent(KeyEvent.KEY_RELEASED, "", "", KeyCode.UNDEFINED, false, false, false, false);
        Event caret = new InputMethodEvent(InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, List.of(), "^", 0);
        Function<KeyCode, Event> swallowed =
                code -> new KeyEvent(KeyEvent.KEY_RELEASED, "", code.getChar(), code, false, false, false, false);
        Assumptions.assumeTrue(Host.current() == Host.LINUX);
        Stream.of(dead, caret, dead, dead, caret, swallowed.apply(KeyCode.SPACE), dead, swallowed.apply(KeyCode.PLUS))
                .forEach(event -> send("#formula", event));
        assertThat(formula()).isEqualTo("^^^");
        assertThat(words("#notices")).contains("dropped the last two signs");
    }

    @Test
    void aDoubleClickInTheFinderOpensALectureAndEnterOverwritesNothing() throws IOException {
        Path file = Files.write(folder.resolve("a.hbench"), Examples.bytes(Examples.TITLES.get(0)));
        run(() -> {
            Application glass = Application.GetApplication();
            glass.getEventHandler()
                    .handleOpenFilesAction(glass, 0, new String[] {"org.hackenbench.app.Main", file.toString()});
        });
        assertThat(read(stage::getTitle)).startsWith("a.hbench");
        Files.writeString(file, "another program's");
        keys(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(node("Overwrite it", Button.class).isDefaultButton()).isFalse();
        assertThat(node("Save as…", Button.class).isDefaultButton()).isTrue();
        keys(KeyCode.ESCAPE);
        assertThat(file).hasContent("another program's");
    }

    @Test
    void theProjectedSlideCoversTheMenuBarAndTheDock() {
        run(() -> context.screens().set(List.of(new Rect(0, 0, 1280, 1080), new Rect(1280, 0, 1920, 480))));
        keys(KeyCode.F5);
        assertThat(read(() -> com.sun.glass.ui.Window.getWindows().stream()
                        .filter(each -> each.getLevel() == com.sun.glass.ui.Window.Level.TOPMOST)
                        .map(each -> each.getTitle())
                        .toList()))
                .containsExactly("Hackenbench slide");
    }

    @Test
    void quittingFromTheDockAsksFirstAndLeavesTheSlideUp() {
        type("Nim(3)");
        run(() -> context.screens().set(List.of(new Rect(0, 0, 1280, 1080), new Rect(1280, 0, 1920, 480))));
        keys(KeyCode.F5);
        Runnable quit = () -> {
            Application glass = Application.GetApplication();
            glass.getEventHandler().handleQuitAction(glass, 0);
        };
        run(quit);
        run(quit);
        List<Menu> menus = read(() -> ((MenuBar) stage.getScene().lookup(".menu-bar")).getMenus());
        assertThat(menus).isNotEmpty().allMatch(Menu::isDisable);
        click("Cancel");
        assertThat(menus).noneMatch(Menu::isDisable);
        assertThat(read(() -> Window.getWindows().size())).isEqualTo(2);
        run(quit);
        click("Don't save");
        until(() -> Window.getWindows().isEmpty());
    }

    @Test
    void theFinderWaitsForAFileChooser() throws IOException {
        Path file = Files.write(folder.resolve("a.hbench"), Examples.bytes(Examples.TITLES.get(0)));
        Object sheet = new Object();
        Platform.runLater(() -> Dialogs.choosing(() -> Platform.enterNestedEventLoop(sheet)));
        run(() -> {
            Application glass = Application.GetApplication();
            glass.getEventHandler().handleOpenFilesAction(glass, 0, new String[] {file.toString()});
        });
        assertThat(read(stage::getTitle)).doesNotContain("a.hbench");
        Platform.runLater(() -> Platform.exitNestedEventLoop(sheet, true));
        until(() -> stage.getTitle().startsWith("a.hbench"));
    }

    @Test
    void aScreenThatComesInTheMiddleOfGoingFullScreenWaitsForThat() {
        List<Integer> windowsMeanwhile = new ArrayList<>();
        run(() -> stage.fullScreenProperty().addListener((property, was, full) -> {
            if (full) {
                context.screens().set(List.of(new Rect(0, 0, 1280, 1080), new Rect(1280, 0, 1920, 480)));
                windowsMeanwhile.add(Window.getWindows().size());
            }
        }));
        keys(KeyCode.F5);
        assertThat(windowsMeanwhile).containsExactly(1);
        assertThat(read(stage::isFullScreen)).isFalse();
        assertThat(read(() -> Window.getWindows().size())).isEqualTo(2);
    }

    @Test
    void copiedSvgHasItsOwnTypeAndGtkGetsNoEmoji() {
        click("#more-position");
        click("Copy as SVG");
        assertThat(read(() -> Clipboard.getSystemClipboard().hasContent(DataFormat.lookupMimeType("image/svg+xml"))))
                .isTrue();
        assertThat(Host.LINUX.nativeText("🎲 é.hbench")).isEqualTo("_ é.hbench");
    }

    @Test
    void aTallFractionStaysAboveTheFacts() {
        type("{123456789/1099511627776|-123456789/2199023255552}");
        Node name = node("#value-name");
        Node facts = node("#facts");
        assertThat(centre("#value-name").y()).isGreaterThan(centre("#why").y() + 20);
        assertThat(read(() -> facts.localToScene(facts.getLayoutBounds()).getMinY()
                        - name.localToScene(name.getBoundsInLocal()).getMaxY()))
                .isGreaterThan(-1);
    }

    @Test
    void whileADialogIsOpenTheWindowTakesNoInput() {
        type("Nim(3)");
        keys(KeyCode.SHORTCUT, KeyCode.E);
        Window dialog = node("#export-preview").getScene().getWindow();
        Assumptions.assumeTrue(Host.current() == Host.LINUX);
        assertThat(((Stage) dialog).getModality()).isEqualTo(Modality.NONE);
        press(KeyCode.DELETE, "", false, false);
        assertThat(formula()).isEqualTo("Nim(3)");
        click("Cancel");
        press(KeyCode.DELETE, "", false, false);
        assertThat(formula()).isEmpty();
    }

    @Test
    void theWordUpIsNotCompleted() {
        fill("#formula", "");
        write("* + upt");
        until(() -> Window.getWindows().size() == 2);
        keys(KeyCode.BACK_SPACE);
        until(() -> Window.getWindows().size() == 1);
        keys(KeyCode.ENTER);
        assertThat(value()).isEqualTo(Samples.value("^*"));
    }
}
