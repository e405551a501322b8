package org.hackenbench.notation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.Uptimal;
import org.hackenbench.value.surreal.Rational;

/** Reads a row: a number or a bracket, then ups, a star and a tiny, side by side. The row is their sum. */
final class RowReader {
    private static final Pattern COUNT = Pattern.compile("(?: *+([0-9]++)|\\{([0-9]++)})");
    private static final Pattern ARROWS = Pattern.compile("\\^++|v++(?!\\p{L})|[↑⇑](?: *+[↑⇑])*+|[↓⇓](?: *+[↓⇓])*+");
    private static final Pattern POWER =
            Pattern.compile("<([0-9]++)>|([" + Numerals.SUPERSCRIPTS + "]++)|\\[([0-9]++)]");
    private static final Pattern TEX_POWER =
            Pattern.compile(" *+\\^ *+(?:([0-9]++)|\\{([0-9]++)}|\\{\\[([0-9]++)]}|\\[([0-9]++)])");
    private static final Pattern TINY =
            Pattern.compile("[⧾⧿]_?+|[+-]_|[+-](?=[" + Numerals.SUBSCRIPTS + "])|(?i:[tm]iny)(?: *+(?=\\()|-|_)");
    private static final Pattern LOWERED = Pattern.compile("[" + Numerals.SUBSCRIPTS + "]++");
    /** CGSuite writes 5 + over as 5over. */
    private static final Set<String> BESIDE_NUMBERS = Set.of("over", "under");

    private static final int HIGHEST_ORDER = 100_000;

    private final Cursor cursor;
    private final Parser parser;
    private final NameReader names;
    private final OperatorReader operators;

    RowReader(Cursor cursor, Parser parser, NameReader names) {
        this.cursor = cursor;
        this.parser = parser;
        this.names = names;
        operators = new OperatorReader(cursor, parser, names);
    }

    boolean seesTiny() {
        return "⧾⧿+-tTmM".indexOf(cursor.peek()) >= 0 && cursor.look(TINY) != null;
    }

    private boolean seesArrows() {
        return "^v↑↓⇑⇓".indexOf(cursor.peek()) >= 0 && cursor.look(ARROWS) != null;
    }

    private boolean seesMoreOfRow() {
        return cursor.peek() == '*' || cursor.peek() == '{' || seesArrows() || seesTiny();
    }

    /** A minus before the row belongs to its number, if it starts with one, and otherwise to the whole row. */
    Expr row(int start, boolean minus) {
        int from = cursor.position();
        boolean round = cursor.peek() == '(';
        List<Expr> terms = terms();
        boolean signed = false;
        if (minus && !round && terms.get(0) instanceof Expr.Literal number && isNumeral(from, number)) {
            int end = number.span().start() + number.span().length();
            terms.set(
                    0,
                    new Expr.Literal(
                            cursor.span(
                                    start,
                                    terms.size() == 1
                                            ? from + cursor.since(from).length()
                                            : end),
                            number.value().negate()));
            signed = true;
            from = start;
        } else if (minus && !round && terms.size() > 1 && isLongNumeral(terms.get(0))) {
            terms.set(0, new Expr.Negative(terms.get(0).span(), terms.get(0)));
            signed = true;
            from = start;
        }
        Expr row = terms.size() == 1 ? terms.get(0) : new Expr.Row(cursor.since(from), terms);
        hintRow(row.span(), terms);
        row = names.methods(row, from);
        for (int count = 0; count < Parser.DEEPEST && operators.takeDot(); count++) {
            Expr unit = unit(from);
            row = names.methods(OperatorReader.norton(cursor.since(from), row, unit), from);
        }
        return minus && !signed ? new Expr.Negative(cursor.since(start), row) : row;
    }

    /** A nimber or a count of ups that comes to 0 is a number too, but is not written as one. */
    private boolean isNumeral(int start, Expr.Literal literal) {
        return literal.value().isNumber() && "*^v↑↓".indexOf(cursor.charAt(start)) < 0;
    }

    private static boolean isLongNumeral(Expr head) {
        return head instanceof Expr.LongNumber
                || (head instanceof Expr.Computed && Constants.of(head).isPresent());
    }

