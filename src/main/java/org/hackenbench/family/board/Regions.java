package org.hackenbench.family.board;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.LimitException;
import org.hackenbench.compute.Memo;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;

/** Splits a board into regions that cannot affect each other. It is their disjunctive sum, so their values add. */
final class Regions {
    /** A region with more squares than this that are closed in on four sides is far beyond any search. */
    private static final int MOST_INNER_SQUARES = 60;

    private static final Memo<BoardPosition, Game> KNOWN =
            new Memo<>((position, value) -> 200 + position.board().size());

    private Regions() {}

    static List<BitSet> of(BoardRules rules, Board board) {
        List<BitSet> regions = new ArrayList<>();
        BitSet unseen = rules.live(board);
        while (!unseen.isEmpty()) {
            BitSet region = new BitSet();
            IntArrayList waiting = IntArrayList.of(unseen.nextSetBit(0));
            while (!waiting.isEmpty()) {
                int square = waiting.popInt();
                if (square != Board.OUTSIDE && unseen.get(square)) {
                    unseen.clear(square);
                    region.set(square);
                    rules.reach().forEach(direction -> waiting.add(board.neighbour(square, direction)));
                }
            }
            regions.add(region);
        }
        return regions;
    }

    static Game value(BoardRules rules, Board board) {
        return SplitSum.of(of(rules, board).stream()
                        .map(region -> value(rules, board, region))
                        .toList())
                .value();
    }

    static Game value(BoardRules rules, Board board, BitSet region) {
        Budget.poll();
        Board alone = board.cropped(region);
        return rules.onBits()
                .flatMap(bits -> BitSolver.value(bits, alone))
                .orElseGet(() -> KNOWN.get(new BoardPosition(rules, alone), Regions::byDefinition));
    }

    private static Game byDefinition(BoardPosition region) {
        Board board = region.board();
        long inner = IntStream.range(0, board.size())
                .filter(square -> Direction.ROOK.stream()
                        .allMatch(way -> board.at(board.neighbour(square, way)) != Board.BLOCKED))
                .count();
        if (inner > MOST_INNER_SQUARES && isPlayable(region)) {
            throw new LimitException("a region of "
                    + (board.size() - board.holding(Board.BLOCKED).count()) + " squares is too large to solve");
        }
        return Game.of(player ->
                region.moves(player).stream().map(move -> move.result().value()).toList());
    }

    static boolean isPlayable(BoardPosition position) {
        return Stream.of(Player.values())
                .anyMatch(player -> position.rules()
                        .moves(position.board(), player)
                        .findAny()
                        .isPresent());
    }
}
