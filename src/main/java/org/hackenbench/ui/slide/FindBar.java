package org.hackenbench.ui.slide;

import java.util.NavigableSet;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.hackenbench.lecture.WordsField;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.TextSearch;
import org.hackenbench.workbench.Workbench;
import org.kordamp.ikonli.feather.Feather;

/** Finds and replaces words throughout the lecture. */
final class FindBar extends GridPane {
    private final Workbench bench;
    private final SlideForm form;
    private final TextField sought = field("find", "Find in the lecture");
    private final TextField instead = field("replacement", "Replace with");
    private final Label count = Controls.label("", "muted");
    private Optional<TextSearch.Hit> current = Optional.empty();

    FindBar(Workbench bench, SlideForm form) {
        this.bench = bench;
        this.form = form;
        count.setId("find-count");
        count.setMinWidth(USE_PREF_SIZE);
        addRow(
                0,
                sought,
                Controls.bar(
                        count,
                        Controls.spring(),
                        Controls.icon(Feather.CHEVRON_UP, "Find previous", () -> step(false)),
                        Controls.icon(Feather.CHEVRON_DOWN, "Find next", () -> step(true)),
                        Controls.icon(Feather.X, "Stop finding", this::close)));
        addRow(
                1,
                instead,
                Controls.bar(
                        Controls.slim("Replace", "Replace this one, and find the next", this::replace),
                        Controls.slim(
                                "Replace all",
                                "In every slide's title, text and notes, and in the lecture's own title and commands",
                                this::replaceAll)));
        getStyleClass().add("find-bar");
        Controls.present(this, false);
        sought.textProperty().addListener((text, was, now) -> {
            current = Optional.empty();
            form.highlight(now);
            count();
        });
        instead.setOnAction(event -> replace());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
                event.consume();
            } else if (event.getCode() == KeyCode.TAB && (event.isShiftDown() ? instead : sought).isFocused()) {
                (event.isShiftDown() ? sought : instead).requestFocus();
                event.consume();
            } else if (event.getCode() == KeyCode.ENTER && sought.isFocused()) {
                step(!event.isShiftDown());
                event.consume();
            }
        });
        bench.watch(now -> now.lecture().key(), any -> current = Optional.empty());
        bench.watch(State::lecture, any -> count());
    }

    private static TextField field(String id, String prompt) {
        TextField field = new TextField();
        field.setId(id);
        field.setPromptText(prompt);
        Names.label(field, prompt);
        setHgrow(field, Priority.ALWAYS);
        return field;
    }

    /** Words that are selected within a line are what is looked for. */
    void open(String selected) {
        Controls.present(this, true);
        if (!selected.isEmpty() && !selected.contains("\n")) {
            sought.setText(selected);
        }
        form.highlight(sought.getText());
        count();
        sought.requestFocus();
        sought.selectAll();
    }

    private void close() {
        form.highlight("");
        form.resume();
        Controls.present(this, false);
    }

    private NavigableSet<TextSearch.Hit> hits() {
        return new TextSearch(isVisible() ? sought.getText() : "")
                .hits(bench.now().lecture());
    }

    private void count() {
        NavigableSet<TextSearch.Hit> hits = hits();
        count.setText(
                sought.getText().isEmpty()
                        ? ""
                        : current.filter(hits::contains)
                                .map(hit -> hits.headSet(hit, true).size() + " of " + hits.size())
                                .orElse((hits.isEmpty() ? "None" : hits.size()) + " found"));
    }

    private void step(boolean forwards) {
        TextSearch.Hit from =
                current.orElse(new TextSearch.Hit(bench.now().lecture().current(), WordsField.TITLE, -1));
        go(from, forwards);
    }

    /** It goes round at the ends of the lecture. */
    private void go(TextSearch.Hit from, boolean forwards) {
        NavigableSet<TextSearch.Hit> hits = forwards ? hits() : hits().descendingSet();
        Optional<TextSearch.Hit> next =
                Optional.ofNullable(hits.higher(from)).or(() -> hits.stream().findFirst());
        next.ifPresent(hit -> {
            bench.slides().select(hit.slide());
            form.reveal(hit.field(), hit.start(), hit.start() + sought.getLength());
        });
        current = next;
        count();
    }

    /** Nothing is replaced before it has been shown. */
    private void replace() {
        TextSearch search = new TextSearch(sought.getText());
        String words = instead.getText();
        current.filter(hits()::contains)
                .ifPresentOrElse(
                        hit -> {
                            bench.arrange(lecture -> search.replacing(lecture, hit::equals, words));
                            bench.edits()
                                    .afterAll(() -> go(
                                            new TextSearch.Hit(
                                                    hit.slide(), hit.field(), hit.start() + words.length() - 1),
                                            true));
                        },
                        () -> step(true));
    }

    private void replaceAll() {
        TextSearch search = new TextSearch(sought.getText());
        String words = instead.getText();
        AtomicInteger replaced = new AtomicInteger();
        bench.arrange(lecture -> {
            replaced.set(search.count(lecture));
            return search.replacingAll(lecture, words);
        });
        bench.edits().afterAll(() -> count.setText(replaced + " replaced"));
    }
}
