package org.hackenbench.workbench.formula;

import java.util.List;
import java.util.function.Function;
import org.hackenbench.notation.Expr;
import org.hackenbench.theory.Cooling;
import org.hackenbench.theory.Infinitesimals;
import org.hackenbench.theory.Products;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.OrdinalSum;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.Thermograph;

/** Every function of the notation, with its line of help. */
public final class Builtins {
    public static final List<Builtin> ALL = List.of(
            new Builtin(
                    "outcome",
                    "G",
                    "who wins: L, R, N (next player) or P (previous player)",
                    "outcome(^ + *)",
                    true,
                    false,
                    Builtins::outcome),
            new Builtin(
                    "compare",
                    "G, H",
                    "how G stands to H: <, >, = or || (confused)",
                    "compare(^, *)",
                    true,
                    false,
                    Builtins::compare),
            measure(
                    "birthday",
                    "G",
                    "the day on which G is born",
                    "birthday(3/8)",
                    call -> Dyadic.of(call.game(0).birthday())),
            measure(
                    "grundy",
                    "G",
                    "the size of the Nim heap that equals G",
                    "grundy(Chomp(2x3))",
                    call -> Dyadic.of(call.nimber(0))),
            measure(
                    "leftStop",
                    "G",
                    "the number reached when Left starts",
                    "leftStop({3||2|1})",
                    call -> call.solver(0).stop(Player.LEFT)),
            measure(
                    "rightStop",
                    "G",
                    "the number reached when Right starts",
                    "rightStop({3||2|1})",
                    call -> call.solver(0).stop(Player.RIGHT)),
            measure(
                    "mean",
                    "G",
                    "where the mast stands",
                    "mean({4||-4|-10})",
                    call -> call.solver(0).mean()),
            measure(
                    "temperature",
                    "G",
                    "where the mast begins",
                    "temperature({4||-4|-10})",
                    call -> call.game(0).temperature()),
            measure(
                    "leftWall",
                    "G, t",
                    "Left's stop at temperature t",
                    "leftWall({4||-4|-10}, 2)",
                    call -> wall(call, Player.LEFT)),
            measure(
                    "rightWall",
                    "G, t",
                    "Right's stop at temperature t",
                    "rightWall({4||-4|-10}, 2)",
                    call -> wall(call, Player.RIGHT)),
            operator(
                    "cool",
                    "G, t",
                    "G with a tax of t on every move",
                    "cool({4||-4|-10}, 3)",
                    call -> Cooling.cool(call.game(0), call.temperature(1))),
            operator(
                    "freeze",
                    "G",
                    "G cooled by its own temperature",
                    "freeze({3|1})",
                    call -> Cooling.freeze(call.game(0))),
            operator(
                    "heat",
                    "G, t",
                    "G with a bonus of t on every move, until it is a number",
                    "heat(^, 1)",
                    call -> Cooling.heat(call.game(0), call.game(1))),
            operator(
                    "overheat",
                    "G, s, t",
                    "heats by t down to the integers, and turns n into n times s",
                    "overheat(1/2, 1*, 1)",
                    call -> Cooling.overheat(call.game(0), call.game(1), call.game(2))),
            new Builtin(
                    "atomicWeight",
                    "G",
                    "about how many ups an all-small game is worth",
                    "atomicWeight({0|^*})",
                    true,
                    true,
                    call -> new Answer.Value(
                            Infinitesimals.atomicWeight(call.game(0, Game::isAllSmall, "an all-small game")))),
            operator(
                    "reduced",
                    "G",
                    "the simplest game infinitely close to G",
                    "reduced({2*|^})",
                    call -> Infinitesimals.reduced(call.game(0))),
            operator(
                    "norton",
                    "G, U",
                    "Norton's product: G times the unit U",
                    "norton(1/2, ^)",
                    call -> Products.norton(call.game(0), call.game(1))),
            operator(
                    "nimSum",
                    "a, b",
                    "a ⊕ b, the sum of whole numbers in binary without carrying",
                    "nimSum(12, 23)",
                    call -> Game.of(Dyadic.of(call.whole(0).xor(call.whole(1))))),
            operator(
                    "nimProduct",
                    "*a, *b",
                    "the product of two nimbers",
                    "nimProduct(*2, *3)",
                    call -> Game.nimber(Products.nim(call.nimber(0), call.nimber(1)))),
            operator(
                    "product",
                    "x, y",
                    "the product of two numbers",
                    "product(3/4, -2)",
                    call -> Game.of(call.number(0).times(call.number(1)))),
            operator(
                    "companion",
                    "G",
                    "the game that mirrors G in the lattice of its day",
                    "companion(^)",
                    call -> Infinitesimals.companion(call.game(0))),
            operator(
                    "ordinalSum",
                    "G, H",
                    "G:H, where a move in G wipes out H",
                    "ordinalSum(*, 1)",
                    call -> OrdinalSum.of(call.form(0), call.game(1))),
            operator(
                    "conjunctiveSum",
                    "G, H",
                    "a move is made in both forms",
                    "conjunctiveSum(*2, *3)",
                    call -> Products.conjunctive(call.form(0), call.form(1))),
            operator(
                    "selectiveSum",
                    "G, H",
                    "a move is made in either form or in both",
                    "selectiveSum(*2, *3)",
                    call -> Products.selective(call.form(0), call.form(1))),
            new Builtin(
                    "incentives",
                    "G",
                    "what each player gains by moving",
                    "incentives(^)",
                    true,
                    false,
                    call -> Statements.incentives(call.game(0))),
            new Builtin(
                    "dissociation",
                    "G",
                    "G as its mean plus heated infinitesimals",
                    "dissociation({4||-4|-10})",
                    true,
                    false,
                    call -> Statements.dissociation(call.game(0))),
            new Builtin(
                    "uptimal",
                    "G",
                    "G as a sum of powers of up",
                    "uptimal({^|*})",
                    true,
                    false,
                    call -> Statements.uptimal(Infinitesimals.uptimal(call.game(0))
                            .orElseThrow(
                                    () -> call.refusal(0, "needs a sum of a number, a nimber and powers of up")))));

    private Builtins() {}

    /** The function that is called, which refuses a wrong number of arguments. */
    public static Builtin of(Expr.Call call) {
        Builtin builtin = ALL.stream()
                .filter(each -> each.name().equals(call.function()))
                .findFirst()
                .orElseThrow();
        if (call.arguments().size() != builtin.arity()) {
            throw call.span()
                    .error(builtin.signature() + " takes " + builtin.arity()
                            + (builtin.arity() == 1 ? " argument" : " arguments") + ", not "
                            + call.arguments().size());
        }
        return builtin;
    }

    private static Builtin measure(
            String name, String parameters, String help, String example, Function<Invocation, Dyadic> body) {
        return new Builtin(
                name, parameters, help, example, true, true, call -> new Answer.Value(Game.of(body.apply(call))));
    }

    private static Builtin operator(
            String name, String parameters, String help, String example, Function<Invocation, Game> body) {
        return new Builtin(name, parameters, help, example, false, true, call -> new Answer.Value(body.apply(call)));
    }

    private static Answer outcome(Invocation call) {
        Outcome outcome = call.solver(0).outcome();
        return new Answer.Statement(format -> outcome.name());
    }

    private static Answer compare(Invocation call) {
        Relation relation = call.solver(0).compare(call.sum(1));
        return new Answer.Statement(format -> format.relation(relation));
    }

    private static Dyadic wall(Invocation call, Player player) {
        Dyadic t = call.temperature(1);
        return Thermograph.of(call.game(0), t.signum() < 0).wall(player).at(t);
    }
}
