package org.hackenbench.solve;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
    private static final Duration GLANCE = Duration.ofMillis(150);
    private static final Memo<Position, Game> KNOWN = new Memo<>((position, value) -> 240);

    private final Sum sum;
    private final Supplier<List<Game>> values;
    private final Map<Integer, SplitSum> others = new ConcurrentHashMap<>();

    private final Map<Integer, Function<Move, Game>> options = new ConcurrentHashMap<>();
    private final Supplier<Optional<Searched>> searched = Suppliers.memoize(this::findSearched);

    /** The part whose value does not come at once, and the search that can do without it. */
    private record Searched(int part, OutcomeSearch search) {
        <T> T answer(Supplier<T> bySearch, Supplier<T> byValue) {
            return search.isValueInReach() ? Budget.race(bySearch, byValue) : bySearch.get();
        }
    }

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
        return searched.get()
                .map(hard -> hard.answer(
                        () -> Outcome.of(player -> Verdict.of(
                                hard.search.winsFirst(player, without(hard.part).value()))),
                        this::outcomeByValues))
                .orElseGet(this::outcomeByValues);
    }

    private Optional<Searched> findSearched() {
        return largestSearch()
                .filter(largest -> !largest.search.isValueInReach()
                        || Budget.briefly(GLANCE, () -> valueOf(sum.terms().get(largest.part)))
                                .isEmpty());
    }

    private Optional<Searched> largestSearch() {
        return IntStream.range(0, sum.terms().size())
                .boxed()
                .flatMap(
                        part -> shortcuts(part)
                                .flatMap(NormalPlayShortcuts::outcomeSearch)
                                .map(search -> new Searched(part, search))
                                .stream())
                .max(Comparator.comparing(each -> each.search.size()));
    }

    private Optional<NormalPlayShortcuts> shortcuts(int part) {
        return sum.terms().get(part) instanceof NormalPlayShortcuts shortcuts
                ? Optional.of(shortcuts)
                : Optional.empty();
    }

    @Override
    public boolean isSearching() {
        return searched.get().isPresent();
    }

    @Override
    public boolean isValueInReach() {
        return searched.get().filter(hard -> !hard.search.isValueInReach()).isEmpty();
    }

    @Override
    public List<SumMove> likeliestFirst(List<SumMove> moves) {
        // The order decides which winning move is shown, so it must not depend on whether the value has come.
        return largestSearch()
                .filter(largest -> !largest.search.isValueQuick())
                .map(hard -> moves.stream()
                        .sorted(Comparator.comparing(move -> move.part() == hard.part
                                ? -hard.search.promise(move.move(), move.player())
                                : Integer.MAX_VALUE))
                        .toList())
                .orElse(moves);
    }

    private Outcome outcomeByValues() {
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
                                .plus(partAfter(move))
                                .outcome()
                        == Outcome.P)
                .toList();
    }

    /** The moves that are worth listing when the sum is held against a value. */
    private List<SumMove> notable(Player player, Game against) {
        return sum.moves(player, part -> {
            return shortcuts(part)
                    .flatMap(own -> own.notableMoves(player, () -> without(part).plus(against.negate())))
                    .orElseGet(() -> sum.terms().get(part).moves(player));
        });
    }

    @Override
    public Verdict verdict(SumMove move) {
        Budget.poll();
        return Verdict.of(searched.get()
                .map(hard -> hard.answer(() -> winsBySearch(hard, move), () -> winsByValues(move)))
                .orElseGet(() -> winsByValues(move)));
    }

    private boolean winsBySearch(Searched hard, SumMove move) {
        return move.part() == hard.part
                ? hard.search.winsWith(
                        move.move(), move.player(), without(hard.part).value())
                : !hard.search.winsFirst(
                        move.player().opponent(), after(move).without(hard.part).value());
    }

    private boolean winsByValues(SumMove move) {
        Optional<Outcome> alone = sum.terms().size() == 1
                        && shortcuts(0)
                                .filter(NormalPlayShortcuts::knowsOutcomes)
                                .isPresent()
                ? Optional.of(outcomeOf(move.move().result()))
                : Optional.empty();
        return alone.orElseGet(() -> without(move.part()).plus(partAfter(move)).outcome())
                .winsMovingSecond(move.player());
    }

    @Override
    public MoveVerdict valued(MoveVerdict move) {
        Game part = partAfter(move.option());
        return new MoveVerdict(
                move.option(),
                move.verdict(),
                Optional.of(new Value.ShortGame(part)),
                Optional.of(new Value.ShortGame(valueWith(move.option().part(), part))));
    }

    /** The value of a move's part after it. */
    public Game partAfter(SumMove move) {
        return options.computeIfAbsent(
                        move.part(),
                        part -> shortcuts(part)
                                .flatMap(NormalPlayShortcuts::optionValues)
                                .orElse(own -> valueOf(own.result())))
                .apply(move.move());
    }

    @Override
    public NormalPlay after(SumMove move) {
        return of(move.result());
    }

    /** The value of the whole sum after a move from it. */
    public Game valueAfter(SumMove move) {
        return valueWith(move.part(), partAfter(move));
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