    private List<Expr> terms() {
        int from = cursor.position();
        List<Expr> terms = new ArrayList<>();
        if (names.seesLabel()) {
            terms.add(names.labelled());
        } else if (names.seesGame()) {
            terms.add(operators.divided(names.omega().algebraic(cooledName(), from), from));
        } else if (cursor.peek() == '!' && !cursor.sees("!=")) {
            terms.add(operators.cooled(parser.optionSets(), from));
        } else if (cursor.peek() == '∫') {
            terms.add(operators.heated());
        } else if (parser.seesBracket()) {
            boolean round = cursor.peek() == '(';
            Expr head = operators.cooled(parser.group(), from);
            terms.add(round ? operators.divided(names.omega().algebraic(head, from), from) : head);
        } else if (Numerals.starts(cursor)) {
            terms.add(numberOrMultiple());
            if (cursor.touching() != ' ' && BESIDE_NUMBERS.contains(cursor.word())) {
                terms.add(names.name());
            }
        }
        tail(terms, from);
        if (terms.isEmpty()) {
            terms.add(cooledName());
        }
        return terms;
    }

    private Expr cooledName() {
        int start = cursor.position();
        return operators.cooled(names.name(), start);
    }

    /** The unit of Norton's product. */
    private Expr unit(int product) {
        int from = cursor.position();
        List<Expr> terms = terms();
        if (terms.size() > 1) {
            String game = cursor.span(product, from).brief();
            throw cursor.since(product)
                    .error("this has two readings: write " + game + "("
                            + cursor.since(from).brief() + "), or put + after " + game
                            + terms.get(0).span().brief());
        }
        return terms.get(0);
    }

    /** Some authors and CGSuite mean a product by a row. Rows such as 2∗ and ↑∗2 mislead nobody, and get no note. */
    private void hintRow(Span row, List<Expr> terms) {
        boolean lastStar = terms.size() == 2 && terms.get(1).span().text().equals("*");
        if (terms.size() > 1 && !isUpsOrStar(terms.get(0)) && !lastStar) {
            cursor.hint(row.brief() + " is read as the sum "
                    + terms.stream().limit(4).map(term -> term.span().brief()).collect(joining(" + "))
                    + ". A multiple is written with a dot, as in 2·↑.");
        }
    }

    private void tail(List<Expr> terms, int from) {
        Expr star = null;
        boolean arrows = false;
        while (true) {
            if (cursor.peek() == '*') {
                Expr next = star();
                if (star != null) {
                    throw twoStars(cursor.since(from), star.span(), next.span());
                }
                if (!terms.isEmpty()
                        && next.span().length() > 1
                        && (names.omega().hasOmega(next) || names.omega().hasOmega(terms.get(0)))) {
                    throw cursor.since(from)
                            .error("this has two readings: write · for a product, or put + before the nimber");
                }
                star = next;
                terms.add(next);
            } else if (seesArrows() && !names.isDefined(cursor.word())) {
                Expr next = arrows();
                if (arrows) {
                    throw withoutPlus(next.span(), "put + between these ups and downs");
                }
                arrows = true;
                terms.add(next);
            } else if (seesTiny()) {
                terms.add(tiny());
            } else if (!terms.isEmpty() && cursor.peek() == '{') {
                terms.add(groupInRow());
            } else {
                return;
            }
        }
    }

    /** TeX's braces may wrap a later piece of a row, as in 1{*2}. */
    private Expr groupInRow() {
        int start = cursor.position();
        Expr group = parser.group();
        if (!isUpsOrStar(group) && !(group instanceof Expr.Tiny)) {
            throw withoutPlus(cursor.since(start), "put + or a comma before this");
        }
        return group;
    }

    private static boolean isUpsOrStar(Expr term) {
        return term instanceof Expr.Power
                || (term instanceof Expr.Literal literal && !literal.value().isNumber());
    }

    private static NotationException withoutPlus(Span term, String reason) {
        return term.error(reason, "+" + term.text());
    }

    private static NotationException twoStars(Span row, Span first, Span second) {
        String sum = first.text() + "+" + second.text();
        String product = "nimProduct(" + first.text() + "," + second.text() + ")";
        String reason = row.brief() + " has two readings: write " + sum + " or " + product;
        boolean alone = row.length() == first.length() + second.length();
        return alone ? row.error(reason, sum, product) : row.error(reason);
    }

    private Expr numberOrMultiple() {
        int start = cursor.position();
        Rational number = Numerals.read(cursor);
        Expr count = names.omega().algebraic(names.omega().times(Numerals.literal(cursor.since(start), number)), start);
        if (cursor.peek() == '/' || count instanceof Expr.Computed) {
            return operators.divided(count, start);
        }
        boolean dot = number.isWhole() && operators.takeDot();
        if (!dot && !cursor.take("·") && !cursor.take("×")) {
            return count;
        }
        int from = cursor.position();
        // In a longer row such as 2·↑∗, the count belongs to the arrows alone.
        if (number.isWhole() && seesArrows() && arrows() instanceof Expr.Literal unit && seesMoreOfRow()) {
            if (dot) {
                cursor.hint("In " + cursor.since(start).brief()
                        + ", only the arrows are multiplied. A longer unit needs parentheses.");
            }
            BigInteger ups = unit.value().ups().multiply(number.numerator());
            return new Expr.Literal(cursor.since(start), Game.of(Dyadic.ZERO, ups, BigInteger.ZERO));
        }
        cursor.moveTo(from);
        Expr unit = parser.term(false);
        return new Expr.Multiple(cursor.since(start), count, unit);
    }

