package org.hackenbench.lang;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.hackenbench.compute.Budget;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Arguments;
import org.hackenbench.notation.Arithmetic;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Span;
import org.hackenbench.rules.Catalogue;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.CompoundPosition;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;

/** Turns a syntax tree into a form, or into the positions that it adds up. No form is ever replaced by its value here. */
final class FormReader {
    private final Catalogue games;
    private final Convention convention;
    private final boolean solving;
    private final Calculator calculator = new Calculator(this);
    private final FormReader unsolved;
    private final DefinedGames defined;

    /** A solving reader works each function out at once, and so can refuse an argument with its column. */
    FormReader(Catalogue games, Convention convention, boolean solving) {
        this.games = games;
        this.convention = convention;
        this.solving = solving;
        unsolved = solving ? new FormReader(games, convention, false) : this;
        defined = solving ? unsolved.defined : new DefinedGames(this);
    }

    FormReader unsolved() {
        return unsolved;
    }

    FormReader under(Convention next) {
        return next == convention ? this : new FormReader(games, next, solving);
    }

    /** The way of playing, which decides what grundy and its like mean at any depth of an expression. */
    Convention convention() {
        return convention;
    }

    Builtin function(Expr.Call call) {
        return Builtins.of(call, convention);
    }

    Calculator calculator() {
        return calculator;
    }

    Catalogue games() {
        return games;
    }

    DefinedGames defined() {
        return defined;
    }

    Ruleset ruleset(Expr.Ruled ruled) {
        return ruled.rules()
                .flatMap(defined::ruleset)
                .orElseGet(() -> games.rulesets().stream()
                        .filter(ruleset -> ruleset.name().equals(ruled.ruleset()))
                        .findFirst()
                        .orElseThrow());
    }

    /** The arguments are worked out only if the ruleset cannot read them as they stand. */
    Position position(Expr.Ruled ruled, Bindings bindings) {
        Ruleset ruleset = ruleset(ruled);
        try {
            return ruleset.read(ruled.arguments());
        } catch (NotationException refusal) {
            String worked = ruled.computed().orElseThrow(() -> refusal).stream()
                    .map(argument -> calculator.argument(argument, bindings))
                    .collect(joining(","));
            if (worked.equals(ruled.arguments().span().text().replace(" ", ""))
                    || ruled.computed().get().stream().allMatch(Arithmetic.Text.class::isInstance)) {
                throw refusal;
            }
            try {
                return ruleset.read(Arguments.of(worked));
            } catch (NotationException e) {
                throw ruled.span()
                        .error("this is " + ruled.ruleset() + "(" + Ascii.truncate(worked, 40, "…") + "), and "
                                + e.reason());
            }
        }
    }

    /** Hands over each item of a list, as often as its clauses say. */
    void each(List<Expr> items, Bindings bindings, BiConsumer<Expr, Bindings> action) {
        int[] count = {0};
        for (Expr item : items) {
            if (item instanceof Expr.Each many) {
                calculator.each(many.clauses(), bindings, turn -> {
                    if (++count[0] > Calculator.LONGEST_LOOP) {
                        throw many.span().error("these are more than the limit of " + Calculator.LONGEST_LOOP);
                    }
                    action.accept(many.item(), turn);
                });
            } else {
                action.accept(item, bindings);
            }
        }
    }

    /** The positions that an expression adds up. A subtracted position is added as its negative. */
    Sum sum(Expr expr, Bindings bindings) {
        if (expr instanceof Expr.Use use && use.definition().isHeapRule()) {
            return defined.heaps(use, bindings);
        }
        if (expr instanceof Expr.Sum sum) {
            return new Sum(sum.terms().stream()
                    .flatMap(term -> sum(term, bindings).terms().stream())
                    .toList());
        }
        if (expr instanceof Expr.Negative negative) {
            return sum(negative.game(), bindings).negative();
        }
        if (expr instanceof Expr.Ruled ruled) {
            return new Sum(List.of(position(ruled, bindings)));
        }

        if (expr instanceof Expr.Call call && Builtins.compound(call).isPresent()) {
            List<Position> parts = call.arguments().stream()
                    .map(part -> single(part, bindings))
                    .toList();
            return new Sum(List.of(new CompoundPosition(Builtins.compound(call).get(), parts)));
        }
        return expr instanceof Expr.Use
                        || expr instanceof Expr.Multiple
                        || expr instanceof Expr.Parameter
                        || bindings != Bindings.NONE
                ? TypedGame.terms(form(expr, bindings))
                : new Sum(List.of(typed(expr, bindings)));
    }

    /** An expression as one position, even if it is a sum. */
    Position single(Expr expr, Bindings bindings) {
        List<Position> terms = sum(expr, bindings).terms();
        return terms.size() == 1 ? terms.get(0) : typed(expr, bindings);
    }

    /** An expression as one game. It keeps its spelling, unless that would mean something else when it stands alone. */
    private Position typed(Expr expr, Bindings bindings) {
        Form form = form(expr, bindings);
        String text = expr instanceof Expr.Braces braces && braces.bare()
                ? "{" + expr.span().text() + "}"
                : expr.span().text();
        return bindings != Bindings.NONE || Ascii.toLowerCase(text).contains("farstar")
                ? TypedGame.of(form)
                : TypedGame.of(form, text.strip());
    }

