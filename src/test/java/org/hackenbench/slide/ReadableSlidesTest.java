package org.hackenbench.slide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hackenbench.slide.SlideFixtures.solved;
import static org.hackenbench.slide.SlideFixtures.texts;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Set;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.pane.MovesPane;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Move;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Slides as a lecturer writes them in a file, clicked through to the end. */
class ReadableSlidesTest {
    private static List<Figure> stages(String slide) {
        String file = "{\"format\": \"hackenbench\", \"version\": 3, \"scenes\": [" + slide + "]}";
        Lecture lecture = LectureReader.read(file.getBytes(UTF_8), Samples.EVALUATOR)
                .lecture()
                .orElseThrow();
        return SlidePicture.stages(SlideState.of(lecture.slide()), Samples.EVALUATOR).stream()
                .map(SlidePicture::whole)
                .toList();
    }

    private static Figure last(String slide) {
        return Iterables.getLast(stages(slide));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Clobber(\"xoo\")", "Clobber(\"x|o|o\")", "Domineering(3x1)"})
    void aBoardOfOneLineIsNumberedAlongItAlone(String formula) {
        List<Drawing> parts = Samples.drawn(formula);
        assertThat(texts(parts.get(0).coordinates())).containsExactly("1", "2", "3");
        assertThat(Drawing.sum(parts).offeredMoves(Player.LEFT)).isNotEmpty().allSatisfy(move -> {
            assertThat(Naming.NONE.words(parts, move))
                    .containsPattern("square [123]")
                    .doesNotContain("(");
            assertThat(move.words()).containsPattern("\\([123],[123]\\)");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"[\"position\"]", "[\"position\", \"value\"]"})
    void aQuestionForTheWinningMovesEndsByMarkingThem(String panes) {
        Figure end = last("{\"formula\": \"Domineering(3x4)\", \"question\": \"winning_moves\", \"slide\": {\"panes\": "
                + panes + "}}");
        assertThat(end.marks()).anyMatch(mark -> mark.role() == Role.WINNING);
        assertThat(texts(end)).anyMatch(text -> text.startsWith("Right's winning moves"));
    }

    @Test
    void threePanesKeepTheSizesAndTheWholeTable() {
        List<Figure> stages = stages("""
{"title": "Rows", "text": "One.\\n\\nTwo.\\n\\nThree.", "formula": "Kayles(3) + Kayles(5) + Kayles(6)",
"view": {"topic": "nim_sum"}, "slide": {"panes": ["position", "value", "explain"]}}""");
        assertThat(stages)
                .hasSizeGreaterThan(3)
                .allSatisfy(stage ->
                        assertThat(texts(stage)).contains("size 3", "size 5", "size 6", "part 1", "part 2", "part 3"));
    }

    @Test
    void theStepsOfAnExplanationHaveOneSizeOfType() {
        List<Figure> stages = stages("""
{"title": "Mex", "text": "One.\\n\\nTwo.\\n\\nThree.", "formula": "Kayles(4)",
"view": {"topic": "mex_rule"}, "slide": {"panes": ["position", "explain"]}}""");
        assertThat(stages.stream()
                        .flatMap(Figure::labels)
                        .filter(label -> label.text().content().matches("(Both|The) .*"))
                        .map(TextShape::size)
                        .toList())
                .hasSizeGreaterThan(2)
                .satisfies(sizes -> assertThat(Set.copyOf(sizes)).hasSize(1));
    }

    @Test
    void aLowPaneOfMovesSaysHowManyItShows() {
        SlideState now = solved(Slide.of("", Samples.drawn("Domineering(4x4)")));
        PaneProvider moves = Iterables.find(PaneProviders.ALL, pane -> pane.id().equals(MovesPane.ID));
        assertThat(texts(SlidePicture.drawn(moves, now, new SlideRoom(Rect.sized(470, 200), 24), Samples.EVALUATOR)
                        .figure()))
                .filteredOn(text -> text.matches(".*\\([0-9] shown\\)"))
                .hasSize(2);
    }

    @Test
    void aDifferenceIsComparedInTheExplainPaneWithNothingStruckOut() {
        String slide = """
{"formula": "^ - *", "view": {"topic": "comparison"}, "slide": {"panes": ["explain"]}}""";
        assertThat(String.join(" ", texts(stages(slide).get(0)))).contains("To compare");
        Drawing star = Samples.drawn("*").get(0);
        Move move = Drawing.sum(List.of(star)).offeredMoves(Player.LEFT).get(0).move();
        Rect name = star.figure().labels().findFirst().orElseThrow().ink();
        assertThat(star.showing(move).marks())
                .filteredOn(mark -> mark.bounds().overlaps(name))
                .hasSize(1);
    }

    @Test
    void aTableWithoutThePositionRingsNoCell() {
        Figure end = last("""
{"formula": "Subtraction([2,5],12)", "slide": {"panes": ["table"]},
"panes": {"table": {"formula": "grundy(Subtraction([2,5],n)) for n in 0..13"}}}""");
        assertThat(end.marks()).noneMatch(mark -> mark.role() == Role.ACCENT && mark.shape() instanceof Line);
        assertThat(String.join(" ", texts(end))).contains("with a heap of");
    }
}
