package org.hackenbench.diagram;

import java.util.List;
import java.util.Optional;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.Thermograph;

/**
 * What a thermograph is to show.
 *
 * @param shift what the game that is meant has beyond the one that is drawn
 * @param name what the game is called, in TeX, or nothing
 * @param overlays other games to lay over it
 * @param belowZero whether it starts at temperature −1. It always does for numbers, which have nothing to show above 0.
 * @param line the temperature at which a line is ruled across
 * @param probe a point on a wall whose option is to be lit
 */
public record ThermoRequest(
        Game game,
        ThermoShift shift,
        String name,
        List<Overlay> overlays,
        boolean belowZero,
        Stage stage,
        Optional<Dyadic> line,
        Optional<Probe> probe) {
    public ThermoRequest {
        belowZero |= game.isNumber()
                && (overlays.stream().allMatch(other -> other.game.isNumber())
                        || (stage != Stage.MAST && !game.isInteger()));
        // Below 0 the walls of a long game are not those of its short part.
        belowZero &= shift.isNone();
    }

    /** For a short game. */
    public ThermoRequest(
            Game game,
            String name,
            List<Overlay> overlays,
            boolean belowZero,
            Stage stage,
            Optional<Dyadic> line,
            Optional<Probe> probe) {
        this(game, ThermoShift.NONE, name, overlays, belowZero, stage, line, probe);
    }

    /** How far the construction has come. */
    public enum Stage {
        OPTIONS("The thermographs of the options"),
        SCAFFOLDS("The right wall of Gᴸ, minus t; the left wall of Gᴿ, plus t"),
        CROSSING("The scaffolds cross: moving no longer pays"),
        MAST("");

        private final String words;

        Stage(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /**
     * A game with a short name in TeX.
     *
     * @param keyed whether a key must say which game has that name
     */
    public record Overlay(String name, Game game, boolean keyed) {}

    /** A player's wall at a temperature. */
    public record Probe(Player player, Dyadic temperature) {
        /** Whether a move to this game earns the player exactly the wall's value there. */
        public boolean isMadeBy(Game option, Game game, boolean belowZero) {
            Dyadic earned = Thermograph.of(option, belowZero)
                    .wall(player.opponent())
                    .at(temperature)
                    .minus(temperature.times(player.sign()));
            return earned.equals(Thermograph.of(game, belowZero).wall(player).at(temperature));
        }
    }

    public static ThermoRequest of(Game game) {
        return new ThermoRequest(game, "", List.of(), false, Stage.MAST, Optional.empty(), Optional.empty());
    }

    Dyadic floor() {
        return belowZero ? Dyadic.MINUS_ONE : Dyadic.ZERO;
    }

    /** Whether the game's walls come from its options. A plain mast has nothing to build. */
    public boolean isBuilt() {
        return isBuilt(game, belowZero);
    }

    public static boolean isBuilt(Game game, boolean belowZero) {
        return (belowZero || game.isNumber()) ? !game.isInteger() : game.isHot();
    }

    /** Whether the game is a number plus an infinitesimal, and no hot game needs the room. */
    boolean isMagnified() {
        return !game.isHot()
                && !game.isNumber()
                && shift.by().heap().isZero()
                && overlays.stream().noneMatch(other -> other.game.isHot());
    }

    /** What the stage of a construction shows, or nothing once that is over. */
    public String remark() {
        return isBuilt() ? stage.words() : "";
    }

    /** The options whose thermographs are drawn. */
    List<Game> shownOptions(Player player) {
        if (!isBuilt()) {
            return List.of();
        }
        if (stage != Stage.MAST) {
            return game.options(player).stream().limit(8).toList();
        }
        return probe.filter(point -> point.player == player).stream()
                .flatMap(point -> game.options(player).stream()
                        .filter(option -> point.isMadeBy(option, game, belowZero))
                        .limit(1))
                .toList();
    }
}
