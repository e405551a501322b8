package org.hackenbench.pane;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.TextTable;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.Annotation;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.text.TextBlock;
import org.hackenbench.topics.Subject;

/**
 * One step of an explanation. On a slide, a click on one of its cases shows that case, a click on its words shows the
 * theorem that it rests on, and any other goes back. In the workbench each of its links is a request.
 *
 * @param first the step at which it starts, which is 0 while it waits behind hidden answers
 * @param drawnBeside whether another pane of the slide shows the position
 */
public record StepPlan(Reading reading, int first, boolean drawnBeside, LetterLines letters) implements PanePlan {
    /** These name the games that they are about. */
    private static final Set<TopicId> OF_OTHER_GAMES =
            Set.of(TopicId.COMPARISON, TopicId.COOLING, TopicId.HEATING, TopicId.OVERHEATING);

    private static final double GIVEN_SHARE = 0.24;
    /** In sizes of type. A narrower room is all needed for the step. */
    private static final int NARROWEST_SHARED = 40;

    static Result<StepPlan> of(Reading reading, int first, PaneInput now) {
        return new Result.Known<>(
                reading.position(),
                new StepPlan(
                        reading,
                        first,
                        now.isOnSlide(PositionPane.ID)
                                && PaneNavigation.enlarged(now).isEmpty(),
                        LetterLines.of(reading.pane(), reading.position(), now)));
    }

    /** Where a reading starts in the workbench. Its first step may give something away, so it waits while the answers are hidden. */
    static int first(PaneInput now) {
        return now.shows(Reveal.VALUE) ? 1 : 0;
    }

    @Override
    public PaneFigure draw(PaneRoom room, Evaluator evaluator) {
        Explanation explanation = room.inWorkbench() ? reading.inner(evaluator) : reading.main(evaluator);
        int steps = explanation.steps().size();
        PaneFigure drawn;
        if (room.inWorkbench()) {
            drawn = inWorkbench(room, evaluator);
        } else {
            List<Subject> games = reading.games().games(evaluator);
            Optional<GivenGame> given = Optional.of(new GivenGame(games.get(0)))
                    .filter(any -> games.size() == 1
                            && !games.get(0).drawings().isEmpty()
                            && !OF_OTHER_GAMES.contains(explanation.id()));
            drawn = given.filter(any -> !drawnBeside)
                    .map(game -> stating(game, room, evaluator))
                    .orElseGet(() -> onSlide(given, room, evaluator));
        }
        return drawn.stepping(steps).drawnFrom(explanation);
    }

    private PaneFigure inWorkbench(PaneRoom room, Evaluator evaluator) {
        if (reading.step() == 0) {
            return StepFigure.note(
                    "The answers are hidden. Next begins the explanation, which leads to them.", reading.pane(), room);
        }
        StepFigure figure = figure(any -> true, room, evaluator);
        return figure.scrolling(letters)
                .with((host, click) -> figure.detourAt(click)
                        .ifPresent(detour -> reading.following(detour.link()).keep(host, true)));
    }

    private StepFigure figure(Predicate<Step> pictured, PaneRoom room, Evaluator evaluator) {
        return new StepFigure(
                reading.shown(evaluator),
                reading.still(evaluator),
                reading.inner(evaluator).steps(),
                pictured,
                reading.pane(),
                room);
    }

    /** No other pane shows the game. A typed one is stated above the steps, and a position that they do not begin with stands beside them. */
    private PaneFigure stating(GivenGame given, PaneRoom room, Evaluator evaluator) {
        Rect rect = room.rect();
        double least = room.least();
        if (given.isTyped() && !reading.isOnDetour()) {
            boolean repeats = reading.step() > 0
                    && reading.shown(evaluator).display().spell(Format.LATEX).startsWith(given.name() + " = \\{")
                    && reading.main(evaluator).id() == TopicId.CANONICAL_FORM;
            Layout line = TextBlock.of(TextRun.math(given.statement()), rect.width(), 1.3 * least, Role.INK);
            if (line.height() < rect.height() / 5) {
                return onSlide(
                                Optional.empty(),
                                repeats ? room : room.with(rect.withTop(rect.top() + line.height() + least / 3)),
                                evaluator)
                        .adding(repeats ? Figure.EMPTY : line.at(rect.left(), rect.top()));
            }
        }
        if (given.isTyped()
                || reading.step() == 0
                || reading.isOnDetour()
                || rect.width() < NARROWEST_SHARED * least
                || given.isIn(reading.main(evaluator).steps().get(0).figure())) {
            return onSlide(Optional.empty(), room, evaluator);
        }
        double split = rect.left() + GIVEN_SHARE * rect.width();
        return onSlide(Optional.empty(), room.with(rect.withLeft(split + least)), evaluator)
                .adding(given.drawn(room.with(rect.withRight(split))).figure());
    }

