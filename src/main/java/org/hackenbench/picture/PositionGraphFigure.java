package org.hackenbench.picture;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.averagingDouble;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hackenbench.diagram.MoveWords;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Roles;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Description;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Layout;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.PositionGraph.Vertex;
import org.hackenbench.rules.Colour;
import org.hackenbench.value.loopy.MoveGraph;

/** A {@link PositionGraph} in layers, with a small picture of each position. All the pictures share one scale. */
public final class PositionGraphFigure {
    private static final Rect THUMBNAIL = Rect.around(Point.ORIGIN, 76, 60);
    private static final double LABEL = 17;
    private static final double LARGEST_LABEL = 30;
    private static final int MOST_ARROWS = 45;
    private static final int SWEEPS = 4;

    private final PositionGraph graph;
    private boolean across;
    private boolean beside;
    private double type = LABEL;
    private final Table<Vertex, Vertex, List<Curve>> ways = HashBasedTable.create();
    private final Map<Vertex, Figure> pictures = new HashMap<>();
    private final Map<Vertex, Point> places = new HashMap<>();
    private final Rect card;
    private final List<List<Vertex>> layers;

    /** The layers run from the start of the game to its end, across the page or down it. */
    public PositionGraphFigure(PositionGraph graph, List<List<Vertex>> layers, boolean across) {
        this.graph = graph;
        this.across = across;
        Map<Vertex, Figure> natural = Maps.toMap(graph.vertices(), this::picture);
        Collection<Figure> drawn =
                Maps.filterKeys(natural, vertex -> !isTyped(vertex)).values();
        Rect largest = drawn.isEmpty() ? THUMBNAIL : Layout.roomForAny(drawn);
        Rect room = largest.width() > 2 * largest.height()
                ? Rect.around(Point.ORIGIN, 1.7 * THUMBNAIL.width(), THUMBNAIL.height())
                : THUMBNAIL;
        double scale = Placement.fitting(largest, room, 0.8).scale();
        card = Rect.around(Point.ORIGIN, Math.max(40, scale * largest.width()), Math.max(26, scale * largest.height()))
                .grown(5);
        natural.forEach((vertex, picture) -> pictures.put(
                vertex,
                picture.fitted(card.grown(-4), isTyped(vertex) ? 1 : scale).figure()));
        this.layers = layers;
        arrange(0);
    }

    /** Turns the layers, and puts the labels under or beside the pictures, so that it is largest in a room with type of some size. */
    public PositionGraphFigure suiting(Rect room, double least) {
        boolean usual = across;
        double asItIs = 1.15 * scaleIn(room, least, usual, false);
        double turned = scaleIn(room, least, !usual, false);
        double narrow = scaleIn(room, least, false, true) / 1.05;
        if (narrow < Math.max(asItIs, turned)) {
            scaleIn(room, least, asItIs >= turned ? usual : !usual, false);
        }
        return this;
    }

    /** Takes an arrangement, with labels that need not grow once it is fitted. No value has a say, so it holds still. */
    private double scaleIn(Rect room, double least, boolean sideways, boolean labelsBeside) {
        across = sideways;
        beside = labelsBeside;
        type = LABEL;
        for (int round = 0; ; round++) {
            arrange(0);
            Rect all = Rect.holding(
                    graph.vertices().stream().map(vertex -> card(vertex).union(tagRoom(vertex))));
            double scale = Placement.fitting(all, room, 1.5).scale();
            if (round == SWEEPS) {
                return scale;
            }
            type = Doubles.constrainToRange(least / scale, LABEL, LARGEST_LABEL);
        }
    }

    /** Only the root shows what can no longer matter. */
    private Figure picture(Vertex vertex) {
        Stream<Drawing> stripped = vertex.parts().stream().flatMap(part -> part.stripped().stream());
        List<Drawing> shown = vertex == graph.root() ? vertex.parts() : stripped.toList();
        // A 0 on the card would stand over the same 0 as its value.
        Figure picture = shown.isEmpty()
                ? Figure.of(Mark.words("no moves", Point.ORIGIN, 28, Role.MUTED))
                        .described(() -> Prose.of("The empty game, 0"))
                : SumPicture.plain(shown);
        return picture.map(mark -> mark.picking(vertex.id()));
    }

    /** A typed game's tree is no part of the position, and takes whatever scale fits. */
    private static boolean isTyped(Vertex vertex) {
        return vertex.parts().stream()
                .allMatch(part -> part.position().writtenForm().isPresent());
    }

