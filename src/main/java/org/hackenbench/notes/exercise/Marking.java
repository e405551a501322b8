package org.hackenbench.notes.exercise;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.lang.Answer;
import org.hackenbench.lang.Builtin;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Question;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.NotationException;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.Opponent;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.Solver;
import org.hackenbench.solve.Theory;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.topics.Subject;
import org.hackenbench.topics.WhoWins;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongName;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.SumForm;
import org.hackenbench.value.loopy.LoopyGame;

/**
 * What is said to a student's answer. A wrong one is refuted by play, and the right one is not given away.
 *
 * @param words whether it is right, and why
 */
public record Marking(boolean right, Sentence words) {
    private static final Marking RIGHT = new Marking(true, Sentence.words("Correct."));

    private static Marking wrong(Sentence why) {
        return new Marking(false, Sentence.words("No.").then(why));
    }

    /** A typed answer about one of the exercise's games. Text that cannot be read throws a {@link NotationException}. */
    public static Marking ofText(Exercise exercise, Subject game, String reply) {
        Evaluator evaluator = exercise.evaluator();
        if (exercise.question() == Question.THERMOGRAPH) {
            return ofMast(game.value(), evaluator.list(reply).options(Player.LEFT));
        }
        Optional<Answer> measured = exercise.measure().map(evaluator::answer);
        if (game.sum().isLong()
                && !game.sum().isLoopy()
                && measured.filter(Answer.Statement.class::isInstance).isEmpty()) {
            return ofLong(
                    measured.isPresent() ? evaluator.sum(exercise.slide().formula()) : game.sum(),
                    evaluator.sum(reply));
        }
        if (measured.isPresent() && !(measured.get() instanceof Answer.Value)) {
            return ofSymbol(measured.get(), reply, evaluator);
        }
        if (reply.matches("(?i)\\s*(∞|infinity).*")) {
            return ofInfinite(
                    game, Ascii.toLowerCase(reply).replace("∞", "infinity").replace(" ", ""));
        }
        Subject guess = Subject.of(evaluator.sum(reply));
        if (exercise.measure().isEmpty() && (guess.form().isRecursive() || !game.hasValue())) {
            return ofLoopy(game, guess);
        }
        if (guess.form().isLong()
                && exercise.measure().isEmpty()
                && LongPlay.valueOf(guess.sum()).asShort().isEmpty()) {
            return ofLong(game.sum(), guess.sum());
        }
        if (!guess.form().isWritten()) {
            return new Marking(false, Sentence.words("Write a value, with no position or function in it."));
        }
        if (exercise.measure().isPresent()) {
            Relation relation =
                    guess.value().compare(evaluator.value(exercise.slide().formula()));
            return relation == Relation.EQUAL
                    ? RIGHT
                    : wrong(Sentence.words("Yours " + relation.words() + " the answer."));
        }
        return ofShort(exercise, game, guess);
    }

    private static Marking ofShort(Exercise exercise, Subject game, Subject guess) {
        Relation relation = NormalPlay.of(game.sum()).compare(guess.sum());
        if (relation != Relation.EQUAL) {
            List<Drawing> difference = Stream.concat(
                            game.drawings().stream(), guess.drawings().stream().map(Drawing::negated))
                    .toList();
            Player player = relation.ofDifference().winsMovingFirst(Player.LEFT) ? Player.LEFT : Player.RIGHT;
            return wrong(Sentence.of(
                            "The game {} {}. If they were equal, whoever starts their difference would lose.",
                            relation.words(),
                            guess.form())
                    .then(Sentence.of(
                            "But {} wins it going first, with {}.",
                            player,
                            Naming.NONE.phrase(
                                    difference,
                                    NormalPlay.of(Drawing.sum(difference))
                                            .winningMoves(player)
                                            .findFirst()
                                            .orElseThrow()))));
        }
        boolean simplest = Lettering.isKept(guess.form()) || Lettering.isCanonical(guess.form());
        return simplest
                        || (exercise.question() == Question.VALUE
                                && !guess.form().equals(game.form()))
                ? RIGHT
                : new Marking(
                        false,
                        Sentence.words(
                                "That is equal to the game, but it is not yet canonical. Look for a dominated or reversible option."));
    }

