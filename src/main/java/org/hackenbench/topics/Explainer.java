package org.hackenbench.topics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Simplicity;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Theory;
import org.hackenbench.value.Game;

/** The explanations that suit a subject. First comes the answer to its question, or else the shortest way to its value. */
public final class Explainer {
    private Explainer() {}

    /** Choosing them may take a moment, since what suits a game depends on its value. */
    public static List<Topic> topics(Subject given, Evaluator evaluator) {
        AskedTopic asked = AskedTopic.of(given, evaluator);
        Subject subject = asked.subject();
        // A game that meets a limit before its theory is known is taken as short, so that each topic can name that
        // limit.
        Theory theory = Budget.attempt(subject::theory)
                .orElseGet(() -> subject.convention().theory(new Sum(List.of())));
        List<Topic> topics = new ArrayList<>();
        boolean transfinite = theory.has(Theory.Notion.TRANSFINITE);
        if (transfinite || theory.has(Theory.Notion.CANONICAL_FORM)) {
            topics.addAll(
                    transfinite
                            ? new LongGameTopics(subject, evaluator).topics()
                            : new ShortGameTopics(subject).topics());
            asked.answer(topics).ifPresent(answer -> {
                topics.removeIf(topic -> topic.id() == answer.id());
                topics.add(0, answer);
            });
        } else {
            boolean loopy = theory.has(Theory.Notion.DRAWS);
            if (loopy) {
                topics.addAll(new LoopyExplanations(subject).topics());
            } else if (theory.has(Theory.Notion.GENUS)
                    && !Budget.attempt(() -> subject.sum().isLong()).orElse(false)) {
                topics.addAll(new MisereExplanations(subject).topics());
            }
            if (!loopy || subject.form().isListable() || topics.isEmpty()) {
                topics.add(new Topic(TopicId.WHO_WINS, new WhoWins(subject)::steps));
            }
        }
        return Stream.concat(asked.comparison().stream(), topics.stream().map(topic -> finished(subject, topic)))
                .toList();
    }

    /** The thermograph of any game, hot or not. */
    public static Topic thermograph(Subject subject) {
        return finished(subject, AskedTopic.thermograph(subject));
    }

    /** The shortest way to who wins. The nim-sum and a garden's weight tell that better than single moves can. */
    public static Topic winner(List<Topic> topics) {
        return topics.stream()
                .filter(topic -> topic.id() == TopicId.NIM_SUM
                        || topic.about() == Topic.About.WINNER
                        || topic.about() == Topic.About.WEIGHT)
                .findFirst()
                .orElseThrow();
    }

    /** Who wins a sum, told from the values of its parts, if those are in easy reach. */
    public static Optional<Topic> winnerFromParts(Subject subject, List<Topic> topics) {
        if (winner(topics).id() != TopicId.WHO_WINS || subject.quickValue().isEmpty()) {
            return Optional.empty();
        }
        return topics.stream()
                .filter(topic -> topic.id() == TopicId.SUM_OF_PARTS)
                .findFirst();
    }

    /** The topic whose id has this key, or else the first. A number's canonical form is found by the simplicity rule. */
    public static Topic choose(List<Topic> topics, String key) {
        return Stream.of(key, key.equals(TopicId.CANONICAL_FORM.key()) ? TopicId.SIMPLICITY.key() : key)
                .flatMap(wanted ->
                        topics.stream().filter(topic -> topic.id().key().equals(wanted)))
                .findFirst()
                .orElse(topics.get(0));
    }

    /** The way to the canonical form. The simplicity rule gives a number only by its name, so its form follows. */
    public static Topic canonicalForm(Subject subject, List<Topic> topics) {
        Topic way = choose(topics, TopicId.CANONICAL_FORM.key());
        Topic ending = finished(
                subject,
                new Topic(
                        way.id(),
                        () -> subject.quickValue().filter(Game::isNumber).map(Simplicity::canonical).stream()
                                .toList()));
        return new Topic(way.id(), way.about(), () -> {
            List<Step> steps = way.steps().get();
            Step last = steps.get(steps.size() - 1);
            boolean reached = last.links().contains(Theorem.CANONICAL_FORM)
                    || subject.quickValue()
                            .filter(Game::isNumber)
                            .filter(number -> last.display()
                                    .spell(Format.TEXT)
                                    .contains(Formulas.braces(number::options).spell(Format.TEXT)))
                            .isPresent();
            return reached
                    ? steps
                    : Stream.concat(steps.stream(), ending.steps().get().stream())
                            .toList();
        });
    }

    /** Without a name of its own, a sum is not called G if one of its parts is. */
    private static Topic finished(Subject subject, Topic topic) {
        Naming naming = subject.naming();
        Map<String, Sentence.Maths> unnamed = naming.names().contains("G") ? Map.of("G", Sentence.math("S")) : Map.of();
        return topic.calling(naming.whole().map(name -> Map.of("G", name)).orElse(unnamed))
                .lettered(subject::lettering);
    }
}
