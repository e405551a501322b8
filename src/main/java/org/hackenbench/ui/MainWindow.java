package org.hackenbench.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import com.google.common.base.Throwables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.hackenbench.lecture.file.DiskWork;
import org.hackenbench.ui.desktop.FinderFiles;
import org.hackenbench.ui.exercise.ExerciseBar;
import org.hackenbench.ui.kit.Appearance;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.Host;
import org.hackenbench.ui.slide.AudienceScreen;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.file.Autosave;
import org.hackenbench.workbench.file.Document;
import org.hackenbench.workbench.file.Settings;

/** The window: it puts the panes together, and starts and ends their work. */
public final class MainWindow {
    private static final int AUTOSAVE_MILLIS = 2000;
    private static final int WIDTH = 1366;
    private static final int HEIGHT = 800;
    private static final PseudoClass SLIDE_ALONE = PseudoClass.getPseudoClass("slide-alone");

    private final Stage stage;
    private final Host host;
    private final WindowContext context;
    private final Workbench bench;
    private final VBox root = Controls.styled(new VBox(), "window");
    private final Dialogs dialogs;
    private final FileActions files;
    private final Autosave autosave;
    private final Presenter presenter;
    private final AtomicBoolean closing = new AtomicBoolean();
    private final LastLecture last;

    MainWindow(Stage stage, WindowContext context, Host host) {
        this.host = host;
        this.stage = stage;
        this.context = context;
        bench = context.bench();
        context.look().watch(Appearance::dark, MainWindow::setTheme);
        dialogs = new Dialogs(context.pane(), root);
        files = new FileActions(context, dialogs);
        autosave = new Autosave(bench, document(), context.settings());
        WindowParts panes = WindowParts.of(context, root, this::focus);
        presenter = new Presenter(context, stage, host, panes, dialogs, files.talk());
        stage.setScene(new Scene(root));
        last = new LastLecture(context, files);
        PictureActions pictures = new PictureActions(bench, presenter, dialogs);
        SlideMenu slides = new SlideMenu(context, presenter, new EditMenu(bench, presenter, pictures, root));
        assemble(panes, slides);
        context.look().watch(look -> look.dress(root));
        InvalidationListener resized =
                any -> context.look().change(look -> look.sizedFor(stage.getWidth(), stage.getHeight()));
        stage.widthProperty().addListener(resized);
        stage.heightProperty().addListener(resized);
        new Keys(context, panes, presenter, slides.edit()).listen(stage.getScene());
        Controls.keepMenuClicksFrom(stage.getScene());
        files.acceptDrops(root, pictures);
        pictures.listen(stage.getScene());
        document()
                .status()
                .watch(
                        status -> (status.changed() ? "• " : "") + status.name() + " – Hackenbench",
                        title -> stage.setTitle(host.nativeText(title)));
        Optional.ofNullable(MainWindow.class.getResource("/icon.png"))
                .ifPresent(icon -> stage.getIcons().add(new Image(icon.toExternalForm())));
        stage.setOnCloseRequest(event -> {
            event.consume();
            requestClose();
        });
        stage.setOnHidden(event -> presenter.projection().closeProjector());
        context.followScreensWhileShown(stage);
    }

