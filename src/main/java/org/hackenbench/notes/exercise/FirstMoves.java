package org.hackenbench.notes.exercise;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Align;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.picture.ValueText;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.Effort;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.Solver;
import org.hackenbench.solve.Theory;
import org.hackenbench.text.markdown.Block;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.Verdict;

/** The answer to "find every winning move", and what each move leaves, which is the reason for it. */
public record FirstMoves(Subject game) {
    /** The most that are listed or drawn for one player. */
    public static final int MOST = 12;

    private static final int MOST_IN_SENTENCE = 4;
    private static final int MOST_LOSING_ROWS = 6;
    private static final int MOST_LOSING_IN_ROW = 2;
    private static final int MOST_VALUED = 80;
    private static final int SYMBOLS = 34;
    private static final Sentence NOTHING = Sentence.words("");

    private boolean isImpartial() {
        return Exercise.starters(game).size() == 1;
    }

    public List<SumMove> of(Player player) {
        return game.solver().winningMoves(player).toList();
    }

    private static BigInteger count(List<SumMove> moves) {
        return moves.stream()
                .map(move -> move.move().alike().add(BigInteger.ONE))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    private Sentence action(SumMove move) {
        Sentence action = game.naming().action(game.drawings(), move);
        return move.move()
                .family()
                .map(others -> Sentence.of("{}, {}", action, others))
                .orElse(action);
    }

    /** Whether the answer has each of them in words. */
    public boolean areAllNamed() {
        return Exercise.starters(game).stream()
                .allMatch(player -> count(of(player)).compareTo(BigInteger.valueOf(MOST_IN_SENTENCE)) <= 0);
    }

    /** Many are only counted. */
    Sentence answer() {
        if (!isImpartial() && of(Player.LEFT).isEmpty() && of(Player.RIGHT).isEmpty()) {
            return Sentence.words("Neither player has a winning move.");
        }
        return Exercise.starters(game).stream()
                .map(this::answer)
                .reduce(Sentence::then)
                .orElseThrow()
                .then(areAllNamed() ? "" : "See the table of first moves.");
    }

    private Sentence answer(Player player) {
        List<SumMove> wins = of(player);
        String who = isImpartial() ? "The first player" : player.title();
        if (wins.isEmpty()) {
            return Sentence.words(who + " has no winning move.");
        }
        BigInteger count = count(wins);
        String has = who
                + (wins.stream().anyMatch(move -> move.move().family().isPresent())
                        ? " has a family of winning moves"
                        : count.equals(BigInteger.ONE)
                                ? " has just one winning move"
                                : " has " + count + " winning moves");
        return count.equals(BigInteger.valueOf(wins.size())) && wins.size() <= MOST_IN_SENTENCE
                ? Sentence.of("{}: {}.", has, listed(wins, MOST_IN_SENTENCE))
                : Sentence.words(has + ".");
    }

    private Sentence listed(List<SumMove> moves, int most) {
        boolean brief = moves.size() <= MOST && MoveList.areAlike(Lists.transform(moves, this::action));
        int shown = brief || moves.size() <= most + 2 ? moves.size() : most;
        Sentence named = MoveList.of(Lists.transform(moves.subList(0, shown), this::action));
        BigInteger rest = count(moves).subtract(BigInteger.valueOf(shown));
        return rest.signum() == 0
                ? named
                : Sentence.of(
                        "{}; and {} more",
                        named,
                        moves.stream().anyMatch(move -> move.move().family().isPresent()) ? "many" : rest.toString());
    }

    /** Whether it is told what a move leaves: its value, or under other rules its genus or its sides. */
    public boolean areValued() {
        return game.hasValue()
                ? Effort.quickValue(game.sum()).isPresent()
                : game.theory().has(Theory.Notion.GENUS)
                        && game.sum().terms().stream().allMatch(Effort::hasFewSubpositions);
    }

    /** How to tell a winning move. */
    public Sentence rule() {
        if (!areValued()) {
            return Sentence.words("A move wins if the opponent, who must then start, loses.");
        }
        if (!game.hasValue()) {
            return Sentence.of("A move wins just when it leaves a genus whose first superscript is {}.", Game.ZERO);
        }
        return isImpartial()
                ? Sentence.of("A move wins just when it leaves the value {}.", Game.ZERO)
                : Sentence.of(
                        "Left must leave a value that is positive or {}, and Right one that is negative or {}.",
                        Game.ZERO,
                        Game.ZERO);
    }

    /** What a move leaves. */
    public Sentence left(SumMove move) {
        if (!game.hasValue()) {
            return Sentence.of(
                    "{}",
                    ValueText.of(game.convention().value(move.result()), PositionForm.of(move.result()))
                            .brief(SYMBOLS));
        }
        Game value = NormalPlay.of(game.sum()).valueAfter(move);
        return !value.isNumberUpStar() && Printer.isFolded(value, SYMBOLS)
                ? Sentence.words("a long value")
                : Sentence.of("{}", value);
    }

    private String sign(SumMove move) {
        return switch (NormalPlay.of(game.sum()).valueAfter(move).compare(Game.ZERO)) {
            case GREATER -> "positive";
            case LESS -> "negative";
            case EQUAL -> "zero";
            case CONFUSED -> "fuzzy";
        };
    }

    /** The verdict, after the sign that it follows from, unless the value is a number or a nimber. */
    private Sentence result(SumMove move, Verdict verdict) {
        boolean plain = !game.hasValue()
                || isImpartial()
                || NormalPlay.of(game.sum()).valueAfter(move).isNumber();
        return Sentence.words(verdict.verb() + (plain ? "" : "\u00A0(" + sign(move) + ")"));
    }

    /** Every move, the winning ones first. Those that leave the same share a row. */
    public Block.Table table() {
        boolean valued = areValued();
        List<List<Sentence>> rows = new ArrayList<>();
        rows.add(Stream.of("Player", "Move", "Leaves", "Result")
                .map(Sentence::words)
                .toList());
        for (Player player : Exercise.starters(game)) {
            List<List<Sentence>> own = rows(player, valued);
            for (int i = 0; i < own.size(); i++) {
                rows.add(Lists.asList(
                        Sentence.words(i == 0 ? player.title() : ""), own.get(i).toArray(Sentence[]::new)));
            }
        }
        List<Integer> columns = IntStream.range(isImpartial() ? 1 : 0, 4)
                .filter(i -> valued || i != 2)
                .boxed()
                .toList();
        return new Block.Table(
                columns.stream().map(i -> i == 2 ? Align.MIDDLE : Align.START).toList(),
                rows.stream()
                        .map(row -> columns.stream().map(i -> row.get(i).run()).toList())
                        .toList());
    }

    private List<List<Sentence>> rows(Player player, boolean valued) {
        Solver solver = game.solver();
        List<SumMove> all = solver.moves(player);
        Map<Verdict, List<SumMove>> judged = all.stream().collect(groupingBy(solver::verdict, TreeMap::new, toList()));
        List<List<Sentence>> rows = new ArrayList<>();
        judged.forEach((verdict, moves) -> {
            boolean loses = verdict == Verdict.LOSS;
            boolean listed = moves.size() <= MOST_VALUED
                    && (!loses || (valued && count(moves).equals(BigInteger.valueOf(moves.size()))));
            List<List<SumMove>> groups = !listed ? List.of() : valued ? alike(moves, verdict) : List.of(moves);
            Sentence result = Sentence.words(verdict.verb());
            if (listed && groups.size() <= (loses ? MOST_LOSING_ROWS : MOST)) {
                groups.forEach(group -> rows.add(List.of(
                        listed(group, loses ? MOST_LOSING_IN_ROW : MOST),
                        valued ? left(group.get(0)) : NOTHING,
                        valued ? result(group.get(0), verdict) : result)));
            } else {
                rows.add(List.of(
                        !loses
                                ? listed(moves, MOST)
                                : Sentence.words(judged.size() == 1 ? "any move" : "any other move"),
                        valued && loses ? losing(player) : NOTHING,
                        result));
            }
        });
        return all.isEmpty() ? List.of(List.of(Sentence.words("has no move"), NOTHING, NOTHING)) : rows;
    }

    private List<List<SumMove>> alike(List<SumMove> moves, Verdict verdict) {
        return List.copyOf(Multimaps.asMap(Multimaps.index(
                        moves,
                        move -> left(move).plain(Format.TEXT)
                                + result(move, verdict).plain(Format.TEXT)))
                .values());
    }

    /** What all the losing moves leave. */
    private Sentence losing(Player player) {
        if (!game.hasValue()) {
            return NOTHING;
        }
        return isImpartial()
                ? Sentence.of("not {}", Game.ZERO)
                : Sentence.words((player == Player.LEFT ? "negative" : "positive") + " or fuzzy");
    }
}
