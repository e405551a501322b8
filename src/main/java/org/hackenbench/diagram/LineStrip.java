package org.hackenbench.diagram;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.theory.Cloud;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/** One scale of the number line: an axis, its exact ticks, and the game among them. */
final class LineStrip {
    /** The ticks on each side of the middle one. */
    private static final int REACH = 3;

    private static final double END = REACH + 0.55;
    private static final int PRECISION = 1000;

    /** In sizes of type. Words that stood nearer to the game's tag would be read on into it. */
    private static final double APART = 2.5;

    private final NumberScales.Scale scale;
    private final LongGame game;
    private final Rect room;
    private final double size;

    /** What lies at the middle tick, and from there to the next. */
    private final LongGame middle;

    private final LongGame step;

    /** The axis runs across the middle of the room. */
    LineStrip(NumberScales.Scale scale, LongGame game, Rect room, double size) {
        this.scale = scale;
        this.game = game;
        this.room = room;
        this.size = size;
        step = scale.unit()
                .asNumber()
                .map(unit -> LongGame.of(unit.times(fitting(unit))))
                .orElse(scale.unit());
        middle = LongGame.of(scale.centre()).plus(isOfNumbers() ? LongGame.ZERO : step.times(middleUps()));
    }

    private boolean isOfNumbers() {
        return scale.unit().asNumber().isPresent();
    }

    /** The power of two of the unit at which the game's stops are in sight, and clear of the middle. */
    private Surreal fitting(Surreal unit) {
        Rational far = Stream.of(Player.values())
                .flatMap(player -> measured(game.stop(player), unit).stream())
                .map(Rational::abs)
                .max(Comparator.naturalOrder())
                .orElse(Rational.ZERO);
        if (far.signum() == 0
                || (far.compareTo(Rational.of(REACH)) <= 0
                        && far.compareTo(Rational.of(4).inverse()) >= 0)) {
            return Surreal.ONE;
        }
        int bits = far.numerator().bitLength() - far.denominator().bitLength();
        return LongGame.surreal(Dyadic.ONE.scaled(bits));
    }

    /** How many units a number is from the centre, but for what is too small to see. Nothing if it is infinitely many. */
    private Optional<Rational> measured(Surreal number, Surreal unit) {
        Surreal count = number.minus(scale.centre()).over(unit);
        int order = count.signum() == 0 ? -1 : count.leading().exponent().signum();
        return order > 0
                ? Optional.empty()
                : Optional.of(order == 0 ? count.leading().coefficient() : Rational.ZERO);
    }

    private BigInteger middleUps() {
        if (game.rest().isHot()) {
            return BigInteger.ZERO;
        }
        Cloud cloud = Cloud.of(game.rest());
        BigInteger between = cloud.below().add(cloud.above()).shiftRight(1);
        return between.abs().compareTo(BigInteger.valueOf(REACH)) < 0 ? BigInteger.ZERO : between;
    }

    private LongGame tick(int count) {
        return middle.plus(step.times(BigInteger.valueOf(count)));
    }

    /** From the middle outwards. */
    private static IntStream counts() {
        return IntStream.rangeClosed(0, 2 * REACH).map(i -> i % 2 == 0 ? -i / 2 : (i + 1) / 2);
    }

    Stream<Surreal> numbers() {
        return counts().mapToObj(this::tick).flatMap(tick -> tick.asNumber().stream());
    }

    private Point at(double steps) {
        return room.centre().plus(steps / END * room.width() / 2, 0);
    }

    /** Where the game's stretch ends on a player's side, in steps from the middle. */
    private double end(Player player) {
        if (isOfNumbers()) {
            Surreal stop = game.stop(player);
            return measured(stop, step.number())
                    .map(steps -> steps.times(Rational.of(PRECISION)).floor().doubleValue() / PRECISION)
                    .orElseGet(() -> END * stop.compareTo(scale.centre()));
        }
        // Among games that are no numbers only the order means anything, so an end lies half way between two ticks.
        int sign = player.sign();
        Relation beyond = sign > 0 ? Relation.GREATER : Relation.LESS;
        for (int count = -REACH; count <= REACH; count++) {
            Relation relation = tick(sign * count).compare(game);
            if (relation == Relation.EQUAL || relation == beyond) {
                return sign * (relation == beyond ? count - 0.5 : count);
            }
        }
        return sign * END;
    }

    /** The point on which the next scale closes in. */
    Point focus() {
        return at(end(Player.LEFT));
    }

    Rect room() {
        return room;
    }