    private void assemble(WindowParts panes, SlideMenu slides) {
        Node menus =
                new Menus(context, panes, slides, files, presenter, this::requestClose).bar(host, stage.getScene());
        Node toolbar = new Toolbar(context, panes, presenter).node();
        Node status = StatusLine.of(context.pane(), panes.formula().message(), document());
        Node workbench = new WorkbenchLayout(context.pane(), panes.views());
        StackPane work = Controls.growing(new StackPane());
        presenter.editing().watch(editing -> work.getChildren().setAll(editing ? presenter.editor() : workbench));
        VBox asked = Controls.growing(new VBox(new ExerciseBar(context.pane(), context.matches()).node(), work));
        HBox preparing = Controls.styled(
                new HBox(SlideStrip.of(context, presenter, files, slides::onThumbnail), asked), "preparing");
        StackPane centre = new StackPane();
        Stream.of(work, asked, preparing, centre).forEach(region -> {
            region.setMinSize(0, 0);
            region.setPrefSize(0, 0);
        });
        Runnable showBars = () -> {
            boolean presenting = presenter.projection().shown().get().isPresent();
            Stream.of(menus, toolbar).forEach(node -> Controls.present(node, !presenting));
            Controls.present(status, !presenting || panes.formula().node().isVisible());
        };
        panes.formula().node().visibleProperty().addListener(any -> showBars.run());

        presenter.projection().shown().watch(shown -> {
            centre.getChildren().setAll(shown.orElse(preparing));
            root.pseudoClassStateChanged(SLIDE_ALONE, shown.orElse(preparing) instanceof AudienceScreen);
            showBars.run();
        });
        Overview.layOver(centre, context, presenter, slides::onThumbnail);

        Node middle = Controls.growing(Notices.around(centre, bench.notice()));
        root.getChildren().addAll(menus, last.node(), toolbar, panes.formula().node(), middle, status);
    }

    private void focus() {
        presenter.focus();
    }

    private static void setTheme(boolean dark) {
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    public void show(Optional<Path> file) {
        Settings settings = context.settings();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(1100, screen.getWidth()));
        stage.setMinHeight(Math.min(620, screen.getHeight()));
        Runnable size = () -> {
            stage.setWidth(Math.min(settings.number("width", WIDTH, 800, 10_000), screen.getWidth()));
            stage.setHeight(Math.min(settings.number("height", HEIGHT, 500, 10_000), screen.getHeight()));
        };
        size.run();
        boolean maximized = settings.flag("maximized", screen.getWidth() <= WIDTH || screen.getHeight() <= HEIGHT);
        stage.setMaximized(maximized);
        stage.show();
        if (!maximized) {
            // Some window managers ignore a size that is set before the window is shown.
            size.run();
            stage.centerOnScreen();
        }
        focus();
        file.ifPresentOrElse(document()::open, last::offer);
        if (host == Host.MACOS) {
            FinderFiles.listen(path -> Dialogs.whenAnswered(() -> files.open(path)), this::requestClose);
        }
        autosave.offerRecovery(dialogs);
        Delay.repeatWhileShown(root, AUTOSAVE_MILLIS, autosave::tick);
    }

    public Document document() {
        return files.document();
    }

    Autosave autosave() {
        return autosave;
    }

    /** Carries on after an exception that nobody expected: logs it, says so, and puts the work in a safe place. */
    public void survive(Throwable failure) {
        Path log = context.settings().folder().resolve("errors.log");
        String kind = failure.getClass().getSimpleName();
        bench.tell("Hackenbench failed (" + kind + "). Your work is autosaved, and the details are in " + log + ".");
        autosave.tick();
        DiskWork<Path> append = () -> {
            Files.createDirectories(context.settings().folder());
            String entry = Instant.now() + " " + Throwables.getStackTraceAsString(failure);
            return Files.writeString(log, entry, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        };
        bench.workers()
                .run(
                        append::unchecked,
                        written -> {},
                        cause -> Logger.getGlobal().log(Level.SEVERE, cause.cause(), failure));
    }

    private void requestClose() {
        files.afterAsking(() -> {
            if (closing.getAndSet(true)) {
                return;
            }
            Settings settings = context.settings();
            if (!stage.isMaximized() && !stage.isFullScreen() && !bench.now().isPresenting()) {
                settings.put("width", Math.round(stage.getWidth()));
                settings.put("height", Math.round(stage.getHeight()));
            }
            settings.put("maximized", stage.isMaximized());
            settings.put("dark", context.look().get().dark());
            settings.put("lineStyles", context.look().get().lineStyles());

            bench.workers().cancelAll();
            DiskWork<Boolean> tidy = () -> {
                autosave.finish();
                settings.store();
                return true;
            };
            bench.workers().run(tidy::unchecked, done -> stage.hide(), cause -> stage.hide());
        });
    }
}
