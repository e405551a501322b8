package org.hackenbench.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Typesetter;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Examples;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.ui.desktop.ScreenSaver;
import org.hackenbench.ui.kit.Host;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.file.Settings;
import org.hackenbench.workbench.job.Workers;

/** Starts JavaFX and opens the window. */
public final class Launcher {
    /** Held, because the logging framework forgets the level of a logger that nobody holds. */
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private Launcher() {}

    /** Returns once the window is shown, and throws if it cannot be. */
    public static void launch(Evaluator evaluator, Optional<Path> file) {
        // JavaFX warns when it is on the class path, where a single jar must have it.
        JAVAFX.setLevel(Level.SEVERE);
        Host host = Host.current();
        // AWT sets the type. On macOS it would start an application of its own if it came first, and the menu bar would
        // be dead.
        if (host == Host.MACOS) {
            Platform.startup(() -> {});
        }
        CompletableFuture<Lecture> welcome = CompletableFuture.supplyAsync(() -> {
            Lecture lecture = Examples.welcome(evaluator);
            lecture.slide().parts().forEach(Drawing::measured);
            return lecture;
        });
        Budget.deepThread(() -> Stream.of(TextRun.words("Hackenbush"), TextRun.math("\\frac{1}{2}{\\uparrow}"))
                        .forEach(Typesetter::set))
                .start();
        Settings settings = new Settings(Settings.usualFolder(
                System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home"))));
        if (host != Host.MACOS) {
            Platform.startup(() -> {});
        }
        Budget.deepThread(() -> new Text("Loads the fonts").getLayoutBounds()).start();
        Lecture lecture = welcome.join();
        CompletableFuture.runAsync(() -> open(evaluator, lecture, settings, file), Platform::runLater)
                .join();
    }

    private static void open(Evaluator evaluator, Lecture lecture, Settings settings, Optional<Path> file) {
        // The panes' first jobs wait for the window, with which they would compete for the processor.
        CompletableFuture<Boolean> shown = new CompletableFuture<>();
        Executor threads = Executors.newCachedThreadPool(Budget::deepThread);
        Workers workers = new Workers(
                job -> threads.execute(() -> {
                    shown.join();
                    job.run();
                }),
                Platform::runLater);
        Workbench bench = new Workbench(evaluator, workers, lecture);
        MainWindow window = new MainWindow(new Stage(), new WindowContext(bench, settings), Host.current());
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, failure) -> Platform.runLater(() -> window.survive(failure)));
        bench.watch(State::isPresenting, new ScreenSaver(Host.current())::suspend);
        window.show(file);
        shown.complete(true);
    }
}