    /**
     * A picture that only repeats the game beside it is left out. If the game's room is lent, a picture that has the game in
     * it goes there, and so does a later one that would be cramped under its words.
     */
    private PaneFigure onSlide(Optional<GivenGame> beside, PaneRoom room, Evaluator evaluator) {
        if (reading.step() == 0) {
            return question(room, evaluator);
        }
        // The position has the values of its parts under it already.
        boolean valued = reading.values()
                && !reading.isOnDetour()
                && reading.main(evaluator).id() == TopicId.SUM_OF_PARTS;
        Predicate<Figure> same =
                picture -> beside.filter(game -> game.isAllOf(picture) || (valued && game.looksLike(picture)))
                        .isPresent();
        Predicate<Figure> moves = picture -> room.lent().isPresent()
                && beside.filter(game -> game.isIn(picture)).isPresent();
        Predicate<Step> pictured = step -> beside.isEmpty()
                || Budget.attempt(step::figure).filter(same.or(moves)).isEmpty();
        Step shown = reading.shown(evaluator);
        Figure picture = shown.figure();
        PaneFigure drawn = fitted(pictured, room, evaluator);
        boolean cramped = room.lent().isPresent()
                && reading.step() > 1
                && !picture.isEmpty()
                && pictured.test(shown)
                && ((drawn.crowded() && shown.table().equals(TextTable.NONE)) || needsHeight(shown, room));
        if (!cramped && (same.test(picture) || !moves.test(picture))) {
            return drawn;
        }
        Rect lent = room.lent().orElseThrow();
        Rect both = lent.union(room.rect());
        Rect frame = reading.still(evaluator).frame();
        // A long picture goes under its words, across both rooms.
        if (frame.width() > 2 * frame.height()
                && lent.top() == room.rect().top()
                && both.width() < lent.width() + room.rect().width() + 2 * room.least()) {
            return fitted(any -> true, room.with(both), evaluator).standingIn(new PaneFigure());
        }
        return (cramped ? fitted(any -> false, room, evaluator) : drawn)
                .standingIn(PaneFigure.fitted(reading.pane(), name(evaluator), picture, frame, room.with(lent)));
    }

    /** Whether a step's picture has tags that would bury it in half of a room. */
    private static boolean needsHeight(Step step, PaneRoom room) {
        Figure picture = step.figure();
        return picture.labels().anyMatch(TextShape::tag)
                && 3 * picture.height() > room.rect().height();
    }

    private PaneFigure fitted(Predicate<Step> pictured, PaneRoom room, Evaluator evaluator) {
        StepFigure figure = figure(pictured, room, evaluator);
        return figure.fitted(name(evaluator))
                .with((host, click) -> figure.detourAt(click)
                        .map(reading::plus)
                        .orElseGet(reading::back)
                        .keep(host, false));
    }

    private PaneFigure question(PaneRoom room, Evaluator evaluator) {
        List<Subject> games = reading.games().games(evaluator);
        Figure figure = drawnBeside
                ? Figure.of(TextShape.words("Why?", Point.ORIGIN, 12), Role.GUIDE)
                : SumPicture.of(
                                games.stream()
                                        .flatMap(game -> Annotation.named(game.drawings(), game.naming()).stream())
                                        .toList(),
                                games.size() > 1)
                        .figure();
        return PaneFigure.fitted(reading.pane(), "question", figure, room);
    }

    /** Ink on a step must not lie over the same step of another position or topic. Lecture files store this name. */
    private String name(Evaluator evaluator) {
        int step = Math.min(reading.step(), reading.main(evaluator).steps().size());
        List<String> games = Lists.transform(
                reading.games().games(evaluator), game -> game.sum().key());
        return "step " + step
                + (reading.isOnDetour() ? " " + Lists.transform(reading.detours(), Reading.Detour::index) : "") + " of "
                + (reading.topic() + games).hashCode();
    }
}
