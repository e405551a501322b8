package org.hackenbench.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.notation.Arithmetic;
import org.hackenbench.notation.Constants;
import org.hackenbench.notation.Expr;
import org.hackenbench.value.Form;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.surreal.Progression;
import org.hackenbench.value.surreal.Surreal;

/** Works out arithmetic in which games stand, and which may therefore be of any surreal numbers. */
record LongCalculator(FormReader reader) {
    /** Whether a game stands among its sums, products and powers. */
    static boolean hasGame(Arithmetic expression) {
        return expression instanceof Arithmetic.OfGame
                || (expression instanceof Arithmetic.Operation operation
                        && operation.operands().stream().anyMatch(LongCalculator::hasGame));
    }

    /** Whether one of those is long. */
    boolean isLong(Arithmetic expression, Bindings bindings) {
        return expression instanceof Arithmetic.OfGame inner
                ? reader.form(inner.game(), bindings).isLong()
                : expression instanceof Arithmetic.Operation operation
                        && operation.operands().stream().anyMatch(operand -> isLong(operand, bindings));
    }

    Surreal number(Arithmetic expression, Bindings bindings) {
        return Constants.of(
                        expression,
                        leaf -> Optional.of(
                                leaf instanceof Arithmetic.OfGame inner
                                        ? number(inner.game(), bindings)
                                        : Surreal.of(reader.calculator().number(leaf, bindings))))
                .orElseThrow();
    }

    Surreal number(Expr game, Bindings bindings) {
        return LongGame.valueOf(reader.form(game, bindings))
                .asNumber()
                .orElseThrow(() -> game.span().error(game.span().brief() + " is no number"));
    }

    Form dots(Expr.Dots dots, Bindings bindings) {
        List<Surreal> terms = new ArrayList<>();
        reader.each(
                dots.terms(),
                bindings,
                (term, turn) -> terms.add(
                        LongGame.valueOf(reader.form(term, turn))
                                .asNumber()
                                .orElseThrow(
                                        () -> term.span()
                                                .error(
                                                        term.span().brief()
                                                                + " is no number, and dots go on only from numbers; the heap above all finite ones is *omega"))));
        try {
            return new LongName.Dots(Progression.of(terms), terms.size());
        } catch (IllegalArgumentException e) {
            throw dots.span().error(String.valueOf(e.getMessage()));
        }
    }
}
