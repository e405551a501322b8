package org.hackenbench.family.form;

import com.google.common.base.Suppliers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hackenbench.compute.Budget;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.family.heap.HugeHeap;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;
import org.jspecify.annotations.Nullable;

/** A game given by its form alone. Its picture is its tree. */
public final class TypedGame implements Position {
    private static final int SHORT = 200;

    private final Form form;
    private final Supplier<String> text;

    private TypedGame(Form form, Supplier<String> text) {
        this.form = form;
        this.text = Suppliers.memoize(text::get);
    }

    /** A move to the option at an index, or at -1 if the tree does not show it. */
    record Choice(Player player, int index, Form option, BigInteger alike) implements Move {
        @Override
        public String words() {
            return words(Format.TEXT);
        }

        @Override
        public String words(Format format) {
            return "move to " + Printer.foldedForm(option, format, 30);
        }

        @Override
        public boolean isSameAs(Move other) {
            return other instanceof Choice that && index == that.index && (index >= 0 || option.equals(that.option));
        }

        @Override
        public Position result() {
            return of(option);
        }
    }

    public static TypedGame of(Form form) {
        return new TypedGame(form, () -> Printer.form(form, Format.TEXT));
    }

    /** A game that keeps the spelling in which it was typed. */
    public static TypedGame of(Form form, String text) {
        return new TypedGame(form, () -> text);
    }

    @Override
    public String title() {
        return "Game";
    }

    @Override
    public String text() {
        return text.get();
    }

    @Override
    public Game value() {
        return form.value();
    }

    @Override
    public Form form() {
        return form;
    }

    @Override
    public boolean isImpartial() {
        return form instanceof Form.Canonical && form.value().isNimber();
    }

    @Override
    public List<Move> moves(Player player) {
        List<Move> moves = new ArrayList<>();
        for (Form option : form.options(player)) {
            Budget.poll();
            moves.add(new Choice(player, moves.size(), option, BigInteger.ZERO));
        }
        return moves;
    }

    @Override
    public List<Move> notableMoves(Player player, Supplier<SplitSum> others) {
        if (!(form instanceof Form.Canonical) || !GameTree.isHugeHeap(value())) {
            return moves(player);
        }
        Game number = Game.of(value().number());
        List<Move> moves = new ArrayList<>();
        HugeHeap.notableSizes(value().star(), () -> others.get().plus(number))
                .forEach((size, alike) ->
                        moves.add(new Choice(player, -1, Form.of(number.plus(Game.nimber(size))), alike)));
        return moves;
    }

    @Override
    public Position negative() {
        Form negative = form.negate();
        return new TypedGame(negative, () -> {
            String printed = Printer.foldedForm(negative, Format.TEXT, SHORT);
            return printed.contains("...") || printed.contains("…") ? "-(" + text() + ")" : printed;
        });
    }

    @Override
    public Drawing draw() {
        return new TypedDrawing(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TypedGame that && text().equals(that.text());
    }

    @Override
    public int hashCode() {
        return text().hashCode();
    }
}
