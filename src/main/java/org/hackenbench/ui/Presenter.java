package org.hackenbench.ui;

import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import org.hackenbench.ui.kit.Appearance;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.pane.ThermographPane;

/** Full screen for a class, and what the clicker does. */
final class Presenter {
    private static final double ZOOM_AT_720 = 1.25;
    private static final int SETTLE_MILLIS = 200;

    private final WindowContext context;
    private final Stage stage;
    private final WindowParts panes;
    private int revealedIn = -1;
    private boolean maximized;

    Presenter(WindowContext context, Stage stage, WindowParts panes) {
        this.context = context;
        this.stage = stage;
        this.panes = panes;
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.fullScreenProperty().addListener(any -> follow());
        stage.heightProperty().addListener(any -> follow());
    }

    private void follow() {
        double scale = Math.min(stage.getHeight() / 720, stage.getWidth() / 1280);
        double zoom =
                stage.isFullScreen() ? Math.max(1, ZOOM_AT_720 * scale) : Math.max(1, Math.min(1.25, scale / 1.2));
        context.look()
                .change(look -> new Appearance(
                        look.dark(), look.lineStyles(), stage.isFullScreen(), Math.round(13 * zoom) / 13.0));
    }

    void toggle() {
        if (stage.isFullScreen()) {
            stage.setFullScreen(false);
            new Delay(SETTLE_MILLIS).then(() -> stage.setMaximized(maximized));
        } else {
            // Some window managers lose the frame of a maximized window that goes full screen and comes back.
            maximized = stage.isMaximized();
            stage.setMaximized(false);
            stage.setFullScreen(true);
        }
        panes.table().focus();
    }

    void toggleHidden() {
        context.bench().view(view -> view.with(view.reveal() == Reveal.MOVES ? Reveal.NOTHING : Reveal.MOVES));
    }

    /**
     * One click, forwards or back. It serves whatever is under way: a thermograph's construction, then the open
     * explanation, then the hidden answers a stage at a time, and then the scenes.
     */
    void click(int by) {
        Reveal reveal = context.bench().now().view().reveal();
        boolean explaining =
                panes.views().tabs().isVisible() && (by > 0 || reveal == Reveal.NOTHING || reveal == Reveal.MOVES);
        if (ThermographPane.isBuilding(context.bench().now())) {
            ThermographPane.build(context.bench(), by);
            return;
        }
        if (explaining && panes.views().of(panes.views().openTab()).step(by)) {
            return;
        }
        if (by > 0
                ? reveal != Reveal.MOVES
                : reveal != Reveal.NOTHING && (reveal != Reveal.MOVES || wasRevealedHere())) {
            Reveal next = reveal.step(by);
            Reveal telling =
                    next == Reveal.PARTS && context.bench().now().parts().size() < 2 ? next.step(by) : next;
            revealedIn = context.bench().now().lecture().current();
            context.bench().view(view -> view.with(telling));
        } else {
            revealedIn = -1;
            context.bench().show(context.bench().now().lecture().current() + by);
        }
    }

    /** Going back hides again what the clicker has shown, but not a scene that was never hidden. */
    private boolean wasRevealedHere() {
        return revealedIn == context.bench().now().lecture().current();
    }
}
