package org.hackenbench.solve;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** The game tree of a position, as a form that is keyed by the position. */
public record PositionForm(Position position) implements Form.Ruled {
    public static Form of(Position position) {
        return position.writtenForm().orElseGet(() -> new PositionForm(position));
    }

    public static Form of(Sum sum) {
        return Form.sum(Lists.transform(sum.terms(), PositionForm::of));
    }

    /** What sums have in common if they differ only by mirror images, by order, and by parts in which nobody can move. */
    public static Multiset<Form> shapeOf(Sum sum) {
        return sum.terms().stream()
                .flatMap(term -> term.components().stream())
                .filter(part -> !of(part).isListable()
                        || Stream.of(Player.values())
                                .anyMatch(player -> !part.offeredMoves(player).isEmpty()))
                .map(part -> of(part.standard()))
                .collect(ImmutableMultiset.toImmutableMultiset());
    }

    @Override
    public List<Form> options(Player player) {
        return Lists.transform(position.moves(player), move -> of(move.result()));
    }

    @Override
    public Form negate() {
        return of(position.negative());
    }

    @Override
    public String text() {
        return position.text();
    }

    @Override
    public Game solve() {
        return NormalPlay.valueOf(position);
    }
}
