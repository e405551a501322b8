package org.hackenbench.explain;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.StalkWord;
import org.hackenbench.value.surreal.Surreal;

/** A blue-red stalk laid on its side, with the ground on the left, so that it reads as its word does. */
public final class StalkFigure {
    private static final double PITCH = 44;
    private static final double EDGE = 34;
    private static final double RECEDING = 0.75;
    private static final double DOTS = 26;
    private static final double ABOVE = -34;
    private static final double BELOW = 24;
    /** A longer stalk is shrunk to fit its room, and so gets larger type. */
    private static final double LEGIBLE = 280;

    private static final int LONGEST_RUN = 4;
    private static final int MOST_IN_STRETCH = 11;
    private static final int SYMBOLS = 24;

    private final List<Mark> marks = new ArrayList<>();
    private double end;

    /** Some of a stalk's edges, and what is written over them. */
    public record Stretch(Signs signs, Surreal worth) {}

    /** An edge, or dots if the sign is 0. */
    private record Link(int sign, double length) {
        static final Link GAP = new Link(0, DOTS);
    }

    private StalkFigure() {
        marks.add(Mark.line(new Point(0, -18), new Point(0, 18), 3, Role.MUTED));
    }

    public static String colour(int sign) {
        return sign > 0 ? "blue" : "red";
    }

    /** The first edges of an endless stalk with a label in TeX over each. Those from one index up to another glow. */
    static Figure labelled(List<Integer> signs, List<String> labels, int from, int to) {
        StalkFigure stalk = new StalkFigure();
        stalk.glow(from * PITCH, Math.min(to, signs.size()) * PITCH);
        for (int i = 0; i < signs.size(); i++) {
            double middle = stalk.end + PITCH / 2;
            stalk.draw(new Link(signs.get(i), PITCH));
            stalk.marks.add(Mark.math(
                    signs.get(i) > 0 ? "\\mathrm{B}" : "\\mathrm{R}", new Point(middle, BELOW), 14, Role.MUTED));
            if (!labels.get(i).isEmpty()) {
                stalk.marks.add(Mark.of(
                        TextShape.math(labels.get(i), new Point(middle, ABOVE), 17)
                                .within(PITCH - 4, 44),
                        Role.INK));
            }
        }
        stalk.draw(Link.GAP);
        return new Figure(stalk.marks)
                .described(() -> Prose.of(
                        "The first edges of the stalk, from the ground up: {}",
                        Prose.list(IntStream.range(0, signs.size())
                                .mapToObj(i -> labels.get(i).isEmpty()
                                        ? Prose.of(colour(signs.get(i)))
                                        : Prose.of("{} marked {}", colour(signs.get(i)), TextRun.math(labels.get(i))))
                                .toList())));
    }

    /** Such a picture with a binary point over the vertex at some height, if it goes that far. */
    static Figure withPoint(Figure edges, int height) {
        return height < RepeatingStalk.SHOWN
                ? edges.behind(Mark.of(new Disc(new Point(height * PITCH, ABOVE + 6), 3), Role.INK)
                        .described(() -> Prose.of("The binary point is after edge {}", height)))
                : edges;
    }

    /** A whole stalk, in which the stretch at an index glows, if there is one. */
    public static Figure inStretches(List<Stretch> stretches, int glowing) {
        StalkFigure stalk = new StalkFigure();
        double length = stretches.stream()
                .flatMap(stretch -> links(stretch.signs, 1).stream())
                .mapToDouble(Link::length)
                .sum();
        for (int i = 0; i < stretches.size(); i++) {
            stalk.draw(stretches.get(i), i == glowing, Math.max(1, length / LEGIBLE));
        }
        return new Figure(stalk.marks)
                .described(() -> Prose.of(
                        "The stalk, from the ground up: {}",
                        Prose.list(Lists.transform(
                                stretches,
                                stretch -> Prose.of(
                                        "{} worth {}",
                                        word(stretch.signs).map(TextRun::math).orElse(Prose.of("a stretch")),
                                        TextRun.math(worth(stretch)))))));
    }

