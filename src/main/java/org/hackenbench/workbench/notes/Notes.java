package org.hackenbench.workbench.notes;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.document.Article;
import org.hackenbench.export.DocumentKind;
import org.hackenbench.export.Exported;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Theme;
import org.hackenbench.figure.text.RichText;
import org.hackenbench.rules.Drawing;
import org.hackenbench.workbench.exercise.Variants;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.lecture.Lecture;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Question;

/**
 * A lecture as a document. Making it solves what it shows. Private notes are never read.
 *
 * @param remarks what the author should know about it
 */
public record Notes(Article article, List<String> remarks) {
    public static final int MOST_GROUPS = 30;

    /** What a document is for. */
    public enum Kind {
        HANDOUT("Handout"),
        SLIDES("Slides"),
        EXERCISES("Exercises"),
        SOLUTIONS("Solutions");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** A title from the name of a lecture's file. */
    public static String title(String fileName) {
        String name = fileName.replaceFirst("(?i)\\.hbench$", "");
        String words = name.contains(" ") ? name : name.replaceAll("(?<=[a-z0-9])-(?=[a-z0-9])", " ");
        return Pattern.compile("^([0-9]+ )?(\\p{Ll})")
                .matcher(words)
                .replaceFirst(match -> match.group().toUpperCase(Locale.ROOT));
    }

    /** The first group gets the exercises as they are written, and each other gets variants of its own. */
    public static Notes of(Kind kind, Lecture lecture, String title, OptionalInt group, Evaluator evaluator) {
        List<String> remarks = new ArrayList<>();
        boolean homework = kind == Kind.EXERCISES || kind == Kind.SOLUTIONS;
        List<LectureScene> scenes =
                homework ? exercises(lecture, group.orElse(1), evaluator, remarks) : lecture.scenes();
        SceneFigures figures = new SceneFigures(scenes, evaluator);
        List<Article.Section> sections = IntStream.range(0, scenes.size())
                .mapToObj(i -> {
                    Budget.poll(i, scenes.size());
                    LectureScene scene = scenes.get(i);
                    return switch (kind) {
                        case HANDOUT -> section("", scene, new HandoutScene(scene, figures, evaluator).blocks());
                        case SLIDES ->
                            section(
                                    "",
                                    scene,
                                    List.of(new SlideScene(scene, figures, evaluator).slide(i + 1, scenes.size())));
                        case EXERCISES ->
                            section((i + 1) + ". ", scene, new ExerciseScene(scene, figures, evaluator).question(true));
                        case SOLUTIONS ->
                            section((i + 1) + ". ", scene, new ExerciseScene(scene, figures, evaluator).solution());
                    };
                })
                .toList();
        return new Notes(
                new Article(
                        title,
                        kind.title + (homework && group.isPresent() ? ", group " + group.getAsInt() : ""),
                        kind == Kind.SLIDES,
                        sections),
                remarks);
    }

    public Exported write(DocumentKind format, Theme theme) {
        return format.write(article, theme).warning(remarks);
    }

    private static Article.Section section(String number, LectureScene scene, List<Article.Block> blocks) {
        TextRun title =
                RichText.parseLine(scene.words().title()).paragraphs().get(0).text();
        return new Article.Section(
                new TextRun(Stream.concat(TextRun.words(number).pieces().stream(), title.pieces().stream())
                        .toList()),
                number + scene.words().plainTitle(),
                blocks);
    }

    private static List<LectureScene> exercises(Lecture lecture, int group, Evaluator evaluator, List<String> remarks) {
        List<LectureScene> scenes = lecture.scenes().stream()
                .filter(scene -> scene.words().question() != Question.NONE)
                .toList();
        if (scenes.isEmpty()) {
            remarks.add(
                    "No scene is marked as a question, so each position asks for its value. Check that no title or text gives that away.");
            scenes = lecture.scenes().stream()
                    .filter(scene -> scene.words().text().isBlank()
                            || !scene.parts().stream().allMatch(Drawing::isBlank))
                    .map(scene -> scene.withInk(List.of()).worded(words -> words.asking(Question.VALUE)))
                    .toList();
        }
        return group == 1
                ? scenes
                : scenes.stream()
                        .map(scene -> {
                            List<LectureScene> variants = new Variants(scene, evaluator).first(group - 1);
                            if (variants.size() < group - 1) {
                                remarks.add("“" + scene.words().plainTitle()
                                        + "” has too few variants, so this group shares it with another.");
                            }
                            return variants.isEmpty() ? scene : variants.get((group - 2) % variants.size());
                        })
                        .toList();
    }
}
