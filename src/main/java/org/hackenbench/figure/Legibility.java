package org.hackenbench.figure;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Keeps the type of a figure above a least size, for the back row. */
public final class Legibility {
    private static final int MOST_LABELS = 300;

    private Legibility() {}

    /**
     * Enlarges each label that is too small. One that would then run into another, or far out of the room, is left out,
     * and if it stood on a tag, a dot takes its place. Muted labels give way to the others.
     */
    public static Figure atLeast(Figure figure, double least, Rect room) {
        List<Mark> marks = new ArrayList<>(figure.marks());
        Predicate<Mark> small = mark -> mark.shape() instanceof TextShape label && label.size() < least - 0.01;
        List<Rect> taken = marks.stream()
                .filter(mark -> mark.shape() instanceof TextShape && !small.test(mark))
                .map(mark -> mark.shape().bounds())
                .collect(toCollection(ArrayList::new));
        List<Integer> order = IntStream.range(0, marks.size())
                .filter(i -> small.test(marks.get(i)))
                .boxed()
                .sorted(Comparator.comparingInt(i -> rank(figure.marks().get(i))))
                .toList();
        Set<Integer> gone = new HashSet<>();
        for (int i : order) {
            TextShape old = (TextShape) marks.get(i).shape();
            TextShape label = inside(old.sized(least), room);
            Rect bounds = label.bounds().grown(-0.12 * least);
            if (taken.size() < MOST_LABELS
                    && old.size() > least / 4
                    && room.grown(1).contains(bounds)
                    && taken.stream().noneMatch(bounds::overlaps)) {
                taken.add(bounds);
                marks.set(i, marks.get(i).with(label));
            } else if (old.tag()) {
                marks.set(i, marks.get(i).with(new Disc(old.bounds().centre(), old.size() / 2)));
            } else {
                gone.add(i);
            }
        }
        return new Figure(IntStream.range(0, marks.size())
                .filter(i -> !gone.contains(i))
                .mapToObj(marks::get)
                .toList());
    }

    private static int rank(Mark mark) {
        return mark.role() == Role.CURRENT || mark.role() == Role.WINNING ? 0 : mark.role() == Role.MUTED ? 2 : 1;
    }

    /** The label pushed into the room, by no more than its own size. */
    private static TextShape inside(TextShape label, Rect room) {
        Rect bounds = label.bounds();
        Point push = new Point(
                Math.max(0, room.left() - bounds.left()) - Math.max(0, bounds.right() - room.right()),
                Math.max(0, room.top() - bounds.top()) - Math.max(0, bounds.bottom() - room.bottom()));
        return push.length() > label.size() ? label : label.movedTo(label.at().plus(push));
    }

    /** How many labels one figure has lost against the other. */
    public static long lost(Figure before, Figure after) {
        return labels(before) - labels(after);
    }

    private static long labels(Figure figure) {
        return figure.marks().stream()
                .filter(mark -> mark.shape() instanceof TextShape && mark.role() != Role.MUTED)
                .count();
    }
}
