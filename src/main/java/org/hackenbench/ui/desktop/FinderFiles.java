package org.hackenbench.ui.desktop;

import com.google.common.base.Ascii;
import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.hackenbench.lecture.file.LectureFile;

/**
 * Opens the lectures that are double-clicked on macOS, which sends them as events and not as arguments. JavaFX has
 * no public way to hear of those. Its own handler is kept for the rest, and a new one is told of the files that came
 * before it.
 */
public final class FinderFiles extends Application.EventHandler {
    private final Application.EventHandler usual;
    private final Consumer<Path> open;
    private final Runnable quit;

    private FinderFiles(Application.EventHandler usual, Consumer<Path> open, Runnable quit) {
        this.usual = usual;
        this.open = open;
        this.quit = quit;
    }

    public static void listen(Consumer<Path> open, Runnable quit) {
        Application glass = Application.GetApplication();
        glass.setEventHandler(new FinderFiles(glass.getEventHandler(), open, quit));
    }

    @Override
    public void handleOpenFilesAction(Application glass, long time, String[] files) {
        Stream.of(files)
                .filter(name -> Ascii.toLowerCase(name).endsWith(LectureFile.ENDING))
                .findFirst()
                .ifPresent(name -> Platform.runLater(() -> open.accept(Path.of(name))));
    }

    /** Quit in the Dock or the app's menu. JavaFX would close the slide and every dialog, even if the user then cancels. */
    @Override
    public void handleQuitAction(Application glass, long time) {
        Platform.runLater(quit);
    }

    /** Overrides a method that the downloads' JavaFX has, and the one that the source is built with has not. */
    public void handlePreferencesChanged(Map<String, Object> changed) throws ReflectiveOperationException {
        Application.EventHandler.class
                .getMethod("handlePreferencesChanged", Map.class)
                .invoke(usual, changed);
    }
}
