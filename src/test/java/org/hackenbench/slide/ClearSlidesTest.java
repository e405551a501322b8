package org.hackenbench.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hackenbench.slide.EditedSlidesTest.last;
import static org.hackenbench.slide.EditedSlidesTest.slide;
import static org.hackenbench.slide.EditedSlidesTest.stages;
import static org.hackenbench.slide.EditedSlidesTest.tags;
import static org.hackenbench.slide.EditedSlidesTest.texts;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.lang.Tabulation;
import org.hackenbench.pane.table.TableHeading;
import org.hackenbench.picture.PositionGraph;
import org.hackenbench.picture.PositionGraphFigure;
import org.hackenbench.plain.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing on a slide is hidden behind something else, said twice or left as code. */
class ClearSlidesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ToadsAndFrogs(\"t.tff\")",
                "ToadsAndFrogs(\"tt.ff\")",
                "Nim(5)",
                "Nim(2,3)",
                "Chomp(2x3)",
                "Domineering(2x4)",
                "Hackenbush(BRBRB)",
                "Kayles(6)"
            })
    void noArrowOfATreePassesBehindAnotherPosition(String formula) {
        PositionGraph graph = PositionGraph.opened(Samples.drawn(formula), 20, Set.of());
        Supplier<PositionGraphFigure> down = () -> new PositionGraphFigure(graph, graph.layersFromRoot(), false);
        for (PositionGraphFigure layout : List.of(
                down.get(),
                new PositionGraphFigure(graph, graph.layersFromRoot(), true),
                down.get().suiting(Rect.sized(500, 900), 24))) {
            Figure tree = layout.tree(vertex -> Optional.of("-1"));
            List<Rect> cards = tree.marks().stream()
                    .filter(mark -> mark.role() == Role.CARD && mark.pick() != null)
                    .map(Mark::bounds)
                    .toList();
            List<Line> arrows = tree.marks().stream()
                    .filter(mark -> mark.pick() == null)
                    .map(Mark::shape)
                    .filter(Line.class::isInstance)
                    .map(Line.class::cast)
                    .toList();
            assertThat(arrows)
                    .hasSize(graph.vertices().stream()
                            .mapToInt(vertex -> vertex.options().size())
                            .sum());
            assertThat(cards).hasSameSizeAs(graph.vertices());
            for (Line arrow : arrows) {
                assertThat(cards).noneMatch(card -> new Line(arrow.curves(), 0.1, false).overlaps(card.grown(-1)));
            }
        }
    }

    @Test
    void aDeepTreeOfStripsFillsItsRoomAndKeepsItsLabels() {
        Figure figure =
                last("ToadsAndFrogs(\"t.tff\")", "'slide': {'panes': ['tree', 'value'], 'arrangement': 'first_large'}");
        assertThat(texts(figure)).contains("no moves");
        assertThat(tags(figure)).hasSize(11);
        assertThat(figure.filter(mark -> mark.role() == Role.CARD).bounds().height())
                .isGreaterThan(400);
        assertNoTagOnASquare(figure);
    }

    @Test
    void aLongSumTakesTheWholeWidthAndItsLabelsHideNoPiece() {
        Figure figure = last(
                "ToadsAndFrogs(\"t.tff\") + ToadsAndFrogs(\"t.f\") + ToadsAndFrogs(\"tf.tf\")",
                "'view': {'labels': 'left'}, 'slide': {'panes': ['position', 'value']}");
        assertThat(figure.filter(mark -> mark.role() == Role.SQUARE).bounds().width())
                .isGreaterThan(1000);
        assertThat(tags(figure)).hasSize(6);
        assertNoTagOnASquare(figure);
    }

    private static void assertNoTagOnASquare(Figure figure) {
        List<Mark> squares = figure.filter(mark -> mark.role() == Role.SQUARE).marks();
        assertThat(squares).isNotEmpty();
        assertThat(figure.labels().filter(TextShape::tag))
                .noneMatch(tag ->
                        squares.stream().anyMatch(square -> square.bounds().overlaps(tag.bounds())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a ⊗ b", "*a ⊗ *b", "nimProduct(*a, *b)", "a ⊕ b", "(a ⊗ b) ⊕ a"})
    void aTableOfArithmeticHasNoPPositionsAndRunsDownwards(String cell) {
        Tabulation table = Tabulation.of(cell + " for a in 0..3 for b in 0..3", false, Samples.EVALUATOR);
        assertThat(table.isArithmetic()).isTrue();
        assertThat(table.cells())
                .map(table::solve)
                .allMatch(entry -> entry.answer().isPresent() && !entry.zero());
        assertThat(TableHeading.of(table).pieces()).anyMatch(TextRun.Piece::isMath);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Snort(\"path \" + n); Snort on a path of n vertices",
                "Col(\"cycle \" + (n+2)); Col on a cycle of n+2 vertices",
                "Col(\"grid 2x\" + n); Col on the 2 \\times n grid"
            })
    void aTableOfGraphsIsHeadedInWords(String cell, String words) {
        assertThat(TableHeading.of(Tabulation.of(cell + " for n in 1..4", false, Samples.EVALUATOR))
                        .content())
                .isEqualTo("Values of " + words);
    }

    @Test
    void aWrittenAnswerHasNoValueUnderItsPicture() {
        List<Figure> stages = stages(slide(
                "Snort(\"path 7\")", "'question': 'written', 'text': 'Prove it.\\n\\n::: solution\\nMirror.\\n:::'"));
        assertThat(stages)
                .allSatisfy(stage ->
                        assertThat(texts(stage)).noneMatch(text -> text.contains("\\pm") || text.contains("?")));
        assertThat(Lists.transform(stages, EditedSlidesTest::texts)).doesNotHaveDuplicates();
        assertThat(String.join(" ", texts(Iterables.getLast(stages)))).contains("Mirror.");
    }

    @Test
    void aSlideDoesNotAskAgainWhatItsTextAsks() {
        assertThat(texts(last("{3|1}", "'question': 'thermograph', 'text': 'Mark the mean and the temperature.'")))
                .contains("Draw the thermograph.");
        assertThat(texts(last(
                        "{3|1}", "'question': 'value', 'text': 'Look.\\n\\n::: solution\\nFind the value.\\n:::'")))
                .contains("Look.")
                .filteredOn(text -> text.contains("Find the value."))
                .hasSize(2);
    }

    @Test
    void aValueDoesNotStandRightAboveItself() {
        assertThat(texts(last(
                        "TurningTurtles(\"THHTHTH\")",
                        "'slide': {'panes': ['position', 'value'], 'arrangement': 'column'}")))
                .filteredOn(text -> text.length() > 1 && text.contains("3"))
                .hasSize(1);
    }

    @Test
    void aHiddenTableIsTheSameWhetherOrNotItsCellsAreKnown() {
        String slide = slide(
                "0",
                "'view': {'reveal': 'nothing'}, 'slide': {'panes': ['table']}, 'panes': {'table': {'formula': '{n + 1/16||1/2|-7*} for n in 1..4'}}");
        List<Figure> first = stages(slide);
        assertThat(texts(Iterables.getLast(first))).anyMatch(text -> text.contains("17"));
        assertThat(Lists.transform(stages(slide).get(0).marks(), Mark::bounds))
                .isEqualTo(Lists.transform(first.get(0).marks(), Mark::bounds));
    }

    @Test
    void aWholeNumberAndAFractionOnTheAxisMakeNoMixedNumber() {
        Figure slide = last(
                "Domineering(2x3) + {3|-1}",
                "'text': 'One\\n\\nTwo\\n\\nThree', 'slide': {'panes': ['position', 'thermograph'], 'arrangement': 'row'}, 'panes': {'thermograph': {'parts': true}}");
        TextShape fraction = slide.labels()
                .filter(label -> label.text().equals(TextRun.math("\\dfrac{3}{4}")))
                .findFirst()
                .orElseThrow();
        assertThat(slide.labels()
                        .filter(label -> label.at().y() == fraction.at().y()
                                && label.text().equals(TextRun.math("1"))))
                .singleElement()
                .satisfies(whole -> assertThat(
                                fraction.bounds().left() - whole.bounds().right())
                        .isGreaterThan(fraction.size() / 2));
    }
}
