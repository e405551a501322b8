package org.hackenbench.diagram;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.compute.Budget;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.figure.Touching;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.text.MathReading;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tree of numbers and the number line tell the truth, and keep their labels apart. */
class NumberDiagramsTest {
    private static final Rect SLIDE = Rect.sized(1160, 470);
    private static final double SIZE = 24;

    private static LongGame value(String text) {
        return LongGame.valueOf(PositionForm.of(Samples.EVALUATOR.sum(text)));
    }

    private static LongGame number(Samples samples) {
        List<String> units =
                List.of("omega^2", "omega", "sqrt(omega)", "1", "1", "1/omega", "1/omega^2", "1/(omega - 1)");
        return Stream.generate(() -> value(samples.oneOf(units))
                        .number()
                        .times(samples.below(19) - 9)
                        .over(Surreal.of(1 + samples.below(8))))
                .limit(1 + samples.below(3))
                .map(LongGame::of)
                .reduce(LongGame.ZERO, LongGame::plus);
    }

    private static Rect room(Samples samples) {
        return Rect.sized(500 + samples.below(700), 330 + samples.below(250));
    }

    private static Map<Surreal, Mark> nodes(NumberDiagram diagram) {
        return diagram.figure().marks().stream()
                .filter(mark -> mark.pick() != null)
                .collect(toMap(
                        mark -> diagram.numbers().get(mark.pick()),
                        mark -> mark,
                        (upper, lower) -> lower,
                        TreeMap::new));
    }

    private static List<String> texts(Figure figure) {
        return figure.labels().map(label -> label.text().content()).toList();
    }

