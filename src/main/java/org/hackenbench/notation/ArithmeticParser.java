package org.hackenbench.notation;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The grammar of {@link Arithmetic} and of the clauses that use it. */
final class ArithmeticParser {
    private static final int DEEPEST = 200;
    private static final String FOR_GAMES = "a variable for games or fractions is a capital, as in for G in [0, *]";
    private static final Pattern DIGITS = Pattern.compile("[0-9]++");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"");
    private static final Pattern GRID = Pattern.compile("(?i:Grid\\.Empty)");
    private static final Pattern GRAPH =
            Pattern.compile("(?:Directed)?Graph(?:\\.Parse)?(?=\\()|Graph\\.(Path|Cycle|Star|Clique)(?=\\()");
    private static final Pattern ENDS_CONDITION = Pattern.compile("[,)\\]}\\\\]|\\|(?![|>])|(?:and|or|for|if)\\b|$");
    private static final Pattern TIMES = Pattern.compile("×|[xX](?![\\p{L}_])");
    private static final Set<Operator> FUNCTIONS = EnumSet.range(Operator.GCD, Operator.ABS);
    private static final Set<Operator> COMPARISONS = EnumSet.range(Operator.EQUAL, Operator.GREATER);

    private final Cursor cursor;
    private final Parser parser;
    private final NameReader names;
    private int depth;

    ArithmeticParser(Cursor cursor, Parser parser, NameReader names) {
        this.cursor = cursor;
        this.parser = parser;
        this.names = names;
    }

    /** Reads every "for" and "if" that comes next. */
    List<Clause> clauses() {
        List<Clause> clauses = new ArrayList<>();
        while (true) {
            if (cursor.takeWord("if")) {
                clauses.add(new Clause(Optional.empty(), condition()));
            } else if (cursor.takeWord("for")) {
                clauses.add(loop());
            } else {
                return clauses;
            }
        }
    }

    private Clause loop() {
        String variable = cursor.word();
        if (variable.isEmpty() || variable.equals("v")) {
            throw cursor.unexpected("a letter other than v after \"for\"");
        }
        cursor.take(variable);
        if (!Definition.isWhole(variable)) {
            return new Clause(Optional.of(variable), games());
        }
        int start = cursor.position();
        if (cursor.takeWord("from")) {
            Arithmetic first = number();
            if (!cursor.takeWord("to")) {
                throw cursor.unexpected("\"to\"");
            }
            return new Clause(Optional.of(variable), operation(start, Operator.RANGE, first, number()));
        }
        if (!cursor.takeWord("in") && !cursor.take("∈")) {
            throw cursor.unexpected("\"in\"");
        }
        Arithmetic source;
        try {
            source = parser.attempt(this::range);
        } catch (NotationException refusal) {
            throw "[{\\".indexOf(cursor.peek()) < 0 ? refusal : refusal.adding(FOR_GAMES);
        }
        if (!(source instanceof Arithmetic.Operation many
                && (many.operator() == Operator.RANGE || many.operator() == Operator.LIST))) {
            throw source.span().error("a \"for\" needs a range such as 1..n, or a list such as [2,5,6]");
        }
        if (many.operator() == Operator.LIST && many.operands().stream().anyMatch(ArithmeticParser::isFraction)) {
            throw source.span().error("this list has a fraction; " + FOR_GAMES);
        }
        return new Clause(Optional.of(variable), source);
    }

    private static boolean isFraction(Arithmetic entry) {
        return entry instanceof Arithmetic.Operation operation
                && operation.operator() == Operator.OVER
                && operation.operands().get(0) instanceof Arithmetic.Constant above
                && operation.operands().get(1) instanceof Arithmetic.Constant below
                && !above.value().gcd(below.value()).equals(below.value());
    }

    private Arithmetic games() {
        boolean in = cursor.takeWord("in") || cursor.take("∈");
        int start = cursor.position();
        if (in && (cursor.peek() == '{' || cursor.sees("\\{"))) {
            Content set = parser.bracketed();
            if (!set.hasBar()) {
                return new Arithmetic.Games(cursor.since(start), set.games());
            }
        } else if (in && cursor.peek() == '[') {
            List<Expr> games = enclosed(() -> {
                int from = cursor.position();
                return parser.repeated(parser.sum(), from);
            });
            return new Arithmetic.Games(cursor.since(start), games);
        }
        throw cursor.span(start, start)
                .error(
                        "a capital ranges over a list of games, as in for G in [0, *]; a range of numbers takes a lower-case letter");
    }

    /** An argument of a ruleset, which may be a board's size. */
    Arithmetic argument() {
        int start = cursor.position();
        Arithmetic first = range();
        cursor.position();
        return cursor.match(TIMES) == null ? first : operation(start, Operator.SIZE, first, number());
    }

    private Arithmetic range() {
        int start = cursor.position();
        Arithmetic first = number();
        return Operator.RANGE.isTaken(cursor) ? operation(start, Operator.RANGE, first, number()) : first;
    }

    private Arithmetic condition() {
        return joined(Set.of(Operator.OR), () -> joined(Set.of(Operator.AND), this::negation));
    }

    private Arithmetic negation() {
        int start = cursor.position();
        if (Operator.NOT.isTaken(cursor)) {
            return operation(start, Operator.NOT, nested(this::negation));
        }
        Arithmetic numbers;
        try {
            numbers = parser.attempt(this::comparison);
        } catch (NotationException refusal) {
            return test(Optional.of(refusal)).orElseThrow(() -> refusal);
        }
        int end = cursor.position();
        boolean ended = cursor.look(ENDS_CONDITION) != null;
        if (ended && !(isComparison(numbers) && hasGame(numbers) && readsAlike(numbers))) {
            return numbers;
        }
        cursor.moveTo(start);
        Optional<Arithmetic> test = test(Optional.empty()).filter(any -> cursor.position() >= end);
        if (test.isEmpty()) {
            cursor.moveTo(end);
        }
        return test.orElse(numbers);
    }

    /** A relation between games or outcomes, if one stands here. Of two refusals, the later one is told. */
    private Optional<Arithmetic> test(Optional<NotationException> asNumbers) {
        try {
            Expr chain = parser.attempt(() -> parser.relations().chain(false));
            return chain instanceof Expr.Relations || chain instanceof Expr.Outcomes
                    ? Optional.of(new Arithmetic.Test(chain.span(), chain, names.isInRule()))
                    : Optional.empty();
        } catch (NotationException refusal) {
            if (asNumbers.filter(other -> other.end() <= refusal.end()).isPresent()) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    private static boolean isComparison(Arithmetic expression) {
        return expression instanceof Arithmetic.Operation operation
                && (COMPARISONS.contains(operation.operator()) || operation.operator() == Operator.AND);
    }

    private static boolean hasGame(Arithmetic expression) {
        return expression instanceof Arithmetic.OfGame
                || (expression instanceof Arithmetic.Operation operation
                        && (operation.operator() == Operator.LIST
                                || operation.operands().stream().anyMatch(ArithmeticParser::hasGame)));
    }

    /** Whether it means the same when it is read as games. Among those, * and ^ are no operators. */
    private static boolean readsAlike(Arithmetic expression) {
        if (!(expression instanceof Arithmetic.Operation operation)) {
            return true;
        }
        boolean alike = switch (operation.operator()) {
            case PLUS -> !operation.span().text().contains("+-");
            case TIMES ->
                operation.span().text().contains("·")
                        && !operation.span().text().contains("*");
            case OVER ->
                operation.operands().get(1) instanceof Arithmetic.Constant divisor
                        && divisor.value().bitCount() == 1;
            case MINUS, LIST -> true;
            default -> isComparison(operation);
        };
        return alike && operation.operands().stream().allMatch(ArithmeticParser::readsAlike);
    }

    private Arithmetic comparison() {
        int start = cursor.position();
        Arithmetic side = number();
        Arithmetic whole = null;
        for (Optional<Operator> sign = take(COMPARISONS); sign.isPresent(); sign = take(COMPARISONS)) {
            Arithmetic next = number();
            Arithmetic link = operation(start, sign.get(), side, next);
            whole = whole == null ? link : operation(start, Operator.AND, whole, link);
            side = next;
        }
        return whole == null ? side : whole;
    }

    private Optional<Operator> take(Set<Operator> operators) {
        return operators.stream().filter(each -> each.isTaken(cursor)).findFirst();
    }

    Arithmetic number() {
        return joined(
                Set.of(Operator.XOR),
                () -> joined(
                        EnumSet.of(Operator.PLUS, Operator.MINUS),
                        () -> joined(EnumSet.range(Operator.TIMES, Operator.MOD), this::signed)));
    }

    /** Operands with operators of one level between them, taken from the left. */
    private Arithmetic joined(Set<Operator> operators, Supplier<Arithmetic> operand) {
        int start = cursor.position();
        Arithmetic whole = operand.get();
        for (int count = 0; ; count++) {
            Optional<Operator> operator = take(operators);
            if (operator.isEmpty()) {
                return whole;
            }
            if (count > 10 * DEEPEST) {
                throw cursor.since(start).error("this has too many terms");
            }
            whole = operation(start, operator.get(), whole, operand.get());
        }
    }

    /** A sign, or else a power. A number that touches a variable multiplies it, as in 2k. */
    Arithmetic signed() {
        int start = cursor.position();
        if (cursor.take("-")) {
            Arithmetic zero = new Arithmetic.Constant(cursor.since(start), BigInteger.ZERO);
            return operation(start, Operator.MINUS, zero, nested(this::signed));
        }
        Arithmetic base = atom();
        if (base instanceof Arithmetic.Constant
                && cursor.touching() != ' '
                && (names.isVariable(cursor.word()) || names.omega().sees())) {
            return operation(start, Operator.TIMES, base, nested(this::signed));
        }
        return cursor.take("^") ? operation(start, Operator.POWER, base, nested(this::signed)) : base;
    }

    Arithmetic atom() {
        int start = cursor.position();
        Matcher token = cursor.match(DIGITS);
        if (token != null) {
            return new Arithmetic.Constant(cursor.since(start), Numerals.integer(token.group()));
        }
        token = cursor.match(QUOTED);
        if (token != null) {
            return new Arithmetic.Text(cursor.since(start), token.group(1));
        }
        if ("([{".indexOf(cursor.peek()) >= 0) {
            // Any brackets with several entries are a list, since CGSuite writes a set in braces.
            boolean square = cursor.peek() == '[';
            List<Arithmetic> entries = enclosed(square ? this::entry : this::condition);
            return entries.size() == 1 && !square
                    ? entries.get(0)
                    : new Arithmetic.Operation(cursor.since(start), Operator.LIST, entries);
        }
        return named(start);
    }

    private Arithmetic named(int start) {
        String word = cursor.word();
        if (names.isVariable(word) && cursor.take(word)) {
            return new Arithmetic.Variable(cursor.since(start), word);
        }
        Matcher graph = cursor.match(GRAPH);
        if (graph != null) {
            // CGSuite's graphs become the text in which we write them.
            String shape = graph.group(1) == null ? "" : Ascii.toLowerCase(graph.group(1)) + " ";
            List<Arithmetic> given = enclosed(this::number);
            if (given.size() != 1) {
                throw cursor.since(start).error(graph.group() + " takes one argument");
            }
            return operation(start, Operator.PLUS, new Arithmetic.Text(cursor.since(start), shape), given.get(0));
        }
        boolean grid = cursor.match(GRID) != null;
        Optional<Operator> function =
                grid ? Optional.of(Operator.SIZE) : names.isDefined(word) ? Optional.empty() : take(FUNCTIONS);
        if (function.isPresent()) {
            List<Arithmetic> operands = cursor.peek() == '(' ? enclosed(this::number) : List.of();
            boolean single = function.get() == Operator.ABS;
            if (operands.isEmpty() || (grid && operands.size() != 2) || (single && operands.size() > 1)) {
                String wanted = word + " takes " + (single ? "one number" : "numbers") + " in parentheses";
                throw cursor.since(start).error(grid ? "a grid takes its rows and its columns" : wanted);
            }
            return new Arithmetic.Operation(cursor.since(start), function.get(), operands);
        }
        if (word.isEmpty() && !names.omega().sees()) {
            throw cursor.unexpected("a whole number");
        }
        Expr game = names.methods(names.name(), start);
        return new Arithmetic.OfGame(game.span(), game);
    }

    private Arithmetic entry() {
        int start = cursor.position();
        Arithmetic entry = range();
        List<Clause> clauses = clauses();
        return clauses.isEmpty() ? entry : new Arithmetic.Each(cursor.since(start), entry, clauses);
    }

    /** Reads the items, with commas between them, in the bracket that opens at the cursor. */
    <T> List<T> enclosed(Supplier<T> item) {
        String close = String.valueOf(")]}".charAt("([{".indexOf(cursor.peek())));
        cursor.moveTo(cursor.position() + 1);
        List<T> items = new ArrayList<>();
        while (!cursor.take(close)) {
            if (!items.isEmpty() && !cursor.take(",")) {
                throw cursor.unexpected("a comma or \"" + close + "\"");
            }
            items.add(nested(item));
        }
        return items;
    }

    private <T> T nested(Supplier<T> inner) {
        try {
            cursor.checkDepth(++depth, DEEPEST);
            return inner.get();
        } finally {
            depth--;
        }
    }

    private Arithmetic operation(int start, Operator operator, Arithmetic... operands) {
        return new Arithmetic.Operation(cursor.since(start), operator, List.of(operands));
    }
}
