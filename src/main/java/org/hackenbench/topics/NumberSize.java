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
import org.hackenbench.explain.StalkTerms;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.notation.Constants;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.Surreal;

/**
 * Shows by play that a number is beyond every integer, or nearer to 0 than every fraction.
 *
 * @param number which is infinite or infinitesimal
 * @param name what the formulas call it
 */
record NumberSize(Subject game, Surreal number, Sentence.Maths name) {
    private static final Rational LARGE = Rational.of(5);
    private static final Rational SMALL = Rational.of(8).inverse();
    private static final int MOST_BITS = 200;

    /** A finite number that is not real is told by its distance from the nearest real one. */
    static Optional<Topic> of(Subject game, Surreal number) {
        int size = number.leading().exponent().signum();
        if (size != 0) {
            NumberSize own = new NumberSize(game, number, Formulas.G);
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
                                    new NumberSize(Subject.of(LongGame.of(rest).form()), rest, Sentence.math(rest))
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

    private Step step(Sentence words, Sentence.Maths display) {
        return Step.of(
                words,
                display,
                () -> Budget.attempt(
                                () -> StalkTerms.of(Signs.of(number), number).figure())
                        .orElseGet(game::picture));
    }

    /** A step that plays the number against another game. */
    private Step difference(Sentence words, LongGame other) {
        List<Drawing> parts = Comparison.together(game, List.of(game.company(other.negate())));
        return step(words, against(other)).with(Theorem.ORDER, new Playable(Sentence.words("Play it"), parts));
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

    private List<Step> infinite() {
        Surreal less = number.minus(signed(Rational.ONE));
        Sentence still = Sentence.of(
                "That works beside any integer, so {} is beyond them all. One more move for {} only asks for a cut one edge higher. So {} is still infinite.",
                number,
                owner().opponent(),
                less);
        Sentence.Maths chain =
                Sentence.joined(number.signum() > 0 ? " > " : " < ", List.of(name, less, signed(Rational.of(1000))));
        return List.of(
                beyond(LARGE).with(typed("Beyond which number?", this::beyond)),
                step(still, chain).with(Theorem.ORDER),
                besideOmega());
    }

    private Step beyond(Rational bound) {
        Surreal stump = signed(Rational.of(bound.floor().add(BigInteger.ONE)));
        Player other = owner().opponent();
        Sentence words = Sentence.of(
                "The stalk of {} begins with an endless run of {} edges. Play it beside {}, and {} wins whoever starts.",
                number,
                own(),
                signed(bound).negate(),
                owner());
        return difference(words, LongGame.of(signed(bound)))
                .listing(List.of(
                        Sentence.of(
                                "Going first, {} cuts it down to {}, which leaves {}.",
                                owner(),
                                stump,
                                Formulas.compared(stump.minus(signed(bound)), Surreal.ZERO)),
                        Sentence.of(
                                "No move of {} can touch that run. So going second, {} makes the same cut.",
                                other,
                                owner())));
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
                                "On top of that run is a {} edge. {} can cut it to leave {}, and a move always costs its maker. So the number is infinite, and yet falls short of {}.",
                                other(),
                                owner().opponent(),
                                omega,
                                omega);
        return step(words, against(LongGame.of(omega))).with(Theorem.COST, Theorem.ENDING);
    }

    private List<Step> infinitesimal() {
        Sentence lowest = Sentence.of(
                "The stalk of {} begins with one {} edge, under an endless run of {} ones. {} can always take the whole stalk, and {} can never cut that edge. So {} wins, whoever starts.",
                number,
                own(),
                other(),
                owner(),
                owner().opponent(),
                owner());
        LongGame up = LongGame.of(Game.UP).signed(owner());
        Sentence race = Sentence.of(
                "Yet it outweighs {}, and every other all-small game. Beside {}, {} leaves the stalk alone, and has a move in the other game for as long as {} has. When that game is over, the lowest {} edge still stands, and wins.",
                up,
                up.negate(),
                owner(),
                owner().opponent(),
                own());
        return List.of(
                step(lowest, against(LongGame.ZERO))
                        .with(Theorem.OUTCOME, new Playable(Sentence.words("Play it"), game.drawings())),
                within(SMALL).with(typed("Nearer to 0 than which fraction?", this::within)),
                difference(race, up));
    }

    private Step within(Rational bound) {
        Rational half = Stream.iterate(Rational.HALF, last -> last.times(Rational.HALF))
                .filter(power -> power.compareTo(bound) < 0)
                .findFirst()
                .orElseThrow();
        Player other = owner().opponent();
        Sentence words = Sentence.of(
                "But play it beside {}, and {} wins whoever starts. Any other fraction only needs a cut at another height, so the number is nearer to 0 than all of them.",
                signed(bound).negate(),
                other);
        return difference(words, LongGame.of(signed(bound)))
                .listing(List.of(
                        Sentence.of(
                                "Going first, {} cuts the {} run so that {} stays, which leaves {}.",
                                other,
                                other(),
                                signed(half),
                                Formulas.compared(signed(half.minus(bound)), Surreal.ZERO)),
                        Sentence.of(
                                "If {} starts by taking the whole stalk, just {} is left. After any other move, {} makes the same cut.",
                                owner(),
                                signed(bound).negate(),
                                other)));
    }
}