    private Expr star() {
        int start = cursor.position();
        cursor.take("*");
        if (cursor.touching() == '-' && Numerals.isDigit(cursor.charAt(start + 2))) {
            throw cursor.span(start, start + 2)
                    .error("a nimber cannot be negative; to subtract from *, write * - 1", "* - ");
        }
        if (cursor.touching() == '('
                || (cursor.touching() != ' '
                        && (names.isVariable(cursor.word()) || names.omega().sees()))) {
            Arithmetic size = names.arithmetic().atom();
            return new Expr.Computed(cursor.since(start), size, true);
        }
        BigInteger size = count(start, "a nimber").orElse(BigInteger.ONE);
        return new Expr.Literal(cursor.since(start), Game.nimber(size));
    }

    private Optional<BigInteger> count(int start, String what) {
        Matcher count = cursor.match(COUNT);
        if (count == null) {
            return Optional.empty();
        }
        if (cursor.touching() == '/' || (cursor.touching() == '.' && Numerals.starts(cursor))) {
            throw cursor.since(start).error(what + " takes a whole number");
        }
        return Optional.of(Numerals.integer(firstGroup(count)));
    }

    private Expr arrows() {
        int start = cursor.position();
        String arrows = requireNonNull(cursor.match(ARROWS)).group().replace(" ", "");
        Player owner = "^↑⇑".indexOf(arrows.charAt(0)) >= 0 ? Player.LEFT : Player.RIGHT;
        int weight = arrows.chars()
                .map(arrow -> arrow == '⇑' || arrow == '⇓' ? 2 : 1)
                .sum();
        Matcher power = weight == 1 ? cursor.match(POWER) : null;
        if (power == null && (arrows.equals("↑") || arrows.equals("↓"))) {
            power = cursor.match(TEX_POWER);
        }
        if (power != null) {
            return power(cursor.since(start), owner, power);
        }
        Optional<BigInteger> count = count(start, "a count of arrows");
        Span span = cursor.since(start);
        if (count.isPresent() && weight > 1) {
            throw span.error("a count goes with a single arrow, as in ^3; the square of up is ^<2>");
        }
        if (count.isPresent()) {
            String arrow = owner == Player.LEFT ? "↑" : "↓";
            cursor.hint(
                    span.brief() + " is read as that many copies of " + arrow + ". For a power, write ^<2> or v<2>.");
        }
        BigInteger ups = count.orElse(BigInteger.valueOf(weight)).multiply(BigInteger.valueOf(owner.sign()));
        return new Expr.Literal(span, Game.of(Dyadic.ZERO, ups, BigInteger.ZERO));
    }

    private static Expr power(Span span, Player owner, Matcher power) {
        BigInteger order = Numerals.integer(firstGroup(power));
        if (order.signum() == 0 || order.compareTo(BigInteger.valueOf(HIGHEST_ORDER)) > 0) {
            throw span.error("the order of an uptimal runs from 1 to the limit of " + HIGHEST_ORDER);
        }
        return new Expr.Power(
                span, new Uptimal(owner, order.intValue(), power.group().contains("[")));
    }

    private Expr tiny() {
        int start = cursor.position();
        Player owner = "⧾+tT".indexOf(cursor.peek()) >= 0 ? Player.LEFT : Player.RIGHT;
        cursor.match(TINY);
        int from = cursor.position();
        Matcher lowered = cursor.match(LOWERED);
        Expr subscript;
        if (lowered != null) {
            subscript = new Expr.Literal(cursor.since(from), Game.of(Dyadic.of(Numerals.integer(lowered.group()))));
        } else if (Numerals.starts(cursor)) {
            Rational number = Numerals.read(cursor);
            subscript = Numerals.literal(cursor.since(from), number);
        } else if (parser.seesBracket()) {
            subscript = parser.group();
        } else if (names.seesGame()) {
            subscript = names.name();
        } else {
            throw cursor.unexpected("a number or a game in brackets as the subscript");
        }
        return new Expr.Tiny(cursor.since(start), owner, subscript);
    }

    private static String firstGroup(Matcher matcher) {
        int group = 1;
        while (matcher.group(group) == null) {
            group++;
        }
        return matcher.group(group);
    }
}
