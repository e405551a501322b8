package org.hackenbench.family.numbers;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.Variations;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.LongPosition;
import org.hackenbench.solve.NormalPlayShortcuts;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.EndlessPlayException;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongGameException;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;
import org.jspecify.annotations.Nullable;

/** Some numbers under some rules. */
public record NumberPosition(NumberRules rules, List<BigInteger> numbers)
        implements Position, NormalPlayShortcuts, LongPosition, Variations {
    /** The longest row whose counters are told apart, each in its place. */
    public static final int LONGEST_ROW = 30;

    public BigInteger get(int index) {
        return numbers.get(index);
    }

    public Stream<Integer> indices() {
        return IntStream.range(0, numbers.size()).boxed();
    }

    public BigInteger largest() {
        return numbers.stream().reduce(BigInteger.ZERO, BigInteger::max);
    }

    public boolean isAtMost(int most) {
        return largest().compareTo(BigInteger.valueOf(most)) <= 0;
    }

    /** Some numbers with one of them replaced by none, one or several. An index past the end adds to them. */
    static List<BigInteger> replaced(List<BigInteger> numbers, int index, List<BigInteger> instead) {
        List<BigInteger> next = new ArrayList<>(numbers.subList(0, index));
        next.addAll(instead);
        next.addAll(numbers.subList(Math.min(index + 1, numbers.size()), numbers.size()));
        return next;
    }

    /** The move to other numbers, which is made by pointing at those from an index on. */
    public NumberMove move(List<BigInteger> after, int index, List<BigInteger> to, Supplier<String> words) {
        return new NumberMove(index, to, words, () -> rules.position(after));
    }

    /** The move that puts one or more numbers in the place of one. */
    public NumberMove replacing(int index, List<BigInteger> instead, Supplier<String> words) {
        return new NumberMove(
                index, List.of(instead.get(0)), words, () -> rules.position(replaced(numbers, index, instead)));
    }

    /** The move that takes some counters from a heap, and leaves the rest as one heap or two. */
    public NumberMove leaving(int heap, List<BigInteger> rest) {
        return replacing(
                heap,
                rest,
                () -> "heap " + (heap + 1) + " from " + get(heap) + " to "
                        + Joiner.on(" + ").join(rest));
    }

    @Override
    public Optional<Ruleset> ruleset() {
        return Optional.of(rules);
    }

    @Override
    public Optional<String> listing(Move move) {
        return rules.listing(this, (NumberMove) move);
    }

    @Override
    public String text() {
        return rules.text(this);
    }

    @Override
    public List<Move> moves(Player player) {
        return Budget.listed(rules.moves(this, player));
    }

    @Override
    public List<Move> offeredMoves(Player player) {
        return rules instanceof ManyMoves many ? many.offeredMoves(this) : moves(player);
    }

    @Override
    public Optional<List<Move>> notableMoves(Player player, Supplier<SplitSum> others) {
        return rules instanceof ManyMoves many ? many.notableMoves(this, others) : Optional.empty();
    }

    @Override
    public List<Position> components() {
        return rules.parts(this);
    }

    @Override
    public Position negative() {
        return rules.negative(this);
    }

    @Override
    public boolean isImpartial() {
        return rules.isImpartial();
    }

    /** Only a user's rules can let play go round. */
    @Override
    public boolean isLoopy() {
        try {
            return rules instanceof UserHeaps && EndlessPlayException.stops(() -> rules.value(this));
        } catch (LongGameException e) {
            return false;
        }
    }

    /** Only those can have an option such as omega. */
    @Override
    public boolean isLong() {
        return rules instanceof UserHeaps && !isLoopy() && LongGameException.stops(() -> rules.value(this));
    }

    @Override
    public boolean hasEndlessMoves() {
        return false;
    }

    @Override
    public LongGame longValue() {
        List<Position> parts = components();
        return parts.size() > 1
                ? LongPlay.valueOf(new Sum(parts))
                : LongGame.valueOf(Form.of(options(Player.LEFT), options(Player.RIGHT)));
    }

    private List<Form> options(Player player) {
        return Lists.transform(moves(player), move -> PositionForm.of(move.result()));
    }

    @Override
    public List<Move> notableMoves(Player player, LongGame others) {
        return moves(player);
    }

    @Override
    public Optional<Game> normalValue() {
        return Optional.of(normalOutcome().equals(Optional.of(Outcome.P)) ? Game.ZERO : rules.value(this));
    }

    @Override
    public boolean knowsOutcomes() {
        return rules instanceof ManyMoves.KnownWinners;
    }

    @Override
    public Optional<Outcome> normalOutcome() {
        return rules instanceof ManyMoves.KnownWinners known
                ? Optional.of(known.winningMoves(this).isEmpty() ? Outcome.P : Outcome.N)
                : Optional.empty();
    }

    @Override
    public Optional<String> family() {
        return rules.family(this);
    }

    /** Each number moves by up to about a third of its size. */
    @Override
    public Position varied(Random random) {
        List<BigInteger> next = new ArrayList<>();
        for (BigInteger number : numbers) {
            int reach = Math.max(3, number.min(BigInteger.valueOf(1 << 20)).intValue() / 3);
            next.add(number.add(BigInteger.valueOf(random.nextInt(2 * reach + 1) - reach))
                    .max(BigInteger.ONE));
        }
        return with(next);
    }

    /** The position of other numbers, or this one if the rules do not allow those. */
    public NumberPosition with(List<BigInteger> next) {
        try {
            return rules.position(next);
        } catch (IllegalArgumentException noPosition) {
            return this;
        }
    }

    /** A record's own methods are too slow for the innermost loop of a search. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof NumberPosition that)
                || numbers.size() != that.numbers.size()
                || !rules.equals(that.rules)) {
            return false;
        }
        int same = 0;
        while (same < numbers.size() && get(same).equals(that.get(same))) {
            same++;
        }
        return same == numbers.size();
    }

    @Override
    public int hashCode() {
        int hash = rules.hashCode();
        for (int i = 0; i < numbers.size(); i++) {
            hash = 40_503 * hash + get(i).hashCode();
        }
        return hash;
    }
}
