package org.hackenbench.slide;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.hackenbench.diagram.Colouring;
import org.hackenbench.diagram.Hasse;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.explain.Explanation;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.NumbersPane;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.ThermoPlan;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.pane.View;
import org.hackenbench.picture.NumberSettings;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.ThermoSettings;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Convention;
import org.hackenbench.text.MathReading;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The lattice, the thermograph and the numbers show a long game's own value, and only once it is revealed. */
class LongGamesInPanesTest {
    private static Slide showing(String formula, String... panes) {
        return Slide.of("", Samples.drawn(formula)).with(new SlideLayout(List.of(panes), SlideLayout.Arrangement.ROW));
    }

    private static Picture picture(String pane, Slide slide) {
        return PaneProviders.withId(pane)
                .orElseThrow()
                .pictures(SlideState.of(slide), Samples.EVALUATOR)
                .get(0);
    }

    private static ThermoPlan plan(String formula) {
        return ThermographPane.plan(SlideFixtures.solved(showing(formula, ThermographPane.ID)
                        .viewed(view -> view.changing(
                                ThermoSettings.KEY, any -> new ThermoSettings(true, true, false, List.of("1"))))))
                .known()
                .orElseThrow();
    }

    private static String said(Figure figure) {
        return MathReading.of(figure.description()).replace(" ", "");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1/3; \\frac{1}{3}",
                "omega - 1; \\omega - 1",
                "*omega; 0",
                "{2|0} + 1/omega; 1 + \\frac{1}{\\omega}, 2 + \\frac{1}{\\omega}, \\frac{1}{\\omega}",
                "{2|0} + omega; \\omega + 1, \\omega + 2, \\omega",
                "{2|0} + 1/3 + *omega; \\frac{4}{3}, \\frac{7}{3}, \\frac{1}{3}"
            })
    void theAxisOfAThermographHasTheMeanAndTheStops(String formula, String values) {
        ThermoPlot plot = ThermoPlot.of(plan(formula).request(Samples.EVALUATOR), Rect.sized(460, 300));
        double axis = plot.scale().origin().y();
        assertThat(SlideFixtures.texts(
                        plot.figure().filter(mark -> mark.bounds().top() > axis)))
                .containsExactlyElementsOf(Splitter.on(", ").split(values));
        SlideFixtures.assertLegible(
                SlideFixtures.solved(showing(formula, PositionPane.ID, ThermographPane.ID)), SlideShape.WIDE);
    }

    @Test
    void aNumberThatIsNotDyadicHasNoTemperature() {
        Figure figure = picture(ThermographPane.ID, showing("1/3")).figure(Picture.Detail.USUAL);
        assertThat(said(figure)).contains("mean1/3").doesNotContain("temperature");
    }

    @Test
    void optionsAndCooledGamesAreShiftedToo() {
        ThermoRequest request = plan("{2|0} + omega + *omega").request(Samples.EVALUATOR);
        BiFunction<ThermoRequest.Stage, Dyadic, String> at = (stage, t) -> said(ThermoPlot.of(
                        new ThermoRequest(
                                request.game(),
                                request.shift(),
                                "",
                                List.of(),
                                false,
                                stage,
                                Optional.of(t),
                                Optional.empty()),
                        Rect.sized(460, 300))
                .figure());
        assertThat(at.apply(ThermoRequest.Stage.OPTIONS, Dyadic.of(2)))
                .contains("Left'soptionsareω+2+∗ω.", "cooledtoω+1.");
        assertThat(at.apply(ThermoRequest.Stage.MAST, Dyadic.ZERO))
                .contains("toω+1attemperature1", "cooledtoω+{2|0}+∗ω.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"1/omega, ^; G>H", "1/3 + 1/3 + 1/3 == 1; G=H", "*omega, 0; G‖H", "omega - 1, omega; G<H"})
    void twoLongGamesAreCompared(String formula, String relation) {
        Slide typed = SlideFixtures.read("{\"formula\": \"" + formula + "\"}");
        Explanation proof = PaneProviders.COMPARE
                .explanation(SlideState.of(typed), Samples.EVALUATOR)
                .orElseThrow();
        assertThat(proof.steps())
                .map(step -> step.display().spell(Format.UNICODE).replace(" ", ""))
                .contains(relation);
    }

    /** Each short game is compared again by solving its difference with the position. */
    @ParameterizedTest
    @ValueSource(strings = {"1/3", "omega - 1", "-1/omega", "{2|0} + 1/omega", "*omega", "1/3 + 1/3 + 1/3"})
    void theLatticeIsShadedAgainstTheValue(String formula) {
        List<Game> games = Hasse.ofDay(2).poset().games();
        Slide slide = showing(formula, LatticePane.ID);
        for (Figure figure : List.of(
                picture(LatticePane.ID, slide).figure(Picture.Detail.USUAL),
                SlideFixtures.slide(SlideFixtures.solved(slide), SlideShape.WIDE))) {
            assertThat(figure.filter(mark -> mark.pick() != null).marks())
                    .hasSameSizeAs(games)
                    .allSatisfy(node -> {
                        Sum game = Subject.of(games.get(Integer.parseInt(node.pick())))
                                .sum();
                        assertThat(node.role())
                                .isEqualTo(Colouring.role(
                                        Convention.NORMAL.compare(game, Samples.EVALUATOR.sum(formula))));
                    });
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whileTheValueIsHiddenAllGamesLookAlike(boolean line) {
        Set<List<Object>> seen = new HashSet<>();
        for (String formula : List.of("2/3", "sqrt(omega)", "^", "{2|0} + omega")) {
            Slide slide = showing(formula, NumbersPane.ID, LatticePane.ID, ThermographPane.ID)
                    .viewed(view -> view.changing(NumberSettings.KEY, any -> new NumberSettings(line, "")));
            Stream<Figure> figures = Stream.of(
                    SlideFixtures.slide(SlideFixtures.solved(slide.viewed(View::hidden)), SlideShape.WIDE),
                    picture(NumbersPane.ID, slide).figure(Picture.Detail.USUAL).withoutAnswers(),
                    picture(NumbersPane.ID, slide).figure(new Picture.Detail(false, false, false)),
                    picture(NumbersPane.ID, slide).figure(new Picture.Detail(true, false, true)));
            seen.add(figures.<Object>flatMap(figure -> Stream.of(figure, said(figure)))
                    .toList());
            assertThat(picture(NumbersPane.ID, slide)
                            .figure(Picture.Detail.USUAL)
                            .marks())
                    .anyMatch(mark -> mark.role() == Role.CURRENT || mark.role() == Role.LESS);
        }
        assertThat(seen).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2/3", "omega - 1", "1/omega", "omega/2", "sqrt(omega)", "^", "5/8"})
    void theNumbersAreLegibleOnHalfASlide(String formula) {
        for (boolean line : List.of(false, true)) {
            SlideFixtures.assertLegible(
                    SlideFixtures.solved(showing(formula, PositionPane.ID, NumbersPane.ID)
                            .viewed(view -> view.changing(NumberSettings.KEY, any -> new NumberSettings(line, "")))),
                    SlideShape.WIDE);
        }
    }
}
