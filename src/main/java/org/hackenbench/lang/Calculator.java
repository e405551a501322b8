package org.hackenbench.lang;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.notation.Arithmetic;
import org.hackenbench.notation.Clause;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Operator;
import org.hackenbench.solve.Convention;
import org.hackenbench.theory.Products;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongName;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/** Works out arithmetic exactly, and runs the clauses that use it. */
final class Calculator {
    private static final long NOT_SMALL = Long.MIN_VALUE;
    private static final int MOST_BITS = 40_000;
    private static final int LONGEST_TEXT = 200_000;
    static final int LONGEST_LOOP = 2_000_000;

    private final FormReader reader;

    /** The reader is for the games that stand among the numbers. */
    Calculator(FormReader reader) {
        this.reader = reader;
    }

    /** Hands over the bindings for each turn of some clauses. */
    void each(List<Clause> clauses, Bindings bindings, Consumer<Bindings> action) {
        if (clauses.isEmpty()) {
            action.accept(bindings);
            return;
        }
        Clause clause = clauses.get(0);
        List<Clause> rest = clauses.subList(1, clauses.size());
        if (clause.source() instanceof Arithmetic.Games list) {
            reader.forms(list.games(), bindings)
                    .forEach(game -> each(rest, bindings.with(clause.variable().orElseThrow(), game), action));
        } else if (clause.variable().isPresent()) {
            entries(
                    clause.source(),
                    bindings,
                    entry -> each(rest, bindings.with(clause.variable().get(), entry), action));
        } else if (holds(clause.source(), bindings)) {
            each(rest, bindings, action);
        }
    }

    private void entries(Arithmetic source, Bindings bindings, Consumer<BigInteger> action) {
        if (source instanceof Arithmetic.Each many) {
            each(many.clauses(), bindings, turn -> entries(many.entry(), turn, action));
        } else if (is(source, Operator.LIST)) {
            operands(source).forEach(entry -> entries(entry, bindings, action));
        } else if (is(source, Operator.RANGE)) {
            BigInteger first =
                    number(operands(source).get(0), bindings).negate().floor().negate();
            BigInteger last = number(operands(source).get(1), bindings).floor();
            if (last.subtract(first).compareTo(BigInteger.valueOf(LONGEST_LOOP)) >= 0) {
                throw source.span().error("this range is past the limit of " + LONGEST_LOOP + " numbers");
            }
            for (BigInteger next = first; next.compareTo(last) <= 0; next = next.add(BigInteger.ONE)) {
                Budget.poll();
                action.accept(next);
            }
        } else {
            action.accept(whole(source, bindings));
        }
    }

    private boolean holds(Arithmetic condition, Bindings bindings) {
        if (condition instanceof Arithmetic.Test test) {
            return new Answers(reader)
                    .holds(test.relations(), bindings, test.inRule() ? Convention.NORMAL : reader.convention());
        }
        List<Arithmetic> sides = operands(condition);
        IntSupplier order = () -> number(sides.get(0), bindings).compareTo(number(sides.get(1), bindings));
        if (!(condition instanceof Arithmetic.Operation operation)) {
            throw noCondition(condition);
        }
        return switch (operation.operator()) {
            case AND -> holds(sides.get(0), bindings) && holds(sides.get(1), bindings);
            case OR -> holds(sides.get(0), bindings) || holds(sides.get(1), bindings);
            case NOT -> !holds(sides.get(0), bindings);
            case EQUAL -> order.getAsInt() == 0;
            case UNEQUAL -> order.getAsInt() != 0;
            case LESS -> order.getAsInt() < 0;
            case GREATER -> order.getAsInt() > 0;
            case AT_MOST -> order.getAsInt() <= 0;
            case AT_LEAST -> order.getAsInt() >= 0;
            default -> throw noCondition(condition);
        };
    }

    /** Sums and products of small whole numbers are most of what a rule asks for. Anything else is {@link #NOT_SMALL}. */
    private static long small(Arithmetic expression, Bindings bindings) {
        if (expression instanceof Arithmetic.Operation operation
                && operation.operands().size() == 2) {
            long a = small(operation.operands().get(0), bindings);
            long b = a == NOT_SMALL ? a : small(operation.operands().get(1), bindings);
            long result = b == NOT_SMALL
                    ? b
                    : switch (operation.operator()) {
                        case PLUS -> a + b;
                        case MINUS -> a - b;
                        case TIMES -> a * b;
                        default -> NOT_SMALL;
                    };
            return result == (int) result ? result : NOT_SMALL;
        }
        BigInteger number = expression instanceof Arithmetic.Variable variable
                ? (BigInteger) bindings.get(variable.name(), variable.span())
                : expression instanceof Arithmetic.Constant constant ? constant.value() : null;
        return number != null && number.bitLength() < Integer.SIZE ? number.longValue() : NOT_SMALL;
    }

