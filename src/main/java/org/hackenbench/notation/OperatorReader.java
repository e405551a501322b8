package org.hackenbench.notation;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;

/** Reads the books' signs for cooling, heating and Norton's product, as calls of those functions, and the sign of division. */
final class OperatorReader {

    /** No space belongs to a script, so that of ∫^1 1/2 is no mixed number. */
    private static final Pattern BARE = Pattern.compile("[0-9]++(?:[./][0-9]++)?|[¼½¾⅛⅜⅝⅞*↑↓⇑⇓]");

    private static final int MOST_DIVISORS = 100;

    private final Cursor cursor;
    private final Parser parser;
    private final NameReader names;

    OperatorReader(Cursor cursor, Parser parser, NameReader names) {
        this.cursor = cursor;
        this.parser = parser;
        this.names = names;
    }

    /** A game in brackets, cooled by any subscript that follows it. */
    Expr cooled(Expr game, int start) {
        if (!sees('_', Numerals.SUBSCRIPTS)) {
            return game;
        }
        Expr tax = script();
        if (game instanceof Expr.Literal number && number.value().isInteger()) {
            throw cursor.since(start)
                    .error("a subscript cools a game, and is no base; write a whole number in decimal digits");
        }
        return new Expr.Call(cursor.since(start), "cool", List.of(game, tax));
    }

    /** Reads ∫^t G, or ∫_s^t G with its bounds in either order. Only the next term is heated. */
    Expr heated() {
        int start = cursor.position();
        cursor.take("∫");
        Expr lower = sees('_', Numerals.SUBSCRIPTS) ? script() : null;
        if (!sees('^', Numerals.SUPERSCRIPTS)) {
            throw cursor.since(start).error("heating needs its temperature, as in ∫^1 G; warming in Go is ∫_{1*}^1 G");
        }
        Expr upper = script();
        lower = lower == null && sees('_', Numerals.SUBSCRIPTS) ? script() : lower;
        if (lower instanceof Expr.Literal unit && unit.value().equals(Game.ZERO)) {
            throw cursor.since(start)
                    .error("books differ on overheating from 0; overheat(G, 0, t) turns every integer into 0");
        }
        int end = start + cursor.since(start).length();
        if (cursor.span(end - 1, cursor.charAt(end) == Cursor.END ? end : end + 1)
                .text()
                .matches("[0-9]\\*|\\*[0-9]")) {
            cursor.hint(cursor.since(start).brief()
                    + " is read as the whole sign for heating. A longer temperature needs braces, as in ∫^{1*}.");
        }
        Expr game = parser.term(true);
        return lower == null
                ? new Expr.Call(cursor.since(start), "heat", List.of(game, upper))
                : new Expr.Call(cursor.since(start), "overheat", List.of(game, lower, upper));
    }

    private boolean sees(char sign, String smallDigits) {
        return cursor.peek() == sign || smallDigits.indexOf(cursor.peek()) >= 0;
    }

    private Expr script() {
        int start = cursor.position();
        if (!cursor.take("_") && !cursor.take("^")) {
            String digits =
                    Numerals.SUBSCRIPTS.indexOf(cursor.peek()) >= 0 ? Numerals.SUBSCRIPTS : Numerals.SUPERSCRIPTS;
            while (digits.indexOf(cursor.touching()) >= 0) {
                cursor.moveTo(cursor.position() + 1);
            }
            Span number = cursor.since(start);
            return new Expr.Literal(number, Game.of(Dyadic.of(Numerals.integer(number.text()))));
        }
        if (parser.seesBracket()) {
            return parser.group();
        }
        // A name may have an underscore in it, but here that begins the other script.
        String word = cursor.word().replaceFirst("_.*", "");
        Matcher bare = cursor.look(BARE);
        int length = bare != null ? bare.group().length() : word.length();
        if (length == 0) {
            throw cursor.unexpected("a temperature, which needs braces unless it is a number or a name");
        }
        Span script = cursor.span(cursor.position(), cursor.position() + length);
        if (script.typed().contains("/")) {
            cursor.hint("All of " + script.brief() + " is read as the temperature.");
        }
        cursor.moveTo(script.start() + length);
        return names.alone(script);
    }

    /** Passes over the dot of Norton's product. It is no decimal point, no method, and not the end of a sentence. */
    boolean takeDot() {
        int dot = cursor.position();
        if (cursor.peek() != '.' || names.seesMethod()) {
            return false;
        }
        boolean spaced = cursor.charAt(dot + 1) == ' ';
        cursor.take(".");
        boolean product = (!spaced || cursor.charAt(dot - 1) == ' ')
                && (Character.isLetter(cursor.peek())
                        || "^↑↓⇑⇓*({\\⧾⧿¼½¾⅛⅜⅝⅞".indexOf(cursor.peek()) >= 0
                        || cursor.sees("+_"));
        if (!product) {
            cursor.moveTo(dot);
        }
        return product;
    }

    /** A whole number of units is their sum, which keeps its moves. */
    static Expr norton(Span span, Expr count, Expr unit) {
        boolean whole = count instanceof Expr.Literal literal
                ? literal.value().isInteger()
                : count instanceof Expr.Computed computed
                        && !computed.nimber()
                        && computed.number() instanceof Arithmetic.Variable;
        return whole ? new Expr.Multiple(span, count, unit) : new Expr.Call(span, "norton", List.of(count, unit));
    }

    /** A number may be divided, as in n/2 and 1/omega. */
    Expr divided(Expr head, int start) {
        Expr quotient = head;
        for (int count = 0; count < MOST_DIVISORS && cursor.take("/"); count++) {
            Arithmetic divisor = divisor();
            if (divisor.span().text().matches("[0-9]+(omega|√).*")) {
                cursor.hint("All of " + divisor.span().brief() + " is read as the divisor.");
            }
            List<Arithmetic> operands = List.of(new Arithmetic.OfGame(quotient.span(), quotient), divisor);
            quotient = new Expr.Computed(
                    cursor.since(start), new Arithmetic.Operation(cursor.since(start), Operator.OVER, operands), false);
        }
        return quotient;
    }

    /** Where arithmetic cannot read the brackets, they may hold numbers as games spell them, such as ½ and 0.1. */
    private Arithmetic divisor() {
        try {
            return parser.attempt(names.arithmetic()::signed);
        } catch (NotationException refusal) {
            if (cursor.peek() != '(') {
                throw refusal;
            }
            Expr group = parser.group();
            return new Arithmetic.OfGame(group.span(), group);
        }
    }
}
