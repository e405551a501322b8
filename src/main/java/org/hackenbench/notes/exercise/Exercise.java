package org.hackenbench.notes.exercise;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.notation.Expr;
import org.hackenbench.pane.ComparePane;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.TablePane;
import org.hackenbench.picture.LatticeSettings;
import org.hackenbench.picture.TableSettings;
import org.hackenbench.picture.ValueName;
import org.hackenbench.picture.ValueText;
import org.hackenbench.rules.Position;
import org.hackenbench.slide.SlideState;
import org.hackenbench.slide.Slides;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.theory.HugeHeap;
import org.hackenbench.topics.Comparison;
import org.hackenbench.topics.Explainer;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;

/** The question that a slide asks, and its answer. Only the prompt and the games are found without solving. */
public record Exercise(Slide slide, Evaluator evaluator) {
    /** The steps of a sum or of the mex rule that find the value. */
    private static final int STEPS_TO_VALUE = 2;

    public Exercise {
        evaluator = slide.evaluator(evaluator);
    }

    Question question() {
        return slide.question();
    }

    /** The two that are compared, or each part if they stand apart, or else the whole sum. Several have names. */
    public List<Subject> games() {
        if (question() != Question.COMPARE && !slide.setup().apart()) {
            return List.of(slide.subject().asking(slide.formula()));
        }
        List<Subject> games = question() == Question.COMPARE
                ? new ComparePane.Sides(slide.setup()).games(evaluator)
                : IntStream.range(0, slide.parts().size())
                        .mapToObj(SlideState.of(slide)::part)
                        .toList();
        if (areNamed(games) || games.stream().anyMatch(game -> game.drawings().size() > 1)) {
            return games;
        }
        List<Subject> named = new ArrayList<>();
        for (int i = 0; i < games.size(); i++) {
            Naming name =
                    new Naming(List.of(games.size() == 2 ? "GH".substring(i, i + 1) : "G_{" + (i + 1) + "}"), true);
            named.add(new Subject(games.get(i).drawings(), Optional.empty(), name).under(slide.convention()));
        }
        return named;
    }

    private static boolean areNamed(List<Subject> games) {
        return games.stream().allMatch(game -> game.naming().whole().isPresent());
    }

    /** The formula, if the value that is asked for is that of a question such as mean(G). */
    Optional<Expr.Call> measure() {
        return slide.setup()
                .asked()
                .filter(function -> question() == Question.VALUE
                        && (function.givesGame() || function.convention() == Convention.MISERE))
                .map(function -> (Expr.Call) evaluator.read(slide.formula()).root());
    }

    public Sentence prompt() {
        return slide.convention() == Convention.MISERE
                ? Sentence.words("Play is misère: the last move loses.").then(task())
                : task();
    }

    /** The outcomes that a student may choose from. */
    public List<Outcome> outcomes() {
        return Drawing.sum(slide.parts()).isLoopy() ? List.of(Outcome.values()) : Outcome.DECISIVE;
    }

    private Sentence task() {
        List<Subject> games = games();
        if (question() == Question.COMPARE && areNamed(games)) {
            return Sentence.of(
                    "Is {} less than, equal to, greater than or confused with {}?",
                    games.get(0).naming().whole().orElseThrow(),
                    games.get(1).naming().whole().orElseThrow());
        }
        if (question() == Question.FILL_IN) {
            OptionalInt day = slide.view().get(LatticeSettings.KEY).order().day();
            String ordered = day.isPresent() ? "the games born by day " + day.getAsInt() : "these games";
            return paneToFill() instanceof TablePane
                    ? Sentence.words("Fill in the table.")
                    : Sentence.of(
                            "The diagram orders {}, with the greater ones higher. Fill in their values.", ordered);
        }
        Optional<Expr.Call> call = measure();
        if (call.isPresent()) {
            List<Object> arguments = new ArrayList<>(List.of(Formulas.G));
            Iterables.skip(call.get().arguments(), 1)
                    .forEach(next ->
                            arguments.add(PositionForm.of(evaluator.unsolved().sum(next))));
            if (arguments.size() == 1) {
                return Sentence.words("Find the " + Question.inWords(call.get().function()) + " of this game.");
            }
            return Sentence.of(
                    "For this game {}, find {}.",
                    Formulas.G,
                    Formulas.call(call.get().function(), arguments));
        }
        String task = question() == Question.WINNER && outcomes().size() > Outcome.DECISIVE.size()
                ? "Endless play is a draw. How does the game end if Left starts, and if Right does?"
                : question() == Question.WINNER
                                && games.stream()
                                        .allMatch(game -> starters(game).size() == 1)
                        ? "Who wins: the first player or the second?"
                        : question().prompt().replace(", and give", ". Give");
        return Sentence.words(
                games.size() > 1 && question() != Question.COMPARE && !task.isEmpty()
                        ? "Take each game alone. " + task
                        : task);
    }

