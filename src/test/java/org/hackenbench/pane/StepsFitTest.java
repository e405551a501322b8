package org.hackenbench.pane;

import java.util.List;
import java.util.Optional;
import org.assertj.core.api.SoftAssertions;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Stills;
import org.hackenbench.explain.Topic;
import org.hackenbench.figure.Rect;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.plain.Samples;
import org.hackenbench.topics.Explainer;
import org.hackenbench.topics.Subject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The arguments about long games can be read in the Explain tab of a small window without scrolling. */
class StepsFitTest {
    private static final SlideRoom TAB = new SlideRoom(Rect.sized(728, 192), 13.7);

    /** Only a list of single moves may run on. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hackenbush(\"[BR]\")",
                "Hackenbush(\"B[R]\")",
                "Hackenbush(\"[B]R\")",
                "Hackenbush(\"[B]\")",
                "-1/omega",
                "Hackenbush(\"BR[RB]\") + Hackenbush(\"BR[RB]\") + Hackenbush(\"BR[RB]\") + Hackenbush(\"R\")",
                "1/3 + 1/3"
            })
    void noStepOfAnArgumentIsCutOff(String formula) {
        Subject subject = new Subject(Samples.drawn(formula), Optional.empty());
        SoftAssertions all = new SoftAssertions();
        for (Topic topic : Explainer.topics(subject, Samples.EVALUATOR)) {
            List<Step> steps = topic.steps().get();
            for (int i = 0; i < steps.size(); i++) {
                Step step = steps.get(i);
                if (step.lines().stream()
                        .noneMatch(line -> line.plain(Format.TEXT).matches("(Answer|Left makes|Right makes) .*"))) {
                    PaneFigure drawn = new StepFigure(
                                    step,
                                    Stills.around(steps, i),
                                    steps,
                                    any -> true,
                                    ExplainPane.ID,
                                    PaneRoom.inWorkbench(TAB, Optional.empty()))
                            .scrolling(new LetterLines(ExplainPane.ID, subject.form(), 4));
                    all.assertThat(drawn.scrolled().orElseThrow().height())
                            .as(
                                    "%s, step %d: %s",
                                    topic.title(), i + 1, step.words().plain(Format.TEXT))
                            .isLessThanOrEqualTo(TAB.rect().height());
                }
            }
        }
        all.assertAll();
    }
}
