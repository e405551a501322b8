package org.hackenbench.notes;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.document.Activity;
import org.hackenbench.document.Article;
import org.hackenbench.document.Illustration;
import org.hackenbench.document.PaperSize;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Topic;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Repetition;
import org.hackenbench.lecture.Slide;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Terms;
import org.hackenbench.notes.exercise.Exercise;
import org.hackenbench.pane.View;
import org.hackenbench.picture.Picture;
import org.hackenbench.slide.SlideState;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.text.markdown.Block;
import org.hackenbench.text.markdown.Environment;
import org.hackenbench.text.markdown.Manuscript;
import org.hackenbench.topics.Subject;

/** A slide that asks a question, as it stands on the sheet and among the solutions. */
final class ExerciseSlide {
    private static final int SYMBOLS = 400;
    private static final int BRIEF = 600;

    private final PlacedSlide placed;
    private final Slide slide;
    private final SlideFigures figures;
    private final Evaluator evaluator;

    ExerciseSlide(PlacedSlide placed) {
        this.placed = placed;
        slide = placed.slide();
        figures = placed.figures();
        evaluator = placed.evaluator();
    }

    private Exercise exercise() {
        return new Exercise(slide, evaluator);
    }

    /** The question with room for its answer. */
    void writeSheet(List<Article.Block> page) {
        writeQuestion(withoutProse(unanswered()), page);
        if (slide.question() == Question.THERMOGRAPH) {
            page.add(new Article.Pictures(List.of(graphPaper())));
            page.add(new Article.Space(2 * PaperSize.UNITS_PER_CM));
        } else if (slide.question() != Question.FILL_IN && slide.question() != Question.NONE) {
            leaveRoom((isWritten() ? 3.5 : 2) * PaperSize.UNITS_PER_CM, page);
        }
    }

    /** Beside a tall picture, the room is under the words. */
    private static void leaveRoom(double height, List<Article.Block> page) {
        if (Iterables.getLast(page) instanceof Article.Aside question) {
            double tall = question.picture().pictures().get(0).figure().height();
            if (tall > 2.4 * PaperSize.UNITS_PER_CM) {
                page.set(
                        page.size() - 1,
                        question.saying(List.of(new Article.Space(Math.max(height, tall - PaperSize.TYPE)))));
                return;
            }
        }
        page.add(new Article.Space(height));
    }

    /** The question, with its solution for afterwards. */
    void writePractice(List<Article.Block> page) {
        writeQuestion(withoutProse(placed.manuscript(slide.question() == Question.NONE)), page, this::offering);
        page.add(new Article.Interactive(() -> figures.activities().choices(exercise())));
        List<Article.Block> solution = new ArrayList<>();
        if (slide.question() != Question.NONE) {
            Manuscript text = placed.manuscript(true);
            if (placed.outline().hasValues()) {
                solution.add(new Article.Text(text.without(Environment.PROSE).without(Environment.SOLUTION)));
            }
            writeAnswer(text, solution);
            page.add(new Article.Solution(solution));
        }
    }

    /** What is tapped takes the place of the picture, or stands under the games if they have no single one. */
    private List<Article.Block> offering(List<Article.Block> given) {
        Supplier<List<Activity>> activities = () -> figures.activities().inPicture(exercise());
        return given.get(0) instanceof Article.Pictures row && row.pictures().size() == 1
                ? List.of(new Article.Pictures(List.of(row.pictures().get(0).offering(activities)), row.caption()))
                : Stream.concat(given.stream(), Stream.of(new Article.Interactive(activities)))
                        .toList();
    }

    /** The paper has no scale, since one would tell something of the answer. */
    private static Illustration graphPaper() {
        double side = PaperSize.UNITS_PER_CM / 2;
        Stream<Line> upright = IntStream.rangeClosed(0, 20)
                .mapToObj(i -> Line.between(new Point(i * side, 0), new Point(i * side, -10 * side), 0.4));
        Stream<Line> level = IntStream.rangeClosed(0, 10)
                .mapToObj(i ->
                        Line.between(new Point(0, -i * side), new Point(20 * side, -i * side), i == 0 ? 1.4 : 0.4));
        return Illustration.of(Figure.layers(Stream.concat(upright, level).map(line -> Mark.of(line, Role.GUIDE))))
                .described("Squared paper to draw on");
    }

