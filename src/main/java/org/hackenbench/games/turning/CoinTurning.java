package org.hackenbench.games.turning;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.family.board.Board;
import org.hackenbench.family.board.BoardPosition;
import org.hackenbench.family.board.Letters;
import org.hackenbench.family.board.SquareRules;
import org.hackenbench.notation.Arguments;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.theory.HiddenHeaps;
import org.hackenbench.theory.Products;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Coins in a row, or in a rectangle with one rule for its rows and one for its columns. */
public final class CoinTurning extends SquareRules {
    private static final String CROSSINGS = ", and turn the coins where they cross, the last from heads to tails";

    public static final List<Ruleset> ALL = Stream.<Ruleset>concat(
                    Stream.of(Turning.values()).map(rule -> new CoinTurning(Optional.empty(), rule)),
                    Stream.of(new CoinTurning(
                            Optional.of(Turning.RULER),
                            Turning.TWINS,
                            "choose rows by the first rule and columns by the second" + CROSSINGS)))
            .toList();

    static final char HEAD = Board.GREEN;
    private static final int MOST_PRODUCTS = 4;

    private final Optional<Turning> rows;
    private final Turning columns;

    private CoinTurning(Optional<Turning> rows, Turning columns) {
        this(
                rows,
                columns,
                rows.map(rule -> "choose " + rule.choice("row") + " and " + columns.choice("column") + CROSSINGS)
                        .orElse("turn " + columns.turned + ", the rightmost from heads to tails"));
    }

    private CoinTurning(Optional<Turning> rows, Turning columns, String help) {
        super(
                rows.isPresent() ? "Tartan" : columns.formulaName(),
                rows.isPresent() ? "Tartan" : columns.title,
                help,
                rows.isPresent() ? "Ruler, Twins, THT|TTH" : "THTHH",
                new Letters("TH", ".e", List.of("tails", "heads"), rows.isEmpty()));
        this.rows = rows;
        this.columns = columns;
    }

    @Override
    public String caption() {
        return rows.map(rule -> "Tartan " + rule.title + " × " + columns.title).orElse(title());
    }

    @Override
    protected String variant() {
        return rows.map(rule -> rule.formulaName() + ", " + columns.formulaName())
                .orElse("");
    }

    @Override
    public boolean isImpartial() {
        return true;
    }

    @Override
    public Position read(Arguments arguments) {
        if (rows.isEmpty()) {
            return super.read(arguments);
        }
        List<Arguments> all = arguments.split();
        if (all.size() != 3) {
            throw arguments.span().error("give two rules and then the coins, as in " + example());
        }
        CoinTurning chosen = new CoinTurning(Optional.of(Turning.read(all.get(0))), Turning.read(all.get(1)));
        return new BoardPosition(chosen, ((BoardPosition) super.read(all.get(2))).board());
    }

    boolean isTartan() {
        return rows.isPresent();
    }

    CoinTurning withNextRuleForRows() {
        return new CoinTurning(rows.map(Turning::next), columns);
    }

    CoinTurning withNextRuleForColumns() {
        return new CoinTurning(rows, columns.next());
    }

    @Override
    protected Stream<List<Integer>> moves(Board board, Player player) {
        return board.holding(HEAD)
                .boxed()
                .flatMap(head -> rowRule()
                        .sets(head / board.columns())
                        .flatMap(down ->
                                columns.sets(head % board.columns()).map(across -> crossings(board, down, across))));
    }

    /** A single row of coins plays as a Tartan game under Ruler, whose first row is chosen alone and is worth 1. */
    private Turning rowRule() {
        return rows.orElse(Turning.RULER);
    }

    private static List<Integer> crossings(Board board, List<Integer> down, List<Integer> across) {
        return down.stream()
                .flatMap(row -> across.stream().map(column -> board.index(row, column)))
                .toList();
    }

    @Override
    protected Board after(Board board, List<Integer> move) {
        char[] coins = board.squares().toCharArray();
        move.forEach(coin -> coins[coin] = coins[coin] == HEAD ? Board.EMPTY : HEAD);
        return new Board(board.columns(), new String(coins));
    }

    @Override
    protected String words(Board board, List<Integer> move) {
        String coins = String.join(", ", Lists.transform(Lists.reverse(move), coin -> place(board, coin)));
        return "turn " + Ascii.truncate(coins, 80, "…");
    }

    private String place(Board board, int coin) {
        return isTartan() ? board.name(coin) : String.valueOf(coin + 1);
    }

    @Override
    protected Optional<Game> normalValue(BoardPosition position) {
        return Optional.of(Game.nimber(heaps(position.board()).total()));
    }

    /** A position is the sum of its heads, and by the Tartan theorem a head in a rectangle is worth a nim-product. */
    HiddenHeaps heaps(Board board) {
        int[] heads = board.holding(HEAD).toArray();
        List<BigInteger> values = Arrays.stream(heads)
                .mapToObj(head -> Products.nim(
                        BigInteger.valueOf(rowRule().value(head / board.columns())),
                        BigInteger.valueOf(columns.value(head % board.columns()))))
                .toList();
        String sum =
                "A position is the sum of its heads, each taken alone, because two heads in one place would cancel just as turning does. ";
        String worth = isTartan()
                ? "By the Tartan theorem, a head is worth the nim-product of its row's value in " + rowRule().title
                        + " and its column's in " + columns.title + "." + products(board, heads, values)
                : "A lone head is worth " + columns.worth + ".";
        return new HiddenHeaps(
                HiddenHeaps.Kind.SINGLE_HEADS, sum + worth, values, i -> "head " + place(board, heads[i]));
    }

    /** The values of the rows and the columns, and the products for the first few heads. */
    private String products(Board board, int[] heads, List<BigInteger> values) {
        String each = IntStream.range(0, Math.min(heads.length, MOST_PRODUCTS))
                .mapToObj(i ->
                        rowRule().value(heads[i] / board.columns()) + " ⊗ " + columns.value(heads[i] % board.columns())
                                + " = " + values.get(i) + " at " + place(board, heads[i]))
                .map(product -> product.replace(' ', '\u00a0'))
                .collect(joining(", "));
        return " The rows are worth " + rowRule().firstValues(board.rows()) + " and the columns "
                + columns.firstValues(board.columns()) + (each.isEmpty() ? "" : ", which gives " + each)
                + (heads.length > MOST_PRODUCTS ? ", and so on." : ".");
    }

    @Override
    public Kind kind() {
        return Kind.STRIPS;
    }
}
