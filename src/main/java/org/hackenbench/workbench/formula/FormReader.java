package org.hackenbench.workbench.formula;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.hackenbench.compute.Budget;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.Uptimal;

/** Turns a syntax tree into a form. */
final class FormReader {
    /** Up to this {@linkplain #weight weight}, finding the value of a name such as 3±1 is mere arithmetic. */
    private static final int LIGHT = 16;

    private final List<Ruleset> rulesets;
    private final boolean solving;

    /** A solving reader works each function out at once, and so can refuse an argument with its column. */
    FormReader(List<Ruleset> rulesets, boolean solving) {
        this.rulesets = rulesets;
        this.solving = solving;
    }

    Position position(Expr.Ruled ruled) {
        return rulesets.stream()
                .filter(ruleset -> ruleset.name().equals(ruled.ruleset()))
                .findFirst()
                .orElseThrow()
                .read(ruled.arguments());
    }

    Form form(Expr expr) {
        Budget.poll();
        if (expr instanceof Expr.Literal literal) {
            return Form.of(literal.value());
        }
        if (expr instanceof Expr.Braces braces) {
            return Form.of(forms(braces.left()), forms(braces.right()));
        }
        if (expr instanceof Expr.Switch pair) {
            List<Form> options = forms(pair.options());
            return Form.of(options, options.stream().map(Form::negate).toList());
        }
        if (expr instanceof Expr.Sum sum) {
            return Form.sum(forms(sum.terms()));
        }
        if (expr instanceof Expr.Negative negative) {
            return form(negative.game()).negate();
        }
        if (expr instanceof Expr.Ruled ruled) {
            return PositionForm.of(position(ruled));
        }
        if (expr instanceof Expr.Call call) {
            return call(call);
        }
        Form name = name(expr);
        return weight(expr) <= LIGHT ? Form.of(Game.valueOf(name)) : name;
    }

    List<Form> forms(List<Expr> exprs) {
        List<Form> forms = new ArrayList<>();
        for (Expr expr : exprs) {
            forms.add(form(expr));
        }
        return forms;
    }

    private Form call(Expr.Call call) {
        Builtin builtin = Builtins.of(call);
        if (!builtin.givesGame()) {
            throw call.span().error("the answer of " + call.function() + " is no game, so it must stand alone");
        }
        Form form = Form.call(
                builtin.name(),
                forms(call.arguments()),
                arguments -> ((Answer.Value) builtin.body().apply(new Invocation(builtin.name(), arguments))).game());
        if (solving) {
            try {
                Game.valueOf(form);
            } catch (ArgumentException e) {
                throw e.at(call);
            }
        }
        return form;
    }

    /** A power of up, a tiny or a row of terms, each of which stands for its canonical form. */
    private Form name(Expr expr) {
        if (expr instanceof Expr.Power power) {
            Uptimal uptimal = power.uptimal();
            return Form.call(Format.TEXT.uptimal(uptimal), List.of(), none -> uptimal.value());
        }
        if (expr instanceof Expr.Tiny tiny) {
            Player owner = tiny.owner();
            return Form.call(owner == Player.LEFT ? "Tiny" : "Miny", List.of(form(tiny.subscript())), subscript -> {
                Game threat = Game.of(
                        List.of(Game.ZERO),
                        List.of(Game.valueOf(subscript.get(0)).negate()));
                return Game.of(List.of(Game.ZERO), List.of(threat)).signed(owner);
            });
        }
        return Form.call("", List.of(Form.sum(forms(((Expr.Row) expr).terms()))), sum -> Game.valueOf(sum.get(0)));
    }

    /** Roughly how many positions must be gone through for the value, counted no further than past {@link #LIGHT}. */
    private static int weight(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            Game value = literal.value();
            return value.ups()
                    .abs()
                    .add(value.star())
                    .min(BigInteger.valueOf(LIGHT + 1))
                    .intValue();
        }
        if (expr instanceof Expr.Power power) {
            return Math.min(power.uptimal().order(), LIGHT + 1);
        }
        if (expr instanceof Expr.Row row) {
            return row.terms().stream().allMatch(Expr.Literal.class::isInstance) ? 1 : weight(row.terms());
        }
        if (expr instanceof Expr.Braces braces) {
            return weight(braces.left()) + weight(braces.right());
        }
        if (expr instanceof Expr.Switch pair) {
            return 2 + weight(pair.options());
        }
        if (expr instanceof Expr.Negative negative) {
            return weight(negative.game());
        }
        return expr instanceof Expr.Tiny tiny
                ? 1 + weight(tiny.subscript())
                : expr instanceof Expr.Sum sum ? weight(sum.terms()) : LIGHT + 1;
    }

    private static int weight(List<Expr> exprs) {
        int weight = 1;
        for (int i = 0; i < exprs.size() && weight <= LIGHT; i++) {
            weight += weight(exprs.get(i));
        }
        return Math.min(weight, LIGHT + 1);
    }
}
