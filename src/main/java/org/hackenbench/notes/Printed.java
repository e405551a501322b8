package org.hackenbench.notes;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hackenbench.document.Article;
import org.hackenbench.document.Explanations;
import org.hackenbench.document.Illustration;
import org.hackenbench.document.Likeness;
import org.hackenbench.document.Paper;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lecture.Repetition;
import org.hackenbench.notation.Format;
import org.hackenbench.text.markdown.Block;
import org.hackenbench.text.markdown.Manuscript;

/** What the pages of one lecture hold so far, so that its figures are numbered and no rule is stated twice. */
final class Printed {
    private static final Pattern LETTER = Pattern.compile("\\bG\\b");

    private final String chapter;
    private final AtomicInteger figures = new AtomicInteger();
    private final List<String> texts = new CopyOnWriteArrayList<>();
    private final Set<Article.Block> rules = ConcurrentHashMap.newKeySet();

    /** The chapter is 0 outside a book. */
    Printed(int chapter) {
        this.chapter = chapter == 0 ? "" : chapter + ".";
    }

    Article.Caption caption(TextRun words) {
        return new Article.Caption(chapter + figures.incrementAndGet(), words);
    }

    /** Notes the words of a slide, which may state the rules of a game. */
    void read(String text) {
        texts.add(text);
    }

    /** Those of some rules that neither the program nor the lecturer has stated. They now count as stated. */
    List<Article.Block> fresh(List<Article.Block> statements, String beside) {
        return statements.stream()
                .filter(rules::add)
                .filter(rule -> !(rule instanceof Article.Prose line)
                        || texts.stream()
                                .noneMatch(text -> Repetition.states(
                                        text, text.equals(beside), line.text().plain())))
                .toList();
    }

    /** The lecturer's text, in which each row of pictures that stands alone is a figure with its own words under it. */
    List<Article.Block> text(Manuscript text) {
        List<Article.Block> all = new ArrayList<>();
        List<Block> words = new ArrayList<>();
        for (Block block : text.blocks()) {
            String says = block instanceof Block.Images row
                    ? row.images().stream()
                            .map(Block.Image::alternative)
                            .filter(each -> !each.isBlank())
                            .collect(joining("; "))
                    : "";
            if (says.isEmpty()) {
                words.add(block);
            } else {
                all.add(new Article.Text(text.with(List.copyOf(words))));
                words.clear();
                all.add(new Article.Pictures(
                        Article.Text.pictures((Block.Images) block),
                        Optional.of(caption(TextRun.words(says.matches("(?s).*[.!?]") ? says : says + ".")))));
            }
        }
        all.add(new Article.Text(text.with(words)));
        return all;
    }

    /** It repeats neither the heading nor a picture or a formula that is above it. */
    Article.Argument argument(Explanation explanation, String heading, List<Article.Block> above) {
        List<Article.Block> printed = Paper.printed(above);
        List<Illustration> shown = Article.pictures(printed).toList();
        List<String> formulas = Streams.stream(Iterables.filter(printed, Article.Display.class))
                .map(Article.Display::tex)
                .toList();
        // All that the picture of a sum's parts adds to the sum is their values, and those are in a formula too.
        Predicate<Illustration> repeats = explanation.id() == TopicId.SUM_OF_PARTS
                ? picture -> (shown.isEmpty() && !formulas.isEmpty())
                        || shown.stream().anyMatch(earlier -> Likeness.haveOneDrawing(picture, earlier))
                : picture -> shown.stream().anyMatch(earlier -> Likeness.repeats(picture, earlier));
        boolean named = Stream.concat(
                                formulas.stream(),
                                shown.stream()
                                        .flatMap(picture -> picture.figure().labels())
                                        .map(label -> label.text().content()))
                        .anyMatch(LETTER.asPredicate())
                || Streams.stream(Iterables.filter(above, Article.Argument.class))
                        .flatMap(earlier -> Article.within(earlier.printed()))
                        .anyMatch(block -> block instanceof Article.Display display
                                && LETTER.matcher(display.tex()).find());
        boolean follows = above.stream().anyMatch(Article.Argument.class::isInstance);
        return Explanations.argument(
                !explanation.title().equalsIgnoreCase(heading.strip())
                        ? explanation.title()
                        : isOnlyALine(above) ? "" : "Worked example",
                named ? explanation.steps() : introduced(explanation, follows ? "the whole game" : "this game"),
                formulas,
                repeats.negate(),
                () -> Captions.ofArgument(explanation.id()).map(TextRun::words).map(this::caption));
    }

    /** The steps, of which the first says what G is if any uses that letter for the position. */
    private static List<Step> introduced(Explanation explanation, String game) {
        List<Step> steps = new ArrayList<>(explanation.steps());
        if (explanation.id() != TopicId.COMPARISON
                && !explanation.id().isOfAnOperator()
                && steps.stream()
                        .anyMatch(step -> LETTER.matcher(step.display().spell(Format.LATEX))
                                .find())) {
            steps.set(0, steps.get(0).after(Sentence.of("Call " + game + " {}.", Formulas.G)));
        }
        return steps;
    }

    private static boolean isOnlyALine(List<Article.Block> blocks) {
        return blocks.stream()
                .allMatch(block -> block instanceof Article.Text own
                        ? own.text().all().count() <= 1
                        : !(block instanceof Article.Pictures));
    }
}
