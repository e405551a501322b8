package org.hackenbench.ui.export;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Theme;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.FigureView;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.job.JobSlot;

/** A figure as it will be on paper, with a line about it and any warnings. */
final class Preview {
    static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);

    private final PaneContext context;
    private final FigureView view;
    private final Label about = Controls.label("", "muted");
    private final Label warning = Controls.label("", "trouble");
    private final ScrollPane warnings = new ScrollPane(warning);
    private final HBox foot = Controls.bar(about);

    private final CheckBox print = new CheckBox("Black and white, for photocopies");
    private final BooleanProperty refused = new SimpleBooleanProperty();
    private final Delay rest = new Delay(400);
    private final JobSlot job;
    private final Runnable refresh;

    Preview(PaneContext context, Runnable refresh) {
        this.context = context;
        this.refresh = refresh;
        job = context.bench().workers().slot();
        ExportOptions.remember(
                context.settings(), print, "export-print", context.settings().flag("export.print", false));
        print.selectedProperty().addListener(any -> refresh.run());
        view = new FigureView(context.look(), 1.9) {
            @Override
            protected Theme theme() {
                return Preview.this.theme();
            }
        };
        view.setId("export-preview");
        view.setAccessibleText("Preview");
        view.setPrefSize(560, 370);
        view.zoomable();
        warning.setId("export-warning");
        warning.setWrapText(true);

        warning.setMinHeight(Region.USE_PREF_SIZE);
        warnings.setFitToWidth(true);
        warnings.setPrefWidth(560);
        warnings.setStyle("-fx-min-height: 4.4em; -fx-pref-height: 4.4em;");
        view.setMinHeight(0);
    }

    /** A dialog that has the controls at the left, this preview at the right, and no buttons yet. */
    Dialog<ButtonType> dialog(Dialogs dialogs, String title, List<? extends Node> controls) {
        VBox form = Controls.styled(new VBox(controls.toArray(new Node[0])), "form");
        form.setMinWidth(Region.USE_PREF_SIZE);
        form.setStyle("-fx-pref-width: 20em;");
        Dialog<ButtonType> dialog = dialogs.dressed(new Dialog<>(), title);
        dialog.setResizable(true);
        Node sheet = Controls.growing(Controls.styled(new StackPane(view), "sheet"));
        dialog.getDialogPane().setContent(new HBox(14, form, Controls.growing(new VBox(4, sheet, foot, warnings))));
        return dialog;
    }

    /** The dialog stays open under the file chooser, so that cancelling there loses none of its choices. */
    void onSave(Dialog<ButtonType> dialog, Consumer<Dialogs> save) {
        dialog.getDialogPane().lookupButton(SAVE).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            save.accept(new Dialogs(context, dialog.getDialogPane()));
        });
    }

    /** Puts a control under the figure, until the next is made. */
    void offer(Node control) {
        foot.getChildren().setAll(control, about);
    }

    Node blackAndWhite() {
        return print;
    }

    Theme theme() {
        return print.isSelected() ? Theme.PRINT : Theme.LIGHT;
    }

    /** Whether the form holds something that cannot be read. */
    BooleanProperty refused() {
        return refused;
    }

    void refreshSoon() {
        rest.then(refresh);
    }

    /** Reads the form, which may refuse with an {@link IllegalArgumentException}, and does the work that it asks for. */
    <T> void make(Supplier<Supplier<T>> form, Consumer<T> done) {
        job.drop();
        foot.getChildren().setAll(about);
        say("Working…");
        refused.set(false);
        try {
            job.run(form.get(), done, cause -> say("Nothing to export: " + cause + "."));
        } catch (IllegalArgumentException e) {
            refused.set(true);
            say("Nothing to export: " + e.getMessage() + ".");
        }
    }

    void show(Figure figure, String words, List<String> faults) {
        view.show(figure, "");
        about.setText(words + (faults.size() > 1 ? ", with " + faults.size() + " warnings" : ""));
        warning.setText(String.join("\n", faults));
    }

    /** Shows another figure of the same export, once that has been drawn. */
    void draw(Supplier<Figure> figure, String words, List<String> faults) {
        job.run(figure, drawn -> show(drawn, words, faults), cause -> say("Nothing to show: " + cause + "."));
    }

    private void say(String words) {
        show(Figure.EMPTY, "", List.of());
        view.show(Figure.EMPTY, words);
    }

    void dispose() {
        rest.cancel();
        job.drop();
        view.dispose();
    }
}
