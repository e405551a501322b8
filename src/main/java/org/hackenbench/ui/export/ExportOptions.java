package org.hackenbench.ui.export;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import org.hackenbench.export.ExportStyle;
import org.hackenbench.export.FileKind;
import org.hackenbench.figure.Theme;
import org.hackenbench.workbench.file.Settings;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.picture.Picture;
import org.jspecify.annotations.Nullable;

/** The choices of the export dialog, which are remembered from one use to the next. */
final class ExportOptions {
    private final Settings settings;
    private final Runnable changed;
    private final ChoiceBox<FileKind> kind = new ChoiceBox<>(FXCollections.observableArrayList(FileKind.values()));
    private final ChoiceBox<Integer> dpi = new ChoiceBox<>(FXCollections.observableArrayList(96, 150, 300, 600, 1200));
    private final CheckBox print;
    private final CheckBox values;
    private final CheckBox moves;
    private final CheckBox blank;
    private final CheckBox titled;
    private final CheckBox clear;

    /** While the answers are hidden, the preview starts without them. */
    ExportOptions(Settings settings, boolean hidden, Runnable changed) {
        this.settings = settings;
        this.changed = changed;
        print = flag("print", "Black and white, for photocopies", settings.flag("export.print", false));
        values = flag("values", "Show the values", !hidden && settings.flag("export.values", true));
        moves = flag("moves", "Label the moves", !hidden && settings.flag("export.moves", false));
        blank = flag("blank", "Blank the answers, for homework", settings.flag("export.blank", false));
        titled = flag("titled", "Title and text", settings.flag("export.titled", false));
        clear = flag("clear", "Clear background", settings.flag("export.clear", false));
        remember(
                kind,
                "kind",
                settings.choice("export.kind", FileKind.PDF),
                each -> each.title() + " (" + each.ending() + ")");
        remember(dpi, "dpi", settings.number("export.dpi", ExportStyle.USUAL_DPI, 96, 1200), each -> each + " dpi");
        Stream.of(dpi, clear)
                .forEach(control ->
                        control.disableProperty().bind(kind.valueProperty().isNotEqualTo(FileKind.PNG)));
    }

    static <T> void name(ChoiceBox<T> box, Function<T, String> name) {
        box.setMaxWidth(Double.MAX_VALUE);
        box.setConverter(new javafx.util.StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : name.apply(choice);
            }

            @Override
            public T fromString(String text) {
                return box.getValue();
            }
        });
    }

    private <T> void remember(ChoiceBox<T> box, String key, T value, Function<T, String> name) {
        name(box, name);
        box.setId("export-" + key);
        box.setValue(value);
        box.valueProperty().addListener((property, was, now) -> settings.put("export." + key, now));
    }

    private CheckBox flag(String key, String words, boolean chosen) {
        CheckBox box = new CheckBox(words);
        box.setId("export-" + key);
        box.setSelected(chosen);
        box.selectedProperty().addListener((property, was, now) -> {
            settings.put("export." + key, now);
            changed.run();
        });
        return box;
    }

    List<Node> controls() {
        return List.of(kind, print, values, moves, blank, titled, dpi, clear);
    }

    FileKind kind() {
        return kind.getValue();
    }

    ExportStyle finish() {
        return new ExportStyle(print.isSelected() ? Theme.PRINT : Theme.LIGHT, dpi.getValue(), clear.isSelected());
    }

    Picture.Detail detail(LectureScene scene) {
        return new Picture.Detail(
                values.isSelected(),
                moves.isSelected(),
                blank.isSelected(),
                titled.isSelected() ? scene.words().title() : "",
                titled.isSelected() ? scene.words().text() : "");
    }
}