    BigInteger whole(Arithmetic expression, Bindings bindings) {
        long small = small(expression, bindings);
        if (small != NOT_SMALL) {
            return BigInteger.valueOf(small);
        }
        Rational number = number(expression, bindings);
        if (!number.isWhole()) {
            throw expression
                    .span()
                    .error(expression.span().brief() + " is " + Ascii.truncate(number.toString(), 30, "…")
                            + ", which is no whole number"
                            + (is(expression, Operator.OVER) ? "; div rounds down" : ""));
        }
        return number.numerator();
    }

    /** A number, or the nimber of that size. */
    Form game(Expr.Computed computed, Bindings bindings) {
        Surreal number = LongCalculator.hasGame(computed.number())
                ? new LongCalculator(reader).number(computed.number(), bindings)
                : null;
        Rational real = number == null
                ? number(computed.number(), bindings)
                : number.rational().orElse(null);
        if (real != null && (computed.nimber() ? real.isWhole() && real.signum() >= 0 : real.isDyadic())) {
            return Form.of(
                    computed.nimber()
                            ? Game.nimber(real.numerator())
                            : Game.of(Dyadic.of(
                                    real.numerator(), real.denominator().getLowestSetBit())));
        }
        Surreal value = number != null ? number : Surreal.of(requireNonNull(real));
        return !computed.nimber()
                ? new LongName.Numeral(value)
                : new LongName.Heap(value.ordinal()
                        .orElseThrow(() -> computed.span()
                                .error(computed.span().brief() + " is no heap: it has the size "
                                        + Ascii.truncate(Format.TEXT.number(value), 30, "…"))));
    }

    Rational number(Arithmetic expression, Bindings bindings) {
        if (expression instanceof Arithmetic.Constant constant) {
            return Rational.of(constant.value());
        }
        if (expression instanceof Arithmetic.Variable variable) {
            return Rational.of((BigInteger) bindings.get(variable.name(), variable.span()));
        }
        if (expression instanceof Arithmetic.OfGame inner) {
            return new LongCalculator(reader)
                    .number(inner.game(), bindings)
                    .rational()
                    .orElseThrow(() -> expression
                            .span()
                            .error(expression.span().brief() + " is no fraction, and only those can stand here"));
        }
        if (!(expression instanceof Arithmetic.Operation operation)) {
            throw noNumber(expression);
        }
        Rational result = operate(operation, bindings);
        if (result.bits() > MOST_BITS) {
            throw tooLarge(expression, MOST_BITS + " binary digits");
        }
        return result;
    }

    private Rational operate(Arithmetic.Operation operation, Bindings bindings) {
        IntFunction<Rational> side = i -> number(operation.operands().get(i), bindings);
        Supplier<Stream<BigInteger>> wholes =
                () -> operation.operands().stream().map(operand -> whole(operand, bindings));
        Supplier<Stream<Rational>> all = () -> operation.operands().stream().map(operand -> number(operand, bindings));
        return switch (operation.operator()) {
            case PLUS -> side.apply(0).plus(side.apply(1));
            case MINUS -> side.apply(0).plus(side.apply(1).negate());
            case TIMES -> side.apply(0).times(side.apply(1));
            case OVER -> divided(side.apply(0), side.apply(1), operation);
            case DIV ->
                Rational.of(divided(side.apply(0), side.apply(1), operation).floor());
            case MOD -> remainder(side.apply(0), side.apply(1), operation);
            case POWER -> power(side.apply(0), whole(operation.operands().get(1), bindings), operation);
            case XOR -> Rational.of(wholes.get().reduce(BigInteger.ZERO, BigInteger::xor));
            case NIM_TIMES ->
                Rational.of(
                        wholes.get().map(factor -> nimFactor(factor, operation)).reduce(BigInteger.ONE, Products::nim));
            case GCD -> Rational.of(wholes.get().reduce(BigInteger.ZERO, BigInteger::gcd));
            case MIN -> all.get().min(Comparator.naturalOrder()).orElseThrow();
            case MAX -> all.get().max(Comparator.naturalOrder()).orElseThrow();
            case ABS -> all.get().map(Rational::abs).findFirst().orElseThrow();
            default -> throw noNumber(operation);
        };
    }

    private static BigInteger nimFactor(BigInteger factor, Arithmetic place) {
        if (factor.signum() < 0) {
            throw place.span().error("a nim-product needs whole numbers, 0 or more");
        }
        return factor;
    }

