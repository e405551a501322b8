package org.hackenbench.notes.exercise;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Lettering;
import org.hackenbench.lang.Builtin;
import org.hackenbench.lang.Builtins;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideWords;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Printer;
import org.hackenbench.pane.Setup;
import org.hackenbench.pane.View;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Variations;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.Solver;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/**
 * More exercises like one: the same question about positions of the same kind and size, each with another answer that
 * is not trivial. They depend on the exercises alone, and never on the clock, so a sheet and its solutions agree. A
 * variant has no title or text, since those spoke of other positions.
 */
public final class Variants {
    private static final int TRIES_EACH = 150;
    private static final int SYMBOLS = 30;
    private static final int MOVES_OF_SMALL = 4;
    private static final int MOST_GROWTH = 2;

    private final Random random;
    private final Set<Object> answers;
    private final Slide slide;
    private final Evaluator evaluator;

    private Variants(Slide slide, Evaluator evaluator, Set<Object> answers) {
        this.slide =
                slide.words().question() == Question.NONE ? slide.worded(words -> words.asking(Question.VALUE)) : slide;
        this.evaluator = slide.evaluator(evaluator);
        this.answers = answers;
        random = new Random(slide.formula().hashCode());
    }

    /** The variants of each exercise. None of them has the answer of another, or of any of the exercises. */
    public static List<Variants> of(List<Slide> exercises, Evaluator evaluator) {
        Set<Object> answers = new HashSet<>();
        List<Variants> all = exercises.stream()
                .map(slide -> new Variants(slide, evaluator, answers))
                .toList();
        all.stream()
                .filter(Variants::canVary)
                .forEach(each -> answers.add(each.answer(new Exercise(each.slide, evaluator))));
        return all;
    }

    /** Another variant, if one is found. A small position has few neighbours, so it may have to grow first. */
    public Optional<Slide> next() {
        Exercise original = new Exercise(slide, evaluator);
        if (!canVary()) {
            return Optional.empty();
        }
        Optional<Slide> found = next(original, 0);
        for (int growth = 1; found.isEmpty() && growth <= MOST_GROWTH && isSmall(); growth++) {
            found = next(original, growth);
        }
        return found;
    }

    /** A table has no position to vary, and the lecturer's own words speak of just this one. */
    private boolean canVary() {
        return slide.question() != Question.FILL_IN && slide.question() != Question.WRITTEN;
    }

    private Optional<Slide> next(Exercise original, int growth) {
        return Stream.generate(() -> new Exercise(varied(original, growth), evaluator))
                .limit(TRIES_EACH)
                .filter(next -> isNew(original, next, growth > 0))
                .findFirst()
                .map(Exercise::slide);
    }

    private boolean isSmall() {
        return slide.parts().stream()
                .map(Drawing::position)
                .flatMap(position -> Stream.of(Player.values()).map(position::offeredMoves))
                .allMatch(moves -> moves.size() <= MOVES_OF_SMALL);
    }

    /** A variant may ask a function of a game that it is not defined for. */
    private boolean isNew(Exercise original, Exercise next, boolean grown) {
        try {
            return isInReach(original, next) && isAlike(original, next, grown) && answers.add(answer(next));
        } catch (NotationException | ArgumentException e) {
            return false;
        }
    }

    /** A long game stays one, and a small change can put its moves out of reach. */
    private static boolean isInReach(Exercise original, Exercise next) {
        Predicate<Exercise> endless = exercise ->
                exercise.games().stream().anyMatch(game -> game.sum().isLong());
        return !endless.test(original)
                || (endless.test(next)
                        && next.games().stream()
                                .allMatch(game -> Budget.attempt(
                                                () -> game.solver().verdicts())
                                        .isPresent()));
    }

    private Slide varied(Exercise original, int growth) {
        Setup setup = slide.setup();
        if (original.question() == Question.COMPARE && setup.asked().equals(Optional.of(Builtins.COMPARE))) {
            String formula = original.games().stream()
                    .map(game -> Drawing.sum(varied(game.drawings(), growth)).text())
                    .collect(joining(", ", "compare(", ")"));
            return typed(formula, Subject.of(evaluator.terms(formula).games()).parts(), setup.asked());
        }
        List<Drawing> parts = varied(slide.parts(), growth);
        String games = Setup.formulaOf(parts, setup.apart());
        Optional<Expr.Call> call = original.measure();
        if (call.isEmpty()) {
            return typed(games, parts, Optional.empty());
        }
        StringJoiner formula = new StringJoiner(", ", call.get().function() + "(", ")").add(games);
        Iterables.skip(call.get().arguments(), 1)
                .forEach(argument -> formula.add(argument.span().text()));
        return typed(formula.toString(), parts, setup.asked());
    }

