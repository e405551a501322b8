package org.hackenbench.notes;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.LimitException;
import org.hackenbench.document.Article;
import org.hackenbench.export.DocumentKind;
import org.hackenbench.export.Exported;
import org.hackenbench.export.Pdflatex;
import org.hackenbench.export.Pdfs;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Theme;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.picture.Picture;
import org.hackenbench.plain.Samples;
import org.hackenbench.slide.SlideText;
import org.hackenbench.text.markdown.Surroundings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A lecturer's own text, in each document and each format. */
class OwnWordsTest {
    @TempDir
    Path folder;

    static Lecture sample() throws IOException {
        return LectureReader.read(
                        Files.readAllBytes(Path.of("src/test/resources/lectures/version-3-words.hbench")),
                        Samples.EVALUATOR)
                .lecture()
                .orElseThrow();
    }

    static Lecture saying(String... texts) {
        return new Lecture(
                Stream.of(texts)
                        .map(text -> Slide.EMPTY.worded(words -> words.withText(text)))
                        .toList(),
                0);
    }

    private static Notes notes(Notes.Kind kind, Lecture lecture) {
        return Notes.of(kind, lecture, Notes.title(lecture), OptionalInt.empty(), Samples.EVALUATOR);
    }

    private static String words(Notes notes, DocumentKind format) throws IOException {
        return words(notes.write(format, Theme.LIGHT), format);
    }

    /** With each fraction as 1/2, and with the signs of a formula and the words of a link out of their elements. */
    static String words(Exported file, DocumentKind format) throws IOException {
        return format == DocumentKind.PDF
                ? Pdfs.words(file)
                : file.text()
                        .replaceAll("[\u00A0~]", " ")
                        .replaceAll("\\\\frac\\{(\\d+)}\\{(\\d+)}", "$1/$2")
                        .replaceAll("<mfrac><mn>(\\d+)</mn>", "$1/")
                        .replaceAll("</?(m[ino]|mrow|a|span)\\b[^>]*>", "");
    }

    @ParameterizedTest
    @EnumSource(DocumentKind.class)
    void eachDocumentHasWhatIsMeantForIt(DocumentKind format) throws IOException {
        assertThat(words(notes(Notes.Kind.HANDOUT, sample()), format))
                .contains(
                        "Stops, week 3",
                        "The lecturer",
                        "Definition 1",
                        "read this at home",
                        "By Definition 1",
                        "absurd",
                        "Exercise 1",
                        "using Theorem 2",
                        "11/32")
                .doesNotContain("Friday", "Three heaps", "Induct");
        assertThat(words(notes(Notes.Kind.SLIDES, sample()), format))
                .contains("The lecturer", "Theorem 2", "absurd", "Friday", "Induct", "translation", "11/32")
                .doesNotContain("read this at home", "Three heaps");
        assertThat(words(notes(Notes.Kind.EXERCISES, sample()), format))
                .contains("Exercise 1", "Prove that", "using Theorem 2", "Exercise 2", "Three heaps")
                .doesNotContain("Friday", "Induct", "pairing", "absurd");
        assertThat(words(notes(Notes.Kind.SOLUTIONS, sample()), format))
                .contains("Prove that", "Induct", "translation", "pairing")
                .doesNotContain("Answer");
    }

    @ParameterizedTest
    @EnumSource(Notes.Kind.class)
    void itCompilesWithNoFaultAndNoOverfullBox(Notes.Kind kind) throws Exception {
        Notes notes = notes(kind, sample());
        assertThat(notes.remarks()).allMatch(remark -> remark.contains("left off the sheet"));
        assertThat(compiled(notes)).doesNotContain("Overfull");
    }

