package org.hackenbench.diagram;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.figure.Box;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.value.Player;
import org.hackenbench.value.loopy.MoveGraph;

/** A small graph of positions whose moves may go round. A move that both players have is drawn once, in green. */
public final class MoveDiagram {
    private final MoveGraph graph;
    private final List<Figure> nodes = new ArrayList<>();
    private final Point middle;

    /** The function draws a position, anywhere. */
    public MoveDiagram(MoveGraph graph, IntFunction<Figure> picture) {
        this.graph = graph;
        List<Figure> pictures =
                IntStream.range(0, graph.size()).mapToObj(picture).toList();
        double across = 70
                + pictures.stream()
                        .mapToDouble(each -> each.bounds().width())
                        .max()
                        .orElseThrow();
        double down = 62
                + pictures.stream()
                        .mapToDouble(each -> each.bounds().height())
                        .max()
                        .orElseThrow();
        List<Point> places = StressLayout.of(
                graph.size(),
                IntStream.range(0, graph.size())
                        .boxed()
                        .flatMap(from -> targets(from).map(to -> List.of(from, to)))
                        .toList());
        Streams.forEachPair(
                pictures.stream(),
                places.stream(),
                (each, at) -> nodes.add(each.placed(new Placement(
                        1,
                        new Point(at.x() * across, at.y() * down)
                                .minus(each.bounds().centre())))));
        middle = nodes.stream()
                .map(Figure::bounds)
                .reduce(Rect::union)
                .orElseThrow()
                .centre();
    }

    private Stream<Integer> targets(int node) {
        return Stream.of(Player.values())
                .flatMap(player -> graph.options(node, player).stream())
                .distinct();
    }

    public Rect room(int node) {
        return nodes.get(node).bounds();
    }

    public Line arrow(int from, int to) {
        Rect start = room(from).grown(4);
        if (from == to) {
            return Arrows.loop(start, start.centre().y() > middle.y() + 8 ? Math.PI / 2 : -Math.PI / 2)
                    .withArrow();
        }
        double least = targets(to).anyMatch(back -> back == from) ? 20 : 0;
        List<Line> ways = DoubleStream.of(least, 60, -60, 110)
                .mapToObj(bow -> Arrows.between(start, room(to).grown(5), bow).withArrow())
                .toList();
        return ways.stream()
                .filter(way -> IntStream.range(0, graph.size())
                        .noneMatch(other -> other != from && other != to && way.overlaps(room(other))))
                .findFirst()
                .orElse(ways.get(0));
    }

    /** The first position glows. */
    public Figure figure() {
        Figure arrows = new Figure(IntStream.range(0, graph.size())
                .boxed()
                .flatMap(from -> targets(from)
                        .map(to -> Mark.of(
                                arrow(from, to),
                                !graph.options(from, Player.LEFT).contains(to)
                                        ? Role.RIGHT
                                        : graph.options(from, Player.RIGHT).contains(to) ? Role.NEUTRAL : Role.LEFT)))
                .toList());
        return nodes.stream().reduce(Figure.of(Mark.halo(new Box(room(0), 8))).under(arrows), Figure::under);
    }
}
