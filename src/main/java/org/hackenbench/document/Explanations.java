package org.hackenbench.document;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Stills;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextRun;
import org.hackenbench.text.MathReading;

/** Sets explanations for a page. */
public final class Explanations {
    private static final PaperSize BESIDE =
            new PaperSize(Article.Aside.WIDEST, 4.6 * PaperSize.UNITS_PER_CM, 0.7, false);
    private static final PaperSize BELOW =
            new PaperSize(0.92 * Article.TEXT_WIDTH, 7 * PaperSize.UNITS_PER_CM, 0.7, false);
    private static final double SMALLEST_BESIDE = 0.52;
    private static final double SMALLEST_FLAT_BESIDE = 0.58;

    /** The most lines of text that stand beside one picture, since no page can end among them. */
    private static final int MOST_BESIDE = 16;

    private static final int MOST_CASES_BESIDE = 3;

    private final List<Step> steps;
    private final List<Figure> figures;
    private final Set<Illustration> given = new HashSet<>();
    private final StepText text = new StepText();

    private Explanations(List<Step> steps) {
        this.steps = steps;
        figures = Lists.transform(
                steps.stream().map(step -> Suppliers.memoize(step::figure)).toList(), Supplier::get);
    }

    public static Article article(List<Explanation> explanations) {
        return new Article(
                Article.Front.NONE,
                false,
                explanations.stream().map(Explanations::section).toList());
    }

    private static Article.Section section(Explanation explanation) {
        return Article.Section.of(
                explanation.title(),
                Article.Rank.SECTION,
                List.of(argument("", explanation.steps(), List.of(), any -> true, Optional::empty)));
    }

    /** One step, counted from 0, on a page of its own. */
    public static List<Article.Block> alone(List<Step> steps, int index) {
        Explanations writer = new Explanations(steps);
        return with(writer.text.of(steps.get(index)), writer.picture(index), Optional.empty());
    }

    /** The same with its number, and with a narrow picture beside it. */
    public static List<Article.Block> printedAlone(List<Step> steps, int index) {
        Explanations writer = new Explanations(steps);
        Optional<Illustration> picture = writer.picture(index).filter(Illustration::isDrawing);
        Article.Pictures beside = new Article.Pictures(picture.stream().toList());
        boolean narrow = Article.Aside.suits(beside);
        Article.Steps step = new Article.Steps(List.of(new Article.NumberedStep(
                index + 1, with(writer.text.of(steps.get(index)), picture.filter(any -> !narrow), Optional.empty()))));
        return List.of(narrow ? new Article.Aside(List.of(step), beside) : step);
    }

    /**
     * On paper, the steps that mark up one figure share it, as the last of them leaves it. A figure that differs from the one
     * before it only in details is left out.
     *
     * @param above the formulas that the reader has just seen
     * @param captions gives the next for a figure that stands apart from some of its steps
     */
    public static Article.Argument argument(
            String title,
            List<Step> steps,
            List<String> above,
            Predicate<Illustration> wanted,
            Supplier<Optional<Article.Caption>> captions) {
        Explanations writer = new Explanations(steps);
        above.forEach(writer.text::isNew);
        List<Article.NumberedStep> clicked = new ArrayList<>();
        List<Article.Block> printed = new ArrayList<>();
        for (int from = 0; from < steps.size(); ) {
            int to = writer.endOfMarking(from);
            int start = from;
            int shown = to - 1;
            while (to < steps.size() && (writer.figures.get(to).isEmpty() || writer.addsLittle(shown, to))) {
                to++;
            }
            List<Article.NumberedStep> run = IntStream.range(from, to)
                    .mapToObj(i -> new Article.NumberedStep(i + 1, writer.text.of(steps.get(i))))
                    .toList();
            Optional<Illustration> last = writer.picture(shown).filter(writer.given::add);
            Optional<Illustration> figure = last.flatMap(
                            own -> writer.unlit(start, shown).or(() -> last))
                    .filter(Illustration::isDrawing)
                    .filter(Explanations::hasReadableGames)
                    .filter(wanted);
            boolean beside =
                    figure.filter(own -> own.width() <= Article.Aside.WIDEST).isPresent()
                            && (run.size() == 1 || lines(run) <= MOST_BESIDE);
            Optional<Article.Caption> caption =
                    figure.isPresent() && !beside && shown > from ? captions.get() : Optional.empty();
            for (Article.NumberedStep step : run) {
                boolean ends = step.number() - 1 == shown;
                Optional<Illustration> own =
                        ends ? last : writer.picture(step.number() - 1).filter(writer.given::add);
                clicked.add(
                        new Article.NumberedStep(step.number(), with(step.blocks(), own, caption.filter(any -> ends))));
            }
            if (beside) {
                printed.addAll(aside(run, figure.orElseThrow()));
            } else {
                Article.NumberedStep first = referring(run.get(0), caption);
                // A figure without a number has nothing but its place to tie it to its step.
                printed.addAll(
                        caption.isPresent()
                                ? with(List.of(new Article.Steps(List.of(first))), figure, caption)
                                : List.of(new Article.Steps(List.of(new Article.NumberedStep(
                                        first.number(), with(first.blocks(), figure, caption))))));
                printed.addAll(run.size() > 1 ? List.of(new Article.Steps(run.subList(1, run.size()))) : List.of());
            }
            from = to;
        }
        return new Article.Argument(title, clicked, steps.size() == 1 ? unnumbered(printed) : printed);
    }

