package org.hackenbench.topics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.AtomicWeight;
import org.hackenbench.explain.Birthday;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Heat;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Stops;
import org.hackenbench.explain.Temperature;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.lang.Builtin;
import org.hackenbench.lang.Builtins;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.theory.Infinitesimals;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/**
 * The explanation of what a formula asks, as in mean(G) or cool(G, 1).
 *
 * @param subject under misère play if the formula is one of its functions
 */
record AskedTopic(Subject subject, Optional<Expr> formula, Evaluator evaluator) {
    static AskedTopic of(Subject subject, Evaluator evaluator) {
        Optional<Expr> formula = read(subject.asked(), evaluator);
        Convention convention =
                formula.map(evaluator.under(subject.convention())::convention).orElse(subject.convention());
        return new AskedTopic(subject.under(convention), formula, evaluator);
    }

    private static Optional<Expr> read(String text, Evaluator evaluator) {
        try {
            return text.isBlank()
                    ? Optional.empty()
                    : Optional.of(evaluator.read(text).root());
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    Optional<Topic> comparison() {
        return formula.flatMap(evaluator::comparison)
                .map(sides -> Comparison.of(side(sides.get(0)), side(sides.get(1)), evaluator));
    }

    private Subject side(Sum sum) {
        return subject.with(Subject.of(sum).parts());
    }

    /** It may be one of the topics that suit the game anyway. */
    Optional<Topic> answer(List<Topic> suiting) {
        if (!(formula.orElse(null) instanceof Expr.Call call)) {
            return Optional.empty();
        }
        Map<Builtin, Supplier<Topic>> answers = new HashMap<>();
        answers.put(Builtins.OUTCOME, () -> Explainer.winner(suiting));
        answers.put(Builtins.GRUNDY, () -> grundy(suiting));
        answers.put(Builtins.BIRTHDAY, () -> fromValue(subject, TopicId.BIRTHDAY, Birthday::steps));
        answers.put(Builtins.LEFT_STOP, () -> stop(Player.LEFT));
        answers.put(Builtins.RIGHT_STOP, () -> stop(Player.RIGHT));
        answers.put(
                Builtins.MEAN,
                () -> subject.parts().size() > 1 && !subject.sum().isLong() ? means() : thermograph(subject));
        answers.put(Builtins.TEMPERATURE, () -> thermograph(subject));
        answers.put(Builtins.LEFT_WALL, () -> wall(call, Player.LEFT));
        answers.put(Builtins.RIGHT_WALL, () -> wall(call, Player.RIGHT));
        answers.put(
                Builtins.ATOMIC_WEIGHT,
                () -> first(suiting, Topic.About.WEIGHT)
                        .orElse(fromValue(subject, TopicId.ATOMIC_WEIGHT, this::weight)));
        answers.put(Builtins.COOL, () -> cooling(call));
        answers.put(Builtins.FREEZE, () -> operator(TopicId.COOLING, call, Heat::freezing));
        answers.put(
                Builtins.HEAT, () -> operator(TopicId.HEATING, call, game -> Heat.heating(game, argument(call, 1))));
        answers.put(
                Builtins.OVERHEAT,
                () -> operator(
                        TopicId.OVERHEATING,
                        call,
                        game -> Heat.overheating(game, argument(call, 1), argument(call, 2))));
        LongQuestions questions = new LongQuestions(subject, call, evaluator);
        if (Builtins.of(call).equals(Builtins.NIM_SUM)) {
            return questions.nimSum();
        }
        answers.put(Builtins.SIGNS, questions::signs);
        if (hasLongValue(subject)) {
            answers.putAll(questions.answers());
        }
        return Optional.ofNullable(answers.get(Builtins.of(call))).map(Supplier::get);
    }

    private static boolean hasLongValue(Subject game) {
        return Budget.attempt(() -> game.isLong() && game.longValue().asShort().isEmpty())
                .orElse(false);
    }

    private Topic cooling(Expr.Call call) {
        return new Topic(TopicId.COOLING, () -> {
            Subject argument = Subject.of(evaluator.sum(call.arguments().get(0)));
            return hasLongValue(argument)
                    ? new LongQuestions(argument, call, evaluator).cooling()
                    : simplified(argument, argument.form(), game -> Heat.cooling(game, tax(call)));
        });
    }

    private Topic stop(Player first) {
        return fromValue(subject, TopicId.STOPS, game -> Stops.steps(game, first));
    }

    private Game argument(Expr.Call call, int index) {
        return NormalPlay.of(evaluator.sum(call.arguments().get(index))).value();
    }

    /** The call is answered first, since that refuses a tax that is no number or is too low. */
    private Dyadic tax(Expr.Call call) {
        evaluator.answer(call);
        return argument(call, 1).number();
    }

    private static Optional<Topic> first(List<Topic> topics, Topic.About about) {
        return topics.stream().filter(topic -> topic.about() == about).findFirst();
    }

    private Topic grundy(List<Topic> suiting) {
        if (subject.sum().terms().stream().allMatch(Position::isImpartial)) {
            return first(suiting, Topic.About.VALUE).orElse(suiting.get(0));
        }
        if (hasLongValue(subject)) {
            return LongQuestions.grundy(subject);
        }
        return fromValue(
                subject, TopicId.GRUNDY_VALUE, game -> List.of(asHeap(game).with(Theorem.MEX)));
    }

    private Step asHeap(Game game) {
        if (!game.isNimber()) {
            return subject.step("This game equals no Nim heap, so it has no Grundy value.", Formulas.inFull(game));
        }
        return subject.step(
                Sentence.of("The players have different moves, and yet the game equals a Nim heap of {}.", game.star()),
                Formulas.equal(Formulas.grundy(Formulas.G), game.star()));
    }

    private List<Step> weight(Game game) {
        if (game.isAllSmall()) {
            return AtomicWeight.steps(game);
        }
        String still = Infinitesimals.atomicWeightIfAny(game)
                .map(weight -> "Still, beside the far star it differs by less than an up from "
                        + Printer.foldedName(weight, Format.UNICODE, 30) + " times up, so that is its atomic weight.")
                .orElse("Beside the far star it is near no multiple of up, so it has no atomic weight.");
        String words = "This game is not all-small: at some point just one player can move. " + still;
        return List.of(subject.step(words, Formulas.inFull(game)).with(Theorem.ATOMIC_WEIGHT));
    }

    private Topic means() {
        return new Topic(
                TopicId.MEAN_OF_SUM,
                () -> List.of(
                        SumExplanation.parts(subject.parts(), subject.naming()),
                        Temperature.means(NormalPlay.of(subject.sum()).partValues())));
    }

    static Topic thermograph(Subject subject) {
        return fromValue(subject, TopicId.TEMPERATURE, Temperature::steps);
    }

    private Topic wall(Expr.Call call, Player side) {
        return fromValue(subject, TopicId.WALL, game -> Temperature.wall(game, side, tax(call)));
    }

    /** Steps that go by the canonical form, after one that finds it if it was not what was written. */
    static Topic fromValue(Subject subject, TopicId id, Function<Game, List<Step>> steps) {
        return new Topic(id, () -> simplified(subject, Formulas.G, steps));
    }

    /** The function's result is what is on the canvas, so its argument goes by its own spelling. */
    private Topic operator(TopicId id, Expr.Call call, Function<Game, List<Step>> steps) {
        return new Topic(id, () -> {
            Subject argument = Subject.of(evaluator.sum(call.arguments().get(0)));
            return simplified(argument, argument.form(), steps);
        });
    }

    private static List<Step> simplified(Subject subject, Object name, Function<Game, List<Step>> steps) {
        Game value = subject.value();
        List<Step> all = new ArrayList<>(steps.apply(value));
        if (!subject.form().isWritten() || !Lettering.isKept(subject.form())) {
            Step first = subject.step(
                    "Equal games give the same answer, so first find the canonical form.",
                    Formulas.equal(name, Formulas.inFull(value)));
            all.add(0, first.with(new Opening(Sentence.words("Why that form?"), subject.asking(""))));
        }
        return all;
    }
}
