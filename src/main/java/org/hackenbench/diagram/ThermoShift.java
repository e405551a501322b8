package org.hackenbench.diagram;

import org.hackenbench.theory.Cooling;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;

/**
 * What a long game has beyond its short part. By number translation its walls are those of the short part, moved by the
 * number, and an infinite heap moves neither. So the short part is drawn, and all that is written on it is shifted.
 */
public record ThermoShift(LongGame by) {
    public static final ThermoShift NONE = new ThermoShift(LongGame.ZERO);

    public static ThermoShift of(LongGame game) {
        return game.asShort().isPresent() ? NONE : new ThermoShift(new LongGame(game.number(), game.heap(), Game.ZERO));
    }

    /** The short game whose walls are drawn. */
    public static Game drawn(LongGame game) {
        return game.asShort().orElse(game.rest());
    }

    public boolean isNone() {
        return equals(NONE);
    }

    /** The value that a place on the axis stands for. */
    public LongGame value(Dyadic place) {
        return LongGame.of(Game.of(place)).plus(by.number());
    }

    /** The game that the drawn one, or one of its options, stands for. */
    public LongGame game(Game drawn) {
        return LongGame.of(drawn).plus(by);
    }

    /** Any cooling at all takes a heap away. */
    public LongGame cooled(Game drawn, Dyadic temperature) {
        LongGame cooled = LongGame.of(Cooling.cool(drawn, temperature));
        return temperature.signum() > 0 ? cooled.plus(by.number()) : cooled.plus(by);
    }
}
