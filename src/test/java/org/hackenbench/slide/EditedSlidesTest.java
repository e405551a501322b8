package org.hackenbench.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Iterables;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Lettering;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.figure.Touching;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.picture.Equation;
import org.hackenbench.picture.EquationFigure;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.plain.Samples;
import org.hackenbench.text.markdown.Preamble;
import org.hackenbench.text.markdown.Surroundings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an editor would otherwise retouch on an exported slide. */
class EditedSlidesTest {
    static List<Figure> stages(String slide) {
        return SlidePicture.stages(SlideState.of(SlideFixtures.read(slide, 3)), Samples.EVALUATOR).stream()
                .map(SlidePicture::whole)
                .toList();
    }

    static Figure last(String formula, String more) {
        return Iterables.getLast(stages(slide(formula, more)));
    }

    static String slide(String formula, String more) {
        return "{\"formula\": \"" + formula.replace("\"", "\\\"") + "\", " + more.replace('\'', '"') + "}";
    }

    private static Figure answered(String formula) {
        return last(formula, "'question': 'winning_moves'");
    }

    static List<String> texts(Figure figure) {
        return SlideFixtures.texts(figure);
    }

    static List<String> tags(Figure figure) {
        return figure.labels()
                .filter(TextShape::tag)
                .map(label -> label.text().content())
                .toList();
    }

    private static long count(Figure figure, Role role) {
        return figure.marks().stream()
                .filter(mark -> mark.role() == role)
                .map(Mark::shape)
                .distinct()
                .count();
    }

    @Test
    void anAnswerMarksTheWinningMovesAndNoOthers() {
        assertThat(tags(answered("Snort(\"grid 2x3\")"))).hasSize(6).containsOnly("\\checkmark");
        Figure heaps = answered("Nim(7,11,12,1)");
        assertThat(tags(heaps)).hasSize(3);
        assertThat(tags(answered("Clobber(\"xo\")"))).containsExactly("\\leftarrow");
    }

    @Test
    void aMoveIsMarkedOnEachCoinThatItTurns() {
        Figure end = answered("TurningTurtles(\"HTTHHTH\")");
        assertThat(tags(end))
                .containsExactlyInAnyOrder("\\mathrm{a}", "\\mathrm{a}", "\\mathrm{b}", "\\mathrm{b}", "\\mathrm{c}");
        assertThat(texts(end)).contains("The winning moves: (a) turn 3, 4; (b) turn 2, 5; (c) turn 7");
    }

    @Test
    void movesThatNoMarkCanTellAreDrawnOnceTheyAreRevealed() {
        List<Figure> stages = stages(slide("Amazons(\"x..|..o\")", "'question': 'winning_moves'"));
        assertThat(count(stages.get(0), Role.CARD)).isZero();
        assertThat(count(Iterables.getLast(stages), Role.CARD)).isEqualTo(4);
    }

    @Test
    void labelsThatWouldBuryAGraphAreOfOnePlayer() {
        assertThat(last("Snort(\"grid 2x3\")", "'view': {'labels': 'left'}")
                        .labels()
                        .filter(TextShape::tag))
                .hasSize(6);
    }

    @Test
    void unlikeGamesAreNamedOneByOne() {
        String games = "Col(\"path 4\") + Snort(\"path 4\")";
        assertThat(texts(last(games, "'question': 'value'"))).containsOnlyOnce("Col", "Snort");
        assertThat(texts(SumPicture.withCoordinates(Samples.drawn(games), Naming.NONE, Optional.empty())))
                .contains("Col", "Snort");
        assertThat(texts(last("Col(\"path 4\") + Col(\"path 2\")", "'title': ''")))
                .doesNotContain("Col");
    }

    @Test
    void eachOfTwoGamesHasItsValueAndThereIsNoBadge() {
        Figure figure = last("Col(\"path 4\"), Snort(\"path 4\")", "'slide': {'panes': ['value']}");
        assertThat(texts(figure)).contains("Col", "Second player wins", "Snort", "First player wins");
        assertThat(count(figure, Role.EMPHASIS)).isZero();
    }

