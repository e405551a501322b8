package org.hackenbench.notation;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.hackenbench.compute.LimitException;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/** Works out numbers that are written with digits and omega alone. That solves no game, so it may be done while reading. */
public final class Constants {
    private static final Scope NO_NAMES =
            new Scope(new Vocabulary(List.of(), List::of, Map.of()), Set.of(), Optional.empty());

    /** In a reply that must be a number, a star between two factors is no nimber. */
    private static final Pattern TIMES = Pattern.compile("(?<=[\\p{L}0-9)]) *+\\* *+(?=[\\p{L}0-9(\\\\])");

    private Constants() {}

    /** Reads a person's reply. It throws {@link IllegalArgumentException}, with the cause, to refuse one. */
    public static Surreal read(String reply) {
        try {
            return read(Cleaner.clean(TIMES.matcher(reply).replaceAll("·")).whole());
        } catch (NotationException | LimitException e) {
            throw new IllegalArgumentException(
                    "Give a number, such as 12, 3/4 or 2ω + 1. You can type omega for ω.", e);
        }
    }

    /** Reads a reply that must be an ordinal below a bound. */
    public static Ordinal readBelow(Ordinal bound, String reply) {
        return read(reply)
                .ordinal()
                .filter(size -> size.isBelow(bound))
                .orElseThrow(() -> new IllegalArgumentException(
                        "Give " + (Ordinal.OMEGA.isBelow(bound) ? "an ordinal" : "a whole number")
                                + " from 0 up that is less than " + Format.UNICODE.number(bound.number()) + "."));
    }

    public static Surreal read(Span span) {
        Expr expr = new Parser(new Cursor(span), NO_NAMES).statement();
        return of(expr).orElseThrow(() -> span.error(span.brief() + " is no number"));
    }

    static Optional<Surreal> of(Expr expr) {
        if (expr instanceof Expr.Literal literal) {
            return literal.value().isNumber()
                    ? Optional.of(LongGame.surreal(literal.value().number()))
                    : Optional.empty();
        }
        if (expr instanceof Expr.Sum sum) {
            return sum.terms().stream()
                    .map(Constants::of)
                    .reduce(Optional.of(Surreal.ZERO), (a, b) -> a.flatMap(x -> b.map(x::plus)));
        }
        if (expr instanceof Expr.Multiple product) {
            return of(product.count()).flatMap(count -> of(product.game()).map(count::times));
        }
        if (expr instanceof Expr.Computed computed && !computed.nimber()) {
            return of(
                    computed.number(),
                    leaf -> leaf instanceof Arithmetic.OfGame inner
                            ? of(inner.game())
                            : leaf instanceof Arithmetic.Constant whole
                                    ? Optional.of(Surreal.of(Rational.of(whole.value())))
                                    : Optional.empty());
        }
        return expr instanceof Expr.LongNumber number
                ? Optional.of(number.value())
                : expr instanceof Expr.Negative negative ? of(negative.game()).map(Surreal::negate) : Optional.empty();
    }

    /** Sums, products, quotients and powers of surreal numbers. The function works out all else, if it can. */
    public static Optional<Surreal> of(Arithmetic expression, Function<Arithmetic, Optional<Surreal>> leaf) {
        if (!(expression instanceof Arithmetic.Operation operation)
                || !EnumSet.of(Operator.PLUS, Operator.MINUS, Operator.TIMES, Operator.OVER, Operator.POWER)
                        .contains(operation.operator())) {
            return leaf.apply(expression);
        }
        return of(operation.operands().get(0), leaf)
                .flatMap(x -> of(operation.operands().get(1), leaf).map(y -> operate(operation, x, y)));
    }

    private static Surreal operate(Arithmetic.Operation operation, Surreal x, Surreal y) {
        Span span = operation.span();
        boolean byZero = operation.operator() == Operator.OVER
                ? y.signum() == 0
                : operation.operator() == Operator.POWER && x.signum() == 0 && y.signum() < 0;
        if (byZero) {
            throw span.error(span.brief() + " divides by zero");
        }
        return switch (operation.operator()) {
            case PLUS -> x.plus(y);
            case MINUS -> x.minus(y);
            case TIMES -> x.times(y);
            case OVER -> x.over(y);
            default ->
                x.power(y)
                        .orElseThrow(
                                () -> span.error(
                                        span.brief()
                                                + " is out of reach: omega takes any normal form as its exponent, other numbers a whole one, and only one term with a square coefficient has a root"));
        };
    }
}
