package org.hackenbench.board;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Finds values on bitboards. It splits into regions after every move, and knows each under all its symmetries. */
final class BitSolver {
    private static final long LAST_ROW = 0xFFL << 56;

    private final BitRules rules;

    private BitSolver(BitRules rules) {
        this.rules = rules;
    }

    /** The value of a board, if it fits a bitboard either way round. */
    static Optional<Game> value(BitRules rules, Board board) {
        BitSolver solver = new BitSolver(rules);
        return board.rows() > Math.max(board.columns(), Bits.SQUARE)
                ? Bits.of(board.transposed()).map(solver::sum).map(solver::transposed)
                : Bits.of(board).map(solver::sum);
    }

    private Game transposed(Game value) {
        return rules.transposingNegates() ? value.negate() : value;
    }

    private Game sum(Bits board) {
        Game sum = Game.ZERO;
        for (long rest = board.all(); rest != 0; ) {
            long region = Long.lowestOneBit(rest);
            for (long before = 0; region != before; ) {
                before = region;
                region = rules.spread(region, board.stride()) & rest;
            }
            rest &= ~region;
            sum = sum.plus(value(board.within(region)));
        }
        return sum;
    }

    private Game value(Bits region) {
        Game value = rules.evident(region);
        return value != null ? value : rules.known.get(region.key(), key -> search(region));
    }

    private Game search(Bits region) {
        Optional<Game> twin = known(region.swapped())
                .filter(any -> region.left() != region.right())
                .map(Game::negate);
        if (twin.isEmpty() && region.stride() == Bits.SQUARE && (region.all() & LAST_ROW) == 0) {
            Bits turned = region.transposed();
            twin = known(turned)
                    .map(this::transposed)
                    .or(() -> known(turned.swapped())
                            .filter(any -> region.left() != region.right())
                            .map(this::transposed)
                            .map(Game::negate));
        }
        return twin.isPresent() ? twin.get() : Game.of(options(region, Player.LEFT), options(region, Player.RIGHT));
    }

    private Optional<Game> known(Bits region) {
        return rules.known.find(region.key());
    }

    private Set<Game> options(Bits region, Player player) {
        Set<Game> options = new HashSet<>();
        rules.options(region, player, option -> options.add(sum(option)));
        return options;
    }
}
