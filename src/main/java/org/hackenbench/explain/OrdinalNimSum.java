package org.hackenbench.explain;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Rect;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Surreal;

/**
 * Adds heaps of ordinal size digit by digit in base ω, and finds a winning move.
 *
 * @param move the real move that takes a row down to a smaller size
 */
public record OrdinalNimSum(OrdinalColumns columns, BiFunction<Integer, Ordinal, ImpartialSum.Change> move) {
    public List<Step> steps() {
        Sentence write = Sentence.of(
                        "Write the size of each heap in base {}. Its digits are whole numbers, of any size.",
                        Surreal.OMEGA)
                .then(columns.isCut() ? "The table is too large to show in full." : "");
        Sentence.Maths heaps = Formulas.longSum(Lists.transform(columns.sizes(), LongGame::nimber));
        Ordinal total = columns.total();
        Sentence add = Sentence.of(
                "Nim-add each column by itself, in binary without carrying. This nim-sum is {}, so the value is {}.",
                total,
                LongGame.nimber(total));
        List<Step> steps = Lists.newArrayList(
                Step.of(write, Formulas.equal(Formulas.G, heaps), () -> columns.figure(false, -1))
                        .tabulating(columns.text(false))
                        .with(Theorem.MEX),
                columns.added(add));
        if (total.isZero()) {
            Sentence lost = Sentence.words(
                    "Every move changes just one heap, and so spoils some column. The opponent can always put all columns right again, and play must end. So the second player wins.");
            steps.add(columns.summed(lost, Formulas.equal(Formulas.G, Game.ZERO), -1)
                    .with(Theorem.ORDINAL_NIM));
        } else {
            steps.addAll(win(total));
        }
        return steps;
    }

    private List<Step> win(Ordinal total) {
        int row = Iterables.indexOf(columns.sizes(), size -> size.nimSum(total).isBelow(size));
        Ordinal size = columns.sizes().get(row);
        Ordinal target = size.nimSum(total);
        NormalForm leading = total.form().degree();
        Sentence choose = Sentence.of(
                        "To win, nim-add {} to one heap so that it gets smaller. The leftmost column that does not cancel is that for {}, where the digit of {} falls from {} to {}.",
                        total,
                        OrdinalColumns.power(leading),
                        columns.rows().get(row).name(),
                        OrdinalColumns.digit(size, leading),
                        OrdinalColumns.digit(target, leading))
                .then(leading.isZero() ? "" : "So the heap is smaller, however large its later digits become.");
        Sentence.Maths change = Sentence.math(
                Formulas.term(size.number()),
                Formulas.XOR,
                Formulas.term(total.number()),
                " = ",
                Formulas.compared(target.number(), size.number()));
        ImpartialSum.Change made = move.apply(row, target);
        OrdinalColumns after = columns.with(row, target);
        Supplier<Figure> picture =
                () -> after.figure(true, -1).stackedOn(made.picture().get().within(Rect.sized(420, 170)), 20);
        return List.of(
                columns.summed(choose, change, columns.exponents().indexOf(leading))
                        .with(Theorem.ORDINAL_NIM),
                Step.of(
                                Sentence.of("The first player wins with {}. Now every column cancels.", made.words()),
                                after.sum(),
                                picture)
                        .tabulating(after.text(true))
                        .with(Theorem.OUTCOME));
    }
}