    private static String worth(Stretch stretch) {
        return Printer.foldedName(LongGame.of(stretch.worth), Format.LATEX, SYMBOLS);
    }

    private static Optional<String> word(Signs signs) {
        return Budget.attempt(() -> Formulas.word(StalkWord.spell(signs)).spell(Format.LATEX));
    }

    private void draw(Stretch stretch, boolean glowing, double type) {
        double start = end;
        List<Link> links = links(stretch.signs, 1);
        double natural = links.stream().mapToDouble(Link::length).sum();
        double width = Math.max(natural, type * PITCH);
        glow(start, glowing ? start + width : start);
        links.forEach(link -> draw(new Link(link.sign, link.length * width / natural)));
        double middle = start + width / 2;
        marks.add(Mark.of(
                Line.through(
                        List.of(
                                new Point(start + 3, -14),
                                new Point(start + 3, -20),
                                new Point(end - 3, -20),
                                new Point(end - 3, -14)),
                        1),
                Role.MUTED));
        marks.add(Mark.of(
                TextShape.math(worth(stretch), new Point(middle, -22 - 24 * type), 21 * type)
                        .within(width - 6, 44 * type),
                Role.INK));
        word(stretch.signs)
                .ifPresent(word -> marks.add(Mark.of(
                        TextShape.math(word, new Point(middle, 10 + 14 * type), 14 * type)
                                .within(width - 6, 24 * type),
                        Role.MUTED)));
    }

    private void glow(double from, double to) {
        if (from < to) {
            marks.add(
                    0,
                    Mark.halo(Line.between(new Point(from, 0), new Point(to, 0), 6))
                            .meaning("the edges spoken of"));
        }
    }

    private void draw(Link link) {
        Point foot = new Point(end, 0);
        end += link.length;
        if (link.sign == 0) {
            marks.add(Mark.math("\\cdots", foot.plus(link.length / 2, 0), 15, Role.INK));
        } else {
            double size = Math.min(1, link.length / EDGE);
            marks.add(Mark.line(
                    foot.plus(3 * size, 0), new Point(end, 0), 2 + 2.5 * size, link.sign > 0 ? Role.LEFT : Role.RIGHT));
            marks.add(Mark.of(new Disc(new Point(end, 0), 1 + 2.5 * size), Role.VERTEX));
        }
    }

    /** As many edges as show the pattern. Those that go on for ever get shorter. */
    private static List<Link> links(Signs signs, double scale) {
        List<Link> links = new ArrayList<>();
        for (Signs.Piece piece : signs.pieces()) {
            if (links.size() > MOST_IN_STRETCH) {
                break;
            } else if (piece instanceof Signs.Run run) {
                links.addAll(links(run, scale));
            } else if (piece instanceof Signs.Cycle cycle) {
                links.addAll(links(cycle.body(), scale));
                links.addAll(links(cycle.body(), scale * RECEDING));
                links.add(Link.GAP);
            } else {
                links.add(Link.GAP);
            }
        }
        return links.size() <= MOST_IN_STRETCH
                ? links
                : Stream.concat(links.stream().limit(MOST_IN_STRETCH - 1L), Stream.of(Link.GAP))
                        .toList();
    }

    private static List<Link> links(Signs.Run run, double scale) {
        List<Link> links = new ArrayList<>();
        if (!run.length().isFinite()) {
            IntStream.range(0, LONGEST_RUN)
                    .forEach(i -> links.add(new Link(run.sign(), EDGE * scale * Math.pow(RECEDING, i))));
            links.add(Link.GAP);
        }
        Link edge = new Link(run.sign(), EDGE * scale);
        BigInteger count = run.length().finitePart();
        links.addAll(
                count.compareTo(BigInteger.valueOf(LONGEST_RUN)) <= 0
                        ? Collections.nCopies(count.intValue(), edge)
                        : List.of(edge, edge, Link.GAP, edge));
        return links;
    }
}
