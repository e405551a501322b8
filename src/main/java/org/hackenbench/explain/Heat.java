package org.hackenbench.explain;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.figure.Figure;
import org.hackenbench.notation.Format;
import org.hackenbench.theory.Cooling;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Explains cooling and heating: the options first, then the tax or the bonus, then the result simplified. */
public final class Heat {
    private static final int MOST_LINKS = 6;

    private final UnaryOperator<Game> operator;
    private final Function<Object, Sentence.Maths> sign;
    private final Game amount;
    private final boolean cooling;
    private final BiFunction<Game, Object, Optional<Step>> atOnce;

    /** The last function explains the games at which the recursion ends. */
    private Heat(
            UnaryOperator<Game> operator,
            Function<Object, Sentence.Maths> sign,
            Game amount,
            boolean cooling,
            BiFunction<Game, Object, Optional<Step>> atOnce) {
        this.operator = operator;
        this.sign = sign;
        this.amount = amount;
        this.cooling = cooling;
        this.atOnce = atOnce;
    }

    public static List<Step> cooling(Game game, Dyadic t) {
        Heat heat = new Heat(
                each -> Cooling.cool(each, t),
                name -> Formulas.cooled(name, t),
                Game.of(t),
                true,
                (each, name) -> frozen(each, name, t));
        List<Step> steps = new ArrayList<>(heat.steps(game, game));
        if (frozen(game, game, t).isEmpty()) {
            steps.add(
                    0,
                    Step.of(
                                    Sentence.of(
                                            t.equals(game.temperature())
                                                    ? "The tax {} equals the temperature. So the game will come out infinitely close to its mean, and only a higher tax would make it a number."
                                                    : "The tax {} is below the temperature, so the game stays hot.",
                                            t),
                                    Formulas.equal(Formulas.temperature(game), game.temperature()),
                                    () -> Temperature.picture(game, ThermoRequest.Stage.MAST, Optional.of(t)))
                            .with(Theorem.COOLING, Temperature.why(game, game)));
        }
        return steps;
    }

    private static Optional<Step> frozen(Game game, Object name, Dyadic t) {
        Sentence words = t.signum() == 0
                ? Sentence.words("A tax of nothing changes nothing.")
                : game.isInteger() || (game.isNumber() && t.signum() > 0)
                        ? Sentence.words("Nobody moves in a number, so a tax leaves it as it is.")
                        : Sentence.of(
                                "The tax {} is above the temperature {}. So the game is frozen, and equals its mean.",
                                t,
                                game.temperature());
        return Optional.of(words)
                .filter(any -> t.signum() == 0 || game.isInteger() || t.compareTo(game.temperature()) > 0)
                .map(any -> Step.of(
                                words,
                                Formulas.equal(Formulas.cooled(name, t), Cooling.cool(game, t)),
                                () -> Temperature.picture(game, ThermoRequest.Stage.MAST, Optional.of(t)))
                        .with(Theorem.COOLING, Temperature.why(game, name)));
    }

    public static List<Step> heating(Game game, Game t) {
        Function<Object, Sentence.Maths> sign = name -> Formulas.call("heat", List.of(name, t));
        return new Heat(
                        each -> Cooling.heat(each, t),
                        sign,
                        t,
                        false,
                        (each, name) -> unchanged(
                                each.isNumber(),
                                Sentence.words("Heating leaves a number as it is."),
                                sign.apply(name),
                                each))
                .steps(game, game);
    }

    public static List<Step> overheating(Game game, Game s, Game t) {
        Function<Object, Sentence.Maths> sign = name -> Formulas.call("overheat", List.of(name, s, t));
        return new Heat(
                        each -> Cooling.overheat(each, s, t),
                        sign,
                        t,
                        false,
                        (each, name) -> unchanged(
                                each.isInteger(),
                                Sentence.of("Overheating turns an integer into that many copies of {}.", s),
                                sign.apply(name),
                                Cooling.overheat(each, s, t)))
                .steps(game, game);
    }

    private static Optional<Step> unchanged(boolean ends, Sentence words, Sentence.Maths asked, Game result) {
        return Optional.of(result)
                .filter(any -> ends)
                .map(any -> Step.lettering(
                                words, Formulas.equal(asked, Formulas.inFull(result)), letters -> tree(result, letters))
                        .with(Theorem.HEATING));
    }

    private List<Step> steps(Game game, Object name) {
        return atOnce.apply(game, name).map(List::of).orElseGet(() -> byOptions(game, name));
    }

    private List<Step> byOptions(Game game, Object name) {
        Theorem theorem = cooling ? Theorem.COOLING : Theorem.HEATING;
        List<Game> options = Stream.of(Player.values())
                .flatMap(player -> game.options(player).stream())
                .distinct()
                .toList();
        ToIntFunction<Player> way = player -> cooling ? -player.sign() : player.sign();
        WorkingForm paid = WorkingForm.of(player -> Lists.transform(
                game.options(player),
                option -> operator.apply(option).plus(way.applyAsInt(player) > 0 ? amount : amount.negate())));
        List<Step> steps = new ArrayList<>();
        steps.add(Step.lettering(
                        Sentence.of(
                                cooling
                                        ? "Cooling taxes every move, at every depth. So first cool the options of {}."
                                        : "Heating rewards every move, at every depth. So first heat the options of {}.",
                                Formulas.equal(name, Formulas.braces(game::options))),
                        Sentence.listed(
                                Sentence.AND,
                                options.stream().limit(3).map(this::applied).toList()),
                        letters -> tree(game, letters))
                .listing(options.stream()
                        .skip(3)
                        .map(option -> Sentence.of("{}", applied(option)))
                        .toList())
                .with(theorem)
                .with(options.stream()
                        .filter(option -> !option.isNumber())
                        .limit(MOST_LINKS)
                        .map(option -> new Link.Reason(
                                Sentence.of("Why {}?", operator.apply(option)), () -> steps(option, option)))
                        .toList()));
        steps.add(Step.lettering(
                        cooling
                                ? Sentence.of(
                                        "Each player pays {} for moving. So take it from Left's options, and add it to Right's.",
                                        amount)
                                : Sentence.of(
                                        "Each player earns {} for moving. So add it to Left's options, and take it from Right's.",
                                        amount),
                        Formulas.equal(
                                sign.apply(name),
                                Formulas.braces(player -> Lists.transform(
                                        game.options(player),
                                        option -> Formulas.shifted(
                                                operator.apply(option), way.applyAsInt(player), amount))),
                                Formulas.braces(paid::options)),
                        letters -> RewriteFigure.of(paid, letters))
                .with(theorem));
        simplified(paid).ifPresent(steps::add);
        return steps;
    }

    private static Optional<Step> simplified(WorkingForm paid) {
        Game result = paid.value();
        boolean canonical = paid.next().isEmpty();
        return Optional.of(result)
                .filter(any ->
                        !canonical || !Sentence.math(result).spell(Format.TEXT).startsWith("{"))
                .map(any -> Step.lettering(
                                Sentence.words(
                                        canonical
                                                ? "That form is canonical, and has a shorter name."
                                                : "Last, simplify that form."),
                                Formulas.equal(Formulas.braces(paid::options), Formulas.name(result)),
                                letters -> tree(result, letters))
                        .with(new Link.Detail(Sentence.words("Step by step"), paid.form())));
    }

    private Sentence.Maths applied(Game option) {
        return Formulas.equal(sign.apply(option), operator.apply(option));
    }

    static Figure tree(Game game, Lettering letters) {
        return GameTree.named(Form.of(game), Set.of(""), RewriteFigure.labels(letters))
                .figure();
    }
}