    /** The lattice if it is on the slide or there is nothing to tabulate, and otherwise the table. */
    public PaneProvider paneToFill() {
        return Slides.chosen(slide).panes().contains(LatticePane.ID)
                        || TablePane.formula(SlideState.of(slide)).isEmpty()
                ? new LatticePane()
                : new TablePane();
    }

    /** The slide with the same table or lattice, and no game to light in it. */
    public Slide toFill() {
        String table = TablePane.formula(SlideState.of(slide)).orElse("");
        return slide.view().get(LatticeSettings.KEY).order() == LatticeSettings.Order.OPTIONS
                        && paneToFill() instanceof LatticePane
                ? slide
                : slide.withParts(List.of())
                        .viewed(view ->
                                view.changing(TableSettings.KEY, old -> new TableSettings(table, old.cells(), false)));
    }

    /** Who may start: only one player is named in an impartial game. */
    public static List<Player> starters(Subject game) {
        return game.sum().terms().stream().allMatch(Position::isImpartial)
                ? List.of(Player.LEFT)
                : List.of(Player.values());
    }

    /** One for each game. */
    public List<Sentence> answers() {
        List<Subject> games = games();
        if (question() == Question.COMPARE) {
            Relation relation =
                    Convention.NORMAL.compare(games.get(0).sum(), games.get(1).sum());
            return List.of(Sentence.of(
                    "The first game {} the second, {}.",
                    relation.words(),
                    Sentence.relation("G", relation, "H").calling(Comparison.names(games.get(0), games.get(1)))));
        }
        return games.stream()
                .map(game -> games.size() == 1
                        ? answer(game)
                        : Sentence.of("For {}:", game.naming().whole().orElseThrow())
                                .then(answer(game)))
                .toList();
    }

    private Sentence answer(Subject game) {
        return switch (question()) {
            case WINNER -> {
                Outcome outcome = game.solver().outcome();
                yield Sentence.words(
                        outcome == Outcome.L || outcome == Outcome.R
                                ? outcome.words() + ", whoever starts."
                                : Ascii.toUpperCase(outcome.clause().charAt(0))
                                        + outcome.clause().substring(1) + ".");
            }
            case WINNING_MOVES -> new FirstMoves(game).answer();
            case THERMOGRAPH ->
                Sentence.of(
                        "The mean is {}, and the temperature is {}.",
                        game.value().mean(),
                        game.value().temperature());
            default ->
                measure()
                        .map(call -> Sentence.of(
                                "{} is {}.",
                                call.arguments().size() == 1 ? "The " + Question.inWords(call.function()) : "It",
                                (Sentence.Maths) evaluator.answer(call)::brief))
                        .orElseGet(() -> value(game));
        };
    }

    private Sentence value(Subject game) {
        if (!game.hasValue()) {
            return ValueText.of(game.convention().value(game.sum()), game.form())
                    .verdict(game.naming());
        }
        Game value = game.value();
        boolean simplify = question() == Question.SIMPLIFY;
        Sentence.Maths answer = simplify && !HugeHeap.isHuge(value)
                ? Formulas.equal(Formulas.braces(value::options), Formulas.name(value))
                : Formulas.name(value);
        Lettering letters = game.lettering();
        Lettering.Use<Sentence.Maths> use = letters.noting(() -> answer.lettered(letters));
        ValueName name = new ValueName(use.written(), letters.definitions(use.lettered()));
        return Sentence.of("The {} is {}.", simplify ? "canonical form" : "value", name.name())
                .then(name.legend());
    }

    /** The shortest for each answer. */
    public List<Topic> explanations() {
        List<Subject> games = games();
        if (question() == Question.COMPARE) {
            return List.of(new Comparison(games.get(0), games.get(1), evaluator, true).proof());
        }
        return games.stream().flatMap(game -> explanations(game).stream()).toList();
    }

