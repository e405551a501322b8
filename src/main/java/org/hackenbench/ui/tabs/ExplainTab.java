package org.hackenbench.ui.tabs;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.hackenbench.explain.Topic;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.workbench.CurrentGame;
import org.hackenbench.workbench.PreviewedGame;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.explanations.Explainer;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.lecture.View;

/** The explanations of the current game. While a link's game is being played, it keeps its place. */
final class ExplainTab {

    private final WindowContext context;
    private final JobSlot job;
    private final StepViewer viewer;
    private final MenuButton menu =
            Controls.styled(Controls.menu("Topic", "Choose among the explanations that fit", this::items), "slim");
    private final javafx.scene.control.Label scope = Controls.label("", "strong", "scope");
    private final Node heading = Controls.bar(scope, menu);
    private List<Topic> topics = List.of();

    private List<Object> explained = List.of();

    ExplainTab(WindowContext context) {

        this.context = context;
        job = context.bench().workers().slot();
        viewer = new StepViewer(context, "explain", true);
        Delay rest = new Delay(80);
        context.bench()
                .state()
                .watch(
                        now -> List.of(
                                now.subject(),
                                now.view().tab(),
                                now.match().isPresent(),
                                now.lecture().current()),
                        any -> {
                            State now = context.bench().now();
                            Controls.present(heading, now.view().tab() == View.Tab.EXPLAIN);
                            List<Object> wanted =
                                    List.of(now.subject(), now.lecture().current());
                            if (now.view().tab() == View.Tab.EXPLAIN
                                    && !wanted.equals(explained)
                                    && (!now.isPlayingAside() || explained.isEmpty())) {

                                explained = wanted;
                                job.drop();
                                scope.setText(now.pointing()
                                        .previewed()
                                        .map(PreviewedGame::title)
                                        .orElse(
                                                now.followed().isPresent()
                                                        ? "Part " + (now.view().part() + 1) + " alone"
                                                        : ""));
                                viewer.say(CurrentGame.WORKING);
                                rest.then(() ->
                                        job.run(() -> Explainer.topics(now.subject()), this::offer, viewer::stopped));
                            }
                        });
    }

    Node node() {
        return viewer.node();
    }

    StepViewer viewer() {
        return viewer;
    }

    /** What is being explained, and the menu of topics. */
    Node heading() {
        return heading;
    }

    private void offer(List<Topic> found) {
        topics = found;
        show(found.stream()
                .filter(topic ->
                        topic.title().equals(context.bench().now().view().topic()))
                .findFirst()
                .orElse(found.get(0)));
    }

    private void show(Topic topic) {
        menu.setText(topic.title());
        viewer.open(topic);
    }

    private List<MenuItem> items() {
        return topics.stream()
                .<MenuItem>map(topic ->
                        Controls.check(topic.title(), "", topic.title().equals(menu.getText()), () -> {
                            context.bench().view(view -> view.withTopic(topic.title()));
                            show(topic);
                        }))
                .toList();
    }
}
