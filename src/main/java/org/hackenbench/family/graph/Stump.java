package org.hackenbench.family.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Point;
import org.hackenbench.value.surreal.Ordinal;

/** Draws what a cut leaves where it was. Edges that the dots of an endless arc stood for share the dots' room. */
public final class Stump {
    private static final double MOST_OF_DOTS = 0.3;

    private Stump() {}

    /** The drawing after the cut of a whole arc. */
    public static GraphDrawing without(GraphDrawing drawing, int index) {
        return spread(drawing, index, index).without(index).withoutGhosts();
    }

    private static GraphDrawing spread(GraphDrawing drawing, int index, int end) {
        return drawing.crowd(index)
                .map(crowd -> drawing.with(crowd.spread(drawing, end), drawing.arcs()))
                .orElse(drawing);
    }

    /** The drawing without an endless arc and all that it carried, and with a chain of edges that rises from its foot. */
    public static GraphDrawing of(GraphDrawing before, int index, List<Edge> chain) {
        GraphDrawing drawing = spread(before, index, index + 1);
        GraphDrawing rest = drawing.without(index).withoutGhosts();
        Recession recession = drawing.recession(index);
        int foot = drawing.foot(index);
        Map<Integer, Point> places = new HashMap<>(rest.places());
        places.put(foot, drawing.place(foot));
        List<Arc> arcs = new ArrayList<>(rest.arcs());
        List<Double> tops = tops(recession, chain);
        for (int i = 0; i < chain.size(); i++) {
            Edge edge = chain.get(i);
            Curve curve = recession.curve().part(i == 0 ? 0 : tops.get(i - 1), tops.get(i));
            places.put(edge.to(), curve.to());
            arcs.add(Arc.straight(i == 0 ? foot : edge.from(), edge.to(), edge.colour())
                    .like(edge)
                    .following(curve, 0.1));
        }
        GraphDrawing cut = rest.with(places, arcs);
        Map<String, String> labels = new HashMap<>(cut.labels());
        drawing.name(foot)
                .filter(any -> !chain.isEmpty())
                .ifPresent(name -> labels.put(GraphFigure.vertexId(foot), name));
        return labels.isEmpty() ? cut : cut.labelled(labels);
    }

    /** The curve's parameter at the top of each edge. */
    private static List<Double> tops(Recession recession, List<Edge> chain) {
        List<Double> tops = new ArrayList<>();
        Deque<Recession.Span> spans = new ArrayDeque<>(recession.spans());
        Recession.Span span = spans.remove();
        Ordinal height = Ordinal.ZERO;
        int among = 0;
        for (Edge edge : chain) {
            height = height.then(edge.length());
            while (!spans.isEmpty() && !height.isBelow(spans.element().height())) {
                share(span, among, tops);
                among = 0;
                span = spans.remove();
            }
            if (height.equals(span.height())) {
                tops.add(span.start());
            } else {
                among++;
            }
        }
        share(span, among, tops);
        return tops;
    }

    private static void share(Recession.Span dots, int edges, List<Double> tops) {
        for (int i = 1; i <= edges; i++) {
            tops.add(dots.start() + (dots.end() - dots.start()) * i * Math.min(MOST_OF_DOTS, 1.0 / (edges + 1)));
        }
    }
}