    Form form(Expr expr, Bindings bindings) {
        Budget.poll();
        if (expr instanceof Expr.Literal literal) {
            return Form.of(literal.value());
        }
        if (expr instanceof Expr.Braces braces) {
            return Form.of(options(braces.left(), bindings), options(braces.right(), bindings));
        }
        if (expr instanceof Expr.Loopy named) {
            if (named.form() == Form.Pass.PASS) {
                throw expr.span()
                        .error("pass stands only as an option in the braces of a game; a rule names its own position");
            }
            return named.form();
        }
        if (expr instanceof Expr.Sided sided) {
            return Form.sided(form(sided.onside(), bindings), form(sided.offside(), bindings));
        }
        if (expr instanceof Expr.FarStar star) {
            return farStar(star, bindings);
        }
        if (expr instanceof Expr.Switch pair) {
            List<Form> options = forms(pair.options(), bindings);
            return Form.of(options, options.stream().map(Form::negate).toList());
        }
        if (expr instanceof Expr.Sum sum) {
            return Form.sum(forms(sum.terms(), bindings));
        }
        if (expr instanceof Expr.Negative negative) {
            return form(negative.game(), bindings).negate();
        }
        if (expr instanceof Expr.Ruled ruled) {
            return PositionForm.of(position(ruled, bindings));
        }
        if (expr instanceof Expr.Call call) {
            return call(call, bindings);
        }
        if (expr instanceof Expr.Row row
                && row.terms().size() > 1
                && row.terms().get(1).span().text().matches("\\^[0-9]+")
                && form(row.terms().get(0), bindings) instanceof LongName) {
            throw expr.span().error("this has two readings: write the product with ·, or put + before the ups");
        }
        if (expr instanceof Expr.Power || expr instanceof Expr.Tiny || expr instanceof Expr.Row) {
            return ValueNames.form(expr, inner -> form(inner, bindings));
        }
        return worked(expr, bindings);
    }

    /** What depends on a definition or a variable. */
    private Form worked(Expr expr, Bindings bindings) {
        if (expr instanceof Expr.Use use) {
            return defined.form(use, bindings);
        }
        if (expr instanceof Expr.Parameter parameter) {
            return (Form) bindings.get(parameter.name(), parameter.span());
        }
        if (expr instanceof Expr.Multiple multiple) {
            return multiple(multiple, bindings);
        }
        if (expr instanceof Expr.Labelled labelled) {
            return defined.labelled(labelled, bindings);
        }
        if (expr instanceof Expr.Computed computed) {
            return calculator.game(computed, bindings);
        }
        if (expr instanceof Expr.LongNumber number) {
            return LongGame.of(number.value()).form();
        }
        if (expr instanceof Expr.Head head) {
            throw expr.span()
                    .error("this rule needs its arguments, as in "
                            + head.definition().head());
        }
        String what = expr instanceof Expr.Relations || expr instanceof Expr.Outcomes
                ? "a relation"
                : expr instanceof Expr.Dots ? "a list with dots" : "a table, or anything with a \"for\" or an \"if\",";
        throw expr.span().error(what + " is no game");
    }

    private Form multiple(Expr.Multiple multiple, Bindings bindings) {
        Form count = ValueNames.simplest(form(multiple.count(), bindings));
        if (!ValueNames.isNumber(count)) {
            Span written = multiple.count().span();
            throw written.error(written.brief()
                    + " is no number; the count comes first, as in 2·↑, and Norton's product is written G.U");
        }
        Form unit = form(multiple.game(), bindings);
        if (count instanceof Form.Canonical whole && whole.value().isInteger()) {
            return Form.multiple(whole.value().number().numerator(), unit);
        }
        CallForm product = ValueNames.product(count, unit);
        try {
            return solving || unit instanceof Form.Canonical || unit instanceof LongName ? product.result() : product;
        } catch (ArgumentException e) {
            throw multiple.span().error(String.valueOf(e.getMessage()));
        }
    }

    List<Form> forms(List<Expr> exprs, Bindings bindings) {
        List<Form> forms = new ArrayList<>();
        each(exprs, bindings, (expr, turn) -> forms.add(form(expr, turn)));
        return forms;
    }

    private List<Form> options(List<Expr> exprs, Bindings bindings) {
        List<Form> forms = new ArrayList<>();
        each(
                exprs,
                bindings,
                (expr, turn) -> forms.add(
                        expr instanceof Expr.Loopy named
                                ? named.form()
                                : expr instanceof Expr.Dots dots
                                        ? new LongCalculator(this).dots(dots, turn)
                                        : form(expr, turn)));
        return forms;
    }

    private Form farStar(Expr.FarStar star, Bindings bindings) {
        return bindings.farStar()
                .orElseGet(() -> FarStar.choose(
                        star.span(),
                        convention,
                        trial -> unsolved.forms(star.company().get(), bindings.withFarStar(trial))));
    }

    private Form call(Expr.Call call, Bindings bindings) {
        Builtin builtin = function(call);
        if (!builtin.givesGame() && bindings.farStar().isEmpty()) {
            throw call.span().error("the answer of " + call.function() + " is no game, so it must stand alone");
        }
        List<Form> arguments = forms(call.arguments(), bindings);
        if (Builtins.keepsMoves(call)) {
            return builtin.apply(arguments);
        }
        CallForm form = Form.call(builtin, arguments);
        if (solving) {
            try {
                form.result();
            } catch (ArgumentException e) {
                throw e.at(call);
            }
        }
        return form;
    }
}
