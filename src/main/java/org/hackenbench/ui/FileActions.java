package org.hackenbench.ui;

import com.google.common.collect.ImmutableMap;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.TransferMode;
import org.hackenbench.lecture.Examples;
import org.hackenbench.lecture.file.LectureFile;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.workbench.file.Document;

/** The file commands, with their choosers and the question that guards unsaved work. */
final class FileActions {
    private final WindowContext context;
    private final Dialogs dialogs;
    private final Document document;

    FileActions(WindowContext context, Dialogs dialogs) {
        this.context = context;
        this.dialogs = dialogs;
        document = new Document(context.bench(), context.settings(), dialogs);
    }

    Document document() {
        return document;
    }

    TalkActions talk() {
        return new TalkActions(context, document, dialogs);
    }

    /** The lecture's name without its ending. */
    static String stem(Document document) {
        return document.status().get().name().replaceFirst("(?i)\\.(hbench|pdf)$", "");
    }

    /** Goes on at once if nothing would be lost, and otherwise asks. */
    void afterAsking(Runnable action) {
        context.bench().edits().afterAll(() -> askIfChanged(action));
    }

    private void askIfChanged(Runnable action) {
        // On macOS, Quit can come while a question is open, and with JavaFX 21 its key comes twice.
        if (Dialogs.asking().get()) {
            return;
        }
        if (document.status().get().changed()) {
            dialogs.choose(
                    "Unsaved changes",
                    "Save the changes to " + document.status().get().name() + "?",
                    "Cancel",
                    ImmutableMap.of("Save", () -> save(action), "Don't save", action));
        } else {
            action.run();
        }
    }

    void open() {
        dialogs.fileToOpen(
                        "Lecture, PDF or exported figure",
                        LectureFile.ENDING,
                        ".pdf",
                        ".PDF",
                        ".svg",
                        ".png",
                        ".tikz",
                        ".tex")
                .ifPresent(this::open);
    }

    void open(Path file) {
        afterAsking(() -> document.open(file));
    }

    void save(Runnable then) {
        document.status()
                .get()
                .file()
                .ifPresentOrElse(file -> document.save(file.path(), then, () -> saveAs(then)), () -> saveAs(then));
    }

    void saveAs(Runnable then) {
        dialogs.fileToSave(
                stem(document), "Lecture", LectureFile.ENDING, path -> document.save(path, then, () -> saveAs(then)));
    }

    /** The recent files, and then the lectures that come with the program. */
    List<MenuItem> lectures() {
        List<MenuItem> items = new ArrayList<>();
        for (Path file : context.settings().recent()) {
            items.add(Controls.item(
                    file.subpath(Math.max(0, file.getNameCount() - 2), file.getNameCount())
                            .toString(),
                    () -> open(file)));
        }
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        for (String title : Examples.TITLES) {
            items.add(Controls.item(
                    title, () -> afterAsking(() -> document.openExample(title, () -> Examples.bytes(title)))));
        }
        return items;
    }

    /** Pictures go on the slide, and any other file is opened. */
    void acceptDrops(Node target, PictureActions pictures) {
        target.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasImage()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        target.setOnDragDropped(event -> {
            boolean taken = pictures.take(event.getDragboard());
            List<File> files = taken || !event.getDragboard().hasFiles()
                    ? List.of()
                    : event.getDragboard().getFiles();
            event.setDropCompleted(taken || !files.isEmpty());
            files.stream().findFirst().ifPresent(file -> Platform.runLater(() -> open(file.toPath())));
        });
    }
}