    private String compiled(Notes notes) throws Exception {
        Exported tex = notes.write(DocumentKind.TEX, Theme.LIGHT);
        for (Map.Entry<String, ByteSource> file : tex.attachments().entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue().read());
        }
        return Pdflatex.compile(folder, Map.of("notes.tex", tex), "notes.tex");
    }

    @ParameterizedTest
    @EnumSource(names = {"HANDOUT", "SLIDES"})
    void deepListsAndOddTablesCompile(Notes.Kind kind) throws Exception {
        String deep = IntStream.range(0, 6)
                .mapToObj(i -> "  ".repeat(i) + "- [deep]\n\n. . .\n\n")
                .collect(joining());
        String table =
                "| a | b |\n|-|-|\n" + "| *2 | [x] & 50% |\n".repeat(40) + "| " + "many words ".repeat(30) + "| |";
        assertThat(compiled(notes(
                        kind, saying(deep, table, "> > > > > quoted", ">\n\n-\n\n::: proof\n:::\n# Head\n\n---"))))
                .doesNotContain("Overfull");
    }

    @Test
    void aTalkUncoversAProofLineByLineAndAValueWithTheAnswers() throws IOException {
        Notes talk = notes(Notes.Kind.SLIDES, sample());
        assertThat(words(talk, DocumentKind.TEX))
                .contains("\\item<2->[1.]", "\\item<3->[2.]", "\\uncover<4->{So")
                .containsPattern("\\\\alt<-2>\\{The stalk.*\\?");
        String page = words(talk, DocumentKind.HTML);
        assertThat(Stream.of("we may assume", "Suppose that", "Right likewise", "absurd")
                        .map(line -> page.split(line, -1).length - 1))
                .containsExactly(4, 3, 2, 1);
    }

    @Test
    void aPictureKeepsItsInkAndItsWordsAndIsInAPageOnce() throws IOException {
        Notes handout = notes(Notes.Kind.HANDOUT, sample());
        assertThat(handout.article()
                        .pictures()
                        .flatMap(picture -> picture.figure().marks().stream())
                        .filter(mark -> mark.role() == Role.PEN))
                .hasSize(1);
        assertThat(words(handout, DocumentKind.HTML))
                .containsOnlyOnce("data:image/png")
                .contains("aria-label=\"Three stones in a row", "img-src data:");
        assertThat(words(handout, DocumentKind.TEX)).contains("\\includegraphics", "\\inlinepicture{");
    }

    @Test
    void aSheetSaysWhatItLeavesOut() throws IOException {
        assertThat(notes(Notes.Kind.EXERCISES, sample()).remarks())
                .containsExactly(
                        "Slides 1, 2, 3, 4, 5, 6: no question is asked, so left off the sheet.",
                        "Slide 7: not for the homework, so left off the sheet.");
        assertThat(notes(Notes.Kind.EXERCISES, saying("Prove that it is so.")).remarks())
                .anyMatch(remark -> remark.startsWith("Slide 1: no question"));
        Lecture unsolved = saying("Prove it.").changing(slide -> slide.worded(words -> words.asking(Question.WRITTEN)));
        assertThat(notes(Notes.Kind.SOLUTIONS, unsolved).remarks())
                .singleElement()
                .asString()
                .contains("no solution is written");
    }

    @Test
    void aValueInAQuestionIsNotOnTheSheet() throws IOException {
        Lecture lecture = saying("Is it `hbvalue Hackenbush(BRRBRB)`?\n\n::: solution\nYes.\n:::");
        for (Notes.Kind kind : List.of(Notes.Kind.HANDOUT, Notes.Kind.EXERCISES)) {
            assertThat(words(notes(kind, lecture), DocumentKind.HTML)).doesNotContain("11/32", "Yes");
            assertThat(notes(kind, lecture).remarks()).anyMatch(remark -> remark.contains("question mark"));
        }
        assertThat(words(notes(Notes.Kind.SOLUTIONS, lecture), DocumentKind.HTML))
                .contains("11/32", "Yes");
    }

    @Test
    void aValueInAQuestionWaitsInTheTalkToo() {
        Article.Slide slide =
                (Article.Slide) notes(Notes.Kind.SLIDES, saying("Is it `hbvalue 11/32`?\n\n::: solution\nYes.\n:::"))
                        .article()
                        .sections()
                        .get(1)
                        .blocks()
                        .get(0);
        assertThat(slide.stages())
                .extracting(stage -> stage.text().lines().plain().contains("{11}{32}"))
                .containsExactly(false, true, true);
    }

    @Test
    void ownSolutionsStandBesideOurs() throws IOException {
        Slide slide = NotesTest.slide("Hackenbush(BRRBRB)", Question.VALUE)
                .worded(words -> words.withText("::: solution\nCount edges.\n:::"));
        for (Question question : List.of(Question.VALUE, Question.WRITTEN)) {
            Lecture lecture = Lecture.of(slide.worded(words -> words.asking(question)));
            assertThat(words(notes(Notes.Kind.SOLUTIONS, lecture), DocumentKind.HTML))
                    .containsPattern(question == Question.VALUE ? "(?s)Count edges.*11/32" : "Count edges");
            assertThat(words(notes(Notes.Kind.EXERCISES, lecture), DocumentKind.HTML))
                    .contains("Hackenbush")
                    .doesNotContain("11/32");
        }
    }

    @ParameterizedTest
    @EnumSource(Notes.Kind.class)
    void aFalseCheckStopsEveryDocument(Notes.Kind kind) {
        Lecture lecture = saying("`hbcheck ^ > 0`", "`hbcheck ^ > *`\n\n::: solution\nSo.\n:::");
        assertThatThrownBy(() -> notes(kind, lecture))
                .isInstanceOf(LimitException.class)
                .hasMessageContainingAll("slide 2", "^ > *");
    }

    @Test
    void aProofThatIsLongerThanAPageGoesOnToTheNext() throws IOException {
        String lines =
                IntStream.range(0, 150).mapToObj(i -> "Line " + i + ".\n\n").collect(joining());
        List<String> pages = Pdfs.pages(notes(Notes.Kind.HANDOUT, saying("::: theorem\n" + lines + ":::"))
                .write(DocumentKind.PDF, Theme.LIGHT));
        assertThat(pages).hasSizeGreaterThan(2);
        assertThat(String.join("", pages))
                .containsSubsequence(
                        lines.lines().filter(line -> !line.isEmpty()).toList());
    }

    @Test
    void aFigureWithItsTextHasNoSolutionAndNoHiddenValue() {
        SlideText text = SlideText.of(
                saying("It is `hbvalue 11/32`.\n\n::: solution\nSecret\n:::").slide(), Surroundings.NONE);
        Picture titled = text.round(Picture.of("Nothing", Figure.EMPTY), Samples.EVALUATOR);
        Function<Boolean, String> words = values -> titled.figure(new Picture.Detail(values, false, false))
                .labels()
                .map(label -> label.text().content())
                .collect(joining());
        assertThat(words.apply(true)).contains("{11}{32}").doesNotContain("Secret");
        assertThat(words.apply(false)).contains("It is").doesNotContain("{11}{32}");
    }
}
