package org.hackenbench.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.app.Rulesets;
import org.hackenbench.explain.Derivation;
import org.hackenbench.figure.Point;
import org.hackenbench.notation.Format;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Stroke;
import org.hackenbench.rules.Tool;
import org.hackenbench.theory.Rewrite;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.analysis.Analyser;
import org.hackenbench.workbench.analysis.Analysis;
import org.hackenbench.workbench.explanations.Explainer;
import org.hackenbench.workbench.file.LectureReader;
import org.hackenbench.workbench.file.LectureWriter;
import org.hackenbench.workbench.lecture.Lecture;
import org.hackenbench.workbench.lecture.LectureScene;
import org.junit.jupiter.api.Test;

class WorkbenchTest {
    private static Workbench bench(ManualWorkers workers, String text) {
        return new Workbench(
                Samples.EVALUATOR, workers.workers(), Lecture.of(LectureScene.of("One", Samples.drawn(text))));
    }

    @Property(seed = Samples.SEED, tries = 12)
    void afterAMonkeyThePanesEqualAFreshAnalysisAndTheFileReadsBack(@ForAll long seed) {
        Samples samples = new Samples(seed);
        ManualWorkers workers = new ManualWorkers();
        Workbench bench = bench(workers, "Hackenbush(BR)");
        Monkey monkey = new Monkey(samples, bench);
        for (int step = 1; step <= 300; step++) {
            monkey.act();
            while (workers.waiting() > 0 && samples.below(4) > 0) {
                workers.run(samples.below(workers.waiting()));
                if (samples.below(3) > 0) {
                    workers.deliver();
                }
            }
            if (step % 10 == 0) {
                workers.finish();
                assertFresh(bench.now());
                LectureReader.Contents reread =
                        LectureReader.read(LectureWriter.write(bench.now().lecture()), Samples.EVALUATOR);
                assertThat(reread.faults()).isEmpty();
                assertThat(reread.lecture()).contains(bench.now().lecture());
            }
        }
    }

    private static void assertFresh(State now) {
        Analysis fresh =
                Analyser.of(LectureScene.sum(now.parts())).revealed(now.view().reveal());
        Function<Analysis, List<Object>> shown = analysis -> List.of(
                analysis.sum(),
                analysis.parts(),
                analysis.outcome(),
                analysis.value(),
                analysis.problem(),
                analysis.moves()
                        .map(moves -> moves.stream()
                                .map(move -> List.of(move.option().words(), move.wins(), move.whole()))
                                .toList()));
        assertThat(shown.apply(now.analysis())).isEqualTo(shown.apply(fresh));
        assertThat(
                        now.scene().formula().isBlank()
                                ? Game.ZERO
                                : Samples.value(now.scene().formula()))
                .isEqualTo(LectureScene.sum(now.scene().parts()).value());
    }

    @Test
    void aResultThatArrivesLateIsDropped() {
        ManualWorkers workers = new ManualWorkers();
        Workbench bench = bench(workers, "1");
        workers.run(0);
        bench.edit(scene -> scene.withParts(Samples.drawn("2")));
        workers.deliver();
        assertThat(bench.now().analysis().value()).isEmpty();
        workers.finish();
        assertThat(bench.now().analysis().value()).contains(Game.of(2));
    }

    @Test
    void theOutcomeArrivesBeforeTheValue() {
        List<Analysis> stages = new ArrayList<>();
        Analyser.complete(Analysis.starting(Samples.EVALUATOR.sum("Chomp(5x6)"), Optional.empty()), stages::add);
        assertThat(stages.get(0).outcome()).contains(Outcome.N);
        assertThat(stages.get(0).value()).isEmpty();
    }

    @Test
    void movingAVertexStartsNoAnalysis() {
        ManualWorkers workers = new ManualWorkers();
        Workbench bench = bench(workers, "Hackenbush(BR)");
        workers.finish();
        Drawing before = bench.now().parts().get(0);
        Point top = Iterables.getLast(before.figure().marks()).shape().bounds().centre();
        new PartCommands(bench)
                .apply(before.editor()
                        .edit(new Stroke(
                                List.of(top, top.plus(40, 0)), Tool.SELECT, Colour.BLUE, false, 12, Set.of())));
        assertThat(bench.now().parts().get(0)).isNotEqualTo(before);
        assertThat(workers.waiting()).isZero();
    }

    @Test
    void aHalfTypedFormulaKeepsTheDrawing() {
        ManualWorkers workers = new ManualWorkers();
        Drawing dog = Rulesets.ALL.get(0).gallery().get("Dog");
        Workbench bench =
                new Workbench(Samples.EVALUATOR, workers.workers(), Lecture.of(LectureScene.of("", List.of(dog))));
        FormulaEditor typing = new FormulaEditor(bench);
        for (String text : List.of(
                "Hack", "1", dog.position().text() + " + {", dog.position().text() + " + *")) {
            typing.type(text);
            workers.finish();
        }
        assertThat(bench.now().parts()).hasSize(2).startsWith(dog);
        bench.undo();
        assertThat(bench.now().parts()).containsExactly(dog);
    }

    @Test
    void aWrongStepIsRefutedAndARightOneIsApplied() {
        WorkingForm start = WorkingForm.of(Samples.EVALUATOR.sum("{*,^|0,^}").form());
        assertThat(Explainer.attempt(new Rewrite.Deletion(start, Player.LEFT, 0, 1))
                        .explain()
                        .plain(Format.TEXT))
                .contains("No. That needs ^ >= *", "Right wins it by moving to");
        assertThat(Explainer.attempt(new Rewrite.Bypass(start, Player.LEFT, 1, 0))
                        .explain()
                        .plain(Format.TEXT))
                .contains("Yes.", "= ^*");
    }

    @Property(seed = Samples.SEED, tries = 300)
    void aShownDerivationEndsInTheValue(@ForAll long seed) {
        Form form = new Samples(seed).form(2);
        String last =
                Iterables.getLast(Derivation.of(form).steps().get()).display().spell(Format.TEXT);
        assertThat(Splitter.on(" = ")
                        .splitToStream(last)
                        .filter(side -> !side.equals("G"))
                        .map(side -> Plain.of(Samples.value(side))))
                .containsOnly(Plain.of(form).canonical());
    }
}
