package org.hackenbench.workbench.notes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.document.Article;
import org.hackenbench.document.Explanations;
import org.hackenbench.document.Illustration;
import org.hackenbench.document.PaperSize;
import org.hackenbench.family.form.TypedGame;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.text.RichText;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Subject;
import org.hackenbench.workbench.exercise.Exercise;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Question;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.pane.PaneProvider;
import org.hackenbench.workbench.pane.PositionPane;
import org.hackenbench.workbench.picture.Picture;

/** A scene that asks a question, as it stands on the sheet and among the solutions. */
record ExerciseScene(LectureScene scene, SceneFigures figures, Evaluator evaluator) {
    private static final int SYMBOLS = 400;

    private Exercise exercise() {
        return new Exercise(scene, evaluator);
    }

    /** Nothing here solves the position, apart from a table that is to be filled in. */
    List<Article.Block> question(boolean withRoom) {
        List<Article.Block> blocks = new ArrayList<>(List.of(
                new Article.Prose(RichText.parse(scene.words().text())),
                Article.Prose.of(exercise().prompt().run())));
        Question question = scene.words().question();
        blocks.addAll(
                question == Question.FILL_IN
                        ? List.of(pictures(exercise().paneToFill(), new Picture.Detail(true, false, true, "", "")))
                        : given());
        if (withRoom && question != Question.FILL_IN) {
            blocks.add(new Article.Space((question == Question.THERMOGRAPH ? 4.5 : 1.2) * PaperSize.UNITS_PER_CM));
        }
        return blocks;
    }

    /** Typed games are given as formulas, and all others as pictures. */
    private List<Article.Block> given() {
        List<Subject> games = exercise().games();
        if (games.stream()
                .allMatch(game -> game.sum().terms().stream().allMatch(TypedGame.class::isInstance)
                        && (game.form().isWritten() || !game.form().isListable()))) {
            return games.stream()
                    .<Article.Block>map(game -> new Article.Display(game.naming()
                                    .whole()
                                    .map(name -> name.spell(Format.LATEX) + " = ")
                                    .orElse("")
                            + Printer.foldedForm(game.form(), Format.LATEX, SYMBOLS)))
                    .toList();
        }
        if (games.size() == 1) {
            return List.of(pictures(new PositionPane(), SceneFigures.GIVEN));
        }
        return List.of(new Article.Pictures(games.stream()
                .map(game -> position(game, View.Labels.OFF, SceneFigures.GIVEN))
                .toList()));
    }

    private Illustration position(Subject game, View.Labels labels, Picture.Detail detail) {
        LectureScene alone = LectureScene.of("", game.drawings()).viewed(view -> view.with(labels));
        return figures.of(
                new PositionPane(),
                State.of(alone.with(alone.table().named(game.naming().names()))),
                detail);
    }

    private Article.Block pictures(PaneProvider pane, Picture.Detail detail) {
        return new Article.Pictures(List.of(figures.of(pane, State.of(scene.selecting(View.WHOLE)), detail)));
    }

    List<Article.Block> solution() {
        Exercise exercise = exercise();
        Question question = scene.words().question();
        if (question == Question.FILL_IN) {
            return List.of(question(false).get(0), pictures(exercise.paneToFill(), Picture.Detail.USUAL));
        }
        List<Article.Block> blocks = question(false);
        exercise.answers()
                .forEach(answer -> blocks.add(Article.Prose.of(new TextRun(Stream.concat(
                                TextRun.words("Answer. ").bold().pieces().stream(), answer.run().pieces().stream())
                        .toList()))));
        if (question == Question.WINNING_MOVES) {
            blocks.add(new Article.Pictures(exercise.games().stream()
                    .flatMap(game -> Exercise.starters(game).stream()
                            .map(player -> position(
                                    game,
                                    player == Player.LEFT ? View.Labels.LEFT : View.Labels.RIGHT,
                                    new Picture.Detail(false, true, false, "", ""))))
                    .toList()));
        }
        exercise.explanations()
                .forEach(topic -> blocks.add(
                        Explanations.steps(topic.title(), topic.steps().get())));
        return blocks;
    }
}
