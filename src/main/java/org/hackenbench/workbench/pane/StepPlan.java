package org.hackenbench.workbench.pane;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.compute.Memo;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.Step;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Legibility;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.text.RichText;
import org.hackenbench.figure.text.TextBlock;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Drawing;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Subject;
import org.hackenbench.workbench.explanations.Comparison;
import org.hackenbench.workbench.explanations.Explainer;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.lecture.InkStroke;
import org.hackenbench.workbench.picture.Annotation;
import org.hackenbench.workbench.picture.SlideRoom;
import org.hackenbench.workbench.picture.Spot;
import org.hackenbench.workbench.picture.TablePicture;

/**
 * One step of an explanation on a slide: its words, its formula and its picture.
 *
 * @param games the one that is explained, or the two that are compared
 * @param step from 1, or 0 for the question alone
 */
record StepPlan(String pane, List<Subject> games, String topic, int step) implements PanePlan {
    private static final Memo<List<Object>, Explanation> KNOWN = new Memo<>((question, explanation) -> 200_000);
    private static final double WORDS_BESIDE = 0.5;

    /** While the answers are hidden, an explanation waits for its first click. */
    static StepPlan of(String pane, List<Subject> games, State now) {
        return new StepPlan(
                pane, games, now.view().topic(), Math.max(now.view().step(), now.shows(now.valueStage()) ? 1 : 0));
    }

    private Explanation explanation(Evaluator evaluator) {
        return KNOWN.get(
                List.of(games, topic),
                any -> (games.size() == 2
                                ? Comparison.of(games.get(0), games.get(1), evaluator)
                                : Explainer.choose(Explainer.topics(games.get(0)), topic))
                        .explain());
    }

    @Override
    public PaneFigure draw(SlideRoom room, Evaluator evaluator) {
        List<Step> steps = explanation(evaluator).steps();
        if (step == 0) {
            List<Drawing> parts =
                    games.stream().flatMap(game -> game.drawings().stream()).toList();
            return PaneFigure.fitted(
                            pane,
                            "question",
                            TablePicture.of(Lists.transform(parts, Annotation::bare), games.size() > 1)
                                    .figure(),
                            room)
                    .stepping(steps.size());
        }
        int index = Math.min(step, steps.size());
        return draw(steps.get(index - 1), "step " + index, room).stepping(steps.size());
    }

    /** The picture stands beside the words or under them, whichever lets it be larger. */
    private PaneFigure draw(Step shown, String name, SlideRoom room) {
        Rect rect = room.rect();
        Figure picture = shown.picture().get();
        TextBlock wide = words(shown, rect.width(), rect.height() / 2, room.least());
        TextBlock narrow = words(shown, rect.width() * WORDS_BESIDE - room.least(), rect.height(), room.least());
        Rect below = new Rect(
                rect.left(),
                Math.min(rect.top() + wide.height() + room.least() / 2, rect.bottom() - 1),
                rect.right(),
                rect.bottom());
        Rect beside = new Rect(rect.left() + rect.width() * WORDS_BESIDE, rect.top(), rect.right(), rect.bottom());
        boolean stacked = narrow.height() > rect.height() || scale(picture, below) > 1.1 * scale(picture, beside);
        Figure words = stacked
                ? wide.at(rect.left(), rect.top())
                : narrow.at(
                        rect.left(), rect.top() + Math.min(2 * room.least(), (rect.height() - narrow.height()) / 2));
        Figure fitting = Legibility.atLeast(
                words.filter(mark -> mark.shape().bounds().bottom() <= rect.bottom() + 4), room.least(), rect);
        PaneFigure drawn = PaneFigure.fitted(
                pane,
                name,
                stacked && below.height() < 3 * room.least() ? Figure.EMPTY : picture,
                room.with(stacked ? below : beside));
        Spot text = new Spot(
                InkStroke.Anchor.in(pane, name + " words"),
                words.bounds(),
                Placement.shift(words.bounds().left(), words.bounds().top()));
        return new PaneFigure(
                        drawn.figure().under(fitting),
                        Stream.concat(drawn.spots().stream(), Stream.of(text)).toList(),
                        0,
                        drawn.crowded(),
                        PaneFigure.Gestures.NONE)
                .crowdedIf(Legibility.lost(words, fitting) > 0);
    }

    private static double scale(Figure picture, Rect room) {
        return Placement.fitting(picture.bounds(), room, SlideRoom.LARGEST).scale();
    }

    private static TextBlock words(Step shown, double width, double height, double least) {
        TextBlock large = words(shown, width, 1.2 * least);
        return large.height() <= height ? large : words(shown, width, least);
    }

    private static TextBlock words(Step shown, double width, double size) {
        TextBlock sentence = TextBlock.of(RichText.of(shown.words().run()), width, size, Role.INK);
        TextBlock display = TextBlock.centred(
                RichText.of(TextRun.math(shown.display().spell(Format.LATEX))), width, 1.2 * size, Role.INK);
        double gap = sentence.height() + 0.6 * size;
        return new TextBlock(sentence.figure().under(display.at(0, gap)), gap + display.height());
    }
}
