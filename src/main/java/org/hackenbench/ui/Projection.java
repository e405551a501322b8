package org.hackenbench.ui;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.ui.desktop.WindowLevel;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.Host;
import org.hackenbench.ui.slide.AudienceScreen;
import org.hackenbench.ui.slide.LecturerScreen;
import org.hackenbench.ui.slide.SlideView;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.job.Subscription;

/**
 * Puts a presentation on the screens. With two, the class has the slide on one, and the main window shows the
 * lecturer's view on the other. With one, the main window fills it with either. No state lives here, so a screen can
 * come or go at any moment.
 */
final class Projection {
    private static final int SETTLE_MILLIS = 200;

    private final WindowContext context;
    private final Stage main;
    private final Host host;
    private final Supplier<AudienceScreen> audience;
    private final Supplier<LecturerScreen> lecturer;
    private final Signal<Optional<Node>> shown = new Signal<>(Optional.empty());
    private Optional<Stage> projector = Optional.empty();
    private Optional<Rect> chosen = Optional.empty();
    private Optional<WindowMode> before = Optional.empty();
    private boolean oneScreen;
    private boolean lecturerAlone;
    private boolean arranging;
    private boolean outOfDate;

    /** How the main window stood before the lecture. */
    private record WindowMode(boolean maximized, boolean fullScreen) {}

    Projection(WindowContext context, Stage main, Host host, Supplier<Node> controls) {
        this.context = context;
        this.main = main;
        this.host = host;
        audience = Suppliers.memoize(
                () -> new AudienceScreen(context.slides(), Controls.styled(controls.get(), "floating")));
        lecturer = Suppliers.memoize(() -> new LecturerScreen(context.slides(), controls.get()));
        main.setFullScreenExitHint("");
        context.bench().watch(State::isPresenting, any -> arrange());
        context.screens().watch(any -> {
            // A projector that mirrors the laptop is one screen, on which no private notes may come up by surprise.
            lecturerAlone = false;
            arrange();
        });
    }

    /** What the main window shows in place of the workbench. */
    Signal<Optional<Node>> shown() {
        return shown;
    }

    /** The slide that the lecturer's mouse and keys act on. */
    SlideView slide() {
        return projector.isPresent() || lecturerAlone
                ? lecturer.get().slide()
                : audience.get().slide();
    }

    /** With two screens, exchanges them. With one, goes between the slide and the lecturer's view. */
    void swap() {
        if (projector.isPresent()) {
            chosen = Optional.of(screenOfMain());
        } else {
            lecturerAlone = !lecturerAlone;
        }
        arrange();
    }

    List<MenuItem> items() {
        List<Rect> screens = context.screens().get();
        List<MenuItem> items = new ArrayList<>();
        for (int i = 0; screens.size() > 1 && i < screens.size(); i++) {
            Rect screen = screens.get(i);
            String size = Math.round(screen.width()) + " × " + Math.round(screen.height());
            boolean used = !oneScreen && screen.equals(audienceScreen());
            items.add(Controls.check("Slide on screen " + (i + 1) + " (" + size + ")", "", used, () -> {
                chosen = Optional.of(screen);
                oneScreen = false;
                arrange();
            }));
        }
        items.add(Controls.check("Use this screen only", "", oneScreen || screens.size() < 2, () -> {
            oneScreen = !oneScreen;
            arrange();
        }));
        items.add(Controls.item("Swap the slide and the lecturer's view (X)", "", this::swap));
        return items;
    }

    private Rect screenOfMain() {
        Point middle = new Point(main.getX() + main.getWidth() / 2, main.getY() + main.getHeight() / 2);
        return Collections.min(context.screens().get(), Comparator.comparingDouble(screen -> screen.distance(middle)));
    }

    private Rect audienceScreen() {
        List<Rect> screens = context.screens().get();
        return chosen.filter(screens::contains).orElseGet(() -> otherThan(screenOfMain()));
    }

    /** With only one screen, that is the answer. */
    private Rect otherThan(Rect screen) {
        return context.screens().get().stream()
                .filter(each -> !each.equals(screen))
                .findFirst()
                .orElse(screen);
    }

