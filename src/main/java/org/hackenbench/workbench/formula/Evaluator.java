package org.hackenbench.workbench.formula;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hackenbench.compute.Budget;
import org.hackenbench.family.form.TypedGame;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Formula;
import org.hackenbench.notation.Vocabulary;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/** Gives expressions their meaning. All of it may be slow, and belongs under a {@link Budget}. */
public final class Evaluator {
    private final List<Ruleset> rulesets;
    private final Vocabulary vocabulary;

    public Evaluator(List<Ruleset> rulesets) {
        this.rulesets = List.copyOf(rulesets);
        vocabulary = new Vocabulary(
                rulesets.stream().map(Ruleset::name).toList(),
                Builtins.ALL.stream().map(Builtin::name).toList());
    }

    public List<Ruleset> rulesets() {
        return rulesets;
    }

    public Formula read(String text) {
        return Formula.read(text, vocabulary);
    }

    public Answer answer(String text) {
        return answer(read(text).root());
    }

    public Answer answer(Expr expr) {
        return expr instanceof Expr.Call call
                ? builtin(call).body().apply(new Invocation(call, this))
                : new Answer.Value(form(expr).value());
    }

    /** The positions that an expression adds up. A subtracted position is added as its negative. */
    public Sum sum(String text) {
        return sum(read(text).root());
    }

    public Sum sum(Expr expr) {
        List<Position> terms = new ArrayList<>();
        collect(expr, false, terms);
        return new Sum(terms);
    }

    /** The one position that a part's text stands for. A sum of typed games stays one game. */
    public Position position(String text) {
        Expr expr = read(text).root();
        return expr instanceof Expr.Ruled ruled ? position(ruled) : TypedGame.of(form(expr), text);
    }

    /** Games with commas between them, as Left's options in a form. */
    public Form list(String text) {
        return form(read("{" + text + "|}").root());
    }

    /** Whether the expression asks something about a game, as mean(G) does, and is not just a game. */
    public boolean isQuestion(Expr expr) {
        return expr instanceof Expr.Call call && builtin(call).measures();
    }

    /** The game that an expression is about: G for mean(G), and G - H for compare(G, H). */
    public Sum subject(Expr expr) {
        return comparison(expr)
                .map(sides -> sides.get(0).minus(sides.get(1)))
                .orElseGet(() ->
                        sum(isQuestion(expr) ? ((Expr.Call) expr).arguments().get(0) : expr));
    }

    /** The two sides, if the expression is compare(G, H). */
    public Optional<List<Sum>> comparison(Expr expr) {
        return expr instanceof Expr.Call call && builtin(call).name().equals("compare")
                ? Optional.of(call.arguments().stream().map(this::sum).toList())
                : Optional.empty();
    }

    /** A small position of some ruleset with this value, or else the value's own tree. */
    public Position withValue(Game value) {
        return rulesets.stream()
                .flatMap(ruleset -> ruleset.withValue(value).stream())
                .max(Comparator.comparing(Position::isImpartial)
                        .thenComparing(position -> -position.text().length()))
                .orElseGet(() -> TypedGame.of(Form.of(value)));
    }

    private void collect(Expr expr, boolean negated, List<Position> terms) {
        if (expr instanceof Expr.Sum sum) {
            sum.terms().forEach(term -> collect(term, negated, terms));
        } else if (expr instanceof Expr.Negative negative) {
            collect(negative.game(), !negated, terms);
        } else {
            String text = expr instanceof Expr.Braces braces && braces.bare()
                    ? "{" + expr.span().text() + "}"
                    : expr.span().text();
            Position position =
                    expr instanceof Expr.Ruled ruled ? position(ruled) : TypedGame.of(form(expr), text.strip());
            terms.add(negated ? position.negative() : position);
        }
    }

    private Position position(Expr.Ruled ruled) {
        return rulesets.stream()
                .filter(ruleset -> ruleset.name().equals(ruled.ruleset()))
                .findFirst()
                .orElseThrow()
                .read(ruled.arguments());
    }

    Form form(Expr expr) {
        Budget.poll();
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
        return expr instanceof Expr.Ruled ruled ? position(ruled).form() : Form.of(named(expr));
    }

    private List<Form> forms(List<Expr> exprs) {
        List<Form> forms = new ArrayList<>();
        for (Expr expr : exprs) {
            forms.add(form(expr));
        }
        return forms;
    }

    private Game named(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return literal.value();
        }
        if (expr instanceof Expr.Power power) {
            return power.uptimal().value();
        }
        if (expr instanceof Expr.Row row) {
            return Form.sum(forms(row.terms())).value();
        }
        if (expr instanceof Expr.Tiny tiny) {
            Game threat = Game.of(
                    List.of(Game.ZERO), List.of(form(tiny.subscript()).value().negate()));
            return Game.of(List.of(Game.ZERO), List.of(threat)).signed(tiny.owner());
        }
        if (answer(expr) instanceof Answer.Value value) {
            return value.game();
        }
        throw expr.span()
                .error("the answer of " + ((Expr.Call) expr).function() + " is no game, so it must stand alone");
    }

    private static Builtin builtin(Expr.Call call) {
        Builtin builtin = Builtins.named(call.function());
        if (call.arguments().size() != builtin.arity()) {
            throw call.span()
                    .error(builtin.signature() + " takes " + builtin.arity()
                            + (builtin.arity() == 1 ? " argument" : " arguments") + ", not "
                            + call.arguments().size());
        }
        return builtin;
    }
}
