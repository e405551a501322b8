package org.hackenbench.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hackenbench.slide.SlideFixtures.assertLegible;
import static org.hackenbench.slide.SlideFixtures.read;
import static org.hackenbench.slide.SlideFixtures.slide;
import static org.hackenbench.slide.SlideFixtures.solved;
import static org.hackenbench.slide.SlideFixtures.texts;

import java.util.List;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.pane.View;
import org.hackenbench.plain.Samples;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovesOnSlidesTest {
    @Test
    void movesNeverNameAVertexThatIsNotLabelled() {
        List<Drawing> parts = Samples.drawn("Hackenbush(\"0-1 b, 1-2 b, 1-3 b, 0-3 r, 2-2 g\")");
        assertThat(Drawing.sum(parts).offeredMoves(Player.LEFT))
                .hasSize(4)
                .allSatisfy(move -> assertThat(Naming.NONE.words(parts, move)).doesNotContainPattern("[0-9]-[0-9]"));
    }

    @Test
    void aQuestionForTheWinningMovesAnswersForEachPlayer() {
        Slide slide = Slide.of("", Samples.drawn("Domineering(3x4)"))
                .worded(words -> words.asking(Question.WINNING_MOVES))
                .viewed(View::togglingLabels);
        SlideState shown = SlideState.of(slide).solved(Reveal.MOVES);
        assertThat(texts(slide(shown, SlideShape.WIDE))).contains("Left has no winning move");
        SlideState next = shown.viewed(any -> SlideClick.forwards(shown, 0).view());
        assertThat(texts(slide(next, SlideShape.WIDE))).anyMatch(text -> text.startsWith("Right's winning moves"));
        assertThat(SlideClick.forwards(next, 0).cover()).isEqualTo(Cover.END);
        assertThat(SlideClick.backwards(next, 0).view()).isEqualTo(shown.view());
    }

    @Test
    void aListOfMovesCountsTheWinningOnesAndOwnsUpToThoseLeftOut() {
        Slide slide = Slide.of("", Samples.drawn("Snort(\"1-2, 2-3, 2-4, 3-4, 4-5, 6\")"))
                .with(new SlideLayout(List.of("position", "thermograph", "moves"), SlideLayout.Arrangement.ROW));
        assertThat(texts(slide(solved(slide), SlideShape.WIDE)))
                .contains("Left wins with 3 of 6 moves")
                .noneMatch(text -> text.contains("dots"));
        Slide many = slide.withParts(Samples.drawn("Domineering(4x4)"));
        assertThat(texts(slide(solved(many.viewed(view -> view.with(Reveal.OUTCOME))), SlideShape.WIDE)))
                .anyMatch(text -> text.matches("and [0-9]+ other moves"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Nim(1,1,3)", "Nim(9,10,11)", "Chomp(3x4)"})
    void everyMoveIsOnACardOrCounted(String formula) {
        Slide slide = Slide.of("", Samples.drawn(formula))
                .with(new SlideLayout(List.of("position", "moves"), SlideLayout.Arrangement.ROW));
        Figure page = slide(solved(slide), SlideShape.WIDE);
        int others = texts(page).stream()
                .filter(text -> text.matches("and [0-9]+ other moves?"))
                .mapToInt(text -> Integer.parseInt(text.replaceAll("[^0-9]", "")))
                .sum();
        assertThat(page.marks())
                .filteredOn(mark -> mark.role() == Role.CARD
                        && mark.shape().bounds().width()
                                < SlideShape.WIDE.page().width())
                .hasSize(Drawing.sum(slide.parts()).offeredMoves(Player.LEFT).size() - others)
                .hasSizeGreaterThan(3);
    }

    @Test
    void aWinningMoveInSeveralPartsIsLabelledInEachAndListed() {
        Slide slide = read("""
                {"formula": "conjunctiveSum(Nim(1), Nim(3))", "question": "winning_moves", "view": {"labels": "left"}}""");
        Figure page = slide(SlideState.of(slide).solved(Reveal.MOVES), SlideShape.WIDE);
        assertThat(texts(page)).contains("The first player wins with 3 of 3 moves");
        assertThat(page.marks()).filteredOn(mark -> mark.role() == Role.WINNING).hasSize(1 + 3 + 3);
    }

    @Test
    void aNarrowListOfMovesKeepsItsVerdict() {
        Slide slide = Slide.of("", Samples.drawn("Domineering(3x3)"))
                .with(new SlideLayout(
                        List.of("position", "value", "thermograph", "moves"), SlideLayout.Arrangement.ROW));
        assertLegible(solved(slide), SlideShape.WIDE.filling(1024, 768));
        assertThat(texts(slide(solved(slide), SlideShape.WIDE.filling(1024, 768))))
                .anyMatch(text -> text.startsWith("Left") && text.contains("win"));
    }
}
