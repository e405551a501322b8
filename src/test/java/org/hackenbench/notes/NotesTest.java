package org.hackenbench.notes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.export.DocumentKind;
import org.hackenbench.export.Exported;
import org.hackenbench.export.Pdflatex;
import org.hackenbench.export.Pdfs;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Theme;
import org.hackenbench.lang.Definitions;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Examples;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideWords;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.pane.Setup;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.TableSettings;
import org.hackenbench.plain.Samples;
import org.hackenbench.topics.Subject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotesTest {
    private static final String AWKWARD = "5 $ % \\ { } # & _ < > </script> \\input{x}";

    @TempDir
    Path folder;

    static Slide slide(String formula, Question question) {
        Evaluator.Terms terms = Samples.EVALUATOR.terms(formula);
        List<Drawing> parts = Subject.of(terms.games()).parts();
        return Slide.of("", List.of())
                .with(new Setup(formula, parts, Collections.nCopies(parts.size(), ""), terms.apart())
                        .asking(terms.asked()))
                .worded(any -> new SlideWords(AWKWARD, AWKWARD + "\n- " + "long".repeat(60), "SECRET", question));
    }

    private static Lecture homework() {
        return new Lecture(
                List.of(
                        slide("Hackenbush(BRRBRB)", Question.VALUE),
                        slide("Nim(3,5,7)", Question.WINNING_MOVES),
                        slide("Domineering(2x3) + Chomp(2x2)", Question.WINNER),
                        slide("{0,*,-1|-1,{1|-2},{2|0}}", Question.SIMPLIFY),
                        slide("Domineering(2x2), Clobber(xox)", Question.COMPARE),
                        slide("{4||-4|-10}", Question.THERMOGRAPH),
                        slide("0", Question.FILL_IN),
                        slide("Domineering(4x4)", Question.VALUE),
                        slide("Nim(1,2) + Hackenbush(B)", Question.NONE)),
                0);
    }

    static Lecture example(String title) throws IOException {
        return LectureReader.read(Examples.bytes(title), Samples.EVALUATOR)
                .lecture()
                .orElseThrow();
    }

    private static Exported written(Notes.Kind kind, Lecture lecture, DocumentKind format) {
        return Notes.of(kind, lecture, AWKWARD, OptionalInt.empty(), Samples.EVALUATOR)
                .write(format, Theme.LIGHT);
    }

    private static String words(Exported pdf) throws IOException {
        return Pdfs.words(pdf);
    }

    @Test
    void aLabelBesideTheWordsIsPrintedAndAnExerciseIsCalledOneOnce() throws IOException {
        InkStroke.Anchor page = InkStroke.Anchor.in("slide", "page");
        Slide labelled = slide("Nim(2)", Question.NONE)
                .withInk(List.of(new InkStroke(
                        InkStroke.Kind.TEXT,
                        page,
                        page,
                        List.of(Point.ORIGIN),
                        Point.ORIGIN,
                        "Hot",
                        InkStroke.Colour.ORANGE)));
        Slide titled = slide("Nim(3)", Question.VALUE).worded(words -> words.withTitle("Exercise: a heap"));
        assertThat(words(written(Notes.Kind.HANDOUT, new Lecture(List.of(labelled, titled), 0), DocumentKind.PDF)))
                .contains("Hot", "Exercise 1: a heap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Hackenbush(BR)", ""})
    void aStrokeBesideThePanesIsPrinted(String formula) {

        Slide plain = formula.isEmpty() ? Slide.of("Blackboard", List.of()) : slide(formula, Question.NONE);
        Slide inked = plain.withInk(List.of(Samples.scribble()));
        assertThat(strokesInHandout(plain)).isZero();
        assertThat(strokesInHandout(inked)).isOne();
    }

    private static long strokesInHandout(Slide slide) {
        Notes notes = Notes.of(
                Notes.Kind.HANDOUT, new Lecture(List.of(slide), 0), "Ink", OptionalInt.empty(), Samples.EVALUATOR);
        return notes.article()
                .pictures()
                .flatMap(picture -> picture.figure().marks().stream())
                .filter(mark -> mark.role() == Role.PEN)
                .count();
    }

    @Test
    void anOwnBoardGameIsDrawnOnceWhetherItIsPlayedOrOnlyTabulated() throws IOException {
        Definitions hop = new Definitions("Hop := BoardGame(\"..>xx E\", \"..>oo E\")", "");
        for (String formula : List.of("0", "Hop(1x4)")) {
            Slide slide = Slide.of(
                            "",
                            Subject.of(Samples.EVALUATOR.in(hop).terms(formula).games())
                                    .parts())
                    .defining(hop)
                    .viewed(view -> view.changing(TableSettings.KEY, old -> old.showing("Hop(1 x n) for n in 1..5")));
            assertThat(words(written(Notes.Kind.HANDOUT, new Lecture(List.of(slide), 0), DocumentKind.PDF)))
                    .containsOnlyOnce("Right only as drawn");
        }
    }

    @ParameterizedTest
    @EnumSource(Notes.Kind.class)
    void everyExampleCompilesWithNoOverfullBox(Notes.Kind kind) throws Exception {
        for (String title : Examples.TITLES) {
            Lecture lecture = example(title);
            assertThat(Pdflatex.compile(
                            folder, Map.of("notes.tex", written(kind, lecture, DocumentKind.TEX)), "notes.tex"))
                    .as(title)
                    .doesNotContain("Overfull");
        }
    }

    @ParameterizedTest
    @EnumSource(Notes.Kind.class)
    void textStaysTextAndPrivateNotesStayOut(Notes.Kind kind) throws Exception {
        Exported tex = written(kind, homework(), DocumentKind.TEX);
        assertThat(tex.text()).doesNotContain("SECRET", "\\input").contains("\\textbackslash{}input\\{x\\}");
        assertThat(words(written(kind, homework(), DocumentKind.PDF)))
                .contains(AWKWARD)
                .doesNotContain("SECRET");
        String html = written(kind, homework(), DocumentKind.HTML).text();
        assertThat(html)
                .contains("5 $ % \\ { } # &amp; _ &lt; &gt; &lt;/script&gt; \\input{x}")
                .doesNotContain("</script> \\input")
                .doesNotContain("SECRET", "://", "src=", "aria-label=\"\"");
        assertThat(Pdflatex.compile(folder, Map.of("notes.tex", tex), "notes.tex"))
                .doesNotContain("Overfull");
    }

    @Test
    void theSheetHasAllThatIsGivenAndNoAnswer() throws IOException {
        Lecture lecture = new Lecture(
                List.of(
                        slide("Hackenbush(BRRBRB)", Question.VALUE),
                        slide("{0,*,-1|-1,{1|-2},{2|0}}", Question.SIMPLIFY)),
                0);
        for (DocumentKind format : DocumentKind.values()) {
            String sheet = OwnWordsTest.words(written(Notes.Kind.EXERCISES, lecture, format), format);
            assertThat(sheet)
                    .contains(
                            "2. 5",
                            format == DocumentKind.TEX
                                    ? "\\{1 \\mid -2\\}"
                                    : format == DocumentKind.PDF ? "{1 | −2}" : "{1|−2}")
                    .doesNotContain("11/32", "Answer");
            assertThat(OwnWordsTest.words(written(Notes.Kind.SOLUTIONS, lecture, format), format))
                    .contains("11/32", "Answer", "2. 5");
        }
    }

    @Test
    void aHandoutGivesTheTotalAndTheSizesAndSaysWhatTexLeftOut() {
        Exported tex = written(
                Notes.Kind.HANDOUT,
                Lecture.of(slide("Nim(9,11) + Hackenbush(BR)", Question.NONE).worded(words -> words.withText("棋"))),
                DocumentKind.TEX);
        assertThat(tex.text()).contains("{size 9}", "{size 11}", "{${} = \\frac{1}{2}{*}2$}");
        assertThat(tex.warning().orElseThrow()).contains("棋");
    }

    @Test
    void aSolutionNamesEachWinningMove() {
        Exported html = written(
                Notes.Kind.SOLUTIONS, Lecture.of(slide("Domineering(3x4)", Question.WINNING_MOVES)), DocumentKind.HTML);
        assertThat(html.text())
                .contains("Left has no winning move", "See the table of first moves", "cover (3,3) and (3,4)");
        assertThat(html.warnings()).containsExactly("Slide 1: \\input is not among the commands that are typeset.");
    }

    @ParameterizedTest
    @CsvSource({"HANDOUT, 0, 3", "SLIDES, 0, 3", "SOLUTIONS, 0, 2", "SOLUTIONS, 2, 2"})
    void aSlideWithNoAnswerLeavesAGapAndIsNamed(Notes.Kind kind, int group, int failing) throws IOException {
        Lecture lecture = new Lecture(
                List.of(
                        slide("Nim(1)", Question.NONE),
                        slide("over", Question.THERMOGRAPH),
                        slide("Chomp(40x40)", Question.NONE),
                        slide("Nim(3)", Question.VALUE).worded(words -> words.withTitle("The last one"))),
                0);
        Notes notes = Notes.of(
                kind, lecture, "", group == 0 ? OptionalInt.empty() : OptionalInt.of(group), Samples.EVALUATOR);
        assertThat(notes.whole()).isFalse();
        assertThat(notes.remarks())
                .anyMatch(remark ->
                        remark.startsWith("Slide " + failing + ",") && remark.contains("could not be worked out"));

        for (DocumentKind format : List.of(DocumentKind.TEX, DocumentKind.HTML)) {
            assertThat(notes.write(format, Theme.LIGHT).text()).contains("This could not be worked out in full");
        }
        assertThat(words(notes.write(DocumentKind.PDF, Theme.LIGHT)))
                .containsSubsequence("could not be worked out", group == 0 ? "The last one" : "Exercise 2");
    }

    @ParameterizedTest
    @EnumSource(Notes.Kind.class)
    void aSlideThatRunsOutOfTimeLeavesTheNextItsOwn(Notes.Kind kind) {
        Question question = kind.isHomework() ? Question.VALUE : Question.NONE;
        Lecture lecture = new Lecture(
                List.of(slide("Amazons(\"x.....|......|......|.....o\")", question), slide("Nim(3)", question)), 0);
        Iterator<Budget> budgets =
                List.of(Budget.of(Duration.ofMillis(200)), Budget.untimed()).iterator();
        Notes notes = Notes.of(kind, lecture, "", OptionalInt.empty(), Samples.EVALUATOR, budgets::next);
        assertThat(notes.article().sections())
                .hasSize(kind == Notes.Kind.HANDOUT ? 2 : 3)
                .noneMatch(section -> section.blocks().isEmpty());
        assertThat(notes.remarks()).noneMatch(remark -> remark.startsWith("Slide 2"));
        if (kind != Notes.Kind.EXERCISES) {
            assertThat(notes.remarks())
                    .filteredOn(remark -> remark.contains("worked out"))
                    .singleElement()
                    .asString()
                    .startsWith("Slide 1")
                    .contains("time limit of 0.2 s");
        }
    }
}
