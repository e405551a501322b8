package org.hackenbench.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.Futures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lecture.Examples;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.plain.Samples;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.Host;
import org.hackenbench.ui.text.MarkupArea;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.file.Settings;
import org.hackenbench.workbench.job.Workers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A real window of 1280 by 720, driven by a robot. Every action waits until the window has come to rest. */
abstract class WindowFixture {
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final List<MainWindow> opened = new CopyOnWriteArrayList<>();
    private final FxRobot robot = new FxRobot();
    private Thread.UncaughtExceptionHandler handler;

    final LateJobs jobs = new LateJobs();

    @TempDir
    Path folder;

    WindowContext context;
    MainWindow window;
    Stage stage;

    @BeforeAll
    static void chooseTheShortcutKey() throws ReflectiveOperationException, TimeoutException {
        CommandKey.useIfAsked();
    }

    @BeforeEach
    void open() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        handler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
        Settings settings = new Settings(folder);
        settings.put("width", 1280);
        settings.put("height", 720);
        start(settings);
    }

    void start(Settings settings) {
        Lecture welcome = Examples.welcome(Samples.EVALUATOR);
        run(() -> {
            context = new WindowContext(
                    new Workbench(Samples.EVALUATOR, new Workers(jobs, Platform::runLater), welcome), settings);
            stage = new Stage();
            window = new MainWindow(stage, context, host());
            opened.add(window);
            window.show(Optional.empty());
        });
    }

    Host host() {
        return Host.LINUX;
    }

    @AfterEach
    void close() throws TimeoutException, IOException {
        context.bench().workers().cancelAll();
        FxToolkit.cleanupStages();
        // Windows cannot delete the folder while a lock in it is held.
        for (MainWindow each : opened) {
            each.autosave().abandon();
        }
        opened.clear();
        Thread.setDefaultUncaughtExceptionHandler(handler);
        assertThat(failures).isEmpty();
    }

    static <T> T read(Callable<T> question) {
        FutureTask<T> task = new FutureTask<>(question);
        if (Platform.isFxApplicationThread()) {
            task.run();
        } else {
            Platform.runLater(task);
        }
        return Futures.getUnchecked(task);
    }

    void run(Runnable action) {
        read(Executors.callable(action));
        settle();
    }

    void settle() {
        for (int calm = 0; calm < 3; calm++) {
            until(() -> context.bench().workers().running().size() == jobs.held() && !Delay.anyWaiting());
            WaitForAsyncUtils.sleep(12, TimeUnit.MILLISECONDS);
        }
    }

    void until(Callable<Boolean> condition) {
        Instant end = Instant.now().plusSeconds(60);
        while (!read(() -> {
            Optional.ofNullable(stage.getScene()).ifPresent(scene -> {
                scene.getRoot().applyCss();
                scene.getRoot().layout();
            });
            return condition.call();
        })) {
            assertThat(Instant.now()).as("the window never got there").isBefore(end);
            WaitForAsyncUtils.sleep(10, TimeUnit.MILLISECONDS);
        }
    }

    State now() {
        return read(context.bench()::now);
    }

    String formula() {
        return read(node("#formula", TextField.class)::getText);
    }

    Game value() {
        return now().focus().game().orElseThrow();
    }

    /** A visible node, by its selector, its text, or what a screen reader says of it. */
    Node node(String query) {
        Predicate<Node> spoken = node -> query.equals(node.getAccessibleText()) && isShown(node);
        return read(() ->
                robot.lookup(query).match(WindowFixture::isShown).tryQuery().orElseGet(robot.lookup(spoken)::query));
    }

    <N extends Node> N node(String query, Class<N> type) {
        return type.cast(node(query));
    }

    private static boolean isShown(Node node) {
        return node.isVisible() && (node.getParent() == null || isShown(node.getParent()));
    }

    /** What a screen reader would say of a node and all that is in it. */
    String words(String query) {
        Node node = node(query);
        return read(() -> words(node));
    }

    private static String words(Node node) {
        boolean holder = node.getAccessibleRole() == AccessibleRole.PARENT || node instanceof ScrollPane;
        if (!node.isVisible() || (node.getAccessibleText() != null && !holder) || node instanceof Label) {
            return !node.isVisible() ? "" : node instanceof Label label ? label.getText() : node.getAccessibleText();
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .map(WindowFixture::words)
                        .collect(joining(" "))
                        .strip()
                : "";
    }

    /** The marks on a sheet, in the screen's coordinates. */
    List<Mark> marks(String sheet, Predicate<Mark> wanted) {
        FigureCanvas canvas = node(sheet, FigureCanvas.class);
        return read(() -> canvas.painted()
                .filter(wanted)
                .placed(Placement.shift(
                        canvas.localToScreen(0, 0).getX(),
                        canvas.localToScreen(0, 0).getY()))
                .marks());
    }

    private String sheet() {
        return now().isPresenting() ? "#position-figure" : "#canvas-sheet";
    }

    /** The middles of the table's marks in a role. */
    List<Point> onCanvas(Role role) {
        return marks(sheet(), mark -> mark.role() == role).stream()
                .map(WindowFixture::middle)
                .toList();
    }

    static Point middle(Mark mark) {
        return mark.shape() instanceof Line line
                ? line.curves().get(0).at(0.5)
                : mark.shape().bounds().centre();
    }

    static String text(Mark mark) {
        return mark.shape() instanceof TextShape label ? label.text().content() : "";
    }

    Point labelled(String sheet, String content) {
        return middle(marks(sheet, mark -> text(mark).equals(content)).get(0));
    }

    /** The middle of the last part's ground. */
    Point ground() {
        return middle(
                Iterables.getLast(marks(sheet(), mark -> mark.role() == Role.INK && mark.shape() instanceof Line)));
    }

    Point centre(String query) {
        Node node = node(query);
        Bounds bounds = read(() -> node.localToScreen(node.getLayoutBounds()));
        return new Point(bounds.getCenterX(), bounds.getCenterY());
    }

    void hover(Point point) {
        robot.robotContext().getMouseRobot().move(new Point2D(point.x(), point.y()));
        settle();
    }

    void click(String query) {
        click(centre(query));
    }

    void click(Point point) {
        drag(point);
    }

    void clickWithoutWaiting(String query) {
        robot.clickOn(node(query));
    }

    void rightClick(Point point) {
        hover(point);
        FigureCanvas sheet = node("#canvas-sheet", FigureCanvas.class);
        run(() -> {
            Point2D local = sheet.localToScene(sheet.screenToLocal(point.x(), point.y()));
            sheet.fireEvent(new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                    local.getX(),
                    local.getY(),
                    point.x(),
                    point.y(),
                    false,
                    null));
        });
    }

    void drag(Point... path) {
        hover(path[0]);
        robot.press(MouseButton.PRIMARY);
        for (int i = 1; i < path.length; i++) {
            for (double part : new double[] {0.5, 1}) {
                Point at = path[i - 1].towards(path[i], part);
                robot.robotContext().getMouseRobot().move(new Point2D(at.x(), at.y()));
            }
        }
        robot.release(MouseButton.PRIMARY);
        settle();
    }

    void holding(KeyCode key, Runnable action) {
        robot.press(key);
        action.run();
        robot.release(key);
    }

    void scroll(int notches) {
        robot.scroll(notches, VerticalDirection.UP);
        settle();
    }

    void keys(KeyCode... together) {
        robot.push(together);
        settle();
    }

    /** Pastes text into a field. */
    void fill(String query, String text) {
        Node node = node(query);
        run(() -> {
            node.requestFocus();
            if (node instanceof TextInputControl field) {
                field.replaceText(0, field.getLength(), text);
            } else {
                ((MarkupArea) node).replaceText(text);
            }
        });
    }

    void enter(String query, String text) {
        fill(query, text);
        keys(KeyCode.ENTER);
    }

    void type(String formula) {
        enter("#formula", formula);
    }

    /** Adds a game from the gallery. */
    void add(String game) {
        click("#add-a-game");
        enter("#search", game);
    }

    void write(String text) {
        robot.write(text, 0);
        settle();
    }
}
