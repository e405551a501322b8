package org.hackenbench.topics;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.explain.EndlessStalk;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.LongParts;
import org.hackenbench.explain.OrdinalColumns;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.lang.Answer;
import org.hackenbench.lang.Builtin;
import org.hackenbench.lang.Builtins;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Expr;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Surreal;

/** Answers the questions that can be asked of a game whose value is not short. Each is put to the evaluator first, which refuses what it must. */
record LongQuestions(Subject subject, Expr.Call call, Evaluator evaluator) {
    /** They take the place of the answers for short games. */
    Map<Builtin, Supplier<Topic>> answers() {
        return Map.of(
                Builtins.BIRTHDAY, () -> topic(TopicId.BIRTHDAY, this::birthday),
                Builtins.LEFT_STOP, () -> measure(TopicId.STOPS, parts -> parts.stop(Player.LEFT)),
                Builtins.RIGHT_STOP, () -> measure(TopicId.STOPS, parts -> parts.stop(Player.RIGHT)),
                Builtins.MEAN, () -> measure(TopicId.TEMPERATURE, LongParts::mean),
                Builtins.TEMPERATURE,
                        () -> measure(
                                TopicId.TEMPERATURE,
                                parts -> parts.temperature(
                                        parts.value().temperature().orElseThrow())),
                Builtins.LEFT_WALL, () -> measure(TopicId.WALL, parts -> parts.wall(Player.LEFT, tax())),
                Builtins.RIGHT_WALL, () -> measure(TopicId.WALL, parts -> parts.wall(Player.RIGHT, tax())));
    }

    private Dyadic tax() {
        return NormalPlay.of(evaluator.sum(call.arguments().get(1))).value().number();
    }

    private Topic topic(TopicId id, Function<LongGame, List<Step>> steps) {
        return new Topic(id, () -> {
            evaluator.answer(call);
            return steps.apply(subject.longValue());
        });
    }

    private Topic measure(TopicId id, Function<LongParts, Step> step) {
        return topic(id, value -> {
            LongParts parts = new LongParts(value, subject::picture);
            return List.of(parts.split(), step.apply(parts));
        });
    }

    private List<Step> birthday(LongGame value) {
        return value.asNumber()
                .map(number -> EndlessStalk.of(number).birthday())
                .orElseGet(() -> {
                    Ordinal size = value.asHeap().orElseThrow();
                    Sentence words = Sentence.of(
                            "This is a Nim heap of {}. Its options are all the smaller heaps, and it is born on the first day after all of them. So each heap's birthday is its size.",
                            size);
                    return List.of(subject.step(
                                    words, Formulas.equal(Formulas.call("birthday", List.of(Formulas.G)), size))
                            .with(Theorem.INFINITE_DAYS));
                });
    }

    /** For any number, short or long. */
    Topic signs() {
        return topic(
                TopicId.SIGN_EXPANSION, value -> EndlessStalk.of(value.number()).expansion());
    }

    /** For nimSum(a, b), if one of the two is infinite. */
    Optional<Topic> nimSum() {
        List<Sum> terms = Lists.transform(call.arguments(), evaluator::sum);
        return Optional.of(topic(TopicId.NIM_SUM, any -> {
                    List<OrdinalColumns.Row> rows = Streams.zip(
                                    Stream.of("first", "second"),
                                    terms.stream(),
                                    (name, term) -> new OrdinalColumns.Row(
                                            name,
                                            LongPlay.valueOf(term)
                                                    .number()
                                                    .ordinal()
                                                    .orElseThrow()))
                            .toList();
                    return List.of(new OrdinalColumns(rows)
                            .added(Sentence.of(
                                    "Write both in base {}. Nim-add each column by itself, in binary without carrying.",
                                    Surreal.OMEGA)));
                }))
                .filter(any -> terms.stream().anyMatch(Sum::isLong));
    }

    /** The subject is the game that is cooled. */
    List<Step> cooling() {
        Answer answer = evaluator.answer(call);
        return List.of(
                new LongParts(subject.longValue(), subject::picture).cooled(tax(), (Sentence.Maths) answer::brief));
    }

    static Topic grundy(Subject subject) {
        return new Topic(TopicId.GRUNDY_VALUE, Topic.About.VALUE, () -> {
            LongGame value = subject.longValue();
            return List.of(value.asHeap()
                    .map(size -> subject.step(
                            Sentence.of(
                                    "This equals a Nim heap of {}. Such a heap can move to every smaller ordinal, and its own size is the least that is missing. So that is its Grundy value.",
                                    size),
                            Formulas.equal(Formulas.grundy(Formulas.G), size)))
                    .orElseGet(() -> subject.step(
                            "This game equals no Nim heap, so it has no Grundy value.",
                            Formulas.equal(Formulas.G, value)))
                    .with(Theorem.MEX));
        });
    }
}
