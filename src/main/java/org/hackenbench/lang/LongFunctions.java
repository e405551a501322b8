package org.hackenbench.lang;

import org.hackenbench.theory.Cooling;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.StalkWord;
import org.hackenbench.value.surreal.Surreal;

/** What built-in functions mean for long games, under normal play. Those that are not here need short values. */
final class LongFunctions {
    static final Parameter<LongGame> VALUE = Parameter.FORM.map(LongGame::valueOf);
    static final Parameter<Surreal> NUMBER = VALUE.giving(LongGame::asNumber, "a number");
    static final Parameter<Ordinal> ORDINAL = NUMBER.giving(Surreal::ordinal, "an ordinal");
    static final Parameter<Ordinal> HEAP = VALUE.giving(LongGame::asHeap, "a nimber");
    static final Parameter<Dyadic> TAX = Parameter.TEMPERATURE.needing(
            tax -> tax.signum() >= 0, "a temperature from 0 up, since the game is not short");

    /** Conway's product depends on the forms, so they must be names. */
    static final Parameter<Surreal> NAMED = Parameter.FORM
            .map(form -> form instanceof CallForm call ? call.result() : form)
            .needing(
                    ValueNames::isNumber,
                    "short games, or else two numbers by their names; any numbers multiply with ·")
            .map(NUMBER.reader());

    static final Parameter<Ordinal> BIRTHDAY = VALUE.giving(LongGame::birthday, "a short game, a number or a heap");

    static final Parameter<Dyadic> TEMPERATURE =
            VALUE.giving(LongGame::temperature, "a game that is no number, or else a dyadic one");

    private LongFunctions() {}

    static LongGame number(Ordinal ordinal) {
        return LongGame.of(ordinal.number());
    }

    /** Cooling is linear. It leaves a number as it is, and any tax takes a heap away. */
    static LongGame cool(LongGame game, Dyadic tax) {
        return tax.signum() == 0
                ? game
                : LongGame.of(Cooling.cool(game.rest(), tax)).plus(game.number());
    }

    static LongGame wall(LongGame game, Player player, Dyadic tax) {
        return LongGame.of(Game.of(game.rest().thermograph().wall(player).at(tax)))
                .plus(game.number());
    }

    static Answer signs(Surreal number) {
        String word = StalkWord.spell(Signs.of(number));
        return new Answer.Statement(
                format -> word.isEmpty() ? format.spell("\"\"", "\"\"", "\\varnothing") : format.verbatim(word));
    }
}
