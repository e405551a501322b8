package org.hackenbench.ui.tabs;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Topic;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.pane.ExplainPane;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.pane.PreviewedGame;
import org.hackenbench.pane.Reading;
import org.hackenbench.topics.Explainer;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.job.JobSlot;

/** The explanation of the current game, under a menu of the others that fit. */
public final class ExplainTab extends StepViewer {
    private static final double NARROWEST_MENU = 48;

    private final MenuButton menu =
            Controls.styled(Controls.menu("Topic", "Choose among the explanations that fit", this::items), "slim");
    private List<Topic> topics = List.of();

    public ExplainTab(PaneContext context, MatchController matches) {
        super(context, matches, PaneProviders.EXPLAIN, PaneProviders.EXPLAIN::inWorkbench);
        Label scope = Controls.label("", "strong", "scope");
        // A long title is cut short, so that it pushes no button out of the heading.
        menu.setMinWidth(NARROWEST_MENU);
        heading.add(Controls.bar(scope, menu));
        bench.watch(ExplainTab::scope, scope::setText);
        JobSlot job = bench.workers().slot();
        bench.watch(now -> reading().games(), any -> {
            job.drop();
            offer(List.of());
        });
        bench.watch(now -> List.of(now.shows(now.valueStage()), now.view().topic()), any -> offer(topics));
        // Drawing has found the topics by now, even if it could not finish the chosen one.
        figure.result().watch(result -> {
            Reading reading = reading();
            Evaluator evaluator = bench.evaluator();
            if (!result.isWorking() && topics.isEmpty() && figure.getScene() != null) {
                job.run(() -> reading.topics(evaluator), this::offer, stop -> {});
            }
        });
    }

    private static String scope(State now) {
        return now.pointing()
                .previewed()
                .map(PreviewedGame::title)
                .orElse(now.followed().isPresent() ? "Part " + (now.followed().getAsInt() + 1) + " alone" : "");
    }

    /** Which argument suits a game says something about its value, so the menu names it only once that is shown. */
    private void offer(List<Topic> found) {
        topics = found;
        State now = bench.now();
        menu.setText(now.shows(now.valueStage()) && !topics.isEmpty() ? chosen().title() : "Topic");
    }

    private Topic chosen() {
        return Explainer.choose(topics, reading().topic());
    }

    private List<MenuItem> items() {
        return topics.stream()
                .<MenuItem>map(topic -> Controls.check(
                        topic.title(), "", topic.id() == chosen().id(), () -> ExplainPane.choose(bench, topic)))
                .toList();
    }

    @Override
    void play(List<Drawing> parts) {
        ExplainPane.waitFor(bench, parts);
        super.play(parts);
    }
}
