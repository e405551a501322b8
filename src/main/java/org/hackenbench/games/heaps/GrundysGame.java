package org.hackenbench.games.heaps;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.family.numbers.NumberMove;
import org.hackenbench.family.numbers.NumberPicture;
import org.hackenbench.family.numbers.NumberPosition;
import org.hackenbench.family.numbers.NumberRules;
import org.hackenbench.value.Player;

/** Split a heap into two of different sizes. */
public final class GrundysGame extends NumberRules {
    private static final int MOST_COUNTERS = 20_000_000;

    @Override
    public String name() {
        return "GrundysGame";
    }

    @Override
    public String title() {
        return "Grundy's game";
    }

    @Override
    public String help() {
        return "split a heap into two of different sizes";
    }

    @Override
    protected List<Integer> first() {
        return List.of(7);
    }

    @Override
    protected Stream<NumberMove> moves(NumberPosition from, Player player) {
        return from.indices()
                .flatMap(heap -> range(
                                BigInteger.ONE,
                                from.get(heap).add(BigInteger.ONE).shiftRight(1))
                        .map(top -> from.leaving(heap, List.of(from.get(heap).subtract(top), top))));
    }

    @Override
    protected Optional<Integer> grundy(NumberPosition position) {
        return Optional.of(position.numbers())
                .filter(heaps -> NumberPicture.areAtMost(heaps, MOST_COUNTERS))
                .map(heaps -> heaps.stream()
                        .mapToInt(heap -> GrundysSequence.at(heap.intValue()))
                        .reduce(0, (a, b) -> a ^ b));
    }
}
