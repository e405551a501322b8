package org.hackenbench.rules.hackenbush;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hackenbench.explain.Topic;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Shape;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Editor;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * A drawn Hackenbush position. Vertices with negative numbers are feet, and stand on the ground at y = 0. Arcs with no
 * path to a foot are ghosts: they are drawn, and count for nothing.
 */
final class Sketch implements Drawing {
    static final Sketch EMPTY = new Sketch(Map.of(), List.of());

    /** The natural length of an edge. */
    static final double STEP = 64;

    private final Map<Integer, Point> places;
    private final List<Arc> arcs;
    private final Supplier<int[]> standing = Suppliers.memoize(this::findStanding);
    private final Supplier<Figure> figure = Suppliers.memoize(() -> SketchFigure.of(this));
    private final Supplier<Rect> frame = Suppliers.memoize(() -> SketchFigure.frame(this));

    /** Vertices that no arc touches are dropped. */
    Sketch(Map<Integer, Point> places, List<Arc> arcs) {
        Map<Integer, Point> used = new TreeMap<>();
        for (Arc arc : arcs) {
            used.put(arc.from(), requireNonNull(places.get(arc.from())));
            used.put(arc.to(), requireNonNull(places.get(arc.to())));
        }
        this.places = Collections.unmodifiableMap(used);
        this.arcs = List.copyOf(arcs);
    }

    Map<Integer, Point> places() {
        return places;
    }

    List<Arc> arcs() {
        return arcs;
    }

    Point place(int vertex) {
        return requireNonNull(places.get(vertex));
    }

    Curve curve(int index) {
        Arc arc = arcs.get(index);
        return arc.curve(place(arc.from()), place(arc.to()));
    }

    boolean isGhost(int index) {
        return Arrays.binarySearch(standing.get(), index) < 0;
    }

    private int[] findStanding() {
        return Edge.standing(Lists.transform(arcs, Arc::edge)).stream().toArray();
    }

    Sketch keeping(IntPredicate index) {
        return new Sketch(
                places,
                IntStream.range(0, arcs.size())
                        .filter(index)
                        .mapToObj(arcs::get)
                        .toList());
    }

    Sketch withoutGhosts() {
        return keeping(index -> !isGhost(index));
    }

    @Override
    public Garden position() {
        return new Garden(Arrays.stream(standing.get())
                .mapToObj(index -> arcs.get(index).edge())
                .toList());
    }

    @Override
    public Figure figure() {
        return figure.get();
    }

    @Override
    public Rect frame() {
        return frame.get();
    }

    @Override
    public List<Shape> sites(Move move) {
        return List.of(Line.of(curve(arcOf(move)), SketchFigure.WIDTH));
    }

    @Override
    public Sketch after(Move move) {
        int cut = arcOf(move);
        return keeping(index -> index != cut).withoutGhosts();
    }

    private int arcOf(Move move) {
        return standing.get()[((Garden.Cut) move).index()];
    }

    /** Plants that meet only at the ground. */
    @Override
    public List<Drawing> pieces() {
        Sketch whole = withoutGhosts();
        int[] plants = Graph.of(whole.position().edges()).plants();
        return IntStream.range(0, plants.length)
                .boxed()
                .collect(groupingBy(
                        index -> plants[index], TreeMap::new, Collectors.mapping(whole.arcs::get, Collectors.toList())))
                .values()
                .stream()
                .<Drawing>map(plant -> new Sketch(places, plant))
                .toList();
    }

    @Override
    public List<Topic> explanations() {
        return Reasons.of(this);
    }

    @Override
    public Drawing negated() {
        return new Sketch(
                places, Lists.transform(arcs, arc -> arc.coloured(arc.colour().negate())));
    }

    @Override
    public Drawing redrawn(Position next) {
        return next.equals(position()) ? this : AutoLayout.keeping(this, ((Garden) next).edges());
    }

    @Override
    public Editor editor() {
        return new SketchEditor(this);
    }

    @Override
    public Optional<Record> layout() {
        return Optional.of(SketchLayout.of(this));
    }

    @Override
    public Drawing restored(StoredLayout stored) {
        Sketch restored = stored.as(SketchLayout.class).sketch();
        if (!restored.position().equals(position())) {
            throw new IllegalArgumentException("the edges of the layout differ from those of the formula");
        }
        return restored;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sketch that && arcs.equals(that.arcs) && places.equals(that.places);
    }

    @Override
    public int hashCode() {
        return Objects.hash(arcs, places);
    }
}
