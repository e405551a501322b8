package org.hackenbench.ui.formula;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.formula.Builtins;

/** Completes the name that is being typed, and lists all names, each with a line of help and an example. */
final class Completion {
    private static final Pattern WORD = Pattern.compile("(?<![A-Za-z\\\\\"])[A-Za-z]{2,}$");
    private static final int MOST = 8;

    private final TextField field;
    private final List<Entry> entries = new ArrayList<>();
    private final Popup popup = new Popup();
    private final ListView<Entry> list = Controls.styled(new ListView<>(), "plain-list", "marking");

    private record Entry(String name, String help, String example) {
        @Override
        public String toString() {
            return help + "    e.g. " + example;
        }
    }

    Completion(PaneContext context, TextField field) {
        this.field = field;
        Builtins.ALL.forEach(
                each -> entries.add(new Entry(each.name(), each.signature() + ": " + each.help(), each.example())));
        context.bench()
                .evaluator()
                .rulesets()
                .forEach(each -> entries.add(new Entry(each.name(), each.name() + ": " + each.help(), each.example())));
        VBox box = Controls.styled(new VBox(list), "root", "popup-card");
        context.look().watch(look -> look.dress(box));
        list.setId("completions");
        list.setFocusTraversable(false);
        list.setOnMouseClicked(event -> accept());
        popup.getContent().add(box);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        popup.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    MenuButton catalogue() {
        return Controls.menu(
                "Functions",
                "Every function and ruleset, with an example to try",
                () -> entries.stream()
                        .map(entry -> Controls.item(entry.help, "", () -> field.setText(entry.example)))
                        .toList());
    }

    /** Looks at the text once the caret has caught up with it. */
    void offer() {
        Platform.runLater(() -> {
            String word = word();
            List<Entry> fitting = entries.stream()
                    .filter(entry -> !word.isEmpty() && entry.name.regionMatches(true, 0, word, 0, word.length()))
                    .limit(MOST)
                    .toList();
            if (fitting.isEmpty() || !field.isFocused()) {
                popup.hide();
                return;
            }
            list.getItems().setAll(fitting);
            list.getSelectionModel().selectFirst();
            list.setPrefSize(
                    Math.min(field.getWidth(), 64 * field.getFont().getSize()),
                    fitting.size() * 2 * field.getFont().getSize() + 6);
            Bounds at = field.localToScreen(field.getLayoutBounds());
            popup.show(field, at.getMinX(), at.getMaxY());
        });
    }

    private String word() {
        String before = field.getText(0, field.getCaretPosition());
        Matcher word = WORD.matcher(before.substring(Math.max(0, before.length() - 30)));
        return CharMatcher.is('"').countIn(before) % 2 == 0 && word.find() ? word.group() : "";
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER, TAB -> accept();
            case DOWN -> list.getSelectionModel().selectNext();
            case UP -> list.getSelectionModel().selectPrevious();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void accept() {
        int caret = field.getCaretPosition();
        popup.hide();
        field.replaceText(
                caret - word().length(), caret, list.getSelectionModel().getSelectedItem().name + "(");
    }
}
