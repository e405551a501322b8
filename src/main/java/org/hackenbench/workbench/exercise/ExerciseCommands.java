package org.hackenbench.workbench.exercise;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.lecture.Lecture;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Question;
import org.hackenbench.workbench.lecture.View;

/** What a lecturer does to make exercises of the open scene. */
public record ExerciseCommands(Workbench bench) {
    /** A question starts with its answers hidden. */
    public void ask(Question question) {
        bench.write(new Object(), scene -> scene.worded(words -> words.asking(question)));
        if (question != Question.NONE) {
            bench.view(View::hidden);
        }
    }

    /** Adds the first variant of the open scene that the lecture does not have yet. */
    public void addVariant() {
        bench.edits().afterAll(() -> {
            Lecture lecture = bench.now().lecture();
            Set<String> known =
                    lecture.scenes().stream().map(LectureScene::formula).collect(toSet());
            bench.workers()
                    .slot()
                    .run(
                            () -> IntStream.rangeClosed(1, known.size())
                                    .mapToObj(new Variants(lecture.scene(), bench.evaluator())::first)
                                    .flatMap(List::stream)
                                    .filter(variant -> !known.contains(variant.formula()))
                                    .findFirst(),
                            found -> found.ifPresentOrElse(
                                    variant -> bench.arrange(now ->
                                            now.at(lecture.key()).orElse(now).adding(variant)),
                                    () -> bench.notice()
                                            .set(
                                                    "No other position like this one has a new answer that is worth asking for.")),
                            bench::report);
        });
    }
}