    /** A misère form is right if it is equal under misère play, and a genus or an infinite value if it is spelt alike. */
    private static Marking ofSymbol(Answer answer, String reply, Evaluator evaluator) {
        if (answer instanceof Answer.Written simplest) {
            Sum guess = evaluator.sum(reply);
            if (Convention.MISERE.compare(TypedGame.terms(simplest.form()), guess) != Relation.EQUAL) {
                return wrong(Sentence.words("Under misère play, yours is not equal to the game."));
            }
            Form typed = PositionForm.of(guess);
            return typed.isWritten() && !(typed instanceof SumForm)
                    ? RIGHT
                    : new Marking(
                            false, Sentence.words("That is equal to the game. Now write it in braces or as one heap."));
        }
        CharMatcher padding = CharMatcher.whitespace().or(CharMatcher.anyOf("{}"));
        return Stream.of(Format.TEXT, Format.UNICODE)
                        .anyMatch(format ->
                                padding.removeFrom(answer.print(format)).equalsIgnoreCase(padding.removeFrom(reply)))
                ? RIGHT
                : wrong(
                        Sentence.words(
                                "That is not the answer. A genus is typed as in 2^20, and an infinite value as in infinity(0,2)."));
    }

    private static Marking ofInfinite(Subject game, String reply) {
        return !game.hasValue()
                        && LoopyGame.of(game.form())
                                .smithValue()
                                .map(Format.TEXT::smith)
                                .equals(Optional.of(reply))
                ? RIGHT
                : wrong(
                        Sentence.words(
                                "That is not Smith's value of this game. Write its subscripts in rising order, as in infinity(0,2)."));
    }

    private static Marking ofLong(Sum answer, Sum guess) {
        Form typed = PositionForm.of(guess);
        Relation relation = Convention.NORMAL.compare(guess, answer);
        if (!isSpelt(typed)
                || (typed.equals(PositionForm.of(answer))
                        && !typed.equals(LongPlay.valueOf(answer).form()))) {
            return new Marking(
                    false, Sentence.words("Write a simpler value, with no position, function or dots in it."));
        }
        return relation == Relation.EQUAL ? RIGHT : wrong(Sentence.words("Yours " + relation.words() + " the answer."));
    }

    private static boolean isSpelt(Form form) {
        return !(form instanceof Form.Ruled
                        || form instanceof LongName.Dots
                        || (form instanceof CallForm call && call.function() instanceof Builtin))
                && form.parts().stream().allMatch(Marking::isSpelt);
    }

    private static Marking ofLoopy(Subject game, Subject guess) {
        if (guess.form().equals(game.form())
                || !(guess.form().isWritten() || guess.form().isRecursive())) {
            return new Marking(false, Sentence.words("Write a simpler value, with no position or function in it."));
        }
        Relation relation = Convention.NORMAL.compare(game.sum(), guess.sum());
        return relation == Relation.EQUAL
                ? RIGHT
                : wrong(Sentence.of("The game {} {}.", relation.words(), guess.form()));
    }

    private static Marking ofMast(Game value, List<Form> numbers) {
        if (numbers.size() != 2) {
            return new Marking(false, Sentence.words("Type the mean and the temperature, with a comma between them."));
        }
        Relation mean = Game.valueOf(numbers.get(0)).compare(Game.of(value.mean()));
        Relation temperature = Game.valueOf(numbers.get(1)).compare(Game.of(value.temperature()));
        return mean != Relation.EQUAL
                ? wrong(Sentence.words("Your mean " + mean.words() + " the value at which the mast stands."))
                : temperature != Relation.EQUAL
                        ? wrong(Sentence.words("The mean is right, but your temperature " + temperature.words()
                                + " the tax at which the scaffolds meet."))
                        : RIGHT;
    }

