package org.hackenbench.games.nim;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.family.numbers.ManyMoves;
import org.hackenbench.family.numbers.NumberMove;
import org.hackenbench.family.numbers.NumberPosition;
import org.hackenbench.family.numbers.NumberRules;
import org.hackenbench.notation.Arguments;
import org.hackenbench.notation.Constants;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.theory.HugeHeap;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;
import org.hackenbench.value.surreal.Ordinal;

/** A move takes any number of counters from one heap. */
public final class Nim extends NumberRules implements ManyMoves, PositionForm.NimRules {
    public Nim() {
        super("Nim", "Nim", "take any number of counters from one heap", "1,2");
    }

    @Override
    public String example() {
        return "Nim(3,5,7)";
    }

    @Override
    public Position read(Arguments arguments) {
        if (!arguments.span().text().contains("omega")) {
            return position(wholeNumbers(arguments.entries(), "the size of a heap"));
        }
        return heaps(arguments.unbracketed().split().stream()
                .map(Arguments::span)
                .map(size -> Constants.read(size)
                        .ordinal()
                        .orElseThrow(() -> size.error(
                                "the size of a heap must be a whole number or an ordinal, not " + size.brief())))
                .toList());
    }

    /** The position with heaps of any sizes. */
    public Position heaps(List<Ordinal> sizes) {
        return sizes.stream().allMatch(Ordinal::isFinite)
                ? position(Lists.transform(sizes, Ordinal::finitePart))
                : new OrdinalHeaps(this, List.copyOf(sizes));
    }

    @Override
    public Optional<BigInteger> nimHeap(Position position) {
        List<BigInteger> heaps = position instanceof NumberPosition finite ? finite.numbers() : List.of();
        return heaps.size() == 1 ? Optional.of(heaps.get(0)) : Optional.empty();
    }

    @Override
    protected Stream<NumberMove> moves(NumberPosition from, Player player) {
        return takes(from, HugeHeap::allSizes);
    }

    @Override
    public List<Move> offeredMoves(NumberPosition from) {
        return Budget.listed(takes(from, HugeHeap::offeredSizes));
    }

    private static Stream<NumberMove> takes(NumberPosition from, Function<BigInteger, List<BigInteger>> smaller) {
        return from.indices()
                .flatMap(heap -> smaller.apply(from.get(heap)).stream().map(left -> take(from, heap, left)));
    }

    private static NumberMove take(NumberPosition from, int heap, BigInteger left) {
        NumberMove move = from.leaving(heap, List.of(left));
        return HugeHeap.isHuge(from.get(heap))
                ? move.asking(Move.Question.ofWhole(
                        "How many are left in heap " + (heap + 1) + "?",
                        left,
                        BigInteger.ZERO,
                        from.get(heap).subtract(BigInteger.ONE),
                        chosen -> take(from, heap, chosen)))
                : move;
    }

    @Override
    public Optional<List<Move>> notableMoves(NumberPosition from, Supplier<SplitSum> others) {
        List<Move> moves = new ArrayList<>();
        BigInteger sum = value(from).star();
        from.indices().forEach(heap -> {
            Budget.poll();
            HugeHeap.notableSizes(from.get(heap), () -> others.get().plus(Game.nimber(sum.xor(from.get(heap)))))
                    .forEach((left, alike) -> moves.add(take(from, heap, left).standingFor(alike)));
        });
        return Optional.of(moves);
    }

    /** Bouton's theorem: the value is the nim-sum of the sizes. */
    @Override
    protected Game value(NumberPosition position) {
        return Game.nimber(position.numbers().stream().reduce(BigInteger.ZERO, BigInteger::xor));
    }

    @Override
    public Optional<Position> withValue(Game value) {
        return value.isNimber() && !value.isNumber() ? Optional.of(position(List.of(value.star()))) : Optional.empty();
    }

    @Override
    public Optional<Position> withLongValue(LongGame value) {
        return value.asHeap().map(size -> new OrdinalHeaps(this, List.of(size)));
    }
}
