package org.hackenbench.pane;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Stills;
import org.hackenbench.explain.TextTable;
import org.hackenbench.explain.Theorem;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Legibility;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.Spot;
import org.hackenbench.text.RichText;
import org.hackenbench.text.TextBlock;

/** A step in a room: its words, formula and cases, with its picture beside or under them, whichever lets it be larger. */
final class StepFigure {
    private static final double WORDS_BESIDE = 0.5;
    private static final List<Double> WIDER = List.of(0.68, 0.62, 0.56);
    /** In sizes of type. Beside a picture in a narrower room, a line would hold two or three words. */
    private static final int NARROWEST_SPLIT = 28;
    /** The height, in sizes of type, of the buttons that lie over the foot of the words in the workbench. */
    private static final double BUTTONS = 2.3;

    /** The sizes of type that are tried on a slide, as multiples of the least. */
    private static final List<Double> LARGER = List.of(1.3, 1.2, 1.1);

    private static final int MOST_DEFINED = 3;
    private static final int MOST_MEASURED = 24;
    private static final String LINK = "link ";
    private final Step step;
    private final String pane;
    private final PaneRoom room;
    private final Stills.Still still;
    private final double type;
    private final Predicate<Step> pictured;
    private final Items items = new Items();

    /** How many of the step's cases are shown. */
    private int cases;

    /** Where the words stand on a slide. */
    private Optional<Rect> text = Optional.empty();

    /**
     * The picture's place is chosen for all the steps of its still at once, and the type for all of the explanation. A list
     * of cases may take smaller type than the rest.
     *
     * @param pictured whether a step's picture is drawn here
     */
    StepFigure(Step step, Stills.Still still, List<Step> all, Predicate<Step> pictured, String pane, PaneRoom room) {
        this(
                step,
                still,
                LARGER.stream()
                        .filter(type -> !room.inWorkbench()
                                && all.size() <= MOST_MEASURED
                                && all.stream()
                                        .filter(other -> other.lines().isEmpty() || other.equals(step))
                                        .allMatch(other ->
                                                new StepFigure(other, still, type, pictured, pane, room).fitsLarge()))
                        .findFirst()
                        .orElse(1.0),
                pictured,
                pane,
                room);
    }

    private StepFigure(
            Step step, Stills.Still still, double type, Predicate<Step> pictured, String pane, PaneRoom room) {
        this.type = type;
        this.pictured = pictured;
        this.step = step;
        this.still = still;
        this.pane = pane;
        this.room = room;
        cases = step.lines().size();
    }

    private Stream<StepFigure> company() {
        return still.steps().stream().map(other -> new StepFigure(other, still, type, pictured, pane, room));
    }

    /** Some words where a step would stand in the workbench. */
    static PaneFigure note(String words, String pane, PaneRoom room) {
        Rect rect = room.rect().grown(-0.7 * room.least());
        return new PaneFigure()
                .adding(TextBlock.of(TextRun.words(words), rect.width(), room.least(), Role.MUTED)
                        .at(rect.left(), rect.top()))
                .saying(List.of(new PaneFigure.Item(pane + "-text", rect, words, Optional.empty())));
    }

    /** All of the step, with every link. Words that are too long for the room scroll beside the picture. */
    PaneFigure scrolling(LetterLines letters) {
        Rect rect = room.rect();
        double size = room.least();
        Rect inner = new Rect(
                rect.left() + 0.8 * size,
                rect.top() + 0.5 * size,
                rect.right() - 0.4 * size,
                rect.bottom() - BUTTONS * size);
        Rect beside = besideWords(inner, letters);
        Layout wide = whole(inner.width(), letters);
        Rect below = roomBelow(company().map(other -> other.whole(inner.width(), letters)), inner);
        boolean stacked = below.height() > 10 * size && scale(below) > 1.2 * scale(beside);
        Layout words = (stacked ? wide : whole(beside.left() - inner.left() - 0.8 * size, letters))
                .in(inner, Align.START, Align.START);
        double length = (stacked ? wide : words.figure()).height() + (BUTTONS + 0.7) * size;
        return new PaneFigure()
                .adding(words)
                .saying(items.in(words))
                .scrolling(
                        rect.withRight(stacked ? rect.right() : beside.left()).withBottom(rect.top() + length))
                .with(new PaneFigure.Inset(step.figure(), still.frame(), stacked ? below : beside));
    }

