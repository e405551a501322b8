package org.hackenbench.ui;

import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.hackenbench.explain.Sentence;
import org.hackenbench.workbench.job.Signal;

/** Says what the user should be told in passing, in a bar that slides over the bottom of the window and goes again. */
final class Notices {
    private static final int SHORTEST_MILLIS = 2500;
    private static final int MILLIS_A_CHARACTER = 60;

    private Notices() {}

    static NotificationPane around(Node content, Signal<String> notice) {
        NotificationPane pane = new NotificationPane(content);
        pane.setId("notices");
        pane.setFocusTraversable(false);
        pane.setShowFromTop(false);
        PauseTransition fade = new PauseTransition();
        fade.setOnFinished(event -> pane.hide());
        pane.setOnHidden(event -> notice.set(""));
        notice.watch(words -> {
            if (words.isEmpty()) {
                pane.hide();
            } else {
                pane.setText(Sentence.legible(words));
                pane.show();
                fade.setDuration(Duration.millis(SHORTEST_MILLIS + MILLIS_A_CHARACTER * (double) words.length()));
                fade.playFromStart();
            }
        });
        return pane;
    }
}