    /** Each vertex goes near the middle of its neighbours. Left's options lean to the left, and Right's to the right. */
    private void arrange(double labelWidth) {
        Map<Vertex, Double> offsets = new HashMap<>();
        double pitch = across
                ? card.height() + 1.6 * type + 1.6 * LABEL
                : beside
                        ? card.width() + Math.max(2.6 * type, labelWidth) + 34
                        : Math.max(card.width() + 22, labelWidth + 6);
        double depth = across
                ? Math.max(card.width() + 34, labelWidth + 24)
                : beside ? Math.max(card.height(), 1.5 * type) + 28 : card.height() + 1.5 * type + 1.9 * LABEL;
        int widest = layers.stream().mapToInt(List::size).max().orElse(0);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int layer = 0; layer < layers.size(); layer++) {
                Map<Vertex, Double> pulls = Maps.toMap(layers.get(layer), vertex -> pull(vertex, offsets));
                List<Vertex> row = new ArrayList<>(layers.get(layer));
                row.sort(Comparator.comparing(pulls::get));
                double spare = across || beside ? 0 : (widest - row.size()) / 2.0;
                double mean = pulls.values().stream().collect(averagingDouble(pull -> pull));
                for (int i = 0; i < row.size(); i++) {
                    double offset = i - (row.size() - 1) / 2.0 + Doubles.constrainToRange(mean, -spare, spare);
                    offsets.put(row.get(i), offset);
                    Point down = new Point(offset * pitch, layer * depth);
                    places.put(row.get(i), across ? new Point(down.y(), down.x()) : down);
                }
            }
        }
    }

    private double pull(Vertex vertex, Map<Vertex, Double> offsets) {
        return graph.vertices().stream()
                .filter(parent -> parent.options().containsKey(vertex))
                .mapToDouble(parent -> {
                    Colour mover = parent.options().get(vertex);
                    return offsets.getOrDefault(parent, 0.0)
                            + (mover == Colour.BLUE ? -1 : mover == Colour.RED ? 1 : 0);
                })
                .average()
                .orElse(0);
    }

    /** Every move in its player's colour, and under each position a label in TeX if it has one. */
    public Figure tree(Function<Vertex, Optional<String>> labels) {
        Map<Vertex, Optional<String>> written = Maps.toMap(graph.vertices(), labels::apply);
        arrange(written.values().stream()
                .flatMap(Optional::stream)
                .mapToDouble(tex -> label(graph.root(), tex, Role.TAG).width())
                .max()
                .orElse(0));
        route(vertex -> requireNonNull(written.get(vertex))
                .map(tex -> label(vertex, tex, Role.TAG).bounds())
                .orElse(tagRoom(vertex)));
        List<Mark> arrows = new ArrayList<>();
        List<Mark> tags = new ArrayList<>();
        for (Vertex from : graph.vertices()) {
            from.options().forEach((to, mover) -> arrows.add(Mark.of(arrow(from, to, 1.8), Roles.ofEdge(mover))));
            requireNonNull(written.get(from)).ifPresent(tex -> tags.add(label(from, tex, Role.TAG)));
        }
        return Figure.layers(new Figure(arrows), cards(vertex -> false), new Figure(tags))
                .withArrowsOffTags()
                .describedWhole(words(vertex -> requireNonNull(written.get(vertex))));
    }

    /** Grundy values as far as they are known, with the moves from some positions lit. Of many moves, only those show. */
    public Figure labelled(Predicate<Vertex> known, Predicate<Vertex> lit) {
        int moves = graph.vertices().stream()
                .mapToInt(vertex -> vertex.options().size())
                .sum();
        if (ways.isEmpty()) {
            route(this::tagRoom);
        }
        boolean few = moves <= MOST_ARROWS;
        boolean finished = graph.vertices().stream().allMatch(known);
        boolean anyLit = graph.vertices().stream().anyMatch(lit);
        List<Mark> arrows = new ArrayList<>();
        List<Mark> tags = new ArrayList<>();
        for (Vertex from : graph.vertices()) {
            for (Vertex to : from.options().keySet()) {
                if (lit.test(from)) {
                    arrows.add(Mark.of(arrow(from, to, few ? 1.8 : 1.3), Role.ACCENT));
                } else if (few || !anyLit) {
                    arrows.add(Mark.of(arrow(from, to, 1), Role.GUIDE).fadedIf((anyLit && !finished) || !few));
                }
            }
            if (known.test(from)) {
                tags.add(label(from, grundy(from), from.value().star().signum() == 0 ? Role.WINNING : Role.TAG));
            }
        }
        return Figure.layers(new Figure(arrows), cards(lit), new Figure(tags))
                .withArrowsOffTags()
                .meaning(Role.WINNING, "P-position")
                .meaning(Role.ACCENT, "move from a framed position")
                .describedWhole(
                        words(vertex -> Optional.of(vertex).filter(known).map(PositionGraphFigure::grundy)));
    }

    private static String grundy(Vertex vertex) {
        return Sentence.math(vertex.value().star()).spell(Format.LATEX);
    }

    private Description.Telling words(Function<Vertex, Optional<String>> labels) {
        return answers -> {
            MoveGraph.Explored<Vertex> numbered = graph.numbered();
            return MoveWords.of(numbered.graph(), node -> {
                Vertex vertex = numbered.nodes().get(node);
                Optional<TextRun> label = answers
                        ? labels.apply(vertex).map(tex -> Prose.of(", labelled {}", TextRun.math(tex)))
                        : Optional.empty();
                return Prose.of(
                        "{}{}",
                        Prose.clause(requireNonNull(pictures.get(vertex)).description()),
                        label.orElse(Prose.NOTHING));
            });
        };
    }

    private Point place(Vertex vertex) {
        return requireNonNull(places.get(vertex));
    }

    private Mark label(Vertex vertex, String tex, Role role) {
        TextShape tag = TextShape.math(tex, Point.ORIGIN, type).onTag();
        Point at = beside
                ? new Point(card.right() + 2 + tag.bounds().width() / 2, 0)
                : new Point(0, card.bottom() + 0.72 * type);
        return Mark.tag(tex, place(vertex).plus(at), type, role)
                .picking(vertex.id())
                .answerIf(true);
    }

    /** Where a short label stands. */
    private Rect tagRoom(Vertex vertex) {
        return label(vertex, "0", Role.TAG).bounds();
    }

    private Rect card(Vertex vertex) {
        return Placement.shift(place(vertex)).apply(card);
    }

    private Line arrow(Vertex start, Vertex end, double width) {
        return new Line(requireNonNull(ways.get(start, end)), width, true);
    }

    /** Each move takes the straightest way that passes no other position and no other's label. */
    private void route(Function<Vertex, Rect> tags) {
        Map<Vertex, List<Rect>> covered =
                Maps.toMap(graph.vertices(), vertex -> List.of(card(vertex).grown(2), tags.apply(vertex)));
        Lanes lanes = new Lanes(
                layers.stream()
                        .map(layer -> layer.stream()
                                .map(vertex -> card(vertex).union(tags.apply(vertex)))
                                .toList())
                        .toList(),
                across);
        for (Vertex start : graph.vertices()) {
            for (Vertex end : start.options().keySet()) {
                List<Rect> others = Maps.filterKeys(covered, other -> other != start && other != end).values().stream()
                        .flatMap(List::stream)
                        .toList();
                ways.put(start, end, way(start, end, others, lanes));
            }
        }
    }

    private List<Curve> way(Vertex start, Vertex end, List<Rect> others, Lanes lanes) {
        Point way = place(end).minus(place(start));
        double lean = Math.signum(way.x()) * card.width();
        Point from = across ? place(start).plus(card.right(), 0) : place(start).plus(lean / 4, card.bottom());
        Point to = across
                ? place(end).plus(card.left() - 1, -Math.signum(way.y()) * 8)
                : place(end).plus(-lean / 5, card.top() - 1);
        Point aside = across ? new Point(0, -card.height()) : new Point(way.x() > 0 ? card.width() : -card.width(), 0);
        int first = Iterables.indexOf(layers, layer -> layer.contains(start));
        int last = Iterables.indexOf(layers, layer -> layer.contains(end));
        return (last == first + 1 ? DoubleStream.of(0) : DoubleStream.of(0, 0.6, -0.6, 1, -1, 1.5, -1.5, 2.2, -2.2))
                .mapToObj(bow -> Line.of(Curve.bowed(from, to, 0.2, aside.times(bow)), 2))
                .filter(line -> others.stream().filter(line.bounds()::overlaps).noneMatch(line::overlaps))
                .findFirst()
                .map(Line::curves)
                .orElseGet(() -> lanes.between(from, first, to, last));
    }

    /** A position with moves that are not shown stands on a pile of cards. */
    private Figure cards(Predicate<Vertex> selected) {
        Box box = new Box(card, 6);
        return Figure.layers(graph.vertices().stream().map(vertex -> {
            Figure pile = vertex.hasMore() ? Figure.of(box.placed(Placement.shift(4, 4)), Role.CARD) : Figure.EMPTY;
            Mark top = Mark.of(box, selected.test(vertex) ? Role.SELECTED : Role.CARD, vertex.id());
            return Figure.layers(pile, top, requireNonNull(pictures.get(vertex)))
                    .placed(Placement.shift(place(vertex)));
        }));
    }
}
