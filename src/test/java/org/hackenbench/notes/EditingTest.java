package org.hackenbench.notes;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.hackenbench.document.Article;
import org.hackenbench.document.Paper;
import org.hackenbench.export.DocumentKind;
import org.hackenbench.export.Pdfs;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Theme;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.lecture.SlideWords;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.notes.exercise.Exercise;
import org.hackenbench.notes.exercise.FirstMoves;
import org.hackenbench.picture.TableSettings;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The faults that an editor would mark in a handout or a solution. */
class EditingTest {
    private static Slide slide(String formula, Question question, String text) {
        return NotesTest.slide(formula, question)
                .worded(words -> words.withTitle("A game").withText(text));
    }

    private static Slide explained(String formula, String topic) {
        return slide(formula, Question.NONE, "")
                .with(new SlideLayout(List.of("position", "explain"), SlideLayout.Arrangement.ROW))
                .viewed(view -> view.withTopic(topic));
    }

    private static Notes notes(Notes.Kind kind, Slide... slides) {
        Lecture lecture = new Lecture(List.of(slides), 0);
        return Notes.of(kind, lecture, Notes.title(lecture), OptionalInt.empty(), Samples.EVALUATOR);
    }

    private static String words(Notes.Kind kind, Slide... slides) throws IOException {
        return Pdfs.words(notes(kind, slides).write(DocumentKind.PDF, Theme.LIGHT));
    }

