package org.hackenbench.lang;

import com.google.common.base.Splitter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.hackenbench.compute.Memo;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.NotationException;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Convention;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;

/**
 * A table of one or two variables, whose cells are worked out one at a time and then kept. Its columns go by the last
 * variable.
 */
public final class Tabulation {
    private static final int MOST_CELLS = 260_000;
    private static final Pattern ARITHMETIC = Pattern.compile("\\b(nimSum|nimProduct|xor|div|mod|min|max|abs|gcd)\\b");
    private static final Pattern NIM_PRODUCT = Pattern.compile("[⊗⨂]|\\\\otimes|nimProduct");
    private static final Memo<List<Object>, Tabulation> KNOWN =
            new Memo<>((question, table) -> 400L * table.cells.size());

    private final Evaluator evaluator;
    private final Expr root;
    private final boolean outcomes;
    private final List<String> variables = new ArrayList<>();
    private final List<Cell> cells = new ArrayList<>();
    private final Map<Cell, Entry> entries = new ConcurrentHashMap<>();
    /** For each variable that is a game, its games in order. A cell's place is then a number in that order, from 1. */
    private final Map<String, Map<Form, BigInteger>> games = new HashMap<>();

    private String heading = "";

    /** A place in a table. One of one variable has only the row 0. */
    public static final class Cell {
        private final BigInteger row;
        private final BigInteger column;
        private final Expr item;
        private final Bindings bindings;

        private Cell(BigInteger row, BigInteger column, Expr item, Bindings bindings) {
            this.row = row;
            this.column = column;
            this.item = item;
            this.bindings = bindings;
        }

        public BigInteger row() {
            return row;
        }

        public BigInteger column() {
            return column;
        }
    }

    /**
     * What is in a cell.
     *
     * @param answer nothing if the cell has none
     * @param zero whether its game is a P-position
     * @param fault why it has no answer
     */
    public record Entry(Optional<Answer> answer, boolean zero, String fault) {
        /** The whole number that it is, or that is the size of its nimber. */
        public Optional<BigInteger> whole() {
            return answer.filter(Answer.Value.class::isInstance)
                    .map(value -> ((Answer.Value) value).game())
                    .flatMap(game -> game.isInteger()
                            ? Optional.of(game.number().numerator())
                            : Optional.of(game).filter(Game::isNimber).map(Game::star));
        }
    }

    private Tabulation(Evaluator evaluator, Expr root, boolean outcomes) {
        this.evaluator = evaluator;
        this.root = root;
        this.outcomes = outcomes;
        if (!(root instanceof Expr.Listing table)) {
            throw root.span().error("a table needs a \"for\", as in Nim(n) for n in 0..9");
        }
        name(table);
        fill(table, Bindings.NONE);
    }

    /** With outcomes, each cell tells who wins its game, in place of its own answer. */
    public static Tabulation of(String formula, boolean outcomes, Evaluator evaluator) {
        return KNOWN.get(
                List.of(
                        formula,
                        outcomes,
                        evaluator.definitions(),
                        evaluator.reader().convention()),
                any -> new Tabulation(evaluator, evaluator.read(formula).root(), outcomes));
    }

    /** The same table with no cell worked out. */
    public Tabulation blank() {
        return new Tabulation(evaluator, root, outcomes);
    }

    private void name(Expr expr) {
        if (expr instanceof Expr.Listing table && !table.entries().isEmpty()) {
            if (table.entries().size() > 1
                    && table.entries().stream()
                            .anyMatch(entry -> entry instanceof Expr.Each || entry instanceof Expr.Listing)) {
                throw table.span().error("a table to draw has one entry with its \"for\", or just a list of games");
            }
            name(table.entries().get(0));
        } else if (expr instanceof Expr.Each each) {
            each.clauses().forEach(clause -> clause.variable().ifPresent(variables::add));
            if (variables.size() > 2) {
                throw each.span().error("a table to draw has one or two variables");
            }
            name(each.item());
        } else if (!variables.isEmpty()) {
            heading = expr.span().text();
        }
    }

