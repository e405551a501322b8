package org.hackenbench.slide;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.PhotoShape;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Page;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.lecture.SlideWords;
import org.hackenbench.pane.EquationPane;
import org.hackenbench.pane.ExplainPane;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.ValuePane;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.Spot;
import org.hackenbench.text.Fault;
import org.hackenbench.text.RichText;
import org.hackenbench.text.TextBlock;
import org.hackenbench.text.markdown.Manuscript;
import org.hackenbench.text.markdown.ManuscriptLayout;

/**
 * A slide without its panes: the title, the text, and a room for each pane.
 *
 * @param moves the part of the words that is a diagram of the rules
 * @param rooms by the panes' ids
 * @param shrunk whether the words took type that the back row cannot read
 * @param faults of the text
 */
public record SlideFrame(
        SlideShape shape,
        Figure words,
        Figure moves,
        List<Spot> spots,
        Map<String, SlideRoom> rooms,
        boolean shrunk,
        List<Fault> faults) {
    /** What ink sticks to if it is on no pane. */
    private static final String ID = "slide";

    /** The slide's empty ground, as opposed to its title and its text. */
    public static final InkStroke.Anchor PAGE = InkStroke.Anchor.in(ID, "page");

    /** Ink on a picture is measured as if the picture were this wide. */
    static final double PICTURE_WIDTH = 600;

    private static final String PICTURE = "picture ";
    private static final double MARGIN = 52;
    private static final double TOP = 30;
    private static final double GAP = 30;
    private static final double TEXT_BESIDE = 0.46;
    private static final double TEXT_ALONE = 0.34;

    /** Panes that lose nothing in a lower room, so that the text above them may be larger. */
    private static final Set<String> MODEST = Set.of(PositionPane.ID, ValuePane.ID, EquationPane.ID);

    /** With the text's games worked out, which may be slow. */
    public static SlideFrame of(SlideText text, SlideLayout layout, SlideShape shape, Evaluator evaluator) {
        return of(text, text.manuscript(evaluator), false, layout, shape, evaluator);
    }

    /** The text is as large as leaves the panes half the slide. With ghosts, what waits behind a pause is there faintly. */
    public static SlideFrame of(
            SlideText text, Manuscript own, boolean ghosts, SlideLayout layout, SlideShape shape, Evaluator evaluator) {
        if (text.page().isPresent()) {
            return PageFrame.of(
                    text.page().get(),
                    ghosts ? Integer.MAX_VALUE : text.pauses(),
                    text.words().wording().of(TextRun.words(text.prompt())),
                    layout,
                    shape);
        }
        double least = shape.least();
        double width = shape.width() - 2 * MARGIN;
        int panes = layout.panes().size();
        boolean opens = panes == 0 && text.words().kind() != SlideWords.Kind.PLAIN;
        Layout title = opens ? opening(text, width, least) : title(text.title(), width, least);
        Figure head = title.at(MARGIN, TOP);
        double top = TOP + title.height() + least / 2;
        Rect body = new Rect(MARGIN, top, MARGIN + width, footer(shape).top() - (panes > 0 ? least / 4 : 0));
        boolean beside = layout.arrangement() == SlideLayout.Arrangement.BESIDE_TEXT && panes > 0;
        int below = beside ? panes - 1 : panes;
        Manuscript said = text.body(own, evaluator);
        Rect column = beside ? body.withRight(MARGIN + share(said, below, width / least) * width) : body;
        List<String> order = ordered(layout);
        Layout author = opens ? author(text, width, least) : Layout.EMPTY;
        boolean valueBelow = beside && order.subList(0, below).equals(List.of(ValuePane.ID));
        double most = column.height() * (below == 0 ? 1 : valueBelow ? 0.68 : 0.5) - author.height();
        Layout moves = diagram(text.diagram(evaluator), column.width(), least);
        FittedText fitted = FittedText.of(
                said,
                (below == 0 ? 1 : MODEST.containsAll(layout.panes()) ? 0.9 : 0.6) * most - moves.height(),
                Rect.sized(column.width(), Math.max(2 * least, most - moves.height())),
                least,
                panes == 0 && !opens ? 1.6 : 1.33,
                1.33,
                1.15,
                1);
        Layout all = Layout.column(least / 3, Align.START, fitted.layout(ManuscriptLayout.Shown.ALL), moves);
        Layout shown = fitted.layout(new ManuscriptLayout.Shown(text.pauses(), ghosts));
        Figure lines = Layout.column(least / 3, Align.START, shown, moves).at(MARGIN, top);
        double used = all.height() == 0 ? 0 : Math.min(all.height(), most) + 0.9 * least;
        List<Rect> rects =
                new ArrayList<>(arranged(order.subList(0, below), layout.arrangement(), column.withTop(top + used)));
        if (beside) {
            rects.add(body.withLeft(column.right() + GAP));
        }
        List<Spot> spots = Streams.concat(
                        spot("title", head, TOP),
                        spot("text", all.at(MARGIN, top), top),
                        pictures(lines),
                        Stream.of(ground(shape)))
                .toList();
        boolean shrunk = fitted.shrunk() || head.labels().anyMatch(line -> line.size() < least);
        return new SlideFrame(
                shape,
                Figure.layers(head, lines, author.at(MARGIN, top + all.height())),
                moves.at(MARGIN, top + all.height() - moves.height()),
                spots,
                rooms(order, rects, least),
                shrunk,
                own.faults());
    }

    private static Layout title(TextRun title, double width, double least) {
        Layout lines = largest(title.bold(), width, 2.9 * least, least, 2.1, 1.8, 1.5);
        return lines.moved(Placement.scaling(Math.min(1, 4.2 * least / Math.max(1, lines.height()))));
    }

    /** Beside a pane, the text takes more of the width if it has panes below it, or a display that would shrink its type. */
    private static double share(Manuscript text, int below, double ems) {
        return below > 0 || 1.33 * FittedText.widestDisplay(text) > TEXT_ALONE * ems ? TEXT_BESIDE : TEXT_ALONE;
    }

    /** The head of a title slide or of a section: large type over a rule, a third of the way down. */
    private static Layout opening(SlideText text, double width, double least) {
        boolean first = text.words().kind() == SlideWords.Kind.TITLE;
        Layout lines = largest(text.title().bold(), width, 200, least, first ? 2.9 : 2.5, 2.1, 1.5);
        Layout rule =
                Mark.line(Point.ORIGIN, new Point(width / 5, 0), 5, Role.ACCENT).taking(Rect.sized(width, 1));
        Layout all = Layout.column(0.8 * least, Align.START, lines, rule, Layout.space(0, 1));
        Layout fitting = all.moved(Placement.scaling(Math.min(1, 380 / all.height())));
        return fitting.in(Rect.sized(width, Math.max(340, fitting.height())), Align.START, Align.END);
    }

    private static Map<String, SlideRoom> rooms(List<String> panes, List<Rect> rects, double least) {
        Map<String, SlideRoom> rooms = new LinkedHashMap<>();
        Streams.forEachPair(
                panes.stream(), rects.stream(), (pane, rect) -> rooms.put(pane, new SlideRoom(rect, least)));
        return rooms;
    }

    /** On a title slide, under the subtitle. */
    private static Layout author(SlideText text, double width, double least) {
        String author = text.surroundings().preamble().author();
        return text.words().kind() == SlideWords.Kind.TITLE && !author.isBlank()
                ? Layout.column(
                        0,
                        Align.START,
                        Layout.space(0, least),
                        TextBlock.of(RichText.parseLine(author), width, 1.33 * least, Role.INK))
                : Layout.EMPTY;
    }

    /** The last pane is the one beside the text. A value is a line or two, so it leaves that place to a picture. */
    private static List<String> ordered(SlideLayout layout) {
        return layout.arrangement() == SlideLayout.Arrangement.BESIDE_TEXT
                        && layout.panes().indexOf(ValuePane.ID)
                                == layout.panes().size() - 1
                ? layout.panes().stream()
                        .sorted(Comparator.comparing(pane -> !pane.equals(ValuePane.ID)))
                        .toList()
                : layout.panes();
    }

    /** Ink on a picture sticks to that, and grows with it. */
    private static Stream<Spot> pictures(Figure text) {
        return text.marks().stream()
                .filter(mark -> mark.shape() instanceof PhotoShape)
                .map(mark -> picture(String.valueOf(mark.pick()), mark.bounds()));
    }

    static Spot picture(String name, Rect where) {
        return new Spot(
                InkStroke.Anchor.in(ID, PICTURE + name),
                where,
                new Placement(where.width() / PICTURE_WIDTH, where.centre()));
    }

    static Spot ground(SlideShape shape) {
        return new Spot(PAGE, shape.page(), Placement.shift(shape.width() / 2, 0));
    }

    /** Whether it was typed on no pane and no picture. */
    public static boolean isLabelOnSlide(InkStroke stroke) {
        return stroke.kind() == InkStroke.Kind.TEXT
                && stroke.from().pane().equals(ID)
                && !stroke.from().name().startsWith(PICTURE)
                && Page.overlay(stroke.from()).isEmpty();
    }

    /** Whether it has an end on the slide's words or ground, and so means something only while those stay where they are. */
    public static boolean isOnSlide(InkStroke stroke) {
        return Stream.of(stroke.from(), stroke.to())
                .anyMatch(end -> end.pane().equals(ID) && !end.name().startsWith(PICTURE));
    }

    /** Whether it was drawn by hand, with an end on the empty ground. */
    public static boolean isStrokeOnPage(InkStroke stroke) {
        return stroke.kind() != InkStroke.Kind.TEXT
                && (stroke.from().equals(PAGE) || stroke.to().equals(PAGE));
    }

    /** The line at the bottom, for a remark and the slide's number. */
    public static Rect footer(SlideShape shape) {
        return new Rect(
                MARGIN,
                SlideShape.HEIGHT - 2.2 * shape.least(),
                shape.width() - MARGIN / 2,
                SlideShape.HEIGHT - 0.3 * shape.least());
    }

    /** The text in the first size at which it fits, or else in the last. The sizes are multiples of the least. */
    private static Layout largest(TextRun text, double width, double height, double least, double... sizes) {
        return DoubleStream.of(sizes)
                .mapToObj(size -> TextBlock.of(text, width, size * least, Role.INK))
                .filter(block -> block.height() <= height)
                .findFirst()
                .orElseGet(() -> TextBlock.of(text, width, sizes[sizes.length - 1] * least, Role.INK));
    }

    /** A diagram of the rules is drawn with type of 24 pixels, which becomes the least size here. */
    private static Layout diagram(Figure figure, double width, double least) {
        return figure.moved(Placement.scaling(Math.min(least / 24, width / Math.max(1, figure.width()))));
    }

    /** Ink on text grows with its type. */
    private static Stream<Spot> spot(String name, Figure text, double top) {
        return text.labels()
                .limit(1)
                .map(first -> new Placement(first.size() / 32, new Point(MARGIN, top)))
                .map(placement ->
                        new Spot(InkStroke.Anchor.in(ID, name), text.bounds().grown(8), placement));
    }

    /** An explanation needs more than an equal share of a row, and a value less. */
    private static List<Rect> row(List<String> panes, Rect room) {
        ToDoubleFunction<String> share = pane ->
                pane.equals(ExplainPane.ID) ? 1.5 : pane.equals(ValuePane.ID) ? (panes.size() > 2 ? 0.8 : 0.65) : 1;
        double unit = (room.width() - (panes.size() - 1) * GAP)
                / panes.stream().mapToDouble(share).sum();
        List<Rect> rects = new ArrayList<>();
        double left = room.left();
        for (String pane : panes) {
            double right = left + unit * share.applyAsDouble(pane);
            rects.add(room.withLeft(left).withRight(right));
            left = right + GAP;
        }
        return rects;
    }

    private static List<Rect> arranged(List<String> panes, SlideLayout.Arrangement arrangement, Rect room) {
        int count = panes.size();
        boolean unequal = count > 2
                ? panes.contains(ExplainPane.ID)
                : panes.contains(ValuePane.ID) && panes.contains(PositionPane.ID);
        if (unequal && arrangement == SlideLayout.Arrangement.ROW) {
            return row(panes, room);
        }
        if (arrangement == SlideLayout.Arrangement.COLUMN && panes.equals(List.of(PositionPane.ID, ValuePane.ID))) {
            double line = room.top() + 0.62 * room.height();
            return List.of(room.withBottom(line - GAP / 2), room.withTop(line));
        }
        if (count < 2 || arrangement != SlideLayout.Arrangement.FIRST_LARGE) {
            return room.split(count, arrangement == SlideLayout.Arrangement.ROW, GAP);
        }
        double split = room.left() + (panes.subList(1, count).equals(List.of(ValuePane.ID)) ? 0.7 : 0.6) * room.width();
        List<Rect> small = room.withLeft(split).split(count - 1, false, GAP);
        return Stream.concat(Stream.of(room.withRight(split - GAP)), small.stream())
                .toList();
    }
}
