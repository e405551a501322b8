package org.hackenbench.diagram;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.figure.Align;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/**
 * The numbers by birthday, with a row for each day and the greater ones further right. A number's path is lit: blue for a
 * plus, red for a minus, and dotted through days that are left out. Against any other game the numbers are shaded,
 * down to its mean.
 */
public final class TreeOfNumbers {
    /** The least and the most distance between rows, in sizes of type. */
    private static final double LEAST_ROW = 1.75;

    private static final double MOST_ROW = 2.9;

    /** The least step aside from a parent, in sizes of type. */
    private static final double SLANT = 1;

    /** So many first signs decide where a number would like to stand. */
    private static final int PLACING_SIGNS = 7;

    /** From the fullest picture to the barest. */
    private static final List<Births.Fullness> CHOICES = List.of(
            new Births.Fullness(3, 11, true),
            new Births.Fullness(3, 4, true),
            new Births.Fullness(3, 4, false),
            new Births.Fullness(2, 8, true),
            new Births.Fullness(2, 4, false),
            new Births.Fullness(2, 2, false),
            new Births.Fullness(1, 1, false));

    private final Births births;
    private final double size;
    private final List<Births.Node> nodes;
    private final int[] parents;
    private final List<TextShape> labels;
    private final Optional<LongGame> game;
    private final Rect room;
    private final Figure days;

    private TreeOfNumbers(Rect room, double size, Optional<LongGame> game, Births.Fullness fullness) {
        this.room = room;
        this.size = size;
        this.game = game;
        births = new Births(game.map(LongGame::mean), fullness, room.height() / (LEAST_ROW * size));
        nodes = births.nodes();
        parents = IntStream.range(0, nodes.size())
                .map(i -> births.parent(nodes, i))
                .toArray();
        labels = nodes.stream()
                .map(node -> TextShape.math(NumberNames.tex(node.number()), Point.ORIGIN, size)
                        .onTag()
                        .tightened())
                .toList();
        days = Figure.layers(IntStream.range(0, births.rows())
                .mapToObj(row -> Mark.of(
                        TextShape.of(day(row), new Point(room.left(), height(row)), size)
                                .anchored(Align.START),
                        Role.MUTED)));
    }

    /** The tree with a number's path, at a size that suits an explanation. */
    public static Figure of(Surreal number) {
        return in(Rect.sized(560, 320), 16, Optional.of(LongGame.of(number))).figure();
    }

    /** As much of the tree as a room holds in type of a size. It runs over only if the barest does. */
    public static NumberDiagram in(Rect room, double size, Optional<LongGame> game) {
        Iterable<TreeOfNumbers> trees =
                Iterables.transform(CHOICES, fullness -> new TreeOfNumbers(room, size, game, fullness));
        TreeOfNumbers tree = Streams.stream(trees)
                .filter(each -> each.left() + each.narrowest() <= room.right())
                .findFirst()
                .orElseGet(() -> Iterables.getLast(trees));
        return NumberDiagram.of(
                tree.days.behind(tree.figure()).describedWhole(tree::words),
                tree.nodes.stream().map(Births.Node::number));
    }

    private double left() {
        return days.bounds().right() + 0.6 * size;
    }

    private boolean isOfNumber() {
        return game.flatMap(LongGame::asNumber).isPresent();
    }

    private TextRun day(int row) {
        return births.day(row)
                .map(day -> Prose.of("day {}", NumberNames.run(day.number())))
                .orElse(Prose.of("later"));
    }

    private double height(int row) {
        IntToDoubleFunction depth = last -> IntStream.rangeClosed(1, last)
                .mapToDouble(i -> births.follows(i) ? 1 : 1 + Births.SKIP)
                .sum();
        double whole = depth.applyAsDouble(births.rows() - 1);
        double pitch = Doubles.constrainToRange(
                (room.height() - 1.5 * size) / Math.max(whole, 1), LEAST_ROW * size, MOST_ROW * size);
        return room.centre().y() + pitch * (depth.applyAsDouble(row) - whole / 2);
    }

    /** How far apart two nodes must stand. */
    private double gap(int first, int second) {
        if (nodes.get(first).row() == nodes.get(second).row()) {
            return (labels.get(first).bounds().width()
                                    + labels.get(second).bounds().width())
                            / 2
                    + 0.3 * size;
        }
        return SLANT * size / (parents[first] == second || parents[second] == first ? 1 : 3);
    }

    /** Each node at the place that is asked for it, or pushed on in one direction as far as those before it need. */
    private double[] pushed(int way, IntToDoubleFunction asked) {
        double[] x = new double[nodes.size()];
        int start = way > 0 ? 0 : x.length - 1;
        for (int i = start; i >= 0 && i < x.length; i += way) {
            x[i] = asked.applyAsDouble(i);
            for (int before = start; before != i; before += way) {
                x[i] = way * Math.max(way * x[i], way * x[before] + gap(before, i));
            }
        }
        return x;
    }

