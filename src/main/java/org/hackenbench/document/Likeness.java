package org.hackenbench.document;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.text.MathReading;

/** Tells whether two pictures are one drawing, at whatever scale each is printed. */
public final class Likeness {
    private static final double TOLERANCE = 0.12;

    private Likeness() {}

    /** Whether a picture has the drawing of an earlier one, and no label that the earlier one lacks. */
    public static boolean repeats(Illustration later, Illustration earlier) {
        return later.alternative().equals(earlier.alternative())
                || (haveOneDrawing(later, earlier) && !addsTo(later, earlier));
    }

    /** Whether a picture is an earlier one with more written on it. */
    public static boolean annotates(Illustration later, Illustration earlier) {
        Illustration unlit = Illustration.of(later.figure().filter(mark -> mark.role() != Role.HALO));
        return haveOneDrawing(unlit, earlier) && addsTo(later, earlier);
    }

    private static boolean addsTo(Illustration later, Illustration earlier) {
        return !Multisets.containsOccurrences(labels(earlier), labels(later));
    }

    /** Whether their shapes are of the same kinds and colours, in the same proportions. */
    public static boolean haveOneDrawing(Illustration one, Illustration other) {
        List<Mark> first = shapes(one);
        List<Mark> second = shapes(other);
        if (first.isEmpty() || first.size() != second.size()) {
            return false;
        }
        double scale = size(second) / size(first);
        return IntStream.range(0, first.size()).allMatch(i -> {
            Mark own = first.get(i);
            Mark twin = second.get(i);
            double slack = TOLERANCE * size(List.of(twin)) + 1;
            return own.shape().getClass() == twin.shape().getClass()
                    && own.role() == twin.role()
                    && own.faded() == twin.faded()
                    && Math.abs(scale * own.bounds().width() - twin.bounds().width()) <= slack
                    && Math.abs(scale * own.bounds().height() - twin.bounds().height()) <= slack;
        });
    }

    private static double size(List<Mark> marks) {
        return marks.stream()
                .mapToDouble(mark -> mark.bounds().width() + mark.bounds().height())
                .sum();
    }

    private static List<Mark> shapes(Illustration picture) {
        return picture.figure()
                .filter(mark -> !(mark.shape() instanceof TextShape))
                .marks();
    }

    private static Multiset<String> labels(Illustration picture) {
        return picture.figure()
                .labels()
                .map(label -> MathReading.of(label.text()).replaceAll("\\s", ""))
                .collect(toCollection(HashMultiset::create));
    }
}