    void writeForHandout(List<Article.Block> page) {
        writeQuestion(unanswered(), page);
    }

    /** Whether the program has no question to put. */
    private boolean isWritten() {
        return slide.question() == Question.WRITTEN || slide.question() == Question.NONE;
    }

    private boolean hasGames() {
        return !isWritten() || !slide.parts().stream().allMatch(Drawing::isBlank);
    }

    private Manuscript unanswered() {
        boolean asks = slide.question() != Question.NONE;
        if (asks && placed.outline().hasValues()) {
            placed.remark("a computed value in a question is an answer, so it is printed as a question mark.");
        }
        return placed.manuscript(!asks);
    }

    private Manuscript withoutProse(Manuscript text) {
        if (!text.only(Environment.PROSE).blocks().isEmpty()) {
            placed.remark("prose is for the handout, so left off the sheet.");
        }
        return text.without(Environment.PROSE);
    }

    /**
     * The question, with the rules of its games and with a narrow picture beside it. Nothing here solves the position, apart
     * from a table that is to be filled in.
     */
    private void writeQuestion(Manuscript text, List<Article.Block> page) {
        writeQuestion(text, page, given -> given);
    }

    private void writeQuestion(Manuscript text, List<Article.Block> page, UnaryOperator<List<Article.Block>> change) {
        int start = page.size();
        writeWords(text, page);
        List<Article.Block> given = slide.question() == Question.FILL_IN
                ? List.of(toFill(new Picture.Detail(true, false, true)))
                : hasGames() ? change.apply(given()) : List.of();
        List<Article.Block> words = page.subList(start, page.size());
        if (given.size() == 1
                && given.get(0) instanceof Article.Pictures picture
                && Article.Aside.suits(picture)
                && slide.question() != Question.FILL_IN
                && isBrief(words)) {
            Article.Aside both = new Article.Aside(List.copyOf(words), picture);
            words.clear();
            page.add(both);
        } else {
            page.addAll(given);
        }
    }

    /** Whether the words are a few lines that will do in a narrow column. */
    private static boolean isBrief(List<Article.Block> words) {
        return words.stream()
                .allMatch(block -> block instanceof Article.Prose
                        || (block instanceof Article.Text own
                                && own.text().lines().plain().length() < BRIEF
                                && own.text()
                                        .all()
                                        .noneMatch(inner -> inner instanceof Block.Table
                                                || inner instanceof Block.Images
                                                || inner instanceof Block.Display)));
    }

    /** The program's question goes on with the lecturer's last paragraph, as far as the lecturer has not asked it. */
    private void writeWords(Manuscript text, List<Article.Block> page) {
        Manuscript own = text.without(Environment.SOLUTION);
        if (!hasGames()) {
            page.add(new Article.Text(own));
            return;
        }
        TextRun prompt =
                Repetition.without(own.lines().plain(), exercise().prompt().run());
        page.addAll(RuleStatements.unmet(placed));
        List<Block> blocks = new ArrayList<>(own.blocks());
        if (!prompt.content().isBlank()) {
            if (Iterables.getLast(blocks, null) instanceof Block.Paragraph last
                    && last.text().content().matches("(?s).*[.?!]")) {
                blocks.set(
                        blocks.size() - 1,
                        new Block.Paragraph(last.text().then(TextRun.words(" ")).then(prompt)));
            } else {
                blocks.add(new Block.Paragraph(prompt));
            }
        }
        page.add(new Article.Text(own.with(blocks)));
    }

    /** The table or the lattice that is to be filled in, with no game lit in it. */
    private Article.Block toFill(Picture.Detail detail) {
        return new Article.Pictures(List.of(
                figures.of(exercise().paneToFill(), SlideState.of(exercise().toFill()), detail)));
    }

    /** Typed games are given as formulas, and all others as pictures. */
    private List<Article.Block> given() {
        List<Subject> games = exercise().games();
        if (games.stream().allMatch(ExerciseSlide::isTyped)) {
            return Lists.transform(
                    games,
                    game -> new Article.Display(written(
                            game, games.size() == 1 && !game.naming().names().contains("G") ? "G = " : "")));
        }
        List<Slide> rows;
        if (games.size() == 1) {
            rows = List.of(slide.selecting(View.WHOLE));
        } else if (games.stream().allMatch(game -> game.drawings().size() == 1)) {
            rows = List.of(row(games));
        } else {
            rows = Lists.transform(games, game -> row(List.of(game)));
        }
        List<Illustration> pictures = rows.stream().map(figures::given).toList();
        String written = pictures.stream()
                .flatMap(picture -> picture.figure().labels())
                .map(label -> label.text().content())
                .collect(joining("\n"));
        String unnamed = Drawing.games(slide.parts().stream()
                .filter(part -> !written.contains(Drawing.games(List.of(part))))
                .toList());
        return List.of(new Article.Pictures(
                pictures,
                Optional.of(new Article.Caption("", TextRun.words(unnamed))).filter(any -> !unnamed.isEmpty())));
    }