    /** The game is marked if it has a name to be shown by. */
    Figure figure(Optional<String> name) {
        List<Mark> lines = new ArrayList<>();
        Point low = at(end(Player.RIGHT));
        Point high = focus();
        boolean wide = name.isPresent() && high.x() > low.x();
        boolean star = !isOfNumbers() && middle.equals(LongGame.ZERO) && !wide;
        if (wide || star) {
            Rect band = wide ? Rect.spanning(low, high) : Rect.spanning(at(-1.5), at(1.5));
            lines.add(Mark.of(
                            new Box(Rect.around(band.centre(), band.width(), 0.7 * size), 0.35 * size),
                            wide ? Role.HALO : Role.GUIDE)
                    .fadedIf(!wide)
                    .meaning(Prose.of("confused with {}", TextRun.math(wide ? name.orElseThrow() : "\\ast"))));
        }
        lines.add(Mark.of(Line.between(at(-END), at(END), 0.08 * size).withArrow(), Role.INK));
        counts().forEach(count -> lines.add(
                Mark.line(at(count).plus(0, -0.22 * size), at(count).plus(0, 0.22 * size), 0.07 * size, Role.INK)));
        if (name.isPresent() && !wide) {
            lines.add(Mark.of(new Disc(high, 0.27 * size), Role.ACCENT));
        }
        LabelPlacer placer = new LabelPlacer(new Figure(lines), room.grown(0.5 * size));
        Optional<Rect> tag = name.flatMap(tex -> placer.place(
                        over(label(tex).onTag().tightened(), low.towards(high, 0.5), 0, -1, 1), Role.CURRENT))
                .map(Mark::bounds);
        tag.ifPresent(own -> placer.reserve(new Box(Rect.around(own.centre(), own.width() + size, size), 0)));
        if (star) {
            placer.place(
                    awayFrom(
                            tag,
                            over(
                                    TextShape.of(
                                            Prose.of("confused with {}", TextRun.math("\\ast")), Point.ORIGIN, size),
                                    at(0),
                                    0,
                                    -1,
                                    1)),
                    Role.MUTED);
        }
        hidden().ifPresent(words -> placer.place(
                awayFrom(tag, over(TextShape.of(words, Point.ORIGIN, size), at(0), 0, high.x() > at(0).x() ? -1 : 1)),
                Role.MUTED));
        counts().forEach(count -> {
            TextShape label =
                    LabelPlacer.off(label(NumberNames.tex(tick(count))), at(count), new Point(0, 1), 0.5 * size);
            Mark mark = tick(count)
                    .asNumber()
                    .map(number -> Mark.of(label, Role.INK, NumberDiagram.pick(number)))
                    .orElse(Mark.of(label, Role.INK));
            placer.place(
                    Stream.of(mark.taking(Rect.around(label.at(), label.bounds().width() + 1.8 * size, size))));
        });
        return new Figure(lines).behind(placer.figure());
    }

    private TextShape label(String tex) {
        return TextShape.math(tex, Point.ORIGIN, size).within(room.width() / 2, 1.5 * size);
    }

    /** The places of a label over a point: centred for 0, and ever further to the left for -1 or to the right for 1. */
    private Stream<TextShape> over(TextShape label, Point point, int... sides) {
        TextShape centred = LabelPlacer.off(label, point, new Point(0, -1), 0.5 * size);
        return IntStream.of(sides)
                .boxed()
                .flatMap(side -> IntStream.range(0, 24)
                        .filter(i -> i * size / 2 <= label.bounds().width() / 2 + (APART + 2) * size)
                        .mapToObj(i -> centred.movedTo(centred.at().plus(side * i * size / 2, 0))));
    }

    /** First the places that are well apart from the game's tag, and then the others from the furthest in. */
    private Stream<TextShape> awayFrom(Optional<Rect> tag, Stream<TextShape> places) {
        return places.sorted(Comparator.comparingDouble(place -> tag.map(own -> -Math.min(
                        APART * size,
                        Math.max(
                                own.left() - place.bounds().right(),
                                place.bounds().left() - own.right())))
                .orElse(0.0)));
    }

    /** What cannot be told from 0 at this scale. */
    private Optional<TextRun> hidden() {
        return scale.unit()
                .asNumber()
                .filter(unit -> scale.centre().signum() == 0)
                .map(unit -> Prose.of(
                        "{} look like {}",
                        TextRun.math(
                                unit.compareTo(Surreal.ONE) > 0
                                        ? "1, 2, 3, \\ldots"
                                        : NumberNames.tex(unit.over(Surreal.OMEGA)) + ",\\ {\\uparrow},\\ {\\ast}"),
                        TextRun.math("0")));
    }

    TextRun words(boolean marked) {
        TextRun axis = Prose.of(
                "One runs from {} to {} in steps of {}",
                TextRun.math(NumberNames.tex(tick(-REACH))),
                TextRun.math(NumberNames.tex(tick(REACH))),
                TextRun.math(NumberNames.tex(step)));
        List<TextRun> confused = IntStream.rangeClosed(-REACH, REACH)
                .mapToObj(this::tick)
                .filter(tick -> marked && tick.compare(game) == Relation.CONFUSED)
                .map(tick -> TextRun.math(NumberNames.tex(tick)))
                .toList();
        return confused.isEmpty() ? axis : Prose.of("{}, where a band covers {}", axis, Prose.list(confused));
    }
}
