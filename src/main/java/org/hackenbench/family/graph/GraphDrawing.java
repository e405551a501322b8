package org.hackenbench.family.graph;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Preconditions;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.rules.Colour;
import org.hackenbench.text.UserName;
import org.jspecify.annotations.Nullable;

/**
 * A drawn graph, which knows no rules. If it has a ground, the vertices with negative numbers are feet and stand on it
 * at y = 0, and arcs with no path to a foot are ghosts: they are drawn, and count for nothing.
 */
public final class GraphDrawing {
    /** The natural length of an edge. */
    static final double STEP = 64;

    private final boolean grounded;
    private final Map<Integer, Point> places;
    private final List<Arc> arcs;
    private final Map<Integer, String> names;
    private final Supplier<int[]> standing = Suppliers.memoize(this::findStanding);
    private final Supplier<List<Edge>> edges = Suppliers.memoize(this::findEdges);
    private final Supplier<BitSet> topFirst = Suppliers.memoize(this::findTopFirst);
    private final Supplier<List<Crowd>> crowds = Suppliers.memoize(() -> Crowd.in(this));
    private final Supplier<Figure> figure = Suppliers.memoize(() -> GraphFigure.of(this));
    private final Supplier<Rect> frame = Suppliers.memoize(() -> GraphFigure.frame(this));

    private GraphDrawing(boolean grounded, Map<Integer, Point> places, List<Arc> arcs, Map<Integer, String> names) {
        Map<Integer, Point> used = new TreeMap<>();
        arcs.forEach(arc -> arc.ends().forEach(end -> used.put(end, requireNonNull(places.get(end)))));
        this.grounded = grounded;
        this.places = Collections.unmodifiableMap(used);
        this.arcs = List.copyOf(arcs);
        this.names = Map.copyOf(Maps.filterKeys(names, used::containsKey));
    }

    /** Bare ground. */
    public static GraphDrawing onGround() {
        return new GraphDrawing(true, Map.of(), List.of(), Map.of());
    }

    /** An empty plane, for graphs that need no ground. */
    public static GraphDrawing inPlane() {
        return new GraphDrawing(false, Map.of(), List.of(), Map.of());
    }

    /** Another graph on the same ground or plane. Vertices that no arc touches are dropped. */
    public GraphDrawing with(Map<Integer, Point> nextPlaces, List<Arc> nextArcs) {
        return new GraphDrawing(grounded, nextPlaces, nextArcs, names);
    }

    boolean isGrounded() {
        return grounded;
    }

    public Map<Integer, Point> places() {
        return places;
    }

    public List<Arc> arcs() {
        return arcs;
    }

    public Arc arc(int index) {
        return arcs.get(index);
    }

    public Point place(int vertex) {
        return requireNonNull(places.get(vertex));
    }

    Curve curve(int index) {
        Arc arc = arcs.get(index);
        return arc.curve(place(arc.from()), place(arc.to()));
    }

    /** An arc as it is painted, which may be as a crowd. */
    public Line line(int index) {
        return crowd(index).map(Crowd::line).orElseGet(() -> GraphFigure.line(curve(index)));
    }

    /** The end of an arc that is on the ground's side. Of a ghost, it is the lower one. */
    int foot(int index) {
        Arc arc = arc(index);
        return (isGhost(index)
                        ? place(arc.to()).y() > place(arc.from()).y()
                        : topFirst.get().get(index))
                ? arc.to()
                : arc.from();
    }

    int top(int index) {
        return arc(index).across(foot(index));
    }

    /** The arcs on a shortest way from the ground to the top of one that is no ghost. */
    public List<Integer> wayUpTo(int index) {
        PackedGraph graph = PackedGraph.of(Lists.transform(arcs, Arc::edge));
        int[] depths = graph.depths();
        List<Integer> way = new ArrayList<>(List.of(index));
        for (int at = foot(index) == arc(index).from() ? graph.from(index) : graph.to(index); depths[at] > 0; ) {
            int half = graph.firstHalf(at);
            while (depths[graph.across(half)] >= depths[at]) {
                half = graph.nextHalf(half);
            }
            way.add(half / 2);
            at = graph.across(half);
        }
        return Lists.reverse(way);
    }

    /** The crowd that an arc is drawn as a part of. */
    public Optional<Crowd> crowd(int index) {
        return crowds.get().stream().filter(crowd -> crowd.holds(index)).findFirst();
    }

    /** How many arcs are in no crowd. */
    int countInSight() {
        return arcs.size()
                - crowds.get().stream()
                        .mapToInt(crowd -> crowd.last() + 1 - crowd.first())
                        .sum();
    }

    private BitSet findTopFirst() {
        PackedGraph graph = PackedGraph.of(Lists.transform(arcs, Arc::edge));
        int[] depths = graph.depths();
        BitSet found = new BitSet();
        indices().forEach(i -> found.set(i, depths[graph.from(i)] > depths[graph.to(i)]));
        return found;
    }

