package org.hackenbench.pane;

import com.google.common.base.Preconditions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.picture.Setting;
import org.hackenbench.topics.Subject;

/** Why the current game has its value, a step at a time. */
public final class ExplainPane extends PaneProvider {
    public static final String ID = "explain";

    public static final Setting<Excerpt> EXCERPT = new Setting<>(Excerpt.class, new Excerpt(1, false));

    private static final Setting<Aside> ASIDE = new Setting<>(Aside.class, new Aside(List.of()));

    /**
     * The steps that a slide goes through.
     *
     * @param alone whether it shows the first of them only
     */
    public record Excerpt(int from, boolean alone) {
        public Excerpt {
            Preconditions.checkArgument(from > 0);
        }
    }

    private record Excerpted(StepPlan plan, Excerpt excerpt) implements PanePlan {
        @Override
        public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
            PaneFigure figure = plan.draw(room, evaluator);
            return figure.stepping(excerpt.alone ? 1 : Math.max(1, figure.steps() - excerpt.from + 1));
        }
    }

    /** The games that a link has put on the canvas. */
    private record Aside(List<Drawing> parts) {}

    private record One(Subject subject) implements Reading.Games {
        @Override
        public List<Subject> games(Evaluator evaluator) {
            return List.of(subject);
        }
    }

    ExplainPane() {
        super(ID, "Explain", Dock.TAB);
    }

    public static Reading reading(PaneInput now, int step) {
        return new Reading(
                ID,
                new One(now.subject()),
                now.view().topic().isEmpty() && now.asksForCanonicalForm()
                        ? TopicId.CANONICAL_FORM.key()
                        : now.view().topic(),
                now.position(),
                now.shows(now.valueStage()),
                step,
                List.of());
    }

    /** A slide that asks for a comparison gets one of any game, with the sides that the compare pane would take. */
    private static Reading ofSlide(PaneInput now, int step) {
        String topic = now.view().topic();
        return topic.equals(TopicId.COMPARISON.key())
                ? new Reading(ID, new ComparePane.Sides(now.setup()), topic, now.position(), true, step, List.of())
                : reading(now, step);
    }

    @Override
    public Result<PanePlan> onSlide(PaneInput now) {
        return StepPlan.of(ofSlide(now, step(now)).resumed(false, now), 0, now)
                .map(plan -> new Excerpted(plan, now.view().get(EXCERPT)));
    }

    @Override
    public int step(PaneInput now) {
        Excerpt excerpt = now.view().get(EXCERPT);
        return now.step() == 0 ? 0 : excerpt.from + (excerpt.alone ? 0 : now.step() - 1);
    }

    @Override
    public Optional<Setting<?>> settings() {
        return Optional.of(EXCERPT);
    }

    /** Chooses an argument, from its first step. */
    public static void choose(PaneHost host, Topic topic) {
        host.view(view -> view.withTopic(topic.id().key()).changing(EXCERPT, any -> EXCERPT.usual()));
    }

    @Override
    public Result<StepPlan> inWorkbench(PaneInput now) {
        int first = StepPlan.first(now);
        boolean aside = now.isPlayingAside()
                && now.match().orElseThrow().start().equals(now.paneStates().get(ASIDE).parts);
        Optional<Reading> held = aside ? Reading.kept(ID, true, now) : Optional.empty();
        return StepPlan.of(held.orElseGet(() -> reading(now, first).resumed(true, now)), first, now);
    }

    /** Lets the explanation keep its place while the games of one of its links are played. */
    public static void waitFor(PaneHost host, List<Drawing> parts) {
        host.changeState(ASIDE, any -> new Aside(parts));
    }

    @Override
    public Optional<Explanation> explanation(PaneInput now, Evaluator evaluator) {
        return Optional.of(ofSlide(now, 0).main(evaluator));
    }

    /** Its steps lead to the answer by themselves. */
    @Override
    public Set<Reveal> stages(PaneInput now) {
        return Set.of();
    }
}
