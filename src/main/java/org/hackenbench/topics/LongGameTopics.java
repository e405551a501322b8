package org.hackenbench.topics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.EndlessStalk;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.LongParts;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Stops;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.surreal.Surreal;

/** The explanations that suit a game with infinitely many positions, under normal play. */
final class LongGameTopics {
    private static final int MOST_PIECES = 200;

    private final Subject subject;
    private final Evaluator evaluator;
    private final List<Drawing> parts;
    /** The parts on the canvas, or those into which a lone part falls. */
    private final List<Drawing> pieces;

    private final List<Topic> topics = new ArrayList<>();

    LongGameTopics(Subject subject, Evaluator evaluator) {
        this.subject = subject;
        this.evaluator = evaluator;
        parts = subject.drawings();
        pieces = parts.size() == 1 ? parts.get(0).pieces() : parts;
    }

    /** Where the value is out of reach, the one topic that is left gives the reason. */
    List<Topic> topics() {
        Budget.attempt(subject::longValue).ifPresent(value -> {
            if (pieces.size() > 1) {
                addSum(value);
            } else {
                addSingle(value);
            }
            int own = topics.size();
            value.asNumber().ifPresent(this::addNumber);
            if (value.asShort().isEmpty()
                    && value.asNumber().isEmpty()
                    && value.asHeap().isEmpty()) {
                topics.add(new Topic(
                        TopicId.STOPS, Topic.About.WINNER, () -> new LongParts(value, subject::picture).stops()));
            }
            if (value.asShort().filter(Game::isHot).isPresent()) {
                topics.add(AskedTopic.fromValue(subject, TopicId.STOPS, Stops::both));
                topics.add(AskedTopic.thermograph(subject));
            }
            if (isSpeltOut(value)) {
                Collections.rotate(topics, -own);
            }
            leadOnTo(TopicId.INFINITE);
            leadOnTo(TopicId.INFINITESIMAL);
        });
        topics.add(new Topic(TopicId.WHO_WINS, new WhoWins(subject)::steps));
        return topics;
    }

    /** Ends the first topic with a link to a later one, if that is on offer. */
    private void leadOnTo(TopicId later) {
        if (topics.stream().skip(1).noneMatch(topic -> topic.id() == later)) {
            return;
        }
        Topic first = topics.get(0);
        topics.set(0, new Topic(first.id(), first.about(), () -> {
            List<Step> steps = new ArrayList<>(first.steps().get());
            steps.add(steps.remove(steps.size() - 1).with(link(later)));
            return steps;
        }));
    }

    private Link link(TopicId topic) {
        return new Opening(Sentence.words(topic.title()), subject, topic.key());
    }

    /** Whether the parts are just the terms of their sum, as in ω − 1, so that adding them tells nothing. */
    private boolean isSpeltOut(LongGame value) {
        return parts.size() > 1
                && parts.size() == LongParts.terms(value)
                && parts.stream().allMatch(part -> part.position() instanceof TypedGame);
    }

    private void addSum(LongGame value) {
        LongSum sum = new LongSum(subject, pieces);
        if (subject.isImpartial() && pieces.size() <= MOST_PIECES) {
            topics.add(new Topic(TopicId.NIM_SUM, sum::nimSum));
            return;
        }
        Optional<Topic> play = isSpeltOut(value) ? Optional.empty() : ByPlay.against(subject, value);
        List<Link> proof = play.map(topic -> link(topic.id())).stream().toList();
        topics.add(new Topic(TopicId.SUM_OF_PARTS, () -> sum.steps(proof)));
        // To add up the values of a sum that is 0 would assume what the class wants to see.
        play.ifPresent(topic -> topics.add(value.equals(LongGame.ZERO) ? 0 : 1, topic));
    }

    private void addSingle(LongGame value) {
        Form form = subject.form();
        if (form instanceof BracesForm braces) {
            topics.add(new LongBraces(subject, braces, value).topic());
        } else if (form instanceof PositionForm) {
            topics.addAll(parts.get(0).explanations());
        }
        if (topics.isEmpty() && value.asHeap().isPresent()) {
            topics.add(LongQuestions.grundy(subject));
        }
    }

    /** A drawn stalk is read by the rules. Any other number is given its stalk. */
    private void addNumber(Surreal number) {
        if (number.isDyadic()) {
            return;
        }
        Optional<EndlessStalk> stalk =
                Budget.attempt(() -> EndlessStalk.of(number)).filter(EndlessStalk::hasWord);
        if (stalk.isPresent() && topics.stream().noneMatch(topic -> topic.id() == TopicId.SIGN_RULE)) {
            topics.add(new Topic(TopicId.SIGN_EXPANSION, stalk.get()::expansion));
            if (number.rational().isPresent() && subject.form() instanceof LongName) {
                topics.addAll(stalk.get().rules());
            }
        }
        Budget.attempt(() -> NumberSize.of(subject, number, evaluator))
                .flatMap(size -> size)
                .ifPresent(topics::add);
    }
}
