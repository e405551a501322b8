package org.hackenbench.explain;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.figure.Figure;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.Player;
import org.hackenbench.value.SumForm;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Surreal;

/** A long value taken apart, as it is written: a number, a short game and an infinite heap. It explains what follows from that. */
public record LongParts(LongGame value, Supplier<Figure> picture) {

    /** The number that is written apart, which is 0 if it would be dyadic. */
    private Surreal number() {
        return names(value)
                .flatMap(term -> term instanceof LongName.Numeral numeral ? Stream.of(numeral.value()) : Stream.empty())
                .findFirst()
                .orElse(Surreal.ZERO);
    }

    private static Stream<Form> names(LongGame value) {
        Form name = value.form();
        return name instanceof SumForm ? name.parts().stream() : Stream.of(name);
    }

    /** How many terms a value is written with. */
    public static int terms(LongGame value) {
        return names(value)
                .mapToInt(term -> term instanceof LongName.Numeral numeral
                        ? numeral.value()
                                .normalForm()
                                .map(form -> form.terms().size())
                                .orElse(1)
                        : 1)
                .sum();
    }

    public Game rest() {
        return new LongGame(value.number().minus(number()), Ordinal.ZERO, value.rest()).requireShort();
    }

    private Step step(Sentence words, Sentence.Maths display) {
        return Step.of(words, display, picture);
    }

    /** Why the value decides who wins, whichever of infinitely many moves is tried. */
    public Step outcome(Sentence.Maths name) {
        Sentence.Maths sign = Formulas.equal(name, Formulas.compared(value, LongGame.ZERO));
        Sentence lead = Sentence.words("The lines of play are too many to try, but the value speaks for them all.");
        if (value.asNumber().isPresent() || value.asShort().isPresent()) {
            Sentence why = value.asShort().isPresent()
                    ? Sentence.of("It is that of the short game {}.", value)
                    : Sentence.of(
                            "It is the number {}, which is {}.",
                            value,
                            value.number().signum() > 0 ? "positive" : "negative");
            return step(
                            lead.then(why).then(firstTerm()),
                            value.equals(LongGame.ZERO) ? Formulas.equal(name, value) : sign)
                    .with(Theorem.OUTCOME);
        }
        if (value.asHeap().isPresent()) {
            return step(lead.then("It is a Nim heap that is not empty, and whoever starts can take it all."), sign)
                    .with(Theorem.OUTCOME);
        }
        List<Sentence> stops =
                Stream.of(Player.values()).map(first -> stop(name, first)).toList();

        return step(lead.then(decided()), sign)
                .listing(stops)
                .with(
                        hasZeroStop()
                                ? List.of(Theorem.STOPS, Theorem.FAR_STAR)
                                : List.of(Theorem.STOPS, Theorem.TRANSLATION));
    }

    private boolean hasZeroStop() {
        return Stream.of(Player.values()).anyMatch(first -> value.stop(first).signum() == 0);
    }

    private Sentence decided() {
        if (value.number().signum() == 0 || !value.rest().isAllSmall()) {
            return Sentence.words(
                    "A player who starts wins if the stop is on that player's side of 0, by however little, and loses if it is on the other.");
        }
        Player owner = value.number().signum() > 0 ? Player.LEFT : Player.RIGHT;
        return Sentence.of(
                "It is the number {} beside an all-small game. {} has a move in that game for as long as {} has, and so can leave the number alone until it decides.",
                value.number(),
                owner,
                owner.opponent());
    }

    private Sentence firstTerm() {
        if (value.asShort().isPresent()
                || value.number()
                        .normalForm()
                        .filter(form -> form.terms().size() == 1)
                        .isPresent()) {
            return Sentence.words("");
        }
        NormalForm.Term first = value.number().leading();
        return Sentence.of(
                "Its first term {} outweighs the rest.",
                Surreal.of(NormalForm.of(first.coefficient(), first.exponent())));
    }

    /** A stop is 0 only beside a dyadic number, and so only where there is an infinite heap. */
    private Sentence stop(Sentence.Maths name, Player first) {
        Surreal stop = value.stop(first);
        String result = value.outcome().winsMovingFirst(first) ? "wins" : "loses";
        if (stop.signum() != 0) {
            return Sentence.of(
                    "Going first, {} {}, since {}.",
                    first,
                    result,
                    Formulas.equal(Formulas.stop(first, name), Formulas.compared(stop, Surreal.ZERO)));
        }
        LongGame remote = LongGame.of(Game.nimber(rest().remoteStar()));
        LongGame finite = remote.plus(LongGame.of(rest()));
        return Sentence.of(
                "{}'s stop is 0. The infinite heap acts as any remote star does, and {}. So going first, {} {}.",
                first,
                Formulas.compared(
                        Formulas.longSum(List.of(LongGame.of(rest()), remote)), finite, Game.ZERO, LongGame.ZERO),
                first,
                result);
    }

