package org.hackenbench.family.vertex;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Preconditions;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hackenbench.diagram.Arrows;
import org.hackenbench.drawing.Arranged;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Editor;
import org.hackenbench.drawing.Roles;
import org.hackenbench.explain.Topic;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Curve;
import org.hackenbench.figure.Disc;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.LabelPlacer;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.Shape;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.TextShape;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.value.Player;

/** A graph with a place for each vertex. Pick ids are v and a vertex's number, or e and an edge's index. */
record VertexDrawing(VertexArtist artist, VertexPosition position, Map<Integer, Point> places) implements Arranged {
    static final double RADIUS = 15;
    /** Round a vertex, for tokens. Every third is far enough for the next token, so eight fit. */
    private static final int PLACES = 24;

    /** The places, in the order of the vertices' numbers. */
    record Layout(List<Double> points) {}

    VertexDrawing {
        places = ImmutableSortedMap.copyOf(Maps.transformValues(
                Maps.filterKeys(places, position.graph().contents()::containsKey),
                at -> new Point((double) Math.round(at.x()), (double) Math.round(at.y()))));
    }

    Point place(int vertex) {
        return requireNonNull(places.get(vertex));
    }

    /** An edge bows round the near side of any vertex that lies in its way, and away from others between the same two. */
    private Line line(Edge edge) {
        Point from = place(edge.from());
        Point to = place(edge.to());
        List<Edge> edges = position.rules().isDirected() ? position.graph().edges() : List.of(edge);
        int lane = edges.stream()
                .filter(other -> other.from() == edge.from() && other.to() == edge.to())
                .toList()
                .indexOf(edge);
        if (edge.isLoop()) {
            double middle =
                    places.values().stream().mapToDouble(Point::x).average().orElse(0);
            return Arrows.loop(disc(from), from.x() <= middle ? Math.PI - 1.1 * lane : 1.1 * lane)
                    .withArrow();
        }
        boolean twoWay = edges.stream().anyMatch(other -> other.from() == edge.to() && other.to() == edge.from());
        Curve straight = Curve.straight(from, to);
        Optional<Point> bar = places.values().stream()
                .filter(at ->
                        places.size() < 60 && !at.equals(from) && !at.equals(to) && straight.distance(at) < RADIUS + 8)
                .findFirst();
        boolean flipped = !twoWay
                && bar.filter(at -> at.minus(from).dot(to.minus(from).unit().normal()) > 1)
                        .isPresent();
        Line line = Arrows.between(
                disc(from),
                disc(to),
                (flipped ? -RADIUS : RADIUS) * ((bar.isPresent() ? 4.5 : twoWay ? 1.2 : 0) + 1.9 * lane));
        return position.rules().isDirected() ? line.withArrow() : line;
    }

    private static Rect disc(Point centre) {
        return Rect.around(centre, 0, 0).grown(RADIUS + 1);
    }

    @Override
    public Figure figure() {
        List<Mark> marks = new ArrayList<>();
        for (Edge edge : position.graph().edges()) {
            Role role = position.rules().isDirected() ? Roles.ofEdge(edge.colour()) : Role.INK;
            marks.add(Mark.of(line(edge), role, "e" + marks.size()));
        }
        List<Mark> edges = List.copyOf(marks);
        position.graph().contents().forEach((vertex, content) -> marks.addAll(marks(vertex, content, edges)));
        return new Figure(marks).described(() -> VertexWords.of(position));
    }

    /** A coloured vertex is a square piece. Any other is a disc, with its tokens round it. */
    private List<Mark> marks(int vertex, int content, List<Mark> edges) {
        Point at = place(vertex);
        String id = "v" + vertex;
        Shape number = TextShape.words(String.valueOf(vertex), at, 14).within(1.7 * RADIUS, 2 * RADIUS);
        if (content != 0 && !position.rules().isDirected()) {
            Box piece = new Box(Rect.around(at, 2 * RADIUS, 2 * RADIUS), 4);
            return List.of(
                    Mark.of(piece, Roles.ofPiece(content > 0 ? Player.LEFT : Player.RIGHT), id),
                    Mark.of(number, content > 0 ? Role.ON_LEFT_PIECE : Role.ON_RIGHT_PIECE));
        }
        List<Mark> marks = new ArrayList<>();
        marks.add(Mark.of(new Disc(at, RADIUS), content == 0 ? Role.VERTEX : Role.LIT, id));
        marks.add(Mark.of(number, Role.INK));
        tokens(at, Math.min(content, 8), edges).forEach(token -> marks.add(Mark.of(token, Role.COUNTER, id)));
        if (content > 8) {
            marks.add(Mark.words("×" + content, at.plus(0, RADIUS + 22), 13, Role.INK));
        }
        return marks;
    }

