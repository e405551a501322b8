package org.hackenbench.lang;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.hackenbench.lang.Builtin.head;
import static org.hackenbench.lang.Builtin.measure;
import static org.hackenbench.lang.Builtin.operator;
import static org.hackenbench.lang.Builtin.statement;
import static org.hackenbench.lang.Parameter.FORM;
import static org.hackenbench.lang.Parameter.IMPARTIAL;
import static org.hackenbench.lang.Parameter.MISERE;
import static org.hackenbench.lang.Parameter.NIMBER;
import static org.hackenbench.lang.Parameter.NIM_FACTOR;
import static org.hackenbench.lang.Parameter.SOLVER;
import static org.hackenbench.lang.Parameter.SUM;
import static org.hackenbench.lang.Parameter.VALUE;
import static org.hackenbench.lang.Parameter.WHOLE;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.hackenbench.lang.Builtin.Kind;
import org.hackenbench.notation.ArgumentException;
import org.hackenbench.notation.Expr;
import org.hackenbench.solve.ComponentSum;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.theory.Cooling;
import org.hackenbench.theory.Infinitesimals;
import org.hackenbench.theory.Products;
import org.hackenbench.value.Compound;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.Thermograph;
import org.hackenbench.value.VariantForm;
import org.hackenbench.value.loopy.LoopyGame;
import org.hackenbench.value.loopy.Retrograde;

