package org.hackenbench.slide;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.analysis.Result;
import org.hackenbench.document.pdf.PdfPage;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Rect;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.lecture.SlideWords;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PanePlan;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.Reworded;
import org.hackenbench.pane.TablePane;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.pane.ValuePane;
import org.hackenbench.picture.TableSettings;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.solve.Convention;

/** Which panes a slide has. */
public final class Slides {
    /** So many are drawn on each side of the open page. */
    private static final int PAGES_NEAR = 12;

    /** How many times its height a long sum is wide. */
    private static final double LONG = 9;

    private Slides() {}

    /** The slide's own choice, or else one that suits its game. That looks at no value, and so gives none away. */
    public static SlideLayout chosen(Slide slide) {
        return slide.layout().orElseGet(() -> new SlideLayout(suiting(slide), SlideLayout.Arrangement.ROW));
    }

    private static List<String> suiting(Slide slide) {
        List<Drawing> parts = slide.parts();
        if (slide.words().kind() != SlideWords.Kind.PLAIN) {
            return List.of();
        }
        if (!slide.view().get(TableSettings.KEY).formula().isBlank()) {
            return parts.stream().allMatch(Drawing::isBlank)
                    ? List.of(TablePane.ID)
                    : List.of(PositionPane.ID, TablePane.ID);
        }
        if (parts.isEmpty()
                || ((!slide.words().text().isBlank() || slide.question() == Question.WRITTEN)
                        && parts.size() == 1
                        && parts.get(0).isBlank())) {
            return List.of();
        }
        if (Set.of(Question.COMPARE, Question.SIMPLIFY).contains(slide.question())
                || slide.measure().isPresent()) {
            return List.of((slide.question() == Question.COMPARE ? PaneProviders.COMPARE : PaneProviders.EXPLAIN).id());
        }
        if (slide.question() == Question.WINNING_MOVES && !parts.stream().allMatch(Drawing::hasMarkableMoves)) {
            return List.of(PositionPane.ID, PaneProviders.MOVES.id());
        }
        return slide.question() == Question.THERMOGRAPH
                        || (slide.question() == Question.NONE
                                && parts.size() <= 2
                                && slide.convention() == Convention.NORMAL
                                && parts.stream()
                                        .flatMap(part -> part.position().ruleset().stream())
                                        .anyMatch(Ruleset::isOftenHot))
                ? List.of(PositionPane.ID, ThermographPane.ID)
                : List.of(PositionPane.ID);
    }

    /** The slide with its position shown, if it had only words. */
    public static Slide withPosition(Slide slide) {
        return chosen(slide).panes().isEmpty() ? slide.with(chosen(slide).toggling(PositionPane.ID)) : slide;
    }

    /** What is on the slide just now: an enlarged pane alone, and in play always the position. */
    public static SlideLayout shown(SlideState now) {
        SlideLayout chosen = chosen(now.slide());
        Optional<String> alone = PaneNavigation.enlarged(now)
                .map(id -> id.equals(PaneNavigation.TABS) ? now.view().tab() : id)
                .or(() -> Optional.of(PositionPane.ID)
                        .filter(id -> now.match().isPresent() && !chosen.panes().contains(id)));
        return alone.map(id -> new SlideLayout(List.of(id), SlideLayout.Arrangement.ROW))
                .orElseGet(() -> isLongSumBesideValue(chosen, now.slide())
                        ? new SlideLayout(chosen.panes(), SlideLayout.Arrangement.COLUMN)
                        : chosen);
    }

    /** A long, low sum needs the slide's whole width, so its value goes under it. */
    private static boolean isLongSumBesideValue(SlideLayout layout, Slide slide) {
        if (layout.arrangement() != SlideLayout.Arrangement.ROW
                || !layout.panes().equals(List.of(PositionPane.ID, ValuePane.ID))
                || slide.parts().size() < 2
                || slide.setup().apart()
                || slide.page().isPresent()) {
            return false;
        }
        List<Rect> frames = slide.parts().stream().map(Drawing::frame).toList();
        return frames.stream().mapToDouble(Rect::width).sum()
                > LONG * frames.stream().mapToDouble(Rect::height).max().orElseThrow();
    }

    public static List<PaneProvider> panes(SlideState now) {
        return shown(now).panes().stream()
                .flatMap(id -> PaneProviders.withId(id).stream())
                .toList();
    }

    /** Whether it has words or ink, and no pane. */
    public static boolean isOfWords(Slide slide) {
        return chosen(slide).panes().isEmpty() && !slide.isEmpty();
    }

    /** Whether it is a page of a PDF with nothing over it but ink. */
    public static boolean isBarePage(Slide slide) {
        return slide.page().isPresent() && chosen(slide).panes().isEmpty();
    }

    /** The overlay that the class sees just now, if the slide has a page. */
    public static Optional<PdfPage> page(SlideState now) {
        return now.slide().page().map(page -> page.frame().overlay(SlideClick.pauses(now)));
    }

    /** The pages that a few clicks may show, so that they can be drawn in time: the next, the one before, and then the others. */
    public static List<PdfPage> pagesNear(SlideState now, boolean whole) {
        Lecture lecture = now.lecture();
        Function<Integer, Stream<PdfPage>> pages = index -> lecture.slides().get(index).page().stream()
                .flatMap(page -> whole
                        ? Stream.of(page.frame().last())
                        : IntStream.range(0, page.frame().overlays()).mapToObj(page.frame()::overlay));
        int here = lecture.current();
        int passed = whole ? 0 : SlideClick.pauses(now);
        NavigableSet<Integer> talk = lecture.talk();
        List<PdfPage> later = Stream.concat(
                        pages.apply(here).skip(passed + 1L),
                        talk.tailSet(here, false).stream().limit(PAGES_NEAR).flatMap(pages))
                .limit(PAGES_NEAR)
                .toList();
        List<PdfPage> earlier = Lists.reverse(Stream.concat(
                        talk.descendingSet().tailSet(here, false).stream()
                                .limit(PAGES_NEAR)
                                .sorted()
                                .flatMap(pages),
                        pages.apply(here).limit(passed))
                .toList());
        return Stream.of(
                        later.stream().limit(1),
                        earlier.stream().limit(1),
                        later.stream(),
                        earlier.stream().limit(PAGES_NEAR))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** What the formula bar says. Bare ground that the slide does not show is nothing. */
    public static String formula(Slide slide) {
        return isOfWords(slide) && slide.parts().stream().allMatch(Drawing::isBlank) ? "" : slide.formula();
    }

    /** What a pane shows on the open slide. */
    public static Result<PanePlan> plan(PaneProvider pane, SlideState now) {
        return pane.onSlide(now)
                .map(plan -> new Reworded(plan, now.slide().words().wording()));
    }
}
