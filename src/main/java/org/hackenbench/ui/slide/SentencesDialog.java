package org.hackenbench.ui.slide;

import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.hackenbench.export.FileKind;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.slide.SlidePicture;
import org.hackenbench.text.Wording;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.workbench.Workbench;

/** Lists what the program says on a slide, so that each sentence can be left out or overwritten. */
final class SentencesDialog {
    private final Workbench bench;
    private final GridPane grid = Controls.styled(new GridPane(), "help");
    private final Map<String, Supplier<String>> replies = new LinkedHashMap<>();
    private final CheckBox only = new CheckBox("Leave out every sentence that I have not overwritten");
    private final CheckBox everywhere = new CheckBox("Do the same in every slide");

    private SentencesDialog(Workbench bench) {
        this.bench = bench;
    }

    static void open(SlideContext context, Node owner) {
        Workbench bench = context.bench();
        bench.edits().afterAll(() -> {
            Lecture lecture = bench.now().lecture();
            Evaluator evaluator = bench.evaluator();
            String standing = context.matches().standing().get().words();
            bench.workOut(() -> SlidePicture.automaticSentences(lecture.slide(), evaluator), found -> {
                Set<String> sentences = new LinkedHashSet<>(found);
                Wording.sentence(TextRun.words(standing)).ifPresent(sentences::add);
                sentences.addAll(lecture.slide().words().wording().instead().keySet());
                new SentencesDialog(bench).show(new Dialogs(context.pane(), owner), lecture, sentences);
            });
        });
    }

    private void show(Dialogs dialogs, Lecture lecture, Set<String> sentences) {
        Wording old = lecture.slide().words().wording();
        grid.getColumnConstraints().addAll(new ColumnConstraints(360), new ColumnConstraints(400));
        sentences.forEach(
                sentence -> addRow(sentence, Optional.ofNullable(old.instead().get(sentence))));
        ScrollPane scroll =
                new ScrollPane(sentences.isEmpty() ? Controls.label("The program says nothing on this slide.") : grid);
        scroll.setMinWidth(810);
        scroll.setPrefHeight(340);
        only.setId("only-mine");
        only.setSelected(old.only());
        everywhere.setId("every-slide");
        Label how = Controls.label(
                "Untick a sentence, or write your own beside it. #1, #2 and so on stand for its formulas, which stay live.",
                "muted");
        how.setWrapText(true);
        how.setMinHeight(Region.USE_PREF_SIZE);
        dialogs.form("Sentences on this slide", List.of(how, scroll, only, everywhere), () -> apply(lecture.key()));
    }

    private void addRow(String sentence, Optional<String> own) {
        CheckBox shown = new CheckBox(sentence);
        shown.setMnemonicParsing(false);
        shown.setWrapText(true);
        shown.setMinHeight(Region.USE_PREF_SIZE);
        shown.setSelected(!own.equals(Optional.of("")));
        TextField field = new TextField(own.orElse(""));
        field.setId("instead-of-" + FileKind.slug(sentence));
        Names.label(field, "Instead of " + sentence);
        field.disableProperty().bind(shown.selectedProperty().not());
        grid.addRow(grid.getRowCount(), shown, field);
        replies.put(
                sentence,
                () -> !shown.isSelected()
                        ? ""
                        : field.getText().isBlank() ? sentence : field.getText().strip());
    }

    private void apply(Lecture.Key key) {
        Map<String, String> changed = Maps.filterEntries(
                Maps.transformValues(replies, Supplier::get),
                reply -> !reply.getKey().equals(reply.getValue()));
        Wording chosen = new Wording(changed, only.isSelected());
        boolean all = everywhere.isSelected();
        bench.arrange(lecture -> lecture.expanding((each, slide) -> List.of(
                all || each.equals(key)
                        ? slide.worded(words -> words.with(words.wording().following(chosen, replies.keySet())))
                        : slide)));
    }
}
