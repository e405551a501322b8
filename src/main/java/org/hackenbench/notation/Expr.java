package org.hackenbench.notation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.Uptimal;
import org.hackenbench.value.surreal.Surreal;

/** The syntax tree of an expression. Nothing in it has been computed. */
public sealed interface Expr {
    Span span();

    /** A number, some ups or a nimber. */
    record Literal(Span span, Game value) implements Expr {}

    /** Omega, or a fraction that is not dyadic. */
    record LongNumber(Span span, Surreal value) implements Expr {}

    /** Among the options in braces, some numbers and all that go on from them. */
    record Dots(Span span, List<Expr> terms) implements Expr {}

    /** One of the named loopy games, or a pass. */
    record Loopy(Span span, Form form) implements Expr {}

    /** The game A &amp; B. */
    record Sided(Span span, Expr onside, Expr offside) implements Expr {}

    /** A nimber that is remote from its company, which is the outermost terms of the statement. */
    record FarStar(Span span, Supplier<List<Expr>> company) implements Expr {}

    /** A power of up or down, or a sum of the first few. */
    record Power(Span span, Uptimal uptimal) implements Expr {}

    /** Tiny for Left, miny for Right. */
    record Tiny(Span span, Player owner, Expr subscript) implements Expr {}

    /** Terms that are written as one name and stand for their sum, such as ½↑∗ or 3 ± 1. */
    record Row(Span span, List<Expr> terms) implements Expr {}

    /** The game ±(a, b), which is {a, b | -a, -b}. */
    record Switch(Span span, List<Expr> options) implements Expr {}

    /** A form. It is bare if it was written without its braces. With no bar, its two sides are equal lists. */
    record Braces(Span span, List<Expr> left, List<Expr> right, boolean bare) implements Expr {}

    /** Terms joined by plus and minus. */
    record Sum(Span span, List<Expr> terms) implements Expr {}

    /** The negative of a game. */
    record Negative(Span span, Expr game) implements Expr {}

    /** A function, named as the {@link Vocabulary} spells it. */
    record Call(Span span, String function, List<Expr> arguments) implements Expr {}

    /**
     * A position of a ruleset, which reads its own arguments.
     *
     * @param rules the user's definition of a board game, if it is one
     * @param computed the arguments as arithmetic, if they can be read so
     */
    record Ruled(
            Span span,
            String ruleset,
            Optional<Definition> rules,
            Arguments arguments,
            Optional<List<Arithmetic>> computed)
            implements Expr {}

    /** A defined name, with an argument for each of its parameters. */
    record Use(Span span, Definition definition, List<Expr> arguments) implements Expr {}

    /** A parameter that is a game. */
    record Parameter(Span span, String name) implements Expr {}

    /** A number that is worked out, or the nimber of that size. */
    record Computed(Span span, Arithmetic number, boolean nimber) implements Expr {}

    /** So many copies of a game, or the product of two numbers. */
    record Multiple(Span span, Expr count, Expr game) implements Expr {}

    /** The options, or the entries of a table, that some clauses make of one. */
    record Each(Span span, Expr item, List<Clause> clauses) implements Expr {}

    /** A table. Its entries may be tables, which are then its rows. */
    record Listing(Span span, List<Expr> entries) implements Expr {}

    /** Games with a sign between each two, which holds if they stand in one of its relations. */
    record Relations(Span span, List<Expr> sides, List<Set<Relation>> signs) implements Expr {
        /** The sign between two rows of relations, which says nothing. */
        public static final Set<Relation> ANY = Set.of(Relation.values());

        /** Whether a sign is = or its opposite. */
        public static boolean isEquality(Set<Relation> sign) {
            return sign.size() == (sign.contains(Relation.EQUAL) ? 1 : ANY.size() - 1);
        }
    }

    /** Outcomes with a sign between each two. Each is a call of an outcome function, or an {@link OutcomeClass}. */
    record Outcomes(Span span, List<Expr> sides, List<Set<Relation>> signs) implements Expr {
        /** The first outcome that it asks for. */
        public Expr asked() {
            return sides.stream().filter(Call.class::isInstance).findFirst().orElseThrow();
        }
    }

    /** A letter such as P, as one side of a relation. */
    record OutcomeClass(Span span, Outcome outcome) implements Expr {}

    /**
     * CGSuite's a{0|a}, in whose braces the label is a {@link Parameter} for the game itself.
     *
     * @param definitions all that the braces could use
     */
    record Labelled(Span span, String label, Braces body, Map<String, Definition> definitions) implements Expr {}

    /** The moves of a board game as they were written: Left's and then Right's, or those of both. */
    record BoardMoves(Span span, List<Span> sides) implements Expr {}

    /** A rule that has just been defined, and is no game until it is given arguments. */
    record Head(Span span, Definition definition) implements Expr {}
}
