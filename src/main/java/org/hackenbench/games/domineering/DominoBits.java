package org.hackenbench.games.domineering;

import java.util.function.Consumer;
import java.util.function.Function;
import org.hackenbench.family.board.BitRules;
import org.hackenbench.family.board.Bits;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.jspecify.annotations.Nullable;

/** Domineering on bitboards. */
final class DominoBits extends BitRules {
    @Override
    protected void options(Bits region, Player player, Consumer<Bits> option) {
        place(region, player, option);
    }

    static void place(Bits region, Player player, Consumer<Bits> option) {
        int step = player == Player.LEFT ? region.stride() : 1;
        for (long rest = region.empty() & (region.empty() >>> step); rest != 0; rest &= rest - 1) {
            long square = Long.lowestOneBit(rest);
            option.accept(region.within(~(square | (square << step))));
        }
    }

    @Override
    protected @Nullable Game evident(Bits region) {
        return Long.bitCount(region.empty()) == 1 ? Game.ZERO : null;
    }

    /**
     * Conway's splitting theorem. Let a square join G to H in a straight line and touch nothing else. If adding it to
     * G alone changes no value, then the whole is G plus H with that square.
     */
    @Override
    protected @Nullable Game split(Bits region, Function<Bits, Game> value) {
        long squares = region.empty();
        for (int along : new int[] {1, region.stride()}) {
            int across = along == 1 ? region.stride() : 1;
            long links =
                    squares & (squares << along) & (squares >>> along) & ~(squares << across) & ~(squares >>> across);
            for (; links != 0; links &= links - 1) {
                long link = Long.lowestOneBit(links);
                long first = connected(link << along, squares & ~link, region.stride());
                long second = squares & ~first & ~link;
                for (long side : second == 0 ? new long[0] : new long[] {first, second}) {
                    Game alone = value.apply(region.within(side));
                    if (alone.equals(value.apply(region.within(side | link)))) {
                        return alone.plus(value.apply(region.within(~side)));
                    }
                }
            }
        }
        return null;
    }

    @Override
    protected boolean transposingNegates() {
        return true;
    }
}
