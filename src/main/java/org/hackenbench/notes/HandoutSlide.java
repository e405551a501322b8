package org.hackenbench.notes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.document.Article;
import org.hackenbench.document.Illustration;
import org.hackenbench.document.Likeness;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.pane.ComparePane;
import org.hackenbench.pane.EquationPane;
import org.hackenbench.pane.MovesPane;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.TablePane;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.pane.ValuePane;
import org.hackenbench.pane.View;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.ValueText;
import org.hackenbench.slide.SlideFrame;
import org.hackenbench.slide.SlideState;
import org.hackenbench.slide.Slides;
import org.hackenbench.solve.Effort;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.text.RichText;
import org.hackenbench.topics.Subject;

/** A slide in a handout: its text, the panes of its slide with their ink, and its explanation in full. */
final class HandoutSlide {

    private final PlacedSlide placed;
    private final Slide slide;
    private final SlideFigures figures;
    private final Evaluator evaluator;

    HandoutSlide(PlacedSlide placed) {
        this.placed = placed;
        slide = placed.slide();
        figures = placed.figures();
        evaluator = placed.evaluator();
    }

    /** A question stays one, since the class gets the handout too. */
    void write(List<Article.Block> page) {
        placed.noteWords();
        if (slide.page().filter(own -> !own.isAlive()).isPresent()) {
            Slide bare = slide.with(new SlideLayout(List.of(), SlideLayout.Arrangement.ROW));
            page.add(new Article.Pictures(
                    List.of(figures.page(SlideState.of(bare).viewed(view -> view.withPause(Integer.MAX_VALUE))))));
        }
        if (slide.words().question() != Question.NONE) {
            new ExerciseSlide(placed).writeForHandout(page);
            return;
        }
        page.addAll(placed.printed().text(placed.manuscript(true)));
        page.addAll(RuleStatements.own(placed));
        SlideState now = placed.state();
        List<PaneProvider> panes = Slides.panes(now);
        List<Explanation> explanations = panes.stream()
                .flatMap(pane -> pane.explanation(now, evaluator).stream())
                .toList();
        List<PaneProvider> wanted = drawn(panes, now, explanations.isEmpty());
        List<PaneProvider> drawn = isRedrawn(wanted, explanations, now) ? List.of() : wanted;
        List<Article.Block> answered =
                pictures(drawn, now, new Picture.Detail(true, slide.view().labels() != View.Labels.OFF, false));
        if (hasVerdict(panes, drawn, now)) {
            answered = withVerdict(answered, verdict(now.subject()).run());
        }
        List<PaneProvider> given =
                drawn.stream().filter(HandoutSlide::showsPosition).toList();
        if (slide.view().reveal().shows(Reveal.VALUE)
                || (given.isEmpty() && !placed.outline().hasValues())) {
            page.addAll(answered);
        } else {
            List<Illustration> bare = Lists.transform(given, pane -> picture(pane, now, SlideFigures.GIVEN));
            hide(page, List.of(new Article.Pictures(List.copyOf(bare))), answered);
        }
        if (!panes.isEmpty() && given.isEmpty()) {
            page.add(figures.playUnpictured(slide));
        }
        slide.ink().stream()
                .filter(SlideFrame::isLabelOnSlide)
                .forEach(label -> page.add(new Article.Prose(RichText.parseLine(label.text()))));
        if (explanations.stream().anyMatch(each -> !each.id().isOfAnOperator())
                && drawn.stream().noneMatch(HandoutSlide::showsPosition)) {
            page.addAll(typedGames(panes));
        }
        explanations.forEach(explanation ->
                page.add(placed.printed().argument(explanation, slide.words().title(), page)));
    }

    /** The panes that become figures. A reader who has only the page needs the position too, if its name or its value is used. */
    private List<PaneProvider> drawn(List<PaneProvider> panes, SlideState now, boolean unexplained) {
        List<PaneProvider> drawn = panes.stream()
                .filter(pane -> !pane.id().equals(ValuePane.ID)
                        && pane.explanation(now, evaluator).isEmpty())
                .filter(pane -> pane.needs()
                        .map(notion -> now.subject().theory().has(notion))
                        .orElse(true))
                .filter(pane -> !showsPosition(pane) || !slide.parts().isEmpty())
                .collect(toCollection(ArrayList::new));
        // An equation begins with the position.
        if (drawn.stream().anyMatch(pane -> pane.id().equals(EquationPane.ID))
                && now.followed().isEmpty()
                && slide.ink().isEmpty()
                && slide.view().labels() == View.Labels.OFF) {
            drawn.removeIf(pane -> pane.id().equals(PositionPane.ID));
        }
        boolean spoken = slide.naming().whole().isPresent()
                || (drawn.isEmpty() && !slide.parts().isEmpty());
        boolean derived = !slide.parts().isEmpty()
                && drawn.stream()
                        .anyMatch(
                                pane -> Set.of(ThermographPane.ID, MovesPane.ID).contains(pane.id()));
        if (!panes.isEmpty()
                && ((unexplained && spoken) || derived)
                && drawn.stream().noneMatch(HandoutSlide::showsPosition)) {
            drawn.add(0, new PositionPane());
        }
        return drawn;
    }

    /** Whether the only figure would be the position, with which an argument opens anyway, and writes more on it. */
    private boolean isRedrawn(List<PaneProvider> drawn, List<Explanation> explanations, SlideState now) {
        return drawn.size() == 1
                && drawn.get(0).id().equals(PositionPane.ID)
                && !explanations.isEmpty()
                && slide.ink().isEmpty()
                && slide.view().labels() == View.Labels.OFF
                && slide.view().reveal().shows(Reveal.VALUE)
                && slide.naming().whole().isEmpty()
                && Likeness.annotates(
                        Illustration.of(explanations.get(0).steps().get(0).figure()),
                        figures.of(drawn.get(0), now, Picture.Detail.USUAL));
    }

