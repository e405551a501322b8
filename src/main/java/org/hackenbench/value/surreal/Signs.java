package org.hackenbench.value.surreal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.LimitException;

/**
 * A sequence of pluses and minuses of ordinal length: a path down the tree of numbers, and a blue-red stalk. Equal
 * sequences may be in different pieces.
 */
public record Signs(List<Piece> pieces) {
    public static final Signs EMPTY = new Signs(List.of());
    static final int MOST_PIECES = 5000;

    /** A stretch of the sequence. */
    public sealed interface Piece {
        Ordinal length();
    }

    /** Copies of one sign, which is 1 or -1. */
    public record Run(int sign, Ordinal length) implements Piece {}

    /** A sequence with both signs in it, ω times over. */
    public record Cycle(Signs body) implements Piece {
        @Override
        public Ordinal length() {
            return body.length().forEver();
        }
    }

    /** A stretch that cannot be written. Whatever has to read it is refused with the reason. */
    public record Unwritten(String reason, Optional<Ordinal> extent) implements Piece {
        @Override
        public Ordinal length() {
            return extent.orElseThrow(this::refusal);
        }

        public LimitException refusal() {
            return new LimitException(reason);
        }
    }

    /** The signs below a height, and those from there on. */
    public record Cut(Signs below, Signs above) {}

    /** Runs of one sign are joined, and empty ones left out. */
    public Signs {
        List<Piece> joined = new ArrayList<>();
        for (Piece piece : pieces) {
            if (!(piece instanceof Run run)) {
                joined.add(piece);
            } else if (Iterables.getLast(joined, null) instanceof Run last && last.sign == run.sign) {
                joined.set(joined.size() - 1, new Run(run.sign, last.length.then(run.length)));
            } else if (!run.length.isZero()) {
                joined.add(run);
            }
        }
        if (joined.size() > MOST_PIECES) {
            throw tooLong();
        }
        pieces = List.copyOf(joined);
    }

    private static LimitException tooLong() {
        return new LimitException("this sign expansion is past the limit of " + MOST_PIECES + " changes of sign");
    }

    public static Signs of(int sign, Ordinal length) {
        return new Signs(List.of(new Run(sign, length)));
    }

    /** The sign expansion of a number. */
    public static Signs of(Surreal number) {
        return SignExpansion.of(number);
    }

    /** The number with this sign expansion. */
    public Surreal number() {
        return new TermReader(this).number();
    }

    public boolean isEmpty() {
        return pieces.isEmpty();
    }

    /** The first sign, or 0 if there is none. */
    public int first() {
        if (isEmpty()) {
            return 0;
        }
        if (pieces.get(0) instanceof Unwritten unwritten) {
            throw unwritten.refusal();
        }
        return pieces.get(0) instanceof Cycle cycle ? cycle.body.first() : ((Run) pieces.get(0)).sign;
    }

    /** For a number, its birthday. */
    public Ordinal length() {
        return pieces.stream().map(Piece::length).reduce(Ordinal.ZERO, Ordinal::then);
    }

    /** How long the pluses are by themselves. */
    Ordinal pluses() {
        Ordinal count = Ordinal.ZERO;
        for (Piece piece : pieces) {
            if (piece instanceof Unwritten unwritten) {
                throw unwritten.refusal();
            }
            count = count.then(
                    piece instanceof Cycle cycle
                            ? cycle.body.pluses().forEver()
                            : ((Run) piece).sign > 0 ? piece.length() : Ordinal.ZERO);
        }
        return count;
    }

    public Signs then(Signs other) {
        return new Signs(Stream.concat(pieces.stream(), other.pieces.stream()).toList());
    }

    public Signs then(int sign, Ordinal length) {
        return then(of(sign, length));
    }

    /** This sequence ω times over. */
    public Signs forEver() {
        if (pieces.size() == 1 && pieces.get(0) instanceof Run run) {
            return of(run.sign, run.length.forEver());
        }
        return isEmpty() ? this : new Signs(List.of(new Cycle(this)));
    }

    /** The same for a sign of 1, and with pluses and minuses exchanged for -1. */
    public Signs times(int sign) {
        return scaled(sign, Ordinal.ZERO);
    }

    /** The same, with each sign repeated as often as ω to a power. */
    Signs scaled(int sign, Ordinal power) {
        return new Signs(Lists.transform(pieces, piece -> {
            if (piece instanceof Unwritten unwritten) {
                return new Unwritten(unwritten.reason, unwritten.extent.map(length -> length.inBlocks(power)));
            }
            return piece instanceof Run run
                    ? new Run(sign * run.sign, run.length.inBlocks(power))
                    : new Cycle(((Cycle) piece).body.scaled(sign, power));
        }));
    }

    /** Past the end, all of it is below. */
    public Cut cutAt(Ordinal height) {
        List<Piece> below = new ArrayList<>();
        Deque<Piece> above = new ArrayDeque<>(pieces);
        Ordinal left = height;
        while (!left.isZero() && !above.isEmpty()) {
            Piece next = above.pop();
            if (!left.isBelow(next.length())) {
                below.add(next);
                left = left.after(next.length());
            } else if (next instanceof Run run) {
                below.add(new Run(run.sign, left));
                above.push(new Run(run.sign, run.length.after(left)));
                left = Ordinal.ZERO;
            } else if (next instanceof Cycle cycle && below.size() <= 2 * MOST_PIECES) {
                above.push(cycle);
                Lists.reverse(cycle.body.pieces).forEach(above::push);
            } else {
                throw next instanceof Unwritten unwritten ? unwritten.refusal() : tooLong();
            }
        }
        return new Cut(new Signs(below), new Signs(List.copyOf(above)));
    }

    /** The least height, from a given one up, at which there is a sign. */
    public Optional<Ordinal> next(int sign, Ordinal height) {
        Signs above = cutAt(height).above;
        if (above.isEmpty() || above.first() == sign) {
            return above.isEmpty() ? Optional.empty() : Optional.of(height);
        }
        SignReader reader = new SignReader(above);
        Ordinal other = reader.take().length;
        return reader.hasNext() ? Optional.of(height.then(other)) : Optional.empty();
    }

    /** The height of the last of one sign, or else the first three of an endless row that comes as high as any. */
    public List<Ordinal> highest(int sign) {
        for (int i = pieces.size() - 1; i >= 0; i--) {
            Signs own = new Signs(pieces.subList(i, i + 1));
            Optional<Ordinal> first = own.next(sign, Ordinal.ZERO);
            if (first.isPresent()) {
                Ordinal below = new Signs(pieces.subList(0, i)).length();
                return own.pieces.get(0) instanceof Cycle cycle
                        ? Stream.iterate(below, lap -> lap.then(cycle.body.length()))
                                .limit(3)
                                .map(lap -> lap.then(first.get()))
                                .toList()
                        : own.length().approach().stream().map(below::then).toList();
            }
        }
        return List.of();
    }

    /** What two sequences begin with, and what each has after that. */
    public record Fork(Signs shared, Signs first, Signs second) {}

    public Fork fork(Signs other) {
        return SignReader.fork(new SignReader(this), new SignReader(other));
    }
}
