package org.hackenbench.solve;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Variations;
import org.hackenbench.value.Compound;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Two or more positions that are played as one, under the rule of a {@link Compound}. */
public record CompoundPosition(Compound kind, List<Position> parts)
        implements Position, NormalPlayShortcuts, Variations {
    /**
     * A move in some of the parts.
     *
     * @param moves by the index of the part
     * @param kept the parts that are not wiped out
     */
    public record Choice(CompoundPosition from, SortedMap<Integer, Move> moves, List<Integer> kept) implements Move {
        @Override
        public String words() {
            return words(Format.TEXT);
        }

        @Override
        public String words(Format format) {
            return words((part, move) -> move.words(format));
        }

        public String words(BiFunction<Integer, Move, String> ofPart) {
            return moves.entrySet().stream()
                    .map(move -> "part " + (move.getKey() + 1) + ": " + ofPart.apply(move.getKey(), move.getValue()))
                    .collect(joining("; "));
        }

        @Override
        public Position result() {
            List<Position> after = kept.stream()
                    .map(part -> moves.containsKey(part) ? moves.get(part).result() : from.parts.get(part))
                    .toList();
            return after.size() == 1 ? after.get(0) : new CompoundPosition(from.kind, after);
        }
    }

    @Override
    public String title() {
        return kind.title();
    }

    /** With the titles of its parts, since heaps of different games look alike. */
    public String fullTitle() {
        return parts.stream().map(Position::title).collect(joining(", ", title() + ": ", ""));
    }

    @Override
    public String text() {
        return parts.stream().map(Position::text).collect(joining(", ", kind.function() + "(", ")"));
    }

    @Override
    public List<Move> moves(Player player) {
        List<List<Move>> each = parts.stream().map(part -> part.moves(player)).toList();
        List<Move> all = new ArrayList<>();
        for (List<Integer> choice : kind.choices(
                player,
                Lists.transform(each, List::size),
                part -> PositionForm.of(parts.get(part)).hasEnded())) {
            Budget.poll();
            SortedMap<Integer, Move> made = new TreeMap<>();
            IntStream.range(0, parts.size())
                    .filter(part -> choice.get(part) >= 0)
                    .forEach(part -> made.put(part, each.get(part).get(choice.get(part))));
            all.add(new Choice(
                    this,
                    made,
                    IntStream.range(0, parts.size())
                            .filter(part -> choice.get(part) != Compound.GOES)
                            .boxed()
                            .toList()));
        }
        return all;
    }

    @Override
    public Position negative() {
        return new CompoundPosition(
                kind, kind.mirrored(parts.stream().map(Position::negative).toList()));
    }

    @Override
    public boolean isImpartial() {
        return kind != Compound.SIDE && parts.stream().allMatch(Position::isImpartial);
    }

    @Override
    public boolean isLoopy() {
        return parts.stream().anyMatch(Position::isLoopy);
    }

    @Override
    public boolean isLong() {
        return parts.stream().anyMatch(Position::isLong);
    }

    @Override
    public Optional<Form> writtenForm() {
        return Optional.of(Form.compound(kind, Lists.transform(parts, PositionForm::of)));
    }

    @Override
    public Optional<Game> normalValue() {
        return writtenForm().map(Game::valueOf);
    }

    @Override
    public Position varied(Random random) {
        return new CompoundPosition(
                kind,
                parts.stream().map(part -> Variations.of(part).varied(random)).toList());
    }

    @Override
    public boolean isSameGameAs(Position other) {
        return other instanceof CompoundPosition that && kind == that.kind;
    }
}
