package org.hackenbench.diagram;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** The simplicity rule on a number line: the options, the gap between them, and the numbers born up to the answer. */
public final class NumberLine {
    private static final double LENGTH = 280;
    private static final double SIZE = 18;
    private static final int MOST_TICKS = 32;

    private final Dyadic from;
    private final Dyadic to;

    private NumberLine(Dyadic from, Dyadic to) {
        this.from = from;
        this.to = to;
    }

    /** A bound is absent if its player has no option. */
    public static Figure of(Optional<Dyadic> low, Dyadic simplest, Optional<Dyadic> high) {
        return new NumberLine(low.orElse(simplest.minus(Dyadic.ONE)), high.orElse(simplest.plus(Dyadic.ONE)))
                .figure(low, simplest, high);
    }

    private Figure figure(Optional<Dyadic> low, Dyadic simplest, Optional<Dyadic> high) {
        List<Mark> marks = new ArrayList<>();
        marks.add(Mark.halo(Line.between(
                        new Point(low.isPresent() ? 0 : -36, 0), new Point(LENGTH + (high.isPresent() ? 0 : 36), 0), 3))
                .meaning("the numbers that fit"));
        marks.add(Mark.of(
                Line.between(new Point(-40, 0), new Point(LENGTH + 46, 0), 1.5).withArrow(), Role.INK));
        Dyadic step = Dyadic.of(1, simplest.exponent() + 2);
        for (int i = -MOST_TICKS; i <= MOST_TICKS; i++) {
            Dyadic tick = simplest.plus(step.times(i));
            if (tick.compareTo(from) > 0 && tick.compareTo(to) < 0) {
                double reach = tick.exponent() <= simplest.exponent() + 1 ? 7 : 4;
                marks.add(Mark.line(at(tick).plus(0, -reach), at(tick).plus(0, reach), 1, Role.MUTED));
            }
        }
        low.ifPresent(number -> marks.addAll(point(number, "Left's option", Role.LEFT, 1)));
        high.ifPresent(number -> marks.addAll(point(number, "Right's option", Role.RIGHT, 1)));
        marks.addAll(point(simplest, "simplest", Role.ACCENT, -1));
        return new Figure(marks)
                .described(() -> Prose.of(
                        "A number line, with {} and {}. The simplest number that fits is {}",
                        bound(Player.LEFT, low),
                        bound(Player.RIGHT, high),
                        TextRun.math(tex(simplest))));
    }

    private static TextRun bound(Player player, Optional<Dyadic> option) {
        return option.map(number -> Prose.of("{}'s option at {}", player.title(), TextRun.math(tex(number))))
                .orElse(Prose.of("no option for {}", player.title()));
    }

    private static String tex(Dyadic number) {
        return Printer.foldedName(Game.of(number), Format.LATEX, 16);
    }

    /** The side is 1 for words below the line, and -1 for above. */
    private List<Mark> point(Dyadic number, String words, Role role, int side) {
        Point at = at(number);
        double tall = (side < 0 ? number.exponent() : Math.max(from.exponent(), to.exponent())) > 0 ? 9 : 0;

        return List.of(
                Mark.of(new Disc(at, 6), role),
                Mark.math(tex(number).replace("\\frac", "\\dfrac"), at.plus(0, (28 + tall) * side), SIZE, role),
                Mark.words(words, at.plus(0, (54 + 2 * tall) * side), 13, Role.MUTED));
    }

    private Point at(Dyadic number) {
        Dyadic part = number.minus(from);
        Dyadic whole = to.minus(from);
        BigInteger thousandths = part.numerator()
                .multiply(whole.denominator())
                .multiply(BigInteger.valueOf(1000))
                .divide(whole.numerator().multiply(part.denominator()));
        return new Point(LENGTH * thousandths.intValue() / 1000, 0);
    }
}