    /** The picture's room in the workbench. Words that would scroll get more of the width, if the picture can spare it. */
    private Rect besideWords(Rect inner, LetterLines letters) {
        Rect rect = room.rect();
        double size = room.least();
        DoubleFunction<Rect> from = share -> rect.grown(-0.3 * size).withLeft(rect.left() + rect.width() * share);
        Rect usual = from.apply(WORDS_BESIDE);
        double width = usual.left() - inner.left() - 0.8 * size;
        if (company().allMatch(other -> other.whole(width, letters).height() <= inner.height())) {
            return usual;
        }
        return WIDER.stream()
                .map(from::apply)
                .filter(area -> scale(area) >= 0.95 * scale(usual))
                .findFirst()
                .orElse(usual);
    }

    private Layout whole(double width, LetterLines letters) {
        double size = room.least();
        String spoken = Stream.concat(Stream.of(step.words(), Sentence.of("{}", step.display())), step.lines().stream())
                .map(line -> line.plain(Format.UNICODE))
                .collect(joining(" "));
        List<Layout> buttons = new ArrayList<>();
        for (Link link : step.links()) {
            if (!(link instanceof Link.InPicture)) {
                buttons.add(items.button("button " + buttons.size(), link.label(), 0.92 * size, link));
            }
        }
        return Layout.column(
                0.5 * size,
                Align.START,
                items.spoken(pane + "-text", spoken, statement(width, size, 0)),
                letters.lines(step.where(), width, size, items),
                Layout.wrap(width, 0.4 * size, buttons));
    }

    /** As much of the step as the back row can read. The name tells it from other steps, for the ink on it. */
    PaneFigure fitted(String name) {
        Rect rect = room.rect();
        double least = room.least();
        while (cases > 1 && words(rect.width()).height() > rect.height()) {
            Budget.poll();
            cases--;
        }
        boolean cut = cases < step.lines().size();
        Layout wide = wide();
        Layout narrow = narrow();
        boolean splits = narrow.height() <= rect.height();
        // A step with too many words to stand beside the picture does not make the others give up that place.
        Rect below = roomBelow(
                splits
                        ? company()
                                .filter(other -> other.narrow().height() <= rect.height())
                                .map(StepFigure::wide)
                        : Stream.of(wide),
                rect);
        Rect beside = rect.withLeft(rect.left() + rect.width() * wordsShare());
        boolean bare = !pictured.test(step) || step.figure().isEmpty();
        boolean stacked = bare
                || !splits
                || (rect.width() * wordsShare() < NARROWEST_SPLIT * WORDS_BESIDE * least && below.height() > 5 * least)
                || scale(below) > 1.1 * scale(beside);
        Figure words = stacked
                ? wide.at(
                        rect.left(),
                        rect.top() + (bare ? Math.max(0, Math.min(2 * least, (rect.height() - wide.height()) / 2)) : 0))
                : narrow.at(rect.left(), rect.top() + Math.min(2 * least, (rect.height() - narrow.height()) / 2));
        Figure fitting = words.filter(mark -> mark.bounds().bottom() <= rect.bottom() + 4);
        Figure enlarged = Legibility.atLeast(fitting, least, rect);
        // A line that is a little small is better than a gap in a sentence.
        Figure legible = Legibility.lost(fitting, enlarged) > 0 ? fitting : enlarged;
        boolean drawn = !bare && (!stacked || (below.height() >= 3 * least && !cut));
        Rect bounds = words.bounds();
        text = Optional.of(bounds);
        // Ink anywhere in the room belongs to this step, and must not lie over the next.
        Spot spot = new Spot(
                InkStroke.Anchor.in(pane, name + " words"), rect, Placement.shift(bounds.left(), bounds.top()));
        Rect area = stacked ? below.withBottom(Math.max(below.top() + 1, below.bottom() - least / 2)) : beside;
        PaneFigure picture = picture(name, drawn ? step.figure() : Figure.EMPTY, area);
        // Under a list of cases, no picture is better than a small one that has lost labels.
        boolean spoilt = stacked && cases > 0 && picture.crowded() && area.height() < 6 * least;
        return (spoilt ? new PaneFigure().crowdedIf(true) : picture)
                .adding(legible)
                .inkedAt(List.of(spot))
                .crowdedIf(cut || Legibility.lost(words, legible) > 0);
    }

    /**
     * A table with gaps would mislead. Until it is whole it takes smaller type, and then the room that its still keeps for
     * other steps. Failing that, it is left out.
     */
    private PaneFigure picture(String name, Figure figure, Rect area) {
        PaneFigure usual = PaneFigure.fitted(pane, name, figure, still.frame(), room.with(area));
        if (step.table().equals(TextTable.NONE) || entries(usual.figure()) == entries(figure)) {
            return usual;
        }
        return Stream.of(still.frame(), figure.bounds())
                .flatMap(frame -> DoubleStream.of(0.85, 0.7, 0.55)
                        .mapToObj(share -> PaneFigure.fitted(
                                pane, name, figure, frame, PaneRoom.of(new SlideRoom(area, share * room.least())))))
                .filter(smaller -> entries(smaller.figure()) == entries(figure))
                .findFirst()
                .orElseGet(PaneFigure::new)
                .crowdedIf(true);
    }
    /** A label on a tag is not counted, since it leaves a dot where it has no room. */
    private static long entries(Figure figure) {
        return figure.labels().filter(label -> !label.tag()).count();
    }