    /** The curve of an arc, from its foot up. */
    Curve rising(int index) {
        return foot(index) == arc(index).from() ? curve(index) : curve(index).reversed();
    }

    /** Where the letters of an endless arc lie. */
    public Recession recession(int index) {
        return Recession.of(rising(index), arc(index).edge());
    }

    /** The edges of the arcs that are no ghosts, in order. */
    public List<Edge> edges() {
        return edges.get();
    }

    private List<Edge> findEdges() {
        return Arrays.stream(standing.get()).mapToObj(i -> arc(i).edge()).toList();
    }

    /** The index of the arc that draws one of the {@link #edges}. */
    public int arcOf(int edge) {
        return standing.get()[edge];
    }

    /** The index among the {@link #edges} of an arc that is no ghost. */
    public int edgeOf(int index) {
        return Arrays.binarySearch(standing.get(), index);
    }

    boolean isGhost(int index) {
        return edgeOf(index) < 0;
    }

    private int[] findStanding() {
        return (grounded ? Edge.standing(Lists.transform(arcs, Arc::edge)).stream() : indices()).toArray();
    }

    /** The indices of all its arcs. */
    public IntStream indices() {
        return IntStream.range(0, arcs.size());
    }

    public GraphDrawing keeping(IntPredicate index) {
        return with(places, indices().filter(index).mapToObj(arcs::get).toList());
    }

    /** This graph with each arc replaced by what a function gives for its index. */
    public GraphDrawing withArcs(IntFunction<Arc> next) {
        return with(places, indices().mapToObj(next).toList());
    }

    /** The same picture with other numbers for its vertices. */
    GraphDrawing renumbered(IntUnaryOperator number) {
        Map<Integer, Point> nextPlaces = new HashMap<>();
        Map<Integer, String> nextNames = new HashMap<>();
        places.forEach((vertex, at) -> nextPlaces.put(number.applyAsInt(vertex), at));
        names.forEach((vertex, name) -> nextNames.put(number.applyAsInt(vertex), name));
        return new GraphDrawing(grounded, nextPlaces, Lists.transform(arcs, arc -> arc.renamed(number)), nextNames);
    }

    public GraphDrawing without(int index) {
        return keeping(other -> other != index);
    }

    public GraphDrawing withoutGhosts() {
        return keeping(index -> !isGhost(index));
    }

    /** The connected pieces, where meeting at the ground connects nothing. */
    public List<GraphDrawing> components() {
        GraphDrawing whole = withoutGhosts();
        return PackedGraph.of(whole.edges()).components().stream()
                .map(component -> with(places, Lists.transform(component, whole.arcs::get)))
                .toList();
    }

    public GraphDrawing recoloured(IntPredicate index, UnaryOperator<Colour> change) {
        return withArcs(i -> index.test(i) ? arc(i).like(arc(i).edge().recoloured(change)) : arc(i));
    }

    /** The labels of vertices and arcs, by their pick ids. */
    public Map<String, String> labels() {
        Map<String, String> labels = new TreeMap<>();
        names.forEach((vertex, name) -> labels.put(GraphFigure.vertexId(vertex), name));
        indices().filter(i -> !arc(i).label().isEmpty()).forEach(i -> labels.put(GraphFigure.arcId(i), arc(i).label()));
        return labels;
    }

    /** This graph with just these labels. Throws {@link IllegalArgumentException} if one cannot stand. */
    public GraphDrawing labelled(Map<String, String> labels) {
        Map<String, String> rest = new HashMap<>(Maps.transformValues(labels, UserName::checked));
        Function<String, String> take = id -> requireNonNullElse(rest.remove(id), "");
        Map<Integer, String> named = Maps.toMap(places.keySet(), vertex -> take.apply(GraphFigure.vertexId(vertex)));
        List<Arc> next = withArcs(i -> arc(i).labelled(take.apply(GraphFigure.arcId(i)))).arcs;
        Preconditions.checkArgument(rest.isEmpty(), "a label is for no vertex or edge");
        return new GraphDrawing(grounded, places, next, Maps.filterValues(named, name -> !name.isEmpty()));
    }

    /** The least and greatest x of its vertices. */
    DoubleSummaryStatistics xs() {
        return places.values().stream().mapToDouble(Point::x).summaryStatistics();
    }

    Optional<String> name(int vertex) {
        return Optional.ofNullable(names.get(vertex));
    }

    public Figure figure() {
        return figure.get();
    }

    public Rect frame() {
        return frame.get();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GraphDrawing that
                && grounded == that.grounded
                && arcs.equals(that.arcs)
                && places.equals(that.places)
                && names.equals(that.names);
    }

    @Override
    public int hashCode() {
        return Objects.hash(arcs, places);
    }
}