    private Slide typed(String formula, List<Drawing> parts, Optional<Builtin> asked) {
        List<String> names =
                parts.size() == slide.parts().size() ? slide.setup().names() : Collections.nCopies(parts.size(), "");
        return slide.with(new Setup(formula, parts, names, slide.setup().apart(), slide.convention(), asked))
                .withInk(List.of())
                .viewed(View::hidden)
                .worded(words -> SlideWords.titled("").asking(slide.question()));
    }

    private List<Drawing> varied(List<Drawing> parts, int growth) {
        return parts.stream()
                .map(part -> parts.size() > 1 && random.nextInt(4) == 0
                        ? part
                        : part.redrawn(varied(part.position(), growth)))
                .toList();
    }

    private Position varied(Position position, int growth) {
        return growth == 0
                ? Variations.of(position).varied(random)
                : varied(Variations.of(position).grown(random), growth - 1);
    }

    /** There are only four outcomes and relations, so exercises on those differ in the values behind them. */
    private Object answer(Exercise exercise) {
        return List.of(exercise.question(), values(exercise));
    }

    private Object values(Exercise exercise) {
        List<Subject> games = exercise.games();
        if (games.stream().anyMatch(game -> game.sum().isLong() && !game.sum().isLoopy())) {
            return games.stream().map(game -> LongPlay.valueOf(game.sum())).toList();
        }
        if (!games.stream().allMatch(Subject::hasValue)) {
            return games.stream().map(game -> PositionForm.shapeOf(game.sum())).toList();
        }
        if (exercise.measure().isPresent()) {
            return evaluator.value(exercise.slide().formula());
        }
        return games.stream()
                .map(Subject::value)
                .map(value -> exercise.question() == Question.THERMOGRAPH
                        ? List.of(value.mean(), value.temperature())
                        : value)
                .toList();
    }

    private static boolean isAlike(Exercise original, Exercise next, boolean grown) {
        List<Subject> before = original.games();
        List<Subject> after = next.games();
        return before.size() == after.size()
                && IntStream.range(0, after.size())
                        .allMatch(i -> isAlike(original.question(), before.get(i), after.get(i), grown));
    }

    /** That a tiny position is 0 or ∗ says little about its game, so one that has grown need not be of that kind. */
    private static boolean isAlike(Question question, Subject original, Subject next, boolean grown) {
        if (!original.hasValue() || !next.hasValue()) {
            return original.sum().isLoopy() == next.sum().isLoopy()
                    && choices(next).anyMatch(verdicts -> verdicts.size() > 1);
        }
        Game old = original.value();
        Game value = next.value();
        if (original.sum().equals(next.sum())) {
            return true;
        }
        boolean sameKind = old.isHot() == value.isHot()
                && (old.equals(Game.ZERO)
                        || (grown && old.isNimber())
                        || (old.isNimber() == value.isNimber()
                                && old.isNumber() == value.isNumber()
                                && old.isAllSmall() == value.isAllSmall()));
        boolean readable = !Printer.isFolded(value, SYMBOLS) || Printer.isFolded(old, SYMBOLS);
        return readable
                && switch (question) {
                    case WINNER ->
                        choices(next).allMatch(verdicts -> verdicts.size() > 1)
                                && (sameKind || value.equals(Game.ZERO));
                    case WINNING_MOVES ->
                        sameKind && choices(next).anyMatch(verdicts -> verdicts.containsAll(List.of(true, false)));
                    case SIMPLIFY ->
                        !Lettering.isCanonical(next.form()) && !value.equals(Game.ZERO) && old.isHot() == value.isHot();
                    default ->
                        sameKind
                                && !value.equals(Game.ZERO)
                                && (old.isInteger() || !value.isInteger())
                                && (Lettering.isKept(original.form()) || !Lettering.isKept(next.form()));
                };
    }

    /** For each player, whether each move wins. A move is judged only when it is read. */
    private static Stream<List<Boolean>> choices(Subject game) {
        Solver solver = game.solver();
        return Stream.of(Player.values()).map(player -> Lists.transform(solver.moves(player), solver::wins));
    }
}