/** Every function of the notation, with its line of help. */
public final class Builtins {
    public static final Builtin OUTCOME = statement(
                    "outcome",
                    "who wins: L, R, N (next player) or P (previous player), or a class with draws",
                    "outcome(^ + *)")
            .of(SUM, sum -> Statements.outcome(Convention.NORMAL.solver(sum).outcome()));
    public static final Builtin COMPARE = statement(
                    "compare", "how G stands to H: <, >, = or || (confused)", "compare(^, *)")
            .of(SUM, SUM.named("H"), (g, h) -> Statements.relation(Convention.NORMAL.compare(g, h)));
    public static final Builtin BIRTHDAY = measure("birthday", "the day on which G is born", "birthday(3/8)")
            .of(VALUE, game -> Dyadic.of(game.birthday()))
            .orIfLong(head -> head.of(LongFunctions.BIRTHDAY, LongFunctions::number));
    public static final Builtin SIGNS = statement(
                    "signs", "a number's sign expansion, as the word of its stalk", "signs(1/3)")
            .of(FORM.named("x").map(form -> LongFunctions.NUMBER.reader().apply(form)), LongFunctions::signs);
    public static final Builtin GRUNDY = head(
                    Kind.MEASURE,
                    "grundy",
                    "the size of the Nim heap that equals G, or Smith's value if G is loopy",
                    "grundy(Chomp(2x3))")
            .of(FORM.giving(Builtins::grundy, "an impartial game"), answer -> answer)
            .orIfLong(head -> head.of(LongFunctions.HEAP, LongFunctions::number));
    public static final Builtin LEFT_STOP = measure(
                    "leftStop", "the number reached when Left starts", "leftStop({3||2|1})")
            .of(SOLVER, game -> game.stop(Player.LEFT))
            .orIfLong(head -> head.of(LongFunctions.VALUE, game -> LongGame.of(game.stop(Player.LEFT))));
    public static final Builtin RIGHT_STOP = measure(
                    "rightStop", "the number reached when Right starts", "rightStop({3||2|1})")
            .of(SOLVER, game -> game.stop(Player.RIGHT))
            .orIfLong(head -> head.of(LongFunctions.VALUE, game -> LongGame.of(game.stop(Player.RIGHT))));
    public static final Builtin MEAN = measure("mean", "where the mast stands", "mean({4||-4|-10})")
            .of(SOLVER, NormalPlay::mean)
            .orIfLong(head -> head.of(LongFunctions.VALUE, game -> LongGame.of(game.mean())));
    public static final Builtin TEMPERATURE = measure(
                    "temperature", "where the mast begins", "temperature({4||-4|-10})")
            .of(VALUE, Game::temperature)
            .orIfLong(head -> head.of(LongFunctions.TEMPERATURE, t -> LongGame.of(Game.of(t))));
    public static final Builtin LEFT_WALL = wall(Player.LEFT, "leftWall");
    public static final Builtin RIGHT_WALL = wall(Player.RIGHT, "rightWall");
    public static final Builtin COOL = operator("cool", "G with a tax of t on every move", "cool({4||-4|-10}, 3)")
            .of(VALUE, Parameter.TEMPERATURE, Cooling::cool)
            .orIfLong(head -> head.of(LongFunctions.VALUE, LongFunctions.TAX, LongFunctions::cool));
    public static final Builtin FREEZE = operator("freeze", "G cooled by its own temperature", "freeze({3|1})")
            .of(VALUE, Cooling::freeze);
    public static final Builtin HEAT = operator(
                    "heat", "G with a bonus of t on every move, until it is a number", "heat(^, 1)")
            .of(VALUE, VALUE.named("t"), Cooling::heat);
    public static final Builtin OVERHEAT = operator(
                    "overheat", "heats by t down to the integers, and turns n into n times s", "overheat(1/2, 1*, 1)")
            .of(VALUE, VALUE.named("s"), VALUE.named("t"), game -> (s, t) -> Cooling.overheat(game, s, t));
    public static final Builtin ATOMIC_WEIGHT = head(
                    Kind.DESCRIPTION, "atomicWeight", "about how many ups G is worth", "atomicWeight({0|^*})")
            .of(
                    VALUE.giving(
                            Infinitesimals::atomicWeightIfAny, "a game that has one, as every all-small game does"),
                    Answer.Value::new);
    public static final Builtin MISERE_OUTCOME = statement(
                    "misereOutcome", "who wins if the last move loses", "misereOutcome(*2 + *2)")
            .misere()
            .of(SUM, sum -> Statements.outcome(Convention.MISERE.solver(sum).outcome()));
    private static final Builtin MISERE_GRUNDY = measure(
                    "misereGrundy", "the mex rule, with 1 for a game without moves", "misereGrundy(Kayles(7))")
            .misere()
            .of(MISERE, game -> Dyadic.of(game.grundy()));
    private static final Builtin REMOTENESS = head(
                    Kind.MEASURE,
                    "remoteness",
                    "the length of an impartial game if the winner hurries and the loser delays",
                    "remoteness(Chomp(3,3))")
            .of(IMPARTIAL, game -> remoteness(game, Convention.NORMAL));
    public static final Builtin NIM_SUM = head(
                    Kind.ARITHMETIC,
                    "nimSum",
                    "a ⊕ b, the sum of whole numbers in binary without carrying",
                    "nimSum(12, 23)")
            .of(WHOLE.named("a"), WHOLE.named("b"), (a, b) -> Answer.of(Dyadic.of(a.xor(b))))
            .orIfLong(head ->
                    head.of(LongFunctions.ORDINAL, LongFunctions.ORDINAL, (a, b) -> LongFunctions.number(a.nimSum(b))));

    static final Builtin NIM_PRODUCT = operator(
                    "nimProduct",
                    "a ⊗ b, the product of two nimbers, or of two whole numbers as if they were",
                    "nimProduct(*2, *3)")
            .of(NIM_FACTOR.named("a"), NIM_FACTOR.named("b"), Builtins::nimProduct);

    /** The functions whose meaning follows the way of playing, each with what it means under misère play. */
    private static final Map<Builtin, Builtin> UNDER_MISERE = Map.of(
            OUTCOME,
            MISERE_OUTCOME,
            GRUNDY,
            MISERE_GRUNDY,
            REMOTENESS,
            REMOTENESS.misereTwin().of(IMPARTIAL, game -> remoteness(game, Convention.MISERE)),
            COMPARE,
            COMPARE.misereTwin()
                    .of(SUM, SUM.named("H"), (g, h) -> Statements.equality(Convention.MISERE.compare(g, h))));

    private static final Map<String, Compound> SUMS =
            Stream.of(Compound.values()).collect(toMap(Compound::function, kind -> kind));