    static boolean isTyped(Subject game) {
        return game.sum().terms().stream().allMatch(TypedGame.class::isInstance)
                && (game.form().isWritten()
                        || !game.form().isListable()
                        || game.drawings().stream()
                                .allMatch(part -> part.position().text().matches("[^{}:]*")));
    }

    /** In TeX, after its name, or else after what is given in place of that. */
    static String written(Subject game, String unnamed) {
        String name = game.naming()
                .whole()
                .map(own -> own.spell(Format.LATEX) + " = ")
                .orElse(unnamed);
        return name
                + Terms.sum(
                        Lists.transform(game.sum().terms(), term -> ((TypedGame) term).given(Format.LATEX, SYMBOLS)),
                        Format.LATEX);
    }

    /** A slide with just these games under their names, standing apart if there are several. */
    private Slide row(List<Subject> games) {
        Slide row = Slide.of(
                "", games.stream().flatMap(game -> game.drawings().stream()).toList());
        List<String> names =
                games.stream().flatMap(game -> game.naming().names().stream()).toList();
        return row.with(row.setup().standingApart(games.size() > 1).named(names).under(slide.convention()));
    }

    /** The lecturer's solution comes before the program's, or takes its place. */
    void writeSolution(List<Article.Block> page) {
        Manuscript text = placed.manuscript(true);
        if (slide.question() == Question.FILL_IN && isSolvedByUs()) {
            writeWords(withoutProse(text), page);
        } else {
            writeQuestion(withoutProse(text), page);
        }
        writeAnswer(text, page);
    }

    private boolean isSolvedByUs() {
        return hasGames()
                && slide.question() != Question.NONE
                && !placed.outline().replacesSolution();
    }

    /** The lecturer's solution comes before the program's. To a question in the lecturer's own words, it is the only one. */
    private void writeAnswer(Manuscript text, List<Article.Block> page) {
        Manuscript own = text.only(Environment.SOLUTION);
        if (!own.blocks().isEmpty()) {
            page.add(new Article.Text(own));
        }
        if (slide.question() == Question.WRITTEN && own.blocks().isEmpty()) {
            placed.remark("no solution is written. Put one between “::: solution” and “:::”.");
        }
        if (!isSolvedByUs() || (isWritten() && !own.blocks().isEmpty())) {
            return;
        }
        if (isWritten()) {
            exercise()
                    .games()
                    .forEach(game -> page.add(Article.Prose.of(TextRun.words("Check. ")
                            .bold()
                            .then(HandoutSlide.verdict(game).run()))));
        } else if (slide.question() == Question.FILL_IN) {
            page.add(toFill(Picture.Detail.USUAL));
        } else {
            writeAnswers(page);
        }
    }

    /** The answers go under the question, beside its picture if that is narrow. */
    private void writeAnswers(List<Article.Block> page) {
        Exercise exercise = exercise();
        List<Article.Block> answers = Lists.transform(
                exercise.answers(),
                answer -> Article.Prose.of(TextRun.words("Answer. ").bold().then(answer.run())));
        if (!page.isEmpty() && page.get(page.size() - 1) instanceof Article.Aside question) {
            page.set(page.size() - 1, question.saying(answers));
        } else {
            page.addAll(answers);
        }
        if (slide.question() != Question.WINNING_MOVES) {
            writeArguments(exercise.explanations(), page);
            return;
        }
        for (Subject game : exercise.games()) {
            List<Topic> topics = exercise.explanations(game);
            writeArguments(topics, page);
            page.addAll(new MoveSurvey(placed, game).after(topics));
        }
    }

    private void writeArguments(List<Topic> topics, List<Article.Block> page) {
        topics.forEach(topic -> page.add(placed.printed().argument(topic.explain(), "", page)));
    }
}
