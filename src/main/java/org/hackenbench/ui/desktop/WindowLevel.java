package org.hackenbench.ui.desktop;

import com.sun.glass.ui.Window;
import javafx.stage.Stage;

/** On macOS a window that is always on top still lies under the menu bar and the Dock. */
public final class WindowLevel {
    private WindowLevel() {}

    /** Lifts a stage that is showing to the level of a screen saver, which covers both. Its title must be its alone. */
    public static void raiseOverMenuBar(Stage stage) {
        for (Window window : Window.getWindows()) {
            if (stage.getTitle().equals(window.getTitle())) {
                window.setLevel(Window.Level.TOPMOST);
            }
        }
    }
}