    public static final List<Builtin> ALL = ImmutableList.<Builtin>builder()
            .add(OUTCOME, COMPARE, BIRTHDAY, SIGNS, GRUNDY, LEFT_STOP, RIGHT_STOP)
            .add(statement("stops", "both stops, and whose turn it then is", "stops({1|0})")
                    .of(VALUE, Statements::stops))
            .add(MEAN, TEMPERATURE, LEFT_WALL, RIGHT_WALL, COOL, FREEZE, HEAT, OVERHEAT, ATOMIC_WEIGHT)
            .add(operator("reduced", "the simplest game infinitely close to G", "reduced({2*|^})")
                    .of(VALUE, Infinitesimals::reduced))
            .add(operator("norton", "Norton's product: G times the unit U", "norton(1/2, ^)")
                    .of(VALUE, VALUE.named("U"), Products::norton))
            .add(NIM_SUM, NIM_PRODUCT)
            .add(operator("nimQuotient", "the nimber that gives *a when it is multiplied by *b", "nimQuotient(*, *2)")
                    .of(
                            NIMBER.named("*a"),
                            Parameter.value(b -> b.isNimber() && !b.isNumber(), "a nimber other than 0 to divide by")
                                    .named("*b"),
                            (a, b) -> Game.nimber(Products.nimQuotient(a, b.star()))))
            .add(operator("product", "Conway's product of two forms", "product(3/4, -2)")
                    .of(FORM, FORM.named("H"), Products::conway)
                    .orIfLong(head ->
                            head.of(LongFunctions.NAMED, LongFunctions.NAMED, (x, y) -> LongGame.of(x.times(y)))))
            .add(operator("companion", "the game that mirrors G in the lattice of its day", "companion(^)")
                    .of(VALUE, Infinitesimals::companion))
            .add(statement("incentives", "what each player gains by moving", "incentives(^)")
                    .of(VALUE, Statements::incentives))
            .add(statement("dissociation", "G as its mean plus heated infinitesimals", "dissociation({4||-4|-10})")
                    .of(VALUE, Statements::dissociation))
            .add(statement("uptimal", "G as a sum of powers of up", "uptimal({^|*})")
                    .of(
                            VALUE.giving(Infinitesimals::uptimal, "a sum of a number, a nimber and powers of up"),
                            Statements::uptimal))
            .addAll(Stream.of(Compound.values()).map(Builtins::sum).toList())
            .add(MISERE_OUTCOME, MISERE_GRUNDY)
            .add(statement("genus", "the Grundy value, then the misère ones of G, G + *2 and so on", "genus(Kayles(5))")
                    .misere()
                    .of(MISERE, game -> Statements.genus(game.genus())))
            .add(head(Kind.DESCRIPTION, "misereForm", "the simplest form under misère play", "misereForm(*2 + *2)")
                    .misere()
                    .of(MISERE, game -> new Answer.Written(game.form())))
            .add(REMOTENESS, side(Player.LEFT, "onside"), side(Player.RIGHT, "offside"))
            .add(sideOfSum(Player.LEFT, "upsum"), sideOfSum(Player.RIGHT, "downsum"))
            .add(head(Kind.OPERATOR, "degree", "how loopy G is: the upsum of G and -G", "degree(over)")
                    .of(FORM, game -> side(Player.LEFT, Form.sum(List.of(game, game.negate())))))
            .add(head(
                            Kind.DESCRIPTION,
                            "gameValue",
                            "the value of G, whether or not play must end",
                            "gameValue(over + *)")
                    .of(
                            FORM,
                            game -> game.isLoopy()
                                    ? new Answer.Written(
                                            LoopyGame.of(game).sides().whole())
                                    : Answer.of(LongGame.valueOf(game))))
            .add(variant(VariantForm.Kind.IMPARTIAL, "G, with all its moves open to both players"))
            .add(variant(VariantForm.Kind.DICOT, "G, in which a player may move only if the other could"))
            .build();

    private static final Map<String, Builtin> BY_NAME = ALL.stream().collect(toMap(Builtin::name, each -> each));

    private Builtins() {}

    /** The function that is called. It refuses a wrong number of arguments. */
    public static Builtin of(Expr.Call call) {
        Builtin builtin = requireNonNull(BY_NAME.get(call.function()));
        builtin.check(call);
        return builtin;
    }

