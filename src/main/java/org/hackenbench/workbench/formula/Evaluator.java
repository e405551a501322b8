package org.hackenbench.workbench.formula;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hackenbench.compute.Budget;
import org.hackenbench.family.form.TypedGame;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Formula;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Vocabulary;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/** Gives expressions their meaning. All of it may be slow, and belongs under a {@link Budget}. */
public final class Evaluator {
    private final List<Ruleset> rulesets;
    private final Vocabulary vocabulary;
    private final FormReader reader;

    public Evaluator(List<Ruleset> rulesets) {
        this(rulesets, true);
    }

    private Evaluator(List<Ruleset> rulesets, boolean solving) {
        reader = new FormReader(rulesets, solving);
        this.rulesets = List.copyOf(rulesets);
        vocabulary = new Vocabulary(
                rulesets.stream().map(Ruleset::name).toList(),
                Builtins.ALL.stream().map(Builtin::name).toList());
    }

    public List<Ruleset> rulesets() {
        return rulesets;
    }

    /** An evaluator that makes positions without solving anything: it leaves functions to be worked out later. */
    public Evaluator unsolved() {
        return new Evaluator(rulesets, false);
    }

    public Formula read(String text) {
        return Formula.read(text, vocabulary);
    }

    public Answer answer(String text) {
        return answer(read(text).root());
    }

    public Answer answer(Expr expr) {
        if (!(expr instanceof Expr.Call call)) {
            return new Answer.Value(Game.valueOf(reader.form(expr)));
        }
        Builtin builtin = Builtins.of(call);
        Invocation invocation = new Invocation(builtin.name(), reader.forms(call.arguments()));
        try {
            return builtin.body().apply(invocation);
        } catch (ArgumentException e) {
            throw e.at(call);
        }
    }

    /** The value of an expression under normal play. */
    public Game value(String text) {
        return NormalPlay.of(sum(text)).value();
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
        return expr instanceof Expr.Ruled ruled ? reader.position(ruled) : TypedGame.of(reader.form(expr), text);
    }

    /** Games with commas between them, as Left's options in a form. */
    public Form list(String text) {
        return reader.form(read("{" + text + "|}").root());
    }

    /**
     * The games of a table's formula.
     *
     * @param apart whether commas stand between them, so that they are not added
     */
    public record Terms(Sum games, boolean apart, List<String> hints) {}

    /** Reads an expression as its {@link #subject}, or else games with commas between them. */
    public Terms terms(String text) {
        Formula formula;
        try {
            formula = read(text);
        } catch (NotationException refusal) {
            return listed(text).orElseThrow(() -> refusal);
        }
        return new Terms(subject(formula.root()), false, formula.hints());
    }

    private Optional<Terms> listed(String text) {
        try {
            Formula formula = read("{" + text + "|}");
            return formula.root() instanceof Expr.Braces list
                            && list.left().size() > 1
                            && list.right().isEmpty()
                    ? Optional.of(new Terms(
                            new Sum(list.left().stream().map(this::single).toList()), true, formula.hints()))
                    : Optional.empty();
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    private Position single(Expr expr) {
        List<Position> terms = sum(expr).terms();
        return terms.size() == 1
                ? terms.get(0)
                : TypedGame.of(reader.form(expr), expr.span().text().strip());
    }

    /** Whether the expression asks something about a game, as mean(G) does, and is not just a game. */
    public boolean isQuestion(Expr expr) {
        return expr instanceof Expr.Call call && Builtins.of(call).measures();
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
        return expr instanceof Expr.Call call && Builtins.of(call).name().equals("compare")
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
            Position position = expr instanceof Expr.Ruled ruled
                    ? reader.position(ruled)
                    : TypedGame.of(reader.form(expr), text.strip());
            terms.add(negated ? position.negative() : position);
        }
    }
}
