package org.hackenbench.slide;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.document.Illustration;
import org.hackenbench.document.PaperSize;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Topic;
import org.hackenbench.export.ExportStyle;
import org.hackenbench.export.FileKind;
import org.hackenbench.figure.Description;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Theme;
import org.hackenbench.lecture.Slide;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.NumbersPane;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.text.MathReading;
import org.hackenbench.topics.Explainer;
import org.hackenbench.value.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every figure says what it shows, within a length, and never tells a hidden answer. */
class DescriptionsTest {
    private static final Picture.Detail GIVEN = new Picture.Detail(false, false, false);
    private static final Picture.Detail HOMEWORK = new Picture.Detail(true, false, true);
    private static final SlideRoom ROOM = new SlideRoom(Rect.sized(1176, 520), 24);

    private static String read(Figure figure) {
        assertThat(figure.description().content()).hasSizeLessThanOrEqualTo(Description.LONGEST);
        String words = MathReading.of(figure.description());
        return words;
    }

    private static SlideState state(String game, Reveal reveal) {
        return SlideState.of(Slide.of("", Samples.drawn(game)).viewed(view -> view.with(reveal)))
                .solved(reveal);
    }

    private static String exported(PaneProvider pane, String game, Picture.Detail detail) {
        return read(pane.pictures(state(game, Reveal.MOVES), Samples.EVALUATOR)
                .get(0)
                .figure(detail));
    }

