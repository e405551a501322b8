package org.hackenbench.notes;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.document.Article;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.lecture.SlideWords;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notes.exercise.Variants;
import org.hackenbench.slide.SlideText;
import org.hackenbench.slide.Slides;
import org.hackenbench.text.MathReading;
import org.hackenbench.text.RichText;
import org.hackenbench.text.markdown.Surroundings;
import org.hackenbench.text.markdown.TextOutline;

/** Makes one document, a slide at a time. Where a slide cannot be worked out, the document says so and goes on. */
final class NotesWriter {
    private final Notes.Kind kind;
    private final Lecture lecture;
    private final Evaluator evaluator;
    private final Supplier<Budget> budgets;
    private final int chapter;
    private final Remarks remarks = new Remarks();
    private final Printed printed;
    private boolean whole = true;

    /** The chapter is counted from 1 in a book, and is otherwise 0. */
    NotesWriter(Notes.Kind kind, Lecture lecture, Evaluator evaluator, Supplier<Budget> budgets, int chapter) {
        this.kind = kind;
        this.lecture = lecture;
        this.evaluator = evaluator;
        this.budgets = budgets;
        this.chapter = chapter;
        printed = new Printed(chapter);
    }

    /** Throws a {@link LimitException} if a check in the text of one of its slides is false. */
    Notes write(String title, OptionalInt group) {
        NavigableMap<Integer, Slide> slides = new TreeMap<>();
        lecture.slides().forEach(slide -> slides.put(slides.size() + 1, slide));
        if (kind.isHomework()) {
            new Homework(remarks).keepExercises(slides);
        }
        // An exercise has the same number in every document.
        List<Integer> exercises =
                List.copyOf(Maps.filterValues(slides, Homework::isExercise).keySet());
        slides.values().removeIf(slide -> !kind.takes(slide));
        slides.keySet().removeIf(number -> isInkedNext(slides, number));
        if (kind != Notes.Kind.SLIDES && chapter == 0 && TitleBlock.takesFirstSlide(lecture)) {
            slides.remove(1);
        }
        slides.keySet().forEach(this::requireTrue);
        if (kind.isHomework()) {
            vary(slides, exercises, group.orElse(1));
        }
        SlideFigures figures = new SlideFigures(List.copyOf(slides.values()), evaluator, budgets);
        List<PlacedSlide> placed = slides.entrySet().stream()
                .map(each -> new PlacedSlide(
                        each.getValue(),
                        lecture.at(each.getKey() - 1).surroundings(),
                        figures,
                        each.getValue().evaluator(evaluator),
                        printed,
                        remarks))
                .toList();
        List<Article.Block> rules = kind.isHomework() ? RuleStatements.inWords(placed) : List.of();
        List<Article.Section> sections = new ArrayList<>();
        for (PlacedSlide each : placed) {
            Budget.poll(sections.size(), slides.size());
            String page = slides.size() == 1 ? "" : (sections.size() + 1) + " / " + slides.size();
            sections.add(section(each, exercises.indexOf(each.surroundings().index() + 1) + 1, page));
        }
        Article.Front front = TitleBlock.of(lecture, kind, title, group, slides.values());
        List<Article.Section> all = kind == Notes.Kind.SLIDES
                ? withTitleSlide(title, placed, sections, figures)
                : Headings.under(title, chapter > 0, rules, sections);
        return new Notes(
                new Article(front, kind == Notes.Kind.SLIDES, all),
                remarks.all(),
                whole,
                slides.values().stream()
                        .flatMap(slide -> slide.parts().stream())
                        .anyMatch(part -> !part.position().isImpartial()));
    }

    /** Whether it is a page that comes again at once with more ink, as it does after a lecture. Readers need only that. */
    private static boolean isInkedNext(Map<Integer, Slide> slides, int number) {
        Slide slide = requireNonNull(slides.get(number));
        Slide next = slides.get(number + 1);
        return next != null
                && Slides.isBarePage(slide)
                && Slides.isBarePage(next)
                && next.page().equals(slide.page())
                && next.ink().size() > slide.ink().size()
                && next.ink().containsAll(slide.ink());
    }

    /** A talk opens with its own title slide, or else with one that is made for it. */
    private List<Article.Section> withTitleSlide(
            String title, List<PlacedSlide> placed, List<Article.Section> sections, SlideFigures figures) {
        boolean own = !placed.isEmpty()
                && (placed.get(0).slide().page().isPresent()
                        || (placed.get(0).slide().words().kind() == SlideWords.Kind.TITLE
                                && !sections.get(0).title().isBlank()));
        Slide made = Slide.EMPTY
                .worded(words -> words.withTitle(RichText.escape(title)).with(SlideWords.Kind.TITLE))
                .with(new SlideLayout(List.of(), SlideLayout.Arrangement.ROW));
        Article.Section first = own
                ? sections.get(0)
                : Article.Section.of(
                        title,
                        Article.Rank.CHAPTER,
                        List.of(new ProjectedSlide(
                                        new PlacedSlide(
                                                made,
                                                new Surroundings(lecture.preamble(), List.of(""), 0),
                                                figures,
                                                evaluator,
                                                printed,
                                                remarks),
                                        "")
                                .pages()));
        return Stream.concat(
                        Stream.of(new Article.Section(
                                first.heading(), first.title(), Article.Rank.CHAPTER, first.blocks())),
                        sections.stream().skip(own ? 1 : 0))
                .toList();
    }

