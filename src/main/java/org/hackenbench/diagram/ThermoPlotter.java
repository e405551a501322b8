package org.hackenbench.diagram;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.Thermograph;
import org.hackenbench.value.Wall;

/** Draws the lines of a thermograph, and hands what is to be written on it to {@link ThermoLabels}. */
final class ThermoPlotter {

    private static final double THICK = 3.2;
    private static final double THIN = 2;
    /** Corners that lie closer than this would read as one. */
    private static final double APART = 10;

    private final ThermoRequest request;
    private final Map<Game, Thermograph> graphs = new HashMap<>();
    private final Thermograph graph;
    private final Optional<ThermoLens> lens;
    private final ThermoScale scale;
    private final ThermoLabels labels;
    private final double headroom;
    private final List<ThermoPlot.Trace> traces = new ArrayList<>();

    ThermoPlotter(ThermoRequest request, Rect room, ThermoStyle style, Placement view) {
        this.request = request;
        graph = graph(request.game());
        List<Game> games = Lists.newArrayList(request.game());
        Stream.of(Player.values()).forEach(player -> games.addAll(request.shownOptions(player)));
        request.overlays().forEach(overlay -> games.add(overlay.game()));
        headroom = request.name().isEmpty() && request.overlays().isEmpty() ? 6 : 26;
        boolean bare = request.overlays().isEmpty() && !request.belowZero();

        Optional<ThermoLens> fitted = request.isMagnified()
                ? Optional.of(ThermoLens.in(room, request.game(), bare, style))
                : Optional.empty();
        scale = ThermoScale.fitting(
                        games.stream().map(this::graph).toList(),
                        request.floor(),
                        fitted.map(own -> own.rest(room)).orElse(room),
                        Math.max(headroom + 18, Math.min(44, room.height() / 6)),
                        style)
                .viewed(view, room);
        // The lens is zoomed and panned with the rest, for as long as it covers neither the mast nor the axis.
        double clear = Math.max(
                room.left() + style.side, scale.at(graph.mast(), Dyadic.ZERO).x());
        lens = fitted.filter(own -> stage() == ThermoRequest.Stage.MAST)
                .map(own -> own.viewed(view))
                .filter(own -> view.equals(Placement.NONE)
                        || (!own.over() && own.bounds().left() > clear));
        labels = new ThermoLabels(scale, room, request.shift());
    }

    private Thermograph graph(Game game) {
        return graphs.computeIfAbsent(game, own -> Thermograph.of(own, request.belowZero()));
    }

    private ThermoRequest.Stage stage() {
        return request.isBuilt() ? request.stage() : ThermoRequest.Stage.MAST;
    }

    ThermoPlot plot() {
        ThermoRequest.Stage stage = stage();
        lens.ifPresent(own -> labels.magnify(own, scale.at(graph.mast(), Dyadic.ZERO)));
        nameMasts(stage);
        request.line()
                .ifPresent(t -> labels.rule(
                        request.name(),
                        t.max(request.floor()),
                        request.shift().cooled(request.game(), t.max(request.floor()))));
        boolean crossed = stage.compareTo(ThermoRequest.Stage.CROSSING) >= 0;
        if (crossed) {
            meanAndStops();
        }
        describeOverlays();
        // Among scaffolds or several games, a corner's temperature would be taken for a game's.
        if (stage == ThermoRequest.Stage.MAST && request.overlays().size() < 2) {
            corners();
        }
        for (Player player : Player.values()) {
            for (Game option : request.shownOptions(player)) {
                Role role = stage == ThermoRequest.Stage.MAST ? Role.ACCENT : role(player);
                thin(option, role, stage != ThermoRequest.Stage.OPTIONS && stage != ThermoRequest.Stage.MAST);
                labels.name(ThermoLabels.tex(request.shift().game(option)), tip(graph(option)), role);
            }
        }

        for (Player player : Player.values()) {
            if (stage == ThermoRequest.Stage.MAST) {
                wall(
                        graph.wall(player),
                        graph.temperature(),
                        THICK,
                        line -> Mark.of(line, role(player), player.name()));
            } else if (stage != ThermoRequest.Stage.OPTIONS) {
                Wall scaffold = Thermograph.scaffold(request.game(), player, request.belowZero());
                wall(scaffold, scale.ceiling(), THICK, line -> Mark.of(line, role(player)));
            }
        }
        if (stage == ThermoRequest.Stage.MAST) {
            mast(graph, THICK, line -> Mark.of(line, Role.INK));
        }
        for (int i = 0; i < request.overlays().size(); i++) {
            thin(request.overlays().get(i).game(), Role.overlay(i), false);
        }
        List<Dyadic> corners = Stream.of(graph.left(), graph.right())
                .flatMap(wall -> wall.pieces().stream())
                .map(Wall.Piece::temperature)
                .distinct()
                .toList();
        Figure walls = Figure.layers(traces.stream().map(ThermoPlot.Trace::mark));
        return new ThermoPlot(
                request, List.copyOf(traces), labels.around(walls), lens, scale, labels.values(), corners);
    }

