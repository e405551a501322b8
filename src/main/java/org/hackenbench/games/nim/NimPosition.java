package org.hackenbench.games.nim;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hackenbench.compute.Budget;
import org.hackenbench.family.heap.HeapEditor;
import org.hackenbench.family.heap.HugeHeap;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.ImpartialPosition;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;

/** A Nim position. */
record NimPosition(List<BigInteger> sizes) implements ImpartialPosition {
    /** The move that leaves a heap at a smaller size. */
    record Take(NimPosition from, int heap, BigInteger left, BigInteger alike) implements Move {
        @Override
        public String words() {
            return "heap " + (heap + 1) + " from " + from.sizes.get(heap) + " to " + left;
        }

        @Override
        public Position result() {
            return new NimPosition(HeapEditor.with(from.sizes, heap, List.of(left)));
        }
    }

    @Override
    public String title() {
        return "Nim";
    }

    @Override
    public String text() {
        return sizes.stream().map(String::valueOf).collect(joining(",", "Nim(", ")"));
    }

    /** Bouton's theorem: the value is the nim-sum of the sizes. */
    @Override
    public Game value() {
        return Game.nimber(sizes.stream().reduce(BigInteger.ZERO, BigInteger::xor));
    }

    @Override
    public List<Move> moves(Player player) {
        List<Move> moves = new ArrayList<>();
        for (int heap = 0; heap < sizes.size(); heap++) {
            for (BigInteger left : HugeHeap.allSizes(sizes.get(heap))) {
                Budget.poll();
                moves.add(new Take(this, heap, left, BigInteger.ZERO));
            }
        }
        return moves;
    }

    @Override
    public List<Move> notableMoves(Player player, Supplier<SplitSum> others) {
        List<Move> moves = new ArrayList<>();
        BigInteger sum = value().star();
        for (int i = 0; i < sizes.size(); i++) {
            int heap = i;
            Budget.poll();
            HugeHeap.notableSizes(sizes.get(heap), () -> others.get().plus(Game.nimber(sum.xor(sizes.get(heap)))))
                    .forEach((left, alike) -> moves.add(new Take(this, heap, left, alike)));
        }
        return moves;
    }

    @Override
    public Drawing draw() {
        return new NimDrawing(this);
    }
}
