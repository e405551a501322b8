package org.hackenbench.notes;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.document.Article;
import org.hackenbench.document.Paper;
import org.hackenbench.export.DocumentKind;
import org.hackenbench.export.Exported;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Theme;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideWords;
import org.hackenbench.text.MathReading;
import org.hackenbench.text.RichText;

/**
 * A lecture as a document, or several as a book. Making it solves what it shows. Private notes are never read.
 *
 * @param remarks what the author should know about it
 * @param partizan whether the players differ in any of its games
 * @param whole whether every slide could be worked out; the remarks name those that could not
 */
public record Notes(Article article, List<String> remarks, boolean whole, boolean partizan) {
    public static final int MOST_GROUPS = 30;
    public static final int MOST_LECTURES = 100;

    private static final Duration TIME_FOR_A_SLIDE = Duration.ofMinutes(2);

    /** What a document is for. */
    public enum Kind {
        HANDOUT("Handout", SlideWords.Audience.HANDOUT),
        SLIDES("Slides", SlideWords.Audience.TALK),
        EXERCISES("Exercises", SlideWords.Audience.HOMEWORK),
        SOLUTIONS("Solutions", SlideWords.Audience.HOMEWORK),
        PRACTICE("Practice sheet", SlideWords.Audience.HOMEWORK);

        private final String title;
        private final SlideWords.Audience audience;

        Kind(String title, SlideWords.Audience audience) {
            this.title = title;
            this.audience = audience;
        }

        public String title() {
            return title;
        }

        boolean takes(Slide slide) {
            return slide.words().audience().includes(audience);
        }

        public boolean isHomework() {
            return audience == SlideWords.Audience.HOMEWORK;
        }
    }

    /** The lecture's own title, or else that of its title slide, or else of the first slide that has one. */
    public static String title(Lecture lecture) {
        Stream<String> ofSlides = lecture.slides().stream()
                .map(Slide::words)
                .filter(words ->
                        words.question() == Question.NONE && !words.title().matches("Scene [0-9]+"))
                .sorted(Comparator.comparing(words -> words.kind() != SlideWords.Kind.TITLE))
                .map(SlideWords::title);
        return Stream.concat(Stream.of(lecture.preamble().title()), ofSlides)
                .filter(title -> !title.isBlank())
                .findFirst()
                .map(title -> MathReading.of(
                        RichText.parseLine(title, lecture.surroundings().macros())
                                .paragraphs()
                                .get(0)
                                .text()))
                .orElse("Combinatorial games");
    }

    /** The first group gets the exercises as they are written, and each other gets variants of its own. */
    public static Notes of(Kind kind, Lecture lecture, String title, OptionalInt group, Evaluator evaluator) {
        return of(kind, lecture, title, group, evaluator, () -> Budget.of(TIME_FOR_A_SLIDE));
    }

    /** Each slide gets a fresh budget, so one that cannot be worked out leaves the others whole. */
    public static Notes of(
            Kind kind,
            Lecture lecture,
            String title,
            OptionalInt group,
            Evaluator evaluator,
            Supplier<Budget> budgets) {
        return new NotesWriter(kind, lecture, evaluator, budgets, 0).write(title, group);
    }

    /** A chapter for each lecture. Remarks and refusals say which lecture they are about. */
    public static Notes book(
            Kind kind,
            List<Lecture> lectures,
            String title,
            OptionalInt group,
            Evaluator evaluator,
            Supplier<Budget> budgets) {
        List<Notes> chapters = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        for (Lecture lecture : lectures) {
            String which = "lecture " + (chapters.size() + 1) + ", “" + title(lecture) + "”";
            try {
                chapters.add(new NotesWriter(kind, lecture, evaluator, budgets, chapters.size() + 1)
                        .write(title(lecture), group));
            } catch (LimitException e) {
                Budget.poll();
                throw new LimitException("in " + which + ", " + e.reason());
            }
            chapters.get(chapters.size() - 1).remarks.forEach(remark -> remarks.add("In " + which + ": " + remark));
        }
        List<Article.Front> fronts = Lists.transform(chapters, chapter -> chapter.article.front());
        Article.Front front = new Article.Front(
                title,
                List.of(),
                fronts.stream()
                        .map(Article.Front::author)
                        .filter(author -> !author.isEmpty())
                        .distinct()
                        .collect(joining(", ")),
                fronts.get(0).kind(),
                fronts.stream()
                        .map(Article.Front::key)
                        .max(Comparator.comparing(String::length))
                        .orElseThrow());
        List<Article.Section> sections = chapters.stream()
                .flatMap(chapter -> chapter.article.sections().stream())
                .toList();
        return new Notes(
                new Article(front, kind == Kind.SLIDES, sections),
                remarks,
                chapters.stream().allMatch(Notes::whole),
                chapters.stream().anyMatch(Notes::partizan));
    }

    public Exported write(DocumentKind format, Theme theme, Paper paper) {
        return format.write(in(theme), theme, paper).warning(remarks);
    }

    public Exported write(DocumentKind format, Theme theme) {
        return write(format, theme, Paper.A4);
    }

    /** The article with a key to those of the players' colours or line styles that its pictures have. */
    private Article in(Theme theme) {
        Set<Role> roles = article.pictures()
                .flatMap(picture -> picture.figure().marks().stream())
                .map(Mark::role)
                .collect(toSet());
        Article.Front front = article.front();
        Stream<String> key = Stream.of(
                !partizan
                                || (Collections.disjoint(
                                                roles, Set.of(Role.LEFT, Role.RIGHT, Role.LEFT_PIECE, Role.RIGHT_PIECE))
                                        && !article.slides())
                        ? ""
                        : theme.lineStyles()
                                ? "Left has the solid (blue) edges and the black pieces, and Right the double (red) edges and the white pieces."
                                : "Left plays blue, and Right red.",
                !partizan || !roles.contains(Role.NEUTRAL)
                        ? ""
                        : theme.lineStyles()
                                ? "Dotted (green) edges are for both players."
                                : "Green is for both players.",
                front.key());
        return article.with(new Article.Front(
                front.title(),
                front.subtitle(),
                front.author(),
                front.kind(),
                key.filter(line -> !line.isEmpty()).collect(joining(" "))));
    }
}