    /** What a call means under a way of playing. */
    static Builtin of(Expr.Call call, Convention convention) {
        return convention == Convention.MISERE ? UNDER_MISERE.getOrDefault(of(call), of(call)) : of(call);
    }

    /** Whether a function means something else under misère play. */
    static boolean followsConvention(String name) {
        return UNDER_MISERE.containsKey(BY_NAME.get(name));
    }

    /** Whether equal games under normal play may give the function different answers. */
    static boolean looksAtForm(Builtin builtin) {
        return builtin.convention() == Convention.MISERE || builtin.equals(REMOTENESS);
    }

    /** The kind of sum that a call makes, if it is one of the other sums. */
    static Optional<Compound> compound(Expr.Call call) {
        return Optional.ofNullable(SUMS.get(of(call).name()));
    }

    /** Whether a call only arranges the moves of its arguments, and so has nothing to work out. */
    static boolean keepsMoves(Expr.Call call) {
        return compound(call).isPresent()
                || Stream.of(VariantForm.Kind.values())
                        .anyMatch(kind -> kind.function().equals(call.function()));
    }

    private static Builtin sum(Compound kind) {
        return head(Kind.OPERATOR, kind.function(), kind.help(), kind.function() + "(*2, *3)")
                .ofTwoOrMore(parts -> new Answer.Written(Form.compound(kind, parts)));
    }

    private static Builtin wall(Player player, String name) {
        return measure(name, player.title() + "'s stop at temperature t", name + "({4||-4|-10}, 2)")
                .of(
                        VALUE,
                        Parameter.TEMPERATURE,
                        (game, t) -> Thermograph.of(game, t.signum() < 0)
                                .wall(player)
                                .at(t))
                .orIfLong(head -> head.of(
                        LongFunctions.VALUE, LongFunctions.TAX, (game, t) -> LongFunctions.wall(game, player, t)));
    }

    private static Builtin side(Player favoured, String name) {
        return head(Kind.OPERATOR, name, "what G is if draws count for " + favoured.title(), name + "(dud)")
                .of(FORM, game -> side(favoured, game));
    }

    private static Builtin sideOfSum(Player favoured, String name) {
        return head(Kind.OPERATOR, name, "what G + H is if draws count for " + favoured.title(), name + "(on, off)")
                .of(FORM, FORM.named("H"), (g, h) -> side(favoured, Form.sum(List.of(g, h))));
    }

    private static Answer side(Player favoured, Form game) {
        if (!game.isLoopy()) {
            return Answer.of(LongGame.valueOf(game));
        }
        LoopyGame.Sides sides = LoopyGame.of(game).sides();
        return new Answer.Written(favoured == Player.LEFT ? sides.onside() : sides.offside());
    }

    private static Builtin variant(VariantForm.Kind kind, String help) {
        return head(Kind.OPERATOR, kind.function(), help, kind.function() + "(Domineering(2x3))")
                .of(FORM, game -> new Answer.Written(VariantForm.of(kind, game)));
    }

    private static Game nimProduct(Game a, Game b) {
        if (a.isNimber() && b.isNimber()) {
            return Game.nimber(Products.nim(a.star(), b.star()));
        }
        if (!a.isNumber() || !b.isNumber()) {
            throw new ArgumentException(1, "nimProduct needs two nimbers or two whole numbers, and not one of each");
        }
        return Game.of(Dyadic.of(Products.nim(a.number().numerator(), b.number().numerator())));
    }

    private static Optional<Answer> grundy(Form game) {
        if (!game.isLoopy()) {
            return Optional.of(Answer.of(Dyadic.of(NIMBER.reader().apply(game))));
        }
        return LoopyGame.of(game)
                .smithValue()
                .map(value -> value.finite().isPresent()
                        ? Answer.of(Dyadic.of(value.finite().getAsInt()))
                        : new Answer.Statement(format -> format.smith(value)));
    }

    private static Answer remoteness(Form game, Convention convention) {
        OptionalInt length =
                new Retrograde(ComponentSum.of(game).explore().graph(), convention.stuck()).remoteness(0, Player.LEFT);
        return length.isPresent()
                ? Answer.of(Dyadic.of(length.getAsInt()))
                : new Answer.Statement(format -> format.spell("infinity", "∞", "\\infty"));
    }
}
