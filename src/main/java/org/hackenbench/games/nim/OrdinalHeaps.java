package org.hackenbench.games.nim;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hackenbench.family.numbers.NumberPosition;
import org.hackenbench.lecture.Question;
import org.hackenbench.notation.Constants;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.solve.LongPosition;
import org.hackenbench.solve.NormalPlayShortcuts;
import org.hackenbench.theory.EndlessMoves;
import org.hackenbench.theory.HugeHeap;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Ordinal;

/** Nim with at least one heap of infinite size. */
public record OrdinalHeaps(Nim rules, List<Ordinal> sizes) implements Position, LongPosition, NormalPlayShortcuts {
    /**
     * The move that leaves so many in a heap.
     *
     * @param open whether a person who points at it is asked for another size
     */
    public record Take(OrdinalHeaps from, int heap, Ordinal left, Optional<String> family, boolean open)
            implements Move {
        @Override
        public String words() {
            return words(Format.TEXT);
        }

        @Override
        public String words(Format format) {
            return "heap " + (heap + 1) + " from "
                    + format.number(from.sizes.get(heap).number()) + " to " + format.number(left.number());
        }

        @Override
        public Position result() {
            List<Ordinal> after = new ArrayList<>(from.sizes);
            after.set(heap, left);
            return from.rules.heaps(after);
        }

        @Override
        public Optional<Question> question() {
            return !open
                    ? Optional.empty()
                    : Optional.of(new Question(
                            "How many are left in heap " + (heap + 1) + "?",
                            Format.UNICODE.number(left.number()),
                            reply -> new Take(
                                    from,
                                    heap,
                                    Constants.readBelow(from.sizes.get(heap), reply),
                                    Optional.empty(),
                                    false)));
        }

        @Override
        public Optional<String> remark() {
            if (from.sizes.get(heap).isFinite()) {
                return Optional.empty();
            }
            return Optional.of(Move.bound(
                    result() instanceof NumberPosition finite
                            ? finite.numbers().stream().reduce(BigInteger::add)
                            : Optional.empty()));
        }

        @Override
        public boolean isSameAs(Move other) {
            return other instanceof Take that && heap == that.heap && left.equals(that.left);
        }
    }

    @Override
    public Optional<Ruleset> ruleset() {
        return Optional.of(rules);
    }

    @Override
    public String text() {
        return sizes.stream()
                .map(size -> Format.TEXT.number(size.number()))
                .collect(joining(", ", rules.opening(), ")"));
    }

    @Override
    public boolean isSameGameAs(Position other) {
        return ruleset().equals(other.ruleset());
    }

    @Override
    public List<Move> moves(Player player) {
        throw LongName.unlisted();
    }

    @Override
    public List<Move> offeredMoves(Player player) {
        return takes(heap -> List.of(new EndlessMoves.Height(Ordinal.ZERO, Optional.empty())));
    }

    @Override
    public List<Move> notableMoves(Player player, LongGame others) {
        return takes(heap -> {
            LongGame rest = others.plus(longValue()).plus(LongGame.nimber(sizes.get(heap)));
            return EndlessMoves.ofHeap(
                    sizes.get(heap),
                    rest.nearHeaps(),
                    left -> rest.plus(LongGame.nimber(left)).outcome().winsMovingSecond(player));
        });
    }

    /** Every move in a small heap, and some in each of the others. */
    private List<Move> takes(IntFunction<List<EndlessMoves.Height>> some) {
        return IntStream.range(0, sizes.size())
                .boxed()
                .<Move>flatMap(heap -> sizes.get(heap).isFinite()
                                && !HugeHeap.isHuge(sizes.get(heap).finitePart())
                        ? HugeHeap.allSizes(sizes.get(heap).finitePart()).stream()
                                .map(left -> new Take(this, heap, Ordinal.of(left), Optional.empty(), false))
                        : some.apply(heap).stream().map(take -> new Take(this, heap, take.left(), take.family(), true)))
                .toList();
    }

    @Override
    public List<Position> components() {
        return Lists.transform(sizes, size -> rules.heaps(List.of(size)));
    }

    @Override
    public Position negative() {
        return this;
    }

    @Override
    public boolean isImpartial() {
        return true;
    }

    @Override
    public boolean isLong() {
        return true;
    }

    /** Bouton's theorem holds for ordinals, with their nim-sum. */
    @Override
    public LongGame longValue() {
        return LongGame.nimber(sizes.stream().reduce(Ordinal.ZERO, Ordinal::nimSum));
    }

    @Override
    public Optional<Game> normalValue() {
        return Optional.of(longValue().requireShort());
    }
}
