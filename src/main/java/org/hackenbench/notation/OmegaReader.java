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

    private static final Pattern POWER = Pattern.compile("\\^(?=-?[0-9({]|omega)|" + RAISED);
    private static final Pattern WORD = Pattern.compile("(?<!\\p{L})omega(?![\\p{L}0-9_])");
    private static final Pattern BRACKET_WITH_OMEGA = Pattern.compile("\\([^)]{0,200}?omega");
    private static final int MOST_FACTORS = 100;
    private static final int LONGEST_ALGEBRA = 2000;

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
                || ((word.equalsIgnoreCase(OMEGA) || (word.equalsIgnoreCase("sqrt") && cursor.sees(word + "(")))
                        && !names.isDefined(word));
    }

    Expr read() {
        int start = cursor.position();
        boolean root = !cursor.word().equalsIgnoreCase(OMEGA);
        cursor.take(cursor.peek() == '√' ? "√" : cursor.word());
        if (root) {
            Expr operand = script();
            return computed(
                    start,
                    Operator.POWER,
                    operand,
                    new Expr.LongNumber(cursor.since(start), Surreal.of(Rational.HALF)));
        }
        Expr omega = new Expr.LongNumber(cursor.since(start), Surreal.OMEGA);
        if (Numerals.SUBSCRIPTS.indexOf(cursor.touching()) >= 0) {
            throw cursor.span(start, cursor.position() + 1)
                    .error("omega takes no subscript: the later initial ordinals are out of reach");
        }
        Expr power = cursor.peek() == '^' || cursor.look(RAISED) != null ? raised(omega, start) : omega;
        if (cursor.touching() == '/' && power.span().text().matches("omega\\^-?[0-9]+")) {
            cursor.hint("In " + power.span().brief()
                    + "/…, the whole power is divided. A fraction as the exponent needs brackets, as in omega^(1/2).");
        }
        return power;
    }

    private Expr raised(Expr base, int start) {
        Matcher raised = cursor.match(RAISED);
        if (raised == null) {
            cursor.take("^");
            int from = cursor.position();
            Expr script = script();
            return computed(start, Operator.POWER, base, cursor.touching() == '^' ? raised(script, from) : script);
        }
        Expr power = new Expr.Literal(cursor.since(start), Game.of(Dyadic.of(Numerals.integer(raised.group(2)))));
        return computed(
                start,
                Operator.POWER,
                base,
                raised.group(1).isEmpty() ? power : new Expr.Negative(power.span(), power));
    }

    /** Where omega is in it, a term goes on as in algebra: with a power, or with a factor straight after it. */
    Expr algebraic(Expr head, int start) {
        Expr whole = head;
        for (int count = 0; count < MOST_FACTORS; count++) {
            boolean infinite = hasOmega(whole);
            if (infinite && cursor.look(POWER) != null) {
                whole = raised(whole, start);
            } else if ((cursor.touching() == '('
                            && (infinite || cursor.look(BRACKET_WITH_OMEGA) != null)
                            && !names.isDefined(OMEGA))
                    || (infinite && sees())) {
                int from = cursor.position();
                Expr factor = cursor.peek() == '(' ? parser.group() : read();
                whole = computed(
                        start, Operator.TIMES, whole, cursor.look(POWER) != null ? raised(factor, from) : factor);
            } else {
                break;
            }
        }
        return whole;
    }

    /** Whether omega is written in a term, or in the definition that it names. */
    boolean hasOmega(Expr term) {
        Span text = term instanceof Expr.Use use ? use.definition().span() : term.span();
        return text.length() <= LONGEST_ALGEBRA
                && !names.isDefined(OMEGA)
                && WORD.matcher(text.text()).find();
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