    private static List<String> lines(String text) throws IOException {
        byte[] pdf = notes(Notes.Kind.HANDOUT, OwnWordsTest.saying(text).slide())
                .write(DocumentKind.PDF, Theme.LIGHT)
                .bytes();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return new PDFTextStripper()
                    .getText(document)
                    .lines()
                    .map(String::strip)
                    .toList();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"HANDOUT", "EXERCISES", "SOLUTIONS"})
    void theCourseStandsUnderTheTitleAndTheConventionsComeLast(Notes.Kind kind) throws IOException {
        Slide title = Slide.of("Heaps", List.of())
                .worded(words -> words.with(SlideWords.Kind.TITLE).withText("Games 101"));
        Slide[] slides = {title, slide("Nim(2)", Question.VALUE, "")};
        assertThat(words(kind, slides))
                .containsOnlyOnce("Games 101")
                .contains("Heaps Games 101 " + kind.title() + " Conventions. Whoever cannot move loses.");
        assertThat(notes(kind, slides).write(DocumentKind.TEX, Theme.LIGHT).text())
                .containsOnlyOnce("Games 101");
    }

    @Test
    void everyWinningMoveIsJustifiedByWhatItLeaves() throws IOException {
        assertThat(words(Notes.Kind.SOLUTIONS, slide("Chomp(3x3)", Question.WINNING_MOVES, "")))
                .contains("just one winning move: bite (2,2).", "bite (2,2) 0 wins", "bite (1,2) or (2,1) ∗2 loses");
        assertThat(words(Notes.Kind.SOLUTIONS, slide("Snort(\"grid 2x3\")", Question.WINNING_MOVES, "")))
                .contains(
                        "Left colour vertex 1, 3, 4 or 6",
                        "wins (positive)",
                        "Right colour vertex 1, 3, 4 or 6",
                        "wins (negative)")
                .doesNotContain("below");
        assertThat(words(
                        Notes.Kind.SOLUTIONS,
                        slide("Hackenbush(\"0-1 b, 1-2 r, 1-3 r, 3-4 b, 1-5 b\")", Question.WINNING_MOVES, "")))
                .containsPattern("Figure \\d. Left’s winning moves");
    }

    @Test
    void aTartanGameSaysWhatItsFactorsAreAndShowsItsProducts() throws IOException {
        assertThat(words(Notes.Kind.SOLUTIONS, slide("Tartan(Twins, Ruler, \"TTTT|TTHT|TTTH\")", Question.VALUE, ""))
                        .replace('\u00a0', ' '))
                .contains(
                        "exactly two rows (as in Twins) and any run of neighbouring columns (as in Ruler)",
                        "rows are worth 0, 1, 2 and the columns 1, 2, 1, 4",
                        "2 ⊗ 4 = 8 at (3,4)");
    }

    @Test
    void aPositionIsNotDrawnBesideTheEquationThatBeginsWithIt() throws IOException {
        Slide both = slide("Col(\"path 2\")", Question.NONE, "")
                .with(new SlideLayout(List.of("position", "equation"), SlideLayout.Arrangement.ROW));
        assertThat(words(Notes.Kind.HANDOUT, both))
                .contains("Figure 1. A position of Col, written by its options.")
                .doesNotContain("Figure 2");
    }

    @Test
    void aWrittenSolutionGetsNoCheck() throws IOException {
        assertThat(words(
                        Notes.Kind.SOLUTIONS,
                        slide("Snort(\"path 3\")", Question.WRITTEN, "Prove it.\n\n::: solution\nMirror.\n:::")))
                .contains("Mirror.")
                .doesNotContain("Check.");
    }

    @Property(seed = Samples.SEED, tries = 100)
    void aTableOfMovesSaysWinsJustWhereAPlayerCanWin(@ForAll long seed) {
        Sum sum = new Samples(seed).sum(2);
        Subject game = Subject.of(sum);
        Outcome outcome = sum.terms().stream()
                .map(Plain::solve)
                .reduce(Plain.ZERO, Plain::plus)
                .outcome();
        Set<Player> winners = new HashSet<>();
        Player player = Player.LEFT;
        for (List<TextRun> row : new FirstMoves(game).table().rows()) {
            player = row.get(0).content().equals("Right") ? Player.RIGHT : player;
            if (Iterables.getLast(row).content().startsWith("wins")) {
                winners.add(player);
            }
        }
        assertThat(winners)
                .containsExactlyInAnyOrderElementsOf(Exercise.starters(game).stream()
                        .filter(first -> !outcome.winsMovingSecond(first.opponent()))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "MockTurtles(TTHTHH); single_heads; 2",
                "Domineering(2x3); stops; 2",
                "Hackenbush(BBRBR); stalk; 1",
                "Clobber(xxo) + Clobber(oox); sum_of_parts; 1"
            })
    void aHandoutDrawsItsPositionOnce(String formula, String topic, int pictures) {
        assertThat(notes(Notes.Kind.HANDOUT, explained(formula, topic))
                        .article()
                        .pictures())
                .hasSize(pictures);
    }

    @Test
    void noLineBeginsWithTheNumberOfAPartOrHoldsOnlyAShortEnding() throws IOException {
        String text = IntStream.range(30, 70)
                .mapToObj(i -> "So" + " it".repeat(i) + " in part 2.\n\nSo" + " it".repeat(i) + " with $H$?")
                .collect(joining("\n\n"));
        assertThat(lines(text)).contains("with H?").noneMatch(line -> line.matches("2\\.|H ?\\?"));
    }

    @Test
    void aWideTableBreaksNoWord() throws IOException {
        assertThat(lines("| Player | Move | Result |\n|-|-|-|\n| Left | " + "a long move ".repeat(30) + "| wins |"))
                .contains("Player Move Result");
    }

    @Test
    void aQuestionThatTheLecturerAsksIsNotAskedAgain() throws IOException {
        assertThat(words(
                        Notes.Kind.EXERCISES,
                        slide("Nim(3,4)", Question.WINNER, "Who wins here?"),
                        slide("{3|1}", Question.THERMOGRAPH, "Mark the mean and the temperature."),
                        slide("Nim(2)", Question.VALUE, "The value of a heap is known.")))
                .containsOnlyOnce("Who wins")
                .containsOnlyOnce("the mean")
                .contains("Draw the thermograph.", "is known. Find the value.");
    }

    @Test
    void aTableToFillInIsLargerThanItsAnswer() {
        Slide table = slide("Kayles(3)", Question.FILL_IN, "")
                .viewed(view -> view.changing(
                        TableSettings.KEY, old -> old.showing("nimSum(a,b) for a in 1..6 for b in 1..6")));
        ToDoubleFunction<Notes.Kind> width = kind -> notes(kind, table)
                .article()
                .pictures()
                .findFirst()
                .orElseThrow()
                .width();
        assertThat(width.applyAsDouble(Notes.Kind.EXERCISES))
                .isGreaterThan(1.2 * width.applyAsDouble(Notes.Kind.SOLUTIONS));
    }

    @Test
    void stockSentencesFitTheirGames() throws IOException {
        assertThat(words(Notes.Kind.HANDOUT, explained("Clobber(oox) + Clobber(oox)", "sum_of_parts")))
                .contains("Count the downs.")
                .doesNotContain("stars");
        assertThat(words(Notes.Kind.HANDOUT, explained("Ruler(HTH)", "single_heads")))
                .doesNotContain("heaps");
    }

    @Test
    void bracesAfterPlusOrMinusAreTypesetWithoutParentheses() {
        Game game = NormalPlay.of(
                        NotesTest.slide("+-{2|1}", Question.NONE).subject().sum())
                .value();
        assertThat(Printer.name(game, Format.LATEX)).isEqualTo("{\\pm}\\{2 \\mid 1\\}");
        assertThat(Printer.name(game, Format.TEXT)).isEqualTo("+-({2|1})");
    }

    @Test
    void theLetterForAGameIsExplainedAndNoFormulaIsRepeated() throws IOException {
        assertThat(words(Notes.Kind.SOLUTIONS, slide("Domineering(2x2)", Question.VALUE, "")))
                .containsOnlyOnce("Call this game");
        List<Article.Block> typed = Paper.printed(notes(Notes.Kind.SOLUTIONS, slide("{0,-1|*}", Question.SIMPLIFY, ""))
                .article()
                .sections()
                .get(0)
                .blocks());
        assertThat(Article.within(typed)
                        .filter(Article.Display.class::isInstance)
                        .map(display -> display.toString().replace(" ", "")))
                .hasSizeGreaterThan(1)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(names = {"HANDOUT", "SOLUTIONS"})
    void noLastPageIsNearlyEmpty(Notes.Kind kind) throws IOException {
        for (int count = 5; count <= 9; count++) {
            Slide[] slides = IntStream.range(0, count)
                    .mapToObj(i ->
                            slide("Domineering(2x" + (2 + i % 3) + ")", Question.VALUE, "Some words. ".repeat(9 * i)))
                    .toArray(Slide[]::new);
            assertThat(Pdfs.filled(notes(kind, slides).write(DocumentKind.PDF, Theme.LIGHT)))
                    .allMatch(share -> share > 0.22);
        }
    }
}
