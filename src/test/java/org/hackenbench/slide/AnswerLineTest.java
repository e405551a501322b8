package org.hackenbench.slide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.ComparePane;
import org.hackenbench.pane.Setup;
import org.hackenbench.pane.View;
import org.hackenbench.plain.Samples;
import org.hackenbench.text.markdown.Preamble;
import org.hackenbench.text.markdown.Surroundings;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Relation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slide answers the question that it asks, about the games as they were typed. */
class AnswerLineTest {
    private static Slide typed(String formula, Question question) {
        List<Drawing> parts =
                Subject.of(Samples.EVALUATOR.terms(formula).games()).parts();
        return Slide.EMPTY
                .with(new Setup(formula, parts, Collections.nCopies(parts.size(), ""), false))
                .worded(words -> words.asking(question))
                .viewed(view -> question == Question.WINNING_MOVES ? view.with(View.Labels.LEFT) : view);
    }

    private static List<String> lines(Slide slide) {
        return SlidePicture.stages(SlideState.of(slide), Samples.EVALUATOR).stream()
                .map(stage -> SlideFooter.of(stage.state(), "").remark().content())
                .distinct()
                .toList();
    }

    private static Relation compared(Setup setup) {
        List<Subject> games = new ComparePane.Sides(setup).games(Samples.EVALUATOR);
        return games.get(0).value().compare(games.get(1).value());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Hackenbush(BR) - Hackenbush(B); LESS",
                "Hackenbush(BR) + Hackenbush(R); GREATER",
                "1 - 2; LESS",
                "{2|-1} - {2|-1}; EQUAL",
                "1 + 1 - 3; LESS"
            })
    void theGamesOfADifferenceAreComparedAsTheyWereTyped(String formula, Relation relation) {
        assertThat(compared(typed(formula, Question.COMPARE).setup())).isEqualTo(relation);
    }

    @Test
    void aNameIsForTheGameThatIsSubtractedEvenOnceTheFormulaIsRewritten() {
        Slide slide = typed("Hackenbush(BR) - Hackenbush(B)", Question.NONE);
        Setup named = slide.setup()
                .named(List.of(
                        slide.setup().signed(0, "G", Samples.EVALUATOR),
                        slide.setup().signed(1, "H", Samples.EVALUATOR)));
        Setup redrawn =
                slide.with(named).replacing(0, Samples.drawn("Hackenbush(BRR)")).setup();
        assertThat(redrawn.naming().whole().orElseThrow().spell(Format.TEXT)).isEqualTo("G - H");
        assertThat(redrawn.naming().of(1).orElseThrow().spell(Format.LATEX)).isEqualTo("-H");
        assertThat(compared(redrawn)).isEqualTo(Relation.LESS);
    }

    @Test
    void aThermographIsAnsweredWithItsMeanAndTemperature() {
        assertThat(lines(typed("{5|1} + {1|-1}", Question.THERMOGRAPH)))
                .containsExactly("", "The mean is 3, and the temperature is 2");
    }

    @Test
    void theLabelsOfWinningMovesAreExplained() {
        assertThat(lines(typed("Nim(3,5,7)", Question.WINNING_MOVES)))
                .last()
                .asString()
                .isEqualTo("The winning moves are marked");
        assertThat(lines(typed("Nim(1,2,3)", Question.WINNING_MOVES))).last().isEqualTo("There is no winning move");
    }

    @Test
    void aBoardIsKnownByItsInk() {

        Slide board = Slide.EMPTY.withInk(List.of(Samples.scribble()));
        assertThat(Thumbnail.of(board, Preamble.NONE)
                        .figure(Surroundings.NONE, Samples.EVALUATOR)
                        .marks())
                .singleElement()
                .extracting(Mark::role)
                .isEqualTo(Role.PEN);
    }

    @Test
    void aSlideSaysWhenItsThermographIsOfOnePart() {
        Slide sum = typed("Domineering(2x3) + Nim(2)", Question.NONE);
        Function<Slide, List<String>> words = slide -> SlideFooter.of(SlideState.of(slide), "")
                .figure(SlideShape.WIDE)
                .labels()
                .map(label -> label.text().content())
                .toList();
        assertThat(words.apply(sum.selecting(1))).contains("Thermograph of part 2");
        assertThat(words.apply(sum)).noneMatch(label -> label.contains("part"));
    }
}