    /** An argument calls them G and H, and draws only those that have pictures. */
    private List<Article.Block> typedGames(List<PaneProvider> panes) {
        List<Subject> games = panes.contains(PaneProviders.COMPARE)
                ? new ComparePane.Sides(slide.setup()).games(evaluator)
                : List.of(placed.state().subject());
        if (games.size() > 2
                || !games.stream()
                        .allMatch(game ->
                                ExerciseSlide.isTyped(game) && !game.drawings().isEmpty())) {
            return List.of();
        }
        return List.of(new Article.Display(IntStream.range(0, games.size())
                .mapToObj(i -> ExerciseSlide.written(games.get(i), "GH".charAt(i) + " = "))
                .collect(joining(",\\quad "))));
    }

    /** Who wins is said only of one game that the reader can see. */
    private boolean hasVerdict(List<PaneProvider> panes, List<PaneProvider> drawn, SlideState now) {
        return drawn.stream().anyMatch(HandoutSlide::showsPosition)
                && panes.stream()
                        .anyMatch(pane ->
                                pane.id().equals(ValuePane.ID) || pane.id().equals(PositionPane.ID))
                && !slide.setup().apart()
                && isQuickToAdd(now.subject());
    }

    /** It ends the caption of the figure that it is about, which is the first. */
    private static List<Article.Block> withVerdict(List<Article.Block> figures, TextRun verdict) {
        List<Article.Block> all = new ArrayList<>(figures);
        if (!all.isEmpty()
                && all.get(0) instanceof Article.Pictures row
                && row.caption().isPresent()) {
            Article.Caption caption = row.caption().get();
            all.set(
                    0,
                    new Article.Pictures(
                            row.pictures(),
                            Optional.of(new Article.Caption(
                                    caption.number(),
                                    caption.words().then(TextRun.words(" ")).then(verdict)))));
        } else {
            all.add(Article.Prose.of(verdict));
        }
        return all;
    }

    /** The answers wait for a click. If the text has some too, then what is on the page is part of each stage. */
    private void hide(List<Article.Block> page, List<Article.Block> given, List<Article.Block> answered) {
        List<Article.Block> before = new ArrayList<>(given);
        List<Article.Block> after = new ArrayList<>(answered);
        if (placed.outline().hasValues()) {
            before.add(0, new Article.Text(placed.manuscript(false)));
            after.addAll(0, page);
            page.clear();
        }
        page.add(new Article.Reveals(List.of(before, after)));
    }

    /** The value of an intricate sum would fill pages, so its parts are left to speak for it. */
    private static boolean isQuickToAdd(Subject game) {
        return !game.hasValue()
                || Effort.quickSum(NormalPlay.of(game.sum()).partValues()).isPresent();
    }

    static boolean showsPosition(PaneProvider pane) {
        return pane.id().equals(PositionPane.ID) || pane.id().equals(EquationPane.ID);
    }

    /** Panes that fit side by side are one figure, and the position comes first. */
    private List<Article.Block> pictures(List<PaneProvider> panes, SlideState now, Picture.Detail detail) {
        boolean inked = slide.ink().stream().anyMatch(SlideFrame::isStrokeOnPage);
        List<PaneProvider> inPlace = panes.stream()
                .filter(pane -> inked && Slides.shown(now).panes().contains(pane.id()))
                .toList();
        List<PaneProvider> apart = panes.stream()
                .filter(pane -> !inPlace.contains(pane) && !pane.id().equals(TablePane.ID))
                .sorted(Comparator.comparing(pane -> !showsPosition(pane)))
                .toList();
        Map<PaneProvider, Illustration> drawn = Maps.toMap(apart, pane -> picture(pane, now, detail));
        List<Article.Block> all = new ArrayList<>();
        for (List<PaneProvider> row : Layout.lines(
                apart,
                pane -> requireNonNull(drawn.get(pane)).width(),
                0.97 * Article.TEXT_WIDTH,
                Article.Pictures.GAP)) {
            List<Illustration> pictures = row.stream().map(drawn::get).toList();
            all.add(
                    pictures.stream().noneMatch(Illustration::isDrawing)
                            ? new Article.Pictures(pictures)
                            : figure(pictures, row, now));
        }
        panes.stream()
                .filter(pane -> pane.id().equals(TablePane.ID) && !inPlace.contains(pane))
                .forEach(pane -> all.add(Captions.ofTable(figures.of(pane, now, detail), placed.printed())));
        if (inked) {
            figures.withStrokesBeside(inPlace, now, detail)
                    .ifPresent(picture -> all.add(figure(
                            List.of(picture.offering(() -> inPlace.stream()
                                    .flatMap(pane -> figures.activities().solved(pane, now).stream())
                                    .toList())),
                            inPlace,
                            now)));
        }
        return all;
    }

    private Illustration picture(PaneProvider pane, SlideState now, Picture.Detail detail) {
        return figures.of(pane, now, detail).offering(() -> figures.activities().solved(pane, now));
    }

    private Article.Pictures figure(List<Illustration> pictures, List<PaneProvider> panes, SlideState now) {
        return new Article.Pictures(
                pictures,
                Optional.of(panes)
                        .filter(some -> !some.isEmpty())
                        .map(some -> placed.printed()
                                .caption(Captions.of(some, now, true).run())));
    }

    /** The value and who wins. */
    static Sentence verdict(Subject subject) {
        return ValueText.of(subject.convention().value(subject.sum()), subject.form())
                .verdict(subject.naming());
    }
}
