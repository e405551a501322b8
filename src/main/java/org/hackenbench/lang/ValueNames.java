package org.hackenbench.lang;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.Player;
import org.jspecify.annotations.Nullable;

/** Reads a power of up, a tiny or a row of terms, each of which stands for its canonical form. */
final class ValueNames {
    /** Up to this {@linkplain #weight weight}, finding the value of a name such as 3±1 is mere arithmetic. */
    private static final int LIGHT = 16;

    private static final Name ROW = new Name("", sum -> simplest(sum.get(0)));

    private ValueNames() {}

    /** The function reads what is inside the name. */
    static Form form(Expr expr, Function<Expr, Form> reader) {
        Form name = unsolved(expr, reader);
        return weight(expr) <= LIGHT ? Form.of(Game.valueOf(name)) : name;
    }

    /** A name for a value of at most one argument. Its spelling tells it from all others. */
    private record Name(String name, Function<List<Form>, Form> value) implements CallForm.Function {
        @Override
        public Form apply(List<Form> arguments) {
            return value.apply(arguments);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Name that && name.equals(that.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    static Form named(String name, Supplier<Game> value) {
        return Form.call(new Name(name, none -> Form.of(value.get())), List.of());
    }

    /** A named number times a game that must be a number. Its result throws {@link ArgumentException} if it is not. */
    static CallForm product(Form factor, Form number) {
        String written = Printer.form(factor, Format.TEXT);
        Function<List<Form>, Form> product = inside -> {
            Form value = simplest(inside.get(0));
            if (!isNumber(value)) {
                throw new ArgumentException(
                        0,
                        "only a number can be multiplied by " + Ascii.truncate(written, 30, "…")
                                + "; Norton's product is written with a full stop, as in ½.↑");
            }
            return factor instanceof Form.Canonical first && value instanceof Form.Canonical second
                    ? Form.of(
                            Game.of(first.value().number().times(second.value().number())))
                    : LongGame.of(LongGame.valueOf(factor)
                                    .number()
                                    .times(LongGame.valueOf(value).number()))
                            .form();
        };
        return Form.call(new Name((factor.isLong() ? "(" + written + ")" : written) + "·", product), List.of(number));
    }

    /** Whether a form is the name of a number. */
    static boolean isNumber(Form form) {
        return form instanceof LongName.Numeral
                || (form instanceof Form.Canonical named && named.value().isNumber());
    }

    /** The name of a form's value. A loopy game stays as it is written. */
    static Form simplest(Form form) {
        return form.isLoopy() ? form : form.isLong() ? LongGame.valueOf(form).form() : Form.of(Game.valueOf(form));
    }

    private static Form unsolved(Expr expr, Function<Expr, Form> reader) {
        if (expr instanceof Expr.Power power) {
            return named(Format.TEXT.uptimal(power.uptimal()), power.uptimal()::value);
        }
        if (expr instanceof Expr.Tiny tiny) {
            Player owner = tiny.owner();
            Name name = new Name(
                    owner == Player.LEFT ? "Tiny" : "Miny",
                    subscript -> owner == Player.LEFT
                            ? tiny(subscript.get(0))
                            : tiny(subscript.get(0)).negate());
            return Form.call(name, List.of(reader.apply(tiny.subscript())));
        }
        return Form.call(
                ROW,
                List.of(Form.sum(((Expr.Row) expr).terms().stream().map(reader).toList())));
    }

    private static Form tiny(Form subscript) {
        List<Form> zero = List.of(Form.of(Game.ZERO));
        return simplest(Form.of(
                zero, List.of(Form.of(zero, List.of(simplest(subscript).negate())))));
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
