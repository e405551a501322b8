package org.hackenbench.ui.ink;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.workbench.job.Signal;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What is held for writing. Each has a key. */
public enum InkTool {
    PEN("Pen", "I", Feather.EDIT_2),
    HIGHLIGHTER("Highlighter", "U", Feather.EDIT_3),
    ARROW("Arrow", "A", Feather.ARROW_UP_RIGHT),
    TEXT("Text label", "W", Feather.TYPE),
    ERASER("Eraser", "E", Feather.DELETE),
    POINTER("Pointer", "O", Feather.TARGET);

    private final String title;
    private final String key;
    private final Feather icon;

    InkTool(String title, String key, Feather icon) {
        this.title = title;
        this.key = key;
        this.icon = icon;
    }

    public String title() {
        return title;
    }

    public String key() {
        return key;
    }

    /** A button for each tool. The function says how a letter is pressed. */
    public static HBox bar(Signal<Optional<InkTool>> held, UnaryOperator<String> keys) {
        return Controls.joined(Stream.of(values())
                .map(tool -> {
                    ToggleButton button = Controls.toggle(
                            tool.title,
                            tool.title + " (" + keys.apply(tool.key) + ")",
                            () -> held.set(Optional.of(tool)));
                    button.setGraphic(new FontIcon(tool.icon));
                    button.setContentDisplay(tool == PEN ? ContentDisplay.LEFT : ContentDisplay.GRAPHIC_ONLY);
                    held.watch(now -> button.setSelected(now.equals(Optional.of(tool))));
                    return button;
                })
                .toArray(ToggleButton[]::new));
    }
}
