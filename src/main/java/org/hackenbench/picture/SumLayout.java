package org.hackenbench.picture;

import com.google.common.collect.Streams;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.solve.TypedGame;

/**
 * Where the parts stand in a room: side by side on one line, with space under each for its value and its name.
 *
 * @param floor the height of that line
 * @param type the factor by which text is enlarged
 */
public record SumLayout(List<Slot> slots, double floor, double type) {
    private static final double GAP = 44;
    private static final double NARROWEST = 96;
    private static final double FOOT = 62;
    private static final double LEGIBLE_TYPE = 0.7;
    private static final double LEGIBLE_PICTURE = 0.15;

    /** The place of one part. Its column holds its picture and the text under it. */
    public record Slot(Rect frame, Placement placement, Rect column) {}

    /** The parts, each in its frame, share the largest scale at which they all fit. */
    public static SumLayout fitting(List<Drawing> parts, List<Rect> frames, Rect room, double largest, double type) {
        return of(parts, frames, room, largest, type, false);
    }

    /** Fits the parts with their feet into the middle of the room's height, and spreads them over its width. */
    static SumLayout centred(List<Drawing> parts, List<Rect> frames, Rect room, double largest, double type) {
        return of(parts, frames, room, largest, type, true);
    }

    /** A name keeps the room around it even where nothing is edited, since that puts it level with the signs. */
    private static Rect standing(Drawing part, Rect frame) {
        return TypedGame.isName(part.position()) ? frame.union(part.frame()) : frame;
    }

