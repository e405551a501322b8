package org.hackenbench.ui.export;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.util.StringConverter;
import org.hackenbench.document.PaperSize;
import org.hackenbench.export.ExportStyle;
import org.hackenbench.export.FileKind;
import org.hackenbench.picture.Picture;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.workbench.file.Settings;
import org.jspecify.annotations.Nullable;

/** The choices for a figure, which are remembered from one use to the next. */
final class ExportOptions {
    private final Settings settings;
    private final Runnable changed;
    private final ChoiceBox<FileKind> kind = new ChoiceBox<>(FXCollections.observableArrayList(FileKind.values()));
    private final ChoiceBox<Integer> dpi = new ChoiceBox<>(FXCollections.observableArrayList(96, 150, 300, 600, 1200));
    private final Preview preview;
    private final CheckBox values;
    private final CheckBox moves;
    private final CheckBox blank;
    private final CheckBox titled;
    private final CheckBox clear;
    private final CheckBox inline;
    private final TextField width = new TextField();

    /** While the answers are hidden, the preview starts without them. */
    ExportOptions(Settings settings, boolean hidden, Preview preview, Runnable changed) {
        this.settings = settings;
        this.changed = changed;
        this.preview = preview;
        values = flag("values", "Show the values", true, !hidden);
        moves = flag("moves", "Label the moves", false, !hidden);
        blank = flag("blank", "Blank the answers, for homework", false, true);
        titled = flag("titled", "Title and text", false, true);
        clear = flag("clear", "Clear background", false, true);
        inline = flag("inline", "Small, for a line of text", false, false);
        width.setId("export-width");
        Names.label(kind, "Format");
        Names.label(dpi, "Resolution");
        width.setPromptText("Width, such as 8cm");
        Names.label(width, "Width");
        width.textProperty().addListener(any -> changed.run());
        remember(settings, kind, "export-kind", FileKind.PDF, each -> each.title() + " (" + each.ending() + ")");
        remember(settings, dpi, "export-dpi", ExportStyle.USUAL_DPI, each -> each + " dpi");
        Stream.of(dpi, clear)
                .forEach(control ->
                        control.disableProperty().bind(kind.valueProperty().isNotEqualTo(FileKind.PNG)));
    }

    static <T> void name(ChoiceBox<T> box, Function<T, String> name) {
        box.setMaxWidth(Double.MAX_VALUE);
        box.setConverter(new StringConverter<>() {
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

    /** Starts with what was chosen last time. The choice is kept under its id, with a dot for the dash. */
    static <T> void remember(Settings settings, ChoiceBox<T> box, String id, T usual, Function<T, String> name) {
        String key = id.replace('-', '.');
        name(box, name);
        box.setId(id);
        box.setValue(settings.choice(key, box.getItems(), usual));
        box.valueProperty().addListener((property, was, now) -> settings.put(key, now));
    }

    /** The tick is kept under its id, with a dot for the dash. */
    static void remember(Settings settings, CheckBox box, String id, boolean chosen) {
        box.setId(id);
        box.setSelected(chosen);
        box.selectedProperty().addListener((property, was, now) -> settings.put(id.replace('-', '.'), now));
    }

    /** A box that may start ticked starts as it was left. */
    private CheckBox flag(String key, String words, boolean usual, boolean mayStartTicked) {
        CheckBox box = new CheckBox(words);
        remember(settings, box, "export-" + key, mayStartTicked && settings.flag("export." + key, usual));
        box.selectedProperty().addListener((property, was, now) -> changed.run());
        return box;
    }

    List<Node> controls() {
        return List.of(kind, width, inline, preview.blackAndWhite(), values, moves, blank, titled, dpi, clear);
    }

    FileKind kind() {
        return kind.getValue();
    }

    /** Throws {@link IllegalArgumentException} if the width cannot be read. */
    ExportStyle style() {
        PaperSize usual = inline.isSelected() ? PaperSize.INLINE : PaperSize.USUAL;
        return new ExportStyle(
                preview.theme(),
                dpi.getValue(),
                clear.isSelected(),
                width.getText().isBlank() ? usual : PaperSize.ofWidth(width.getText(), inline.isSelected()));
    }

    Picture.Detail detail() {
        return new Picture.Detail(values.isSelected(), moves.isSelected(), blank.isSelected());
    }

    /** The same as the LaTeX package takes them. */
    List<String> asKeys() {
        Stream<String> size = Stream.of(width.getText().strip().replace(',', '.'))
                .filter(text -> !text.isEmpty())
                .map(text -> "width=" + text);
        Map<String, Boolean> flags = ImmutableMap.of(
                "inline",
                inline.isSelected(),
                "mono",
                preview.theme().lineStyles(),
                "no-values",
                !values.isSelected(),
                "moves",
                moves.isSelected(),
                "blank",
                blank.isSelected(),
                "titled",
                titled.isSelected());
        return Stream.concat(size, Maps.filterValues(flags, Boolean::booleanValue).keySet().stream())
                .toList();
    }

    boolean isTitled() {
        return titled.isSelected();
    }
}
