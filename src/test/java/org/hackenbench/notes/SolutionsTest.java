package org.hackenbench.notes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.hackenbench.document.Article;
import org.hackenbench.document.Paper;
import org.hackenbench.document.PaperSize;
import org.hackenbench.export.DocumentKind;
import org.hackenbench.export.Pdfs;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.figure.Theme;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.plain.Samples;
import org.hackenbench.text.MathReading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A solution shows its result, and gives the reason for each value that it uses. */
class SolutionsTest {
    private static Notes notes(Notes.Kind kind, Slide... slides) {
        Lecture lecture = new Lecture(List.of(slides), 0);
        return Notes.of(kind, lecture, Notes.title(lecture), OptionalInt.empty(), Samples.EVALUATOR);
    }

    private static Notes solved(String formula, Question question) {
        return notes(Notes.Kind.SOLUTIONS, NotesTest.slide(formula, question));
    }

    private static String words(String formula, Question question) throws IOException {
        return Pdfs.words(solved(formula, question).write(DocumentKind.PDF, Theme.LIGHT));
    }

    private static Figure options(String formula) {
        return solved(formula, Question.VALUE)
                .article()
                .pictures()
                .filter(picture -> picture.alternative().startsWith("An equation"))
                .findFirst()
                .orElseThrow()
                .figure();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{2|-1}", "{{6|2}|-1}", "Snort(\"1-2, 2-3, 3-4, 1 blue\")"})
    void aThermographEndsWithItsMast(String formula) {
        Figure last = Iterables.getLast(solved(formula, Question.THERMOGRAPH)
                        .article()
                        .pictures()
                        .toList())
                .figure();
        assertThat(last.marks())
                .anyMatch(mark -> mark.role() == Role.INK
                        && mark.shape() instanceof Line line
                        && line.arrow()
                        && mark.bounds().height() > mark.bounds().width());
    }

    @Test
    void theEdgesOfAnOptionAreLongEnoughToSee() {
        assertThat(options("Hackenbush(\"0-1 b, 1-2 r, 2-3 b, 3-0 r, 2-4 b\")").marks())
                .filteredOn(mark -> mark.role() == Role.LEFT || mark.role() == Role.RIGHT)
                .hasSizeGreaterThan(20)
                .allMatch(mark ->
                        Math.hypot(mark.bounds().width(), mark.bounds().height()) > 0.45 * PaperSize.UNITS_PER_CM);
    }

    @Test
    void everyVertexOfAnOptionHasItsNumberInItsMiddle() {
        Figure figure = options("Col(\"1-2, 2-3, 3-4, 4-5, 1 blue, 5 blue\")");
        assertThat(figure.marks())
                .filteredOn(mark -> mark.shape() instanceof Disc || mark.shape() instanceof Box)
                .hasSize(25)
                .allMatch(vertex -> figure.labels()
                        .anyMatch(label -> label.at().distance(vertex.bounds().centre()) < 0.1));
        assertThat(figure.labels()).noneMatch(label -> label.text().content().equals(","));
    }

    @Test
    void thePartsOfASumAreExplainedBeforeIt() throws IOException {
        assertThat(words("Ruler(\"HTTHTH\") + Nim(5)", Question.VALUE))
                .containsSubsequence(
                        "Single heads", "Take part 1", "The nim-sum is 7", "Nim-sum", "Call the whole game")
                .doesNotContain("Take part 2");
        assertThat(words("Hackenbush(BRR) + Hackenbush(RB) + Hackenbush(BRR)", Question.WINNER))
                .containsSubsequence("Take part 1", "Treat part 2", "Sum of the parts")
                .containsOnlyOnce("The stalk, edge by edge")
                .doesNotContain("part 3, called");
    }

    @Test
    void aSolutionStopsAtWhatWasAsked() throws IOException {
        assertThat(words("Nim(3,5,7)", Question.WINNER)).containsOnlyOnce("wins with");
        assertThat(words("Kayles(7) + Kayles(4)", Question.VALUE))
                .containsOnlyOnce("Work up from")
                .doesNotContain("period");
        assertThat(words("Kayles(1000)", Question.VALUE)).contains("whole periods");
        assertThat(words("Hackenbush(\"0-1 g, 1-2 g, 1-3 g\")", Question.VALUE)).doesNotContain("winning");
    }

    @Test
    void longOptionsAreNeitherListedThriceNorDrawnInSmallPrint() throws IOException {
        String amazons = "Amazons(\"x..|..o\")";
        assertThat(solved(amazons, Question.VALUE).article().sections().stream()
                        .flatMap(section -> Article.within(Paper.printed(section.blocks()))))
                .filteredOn(Article.Display.class::isInstance)
                .isNotEmpty()
                .allMatch(display -> MathReading.of(TextRun.math(((Article.Display) display).tex()))
                                .length()
                        <= 90);
        assertThat(solved(amazons, Question.VALUE)
                        .article()
                        .pictures()
                        .flatMap(picture -> picture.figure().labels()))
                .filteredOn(TextShape::tag)
                .isNotEmpty()
                .allMatch(label -> label.size() > 0.6 * PaperSize.TYPE);
    }

    @Test
    void squaredPaperComesWithRoomAndSharesItsPage() throws IOException {
        Slide graph = NotesTest.slide("Snort(\"path 4\")", Question.THERMOGRAPH);
        assertThat(Iterables.getLast(
                                notes(Notes.Kind.EXERCISES, graph).article().sections())
                        .blocks())
                .last()
                .isInstanceOf(Article.Space.class);
        for (int count = 3; count <= 6; count++) {
            Slide[] slides = IntStream.range(0, count)
                    .mapToObj(i -> i == 1 ? graph : NotesTest.slide("Col(\"path 3\")", Question.VALUE))
                    .map(slide -> slide.worded(words -> words.withTitle("").withText("")))
                    .toArray(Slide[]::new);
            assertThat(Pdfs.filled(notes(Notes.Kind.EXERCISES, slides).write(DocumentKind.PDF, Theme.LIGHT)))
                    .hasSizeLessThan(3);
        }
    }
}
