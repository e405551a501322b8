package org.hackenbench.ui.slide;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.WordsField;
import org.hackenbench.slide.SlideText;
import org.hackenbench.text.Fault;
import org.hackenbench.text.RichText;
import org.hackenbench.text.UserName;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.text.MarkupArea;
import org.hackenbench.ui.text.MarkupEditor;
import org.hackenbench.ui.text.Snippet;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;

/** Where the open slide's title, text and notes are written. */
public final class SlideForm extends VBox {
    private final SlideContext context;
    private final Workbench bench;
    private final Signal<SlideView.Status> status;
    private final TextField title = Controls.growing(new TextField());
    private final MarkupEditor text;
    private final MarkupEditor notes;
    private final FindBar finding;
    private final Label hint = Controls.label("", "trouble");
    private final JobSlot proofreading;
    private final Signal<Integer> faultsInNotes = new Signal<>(0);

    /** Where the keyboard or the search was last. */
    private WordsField active = WordsField.TEXT;

    private Object typing = new Object();

    SlideForm(SlideContext context, Signal<SlideView.Status> status, Runnable choosePicture, Node ofPage) {
        this.context = context;
        this.status = status;
        bench = context.bench();
        proofreading = bench.workers().slot();
        title.setId("slide-title");
        title.setPromptText("Title");
        Names.label(title, "Title");
        title.setOnAction(event -> area(WordsField.TEXT).requestFocus());
        title.focusedProperty().addListener((focused, was, is) -> active = is ? WordsField.TITLE : active);
        WordsBinding.bind(bench, WordsField.TITLE, title, title.textProperty(), title::setText, title::setText);
        text = Controls.growing(
                editor(WordsField.TEXT, "slide-text", "Text, with $mathematics$, **bold** and - lists"));
        notes = Controls.styled(
                editor(WordsField.NOTES, "slide-notes", "Notes that only you will see"), "notes-editor");
        finding = new FindBar(bench, this);
        hint.setId("slide-hint");
        hint.setWrapText(true);
        hint.setMinHeight(USE_PREF_SIZE);
        Runnable proofread = () -> {
            advise();
            proofreadNotes();
        };
        bench.watch(
                now -> List.of(
                        now.lecture().key(),
                        SlideText.of(now),
                        now.slide().words().notes()),
                any -> proofread.run());
        sceneProperty().addListener(any -> proofread.run());
        status.watch(any -> advise());
        MenuButton insert = Controls.menu(
                "Insert", "Theorems, pauses, formulas, games and pictures", () -> insertions(choosePicture));
        insert.setFocusTraversable(false);
        bench.watch(now -> now.slide().page().isPresent(), paged -> {
            Controls.present(ofPage, paged);
            Stream.of(text, insert).forEach(node -> Controls.present(node, !paged));
        });
        getChildren()
                .addAll(
                        finding,
                        Controls.bar(title, insert),
                        Controls.growing(ofPage),
                        text,
                        hint,
                        Controls.bar(notesButton(), Controls.growing(names())),
                        notes);
        getStyleClass().addAll("pane-card", "slide-form");
    }