    private void fill(Expr.Listing table, Bindings outer) {
        evaluator.reader().each(table.entries(), outer, (item, bindings) -> {
            if (item instanceof Expr.Listing row) {
                fill(row, bindings);
                return;
            }
            if (cells.size() == MOST_CELLS) {
                throw table.span().error("the table is past the limit of " + MOST_CELLS + " cells");
            }
            IntFunction<BigInteger> place = i -> place(variables.get(i), bindings.get(variables.get(i), item.span()));
            cells.add(new Cell(
                    variables.size() < 2 ? BigInteger.ZERO : place.apply(0),
                    variables.isEmpty() ? BigInteger.valueOf(cells.size() + 1L) : place.apply(variables.size() - 1),
                    item,
                    bindings));
        });
    }

    private BigInteger place(String variable, Object value) {
        if (value instanceof Form game) {
            Map<Form, BigInteger> order = games.computeIfAbsent(variable, any -> new LinkedHashMap<>());
            return order.computeIfAbsent(game, any -> BigInteger.valueOf(order.size() + 1L));
        }
        return (BigInteger) value;
    }

    /** Whether every variable is a whole number, so that the cells can be plotted and may have a period. */
    public boolean isOverNumbers() {
        return games.isEmpty();
    }

    /** Whether the cells are sums or products of whole numbers, which nobody reads as games. */
    public boolean isArithmetic() {
        String rest =
                ARITHMETIC.matcher(NIM_PRODUCT.matcher(heading).replaceAll(" ")).replaceAll(" ");
        return !outcomes
                && isOverNumbers()
                && !heading.isEmpty()
                && (NIM_PRODUCT.matcher(heading).find() || !heading.matches("(?s)(.*[-+(,] *)?[*^].*"))
                && Splitter.onPattern("[-+−*∗·×%^⊕(),0-9\\s]")
                        .omitEmptyStrings()
                        .splitToStream(rest)
                        .allMatch(variables::contains);
    }

    /** What the first variable is in a row. */
    public Form inRow(BigInteger row) {
        return at(0, row);
    }

    /** What the last variable is in a column. */
    public Form inColumn(BigInteger column) {
        return at(variables.size() - 1, column);
    }

    private Form at(int variable, BigInteger place) {
        Map<Form, BigInteger> order = variables.isEmpty() ? null : games.get(variables.get(variable));
        return order == null
                ? Form.of(Game.of(Dyadic.of(place)))
                : List.copyOf(order.keySet()).get(place.intValueExact() - 1);
    }

    /** That of the rows first, if there are two. */
    public List<String> variables() {
        return Collections.unmodifiableList(variables);
    }

    /** What each cell holds, as it was written. */
    public String heading() {
        return (outcomes ? "outcome(" + heading.replaceFirst("^(?:grundy|outcome)\\((.*)\\)$", "$1") + ")" : heading)
                + (evaluator.reader().convention() == Convention.MISERE ? ", misère" : "");
    }

    public List<Cell> cells() {
        return Collections.unmodifiableList(cells);
    }

    /** The values that one of the variables takes, in rising order. */
    public List<BigInteger> axis(Function<Cell, BigInteger> place) {
        return cells.stream().map(place).distinct().sorted().toList();
    }

    public Optional<Entry> known(Cell cell) {
        return Optional.ofNullable(entries.get(cell));
    }

    /** The game that a cell is about, unless its variables make none. Finding it solves nothing. */
    public Optional<Sum> game(Cell cell) {
        try {
            return Optional.of(evaluator.unsolved().subject(cell.item, cell.bindings));
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    public Convention convention(Cell cell) {
        return game(cell).isPresent()
                ? evaluator.unsolved().answers().about(cell.item, cell.bindings)
                : evaluator.reader().convention();
    }

    /** Works a cell out, which may be slow. One that makes no sense keeps the reason. */
    public Entry solve(Cell cell) {
        Entry entry = entries.get(cell);
        if (entry == null) {
            entry = workOut(cell);
            entries.put(cell, entry);
        }
        return entry;
    }

    private Entry workOut(Cell cell) {
        try {
            Optional<Answer> own = outcomes
                    ? Optional.empty()
                    : Optional.of(evaluator.answers().of(cell.item, cell.bindings));
            Outcome outcome = convention(cell)
                    .solver(evaluator.subject(cell.item, cell.bindings))
                    .outcome();
            return new Entry(
                    own.or(() -> Optional.of(Statements.outcome(outcome))),
                    outcome == Outcome.P && !isArithmetic(),
                    "");
        } catch (NotationException e) {
            return new Entry(Optional.empty(), false, e.reason());
        }
    }
}
