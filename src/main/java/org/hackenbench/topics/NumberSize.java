package org.hackenbench.topics;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.StalkFigure;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Figure;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Constants;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.LongPosition;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/**
 * Shows by play that a number is beyond every integer, or nearer to 0 than every fraction.
 *
 * @param number which is infinite or infinitesimal
 * @param name what the formulas call it
 */
record NumberSize(Subject game, Surreal number, Sentence.Maths name, Evaluator evaluator) {
    private static final Rational LARGE = Rational.of(5);
    private static final Rational SMALL = Rational.of(8).inverse();
    private static final int MOST_BITS = 200;

    /** A finite number that is not real is told by its distance from the nearest real one. */
    static Optional<Topic> of(Subject game, Surreal number, Evaluator evaluator) {
        int size = number.leading().exponent().signum();
        if (size != 0) {
            NumberSize own = new NumberSize(game, number, Formulas.G, evaluator);
            return Optional.of(
                    size > 0
                            ? new Topic(TopicId.INFINITE, own::infinite)
                            : new Topic(TopicId.INFINITESIMAL, own::infinitesimal));
        }
        Surreal real = Surreal.of(number.leading().coefficient());
        Surreal rest = number.minus(real);
        return rest.signum() == 0
                ? Optional.empty()
                : Optional.of(new Topic(TopicId.INFINITESIMAL, () -> {
                    Sentence words = Sentence.of(
                            "This number differs from the real number {} only by {}. So see how small that is.",
                            real,
                            rest);
                    Step first = game.step(
                                    words,
                                    Formulas.equal(
                                            Formulas.G,
                                            Formulas.longSum(List.of(LongGame.of(real), LongGame.of(rest)))))
                            .with(Theorem.NORMAL_FORM);
                    return Stream.concat(
                                    Stream.of(first),
                                    new NumberSize(
                                                    Subject.of(LongGame.of(rest).form()),
                                                    rest,
                                                    Sentence.math(rest),
                                                    evaluator)
                                            .infinitesimal().stream())
                            .toList();
                }));
    }

    /** The player who owns the lowest edge. */
    private Player owner() {
        return number.signum() > 0 ? Player.LEFT : Player.RIGHT;
    }

    private String own() {
        return StalkFigure.colour(number.signum());
    }

    private String other() {
        return StalkFigure.colour(-number.signum());
    }

    /** A positive amount, on the owner's side of 0. */
    private Surreal signed(Rational amount) {
        return Surreal.of(amount).times(number.signum());
    }

    private Sentence.Maths against(LongGame other) {
        return Formulas.compared(name, LongGame.of(number), other, other);
    }

    /** The game if it is drawn as one stalk, or else the stalk of its value, if that can be drawn. */
    private Subject stalk() {
        List<Position> parts = game.sum().terms();
        boolean drawn = parts.size() == 1
                && parts.get(0).ruleset().isPresent()
                && parts.get(0) instanceof LongPosition own
                && own.stalk().isPresent();
        return drawn
                ? game
                : Budget.attempt(() -> evaluator.withValue(LongGame.of(number)))
                        .filter(found -> found.size() == 1)
                        .map(found -> Subject.of(Drawing.of(found.get(0))))
                        .orElse(game);
    }

    /** The stalk beside the negative of another game, unless that is 0. The cut that leaves a stump is shown, if one is given. */
    private Figure picture(LongGame other, Optional<Surreal> stump) {
        Subject stalk = stalk();
        Subject shown = other.equals(LongGame.ZERO) ? stalk : stalk.with(difference(stalk, other));
        Optional<SumMove> cut =
                stump.filter(any -> stalk.drawings().size() == 1).flatMap(left -> cut(shown.sum(), left));
        return shown.equals(stalk) && cut.isEmpty() ? stalk.picture() : LineOfPlay.picture(shown, cut);
    }

    private Optional<SumMove> cut(Sum sum, Surreal stump) {
        Player player = stump.compareTo(number) < 0 ? Player.LEFT : Player.RIGHT;
        List<Move> cuts = Budget.attempt(() -> FarMoves.reaching(sum.terms().get(0), player, LongGame.of(stump)))
                .flatMap(move -> move)
                .filter(move -> LongPlay.valueOf(move.result()).equals(LongGame.of(stump)))
                .stream()
                .toList();
        return sum.moves(player, part -> part == 0 ? cuts : List.of()).stream().findFirst();
    }

    private static List<Drawing> difference(Subject first, LongGame other) {
        return Comparison.together(first, List.of(first.company(other.negate())));
    }

    private Sentence.Maths minus(LongGame other) {
        return minus(number, other);
    }

    private static Sentence.Maths minus(Surreal first, LongGame other) {
        return other.asNumber()
                .map(own -> Formulas.series(List.of(first, own.negate())))
                .orElseGet(() -> Sentence.math(first, Formulas.MINUS, Formulas.term(other)));
    }

    /** A step about the number less another game. */
    private Step step(Sentence words, Sentence.Maths display, LongGame other, Optional<Surreal> stump) {
        return Step.of(words, display, () -> picture(other, stump));
    }

    private Link play(LongGame other) {
        return new Playable(Sentence.words("Play the difference"), difference(game, other));
    }

