package org.hackenbench.notes.activity;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.hackenbench.compute.Budget;
import org.hackenbench.diagram.Hasse;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.document.Activity;
import org.hackenbench.document.Activity.Order;
import org.hackenbench.document.Activity.Temperatures;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.text.MathReading;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Relation;
import org.hackenbench.value.Thermograph;

/** The lattice and the thermograph, drawn for a phone with all that a tap or a drag can show. */
final class Diagrams {
    private static final Rect CHART = Rect.sized(360, 320);
    private static final int SYMBOLS = 40;

    /** A game that takes more symbols than this is not cooled, and only its walls are read. */
    private static final int LONGEST_COOLED = 2_000;

    private static final List<Relation> RELATIONS =
            List.of(Relation.EQUAL, Relation.GREATER, Relation.LESS, Relation.CONFUSED);
    private static final List<Order.Shade> SHADES = List.of(
            new Order.Shade("Chosen", Role.CURRENT),
            new Order.Shade("Greater", Role.GREATER),
            new Order.Shade("Less", Role.LESS),
            new Order.Shade("Confused with it", Role.CONFUSED));

    private Diagrams() {}

    /** Nothing if the diagram has no two games to compare, or too many to tap. */
    static Optional<Activity> order(Hasse hasse) {
        List<Game> games = hasse.poset().games();
        if (games.size() < 2 || hasse.isLarge()) {
            return Optional.empty();
        }
        Figure figure = hasse.airy()
                .spacedFor(0)
                .figure(Collections.nCopies(games.size(), Role.CONFUSED), Set.of(), any -> true);
        List<Order.Node> nodes = new ArrayList<>();
        for (Mark mark : figure.filter(mark -> mark.pick() != null).marks()) {
            Game chosen = games.get(nodes.size());
            nodes.add(new Order.Node(
                    Sentence.legible(Printer.foldedName(chosen, Format.UNICODE, SYMBOLS)),
                    mark,
                    games.stream()
                            .map(game -> RELATIONS.indexOf(game.compare(chosen)))
                            .toList()));
        }
        return Optional.of(new Order("Compare the games", figure.filter(mark -> mark.pick() == null), SHADES, nodes));
    }

    /** The line rests on every corner of the walls, and on simple temperatures between them. */
    static Activity temperatures(ThermoRequest request) {
        ThermoPlot plot = ThermoPlot.of(request, CHART);
        Thermograph graph = Thermograph.of(request.game(), request.belowZero());
        SortedSet<Dyadic> temperatures = new TreeSet<>(plot.corners());
        for (double y = plot.scale().origin().y(); y > plot.scale().room().top() + 12; y--) {
            temperatures.add(plot.scale().temperature(y));
        }
        List<Temperatures.Level> levels = new ArrayList<>();
        for (Dyadic t : temperatures) {
            Budget.poll();
            Sentence reading = reading(request, graph, t);
            levels.add(new Temperatures.Level(
                    plot.scale().at(graph.left().at(t), t),
                    plot.scale().at(graph.right().at(t), t),
                    reading.run(),
                    Sentence.legible(reading.plain(Format.UNICODE))));
        }
        Figure figure = plot.figure();
        return new Temperatures(
                "Move the temperature", new Activity.View(figure, () -> MathReading.of(figure.description())), levels);
    }

    private static Sentence reading(ThermoRequest request, Thermograph graph, Dyadic t) {
        Form left = request.shift().value(graph.left().at(t)).form();
        Form right = request.shift().value(graph.right().at(t)).form();
        Sentence walls = left.equals(right)
                ? Sentence.of("At {} both walls are at {}.", Sentence.math("t = ", t), left)
                : Sentence.of(
                        "At {} the left wall is at {} and the right wall at {}.",
                        Sentence.math("t = ", t),
                        left,
                        right);
        if (Printer.isFolded(request.game(), LONGEST_COOLED)) {
            return walls;
        }
        Object name = request.overlays().isEmpty() ? "the game" : request.game();
        return walls.then(Sentence.of(
                "Cooled by {}, {} is {}.",
                t,
                name,
                request.shift().cooled(request.game(), t).form()));
    }
}
