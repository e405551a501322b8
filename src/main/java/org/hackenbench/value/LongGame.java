package org.hackenbench.value;

import static java.util.function.Predicate.not;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.value.surreal.Gap;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/**
 * A value that need not be short: a surreal number, plus a Nim heap of ordinal size, plus a short game.
 *
 * @param heap a multiple of ω, since a finite heap belongs to the short game
 * @param rest whose Left stop is 0, so that equal values are equal records
 */
public record LongGame(Surreal number, Ordinal heap, Game rest) {
    public static final LongGame ZERO = of(Game.ZERO);

    public LongGame {
        Dyadic stop = rest.stop(Player.LEFT);
        number = stop.signum() == 0 ? number : number.plus(surreal(stop));
        rest = rest.plus(stop.negate()).plus(Game.nimber(heap.finitePart()));
        heap = heap.infinitePart();
    }

    public static LongGame of(Game game) {
        return new LongGame(Surreal.ZERO, Ordinal.ZERO, game);
    }

    public static LongGame of(Surreal number) {
        return new LongGame(number, Ordinal.ZERO, Game.ZERO);
    }

    public static LongGame nimber(Ordinal size) {
        return new LongGame(Surreal.ZERO, size, Game.ZERO);
    }

    /** The value of a form under normal play. Finding it may be slow, and it is refused if it is none of these. */
    public static LongGame valueOf(Form form) {
        return form.isLong() ? LongValues.of(form) : of(Game.valueOf(form));
    }

    public static Surreal surreal(Dyadic number) {
        return Surreal.of(Rational.of(number.numerator(), number.denominator()));
    }

    private static Optional<Dyadic> dyadic(Surreal number) {
        return number.rational()
                .filter(Rational::isDyadic)
                .map(real -> Dyadic.of(real.numerator(), real.denominator().getLowestSetBit()));
    }

    public Optional<Game> asShort() {
        return heap.isZero() ? withoutHeap() : Optional.empty();
    }

    private Optional<Game> withoutHeap() {
        return dyadic(number).map(rest::plus);
    }

    /** For what can work with nothing else. */
    public Game requireShort() {
        return asShort().orElseThrow(LongGameException::new);
    }

    public Optional<Surreal> asNumber() {
        return heap.isZero() && rest.isNumber() ? Optional.of(number) : Optional.empty();
    }

    /** The size of the Nim heap that it equals. */
    public Optional<Ordinal> asHeap() {
        return number.signum() == 0 && rest.isNimber()
                ? Optional.of(heap.then(Ordinal.of(rest.star())))
                : Optional.empty();
    }

    public LongGame plus(LongGame other) {
        return new LongGame(number.plus(other.number), heap.nimSum(other.heap), rest.plus(other.rest));
    }

    public LongGame plus(Surreal other) {
        return new LongGame(number.plus(other), heap, rest);
    }

    public LongGame negate() {
        return new LongGame(number.negate(), heap, rest.negate());
    }

    public LongGame minus(LongGame other) {
        return plus(other.negate());
    }

    /** This game for Left, and its negative for Right. */
    public LongGame signed(Player player) {
        return player == Player.LEFT ? this : negate();
    }

    public LongGame times(BigInteger copies) {
        return new LongGame(
                number.times(Surreal.of(Rational.of(copies))),
                copies.testBit(0) ? heap : Ordinal.ZERO,
                rest.times(copies));
    }

    /** By number translation, the stops are those of the short game, moved by the number. A heap is all small, and moves neither. */
    public Surreal stop(Player first) {
        return number.plus(surreal(rest.stop(first)));
    }

    public Surreal mean() {
        return number.plus(surreal(rest.mean()));
    }

    /** That of a short game, a number or a heap. */
    public Optional<Ordinal> birthday() {
        return asShort()
                .map(game -> Ordinal.of(game.birthday()))
                .or(this::asHeap)
                .or(() -> asNumber().map(own -> Signs.of(own).length()));
    }

    /** The books give a number none unless it is dyadic. */
    public Optional<Dyadic> temperature() {
        return asNumber().isPresent()
                ? asShort().map(Game::temperature)
                : Optional.of(rest.temperature().max(Dyadic.ZERO));
    }

    /** A stop that is not 0 decides. Beside a short game, an infinite heap is a remote star. */
    public Outcome outcome() {
        return withoutHeap()
                .map(game ->
                        new SplitSum(Game.nimber(heap.isZero() ? BigInteger.ZERO : game.remoteStar()), game).outcome())
                .orElseGet(() -> Outcome.of(first -> Verdict.of(stop(first).signum() == first.sign())));
    }

    public Relation compare(LongGame other) {
        return Relation.fromDifference(minus(other).outcome());
    }

    /** The numbers x for which x + this ≥ 0 are those above this gap. */
    public Gap threshold() {
        Surreal least = stop(Player.RIGHT).negate();
        return plus(least).outcome().winsMovingSecond(Player.LEFT) ? Gap.below(least) : Gap.above(least);
    }

    /** The heaps that may give an outcome of their own when they are added. All others give one outcome. */
    public List<Ordinal> nearHeaps() {
        return withoutHeap().stream()
                .flatMap(game -> SplitSum.of(List.of(game)).nearStars().stream())
                .map(size -> heap.then(Ordinal.of(size)))
                .toList();
    }

    /**
     * The ordinal sum of a stalk with these signs and this game. Signs follow signs, and an all-small game passes through, as
     * a number never becomes worth moving in beside it. Another game gives nothing.
     */
    public Optional<LongGame> onStalk(Signs stalk) {
        return rest.isAllSmall()
                ? Optional.of(new LongGame(stalk.then(Signs.of(number)).number(), heap, rest))
                : Optional.empty();
    }

    /** The sum of the names by which it is written. A hot game takes a dyadic number into itself, or else stands about 0. */
    public Form form() {
        Optional<Dyadic> real = rest.isHot()
                ? number.normalForm().flatMap(form -> dyadic(Surreal.of(form.coefficient(NormalForm.ZERO))))
                : Optional.empty();
        Dyadic shift = dyadic(number).or(() -> real).orElseGet(() -> rest.mean().negate());
        BigInteger star = heap.isZero() || !rest.isNumberUpStar() ? BigInteger.ZERO : rest.star();
        Surreal apart = number.minus(surreal(shift));
        return Form.sum(Stream.of(
                        apart.signum() == 0 ? Form.of(Game.ZERO) : new LongName.Numeral(apart),
                        Form.of(rest.plus(shift).plus(Game.nimber(star))),
                        heap.isZero() ? Form.of(Game.ZERO) : new LongName.Heap(heap.then(Ordinal.of(star))))
                .filter(not(Form.of(Game.ZERO)::equals))
                .toList());
    }
}