    /** A long list of cases at the end has the whole width, under the picture. */
    private static List<Article.Block> aside(List<Article.NumberedStep> run, Illustration picture) {
        Article.NumberedStep last = run.get(run.size() - 1);
        int end = last.blocks().size() - 1;
        boolean under = end > 0
                && last.blocks().get(end) instanceof Article.Prose cases
                && cases.text().paragraphs().size() > MOST_CASES_BESIDE;
        List<Article.NumberedStep> kept = new ArrayList<>(run);
        kept.set(
                run.size() - 1,
                under ? new Article.NumberedStep(last.number(), last.blocks().subList(0, end)) : last);
        Article.Aside both =
                new Article.Aside(List.of(new Article.Steps(kept)), new Article.Pictures(List.of(picture)));
        return under ? List.of(both, last.blocks().get(end)) : List.of(both);
    }

    /** A lone step needs no number. */
    private static List<Article.Block> unnumbered(List<Article.Block> blocks) {
        return blocks.stream()
                .flatMap(block -> block instanceof Article.Steps list
                        ? list.steps().get(0).blocks().stream()
                        : Stream.of(
                                block instanceof Article.Aside aside
                                        ? new Article.Aside(unnumbered(aside.words()), aside.picture())
                                        : block))
                .toList();
    }

    private static List<Article.Block> with(
            List<Article.Block> words, Optional<Illustration> picture, Optional<Article.Caption> caption) {
        return Stream.concat(words.stream(), picture.map(own -> new Article.Pictures(List.of(own), caption)).stream())
                .toList();
    }

    private static Article.NumberedStep referring(Article.NumberedStep step, Optional<Article.Caption> caption) {
        List<Article.Block> blocks = new ArrayList<>(step.blocks());
        TextRun first =
                ((Article.Prose) blocks.get(0)).text().paragraphs().get(0).text();
        caption.ifPresent(own ->
                blocks.set(0, Article.Prose.of(first.then(TextRun.words(" See " + own.name() + ".")))));
        return new Article.NumberedStep(step.number(), blocks);
    }

    /** Roughly how many lines some steps take beside a picture. */
    private static int lines(List<Article.NumberedStep> run) {
        return run.stream()
                .flatMap(step -> step.blocks().stream())
                .mapToInt(block -> block instanceof Article.Prose prose
                        ? prose.text().paragraphs().stream()
                                .mapToInt(
                                        line -> 1 + MathReading.of(line.text()).length() / 52)
                                .sum()
                        : 1)
                .sum();
    }

    /** A tree of games in braces only repeats the words, so it is not worth small print. */
    private static boolean hasReadableGames(Illustration picture) {
        return picture.figure()
                .labels()
                .noneMatch(label ->
                        label.tag() && label.text().content().contains("\\{") && label.size() < 0.65 * PaperSize.TYPE);
    }

    /** The first step after one whose picture is no further marking of the one before it. */
    private int endOfMarking(int from) {
        int to = from + 1;
        while (to < steps.size() && Stills.marksUp(figures.get(to - 1), figures.get(to))) {
            to++;
        }
        return to;
    }

    /** The last picture is the result, so it is never left out if it draws a line of its own, such as a mast. */
    private boolean addsLittle(int shown, int later) {
        List<Shape> drawn = Lists.transform(figures.get(shown).marks(), Mark::shape);
        return Stills.areAlike(figures.get(shown), figures.get(later))
                && (later < steps.size() - 1
                        || figures.get(later).marks().stream()
                                .allMatch(mark -> !(mark.shape() instanceof Line)
                                        || mark.role() == Role.HALO
                                        || drawn.contains(mark.shape())));
    }

    /** A glow that moves on from step to step means nothing in the one picture that they share. */
    private Optional<Illustration> unlit(int first, int last) {
        Predicate<Mark> glows = mark -> mark.role() == Role.HALO;
        List<Mark> before = figures.get(first).filter(glows).marks();
        List<Mark> after = figures.get(last).filter(glows).marks();
        return !before.isEmpty() && !after.isEmpty() && Collections.disjoint(before, after)
                ? Optional.of(sized(last, figures.get(last).filter(glows.negate())))
                : Optional.empty();
    }

    private Optional<Illustration> picture(int index) {
        return Optional.of(figures.get(index))
                .filter(figure -> !figure.isEmpty())
                .map(figure -> sized(index, figure));
    }

    /** At the scale that suits the frame which those of neighbouring steps share. A flat one costs little room under its words. */
    private Illustration sized(int index, Figure figure) {
        Rect frame = Stills.around(steps, index).frame();
        Illustration beside = BESIDE.holding(frame).fit(figure);
        double smallest = frame.width() > 3 * frame.height() ? SMALLEST_FLAT_BESIDE : SMALLEST_BESIDE;
        if (beside.warnings().isEmpty() && frame.width() * smallest <= BESIDE.width()) {
            return beside;
        }
        Illustration below = BELOW.holding(frame).fit(figure);
        return below.warnings().isEmpty()
                ? below
                : BELOW.scaled(1).holding(frame).fit(figure);
    }
}