    private static Rational remainder(Rational dividend, Rational divisor, Arithmetic place) {
        return dividend.plus(
                divisor.times(Rational.of(divided(dividend, divisor, place).floor()))
                        .negate());
    }

    private static Rational divided(Rational dividend, Rational divisor, Arithmetic place) {
        if (divisor.numerator().signum() == 0) {
            throw place.span().error(place.span().brief() + " divides by zero");
        }
        return dividend.times(divisor.inverse());
    }

    private static Rational power(Rational base, BigInteger exponent, Arithmetic place) {
        boolean unit = base.isWhole() && base.numerator().abs().compareTo(BigInteger.ONE) <= 0;
        BigInteger times = unit && exponent.abs().bitLength() > 1
                ? BigInteger.valueOf(exponent.testBit(0) ? 3 : 2)
                : exponent.abs();
        if (times.multiply(BigInteger.valueOf(Math.max(1, base.bits() - 1))).compareTo(BigInteger.valueOf(MOST_BITS))
                > 0) {
            throw tooLarge(place, MOST_BITS + " binary digits");
        }
        Rational power = new Rational(
                base.numerator().pow(times.intValue()), base.denominator().pow(times.intValue()));
        return exponent.signum() < 0 ? divided(Rational.of(BigInteger.ONE), power, place) : power;
    }

    /** An argument of a ruleset, as the ruleset would have it written. */
    String argument(Arithmetic expression, Bindings bindings) {
        if (isText(expression)) {
            return "\"" + text(expression, bindings) + "\"";
        }
        if (is(expression, Operator.SIZE)) {
            return whole(operands(expression).get(0), bindings) + "x"
                    + whole(operands(expression).get(1), bindings);
        }
        LongCalculator surreals = new LongCalculator(reader);
        if (surreals.isLong(expression, bindings)) {
            return (is(expression, Operator.LIST) ? operands(expression) : List.of(expression))
                    .stream()
                            .map(entry -> Format.TEXT.number(surreals.number(entry, bindings)))
                            .collect(joining(","));
        }
        StringJoiner entries = is(expression, Operator.LIST) ? new StringJoiner(",", "[", "]") : new StringJoiner(",");
        entries(expression, bindings, entry -> {
            if (entries.add(entry.toString()).length() > LONGEST_TEXT) {
                throw tooLarge(expression, LONGEST_TEXT + " characters");
            }
        });
        return entries.toString();
    }

    private static boolean isText(Arithmetic expression) {
        return expression instanceof Arithmetic.Text
                || ((is(expression, Operator.PLUS) || is(expression, Operator.TIMES))
                        && operands(expression).stream().anyMatch(Calculator::isText));
    }

    private String text(Arithmetic expression, Bindings bindings) {
        if (expression instanceof Arithmetic.Text quoted) {
            return quoted.value();
        }
        if (!isText(expression)) {
            return whole(expression, bindings).toString();
        }
        List<Arithmetic> sides = operands(expression);
        int words = is(expression, Operator.PLUS) || isText(sides.get(0)) ? 0 : 1;
        String first = text(sides.get(words), bindings);
        BigInteger copies = is(expression, Operator.PLUS) ? BigInteger.ONE : whole(sides.get(1 - words), bindings);
        if (copies.signum() < 0) {
            throw expression.span().error("a text cannot be repeated " + copies + " times");
        }
        if (copies.multiply(BigInteger.valueOf(first.length() + 1L)).compareTo(BigInteger.valueOf(2L * LONGEST_TEXT))
                > 0) {
            throw tooLarge(expression, LONGEST_TEXT + " characters");
        }
        return is(expression, Operator.PLUS) ? first + text(sides.get(1), bindings) : first.repeat(copies.intValue());
    }

    private static boolean is(Arithmetic expression, Operator operator) {
        return expression instanceof Arithmetic.Operation operation && operation.operator() == operator;
    }

    private static List<Arithmetic> operands(Arithmetic expression) {
        return expression instanceof Arithmetic.Operation operation ? operation.operands() : List.of();
    }

    private static NotationException noCondition(Arithmetic expression) {
        return expression.span().error("a condition is a relation, as in k <= n, G > 0 or outcome(G) = P");
    }

    private static NotationException noNumber(Arithmetic expression) {
        return expression.span().error(expression.span().brief() + " is no number");
    }

    private static NotationException tooLarge(Arithmetic expression, String limit) {
        return expression.span().error(expression.span().brief() + " is too large, past the limit of " + limit);
    }
}
