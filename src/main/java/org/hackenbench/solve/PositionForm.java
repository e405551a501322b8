package org.hackenbench.solve;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.Memo;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;

/** The game tree of a position, as a form that is keyed by the position. */
public record PositionForm(Position position) implements Form.Ruled {
    private static final Memo<Position, List<Form>> ALONE = new Memo<>((component, forms) -> 400);

    /** The ruleset of Nim, whose heaps need no search under any way of playing. */
    public interface NimRules {
        /** The size, if the position is just one heap. */
        Optional<BigInteger> nimHeap(Position position);
    }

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
    public boolean isLoopy() {
        return position.isLoopy();
    }

    @Override
    public boolean isLong() {
        return position.isLong();
    }

    @Override
    public boolean isImpartial() {
        return position.isImpartial();
    }

    @Override
    public boolean hasEnded() {
        return Stream.of(Player.values())
                .allMatch(player -> position.offeredMoves(player).isEmpty());
    }

    @Override
    public Optional<BigInteger> nimHeap() {
        return position.ruleset().orElse(null) instanceof NimRules nim ? nim.nimHeap(position) : Optional.empty();
    }

    @Override
    public List<Form> components() {
        return position.components().stream()
                .flatMap(part -> part.writtenForm().map(Form::components).orElseGet(() -> alone(part)).stream())
                .toList();
    }

    private static List<Form> alone(Position component) {
        return ALONE.get(
                component,
                any -> new PositionForm(component).hasEnded()
                        ? List.of()
                        : List.of(new PositionForm(component.standard())));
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

    @Override
    public LongGame solveLong() {
        return ((LongPosition) position).longValue();
    }
}
