package org.hackenbench.slide;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Touching;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.pane.PaneRoom;
import org.hackenbench.pane.ThermoPlan;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.pane.View;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.ThermoSettings;
import org.hackenbench.plain.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThermographOnSlidesTest {
    private static SlideState showing(String formula, List<String> panes) {
        return SlideFixtures.solved(Slide.of("", Samples.drawn(formula))
                .with(new SlideLayout(panes, SlideLayout.Arrangement.ROW))
                .viewed(view -> view.changing(ThermoSettings.KEY, ThermoSettings::togglingParts)));
    }

    /** A slide enlarges small type, which must not bring a label up against a wall. */
    @Property(seed = Samples.SEED, tries = 80)
    void noLabelTouchesAnythingInAnyRoom(@ForAll long seed) {
        Samples samples = new Samples(seed);
        String formula = Stream.generate(samples::game)
                .limit(1 + samples.below(2))
                .map(game -> "(" + Printer.name(game, Format.TEXT) + ")")
                .collect(joining(" + "));
        ThermoPlan plan = ThermographPane.plan(showing(formula, List.of("thermograph")))
                .known()
                .orElseThrow();
        ThermographPane.PaneState ruled = new ThermographPane.PaneState(
                Optional.empty(),
                samples.oneOf(List.of(ThermoRequest.Stage.values())),
                Optional.of(samples.number(1, 2).abs()),
                Optional.empty());
        PaneRoom room = PaneRoom.of(new SlideRoom(Rect.sized(250 + samples.below(900), 220 + samples.below(350)), 24));
        for (ThermoPlan each : List.of(
                plan,
                new ThermoPlan(
                        plan.value(), plan.name(), plan.parts(), plan.settings(), ruled, 0, plan.definitions()))) {
            assertThat(Touching.in(each.draw(room, Samples.EVALUATOR).figure()))
                    .as(formula)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Nim(3,4)", "1/2^*", "Hackenbush(GGB)", "5/8"})
    void aColdGameIsLegibleBesideItsPosition(String formula) {
        SlideFixtures.assertLegible(showing(formula, List.of("position", "thermograph")), SlideShape.WIDE);
    }

    @Test
    void theLensIsAnAnswer() {
        SlideState now = showing("Nim(3,4)", List.of("thermograph"));
        Picture picture = new ThermographPane().pictures(now, Samples.EVALUATOR).get(0);
        Predicate<Mark> band = mark -> mark.role() == Role.SELECTED;
        assertThat(picture.figure(Picture.Detail.USUAL).marks()).anyMatch(band);
        assertThat(SlideFixtures.slide(now, SlideShape.WIDE).marks()).anyMatch(band);
        assertThat(List.of(
                        picture.figure(new Picture.Detail(false, false, false)),
                        picture.figure(new Picture.Detail(true, false, true)),
                        SlideFixtures.slide(SlideFixtures.solved(now.slide().viewed(View::hidden)), SlideShape.WIDE)))
                .allSatisfy(figure -> assertThat(figure.marks())
                        .noneMatch(band)
                        .noneMatch(mark -> mark.role() == Role.ACCENT && mark.shape() instanceof Line));
    }
}
