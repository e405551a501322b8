package org.hackenbench.solve;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.Memo;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.SplitSum;
import org.hackenbench.value.Switches;
import org.hackenbench.value.Verdict;

/** The solver for normal play, where the player who cannot move loses, and where the values of parts add. */
public final class NormalPlay implements Solver {
    private static final Memo<Position, Game> KNOWN = new Memo<>((position, value) -> 240);

    private final Sum sum;
    private final Supplier<List<Game>> values;
    private final Map<Integer, SplitSum> others = new ConcurrentHashMap<>();

    private NormalPlay(Sum sum) {
        this.sum = sum;
        values = Suppliers.memoize(() -> values(sum.terms()));
    }

    public static NormalPlay of(Sum sum) {
        return new NormalPlay(sum);
    }

    public static NormalPlay of(Position position) {
        return of(new Sum(List.of(position)));
    }

    public static Game valueOf(Position position) {
        Optional<Game> quick =
                position instanceof NormalPlayShortcuts shortcuts ? shortcuts.normalValue() : Optional.empty();
        if (quick.isPresent()) {
            return quick.get();
        }
        SplitSum total = SplitSum.ZERO;
        for (Position component : position.components()) {
            total = total.plus(byDefinition(component));
        }
        return total.value();
    }

    /** The value from those of all options, with no shortcut for the position itself. */
    public static Game byDefinition(Position position) {
        return KNOWN.get(position, key -> Game.of(player -> values(Lists.transform(key.moves(player), Move::result))));
    }

    private static List<Game> values(List<Position> positions) {
        List<Game> values = new ArrayList<>(positions.size());
        for (Position position : positions) {
            values.add(valueOf(position));
        }
        return values;
    }

    private static Outcome outcomeOf(Position position) {
        return (position instanceof NormalPlayShortcuts shortcuts
                        ? shortcuts.normalOutcome()
                        : Optional.<Outcome>empty())
                .orElseGet(() -> valueOf(position).outcome());
    }

    public List<Game> partValues() {
        return values.get();
    }

    public Game value() {
        return SplitSum.of(partValues()).value();
    }

    @Override
    public Outcome outcome() {
        if (sum.terms().size() == 1) {
            return outcomeOf(sum.terms().get(0));
        }
        return Switches.of(partValues())
                .flatMap(Switches::outcome)
                .orElseGet(() -> SplitSum.of(partValues()).outcome());
    }

    public Dyadic stop(Player first) {
        return Switches.of(partValues()).map(switches -> switches.stop(first)).orElseGet(() -> value().stop(first));
    }

    /** By the mean value theorem, means add. */
    public Dyadic mean() {
        return partValues().stream().map(Game::mean).reduce(Dyadic.ZERO, Dyadic::plus);
    }

    /** How this stands to another sum, from who wins their difference. That may be known long before either value. */
    public Relation compare(Sum other) {
        return Relation.fromDifference(of(sum.minus(other)).outcome());
    }

    @Override
    public List<SumMove> moves(Player player) {
        return notable(player, Game.ZERO);
    }

    /** The player's moves after which the whole sum has a given value. */
    public List<SumMove> movesTo(Player player, Game value) {
        return notable(player, value).stream()
                .filter(move -> without(move.part())
                                .plus(value.negate())
                                .plus(valueOf(move.move().result()))
                                .outcome()
                        == Outcome.P)
                .toList();
    }

    /** The moves that are worth listing when the sum is held against a value. */
    private List<SumMove> notable(Player player, Game against) {
        return sum.moves(player, part -> {
            Position term = sum.terms().get(part);
            return (term instanceof NormalPlayShortcuts shortcuts
                            ? shortcuts.notableMoves(player, () -> without(part).plus(against.negate()))
                            : Optional.<List<Move>>empty())
                    .orElseGet(() -> term.moves(player));
        });
    }

    @Override
    public Verdict verdict(SumMove move) {
        Budget.poll();
        Position result = move.move().result();
        Outcome after = sum.terms().size() == 1
                ? outcomeOf(result)
                : without(move.part()).plus(valueOf(result)).outcome();
        return after.starting(move.player().opponent()).opposite();
    }

    @Override
    public NormalPlay after(SumMove move) {
        return of(move.result());
    }

    /** The value of the whole sum after a move from it. */
    public Game valueAfter(SumMove move) {
        return valueWith(move.part(), valueOf(move.move().result()));
    }

    /** The value of the whole sum if one part had another value. */
    public Game valueWith(int part, Game instead) {
        return without(part).plus(instead).value();
    }

    private SplitSum without(int part) {
        return others.computeIfAbsent(part, any -> {
            List<Position> rest = new ArrayList<>(sum.terms());
            rest.remove(part);
            return SplitSum.of(values(rest));
        });
    }
}
