package org.hackenbench.family.board;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hackenbench.compute.ParallelSearch;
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
        boolean upright = board.rows() > Math.max(board.columns(), Bits.SQUARE);
        return Bits.of(upright ? board.transposed() : board)
                .map(bits -> ParallelSearch.run(() -> solver.sum(bits)))
                .map(value -> upright ? solver.transposed(value) : value);
    }

    private Game transposed(Game value) {
        return rules.transposingNegates() ? value.negate() : value;
    }

    private Game sum(Bits board) {
        Game sum = Game.ZERO;
        for (long rest = board.all(); rest != 0; ) {
            long region = rules.connected(Long.lowestOneBit(rest), rest, board.stride());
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
        Game value = twin.isPresent() ? twin.get() : rules.split(region, this::value);
        return value != null ? value : Game.searched(player -> options(region, player));
    }

    private Optional<Game> known(Bits region) {
        return rules.known.find(region.key());
    }

    private Set<Game> options(Bits region, Player player) {
        List<Bits> boards = new ArrayList<>();
        rules.options(region, player, boards::add);
        Set<Game> options = new HashSet<>();
        for (Bits board : ParallelSearch.inTurn(boards)) {
            options.add(sum(board));
        }
        return options;
    }
}
