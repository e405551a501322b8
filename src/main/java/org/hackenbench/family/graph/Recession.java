package org.hackenbench.family.graph;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Line;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.surreal.Ordinal;

/**
 * How an endless edge recedes to its vanishing point. Each item of its word takes a fixed share of the way that is left,
 * and a bracket recedes within its own share. Where the items grow too small to see, dots stand for all the rest.
 *
 * @param curve from the ground's side up
 */
public record Recession(Curve curve, List<Span> spans) {
    /** The share of the way that is left after one letter. A long word shrinks more slowly, so that it is seen to repeat. */
    private static final double QUICKEST = 0.78;

    private static final double SLOWEST = 0.93;
    /** A bracket takes as much of the way as this many letters. */
    private static final double BRACKET = 2;

    private static final double LEAST_LETTER = 6;
    private static final double LEAST_BRACKET = 28;
    private static final double MOST_STEPS = 7;
    private static final int MOST_ITEMS = 32;
    private static final int MOST_SPANS = 200;
    private static final int DOTS = 3;

    /**
     * One letter, or the dots, between two values of the curve's parameter.
     *
     * @param height how many letters lie below it
     * @param colours of the letter, or of each dot
     */
    public record Span(double start, double end, Ordinal height, List<Colour> colours) {
        public boolean isDots() {
            return colours.size() > 1;
        }
    }

    static Recession of(Curve curve, Edge edge) {
        List<Span> spans = new ArrayList<>();
        recede(edge, 0, 1, Ordinal.ZERO, curve.length(), spans);
        return new Recession(curve, List.copyOf(spans));
    }

    private static void recede(Edge edge, double from, double to, Ordinal below, double length, List<Span> spans) {
        List<Edge> items = edge.items();
        double ratio = ratio(items);
        double start = from;
        Ordinal height = below;
        int count = 0;
        for (; count < MOST_ITEMS && spans.size() < MOST_SPANS; count++) {
            Edge item = items.get(count % items.size());
            double end = to - (to - start) * Math.pow(ratio, weight(item));
            if ((end - start) * length < (item.isEndless() ? LEAST_BRACKET : LEAST_LETTER)) {
                break;
            }
            if (item.isEndless()) {
                recede(item, start, end, height, length, spans);
            } else {
                spans.add(new Span(start, end, height, List.of(item.colour())));
            }
            start = end;
            height = height.then(item.length());
        }
        List<Colour> next = IntStream.range(count, count + DOTS)
                .mapToObj(i -> items.get(i % items.size()).colour())
                .toList();
        spans.add(new Span(start, to, height, next));
    }

    private static double weight(Edge item) {
        return item.isEndless() ? BRACKET : 1;
    }

    private static double ratio(List<Edge> items) {
        return Doubles.constrainToRange(
                Math.pow(0.5, 1 / items.stream().mapToDouble(Recession::weight).sum()), QUICKEST, SLOWEST);
    }

    /** The length at which an edge looks best, in steps. The first letter of an endless one is then nearly a step long. */
    static double steps(Edge edge) {
        if (!edge.isEndless()) {
            return 1;
        }
        List<Edge> items = edge.items();
        return Math.min(MOST_STEPS, (Iterables.any(items, Edge::isEndless) ? 1.3 : 0.75) / (1 - ratio(items)));
    }

    /** The letter at a height, or the dots that stand for it. */
    public Span at(Ordinal height) {
        return Lists.reverse(spans).stream()
                .filter(span -> !height.isBelow(span.height))
                .findFirst()
                .orElseThrow();
    }

    public Line line(Span span) {
        return GraphFigure.line(curve.part(span.start, span.end));
    }
}
