package org.hackenbench.pane;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.Memo;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Stills;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.picture.Setting;
import org.hackenbench.topics.Comparison;
import org.hackenbench.topics.Explainer;
import org.hackenbench.topics.Opening;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Form;

/**
 * A reader's place in an explanation.
 *
 * @param position that of the canvas when the reading began
 * @param values whether the answers are shown
 * @param step from 1, or 0 for the question alone
 * @param detours the links that were followed from that step, one after another
 */
public record Reading(
        String pane, Games games, String topic, Form position, boolean values, int step, List<Detour> detours) {
    private static final Memo<List<Object>, List<Topic>> TOPICS = new Memo<>((question, topics) -> 20_000);
    private static final Memo<List<Object>, Explanation> EXPLAINED = new Memo<>((question, explanation) -> 200_000);
    private static final Setting<Kept> KEPT = new Setting<>(Kept.class, new Kept(Map.of()));

    /** The one game that is explained, or the two that are compared. */
    public interface Games {
        /** Finding them may be slow. */
        List<Subject> games(Evaluator evaluator);
    }

    /** A link that was followed, with its index in its step, and the step that the reader has reached behind it. */
    record Detour(Link link, int index, int step) {}

    /** The latest reading of each pane, on the slide and in the workbench. */
    private record Kept(Map<List<Object>, Reading> readings) {}

    static Optional<Reading> kept(String pane, boolean inWorkbench, PaneInput now) {
        return Optional.ofNullable(now.paneStates().get(KEPT).readings.get(List.of(pane, inWorkbench)));
    }

    public void keep(PaneHost host, boolean inWorkbench) {
        host.changeState(KEPT, old -> {
            Map<List<Object>, Reading> next = new HashMap<>(old.readings);
            next.put(List.of(pane, inWorkbench), this);
            return new Kept(next);
        });
    }

    /** Sends every explanation back to its start. */
    public static void forgetAll(PaneHost host) {
        host.changeState(KEPT, any -> KEPT.usual());
    }

    /** This reading, or the place that was reached in it before. A slide's step is the clicker's, and is not taken up. Nor is a place that was reached with answers that are now hidden. */
    Reading resumed(boolean inWorkbench, PaneInput now) {
        return kept(pane, inWorkbench, now)
                .filter(old -> old.games.equals(games)
                        && old.topic.equals(topic)
                        && (inWorkbench || old.step == step)
                        && (values || !old.values))
                .map(old ->
                        new Reading(pane, games, topic, old.position, values, Math.max(step, old.step), old.detours))
                .orElse(this);
    }

    private Reading at(int next, List<Detour> trail) {
        return new Reading(pane, games, topic, position, values, next, List.copyOf(trail));
    }

    public boolean isOnDetour() {
        return !detours.isEmpty();
    }

    private Detour last() {
        return detours.get(detours.size() - 1);
    }

    /** The step of the explanation that was opened last. */
    public int innerStep() {
        return isOnDetour() ? last().step : step;
    }

    public Reading stepped(int by) {
        if (!isOnDetour()) {
            return at(step + by, detours);
        }

        return back().plus(new Detour(last().link, last().index, last().step + by));
    }

    /** Returns from the last detour, if there is one. */
    public Reading back() {
        return at(step, detours.subList(0, Math.max(0, detours.size() - 1)));
    }

    /** Follows a link. A case of a proof takes the place of the case that was picked before it. */
    public Reading following(Link link) {
        boolean another = link instanceof Link.Choice && isOnDetour() && last().link instanceof Link.Choice;
        return (another ? back() : this).plus(new Detour(link, 0, 1));
    }

    Reading plus(Detour detour) {
        return at(step, Stream.concat(detours.stream(), Stream.of(detour)).toList());
    }

    /** The explanations that fit. This and the methods below may be slow. */
    public List<Topic> topics(Evaluator evaluator) {
        return TOPICS.get(List.of(games, values, evaluator.definitions()), any -> {
            List<Subject> all = games.games(evaluator);
            return all.size() == 2
                    ? List.of(new Comparison(all.get(0), all.get(1), evaluator, values).topic())
                    : Explainer.topics(all.get(0), evaluator);
        });
    }

    Explanation main(Evaluator evaluator) {
        return EXPLAINED.get(
                List.of(games, topic, values, evaluator.definitions()),
                any -> (topic.equals(TopicId.CANONICAL_FORM.key())
                                        && games.games(evaluator).size() == 1
                                ? Explainer.canonicalForm(games.games(evaluator).get(0), topics(evaluator))
                                : Explainer.choose(topics(evaluator), topic))
                        .explain());
    }

    /** The explanation that was opened last. */
    Explanation inner(Evaluator evaluator) {
        if (!isOnDetour()) {
            return main(evaluator);
        }
        Link link = last().link;
        if (link instanceof Theorem theorem) {
            return new Topic(TopicId.REASON, () -> List.of(theorem.step(back().shown(evaluator)::figure))).explain();
        }
        return EXPLAINED.get(
                List.of(link, evaluator.definitions()),
                any -> behind(link, evaluator).explain());
    }

    Step shown(Evaluator evaluator) {
        List<Step> steps = inner(evaluator).steps();
        return steps.get(Math.min(innerStep(), steps.size()) - 1);
    }

    /** The steps that share the picture of the one that is shown. */
    Stills.Still still(Evaluator evaluator) {
        List<Step> steps = inner(evaluator).steps();
        return Stills.around(steps, Math.min(innerStep(), steps.size()) - 1);
    }

    private static Topic behind(Link link, Evaluator evaluator) {
        if (link instanceof Opening opening) {
            return Explainer.choose(Explainer.topics(opening.subject(), evaluator), opening.topic());
        }
        if (link instanceof Link.Detail detail) {
            return Explainer.topics(Subject.of(detail.form()), evaluator).get(0);
        }
        return link instanceof Link.Choice choice
                ? new Topic(TopicId.ONE_CASE, () -> List.of(choice.step().get()))
                : new Topic(TopicId.REASON, ((Link.Reason) link).steps());
    }
}
