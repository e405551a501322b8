package org.hackenbench.notation;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/** Reads omega and its powers, and square roots. */
final class OmegaReader {
    static final String OMEGA = "omega";
    private static final Pattern RAISED = Pattern.compile("(⁻?)([" + Numerals.SUPERSCRIPTS + "]++)");
    private static final Pattern DIGITS = Pattern.compile("[0-9]++(?:\\.[0-9]++)?|[½¼¾⅓⅔]");

    private final Cursor cursor;
    private final Parser parser;
    private final NameReader names;
    private int depth;

    OmegaReader(Cursor cursor, Parser parser, NameReader names) {
        this.cursor = cursor;
        this.parser = parser;
        this.names = names;
    }

    /** Whether omega or a root comes next. A user's own name goes first. */
    boolean sees() {
        String word = cursor.word();
        return cursor.peek() == '√'
                || ((word.equals(OMEGA) || (word.equalsIgnoreCase("sqrt") && cursor.sees(word + "(")))
                        && !names.isDefined(word));
    }

    Expr read() {
        int start = cursor.position();
        if (!cursor.takeWord(OMEGA)) {
            cursor.take(cursor.peek() == '√' ? "√" : cursor.word());
            Expr operand = script();
            return computed(
                    start,
                    Operator.POWER,
                    operand,
                    new Expr.LongNumber(cursor.since(start), Surreal.of(Rational.HALF)));
        }
        Expr omega = new Expr.LongNumber(cursor.since(start), Surreal.OMEGA);
        Matcher raised = cursor.match(RAISED);
        if (raised != null) {
            Expr power = new Expr.Literal(cursor.since(start), Game.of(Dyadic.of(Numerals.integer(raised.group(2)))));
            return computed(
                    start,
                    Operator.POWER,
                    omega,
                    raised.group(1).isEmpty() ? power : new Expr.Negative(power.span(), power));
        }
        if (!cursor.take("^")) {
            return omega;
        }
        Expr power = computed(start, Operator.POWER, omega, script());
        if (cursor.touching() == '/' && power.span().text().matches("omega\\^-?[0-9]+")) {
            cursor.hint("In " + power.span().brief()
                    + "/…, the whole power is divided. A fraction as the exponent needs brackets, as in omega^(1/2).");
        }
        return power;
    }

    /** A number that has been read, times any power of omega that follows it. Such a term is one number, with or without its dot. */
    Expr times(Expr count) {
        Span written = count.span();
        boolean dotted = cursor.take("·");
        if (!sees()) {
            cursor.moveTo(written.start() + written.length());
            return count;
        }
        if (!dotted && written.typed().contains("/")) {
            cursor.hint(written.brief() + " is read as a factor. To divide by a product, write it like 1/(2·omega).");
        }
        Expr power = read();
        return computed(written.start(), Operator.TIMES, count, power);
    }

    private Expr script() {
        int start = cursor.position();
        try {
            cursor.checkDepth(++depth, 100);
            if (cursor.take("-")) {
                Expr positive = script();
                return new Expr.Negative(cursor.since(start), positive);
            }
            if (cursor.match(DIGITS) != null) {
                return names.alone(cursor.since(start));
            }
            if (!parser.seesBracket() && !sees() && !names.seesGame()) {
                throw cursor.unexpected("a number here; to add an up, write omega + ^");
            }
            return parser.seesBracket() ? parser.group() : names.name();
        } finally {
            depth--;
        }
    }

    /** Two games that must be numbers, with an operator between them. */
    private Expr computed(int start, Operator operator, Expr first, Expr second) {
        List<Arithmetic> operands = Stream.of(first, second)
                .<Arithmetic>map(side -> new Arithmetic.OfGame(side.span(), side))
                .toList();
        return new Expr.Computed(
                cursor.since(start), new Arithmetic.Operation(cursor.since(start), operator, operands), false);
    }
}
