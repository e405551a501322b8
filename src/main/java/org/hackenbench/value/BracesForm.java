package org.hackenbench.value;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;

/** Options that are written out, as in {0, ∗ | 1}. */
public final class BracesForm extends InternedForm {
    private final List<Form> left;
    private final List<Form> right;
    private final boolean written;
    private final boolean dotted;

    BracesForm(List<Form> left, List<Form> right) {
        super(List.of(left, right));
        this.left = left;
        this.right = right;
        written = left.stream().allMatch(Form::isWritten) && right.stream().allMatch(Form::isWritten);
        dotted = !written && Stream.concat(left.stream(), right.stream()).anyMatch(LongName.Dots.class::isInstance);
    }

    @Override
    public List<Form> options(Player player) {
        if (!isListable()) {
            throw LongName.unlisted();
        }
        return written
                ? asWritten(player)
                : Lists.transform(asWritten(player), option -> option == Pass.PASS ? this : option);
    }

    /** The options with each pass as it was written. */
    public List<Form> asWritten(Player player) {
        return player == Player.LEFT ? left : right;
    }

    @Override
    public boolean isWritten() {
        return written;
    }

    @Override
    public boolean isListable() {
        return !dotted;
    }

    @Override
    public boolean hasEnded() {
        return left.isEmpty() && right.isEmpty();
    }

    @Override
    Form computeNegative() {
        return Form.of(negated(right), negated(left));
    }

    @Override
    Game solve() {
        return Game.of(FormValues.of(left), FormValues.of(right));
    }

    @Override
    public List<Form> parts() {
        return Stream.concat(left.stream(), right.stream()).toList();
    }
}
