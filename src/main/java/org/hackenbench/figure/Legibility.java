package org.hackenbench.figure;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps the type of a figure above a least size, for the back row. */
public final class Legibility {
    private static final int MOST_LABELS = 300;
    /** The paper that stays between two labels on one line, in sizes of their type. */
    private static final double SPACE = 0.18;

    private final List<Mark> marks;
    private final double least;
    private final Rect room;
    private final Walls walls;
    /** What the labels that are large enough cover. */
    private final LabelPlacer taken = new LabelPlacer(Figure.EMPTY);
    /** By their indices. */
    private final Map<Integer, TextShape> enlarged = new HashMap<>();

    private Legibility(Figure figure, double least, Rect room) {
        marks = figure.marks();
        this.least = least;
        this.room = room;
        walls = new Walls(figure);
    }

    /** Enlarges each label that is too small, on snug tags if the usual ones do not all fit. One that would then touch another or a wall, or run far out of the room, is left out, and if it stood on a tag, a dot takes its place. Muted labels give way to the others. */
    public static Figure atLeast(Figure figure, double least, Rect room) {
        if (figure.labels().noneMatch(label -> isSmall(label, least))) {
            return figure;
        }
        Legibility usual = new Legibility(figure, least, room);
        if (usual.seat(label -> label)) {
            return usual.figure();
        }
        Legibility snug = new Legibility(figure, least, room);
        snug.seat(TextShape::tightened);
        return snug.figure();
    }

    /** The figure without the labels in its discs and squares, unless all of those can take a size where they stand. */
    public static Figure withInscriptionsOrNone(Figure figure, double least) {
        if (figure.labels().count() > MOST_LABELS || figure.labels().noneMatch(label -> isSmall(label, least))) {
            return figure;
        }
        Walls walls = new Walls(figure);
        List<Mark> marks = figure.marks();
        List<Integer> inscribed = IntStream.range(0, marks.size())
                .filter(walls::isInscribed)
                .boxed()
                .toList();
        boolean fit = inscribed.stream().allMatch(i -> {
            TextShape label = (TextShape) marks.get(i).shape();
            return !isSmall(label, least) || walls.admit(i, label.sized(least));
        });
        Set<Mark> dropped = Set.copyOf(Lists.transform(inscribed, marks::get));
        return fit ? figure : figure.filter(mark -> !dropped.contains(mark));
    }

    private static boolean isSmall(TextShape label, double least) {
        return label.size() < least - 0.01;
    }

    /** Tells whether every tag has found room, with no arrow cut back for it. */
    private boolean seat(UnaryOperator<TextShape> look) {
        List<Integer> small = new ArrayList<>();
        int count = 0;
        for (int i = 0; i < marks.size(); i++) {
            if (marks.get(i).shape() instanceof TextShape label) {
                if (!isSmall(label, least)) {
                    reserve(label);
                    count++;
                } else if (label.size() > least / 4) {
                    small.add(i);
                }
            }
        }
        small.sort(Comparator.comparing(i -> rank(marks.get(i))));
        boolean all = true;
        for (int index : Iterables.limit(small, Math.max(0, 2 * MOST_LABELS - count))) {
            TextShape old = (TextShape) marks.get(index).shape();
            Optional<TextShape> seated = count + enlarged.size() < MOST_LABELS
                    ? place(index, old, look.apply(old).sized(least))
                    : Optional.empty();
            seated.ifPresent(label -> {
                enlarged.put(index, label);
                reserve(label);
            });
            all &= !old.tag()
                    || seated.filter(label -> walls.admit(index, label)).isPresent();
        }
        return all;
    }

    private void reserve(TextShape label) {
        taken.reserve(new Box(label.ink().grown(label.tag() ? 0 : Walls.HAIR * label.size()), 0));
    }

    /** A label grows about its middle, or else away from a wall. It always covers its old place, and so names the same thing. */
    private Optional<TextShape> place(int index, TextShape old, TextShape large) {
        TextShape centred = inside(large);
        Walls near = walls.in(large.ink().grown(least + large.ink().width() / 2));
        if (near.newlyMet(index, centred) == 0) {
            return Optional.of(centred).filter(this::isFree);
        }
        List<Align> sides = List.of(Align.MIDDLE, Align.START, Align.END);
        Stream<TextShape> aside = Lists.cartesianProduct(sides, sides).stream()
                .map(side ->
                        old.ink().at(side.get(0), side.get(1)).minus(large.ink().at(side.get(0), side.get(1))))
                .map(shift -> large.movedTo(large.at().plus(shift)));
        Map<TextShape, Long> met = Maps.toMap(
                Stream.concat(Stream.of(centred), aside).filter(this::isFree).toList(),
                label -> near.newlyMet(index, label));
        List<TextShape> places =
                met.keySet().stream().sorted(Comparator.comparing(met::get)).toList();
        Stream<Predicate<TextShape>> demands = Stream.of(
                label -> near.admit(index, label),
                label -> near.admitOverArrows(index, label),
                label -> label.tag() && rank(marks.get(index)) == 0);
        return demands.flatMap(demand -> places.stream().filter(demand)).findFirst();
    }

    private boolean isFree(TextShape label) {
        Rect ink = label.ink();
        Rect clear = label.tag()
                ? ink
                : Rect.around(ink.centre(), ink.width() + 2 * SPACE * least, ink.height() + 2 * Walls.HAIR * least);
        return room.grown(1 + 0.12 * least).contains(label.bounds()) && taken.collisions(clear) == 0;
    }

    private Figure figure() {

        List<Mark> shown = new ArrayList<>();
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            if (mark.shape() instanceof TextShape label && isSmall(label, least)) {
                Optional<Shape> next =
                        Optional.<Shape>ofNullable(enlarged.get(i)).or(() -> dot(label));
                if (!shown.isEmpty() && isHaloOf(label, shown.get(shown.size() - 1))) {
                    Mark halo = shown.remove(shown.size() - 1);
                    next.ifPresent(shape -> shown.add(halo.with(Mark.halo(shape).shape())));
                }
                next.ifPresent(shape -> shown.add(mark.with(shape)));
            } else {
                shown.add(mark);
            }
        }
        return new Figure(shown).withArrowsOffTags();
    }

    private static boolean isHaloOf(TextShape label, Mark mark) {
        return mark.role() == Role.HALO
                && mark.bounds().centre().distance(label.bounds().centre()) < 0.01;
    }

    private Optional<Shape> dot(TextShape label) {
        return Optional.<Shape>of(new Disc(label.bounds().centre(), label.size() / 2))
                .filter(dot -> label.tag() && taken.collisions(dot.bounds().grown(Walls.HAIR * least)) == 0);
    }

    private static int rank(Mark mark) {
        return switch (mark.role()) {
            case CURRENT, WINNING, EMPHASIS -> 0;
            case MUTED -> 2;
            default -> 1;
        };
    }

    /** The label pushed into the room, by no more than its own size. */
    private TextShape inside(TextShape label) {
        Point push = label.bounds().pushInto(room);
        return push.length() > label.size() ? label : label.movedTo(label.at().plus(push));
    }

    /** How many labels one figure has lost against the other. */
    public static long lost(Figure before, Figure after) {
        return labels(before) - labels(after);
    }

    private static long labels(Figure figure) {
        return figure.filter(mark -> mark.role() != Role.MUTED).labels().count();
    }
}
