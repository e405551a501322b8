package org.hackenbench.theory;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;

/** The games born by each of the first days. */
public final class Days {
    public static final int LAST = 3;

    private static final List<Supplier<Poset>> DAYS = IntStream.rangeClosed(0, LAST)
            .<Supplier<Poset>>mapToObj(day -> Suppliers.memoize(() -> compute(day)))
            .toList();

    /** Which games of the day before are a game's options, and which are above and below it, as one bit for each. */
    private record Standing(long left, long right, long above, long below) {
        static Standing of(Game game, List<Game> earlier) {
            return new Standing(
                    bits(earlier, game.options(Player.LEFT)::contains),
                    bits(earlier, game.options(Player.RIGHT)::contains),
                    bits(earlier, game::isAtMost),
                    bits(earlier, other -> other.isAtMost(game)));
        }

        private static long bits(List<Game> games, Predicate<Game> wanted) {
            return IntStream.range(0, games.size())
                    .filter(i -> wanted.test(games.get(i)))
                    .mapToLong(i -> 1L << i)
                    .sum();
        }

        /** The definition of order: G ≤ H unless a Left option of G is at least H, or a Right option of H at most G. */
        boolean isAtMost(Standing other) {
            return (left & other.above) == 0 && (other.right & below) == 0;
        }
    }

    private Days() {}

    public static Poset bornBy(int day) {
        return DAYS.get(day).get();
    }

    /** Dominated options add nothing, so each player's options may be taken to be an antichain of the day before. */
    private static Poset compute(int day) {
        List<List<Game>> sides = day == 0 ? List.of(List.of()) : antichains(day - 1);
        List<Game> games = sides.stream()
                .flatMap(left -> sides.stream().map(right -> Game.of(left, right)))
                .distinct()
                .toList();
        List<Game> earlier = day == 0 ? List.of() : bornBy(day - 1).games();
        Map<Game, Standing> standings = Maps.toMap(games, game -> Standing.of(game, earlier));
        return new Poset(games, game -> {
            Standing upper = requireNonNull(standings.get(game));
            return other -> requireNonNull(standings.get(other)).isAtMost(upper);
        });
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