    private double half(int node) {
        return labels.get(node).bounds().width() / 2;
    }

    private double narrowest() {
        double[] x = pushed(1, this::half);
        return IntStream.range(0, x.length)
                .mapToDouble(i -> x[i] + half(i))
                .max()
                .orElseThrow();
    }

    /** Each sign moves a number half as far as the last. Where that is too close, the neighbours give way on both sides. */
    private double[] across(Rect span) {
        double[] least = pushed(1, i -> span.left() + half(i));
        double[] most = pushed(-1, i -> span.right() - half(i));
        IntToDoubleFunction asked = i -> Math.max(
                least[i],
                Math.min(most[i], span.centre().x() + share(nodes.get(i).signs()) * span.width() / 2));
        double[] rightwards = pushed(1, asked);
        double[] leftwards = pushed(-1, asked);
        return IntStream.range(0, least.length)
                .mapToDouble(i -> (rightwards[i] + leftwards[i]) / 2)
                .toArray();
    }

    private static double share(Signs signs) {
        return IntStream.range(0, PLACING_SIGNS)
                .mapToDouble(i ->
                        Budget.attempt(() -> signs.cutAt(Ordinal.of(i)).above().first())
                                        .orElse(0)
                                * Math.pow(0.5, i + 1))
                .sum();
    }

    private Figure figure() {
        double[] x = across(
                room.withRight(Math.max(room.right(), left() + narrowest())).withLeft(left()));
        List<Point> places = IntStream.range(0, x.length)
                .mapToObj(i -> new Point(x[i], height(nodes.get(i).row())))
                .toList();
        List<Mark> branches = new ArrayList<>();
        List<Mark> path = new ArrayList<>();
        List<Mark> tags = new ArrayList<>();
        for (int i = 0; i < x.length; i++) {
            Births.Node node = nodes.get(i);
            if (parents[i] >= 0) {
                (node.lit() ? path : branches)
                        .add(branch(nodes.get(parents[i]), node, places.get(parents[i]), places.get(i)));
            }
            tags.add(Mark.of(labels.get(i).movedTo(places.get(i)), role(node), NumberDiagram.pick(node.number())));
        }
        Figure tree = Figure.layers(new Figure(branches), new Figure(path), new Figure(tags));
        if (game.isEmpty() || isOfNumber()) {
            return tree;
        }
        Legend legend = new Legend(Optional.of(Colouring.RELATION), Optional.empty(), false);
        TextRun name = TextRun.math(NumberNames.tex(game.get()));
        return tree.map(mark -> legend.explained(mark, name));
    }

    private Role role(Births.Node node) {
        if (game.isPresent() && !isOfNumber()) {
            return Colouring.role(LongGame.of(node.number()).compare(game.get()));
        }
        return game.equals(Optional.of(LongGame.of(node.number())))
                ? Role.CURRENT
                : node.lit() ? Role.SELECTED : Role.TAG;
    }

    private Mark branch(Births.Node upper, Births.Node lower, Point from, Point to) {
        boolean lit = lower.lit() && isOfNumber();
        double width = (lit ? 0.2 : 0.07) * size;
        boolean next = lower.row() == upper.row() + 1 && births.follows(lower.row());
        Line line = next ? Line.between(from, to, width) : dotted(from, to, Math.max(width, 0.1 * size));
        if (!lit) {
            return Mark.of(line, Role.GUIDE);
        }
        int sign = births.sign(upper, lower);
        return Mark.of(line, sign == 0 ? Role.ACCENT : sign > 0 ? Role.LEFT : Role.RIGHT);
    }

    private Line dotted(Point from, Point to, double width) {
        int count = (int) Math.ceil(from.distance(to) / (0.36 * size));
        Curve whole = Curve.straight(from, to);
        return new Line(
                IntStream.range(0, count)
                        .mapToObj(i -> whole.part((i + 0.45) / count, (i + 0.55) / count))
                        .toList(),
                width,
                false);
    }

    private TextRun words(boolean answers) {
        List<TextRun> sentences = Lists.newArrayList(Prose.of("The tree of numbers, with a row for each birthday"));
        if (answers) {
            game.map(NumberDiagram::standing).ifPresent(sentences::add);
            List<TextRun> path =
                    names(nodes.stream().filter(Births.Node::lit).sorted(Comparator.comparing(Births.Node::row)));
            if (isOfNumber() && path.size() > 1) {
                sentences.add(Prose.of("Its path is lit, and passes {}", Prose.list(path.subList(0, path.size() - 1))));
            }
            IntStream.range(0, births.rows())
                    .forEach(row -> sentences.add(Prose.of(
                            "The row “{}” shows {}",
                            day(row),
                            Prose.list(names(nodes.stream().filter(node -> node.row() == row))))));
        }
        return Prose.sentences(sentences);
    }

    private static List<TextRun> names(Stream<Births.Node> some) {
        return some.map(node -> NumberNames.run(node.number())).toList();
    }
}
