package org.hackenbench.topics;

import java.math.BigInteger;
import java.util.Optional;
import org.hackenbench.compute.Budget;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.LongPosition;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/** Picks examples from among the infinitely many moves of a number. */
final class FarMoves {
    private FarMoves() {}

    /**
     * A move that is as good as the player's cut with some rank in the stalk of the part's value, or as the highest cut there
     * is. Cuts are counted from 0, and from the first change of colour if that is at a finite height.
     */
    static Optional<Move> of(Position part, Player player, int rank) {
        if (!part.isLong() || !(part instanceof LongPosition endless)) {
            return Optional.empty();
        }
        return Budget.attempt(() -> endless.longValue()
                        .asNumber()
                        .flatMap(number -> stump(Signs.of(number), player, rank))
                        .flatMap(target -> reaching(part, player, LongGame.of(target))))
                .flatMap(move -> move);
    }

    /** A move that leaves the part at least as good for the player as some value. */
    static Optional<Move> reaching(Position part, Player player, LongGame target) {
        return ((LongPosition) part)
                .notableMoves(player, target.negate()).stream()
                        .filter(move -> LongPlay.valueOf(move.result())
                                .minus(target)
                                .outcome()
                                .winsMovingSecond(player))
                        .findFirst();
    }

    private static Optional<Surreal> stump(Signs signs, Player player, int rank) {
        Ordinal start = signs.next(-signs.first(), Ordinal.ZERO)
                .filter(height -> height.isFinite() && !height.isZero())
                .map(height -> Ordinal.of(height.finitePart().subtract(BigInteger.ONE)))
                .orElse(Ordinal.ZERO);
        Optional<Ordinal> height = signs.next(player.sign(), start);
        for (int i = 0; i < rank; i++) {
            Optional<Ordinal> lower = height;
            height = lower.flatMap(own -> signs.next(player.sign(), own.then(Ordinal.ONE)))
                    .or(() -> lower);
        }
        return height.map(own -> signs.cutAt(own).below().number());
    }
}