    public static Marking ofOutcome(Subject game, Outcome claimed) {
        return ofOutcome(game, claimed, "That");
    }

    public static Marking ofRelation(Subject first, Subject second, Relation claimed) {
        if (first.sum().isLoopy()
                || second.sum().isLoopy()
                || !first.convention().has(Theory.Notion.ORDER)) {
            return Convention.NORMAL.compare(first.sum(), second.sum()) == claimed
                    ? RIGHT
                    : wrong(Sentence.words("Compare the onsides, and then the offsides."));
        }
        List<Drawing> difference = Stream.concat(
                        first.drawings().stream(), second.drawings().stream().map(Drawing::negated))
                .toList();
        return ofOutcome(first.with(difference), claimed.ofDifference(), "In the difference of the two games, that");
    }

    private static Marking ofOutcome(Subject game, Outcome claimed, String subject) {
        Outcome outcome = game.solver().outcome();
        return Stream.of(Player.values())
                .filter(player -> claimed.starting(player) != outcome.starting(player))
                .findFirst()
                .map(player -> wrong(Sentence.of(
                                "{} needs {} to {} going first.",
                                subject,
                                player,
                                claimed.starting(player).verb().replaceFirst("s$", ""))
                        .then(start(game, Optional.of(player)))))
                .orElse(RIGHT);
    }

    private static Sentence start(Subject game, Optional<Player> player) {
        Step step = new WhoWins(game).start(player);
        return step.words().then(step.lines().stream().findFirst().orElse(Sentence.words("")));
    }

    /** A move that is offered as a winning one, after some others were found. */
    public static Marking ofMove(Subject game, SumMove move, List<SumMove> found) {
        Solver solver = game.solver();
        if (!solver.wins(move) && !game.hasValue()) {
            return wrong(new WhoWins(game).refutation(solver, move));
        }
        if (!solver.wins(move)) {
            Player opponent = move.player().opponent();
            SumMove answer = Opponent.choose(solver.after(move), opponent, OptionalInt.of(move.part()))
                    .orElseThrow();
            return wrong(Sentence.of(
                    "To {}, {} has a winning answer in {}.",
                    game.naming().phrase(game.drawings(), move),
                    Exercise.starters(game).size() == 1 ? "the opponent" : opponent,
                    game.naming().phrase(Drawing.after(game.drawings(), move), answer)));
        }
        List<SumMove> known = Stream.concat(found.stream(), Stream.of(move)).toList();
        return new Marking(
                true,
                Sentence.of(
                        "Correct, {} wins. That makes {}. {}",
                        game.naming().phrase(game.drawings(), move),
                        known.stream()
                                .filter(solver::wins)
                                .map(each -> List.of(each.player(), each.part(), each.result()))
                                .distinct()
                                .count(),
                        missing(game, known) ? "There is more to find." : "You have found them all."));
    }

    /** The claim that there is no winning move beyond those that were found. */
    public static Marking ofNoMore(Subject game, List<SumMove> found) {
        return missing(game, found)
                ? wrong(Sentence.words("There is " + (found.isEmpty() ? "a" : "another")
                        + " move after which the opponent, going first, loses."))
                : RIGHT;
    }

    /** A family is found by any winning move in its part that is not listed by itself. */
    private static boolean missing(Subject game, List<SumMove> found) {
        Solver solver = game.solver();
        return Exercise.starters(game).stream()
                .flatMap(solver::winningMoves)
                .anyMatch(win -> found.stream()
                        .noneMatch(move -> move.player() == win.player()
                                && move.part() == win.part()
                                && (move.result().equals(win.result())
                                        || (win.move().family().isPresent()
                                                && solver.wins(move)
                                                && solver.moves(win.player()).stream()
                                                        .noneMatch(move::isSameMoveAs)))));
    }
}
