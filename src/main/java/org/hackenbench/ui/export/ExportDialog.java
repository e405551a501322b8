package org.hackenbench.ui.export;

import com.google.common.collect.ImmutableMap;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.hackenbench.export.ExportStyle;
import org.hackenbench.export.FileKind;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Theme;
import org.hackenbench.figure.text.TextBlock;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.ExportSaver;
import org.hackenbench.ui.kit.FigureView;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.handout.Handout;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.lecture.Lecture;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.pane.PositionPane;
import org.hackenbench.workbench.picture.Picture;

/** Shows a diagram as it will be exported, and writes it, or all the scenes with a handout. */
public final class ExportDialog {
    public static final Picture ALL_SCENES = Picture.of("All scenes, with a handout", Figure.EMPTY);

    private final PaneContext context;
    private final Dialogs dialogs;
    private final JobSlot job;
    private final ExportOptions options;
    private final ChoiceBox<Picture> picture = new ChoiceBox<>();
    private final FigureView preview;

    private ExportDialog(PaneContext context, Dialogs dialogs) {
        this.context = context;
        this.dialogs = dialogs;
        job = context.bench().workers().slot();
        options = new ExportOptions(
                context.settings(), context.bench().now().view().reveal() != Reveal.MOVES, this::refresh);
        preview = new FigureView(context.look(), 1.6) {
            @Override
            protected Theme theme() {
                return options.finish().theme();
            }
        };
    }

    /** Offers some pictures, and starts with one that has the name of one of them. */
    public static void open(PaneContext context, Node owner, List<Picture> pictures, Picture first) {
        new ExportDialog(context, new Dialogs(context, owner)).show(pictures, first);
    }

    private void show(List<Picture> pictures, Picture first) {
        ExportOptions.name(picture, Picture::name);
        picture.setId("export-diagram");
        Stream.concat(pictures.stream(), Stream.of(ALL_SCENES))
                .map(each -> each.name().equals(first.name()) ? first : each)
                .forEach(picture.getItems()::add);
        picture.valueProperty().addListener(chosen -> refresh());
        picture.setValue(first);
        preview.setId("export-preview");
        preview.setPrefSize(560, 400);
        VBox form = Controls.styled(new VBox(picture), "form");
        form.getChildren().addAll(options.controls());
        form.setMinWidth(Region.USE_PREF_SIZE);
        ButtonType save = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
        ButtonType copy = new ButtonType("Copy", ButtonBar.ButtonData.OTHER);
        Dialog<ButtonType> dialog = dialogs.dressed(new Dialog<>(), "Export");
        dialog.setResizable(true);
        dialog.getDialogPane()
                .setContent(new HBox(14, form, Controls.growing(Controls.styled(new StackPane(preview), "sheet"))));
        dialog.getDialogPane().getButtonTypes().addAll(copy, save, ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(copy)
                .disableProperty()
                .bind(picture.valueProperty().isEqualTo(ALL_SCENES));
        dialog.setOnHidden(event -> Platform.runLater(() -> {
            job.drop();
            preview.dispose();
            if (save.equals(dialog.getResult())) {
                save();
            } else if (copy.equals(dialog.getResult())) {
                ClipboardActions.copy(
                        context,
                        figure(),
                        options.kind() == FileKind.PDF ? FileKind.PNG : options.kind(),
                        options.finish());
            }
        }));
        dialog.show();
    }

    private Supplier<Figure> figure() {
        LectureScene scene = context.bench().now().scene();
        Picture chosen = picture.getValue().equals(ALL_SCENES)
                ? new PositionPane()
                        .pictures(
                                State.of(scene.selecting(View.WHOLE)),
                                context.bench().evaluator())
                        .get(0)
                : picture.getValue();
        Picture.Detail detail = options.detail(scene);
        return () -> chosen.figure(detail);
    }

    private void refresh() {
        preview.show(Figure.EMPTY);
        job.run(
                figure(),
                preview::show,
                cause -> preview.show(TextBlock.centred("Nothing to export: " + cause + ".", 300, 9, Role.INK)
                        .figure()));
    }

    private void save() {
        FileKind kind = options.kind();
        ExportStyle finish = options.finish();
        Lecture lecture = context.bench().now().lecture();
        Picture.Detail detail = options.detail(lecture.scene());
        Supplier<Figure> figure = figure();
        if (picture.getValue().equals(ALL_SCENES)) {
            dialogs.folder()
                    .ifPresent(folder -> ExportSaver.save(context, () -> {
                        Path fresh = Handout.freshFolder(folder);
                        return Handout.of(lecture, context.bench().evaluator(), detail, kind, finish)
                                .entrySet()
                                .stream()
                                .collect(ImmutableMap.toImmutableMap(
                                        file -> fresh.resolve(file.getKey()), Map.Entry::getValue));
                    }));
        } else {
            dialogs.fileToSave(
                    FileKind.slug(lecture.scene().words().plainTitle() + " "
                            + picture.getValue().name()),
                    kind.title(),
                    kind.ending(),
                    path -> ExportSaver.save(context, () -> Map.of(path, kind.write(figure.get(), finish))));
        }
    }
}
