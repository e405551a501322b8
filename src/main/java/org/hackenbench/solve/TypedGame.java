package org.hackenbench.solve;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.Variations;
import org.hackenbench.theory.HugeHeap;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.CallForm;
import org.hackenbench.value.CompoundForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.LongName;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;
import org.hackenbench.value.SumForm;
import org.hackenbench.value.Switches;
import org.hackenbench.value.surreal.Signs;
import org.jspecify.annotations.Nullable;

/** A game given by its form alone. */
public final class TypedGame implements Position, NormalPlayShortcuts, LongPosition, Variations {
    private static final int SHORT = 200;

    private final Form form;
    private final Supplier<String> text;

    private TypedGame(Form form, Supplier<String> text) {
        this.form = form;
        this.text = Suppliers.memoize(text::get);
    }

    /** A move to the option at an index, or at -1 if the tree does not show it. */
    public record Choice(
            Form from,
            Player player,
            int index,
            Form option,
            BigInteger alike,
            Optional<String> family,
            Optional<Question> question)
            implements Move {
        Choice(Form from, Player player, int index, Form option) {
            this(from, player, index, option, BigInteger.ZERO, Optional.empty(), Optional.empty());
        }

        @Override
        public String words() {
            return words(Format.TEXT);
        }

        @Override
        public String words(Format format) {
            return "move to " + Printer.foldedForm(option, format, option instanceof SumForm ? 70 : 30);
        }

        @Override
        public boolean isSameAs(Move other) {
            return other instanceof Choice that && index == that.index && option.equals(that.option);
        }

        @Override
        public Position result() {
            return of(option);
        }
    }

    /** The position that a form stands for. A ruleset's position and a compound stay what they are. */
    public static Position of(Form form) {
        if (form instanceof CompoundForm compound) {
            return new CompoundPosition(
                    compound.kind(),
                    compound.parts().stream().map(TypedGame::of).toList());
        }
        return form instanceof PositionForm tree
                ? tree.position()
                : new TypedGame(form, () -> Printer.form(form, Format.TEXT));
    }

    /** The terms of a form, each as a position. */
    public static Sum terms(Form form) {
        return new Sum(
                form instanceof SumForm sum
                        ? sum.terms().stream()
                                .flatMap(term -> terms(term).terms().stream())
                                .toList()
                        : List.of(of(form)));
    }

    /** A game that keeps the spelling in which it was typed. */
    public static TypedGame of(Form form, String text) {
        return new TypedGame(form, () -> text);
    }

    /** The value, if the form is the name of a number plus a nimber with too many options to list. */
    private static Optional<Game> hugeHeap(Form form) {
        return form instanceof Form.Canonical named && HugeHeap.isHuge(named.value())
                ? Optional.of(named.value())
                : Optional.empty();
    }

    private static Move taking(Game heap, Player player, BigInteger size, BigInteger alike) {
        Move.Question question = Move.Question.ofWhole(
                "Move to ∗n for which n?",
                size,
                BigInteger.ZERO,
                heap.star().subtract(BigInteger.ONE),
                chosen -> taking(heap, player, chosen, BigInteger.ZERO));
        return new Choice(
                Form.of(heap),
                player,
                -1,
                Form.of(Game.nimber(size).plus(heap.number())),
                alike,
                Optional.empty(),
                Optional.of(question));
    }

    public Form form() {
        return form;
    }

    public static boolean isName(Position position) {
        return position instanceof TypedGame typed && typed.isName();
    }

    /** Whether it was given by the name of its value, as -5/2, ^* and 3+-1 are, and not by its options. */
    public boolean isName() {
        if (form instanceof Form.Canonical named && !named.value().isHot()) {
            return Printer.isNamed(named.value()) && !text().contains("{");
        }
        return form instanceof LongName || isAboutMean();
    }

    /** Whether it is a switch between numbers that was typed with a plus-or-minus sign. */
    private boolean isAboutMean() {
        return (form instanceof Form.Canonical || form instanceof BracesForm)
                && form.isWritten()
                && Stream.of(Player.values())
                        .map(form::options)
                        .allMatch(side -> side.size() == 1
                                && side.get(0) instanceof Form.Canonical option
                                && option.value().isNumber())
                && !text().contains("{")
                && Switches.isSwitch(Game.valueOf(form));
    }

    /** The game as it was given, in about so many symbols. */
    public String given(Format format, int symbols) {
        return isName() && !(form instanceof LongName) && Game.valueOf(form).isHot()
                ? Printer.aboutMean(Game.valueOf(form), format)
                : Printer.foldedForm(form, format, symbols);
    }

    /** The form, or what a function comes to. */
    private Form resolved() {
        return form instanceof CallForm call ? call.result() : form;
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
    public Optional<Form> writtenForm() {
        return Optional.of(form);
    }

    @Override
    public Optional<Game> normalValue() {
        return Optional.of(Game.valueOf(form));
    }

    @Override
    public boolean isImpartial() {
        return Impartiality.isPlain(form);
    }

    @Override
    public boolean isLoopy() {
        return form.isLoopy();
    }

    @Override
    public boolean isLong() {
        return form.isLong();
    }

    @Override
    public LongGame longValue() {
        return LongGame.valueOf(form);
    }

    @Override
    public Optional<Signs> stalk() {
        return form instanceof LongName.Numeral || form instanceof Form.Canonical
                ? longValue().asNumber().map(Signs::of)
                : Optional.empty();
    }

    @Override
    public List<Move> notableMoves(Player player, LongGame others) {
        return choices(new LongOptions(player, Optional.of(others)));
    }

    private List<Move> choices(LongOptions options) {
        return options.of(form).stream()
                .<Move>map(option -> new Choice(
                        form,
                        options.player(),
                        option.index(),
                        option.form(),
                        BigInteger.ZERO,
                        option.family().flatMap(LongOptions.Family::words),
                        option.family()
                                .map(family -> new Move.Question(
                                        family.question(),
                                        family.initial(),
                                        reply -> new Choice(
                                                form,
                                                options.player(),
                                                option.index(),
                                                family.answer().apply(reply))))))
                .toList();
    }

    @Override
    public List<Position> components() {
        return form instanceof SumForm sum ? Lists.transform(sum.terms(), TypedGame::of) : List.of(this);
    }

    @Override
    public List<Move> moves(Player player) {
        List<Move> moves = new ArrayList<>();
        for (Form option : form.options(player)) {
            Budget.poll();
            moves.add(new Choice(form, player, moves.size(), option));
        }
        return moves;
    }

    @Override
    public List<Move> offeredMoves(Player player) {
        if (isLong()) {
            return choices(new LongOptions(player, Optional.empty()));
        }
        return hugeHeap(resolved())
                .map(heap -> List.of(taking(heap, player, heap.star().subtract(BigInteger.ONE), BigInteger.ZERO)))
                .orElseGet(() -> moves(player));
    }

    @Override
    public Optional<List<Move>> notableMoves(Player player, Supplier<SplitSum> others) {
        return hugeHeap(resolved())
                .map(heap ->
                        HugeHeap.notableSizes(heap.star(), () -> others.get().plus(Game.of(heap.number())))
                                .entrySet()
                                .stream()
                                .map(size -> taking(heap, player, size.getKey(), size.getValue()))
                                .toList());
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
    public Position varied(Random random) {
        return form.isRecursive() ? Variations.anOption(this, random) : of(new FormVariation(random).of(form));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof TypedGame that && form.equals(that.form) && text().equals(that.text()));
    }

    @Override
    public int hashCode() {
        return form.hashCode();
    }
}