    @Test
    void commasPartTheOptionsOfAnEquation() {
        assertThat(texts(last("Nim(4)", "'slide': {'panes': ['equation']}")))
                .filteredOn(","::equals)
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{-1, 1/4, 3/8 | 7/8, 2}", "Hackenbush(BRR) + Hackenbush(BRR)", "{*, 1/4 | 1}"})
    void theCanonicalFormOfANumberIsShownAtLast(String formula) {
        assertThat(String.join("", texts(last(formula, "'question': 'simplify'")))
                        .replace(" ", ""))
                .contains("0\\mid1");
    }

    @Test
    void aValueLeavesThePlaceBesideTheTextToThePosition() {
        Figure figure = last(
                "Cutcake(2x4)",
                "'text': 'Cake', 'slide': {'panes': ['position', 'value'], 'arrangement': 'beside_text'}");
        assertThat(figure.filter(mark -> !(mark.shape() instanceof TextShape))
                        .bounds()
                        .left())
                .isGreaterThan(580);
        assertThat(texts(figure)).contains("Left wins").noneMatch(text -> text.contains("born"));
    }

    @Test
    void aPlusIsLevelWithARowOfVertices() {
        Figure figure = last("Col(\"path 2\") + Col(\"path 3\")", "'title': ''");
        assertThat(figure.filter(mark -> mark.role() == Role.MUTED && mark.shape() instanceof Line)
                        .bounds()
                        .centre()
                        .y())
                .isCloseTo(
                        figure.filter(mark -> mark.role() == Role.VERTEX)
                                .bounds()
                                .centre()
                                .y(),
                        within(0.5));
    }

    @Test
    void theAuthorStandsUnderTheSubtitle() {
        Slide title = SlideFixtures.read("{\"title\": \"Games\", \"kind\": \"title\", \"text\": \"Part one\"}", 3);
        Surroundings lecture = new Surroundings(new Preamble("", "Author", ""), List.of("Part one"), 0);
        assertThat(SlideFixtures.slide(SlideState.of(title, lecture), SlideShape.WIDE)
                        .labels()
                        .sorted(Comparator.comparingDouble(label -> label.at().y()))
                        .map(label -> label.text().content()))
                .containsSubsequence("Games", "Part one", "Author");
    }

    @ParameterizedTest
    @CsvSource({"A path, true", "Col and Snort, true", "Col is cold, false"})
    void aLectureOnSeveralGamesNamesTheOneThatIsShown(String text, boolean named) {
        Slide col = SlideFixtures.read(slide("Col(\"path 2\")", "'title': 'Paths', 'text': '" + text + "'"), 3);
        Slide snort = SlideFixtures.read(slide("Snort(\"path 2\")", "'title': ''"), 3);
        assertThat(SlideFooter.of(SlideState.of(col, new Lecture(List.of(col, snort), 0).surroundings()), "")
                        .followed())
                .isEqualTo(named ? "Col" : "");
    }

    @Test
    void aSignStandsCloseToItsFraction() {
        ToDoubleFunction<String> width =
                tex -> TextShape.math(tex, Point.ORIGIN, 100).bounds().width();
        for (String half : List.of("\\frac{1}{2}", "\\dfrac{1}{2}")) {
            assertThat(width.applyAsDouble("-" + half) - width.applyAsDouble(half))
                    .isCloseTo(width.applyAsDouble("-1") - width.applyAsDouble("1"), within(1.0));
        }
    }

    @Test
    void theSmallPicturesOfAnEquationHaveNoSpecksOfType() {
        List<Drawing> parts = Samples.drawn("Col(\"1-2, 2-3, 3-4, 4-5, 2-4, 5-6, 1 blue\")");
        Figure figure = EquationFigure.ofOptions(
                new Equation(parts, Optional.empty(), Equation.Stage.VALUE, false), new Lettering(List.of()));
        assertThat(figure.labels()).isNotEmpty().allMatch(label -> label.size() > 10);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Chomp(3x4); strategy_stealing; POISON",
                "Hackenbush(BBRB); stalk; RIGHT",
                "Domineering(2x3); stops; SQUARE"
            })
    void anExplanationBesideItsPositionDoesNotDrawItAgain(String formula, String topic, Role role) {
        Figure first = stages(slide(
                        formula, "'view': {'topic': '" + topic + "'}, 'slide': {'panes': ['position', 'explain']}"))
                .get(0);
        assertThat(count(first, role))
                .isEqualTo(count(Samples.drawn(formula).get(0).figure(), role));
    }