    private static SumLayout of(
            List<Drawing> parts, List<Rect> pictures, Rect room, double largest, double type, boolean centred) {
        List<Rect> frames = Streams.zip(parts.stream(), pictures.stream(), SumLayout::standing)
                .toList();
        Rect stage = room.withBottom(room.bottom() - FOOT * type);
        int count = frames.size();
        double squeeze = Math.min(1, room.width() / (Math.max(count, 1) * (GAP + NARROWEST) * type));
        double gap = GAP * type * squeeze;
        double tallest = Math.max(stage.height(), 20);
        double[] scales;
        double[] widths = new double[count];
        double scale = largest;
        do {
            scales = scales(parts, frames, scale, tallest, type);
            for (int i = 0; i < count; i++) {
                widths[i] =
                        Doubles.max(1, NARROWEST * type * squeeze, frames.get(i).width() * scales[i]);
            }
            scale *= 0.97;
        } while (scale > 1e-5 && DoubleStream.of(widths).sum() + gap * (count - 1) > room.width());

        double spare = (room.width() - DoubleStream.of(widths).sum()) / Math.max(1, count) - GAP * type;
        double wider = centred ? Math.max(0, Math.min(spare, GAP * type)) : 0;
        List<Layout> cells = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            cells.add(Layout.space(widths[i] + wider, frames.get(i).height() * scales[i]));
        }
        Layout tight = Layout.row(gap, Align.END, cells);
        Layout row = tight.in(stage, Align.MIDDLE, centred ? Align.MIDDLE : Align.END);
        double floor =
                row.placementOf(tight).orElseThrow().apply(tight.bounds()).bottom();
        List<Slot> slots = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Rect frame = frames.get(i);
            Rect cell = row.placementOf(cells.get(i))
                    .orElseThrow()
                    .apply(cells.get(i).bounds());
            Point shift = cell.centre().minus(frame.centre().times(scales[i]));
            slots.add(new Slot(frame, new Placement(scales[i], shift), cell.withBottom(floor + FOOT * type)));
        }
        return new SumLayout(slots, floor, type * Math.max(squeeze, 0.6));
    }

    /** All take the least of their scales, so that they can be compared by eye. But a typed game is text and stays legible, and no picture shrinks to a speck beside a vast one. */
    private static double[] scales(
            List<Drawing> parts, List<Rect> frames, double largest, double tallest, double type) {
        double[] own = frames.stream()
                .mapToDouble(frame -> Math.min(largest, tallest / Math.max(frame.height(), 1)))
                .toArray();
        double common = DoubleStream.of(own).min().orElse(1);
        return IntStream.range(0, own.length)
                .mapToDouble(i -> Math.min(
                        own[i],
                        Math.max(
                                common,
                                parts.get(i).position() instanceof TypedGame ? LEGIBLE_TYPE * type : LEGIBLE_PICTURE)))
                .toArray();
    }

    /** Every part at its natural size. */
    static SumLayout natural(List<Drawing> parts, List<Rect> frames) {
        return fitting(parts, frames, new Rect(-1e7, -1e7, 1e7, FOOT), 1, 1);
    }

    /** This layout for changed frames, if they still fit where they stand. A picture should not move under the hand. */
    public Optional<SumLayout> keeping(List<Rect> frames, Rect room) {
        if (frames.size() != slots.size()) {
            return Optional.empty();
        }
        List<Slot> kept = new ArrayList<>();
        double free = room.left() - GAP / 3;
        for (Slot slot : slots) {
            Rect frame = frames.get(kept.size());
            Rect placed = slot.placement.apply(frame);
            double half = Math.max(placed.width(), Math.min(NARROWEST * type, slot.column.width())) / 2;
            Rect column = new Rect(
                    placed.centre().x() - half, placed.top(), placed.centre().x() + half, room.bottom());
            if (column.left() < free
                    || column.right() > room.right() + GAP / 3
                    || placed.top() < room.top() - GAP / 2
                    || Math.abs(placed.bottom() - floor) > 4) {
                return Optional.empty();
            }
            free = column.right() + GAP / 2;
            kept.add(new Slot(frame, slot.placement, column));
        }
        return Optional.of(new SumLayout(kept, floor, type));
    }

    public SumLayout placed(Placement by) {
        return new SumLayout(
                slots.stream()
                        .map(slot -> new Slot(slot.frame, slot.placement.then(by), by.apply(slot.column)))
                        .toList(),
                by.apply(new Point(0, floor)).y(),
                type * by.scale());
    }

    /** The part whose column is nearest. */
    public OptionalInt nearest(Point point) {
        return IntStream.range(0, slots.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> slots.get(i).column.distance(new Point(point.x(), floor))))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    /** The signs between the parts, which are none if those stand apart. */
    public Figure signs(List<Drawing> parts, boolean apart) {
        double arm = 8 * type;
        double level = level(parts);
        List<Mark> marks = new ArrayList<>();
        for (int i = 1; i < slots.size() && !apart; i++) {
            Point at = new Point(
                    (slots.get(i - 1).column.right() + slots.get(i).column.left()) / 2, level);
            marks.add(Mark.line(at.plus(-arm, 0), at.plus(arm, 0), 1.8 * type, Role.MUTED));
            if (!parts.get(i).following().isSubtracted()) {
                marks.add(Mark.line(at.plus(0, -arm), at.plus(0, arm), 1.8 * type, Role.MUTED));
            }
        }
        return new Figure(marks);
    }

    /** The value of the sum in TeX, after the last part and level with the plus signs. */
    public Figure total(String tex) {
        Point at = new Point(slots.get(slots.size() - 1).column.right() + GAP * type / 2, axis());
        TextShape total = TextShape.math("{} = " + tex, at, 24 * type).anchored(Align.START);
        return Figure.of(total, Role.INK)
                .described(() -> Prose.of("The sum equals {}", TextRun.math(tex)))
                .asAnswer();
    }

    /** The height of the signs, which is halfway up the lowest picture unless that is tall. */
    private double axis() {
        double lowestTop =
                slots.stream().mapToDouble(slot -> slot.column.top()).max().orElse(floor);
        return floor - Math.min((floor - lowestTop) / 2, 50 * type);
    }

    /** The room that is kept free above a picture does not lift the signs off its middle. */
    private double level(List<Drawing> parts) {
        return IntStream.range(0, Math.min(parts.size(), slots.size()))
                .filter(i -> parts.get(i).headroom() > 0)
                .mapToDouble(i -> slots.get(i)
                        .placement
                        .apply(parts.get(i).figure().bounds())
                        .centre()
                        .y())
                .reduce(axis(), Math::max);
    }

    /** A part's name and value under its picture. */
    public Mark foot(int part, TextRun text) {
        return Mark.of(caption(part, text, 24, 24).within(width(part, 24), 34 * type), Role.INK);
    }

    /** On a slide nothing else stands under the picture, so the name and value may take more room. */
    Mark largeFoot(int part, TextRun text, Rect room) {
        double width = slots.size() == 1 ? room.width() : width(part, 30);
        TextShape foot = caption(part, text, FOOT / 2 + 3, 25).within(width, 0.8 * FOOT * type);
        return Mark.of(
                foot.movedTo(
                        foot.at().plus(foot.bounds().grown(2).pushInto(room).x(), 0)),
                Role.INK);
    }

    /** What ink can stick to: each part's picture, and what is written under it. */
    public List<Spot> spots(String pane, IntUnaryOperator part) {
        List<Spot> spots = new ArrayList<>();
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            int own = part.applyAsInt(i);
            Rect picture = slot.placement.apply(slot.frame).grown(12 * type);
            Rect value = slot.column.withTop(floor + 12 * type).withBottom(floor + FOOT * type);
            spots.add(new Spot(new InkStroke.Anchor(pane, own, "picture"), picture, slot.placement));
            spots.add(
                    new Spot(new InkStroke.Anchor(pane, own, "value"), value, new Placement(type, belowFloor(i, 28))));
        }
        return spots;
    }

    public Mark name(int part, String name) {
        return Mark.of(caption(part, TextRun.words(name), 51, 12).within(width(part, 24), 20 * type), Role.MUTED);
    }

    private TextShape caption(int part, TextRun text, double depth, double size) {
        return TextShape.of(text, belowFloor(part, depth), size * type);
    }

    private double width(int part, double overhang) {
        return slots.get(part).column.width() + overhang * type;
    }

    private Point belowFloor(int part, double depth) {
        return new Point(slots.get(part).column.centre().x(), floor + depth * type);
    }
}