    /** Round a vertex from below. They take the places that hide no arrow before any that do. */
    private static List<Disc> tokens(Point vertex, int count, List<Mark> edges) {
        List<Disc> tokens = new ArrayList<>();
        for (boolean careful : List.of(true, false)) {
            for (int i = 0; i < PLACES && tokens.size() < count; i++) {
                Disc token = new Disc(vertex.plus(Point.polar(RADIUS + 5, Math.PI / 2 + 2 * Math.PI * i / PLACES)), 7);
                if (tokens.stream().allMatch(other -> other.distance(token.centre()) > token.radius())
                        && !(careful
                                && edges.stream()
                                        .anyMatch(edge -> edge.shape()
                                                .overlaps(token.bounds().grown(1))))) {
                    tokens.add(token);
                }
            }
        }
        // Gaps between the careful ones may leave no room for the rest.
        return tokens.size() == count ? tokens : tokens(vertex, count, List.of());
    }

    @Override
    public Rect frame() {
        return places.isEmpty() ? new Rect(-90, -120, 90, 0) : figure().bounds().grown(VertexArtist.STEP / 2);
    }

    @Override
    public List<Shape> sites(Move move) {
        return Lists.transform(((VertexMove) move).vertices(), vertex -> new Disc(place(vertex), RADIUS));
    }

    /** Left's label is over a vertex that can be coloured, and Right's under it. A token's is on its arrow. */
    @Override
    public List<Shape> labelSites(Move move) {
        VertexMove made = (VertexMove) move;
        if (position.rules().isColoured()) {
            Point centre = place(made.vertices().get(0)).plus(0, -made.player().sign() * (RADIUS + 10));
            return List.of(new Box(Rect.around(centre, VertexArtist.STEP - 4, 22), 4));
        }
        for (Edge arrow : position.graph().edges()) {
            if (made.vertices().equals(List.of(arrow.from(), arrow.to()))
                    && arrow.colour().isOpenTo(made.player())) {
                return List.of(line(arrow));
            }
        }
        return sites(move);
    }

    @Override
    public List<Shape> markSites(Move move) {
        Point corner = place(((VertexMove) move).vertices().get(0)).plus(RADIUS, -RADIUS);
        return position.rules().isDirected() ? labelSites(move) : List.of(new Box(Rect.around(corner, 24, 20), 4));
    }

    @Override
    public double headroom() {
        return position.rules().isDirected() ? 0 : 18;
    }

    @Override
    public Drawing redrawn(Position next) {
        return next instanceof VertexPosition same
                        && places.keySet().containsAll(same.graph().vertices())
                ? new VertexDrawing(artist, same, places)
                : Drawing.of(next);
    }

    /** Each value stands over its vertex, unless it would touch an arrow there. On a tag it would pass for another vertex. */
    private Figure labels(Map<Integer, String> values) {
        LabelPlacer placer = new LabelPlacer(figure());
        new TreeMap<>(values).forEach((vertex, tex) -> {
            TextShape label = TextShape.math(tex, Point.ORIGIN, 18);
            placer.placeAround(new Disc(place(vertex), RADIUS), -Math.PI / 2, label, Role.ACCENT);
        });
        return placer.figure()
                .described(() -> Prose.of(
                        "Labels: {}",
                        Prose.list(new TreeMap<>(values)
                                .entrySet().stream()
                                        .map(label -> Prose.of(
                                                "{} at vertex {}", TextRun.math(label.getValue()), label.getKey()))
                                        .toList())));
    }

    @Override
    public Figure findings() {
        return labels(artist.labels(position.graph()));
    }

    @Override
    public List<Topic> explanations() {
        return artist.explanations(position.graph(), values -> figure().behind(labels(values)));
    }

    @Override
    public Editor editor() {
        return new VertexEditor(this);
    }

    @Override
    public Optional<Record> layout() {
        return Optional.of(new Layout(places.values().stream()
                .flatMap(at -> Stream.of(at.x(), at.y()))
                .toList()));
    }

    @Override
    public Drawing restored(StoredLayout stored) {
        List<Double> points = stored.as(Layout.class).points();
        List<Integer> vertices = position.graph().vertices();
        Preconditions.checkArgument(
                points.size() == 2 * vertices.size()
                        && points.stream().allMatch(number -> number != null && Math.abs(number) < 1e6),
                "the layout needs a place for each vertex");
        Map<Integer, Point> next = new HashMap<>();
        for (int i = 0; i < vertices.size(); i++) {
            next.put(vertices.get(i), new Point(points.get(2 * i), points.get(2 * i + 1)));
        }
        return new VertexDrawing(artist, position, next);
    }
}
