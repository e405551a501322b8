package org.hackenbench.diagram;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.TextRun;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.Thermograph;
import org.hackenbench.value.Wall;

/** A thermograph in words. Without its answers, only the way that each wall leans is told. */
final class ThermoWords {
    private ThermoWords() {}

    static TextRun of(ThermoRequest request, boolean answers) {
        Game game = request.game();
        List<TextRun> sentences = Lists.newArrayList(
                request.name().isEmpty()
                        ? Prose.of("A thermograph")
                        : Prose.of("The thermograph of {}", TextRun.math(request.name())));
        ThermoRequest.Stage stage = request.isBuilt() ? request.stage() : ThermoRequest.Stage.MAST;
        if (stage != ThermoRequest.Stage.MAST) {
            sentences.add(Prose.of("It is being built. {}", stage.words()));
            for (Player player : answers ? Player.values() : new Player[0]) {
                sentences.add(Prose.of(
                        "{}'s options are {}",
                        player.title(),
                        Prose.list(Lists.transform(
                                request.shownOptions(player),
                                option -> math(request.shift().game(option))))));
            }
        }
        if (answers && stage.compareTo(ThermoRequest.Stage.CROSSING) >= 0) {
            sentences.add(Prose.of("It has {}", measures(request.shift().game(game))));
        }
        if (stage == ThermoRequest.Stage.MAST) {
            Thermograph graph = Thermograph.of(game, request.belowZero());
            boolean walled = graph.temperature().compareTo(request.floor()) > 0;
            sentences.add(
                    walled
                            ? Prose.sentences(
                                    wall(graph, Player.LEFT, request, answers),
                                    wall(graph, Player.RIGHT, request, answers))
                            : Prose.of("It is a plain mast"));
        }
        for (ThermoRequest.Overlay overlay : request.overlays()) {
            sentences.add(
                    answers
                            ? Prose.of(
                                    "Over it lies that of {}, with {}",
                                    TextRun.math(overlay.name()),
                                    measures(LongGame.of(overlay.game())))
                            : Prose.NOTHING);
        }
        request.line()
                .filter(any -> answers)
                .map(t -> t.max(request.floor()))
                .ifPresent(t -> sentences.add(Prose.of(
                        "A line at temperature {} shows the game cooled to {}",
                        math(t),
                        math(request.shift().cooled(game, t)))));
        return Prose.sentences(sentences);
    }

    private static TextRun measures(LongGame game) {
        List<TextRun> measures = Lists.newArrayList(
                Prose.of("left stop {}", math(LongGame.of(game.stop(Player.LEFT)))),
                Prose.of("right stop {}", math(LongGame.of(game.stop(Player.RIGHT)))),
                Prose.of("mean {}", math(LongGame.of(game.mean()))));
        game.temperature().ifPresent(t -> measures.add(Prose.of("temperature {}", math(t))));
        return Prose.list(measures);
    }

    private static TextRun wall(Thermograph graph, Player player, ThermoRequest request, boolean answers) {
        Dyadic floor = request.floor();
        Wall wall = graph.wall(player);
        List<Dyadic> corners = Stream.concat(
                        wall.pieces().stream().map(Wall.Piece::temperature), Stream.of(floor, graph.temperature()))
                .filter(t -> t.compareTo(floor) >= 0 && t.compareTo(graph.temperature()) <= 0)
                .distinct()
                .sorted()
                .toList();
        List<TextRun> stretches = new ArrayList<>();
        for (int i = 1; i < corners.size(); i++) {
            Dyadic t = corners.get(i);
            String way = wall.at(t).equals(wall.at(corners.get(i - 1))) ? "rises straight up" : "slants inwards";
            stretches.add(
                    answers
                            ? Prose.of(
                                    "{} to {} at temperature {}",
                                    way,
                                    math(request.shift().value(wall.at(t))),
                                    math(t))
                            : Prose.of(way));
        }
        return Prose.of("{}'s wall {}", player.title(), Prose.joined(", then ", stretches));
    }

    private static TextRun math(Dyadic number) {
        return math(LongGame.of(Game.of(number)));
    }

    private static TextRun math(LongGame game) {
        return TextRun.math(Printer.foldedName(game, Format.LATEX, 40));
    }
}
