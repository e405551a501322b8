package org.hackenbench.workbench.formula;

import java.math.BigInteger;
import java.util.function.Predicate;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/** The arguments of one call, each in the shape that the function asks for, or refused at its place. */
public record Invocation(Expr.Call call, Evaluator evaluator) {
    Sum sum(int index) {
        return evaluator.sum(call.arguments().get(index));
    }

    Form form(int index) {
        return evaluator.form(call.arguments().get(index));
    }

    Game game(int index) {
        return form(index).value();
    }

    Game game(int index, Predicate<Game> fits, String kind) {
        Game game = game(index);
        if (!fits.test(game)) {
            throw refusal(index, "needs " + kind + ", not " + Printer.foldedName(game, Format.TEXT, 40));
        }
        return game;
    }

    Dyadic number(int index) {
        return game(index, Game::isNumber, "a number").number();
    }

    BigInteger nimber(int index) {
        return game(index, Game::isNimber, "a nimber").star();
    }

    Dyadic temperature(int index) {
        return game(index, t -> t.isNumber() && Game.of(-1).isAtMost(t), "a temperature, which is a number from -1 up")
                .number();
    }

    NotationException refusal(int index, String reason) {
        return call.arguments().get(index).span().error(call.function() + " " + reason);
    }
}
