package org.hackenbench.family.board;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import org.hackenbench.value.Player;
import org.jspecify.annotations.Nullable;

/**
 * A region in three words. The square in row r and column c is bit r·stride + c, and the last column is always
 * blocked, so that no shift wraps around.
 */
public record Bits(int stride, long empty, long left, long right) {
    /** The stride of a region that can be transposed. */
    static final int SQUARE = 8;

    /** The region, unless it is too large. */
    static Optional<Bits> of(Board board) {
        int stride = board.columns() < SQUARE && board.rows() <= SQUARE
                ? SQUARE
                : Math.min(Long.SIZE - 2, Long.SIZE / board.rows());
        LongUnaryOperator mask = content -> board.holding((char) content)
                .mapToLong(square -> 1L << (square / board.columns() * stride + square % board.columns()))
                .sum();
        return board.columns() >= stride
                ? Optional.empty()
                : Optional.of(new Bits(
                        stride,
                        mask.applyAsLong(Board.EMPTY),
                        mask.applyAsLong(Board.piece(Player.LEFT)),
                        mask.applyAsLong(Board.piece(Player.RIGHT))));
    }

    public long pieces(Player player) {
        return player == Player.LEFT ? left : right;
    }

    long all() {
        return empty | left | right;
    }

    /** The region after a player's move. */
    public Bits with(long nextEmpty, Player player, long own, long others) {
        return player == Player.LEFT
                ? new Bits(stride, nextEmpty, own, others)
                : new Bits(stride, nextEmpty, others, own);
    }

    public Bits within(long squares) {
        return new Bits(stride, empty & squares, left & squares, right & squares);
    }

    Bits swapped() {
        return new Bits(stride, empty, right, left);
    }

    /** Needs the square stride, and an empty last row. */
    Bits transposed() {
        return new Bits(stride, transposed(empty), transposed(left), transposed(right));
    }

    /** One spelling for a region, wherever it lies and however it is reflected. It serves as a key alone. */
    Bits key() {
        long flippedEmpty = flipped(empty);
        long flippedLeft = flipped(left);
        long flippedRight = flipped(right);
        return least(leastOfHalfTurn(empty, left, right), leastOfHalfTurn(flippedEmpty, flippedLeft, flippedRight));
    }

    private Bits leastOfHalfTurn(long a, long b, long c) {
        int low = Long.numberOfTrailingZeros(a | b | c);
        int high = Long.numberOfLeadingZeros(a | b | c);
        return least(
                new Bits(stride, a >>> low, b >>> low, c >>> low),
                new Bits(stride, Long.reverse(a) >>> high, Long.reverse(b) >>> high, Long.reverse(c) >>> high));
    }

    private static Bits least(Bits a, Bits b) {
        return (a.empty != b.empty ? a.empty < b.empty : a.left != b.left ? a.left < b.left : a.right < b.right)
                ? a
                : b;
    }

    private long flipped(long squares) {
        if (stride == SQUARE) {
            return Long.reverseBytes(squares);
        }
        long flipped = 0;
        for (int row = 0; row < Long.SIZE / stride; row++) {
            flipped = (flipped << stride) | ((squares >>> (row * stride)) & ((1L << stride) - 1));
        }
        return flipped;
    }

    private static long transposed(long squares) {
        long transposed = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            transposed |= 1L << (square % SQUARE * SQUARE + square / SQUARE);
        }
        return transposed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bits that
                && empty == that.empty
                && left == that.left
                && right == that.right
                && stride == that.stride;
    }

    @Override
    public int hashCode() {
        return (int) HashCommon.mix(HashCommon.mix(HashCommon.mix(empty + stride) + left) + right);
    }
}