    @Test
    void anExplanationAloneGivesItsGame() {
        assertThat(stages(slide("{{7|3}|-1}", "'view': {'topic': 'temperature'}, 'slide': {'panes': ['explain']}")))
                .allSatisfy(stage ->
                        assertThat(texts(stage)).anyMatch(text -> text.startsWith("G = ") && text.contains("7")));
        assertThat(stages(slide("Nim(1,2,4)", "'view': {'topic': 'nim_sum'}, 'slide': {'panes': ['explain']}")))
                .allSatisfy(stage -> assertThat(count(stage, Role.COUNTER)).isGreaterThanOrEqualTo(7));
    }

    @Test
    void anEquationStandsInForThePositionThatItBeginsWith() {
        Figure first = stages(slide(
                        "Chomp(2,1)", "'view': {'topic': 'mex_rule'}, 'slide': {'panes': ['position', 'explain']}"))
                .get(0);
        int skull = (int) count(Samples.drawn("Chomp(2,1)").get(0).figure(), Role.SKULL);
        // The position, and its one option up to mirror images.
        assertThat(count(first, Role.SKULL)).isEqualTo(2L * skull);
    }

    @Test
    void narrowPartsKeepTheirTitles() {
        assertThat(texts(last(
                        "Nim(2) + Hackenbush(BR) + Domineering(2x2) + Push(\"L.\")",
                        "'slide': {'panes': ['position', 'value']}")))
                .contains("Nim", "Hackenbush", "Domineering", "Push");
    }

    @Test
    void marksKeepClearOfTheTitles() {
        assertThat(Touching.in(answered("Col(\"path 3\") + Snort(\"grid 2x3\")"), any -> true))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "2x3", "3x2", "3x3", "2x7", "4x5", "6x6"})
    void aGridIsSquare(String size) {
        assertThat(Samples.drawn("Col(\"grid " + size + "\")").get(0).figure().marks())
                .filteredOn(mark -> mark.shape() instanceof Line)
                .isNotEmpty()
                .allMatch(edge -> Math.min(edge.bounds().width(), edge.bounds().height())
                        <= ((Line) edge.shape()).width() + 0.01);
    }

    @Test
    void theLatticeKeysItsCurrentGame() {
        assertThat(texts(last("*", "'slide': {'panes': ['hasse']}"))).contains("this game");
        assertThat(texts(last("*", "'slide': {'panes': ['position', 'hasse']}")))
                .contains("this game", "greater");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"nimProduct(a,b); 0", "a xor b; 0", "*a + *b; 4", "grundy(Nim(a,b)); 4"})
    void onlyATableOfGamesHasPPositions(String cell, int shaded) {
        Figure figure = last(
                "*",
                "'slide': {'panes': ['table']}, 'panes': {'table': {'formula': '" + cell
                        + " for a in 0..3 for b in 0..3'}}");
        assertThat(count(figure, Role.LIT)).isEqualTo(shaded);
    }

    @Test
    void aTartanGameIsCalledByItsRules() {
        assertThat(Drawing.games(Samples.drawn("Tartan(Ruler, Twins, \"TH|HT\")")))
                .isEqualTo("Tartan Ruler × Twins");
    }
}
