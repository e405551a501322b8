package org.hackenbench.ui.kit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.hackenbench.workbench.job.Signal;
import org.jspecify.annotations.Nullable;

/** A list in a pop-over that narrows as one types. Enter or a click chooses. */
public final class SearchList {
    private SearchList() {}

    /** Something to choose, with a few more words on it. */
    public record Entry(String title, String detail, Runnable action) {}

    public static void show(
            Signal<Appearance> look, Node owner, PopOver.ArrowLocation arrow, String prompt, List<Entry> entries) {
        TextField field = PopOvers.searchField(prompt);
        ListView<Entry> list = Controls.styled(
                new ListView<>(FXCollections.observableArrayList(entries)), "plain-list", "marking", "search-list");
        list.setId("search-results");
        list.setAccessibleText("What fits");
        list.setPlaceholder(Controls.label("Nothing fits.", "muted"));
        list.setFocusTraversable(false);
        list.setCellFactory(view -> new EntryCell());
        list.getSelectionModel().selectFirst();
        PopOver popOver = PopOvers.of(look, Controls.styled(new VBox(field, list), "popover-body"), arrow);
        Runnable choose = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(entry -> {
                    popOver.hide();
                    entry.action.run();
                });
        field.textProperty().addListener((text, was, query) -> {
            list.getItems()
                    .setAll(entries.stream()
                            .filter(entry -> PopOvers.matches(query, entry.title + " " + entry.detail))
                            .sorted(Comparator.comparing(entry -> !PopOvers.matches(query, entry.title)))
                            .toList());
            list.getSelectionModel().selectFirst();
        });
        field.setOnAction(event -> choose.run());
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
                int next = list.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.DOWN ? 1 : -1);
                list.getSelectionModel()
                        .select(Math.max(0, Math.min(list.getItems().size() - 1, next)));
                list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 4));
                event.consume();
            }
        });
        list.setOnMouseClicked(event -> choose.run());
        popOver.show(owner);
        field.requestFocus();
    }

    private static final class EntryCell extends ListCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            setGraphic(null);
            setAccessibleText(entry == null ? null : entry.title + ", " + entry.detail);
            if (entry != null) {
                Label title = Controls.label(entry.title);
                title.setMinWidth(Region.USE_PREF_SIZE);
                setGraphic(Controls.bar(title, Controls.label(entry.detail, "muted")));
            }
        }
    }
}
