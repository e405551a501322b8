package org.hackenbench.theory;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/** Finds the few moves that matter among the infinitely many of a stalk or a heap, under normal play. */
public final class EndlessMoves {
    private EndlessMoves() {}

    /**
     * One move, as the height that it leaves.
     *
     * @param family the words for all the others that it stands for, if there are any
     */
    public record Height(Ordinal left, Optional<String> family) {}

    /**
     * The lowest cut of a blue-red stalk that wins, or else the lowest of all. A higher cut is always better for its player, so only
     * those at the fork with the target need be tried.
     *
     * @param target the signs that the stalk has to match, unless its own do not matter
     */
    public static Optional<Height> ofStalk(
            Signs stalk, Player player, Supplier<Optional<Signs>> target, Predicate<Ordinal> wins) {
        Optional<Ordinal> lowest = stalk.next(player.sign(), Ordinal.ZERO);
        Optional<Ordinal> winning = lowest.filter(wins)
                .or(() -> lowest.flatMap(any -> target.get())
                        .flatMap(signs -> stalk.next(
                                player.sign(), stalk.fork(signs).shared().length()))
                        .flatMap(atFork -> wins.test(atFork)
                                ? Optional.of(atFork)
                                : stalk.next(player.sign(), atFork.then(Ordinal.ONE))
                                        .filter(wins)));
        return winning.map(height -> new Height(height, Optional.of("or any further on")))
                .or(() -> lowest.map(height -> new Height(height, Optional.of("or any other"))));
    }

    /** The number that a player's part has to match beside some other games. */
    public static Surreal target(LongGame others, Player player) {
        return others.stop(player.opponent()).negate();
    }

    /** Of the sizes to which a heap can be taken, all but the near ones have one outcome. Those that differ come first. */
    public static List<Height> ofHeap(Ordinal size, Collection<Ordinal> near, Predicate<Ordinal> wins) {
        Set<Ordinal> smaller = near.stream().filter(own -> own.isBelow(size)).collect(toCollection(TreeSet::new));
        Ordinal typical = Stream.iterate(Ordinal.ZERO, own -> own.then(Ordinal.ONE))
                .filter(not(smaller::contains))
                .findFirst()
                .orElseThrow();
        boolean any = typical.isBelow(size);
        List<Height> heights = smaller.stream()
                .filter(own -> !any || wins.test(own) != wins.test(typical))
                .map(own -> new Height(own, Optional.empty()))
                .collect(toCollection(ArrayList::new));
        if (any) {
            heights.add(
                    new Height(typical, Optional.of(heights.isEmpty() ? "or any other" : "or any that is not listed")));
        }
        return heights;
    }
}