    /** On macOS, events arrive in the middle of a change to or from full screen. What they ask for is done after it. */
    private void arrange() {
        outOfDate = true;
        if (arranging) {
            return;
        }
        arranging = true;
        try {
            while (outOfDate) {
                outOfDate = false;
                arrangeOnce();
            }
        } finally {
            arranging = false;
        }
    }

    private void arrangeOnce() {
        if (!context.bench().now().isPresenting() || context.screens().get().isEmpty()) {
            closeProjector();
            shown.set(Optional.empty());
            before.ifPresent(this::restore);
            before = Optional.empty();
            lecturerAlone = false;
            return;
        }
        before = before.or(() -> Optional.of(new WindowMode(main.isMaximized(), main.isFullScreen())));
        // Escape is ours while presenting.
        main.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        boolean two = context.screens().get().size() > 1 && !oneScreen;
        Rect screen = two ? audienceScreen() : screenOfMain();
        context.slides().shape().change(shape -> shape.filling(screen.width(), screen.height()));
        audience.get().setAlone(!two);
        if (two) {
            chosen = Optional.of(screen);
            shown.set(Optional.of(lecturer.get()));
            moveMainOff(screen);
            project(screen);
        } else {
            closeProjector();
            shown.set(Optional.of(lecturerAlone ? lecturer.get() : audience.get()));
            goFullScreen();
        }
    }

    /** Some window managers lose the frame of a maximized window that goes full screen and comes back. */
    private void goFullScreen() {
        if (!main.isFullScreen()) {
            main.setMaximized(false);
            main.setFullScreen(true);
        }
    }

    private void restore(WindowMode window) {
        main.setFullScreenExitKeyCombination(null);
        main.setFullScreen(window.fullScreen);
        new Delay(SETTLE_MILLIS)
                .then(() -> main.setMaximized(
                        window.maximized && !context.bench().now().isPresenting()));
    }

    /** Takes the main window off the screen that the class sees. */
    private void moveMainOff(Rect screen) {
        main.setFullScreen(false);
        if (screenOfMain().equals(screen)) {
            Rect there = otherThan(screen).grown(-24);
            main.setMaximized(false);
            main.setMinWidth(Math.min(main.getMinWidth(), there.width()));
            main.setMinHeight(Math.min(main.getMinHeight(), there.height()));
            place(main, there);
            // A window manager gives a window that was maximized its old size a moment later.
            new Delay(SETTLE_MILLIS).then(() -> place(main, there));
        }
    }

    /** JavaFX takes a window out of full screen when it loses the focus, so this one just covers its screen. */
    private void project(Rect screen) {
        Stage stage = projector.orElseGet(this::openProjector);
        projector = Optional.of(stage);
        place(stage, screen);
        stage.show();
        if (host == Host.MACOS) {
            // Before it is placed again, as macOS moves a window of a lower level out from under the menu bar.
            WindowLevel.raiseOverMenuBar(stage);
        }
        place(stage, screen);
        main.requestFocus();
    }

    private Stage openProjector() {
        Stage stage = new Stage(StageStyle.UNDECORATED);
        StackPane root = new StackPane(audience.get());
        Subscription dressing = context.look().watch(look -> look.dress(root));
        stage.setTitle("Hackenbench slide");
        stage.setAlwaysOnTop(true);
        stage.setScene(new Scene(root));
        // A click on this window takes the keyboard with it, and the keys still belong to the main one.
        stage.getScene().addEventFilter(KeyEvent.ANY, event -> {
            if (!(stage.getScene().getFocusOwner() instanceof TextInputControl)) {
                Event.fireEvent(main.getScene().getRoot(), event);
                event.consume();
            }
        });
        stage.setOnCloseRequest(event -> {
            oneScreen = true;
            arrange();
        });
        stage.setOnHidden(event -> {
            dressing.cancel();
            root.getChildren().clear();
        });
        return stage;
    }

    void closeProjector() {
        projector.ifPresent(Stage::hide);
        projector = Optional.empty();
    }

    private static void place(Stage stage, Rect at) {
        stage.setX(at.left());
        stage.setY(at.top());
        stage.setWidth(at.width());
        stage.setHeight(at.height());
    }
}
