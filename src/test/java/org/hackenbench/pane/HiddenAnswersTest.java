package org.hackenbench.pane;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.compute.LimitException;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lecture.Slide;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.plain.Samples;
import org.hackenbench.slide.SlideState;
import org.hackenbench.topics.Subject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is exported without values says nothing of the value, and homework keeps its question. */
class HiddenAnswersTest {
    private static final Picture.Detail NO_VALUES = new Picture.Detail(false, false, false);

    private static SlideState state(String text) {
        return SlideState.of(
                Slide.of("", Subject.of(Samples.EVALUATOR.unsolved().sum(text)).parts())
                        .viewed(view -> view.with(Reveal.NOTHING)));
    }

    private static List<String> formulas(Figure figure) {
        return figure.marks().stream()
                .filter(Mark::isFormula)
                .map(mark -> ((TextShape) mark.shape()).text().content())
                .toList();
    }

    /** No solver could answer for these, so a figure that is drawn at all cannot depend on the answer. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "cool(Domineering(12x12),1)",
                "Domineering(12x12) + *",
                "{ordinalSum(Domineering(12x12),1)|0}",
                "Tiny(Domineering(12x12))",
                "1+-(Domineering(12x12))"
            })
    void figuresWithoutValuesSolveNothing(String text) {
        SlideState now = state(text);
        assertThatThrownBy(() -> now.subject().value()).isInstanceOf(LimitException.class);
        assertThat(PaneProviders.ALL.stream()
                        .filter(pane -> !pane.id().equals(ThermographPane.ID) && pane.appliesTo(now))
                        .flatMap(pane -> pane.pictures(now, Samples.EVALUATOR).stream()))
                .hasSizeGreaterThanOrEqualTo(3)
                .allSatisfy(picture -> assertThat(picture.figure(NO_VALUES).marks())
                        .isNotEmpty()
                        .noneMatch(Mark::answer)
                        .noneMatch(mark -> mark.role() == Role.CURRENT));
    }

    @Test
    void aFunctionIsDrawnAsItWasWritten() {
        assertThat(formulas(new TreePane()
                        .pictures(state("heat(*,1)"), Samples.EVALUATOR)
                        .get(0)
                        .figure(NO_VALUES)))
                .containsExactly("\\mathrm{heat}({*}, 1)");
    }

    @Test
    void blankingKeepsTheLeavesThatWereGiven() {
        Picture.Detail homework = new Picture.Detail(true, false, true);
        for (PaneProvider pane : List.of(new PositionPane(), new TreePane())) {
            assertThat(formulas(pane.pictures(state("{5,-1|{7|-2}}"), Samples.EVALUATOR)
                            .get(0)
                            .figure(homework)))
                    .containsExactlyInAnyOrder("5", "-1", "7", "-2");
        }
    }

    private static List<String> seen(PanePlan plan, boolean inWorkbench) {
        SlideRoom room = new SlideRoom(Rect.sized(1180, 520), 24);
        PaneFigure drawn = plan.draw(
                inWorkbench ? PaneRoom.inWorkbench(room, Optional.empty()) : PaneRoom.of(room), Samples.EVALUATOR);
        Figure all = drawn.figure()
                .behind(drawn.inset().map(PaneFigure.Inset::picture).orElse(Figure.EMPTY));
        return Stream.concat(
                        all.labels()
                                .flatMap(label -> label.text().pieces().stream())
                                .map(TextRun.Piece::content),
                        drawn.items().stream().map(PaneFigure.Item::words))
                .toList();
    }

    /** Each of these games, and each of its options, has a fraction in its value and none in its picture. */
    @ParameterizedTest
    @ValueSource(strings = {"Hackenbush(BRRB) + Hackenbush(BRB)", "Hackenbush(BRBRG)", "{0|{0|1}} + Hackenbush(RBB)"})
    void noPaneTellsAValueWhileTheAnswersAreHidden(String text) {
        SlideState now = state(text).solved(Reveal.NOTHING);
        List<String> seen = new ArrayList<>();
        for (PaneProvider pane : PaneProviders.ALL) {
            // These two have fractions of their own, which are the same for every hidden game.
            if (!Set.of(LatticePane.ID, NumbersPane.ID).contains(pane.id())) {
                pane.onSlide(now).known().ifPresent(plan -> seen.addAll(seen(plan, false)));
                pane.inWorkbench(now).known().ifPresent(plan -> seen.addAll(seen(plan, true)));
            }
        }
        Reading question =
                PaneProviders.COMPARE.inWorkbench(now).known().orElseThrow().reading();
        assertThat(question.step()).isZero();
        for (int by = 1; by <= question.main(Samples.EVALUATOR).steps().size(); by++) {
            seen.addAll(seen(StepPlan.of(question.stepped(by), 0, now).known().orElseThrow(), true));
        }
        assertThat(seen)
                .anyMatch(words -> words.contains("the difference"))
                .noneMatch(words -> words.matches("(?s).*(frac|[½¼¾⅛⅜⅝⅞⁄]).*"));
    }
}