    static Stream<String> games() {
        return LabelsApartTest.games();
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyFigureOfAGameHasPlainWords(String game) {
        SlideState now = state(game, Reveal.MOVES);
        List<Figure> figures = new ArrayList<>();
        for (PaneProvider pane : PaneProviders.ALL) {
            if (pane.onSlide(now).known().isPresent()) {
                figures.add(
                        SlidePicture.drawn(pane, now, ROOM, Samples.EVALUATOR).figure());
                for (Picture picture : pane.pictures(now, Samples.EVALUATOR)) {
                    Stream.of(Picture.Detail.USUAL, GIVEN, HOMEWORK)
                            .map(picture::figure)
                            .forEach(figures::add);
                }
            }
        }
        for (Topic topic : Explainer.topics(now.subject(), Samples.EVALUATOR)) {
            PaneProviders.EXPLAIN
                    .explanation(now.viewed(view -> view.withTopic(topic.id().key())), Samples.EVALUATOR)
                    .orElseThrow()
                    .steps()
                    .stream()
                    .limit(8)
                    .map(Step::figure)
                    .forEach(figures::add);
        }
        assertThat(figures)
                .filteredOn(figure -> !figure.isEmpty())
                .hasSizeGreaterThan(5)
                .allSatisfy(figure ->
                        assertThat(read(figure)).hasSizeGreaterThan(8).doesNotContain("\\", "Optional", "Piece["));
    }

    /** So the words are enough to do an exercise from. */
    @Test
    void differentPositionsOfARulesetHaveDifferentWords() {
        Samples samples = new Samples(30);
        for (Ruleset ruleset : Samples.SHORT_RULESETS) {
            Map<String, Game> values = new HashMap<>();
            for (int i = 0; i < 25; i++) {
                Position position = samples.position(ruleset);
                Figure figure = Drawing.of(position).figure();
                if (figure.isEmpty()) {
                    continue;
                }
                String words = read(figure);
                Game value = NormalPlay.valueOf(position);
                assertThat(words).startsWith(position.title()).doesNotContain(ruleset.name() + "(");
                assertThat(values.computeIfAbsent(words, any -> value))
                        .as(words)
                        .isEqualTo(value);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        Nim(3,4,5) @ Nim with heaps of 3, 4 and 5.
        Hackenbush(BRR) @ Hackenbush with a stalk, from the ground up: blue, red and red.
        Hackenbush("0-1 g, 1-1 b") @ Hackenbush with 2 edges: green edge from the ground to vertex 1 and blue loop at vertex 1.
        Domineering("..|.#") @ Domineering on a board of 2 rows and 2 columns, by (row, column) from the top left: filled at (2,2); elsewhere empty.
        Chomp(3,1) @ Chomp with rows of 3 and 1 squares, poisoned where the first begins.
        Kayles(5) + Nim(2) @ Kayles with a row of 5, plus Nim with a heap of 2.
        """)
    void aPositionIsToldByItsEdgesOrHeaps(String game, String words) {
        assertThat(exported(new PositionPane(), game, GIVEN)).isEqualTo(words);
    }

    @Test
    void aThermographTellsItsMeasuresUnlessTheyAreAskedFor() {
        assertThat(exported(new ThermographPane(), "{7|{3|-1}}", Picture.Detail.USUAL))
                .contains("left stop 7, right stop 3, mean 4 and temperature 3");
        assertThat(exported(new ThermographPane(), "{7|{3|-1}}", HOMEWORK))
                .contains("Right's wall rises straight up, then slants inwards")
                .doesNotContainPattern("[0-9]");
    }

    /** Each of these games has a fraction in its value, and none in its picture. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hackenbush(BRRB) + Hackenbush(BRB)",
                "Hackenbush(BRB)",
                "{0|{0|{0|1}}}",
                "Domineering(\"...|.##\")"
            })
    void hiddenAndBlankedFiguresTellNoValue(String game) {
        List<String> hidden = new ArrayList<>();
        SlideState asked = state(game, Reveal.NOTHING);
        for (PaneProvider pane : PaneProviders.ALL) {
            // The names in the lattice and the tree of numbers are no answer unless they are asked for.
            boolean named = Set.of(LatticePane.ID, NumbersPane.ID).contains(pane.id());
            SlideState solved = state(game, Reveal.MOVES);
            for (Picture picture : pane.onSlide(solved).known().isPresent()
                    ? pane.pictures(solved, Samples.EVALUATOR)
                    : List.<Picture>of()) {
                hidden.add(read(picture.figure(HOMEWORK)));
                if (!named) {
                    hidden.add(read(picture.figure(GIVEN)));
                    hidden.add(read(picture.figure(new Picture.Detail(true, true, false))
                            .withoutAnswers()));
                }
            }
            if (!named) {
                hidden.add(read(
                        SlidePicture.drawn(pane, asked, ROOM, Samples.EVALUATOR).figure()));
            }
        }
        assertThat(exported(new PositionPane(), game, Picture.Detail.USUAL)).containsPattern("[0-9]/[0-9]");
        assertThat(hidden)
                .allSatisfy(words ->
                        assertThat(words).doesNotContainPattern("[0-9]/[0-9]|[½¼¾]|winning|wins|struck|Lit|Shaded"));
    }

    @Test
    void wordsThatAnAnswerSharesGoWithIt() {
        Figure figure = Figure.of(
                Mark.line(Point.ORIGIN, new Point(9, 9), 1, Role.INK), Mark.math("7", Point.ORIGIN, 9, Role.INK));
        Figure told =
                figure.described(() -> Prose.of("A line of length 7")).map(mark -> mark.answerIf(mark.isFormula()));
        assertThat(read(told.beside(figure.unspoken(), 5))).isEqualTo("A line of length 7.");
        assertThat(read(told.withoutAnswers())).isEmpty();
        assertThat(read(told.blanked())).isEqualTo("Blanks are left to fill in.");
    }

    @Test
    void wordsAreMadeOnlyWhenAskedForAndLeaveFiguresEqual() {
        Figure figure = Drawing.of(Samples.EVALUATOR.position("Nim(2)")).figure();
        Figure lazy = figure.described(() -> {
            throw new AssertionError();
        });
        assertThat(lazy.placed(Placement.shift(0, 0)).blanked())
                .isEqualTo(figure)
                .hasSameHashCodeAs(figure);
    }

    @Test
    void aVastPositionIsSummarised() {
        String heaps = IntStream.range(0, 3000).mapToObj(i -> "1" + i).collect(joining(",", "Nim(", ")"));
        assertThat(read(SumPicture.plain(Samples.drawn(heaps))))
                .containsPattern("^Nim with heaps of 10, 11, .* and [0-9]+ more.$");
    }

    @Test
    void anSvgFileCarriesTheWords() {
        Illustration sized = PaperSize.USUAL.fit(SumPicture.plain(Samples.drawn("Nim(3)")));
        assertThat(FileKind.SVG.write(sized, ExportStyle.of(Theme.LIGHT)).text())
                .contains("role=\"img\"", "<title>Nim with a heap of 3.</title>");
    }
}
