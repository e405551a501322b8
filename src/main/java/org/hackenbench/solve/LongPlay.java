package org.hackenbench.solve;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hackenbench.compute.Budget;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;
import org.hackenbench.value.Verdict;

/** The solver for sums with a long game in them. It judges a move by the value that it leaves. */
public final class LongPlay implements Solver {
    private final Sum sum;
    private final Map<Integer, LongGame> others = new ConcurrentHashMap<>();

    private final Map<Integer, Function<Move, LongGame>> options = new ConcurrentHashMap<>();

    LongPlay(Sum sum) {
        this.sum = sum;
    }

    public static LongGame valueOf(Sum sum) {
        return LongGame.valueOf(PositionForm.of(sum));
    }

    public static LongGame valueOf(Position position) {
        return LongGame.valueOf(PositionForm.of(position));
    }

    /** A short part may be a huge heap. Beside a long value, no more of its sizes matter than beside the short rest of that. */
    static List<Move> moves(Position part, Player player, LongGame others) {
        if (part.isLong() && part instanceof LongPosition endless) {
            return endless.notableMoves(player, others);
        }
        Supplier<SplitSum> rest = () -> SplitSum.of(List.of(others.asShort().orElse(others.rest())));
        return (part instanceof NormalPlayShortcuts shortcuts
                        ? shortcuts.notableMoves(player, rest)
                        : Optional.<List<Move>>empty())
                .orElseGet(() -> part.moves(player));
    }

    @Override
    public Outcome outcome() {
        return valueOf(sum).outcome();
    }

    @Override
    public List<SumMove> moves(Player player) {
        return sum.moves(player, part -> moves(sum.terms().get(part), player, without(part)));
    }

    @Override
    public Verdict verdict(SumMove move) {
        Budget.poll();
        return Verdict.of(valueAfter(move).outcome().winsMovingSecond(move.player()));
    }

    @Override
    public MoveVerdict valued(MoveVerdict move) {
        return new MoveVerdict(
                move.option(),
                move.verdict(),
                Optional.of(Value.of(partAfter(move.option()))),
                Optional.of(Value.of(valueAfter(move.option()))));
    }

    /** The value of the whole sum after a move from it. */
    public LongGame valueAfter(SumMove move) {
        return without(move.part()).plus(partAfter(move));
    }

    private LongGame partAfter(SumMove move) {
        return options.computeIfAbsent(
                        move.part(), part -> optionValues(sum.terms().get(part)))
                .apply(move.move());
    }

    private static Function<Move, LongGame> optionValues(Position part) {
        if (part.isLong() && part instanceof LongPosition endless) {
            return endless::longValueAfter;
        }
        Optional<Function<Move, Game>> quick =
                part instanceof NormalPlayShortcuts shortcuts ? shortcuts.optionValues() : Optional.empty();
        return move -> quick.map(values -> LongGame.of(values.apply(move))).orElseGet(() -> valueOf(move.result()));
    }

    @Override
    public boolean isSearching() {
        return false;
    }

    @Override
    public Solver after(SumMove move) {
        return Convention.NORMAL.solver(move.result());
    }

    private LongGame without(int part) {
        return others.computeIfAbsent(part, any -> valueOf(sum.with(part, TypedGame.of(Form.of(Game.ZERO)))));
    }
}