    @Property(seed = Samples.SEED, tries = 60)
    void theTreeRunsByOrderAcrossAndByBirthdayDown(@ForAll long seed) {
        Samples samples = new Samples(seed);
        LongGame game = number(samples);
        NumberDiagram tree = TreeOfNumbers.in(room(samples), SIZE, Optional.of(game));
        Map<Surreal, Mark> nodes = nodes(tree);
        assertThat(nodes.values().stream()
                        .map(mark -> mark.bounds().centre().x())
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(nodes.get(game.number()).role()).isEqualTo(Role.CURRENT);
        Figure days = tree.figure().filter(mark -> mark.role() == Role.MUTED);
        nodes.forEach((number, mark) -> {
            Signs signs = Signs.of(number);
            // The signs of a quotient's descendants may be known only by way of the tree.
            if (mark.role() != Role.CURRENT && Budget.attempt(signs::length).isEmpty()) {
                return;
            }
            assertThat(texts(days.filter(day -> Math.abs(day.bounds().centre().y()
                                    - mark.bounds().centre().y())
                            < 1)))
                    .containsExactly(Budget.attempt(signs::length)
                            .map(day -> Prose.of("day {}", NumberNames.run(day.number()))
                                    .content())
                            .orElse("later"));
            if (mark.role() != Role.CURRENT) {
                boolean ancestor = Budget.attempt(game::birthday)
                                .flatMap(day -> day)
                                .filter(day -> day.isBelow(signs.length()))
                                .isEmpty()
                        && Signs.of(game.number())
                                .cutAt(signs.length())
                                .below()
                                .number()
                                .equals(number);
                assertThat(mark.role()).isEqualTo(ancestor ? Role.SELECTED : Role.TAG);
            }
        });
        assertThat(Touching.in(tree.figure())).isEmpty();
        assertThat(nodes.values().stream()
                        .map(mark -> Math.round(mark.bounds().centre().y()))
                        .distinct())
                .hasSameSizeAs(days.marks());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "2/3; 0, 1, 1/2, 3/4, 5/8; day ω",
                "omega - 1; 0, 1, 2, 3, omega; day ω + 1",
                "1/omega; 0, 1, 1/2, 1/4; day ω",
                "omega/2; omega, omega - 1; day 2ω",
                "sqrt(omega); omega, omega - 1, omega/2; day ω²",
                "-11/32; 0, -1, -1/2, -1/4, -3/8, -5/16; day 6"
            })
    void theFamousNumbersHaveTheirPaths(String number, String path, String day) {
        NumberDiagram tree = TreeOfNumbers.in(SLIDE, SIZE, Optional.of(value(number)));
        assertThat(tree.figure().filter(mark -> mark.role() == Role.SELECTED).marks())
                .extracting(Mark::pick)
                .containsAll(Splitter.on(", ").splitToList(path));
        assertThat(MathReading.of(tree.figure().description()).replace(" ", ""))
                .contains(("born on " + day + ".").replace(" ", ""));
        assertThat(SLIDE.grown(1).contains(tree.figure().bounds())).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"^", "*omega", "{2|0}", "{2|0} + 1/omega", "omega - 1 + v*"})
    void aGameThatIsNoNumberShadesTheTree(String text) {
        LongGame game = value(text);
        NumberDiagram tree = TreeOfNumbers.in(SLIDE, SIZE, Optional.of(game));
        assertThat(nodes(tree))
                .containsKey(game.mean())
                .allSatisfy((number, mark) -> assertThat(mark.role())
                        .isEqualTo(Colouring.role(LongGame.of(number).compare(game))));
        assertThat(tree.figure().marks()).noneMatch(mark -> mark.role() == Role.LEFT || mark.role() == Role.RIGHT);
    }

    /** The dot is at the tick of the same number, or else between the ticks of its neighbours. */
    @Property(seed = Samples.SEED, tries = 60)
    void atEveryScaleTheDotStandsInItsPlace(@ForAll long seed) {
        Samples samples = new Samples(seed);
        LongGame game = number(samples);
        for (NumberScales.Scale scale : NumberScales.of(game).all()) {
            NumberDiagram line = ZoomedLine.in(Rect.sized(3000, 5 * SIZE), SIZE, Optional.of(game), scale.id());
            double dot = line.figure()
                    .filter(mark -> mark.shape() instanceof Disc)
                    .bounds()
                    .centre()
                    .x();
            assertThat(nodes(line))
                    .containsKey(scale.centre())
                    .allSatisfy((number, tick) -> assertThat(
                                    (dot - tick.bounds().centre().x())
                                            * game.number().compareTo(number))
                            .isGreaterThan(-1));
            assertThat(Touching.in(ZoomedLine.in(room(samples), SIZE, Optional.of(game), scale.id())
                            .figure()))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "2/3; 1; 1/omega",
                "omega; 1; 1/omega",
                "1/omega; 1/omega; ^",
                "^; ^; ^",
                "{2|0} + omega; 1; 1/omega",
                "1/omega^3; 1/omega^3; ^"
            })
    void theLineOpensAtTheGamesOwnScale(String game, String own, String next) {
        NumberScales scales = NumberScales.of(value(game));
        assertThat(List.of(scales.zoomed("", 0), scales.zoomed("", 1), scales.zoomed("", -99)))
                .containsExactly(own, next, "omega^2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"*; ↓, 0 and ↑.", "*omega; 0.", "^*; 0, ↑ and ⇑."})
    void theBandCoversWhatIsConfusedWithTheGame(String game, String covered) {
        Figure line = ZoomedLine.in(SLIDE, SIZE, Optional.of(value(game)), "").figure();
        assertThat(MathReading.of(line.description())).endsWith("a band covers " + covered);
        Rect band = line.filter(mark -> mark.role() == Role.HALO).bounds();
        long under = line.labels()
                .map(label -> label.bounds().centre())
                .filter(at -> at.y() > band.bottom() && at.x() > band.left() && at.x() < band.right())
                .count();
        assertThat(under).isEqualTo(covered.length() > 2 ? 3 : 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"omega - 1", "-omega", "omega/2", "1/omega", "2·omega"})
    void theWordsOverZeroStandWellAwayFromTheGamesTag(String game) {
        Figure line = ZoomedLine.in(Rect.sized(560, 470), SIZE, Optional.of(value(game)), "")
                .figure();
        List<TextShape> words = line.labels()
                .filter(label -> label.text().content().contains("look like"))
                .toList();
        assertThat(words)
                .isNotEmpty()
                .allSatisfy(label -> assertThat(line.marks())
                        .filteredOn(mark -> mark.role() == Role.CURRENT)
                        .noneMatch(tag -> Rect.around(tag.bounds().centre(), tag.width() + 2.5 * SIZE, 1)
                                .overlaps(label.bounds())));
    }

    @Test
    void numbersOfAnySizeHaveTheirPlace() {
        BigInteger huge = BigInteger.TWO.pow(3000);
        for (String text : List.of(
                huge + " + 1/2",
                "1/" + huge,
                "1/" + huge.add(BigInteger.ONE),
                "omega^omega - " + huge,
                "1/(omega^omega - omega - 1)")) {
            Optional<LongGame> game = Optional.of(value(text));
            for (NumberDiagram diagram :
                    List.of(TreeOfNumbers.in(SLIDE, SIZE, game), ZoomedLine.in(SLIDE, SIZE, game, ""))) {
                assertThat(diagram.figure().marks()).anyMatch(mark -> mark.role() == Role.CURRENT);
                assertThat(diagram.figure().width()).isLessThan(3 * SLIDE.width());
            }
        }
    }
}
