package org.hackenbench.theory;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.hackenbench.value.Game;
import org.hackenbench.value.Relation;

/** The games born by each of the first days. */
public final class Days {
    public static final int LAST = 3;

    private static final List<Supplier<Poset>> DAYS = IntStream.rangeClosed(0, LAST)
            .<Supplier<Poset>>mapToObj(day -> Suppliers.memoize(() -> compute(day)))
            .toList();

    private Days() {}

    public static Poset bornBy(int day) {
        return DAYS.get(day).get();
    }

    /** Dominated options add nothing, so each player's options may be taken to be an antichain of the day before. */
    private static Poset compute(int day) {
        List<List<Game>> sides = day == 0 ? List.of(List.of()) : antichains(day - 1);
        return new Poset(sides.stream()
                .flatMap(left -> sides.stream().map(right -> Game.of(left, right)))
                .toList());
    }

    /** The sets of games born by a day of which no two are comparable. */
    public static List<List<Game>> antichains(int day) {
        List<List<Game>> antichains = new ArrayList<>(List.of(List.of()));
        for (Game game : bornBy(day).games()) {
            for (List<Game> smaller : List.copyOf(antichains)) {
                if (smaller.stream().allMatch(other -> other.compare(game) == Relation.CONFUSED)) {
                    antichains.add(ImmutableList.<Game>builder()
                            .addAll(smaller)
                            .add(game)
                            .build());
                }
            }
        }
        return antichains;
    }
}
