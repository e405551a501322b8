package org.hackenbench.explain;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.notation.Format;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Rational;
import org.hackenbench.value.surreal.Surreal;

/** The value of an endless stalk from the weights of its edges, which make a geometric series. */
record SignRule(RepeatingStalk stalk, Surreal value) {
    private static final int WRITTEN = 6;
    private static final int CUTS = 3;

    /** The block starts no lower than the last edge that weighs 1, so that each of its edges weighs half the one below. */
    static List<Step> steps(RepeatingStalk stalk, Surreal value) {
        SignRule rule = new SignRule(stalk.opened(stalk.run() - 1), value);
        return List.of(rule.weights(), rule.blocks(), rule.total(), rule.cuts(), rule.between());
    }

    private int start() {
        return stalk.opening().size();
    }

    private int period() {
        return stalk.block().size();
    }

    /** What a copy of the block weighs, counted from 0. */
    private Surreal copy(int index) {
        return stalk.weight(start() + index * period(), start() + (index + 1) * period());
    }

    private Step step(Sentence words, Sentence.Maths display, int from, int to) {
        return Step.of(
                words,
                display,
                () -> stalk.figure(edge -> Format.LATEX.number(stalk.weight(edge, edge + 1)), from, to));
    }

    private static Sentence.Maths forEver(List<Surreal> terms) {
        return Sentence.math(Formulas.G, " = ", Formulas.series(terms), " + ", Sentence.DOTS);
    }

    private Step weights() {
        Sentence words = Sentence.words(
                "Go up from the ground, with a plus for blue and a minus for red. Each edge counts 1 until the colour first changes. From there on, each counts half as much as the one below.");
        int run = stalk.run();
        List<Surreal> terms = Lists.newArrayList(stalk.weight(0, run));
        IntStream.range(run, run + WRITTEN - 1).forEach(edge -> terms.add(stalk.weight(edge, edge + 1)));
        return step(words, forEver(terms), 0, 0).with(Theorem.STALK);
    }

    private Step blocks() {
        Sentence below = start() == 0
                ? Sentence.of("The first block {} adds {}.", Formulas.word(stalk.blockWord()), copy(0))
                : Sentence.of(
                        "The {} to {}. The block {} that follows adds {}.",
                        start() == 1 ? "first edge comes" : "first " + start() + " edges come",
                        stalk.weight(0, start()),
                        Formulas.word(stalk.blockWord()),
                        copy(0));
        Sentence words = below.then(Sentence.of(
                "Each further copy of the block stands {} edges higher, and so adds {} of what the last did.",
                period(),
                ratio()));
        List<Surreal> terms = Stream.of(stalk.weight(0, start()), copy(0), copy(1), copy(2))
                .filter(term -> term.signum() != 0)
                .toList();
        return step(words, forEver(terms), start(), start() + period()).with(Theorem.STALK);
    }

    private Surreal ratio() {
        return Surreal.of(Rational.of(BigInteger.ONE, BigInteger.ONE.shiftLeft(period())));
    }

    private Step total() {
        Surreal divisor = Surreal.ONE.minus(ratio());
        Surreal series = copy(0).over(divisor);
        Sentence words = Sentence.of(
                "That is a geometric series. Its sum is its first term {} divided by {}, which makes {}.",
                copy(0),
                Formulas.equal(Formulas.series(List.of(Surreal.ONE, ratio().negate())), divisor),
                series);
        Object terms = start() == 0 ? series : Formulas.series(List.of(stalk.weight(0, start()), series));
        return step(words, Formulas.equal(Formulas.G, terms, value), start(), Integer.MAX_VALUE)
                .with(Theorem.STALK);
    }

    /** What the player's lowest cuts leave, from the first change of colour up. */
    private List<Surreal> left(Player player) {
        return IntStream.iterate(stalk.run() - 1, edge -> edge + 1)
                .filter(edge -> stalk.sign(edge) == player.sign())
                .limit(CUTS)
                .mapToObj(edge -> stalk.weight(0, edge))
                .toList();
    }

    private Step cuts() {
        List<Sentence> lines = Stream.of(Player.values())
                .map(player -> Sentence.of(
                        "{}'s leave {}, and so on {}.",
                        player,
                        Sentence.listed(Sentence.symbol(", ", ", ", ",\\; "), left(player)),
                        player == Player.LEFT ? "up" : "down"))
                .toList();
        Sentence.Maths display = Sentence.joined(
                " < ", List.of(Iterables.getLast(left(Player.LEFT)), value, Iterables.getLast(left(Player.RIGHT))));
        return step(Sentence.words("Why is that sum the value? Try higher and higher cuts."), display, 0, 0)
                .listing(lines)
                .with(Theorem.ENDING);
    }

    private Step between() {
        Sentence words = Sentence.of(
                "The cuts close in on {} from both sides. No other real number fits between them all, so it is the simplest number that does.",
                value);
        return step(words, Formulas.equal(Formulas.G, value), 0, 0).with(Theorem.SIMPLICITY);
    }
}
