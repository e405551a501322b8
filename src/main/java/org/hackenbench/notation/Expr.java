package org.hackenbench.notation;

import java.util.List;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.Uptimal;

/** The syntax tree of an expression. Nothing in it has been computed. */
public sealed interface Expr {
    Span span();

    /** A number, some ups or a nimber. */
    record Literal(Span span, Game value) implements Expr {}

    /** A power of up or down, or a sum of the first few. */
    record Power(Span span, Uptimal uptimal) implements Expr {}

    /** Tiny for Left, miny for Right. */
    record Tiny(Span span, Player owner, Expr subscript) implements Expr {}

    /** Terms that are written as one name and stand for their sum, such as ½↑∗ or 3 ± 1. */
    record Row(Span span, List<Expr> terms) implements Expr {}

    /** The game ±(a, b), which is {a, b | -a, -b}. */
    record Switch(Span span, List<Expr> options) implements Expr {}

    /** A form. It is bare if it was written without its braces. */
    record Braces(Span span, List<Expr> left, List<Expr> right, boolean bare) implements Expr {}

    /** Terms joined by plus and minus. */
    record Sum(Span span, List<Expr> terms) implements Expr {}

    /** The negative of a game. */
    record Negative(Span span, Expr game) implements Expr {}

    /** A function, named as the {@link Vocabulary} spells it. */
    record Call(Span span, String function, List<Expr> arguments) implements Expr {}

    /** A position of a ruleset, which reads its own arguments. */
    record Ruled(Span span, String ruleset, Arguments arguments) implements Expr {}
}