    /** A check that runs out of time is left to be a gap. */
    private void requireTrue(int number) {
        Lecture open = lecture.at(number - 1);
        List<LimitException> found = new CopyOnWriteArrayList<>();
        if (TextOutline.of(open.slide().words().text()).hasGames()) {
            failure(() -> SlideText.of(open.slide(), open.surroundings())
                    .falsehood(evaluator)
                    .ifPresent(found::add));
        }
        if (!found.isEmpty()) {
            throw found.get(0);
        }
    }

    /** The exercise's number is 0 if it is not on the sheet. */
    private Article.Section section(PlacedSlide placed, int exercise, String page) {
        SlideWords words = placed.slide().words();
        boolean asks = kind != Notes.Kind.SLIDES && words.question() != Question.NONE;
        String own = kind == Notes.Kind.SLIDES
                ? words.title(lecture.preamble())
                : Headings.own(words.title(lecture.preamble()));
        RichText heading = RichText.parseLine(
                asks ? Headings.ofExercise(exercise, own) : own,
                placed.surroundings().macros());
        heading.hints().forEach(placed::remark);
        TextRun line = heading.paragraphs().get(0).text();
        Article.Rank rank = asks || (kind.isHomework() && words.kind() == SlideWords.Kind.PLAIN)
                ? Article.Rank.EXERCISE
                : words.kind() == SlideWords.Kind.PLAIN ? Article.Rank.SECTION : Article.Rank.PART;
        return new Article.Section(line, Ascii.truncate(MathReading.of(line), 300, "…"), rank, blocks(placed, page));
    }

    /** What was written before a failure stays, and the gap follows it. */
    private List<Article.Block> blocks(PlacedSlide placed, String pageNumber) {
        Slide slide = placed.slide();
        int number = placed.surroundings().index() + 1;
        ProjectedSlide projected = new ProjectedSlide(placed, pageNumber);
        List<Article.Block> page = new CopyOnWriteArrayList<>();
        Optional<String> cause = failure(
                switch (kind) {
                    case HANDOUT -> () -> new HandoutSlide(placed).write(page);
                    case SLIDES -> () -> projected.write(page);
                    case EXERCISES -> () -> new ExerciseSlide(placed).writeSheet(page);
                    case PRACTICE -> () -> new ExerciseSlide(placed).writePractice(page);
                    case SOLUTIONS -> () -> new ExerciseSlide(placed).writeSolution(page);
                });
        List<Article.Block> written = new ArrayList<>(page);
        if (cause.isPresent()) {
            whole = false;
            String title = lecture.slides().get(number - 1).words().plainTitle();
            remarks.add("Slide " + number + (title.isBlank() ? "" : ", “" + title + "”,")
                    + " could not be worked out in full: " + cause.get() + ".");
            String gap = "This could not be worked out in full: " + cause.get() + ".";
            if (kind == Notes.Kind.SLIDES) {
                return List.of(projected.unsolved(gap));
            }
            if (kind == Notes.Kind.HANDOUT
                    && !slide.parts().isEmpty()
                    && written.stream()
                            .noneMatch(
                                    block -> block instanceof Article.Pictures || block instanceof Article.Reveals)) {
                written.add(new Article.Pictures(List.of(placed.figures().given(slide))));
            }
            written.add(RuleStatements.line(gap));
        }
        return written;
    }

    /** Does the work under a fresh budget, and tells why it stopped if it did. */
    private Optional<String> failure(Runnable work) {
        try {
            return budgets.get().runPunctually(() -> {
                work.run();
                return Optional.empty();
            });
        } catch (LimitException e) {
            // If it was the whole document that was cancelled, this ends it.
            Budget.poll();
            return Optional.of(e.reason());
        } catch (NotationException | ArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** Each group's turn comes after those before it, so no two have the same. An exercise with no answer has no variants. */
    private void vary(Map<Integer, Slide> slides, List<Integer> exercises, int group) {
        if (group == 1) {
            return;
        }
        Map<Integer, Slide> answered = ImmutableMap.copyOf(Maps.filterValues(
                slides,
                slide -> Homework.isExercise(slide)
                        && failure(() -> Variants.of(List.of(slide), evaluator)).isEmpty()));
        Iterator<Variants> each =
                Variants.of(List.copyOf(answered.values()), evaluator).iterator();
        Map<Integer, Variants> variants = new TreeMap<>(Maps.toMap(answered.keySet(), number -> each.next()));
        Map<Integer, Slide> found = new ConcurrentHashMap<>();
        for (int turn = 2; turn <= group; turn++) {
            found.clear();
            variants.entrySet()
                    .removeIf(own -> failure(
                                    () -> own.getValue().next().ifPresent(next -> found.put(own.getKey(), next)))
                            .isPresent());
        }
        List<Integer> shared = exercises.stream()
                .filter(number -> !found.containsKey(number))
                .map(number -> exercises.indexOf(number) + 1)
                .toList();
        if (!shared.isEmpty()) {
            remarks.add("No new variant was found of " + (shared.size() == 1 ? "exercise " : "exercises ")
                    + Joiner.on(", ").join(shared) + ", so there this group has what group 1 has.");
        }
        exercises.stream()
                .filter(number -> found.containsKey(number)
                        && !lecture.slides().get(number - 1).words().text().isBlank())
                .forEach(number -> remarks.add(number, "a variant has no text, since that spoke of another position."));
        slides.putAll(found);
    }
}