    private MarkupEditor editor(WordsField field, String id, String prompt) {
        MarkupEditor editor = new MarkupEditor(id, prompt, () -> bench.now().surroundings());
        MarkupArea area = editor.area();
        Names.label(area, field == WordsField.NOTES ? "Private notes" : "Text");
        WordsBinding.bind(bench, field, area, area.textProperty(), editor::load, area::follow);
        area.focusedProperty().addListener((focused, was, is) -> active = is ? field : active);
        area.addEventHandler(DragEvent.DRAG_OVER, event -> active = field);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // With no typing of its own to take back, as after Replace all, these keys are the lecture's.
            if (event.getCode() == KeyCode.Z
                    && event.isShortcutDown()
                    && !event.isAltDown()
                    && !area.isUndoAvailable()
                    && !area.isRedoAvailable()) {
                (event.isShiftDown() ? (Runnable) bench::redo : (Runnable) bench::undo).run();
                event.consume();
            }
        });
        return editor;
    }

    private List<MenuItem> insertions(Runnable choosePicture) {
        List<MenuItem> items = new ArrayList<>();
        for (List<Snippet> group : Snippet.ALL) {
            group.forEach(snippet ->
                    items.add(Controls.item(snippet.title(), () -> snippet.insertInto(area(caret().field())))));
            items.add(new SeparatorMenuItem());
        }
        items.add(Controls.item("Photograph or other picture…", choosePicture));
        return items;
    }

    public void focusTitle() {
        title.requestFocus();
        title.selectAll();
    }

    public void find() {
        finding.open(
                active == WordsField.TITLE
                        ? title.getSelectedText()
                        : area(active).getSelectedText());
    }

    /** In the notes if they were written in last and are in sight, and otherwise in the text. */
    public WordsField.Place caret() {
        WordsField field = active == WordsField.NOTES && notes.isVisible() ? active : WordsField.TEXT;
        return new WordsField.Place(field, area(field).getCaretPosition());
    }

    private MarkupArea area(WordsField field) {
        return (field == WordsField.NOTES ? notes : text).area();
    }

    void edit(WordsField.Place place) {
        reveal(place.field(), place.offset(), place.offset());
        resume();
    }

    /** Selects a stretch, and leaves the keyboard where it is. */
    void reveal(WordsField field, int start, int end) {
        active = field;
        Stream.of(text, notes).forEach(editor -> editor.area().deselect());
        title.deselect();
        if (field == WordsField.TITLE) {
            title.selectRange(start, end);
        } else {
            Controls.present(notes, notes.isVisible() || field == WordsField.NOTES);
            area(field).reveal(start, end);
        }
    }

    /** Gives the keyboard to the field that was used last, with its selection. */
    void resume() {
        if (active == WordsField.TITLE) {
            IndexRange selection = title.getSelection();
            title.requestFocus();
            title.selectRange(selection.getStart(), selection.getEnd());
        } else {
            area(caret().field()).requestFocus();
        }
    }

    void highlight(String sought) {
        Stream.of(text, notes).forEach(editor -> editor.area().highlight(sought));
    }

    private void advise() {
        SlideView.Status now = status.get();
        text.mark(now.text(), now.faults());
        Stream<String> hints = Streams.concat(
                RichText.parseLine(
                        bench.now().slide().words().title(),
                        bench.now().surroundings().macros())
                        .hints()
                        .stream(),
                Stream.of("The text does not fit, so it is set too small for the back row.")
                        .filter(any -> now.shrunk()),
                Stream.of("Some of a pane is left out, since the back row could not read it.")
                        .filter(any -> now.crowded()));
        hint.setText(hints.distinct().limit(3).collect(joining("\n")));
        Controls.present(hint, !hint.getText().isEmpty());
    }

    private void proofreadNotes() {
        String written = WordsField.NOTES.of(bench.now().slide());
        Consumer<List<Fault>> show = faults -> {
            notes.mark(written, faults);
            faultsInNotes.set(faults.size());
        };
        if (getScene() == null || written.isBlank()) {
            proofreading.drop();
            show.accept(List.of());
        } else {
            SlideText said = SlideText.of(bench.now()).saying(written);
            Evaluator evaluator = bench.evaluator();
            proofreading.run(() -> said.manuscript(evaluator).faults(), show, stop -> show.accept(List.of()));
        }
    }

    /** The notes are folded away whenever the form comes into sight, since a class may be looking. */
    private Node notesButton() {
        ToggleButton button = Controls.slimToggle("Private notes", "Notes that only you see during the lecture", () -> {
            Controls.present(notes, !notes.isVisible());
            (notes.isVisible() ? notes : text).area().requestFocus();
        });
        notes.visibleProperty().subscribe(button::setSelected);
        sceneProperty().subscribe(any -> Controls.present(notes, false));
        Runnable word = () -> {
            int faults = faultsInNotes.get();
            button.setText(
                    bench.now().slide().words().notes().isBlank()
                            ? "Add private notes"
                            : "Private notes"
                                    + (faults == 0 ? "" : faults == 1 ? " (1 fault)" : " (" + faults + " faults)"));
        };
        bench.watch(now -> now.slide().words().notes().isBlank(), any -> word.run());
        faultsInNotes.watch(any -> word.run());
        return button;
    }

    private Node names() {
        TextField field = Controls.growing(new TextField());
        field.setId("part-names");
        Names.label(field, "Names of the parts");
        field.setPromptText("such as G, H");
        Supplier<String> stored =
                () -> String.join(", ", bench.now().slide().setup().names()).replaceFirst("[, ]+$", "");
        bench.watch(now -> List.of(now.lecture().key(), now.slide().setup().names()), any -> {
            if (!names(field.getText()).equals(names(stored.get()))) {
                field.setText(stored.get());
            }
        });
        field.focusedProperty().addListener((focused, was, is) -> typing = new Object());
        field.textProperty().addListener((property, was, now) -> {
            List<String> names = names(now);
            try {
                if (field.isFocused() && !names.equals(names(stored.get()))) {
                    names.forEach(UserName::checked);
                    bench.write(typing, slide -> slide.with(slide.setup().named(names)));
                }
                field.pseudoClassStateChanged(Styles.STATE_DANGER, false);
            } catch (IllegalArgumentException e) {
                field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
                context.pane().hint().set(String.valueOf(e.getMessage()));
            }
        });
        Label label = Controls.label("Names", "pane-title");
        label.setMinWidth(USE_PREF_SIZE);
        Node bar = Controls.bar(label, field);
        bench.watch(
                now -> now.slide().parts().stream().allMatch(Drawing::isBlank), bare -> Controls.present(bar, !bare));
        return bar;
    }

    private List<String> names(String typed) {
        Slide slide = bench.now().slide();
        Evaluator evaluator = slide.evaluator(bench.evaluator());
        List<String> names =
                Splitter.on(',').trimResults(CharMatcher.anyOf(" $")).splitToList(typed);
        return IntStream.range(0, slide.parts().size())
                .mapToObj(i -> i < names.size() ? slide.setup().signed(i, names.get(i), evaluator) : "")
                .toList();
    }
}
