package org.hackenbench.ui;

import com.google.common.collect.Sets;
import java.util.Set;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.hackenbench.compute.Budget;
import org.hackenbench.ui.kit.Appearance;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.moves.PlayBar;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.file.Document;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.lecture.Lecture;
import org.hackenbench.workbench.lecture.Reveal;
import org.kordamp.ikonli.feather.Feather;

/** The bottom line: a hint or a message, the progress of long work, and whether the lecture is saved. */
final class StatusLine {
    private static final int NOTICE_SECONDS = 9;
    private static final int TICK_MILLIS = 200;

    private final WindowContext context;
    private final HBox message;
    private final org.controlsfx.control.StatusBar bar =
            Controls.styled(new org.controlsfx.control.StatusBar(), "status");
    private final Label known = Controls.label("");
    private final ProgressBar progress = new ProgressBar();
    private final HBox working;
    private Set<Budget> runningBefore = Set.of();

    StatusLine(WindowContext context, HBox message, Document document, Presenter presenter, PlayBar match) {
        this.context = context;
        this.message = message;
        known.setId("known");
        working = Controls.bar(
                known,
                progress,
                Controls.slim(
                        "Cancel",
                        "Stop the work that is running (Esc)",
                        context.bench().workers()::cancelAll));
        Controls.present(working, false);
        Label place = Controls.label("", "muted");
        place.setId("saved");
        place.setMinWidth(Region.USE_PREF_SIZE);
        Runnable locate = () -> place.setText(place(document.status().get()));
        document.status().watch(any -> locate.run());
        context.bench().state().watch(State::lecture, any -> locate.run());
        ToggleButton play = Controls.toggle("Play", "Play the whole sum, or stop (P)", match::toggle);
        ToggleButton hide = Controls.toggle("Hide", "Hide the answers, or show them (H)", presenter::toggleHidden);
        context.bench().state().watch(now -> now.match().isPresent(), play::setSelected);
        context.bench().state().watch(now -> now.view().reveal() != Reveal.MOVES, hide::setSelected);
        context.look().watch(any -> locate.run());
        HBox clicker = Controls.bar(
                match.node(),
                play,
                hide,
                Controls.icon(Feather.CHEVRON_LEFT, "Previous step", () -> presenter.click(-1)),
                Controls.icon(Feather.CHEVRON_RIGHT, "Next step", () -> presenter.click(1)),
                Controls.icon(Feather.X, "Stop presenting", presenter::toggle));
        context.look().watch(Appearance::presenting, presenting -> Controls.present(clicker, presenting));
        bar.setId("status");
        bar.getLeftItems().add(message);
        bar.getRightItems().add(Controls.bar(working, place, clicker));
        listen();
    }

    Node node() {
        return bar;
    }

    private void listen() {
        Signal<String> notice = context.bench().notice();
        PauseTransition fade = new PauseTransition(javafx.util.Duration.seconds(NOTICE_SECONDS));
        fade.setOnFinished(event -> notice.set(""));
        notice.watch(words -> {
            fade.playFromStart();
            say();
        });
        context.pane().hint().watch(any -> say());
        context.look().watch(any -> say());
        message.getChildren().addListener((ListChangeListener<Node>) change -> say());
        Timeline clock = new Timeline(new KeyFrame(javafx.util.Duration.millis(TICK_MILLIS), event -> showProgress()));
        clock.setCycleCount(Animation.INDEFINITE);
        clock.play();
    }

    private String place(Document.Status status) {
        Lecture lecture = context.bench().now().lecture();
        return context.look().get().presenting()
                ? lecture.scene().title() + " · " + (lecture.current() + 1) + " of "
                        + lecture.scenes().size()
                : status.changed() ? "Not saved" : status.file().isPresent() ? "Saved" : "";
    }

    private void say() {
        String notice = context.bench().notice().get();
        Controls.present(message, !message.getChildren().isEmpty() && notice.isEmpty());
        bar.setText(
                !notice.isEmpty() || message.isVisible() || context.look().get().presenting()
                        ? notice
                        : Controls.legible(context.pane().hint().get()));
        bar.pseudoClassStateChanged(PseudoClass.getPseudoClass("noticing"), !notice.isEmpty());
    }

    /** Only work that has lasted from one tick to the next is worth showing. */
    private void showProgress() {
        Set<Budget> running = context.bench().workers().running();
        Set<Budget> lasting = Sets.intersection(running, runningBefore).immutableCopy();
        runningBefore = running;
        Controls.present(working, !lasting.isEmpty());
        progress.setProgress(
                lasting.isEmpty()
                        ? 0
                        : lasting.stream()
                                .flatMapToInt(budget -> budget.progress().stream())
                                .mapToDouble(percent -> percent / 100.0)
                                .min()
                                .orElse(-1));
        known.setText(lasting.stream()
                .map(Budget::known)
                .filter(fact ->
                        !fact.isEmpty() && context.bench().now().view().reveal().shows(Reveal.VALUE))
                .findFirst()
                .map(fact -> "So far, " + fact)
                .orElse("Working…"));
    }
}