    /** Those for one of its games. */
    public List<Topic> explanations(Subject game) {
        List<Topic> whole =
                explanations(game, Explainer.topics(game, evaluator)).toList();
        boolean added =
                whole.stream().anyMatch(topic -> topic.id() == TopicId.NIM_SUM || topic.id() == TopicId.SUM_OF_PARTS);
        return Stream.concat(added ? PartTheorems.of(game).stream() : Stream.empty(), whole.stream())
                .toList();
    }

    private Stream<Topic> explanations(Subject game, List<Topic> topics) {
        Topic value = topics.stream()
                .filter(topic -> topic.about() == Topic.About.VALUE)
                .findFirst()
                .orElse(topics.get(0));
        return switch (question()) {
            case WINNER ->
                whoWins(game, topics, value)
                        .map(topic -> topic.id() == TopicId.SUM_OF_PARTS
                                        && game.value().isNumber()
                                ? bySign(topic)
                                : topic.id() == TopicId.NIM_SUM ? byOneMove(topic) : topic);
            case WINNING_MOVES ->
                new FirstMoves(game).areValued()
                        ? whoWins(game, topics, value).flatMap(Exercise::withoutSingleMoves)
                        : whoWins(game, topics, value);
            case SIMPLIFY -> Stream.of(Explainer.canonicalForm(game, topics));
            case THERMOGRAPH -> Stream.of(Explainer.thermograph(game));
            default -> Stream.of(measure().isPresent() ? topics.get(0) : toValue(value));
        };
    }

    /** The nim-sum takes the values of the parts as known, and Smith's values say why a move wins. */
    private static Stream<Topic> whoWins(Subject game, List<Topic> topics, Topic value) {
        Topic winner = Explainer.winner(topics);
        return winner.id() == TopicId.NIM_SUM
                        || Set.of(TopicId.NIM_IN_DISGUISE, TopicId.SINGLE_HEADS, TopicId.EXCHANGED_HEAPS)
                                .contains(value.id())
                        || (value.id() == TopicId.SMITH_VALUES && winner.id() == TopicId.WHO_WINS)
                ? Stream.of(value, winner).distinct()
                : Stream.of(Explainer.winnerFromParts(game, topics).orElse(winner));
    }

    /** A table of all the moves takes the place of the steps that try one. */
    private static Stream<Topic> withoutSingleMoves(Topic topic) {
        return switch (topic.id()) {
            case WHO_WINS -> Stream.empty();
            case SUM_OF_PARTS -> Stream.of(toValue(topic));
            default -> Stream.of(topic);
        };
    }

    /** The sign of a number says who wins, so no move need be tried. */
    private static Topic bySign(Topic sum) {
        return cut(
                sum,
                steps -> Stream.concat(steps.stream().limit(STEPS_TO_VALUE), Stream.of(Iterables.getLast(steps)))
                        .toList());
    }

    /** Without the steps that go on from the value to who wins. */
    static Topic toValue(Topic topic) {
        return switch (topic.id()) {
            case SUM_OF_PARTS, MEX_RULE, NIM_SUM ->
                cut(topic, steps -> steps.stream().limit(STEPS_TO_VALUE).toList());
            case FUSION -> cut(topic, steps -> steps.subList(0, steps.size() - 1));
            // The period matters only if a heap is brought down by it.
            case GRUNDY_SEQUENCE ->
                cut(
                        topic,
                        steps -> steps.subList(
                                0,
                                steps.size()
                                        - (steps.get(steps.size() - 1).lines().isEmpty() ? 1 : 0)));
            default -> topic;
        };
    }

    private static Topic cut(Topic topic, UnaryOperator<List<Step>> kept) {
        return new Topic(topic.id(), () -> kept.apply(topic.steps().get()));
    }

    /** One winning move shows who wins, so the search for all of them is left out. */
    private static Topic byOneMove(Topic nimSum) {
        return cut(
                nimSum,
                steps -> steps.size() <= STEPS_TO_VALUE + 1
                        ? steps
                        : Stream.concat(steps.stream().limit(STEPS_TO_VALUE), Stream.of(steps.get(STEPS_TO_VALUE + 1)))
                                .toList());
    }
}