    /** The case, position or theorem that a click asks for. */
    Optional<Reading.Detour> detourAt(PaneFigure.Click click) {
        Optional<Reading.Detour> theorem = Optional.empty();
        for (int i = 0; i < step.links().size(); i++) {
            Link link = step.links().get(i);
            if (click.pick().equals(Optional.of(link instanceof Link.InPicture picked ? picked.pick() : LINK + i))) {
                return Optional.of(
                        new Reading.Detour(link instanceof Link.InPicture picked ? picked.link() : link, i, 1));
            }
            if (link instanceof Theorem
                    && theorem.isEmpty()
                    && text.filter(words -> words.contains(click.point())).isPresent()) {
                theorem = Optional.of(new Reading.Detour(link, i, 1));
            }
        }
        return theorem;
    }

    private Layout wide() {
        return words(room.rect().width());
    }

    private Layout narrow() {
        return words(room.rect().width() * wordsShare() - room.least());
    }

    /** On a slide, a picture as slender as a stalk needs only a strip beside the words. */
    private double wordsShare() {
        return still.frame().width() < still.frame().height() / 2 ? 0.72 : WORDS_BESIDE;
    }

    /** What is left under the longest of some words. */
    private Rect roomBelow(Stream<Layout> words, Rect rect) {
        double height = words.mapToDouble(Layout::height).max().orElse(rect.height());
        return rect.withTop(Math.min(rect.top() + height + room.least() / 2, rect.bottom() - 1));
    }

    private double scale(Rect area) {
        return Placement.fitting(still.frame(), area, SlideRoom.LARGEST).scale();
    }

    private boolean fitsLarge() {
        double height = room.rect().height();
        return step.where().size() <= 1
                && (wide().height() <= height / 2
                        || (room.rect().width() >= NARROWEST_SPLIT * room.least() && narrow().height() <= height)
                        || (wide().height() <= height && !pictured.test(step)));
    }

    private Layout words(double width) {
        return withChoices(width, type * room.least(), Math.min(step.where().size(), MOST_DEFINED));
    }

    private Layout withChoices(double width, double size, int defined) {
        List<Mark> tags = new ArrayList<>();
        for (int i = 0; i < step.links().size(); i++) {
            if (step.links().get(i) instanceof Link.Choice choice) {
                tags.add(Mark.of(
                        TextShape.math(choice.label().run().content(), Point.ORIGIN, size)
                                .onTag(),
                        Role.TAG,
                        LINK + i));
            }
        }
        return Layout.column(
                0.5 * size, Align.START, statement(width, size, defined), Layout.wrap(width, 0.4 * size, tags));
    }

    /** The words, the formula, the cases, and what so many of the letters stand for. */
    private Layout statement(double width, double size, int defined) {
        List<RichText.Paragraph> lines = new ArrayList<>(
                Lists.transform(step.lines().subList(0, cases), line -> new RichText.Paragraph("•", line.run())));
        if (cases < step.lines().size()) {
            lines.add(new RichText.Paragraph(
                    "•",
                    TextRun.words("… and " + (step.lines().size() - cases)
                            + (step.lines().size() - cases == 1 ? " more case" : " more cases") + " of this kind.")));
        }
        if (defined > 0) {
            Sentence.Maths letters = Sentence.joined(Sentence.AND, step.where().subList(0, defined));
            lines.add(new RichText.Paragraph(
                    "",
                    Sentence.of(defined < step.where().size() ? "where {}, and so on" : "where {}", letters)
                            .run()));
        }
        TextRun display = TextRun.math(step.display().spell(Format.LATEX));
        Layout formula = room.inWorkbench()
                ? TextBlock.of(display, width, 1.25 * size, Role.INK)
                : TextBlock.centred(display, width, 1.2 * size, Role.INK);
        return Layout.column(
                0.5 * size,
                Align.START,
                Layout.column(
                        (room.inWorkbench() ? 0.3 : 0.6) * size,
                        Align.START,
                        TextBlock.of(step.words().run(), width, size, Role.INK),
                        formula),
                TextBlock.of(new RichText(lines, "", List.of()), width, size, Role.INK));
    }
}
