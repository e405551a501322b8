package org.hackenbench.family.board;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.compute.ParallelSearch;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;

/** Finds values on bitboards. It splits into regions after every move, and knows each under all its symmetries. */
final class BitSolver {
    private static final long LAST_ROW = 0xFFL << 56;

    /** A region with more squares than this that are closed in on four sides is far beyond any search. */
    private static final int MOST_INNER_SQUARES = 60;

    private final BitRules rules;

    private BitSolver(BitRules rules) {
        this.rules = rules;
    }

    /** The sum of the regions' values. One that fits no bitboard is solved from its moves. */
    static Game value(BitRules rules, BoardPosition position) {
        return SplitSum.of(position.regions().stream()
                        .map(region -> value(rules, region.board()).orElseGet(() -> byDefinition(region)))
                        .toList())
                .value();
    }

    private static Game byDefinition(BoardPosition region) {
        Board board = region.board();
        long inner = IntStream.range(0, board.size())
                .filter(square -> Direction.ROOK.stream()
                        .allMatch(way -> board.at(board.neighbour(square, way)) != Board.BLOCKED))
                .count();
        if (inner > MOST_INNER_SQUARES && region.isPlayable()) {
            throw new LimitException("a region of "
                    + (board.size() - board.holding(Board.BLOCKED).count()) + " squares is too large to solve");
        }
        return NormalPlay.byDefinition(region);
    }

    /** The value of a board, if it fits a bitboard either way round. */
    private static Optional<Game> value(BitRules rules, Board board) {
        Budget.poll();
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
