package org.hackenbench.ui.export;

import com.google.common.base.Preconditions;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import org.hackenbench.document.Paper;
import org.hackenbench.export.DocumentKind;
import org.hackenbench.export.FileKind;
import org.hackenbench.export.PdfPages;
import org.hackenbench.figure.Theme;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.notes.Notes;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.ExportSaver;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.file.Settings;
import org.kordamp.ikonli.feather.Feather;

/** The export of a handout, slides, exercises or solutions. */
final class NotesForm implements ExportForm {
    /** Settings for the title that was typed last, and for the lecture that it belongs to. */
    private static final String TITLE = "notes.title";

    private static final String TITLED = "notes.titled";

    private final PaneContext context;
    private final Preview preview;
    private final ChoiceBox<DocumentKind> format =
            new ChoiceBox<>(FXCollections.observableArrayList(DocumentKind.values()));
    private final ChoiceBox<Paper> paper = new ChoiceBox<>(FXCollections.observableArrayList(Paper.values()));
    private final TextField title = new TextField();
    private final TextField group = new TextField();
    private final Node pages = Controls.bar(
            Controls.icon(Feather.CHEVRON_LEFT, "Previous page", () -> turn(-1)),
            Controls.icon(Feather.CHEVRON_RIGHT, "Next page", () -> turn(1)));
    private Notes.Kind kind = Notes.Kind.HANDOUT;
    private Optional<PdfPages> made = Optional.empty();
    private int page;

    NotesForm(PaneContext context, Preview preview, String name) {
        this.context = context;
        this.preview = preview;
        Settings settings = context.settings();
        ExportOptions.remember(
                settings, format, "notes-format", DocumentKind.PDF, each -> each.title() + " (" + each.ending() + ")");
        boolean letter =
                Set.of("US", "CA", "MX", "PH").contains(Locale.getDefault().getCountry());
        ExportOptions.remember(settings, paper, "notes-paper", letter ? Paper.LETTER : Paper.A4, Paper::title);
        paper.valueProperty().addListener(any -> refresh());
        paper.visibleProperty().bind(format.valueProperty().isNotEqualTo(DocumentKind.HTML));
        group.setId("notes-group");
        Names.label(format, "Format");
        Names.label(paper, "Paper");
        Names.label(group, "Group");
        group.setPromptText("None: one sheet for all");
        group.textProperty().addListener(any -> refresh());
        title.setId("notes-title");
        title.setText(
                settings.text(TITLED).equals(Optional.of(name))
                        ? settings.text(TITLE).orElse(name)
                        : name);
        Names.label(title, "Title");
        title.textProperty().addListener(any -> {
            settings.put(TITLED, name);
            settings.put(TITLE, title.getText());
            preview.refreshSoon();
        });
    }

    NotesForm of(Notes.Kind next) {
        kind = next;
        return this;
    }

    @Override
    public List<Node> controls() {
        List<Node> controls = new ArrayList<>(List.of(
                kind == Notes.Kind.SLIDES ? format : Controls.bar(format, paper),
                Controls.label("Title", "muted"),
                title));
        if (kind.isHomework()) {
            controls.addAll(List.of(Controls.label("Group; from 2 on, each gets variants", "muted"), group));
        }
        controls.add(preview.blackAndWhite());
        return controls;
    }

    /** Throws {@link IllegalArgumentException} if it cannot be read. */
    private OptionalInt group() {
        if (!kind.isHomework() || group.getText().isBlank()) {
            return OptionalInt.empty();
        }
        Integer number = Ints.tryParse(group.getText().strip());
        Preconditions.checkArgument(
                number != null && number >= 1 && number <= Notes.MOST_GROUPS,
                "the group is a number from 1 to %s",
                Notes.MOST_GROUPS);
        return OptionalInt.of(number);
    }

    private Supplier<Notes> notes() {
        Notes.Kind chosen = kind;
        Lecture lecture = context.bench().now().lasting();
        String words = title.getText();
        OptionalInt number = group();
        Evaluator evaluator = context.bench().evaluator();
        return () -> Notes.of(chosen, lecture, words, number, evaluator);
    }

    @Override
    public void refresh() {
        made = Optional.empty();
        page = 0;
        Theme theme = preview.theme();
        Paper size = paper.getValue();
        preview.make(
                () -> {
                    Supplier<Notes> notes = notes();
                    return () -> PdfPages.of(notes.get().write(DocumentKind.PDF, theme, size));
                },
                done -> {
                    made = Optional.of(done);
                    preview.offer(pages);
                    turn(0);
                });
    }

    private void turn(int by) {
        made.ifPresent(done -> {
            int wanted = Ints.constrainToRange(page + by, 0, done.count() - 1);
            page = wanted;
            preview.draw(
                    () -> done.page(wanted),
                    "Page " + (wanted + 1) + " of " + done.count() + " of the PDF",
                    done.file().warnings());
        });
    }

    @Override
    public void save(Dialogs chooser, Runnable chosen) {
        Supplier<Notes> notes = notes();
        DocumentKind file = format.getValue();
        Paper size = paper.getValue();
        Theme theme = preview.theme();
        String name = FileKind.slug(title.getText()) + "-"
                + FileKind.slug(kind.title() + (group().isEmpty() ? "" : " " + group().getAsInt()));
        chooser.fileToSave(name, file.title(), file.ending(), path -> {
            chosen.run();
            ExportSaver.save(context, path, () -> notes.get().write(file, theme, size));
        });
    }
}
