package org.hackenbench.ui.export;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.layout.VBox;
import org.hackenbench.notes.Notes;
import org.hackenbench.picture.Picture;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;

/** Shows a figure or the whole lecture as it will be exported, and writes or copies it. */
public final class ExportDialog {
    private static final ButtonType COPY = new ButtonType("Copy", ButtonBar.ButtonData.OTHER);

    private static final ButtonType LINE = new ButtonType("Copy \\hbfigure line", ButtonBar.ButtonData.LEFT);

    private final Preview preview;
    private final FigureForm figure;
    private final NotesForm notes;
    private final ChoiceBox<Offer> subject = new ChoiceBox<>();
    private final VBox controls = Controls.styled(new VBox(), "form");

    /** Something to export, and how its form is made ready. */
    private record Offer(String name, Supplier<ExportForm> form) {}

    private ExportForm form;

    private ExportDialog(PaneContext context, Picture first, String title) {

        preview = new Preview(context, () -> current().refresh());
        figure = new FigureForm(context, preview, first);
        notes = new NotesForm(context, preview, title);
        form = figure;
    }

    private ExportForm current() {
        return form;
    }

    /** Offers the pictures, with {@code first} chosen, and the documents of the lecture that has this title. */
    public static void open(PaneContext context, Node owner, List<Picture> pictures, Picture first, String title) {
        new ExportDialog(context, first, title).show(new Dialogs(context, owner), pictures, pictures.indexOf(first));
    }

    private void show(Dialogs dialogs, List<Picture> pictures, int first) {
        Dialog<ButtonType> dialog = preview.dialog(
                dialogs,
                "Export",
                List.of(Controls.label("A figure, or the whole lecture", "pane-title"), subject, controls));
        DialogPane pane = dialog.getDialogPane();
        pane.getButtonTypes().addAll(LINE, COPY, Preview.SAVE, ButtonType.CANCEL);
        Stream.of(LINE, COPY, Preview.SAVE)
                .forEach(button -> pane.lookupButton(button).disableProperty().bind(preview.refused()));
        ButtonBar.setButtonUniformSize(pane.lookupButton(LINE), false);
        ExportOptions.name(subject, Offer::name);
        subject.setId("export-diagram");
        Names.label(subject, "What to export");
        pictures.forEach(picture -> subject.getItems().add(new Offer(picture.name(), () -> figure.of(picture))));
        for (Notes.Kind kind : Notes.Kind.values()) {
            subject.getItems().add(new Offer("Whole lecture: " + kind.title(), () -> notes.of(kind)));
        }
        subject.valueProperty().addListener((property, was, now) -> {
            form = now.form.get();
            controls.getChildren().setAll(form.controls());
            Stream.of(LINE, COPY).forEach(button -> pane.lookupButton(button).setVisible(form.equals(figure)));
            form.refresh();
        });
        subject.getSelectionModel().select(first);
        preview.onSave(dialog, chooser -> form.save(chooser, dialog::close));
        dialog.setOnHidden(event -> Platform.runLater(() -> {
            preview.dispose();
            if (COPY.equals(dialog.getResult())) {
                figure.copy();
            } else if (LINE.equals(dialog.getResult())) {
                figure.copyLine();
            }
        }));
        dialog.show();
    }
}
