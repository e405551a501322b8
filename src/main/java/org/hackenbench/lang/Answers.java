package org.hackenbench.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Arithmetic;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Span;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.Impartiality;
import org.hackenbench.solve.Theory;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.solve.Value;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.MultipleForm;
import org.hackenbench.value.Relation;
import org.hackenbench.value.SumForm;

/** Works out what a statement comes to, under the reader's way of playing. */
record Answers(FormReader reader) {
    Answer of(Expr expr, Bindings bindings) {
        if (expr instanceof Expr.Head head) {
            return new Answer.Statement(
                    format -> format.verbatim(head.definition().head()));
        }
        if (expr instanceof Expr.Relations || expr instanceof Expr.Outcomes) {
            return Statements.truth(holds(expr, bindings, reader.convention()));
        }
        if (expr instanceof Expr.Computed index && !index.nimber() && index.number() instanceof Arithmetic.Variable) {
            // A table's own variable counts its entries, and is not played.
            return new Answer.Value(Game.valueOf(reader.calculator().game(index, bindings)));
        }
        if (expr instanceof Expr.Listing table) {
            List<Answer> entries = new ArrayList<>();
            reader.each(table.entries(), bindings, (entry, turn) -> entries.add(of(entry, turn)));
            return Statements.list(entries);
        }
        if (expr instanceof Expr.Call call && reader.function(call).isQuestion()) {
            try {
                return ask(reader.function(call), reader.forms(call.arguments(), bindings), call.span());
            } catch (ArgumentException e) {
                throw e.at(call);
            }
        }
        return of(reader.form(expr, bindings), expr.span());
    }

    /** A question stays one when it comes by way of a name or a rule. */
    private Answer of(Form form, Span place) {
        if (form instanceof CallForm call
                && !call.isNegated()
                && call.function() instanceof Builtin builtin
                && builtin.isQuestion()) {
            return ask(builtin, call.parts(), place);
        }
        Value value = conventionFor(List.of(form), reader.convention()).value(TypedGame.terms(form));
        if (value instanceof Value.ShortGame game) {
            return new Answer.Value(game.game());
        }
        if (value instanceof Value.Transfinite game) {
            return Answer.of(game.game());
        }
        if (value instanceof Value.Loopy loopy) {
            return new Answer.Written(loopy.game().sides().whole());
        }
        return value instanceof Value.Misere misere
                ? Statements.genus(misere.genus())
                : Statements.outcome(value.outcome());
    }

    private Answer ask(Builtin question, List<Form> arguments, Span place) {
        if (reader.convention() == Convention.MISERE && question.convention() != Convention.MISERE) {
            throw place.error(question.name() + " is about normal play, and this is misère play");
        }
        if (question.name().equals(Builtins.COMPARE.name())) {
            requireComparable(reader.convention(), arguments, place);
        }
        return question.body().apply(arguments);
    }

    /** Whether a chain of relations is true. Games in it are compared under a way of playing. */
    boolean holds(Expr relations, Bindings bindings, Convention way) {
        if (relations instanceof Expr.Outcomes chain) {
            List<String> symbols = chain.sides().stream()
                    .map(side -> side instanceof Expr.OutcomeClass named
                            ? named.outcome().symbol()
                            : of(side, bindings).print(Format.TEXT))
                    .toList();
            return IntStream.range(0, chain.signs().size())
                    .allMatch(i -> chain.signs().get(i).contains(Relation.EQUAL)
                            == symbols.get(i).equals(symbols.get(i + 1)));
        }
        Expr.Relations chain = (Expr.Relations) relations;
        List<Form> sides = reader.forms(chain.sides(), bindings);
        return IntStream.range(0, chain.signs().size())
                .filter(i -> !chain.signs().get(i).equals(Expr.Relations.ANY))
                .allMatch(i -> holds(sides.get(i), chain.signs().get(i), sides.get(i + 1), way, chain.span()));
    }

    private static boolean holds(Form first, Set<Relation> sign, Form second, Convention way, Span place) {
        Convention convention = conventionFor(List.of(first, second), way);
        if (!Expr.Relations.isEquality(sign) && !convention.has(Theory.Notion.ORDER)) {
            throw place.error("under misère play, games are only equal or unequal");
        }
        requireComparable(convention, List.of(first, second), place);
        return sign.contains(convention.compare(TypedGame.terms(first), TypedGame.terms(second)));
    }

    private static void requireComparable(Convention convention, List<Form> sides, Span place) {
        if (!convention.has(Theory.Notion.ORDER)
                && sides.stream().anyMatch(side -> side.isLoopy() || !Impartiality.of(side))) {
            throw place.error("under misère play, only short impartial games are compared");
        }
    }

    /** The way of playing that a statement asks about. It is misère play for any of its functions. */
    Convention about(Expr expr, Bindings bindings) {
        if (expr instanceof Expr.Outcomes chain) {
            return about(chain.asked(), bindings);
        }
        if (expr instanceof Expr.Call call && Builtins.of(call).convention() == Convention.MISERE) {
            return Convention.MISERE;
        }
        return expr instanceof Expr.Relations chain && reader.convention() != Convention.NORMAL
                ? conventionFor(reader.forms(chain.sides(), bindings), reader.convention())
                : reader.convention();
    }

    /** A measure such as grundy(G) is a number and is not played, so it adds and compares as numbers always do. */
    private static Convention conventionFor(List<Form> forms, Convention way) {
        return forms.stream().anyMatch(Answers::hasMeasure) && forms.stream().allMatch(Answers::isNumber)
                ? Convention.NORMAL
                : way;
    }

    private static boolean hasMeasure(Form form) {
        if (Builtin.calledBy(form).equals(Optional.of(Builtins.NIM_PRODUCT))) {
            return form.parts().stream().allMatch(Answers::isNumber);
        }
        return isSum(form)
                ? form.parts().stream().anyMatch(Answers::hasMeasure)
                : Builtin.calledBy(form)
                        .map(Builtin::kind)
                        .filter(Set.of(Builtin.Kind.MEASURE, Builtin.Kind.ARITHMETIC)::contains)
                        .isPresent();
    }

    private static boolean isNumber(Form form) {
        return isSum(form)
                ? form.parts().stream().allMatch(Answers::isNumber)
                : hasMeasure(form)
                        || (form instanceof Form.Canonical named
                                && named.value().isNumber());
    }

    private static boolean isSum(Form form) {
        return form instanceof SumForm || form instanceof MultipleForm;
    }
}