    /** Both stops, and who wins by them. */
    public List<Step> stops() {
        Step result = outcome(Formulas.G);
        Sentence words = Sentence.of(
                "A stop that is not 0 decides the game, however small it is. {}So {}.",
                hasZeroStop() ? "Where it is 0, the infinite heap decides as the far star does. " : "",
                value.outcome().clause());
        return List.of(
                split(),
                stop(Player.LEFT),
                stop(Player.RIGHT),
                step(words, result.display()).listing(result.lines()).with(result.links()));
    }

    /** Says which short game the measures are read from. */
    public Step split() {
        Sentence parts = value.asHeap().isPresent()
                ? Sentence.words("The value has no number in it.")
                : number().signum() == 0
                        ? Sentence.of("The short game in the value is {}.", rest())
                        : rest().equals(Game.ZERO)
                                ? Sentence.of(
                                        "The value has the number {} in it, and nobody gains by moving there.",
                                        number())
                                : Sentence.of(
                                        "The value is the number {} beside the short game {}. Nobody wants to move in the number, so it is only added to the score at the end.",
                                        number(),
                                        rest());
        String heap = value.heap().isZero()
                ? ""
                : "Its infinite heap is all-small, so it changes no score, and any tax takes it away.";
        return step(parts.then(heap), Formulas.equal(Formulas.G, value)).with(Theorem.TRANSLATION);
    }

    public Step stop(Player first) {
        return moved(
                Ascii.toLowerCase(first.name()) + " stop",
                game -> Formulas.stop(first, game),
                rest().stop(first),
                game -> Stops.steps(game, first));
    }

    public Step mean() {
        return moved("mean", Formulas::mean, rest().mean(), Temperature::steps);
    }

    public Step wall(Player side, Dyadic tax) {
        String function = Ascii.toLowerCase(side.name()) + "Wall";
        return moved(
                Ascii.toLowerCase(side.name()) + " wall at that tax",
                game -> Formulas.call(function, List.of(game, tax)),
                rest().thermograph().wall(side).at(tax),
                game -> Temperature.wall(game, side, tax));
    }

    /** A measure of the short game, to which the number is added. */
    private Step moved(
            String noun, Function<Object, Sentence.Maths> measure, Dyadic own, Function<Game, List<Step>> why) {
        Surreal total = number().plus(LongGame.surreal(own));
        if (rest().equals(Game.ZERO)) {
            return step(
                            Sentence.of("There is no score to fight over, so the {} is just {}.", noun, total),
                            Formulas.equal(measure.apply(Formulas.G), total))
                    .with(Theorem.TRANSLATION);
        }
        Sentence words = Sentence.of("The {} is {} for the short game {}.", noun, own, rest())
                .then(number().signum() == 0 ? Sentence.words("") : Sentence.of("Add {} to that.", number()));
        Object sum = number().signum() == 0 ? total : Sentence.math(number(), " + ", measure.apply(rest()));
        return step(words, Formulas.equal(measure.apply(Formulas.G), sum, total))
                .with(Theorem.TRANSLATION, reason(why));
    }

    /** The steps for the short game alone, in which it goes by its value. */
    private Link reason(Function<Game, List<Step>> steps) {
        return new Link.Reason(
                Sentence.of("Open {}", rest()),
                () -> Step.calling(steps.apply(rest()), Map.of("G", Formulas.term(rest()))));
    }

    public Step temperature(Dyadic temperature) {
        Sentence words = rest().isNumber()
                ? Sentence.words("Only the heap is left to fight over, and an all-small game freezes under any tax.")
                : Sentence.of(
                        "Adding a number moves the thermograph of {} sideways, so its mast begins at the same height.",
                        rest());
        return step(words, Formulas.equal(Formulas.temperature(Formulas.G), temperature))
                .with(Theorem.TRANSLATION, reason(Temperature::steps));
    }

    /** The game goes by its value, since what is on the canvas is the result. */
    public Step cooled(Dyadic tax, Object result) {
        Sentence words = tax.signum() == 0
                ? Sentence.words("Without a tax nothing changes.")
                : Sentence.words(
                                "Cooling goes part by part. It leaves a number as it is, and takes an infinite heap away.")
                        .then(
                                rest().isNumber()
                                        ? Sentence.words("")
                                        : Sentence.of("So only the short game {} has to be cooled.", rest()));
        return step(words, Formulas.equal(Formulas.cooled(Formulas.term(value), tax), result))
                .with(Theorem.COOLING, reason(game -> Heat.cooling(game, tax)));
    }
}