    /** The names come first, so that nothing else takes the room at a mast's top. */
    private void nameMasts(ThermoRequest.Stage stage) {
        if (!request.name().isEmpty() && stage == ThermoRequest.Stage.MAST) {
            labels.name(request.name(), tip(graph), Role.INK);
        }
        for (int i = 0; i < request.overlays().size(); i++) {
            ThermoRequest.Overlay overlay = request.overlays().get(i);
            labels.name(overlay.name(), tip(graph(overlay.game())), Role.overlay(i));
        }
    }

    private static Role role(Player player) {
        return player == Player.LEFT ? Role.LEFT : Role.RIGHT;
    }

    /** Among several games each temperature says whose it is. A lone mast that starts at 0 needs none. */
    private void meanAndStops() {
        labels.value(graph.mast());
        Stream.of(Player.values())
                .forEach(player -> labels.value(graph.wall(player).at(request.floor())));
        boolean alone = request.overlays().isEmpty();
        if (!alone || request.game().isHot() || request.belowZero()) {
            labels.temperature(alone ? "" : request.name(), request.game(), Role.INK);
        }
    }

    /** Every overlay's temperature gets room before any key does. */
    private void describeOverlays() {
        List<ThermoRequest.Overlay> all = request.overlays();
        for (int i = 0; i < all.size(); i++) {
            labels.temperature(all.get(i).name(), all.get(i).game(), Role.overlay(i));
        }
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).keyed()) {
                labels.key(
                        all.get(i).name() + " = " + ThermoLabels.tex(all.get(i).game()), Role.overlay(i));
            }
        }
    }

    private void corners() {
        for (Player player : Player.values()) {
            double last = scale.height(graph.temperature());
            for (Wall.Piece piece : Lists.reverse(graph.wall(player).pieces())) {
                double y = scale.height(piece.temperature());
                if (y > last + APART && piece.temperature().compareTo(request.floor()) > 0) {
                    labels.corner(piece.value(), piece.temperature(), -player.sign());
                    last = y;
                }
            }
        }
    }

    /** Draws another game's whole thermograph in thin lines. */
    private void thin(Game game, Role role, boolean faded) {
        Thermograph other = graph(game);
        Function<Line, Mark> look = line -> Mark.of(line, role).fadedIf(faded);
        for (Player player : Player.values()) {
            wall(other.wall(player), other.temperature(), THIN, look);
        }
        mast(other, THIN, look);
        labels.value(other.mast());
    }

    private void mast(Thermograph of, double width, Function<Line, Mark> look) {
        List<ThermoPlot.Corner> ends = List.of(
                new ThermoPlot.Corner(of.mast(), of.temperature().max(scale.lowest())),
                new ThermoPlot.Corner(of.mast(), scale.temperatureUnder(tip(of).y())));
        traces.add(new ThermoPlot.Trace(
                ends, look.apply(Line.between(foot(of), tip(of), width).withArrow())));
    }

    private Point foot(Thermograph of) {
        return scale.at(of.mast(), of.temperature().max(scale.lowest()));
    }

    private Point tip(Thermograph of) {
        return new Point(foot(of).x(), Math.min(scale.room().top() + headroom, foot(of).y() - 12));
    }

    /** Draws a wall from the value axis up to a temperature, if that is above the axis. */
    private void wall(Wall wall, Dyadic top, double width, Function<Line, Mark> look) {
        Dyadic bottom = scale.lowest();
        if (top.compareTo(bottom) > 0) {
            List<ThermoPlot.Corner> corners = Lists.newArrayList(new ThermoPlot.Corner(wall.at(bottom), bottom));
            wall.pieces().stream()
                    .filter(piece -> piece.temperature().compareTo(bottom) > 0
                            && piece.temperature().compareTo(top) < 0)
                    .forEach(piece -> corners.add(new ThermoPlot.Corner(piece.value(), piece.temperature())));
            corners.add(new ThermoPlot.Corner(wall.at(top), top));
            List<Point> points = Lists.transform(corners, corner -> scale.at(corner.value(), corner.temperature()));
            traces.add(new ThermoPlot.Trace(corners, look.apply(Line.through(points, width))));
        }
    }
}