    /** The player who wins the difference with a real number starts, and cuts the endless run down to a stump. */
    private Step goingFirst(Rational bound, Rational stump, Player winner, String colour) {
        LongGame other = LongGame.of(signed(bound));
        Sentence words = Sentence.of(
                "Play another game, the difference {}. Going first there, {} cuts the endless {} run so that {} stays, and wins.",
                minus(other),
                winner,
                colour,
                signed(stump));
        Sentence.Maths left = Formulas.equal(
                minus(signed(stump), other), Formulas.compared(signed(stump.minus(bound)), Surreal.ZERO));
        return step(words, left, other, Optional.of(signed(stump))).with(Theorem.ORDER, play(other));
    }

    /** Why that player wins the difference going second too. */
    private Step goingSecond(Rational bound, Player winner, Sentence reason) {
        LongGame other = LongGame.of(signed(bound));
        Sentence words =
                reason.then(Sentence.of("So {} wins the difference {}, whoever starts.", winner, minus(other)));
        return step(words, against(other), other, Optional.empty()).with(Theorem.ORDER, play(other));
    }

    private List<Step> infinite() {
        Surreal less = number.minus(signed(Rational.ONE));
        Sentence still = Sentence.of(
                "That works for any integer, so {} is beyond them all. One more move for {} only asks for a cut one edge higher. So {} is still infinite.",
                number,
                owner().opponent(),
                less);
        Sentence.Maths chain =
                Sentence.joined(number.signum() > 0 ? " > " : " < ", List.of(name, less, signed(Rational.of(1000))));
        Sentence second = Sentence.of(
                "No move of {} can touch that run, so {} can also make that cut going second.",
                owner().opponent(),
                owner());
        return List.of(
                beyond(LARGE),
                goingSecond(LARGE, owner(), second),
                step(still, chain, LongGame.ZERO, Optional.empty()).with(typed("Beyond which number?", this::beyond)),
                besideOmega());
    }

    private Step beyond(Rational bound) {
        return goingFirst(bound, Rational.of(bound.floor().add(BigInteger.ONE)), owner(), own());
    }

    private Link typed(String question, Function<Rational, Step> step) {
        return new Link.Typed(Sentence.words("Try another number"), question, reply -> {
            Rational amount = Constants.read(reply)
                    .rational()
                    .map(Rational::abs)
                    .filter(real -> real.signum() > 0 && real.bits() <= MOST_BITS)
                    .orElseThrow(() -> new IllegalArgumentException(
                            "Give a whole number or a fraction other than 0, of at most 60 digits."));
            return () -> step.apply(amount);
        });
    }

    private Step besideOmega() {
        Surreal omega = Surreal.OMEGA.times(number.signum());
        int beyond = number.abs().compareTo(Surreal.OMEGA);
        Sentence words = beyond == 0
                ? Sentence.of("Nothing stands on that run, so this is {}, the simplest number beyond them all.", omega)
                : beyond > 0
                        ? Sentence.of(
                                "On top of that run is another {} edge. {} can cut it and still leave {}, so the number is beyond even that.",
                                own(),
                                owner(),
                                omega)
                        : Sentence.of(
                                "On top of that run is a {} edge. {} can cut it to leave {}, and a move always costs its maker. So the number falls short of {}.",
                                other(),
                                owner().opponent(),
                                omega,
                                omega);
        return step(
                        words,
                        against(LongGame.of(omega)),
                        LongGame.ZERO,
                        Optional.of(omega).filter(any -> beyond != 0))
                .with(Theorem.COST, Theorem.ENDING);
    }

    private List<Step> infinitesimal() {
        Player other = owner().opponent();
        Sentence lowest = Sentence.of(
                "The stalk of {} begins with one {} edge, under an endless {} run. {} can always take the whole stalk, and {} can never cut that edge. So {} wins, whoever starts.",
                number,
                own(),
                other(),
                owner(),
                other,
                owner());
        Sentence second = Sentence.of(
                "If {} starts by taking the whole stalk, {} is left. After any other move, {} makes that cut.",
                owner(),
                signed(SMALL).negate(),
                other);
        Sentence every = Sentence.of(
                "Any other fraction only needs a cut at another height. So {} is on {}'s side of 0, but nearer to it than all of them.",
                number,
                owner());
        Sentence.Maths chain = Sentence.joined(
                number.signum() > 0 ? " < " : " > ",
                List.of(Surreal.ZERO, name, signed(Rational.of(1000).inverse())));
        return List.of(
                step(lowest, against(LongGame.ZERO), LongGame.ZERO, Optional.empty())
                        .with(Theorem.OUTCOME, new Playable(Sentence.words("Play it"), game.drawings())),
                within(SMALL),
                goingSecond(SMALL, other, second),
                step(every, chain, LongGame.ZERO, Optional.empty())
                        .with(typed("Nearer to 0 than which fraction?", this::within)),
                race());
    }

    private Step within(Rational bound) {
        Rational half = Stream.iterate(Rational.HALF, last -> last.times(Rational.HALF))
                .filter(power -> power.compareTo(bound) < 0)
                .findFirst()
                .orElseThrow();
        return goingFirst(bound, half, owner().opponent(), other());
    }

    private Step race() {
        LongGame up = LongGame.of(Game.UP).signed(owner());
        Sentence words = Sentence.of(
                "Yet it outweighs {}, and every all-small game. In the difference {}, {} has a move beside the stalk for as long as {} has. Then the lowest {} edge still stands, and wins.",
                up,
                minus(up),
                owner(),
                owner().opponent(),
                own());
        return step(words, against(up), up, Optional.empty()).with(Theorem.ORDER, play(up));
    }
}
