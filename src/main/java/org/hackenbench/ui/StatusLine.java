package org.hackenbench.ui;

import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.controlsfx.control.StatusBar;
import org.hackenbench.explain.Sentence;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.file.Document;

/** The bottom line: a hint or the formula's message, the progress of long work, and whether the lecture is saved. */
final class StatusLine {
    private StatusLine() {}

    static Node of(PaneContext context, HBox message, Document document) {
        StatusBar bar = Controls.styled(new StatusBar(), "status");
        Label saved = Controls.label("", "muted");
        saved.setId("saved");
        saved.setMinWidth(Region.USE_PREF_SIZE);
        document.status()
                .watch(now -> now.changed() ? "Not saved" : now.file().isPresent() ? "Saved" : "", saved::setText);
        bar.setId("status");
        bar.setFocusTraversable(false);
        bar.getLeftItems().add(message);
        bar.getRightItems().add(Controls.bar(new WorkIndicator(context.bench()).node(), saved));
        Runnable say = () -> {
            Controls.present(message, !message.getChildren().isEmpty());
            bar.setText(
                    message.isVisible() ? "" : Sentence.legible(context.hint().get()));
        };
        context.hint().watch(any -> say.run());
        message.getChildren().addListener((ListChangeListener<Node>) change -> say.run());
        return bar;
    }
}
