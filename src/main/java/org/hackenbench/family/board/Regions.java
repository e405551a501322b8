package org.hackenbench.family.board;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Splits a board into regions that cannot affect each other. It is their disjunctive sum. */
final class Regions {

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
}
