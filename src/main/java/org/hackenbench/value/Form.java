package org.hackenbench.value;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A game as it was written, with all its options. Many forms have the same {@link Game} as their value. */
public sealed interface Form {
    List<Form> options(Player player);

    Game value();

    Form negate();

    /** Whether all of it is notation, with no position of a ruleset inside. */
    default boolean isWritten() {
        if (this instanceof Sum sum) {
            return sum.terms.stream().allMatch(Form::isWritten);
        }
        return this instanceof Braces braces
                ? Stream.concat(braces.left.stream(), braces.right.stream()).allMatch(Form::isWritten)
                : this instanceof Canonical;
    }

    static Form of(Game value) {
        return new Canonical(value);
    }

    static Form of(List<Form> left, List<Form> right) {
        return new Braces(List.copyOf(left), List.copyOf(right), Game.of(values(left), values(right)));
    }

    static Form sum(List<Form> terms) {
        return terms.size() == 1 ? terms.get(0) : new Sum(List.copyOf(terms));
    }

    private static List<Game> values(List<Form> forms) {
        return forms.stream().map(Form::value).toList();
    }

    private static List<Form> negated(List<Form> forms) {
        return forms.stream().map(Form::negate).toList();
    }

    /** A value that was written by its name, and so stands for its canonical form. */
    record Canonical(Game value) implements Form {
        @Override
        public List<Form> options(Player player) {
            return Lists.transform(value.options(player), Canonical::new);
        }

        @Override
        public Form negate() {
            return new Canonical(value.negate());
        }
    }

    /** Options written out, with the value that they come to. */
    record Braces(List<Form> left, List<Form> right, Game value) implements Form {
        @Override
        public List<Form> options(Player player) {
            return player == Player.LEFT ? left : right;
        }

        @Override
        public Form negate() {
            return new Braces(negated(right), negated(left), value.negate());
        }
    }

    /** Games side by side: a move is a move in one of them. */
    record Sum(List<Form> terms) implements Form {
        @Override
        public List<Form> options(Player player) {
            List<Form> options = new ArrayList<>();
            for (int i = 0; i < terms.size(); i++) {
                for (Form option : terms.get(i).options(player)) {
                    List<Form> after = new ArrayList<>(terms);
                    after.set(i, option);
                    after.removeIf(Form.of(Game.ZERO)::equals);
                    options.add(after.isEmpty() ? Form.of(Game.ZERO) : Form.sum(after));
                }
            }
            return options;
        }

        @Override
        public Game value() {
            return SplitSum.of(values(terms)).value();
        }

        @Override
        public Form negate() {
            return new Sum(negated(terms));
        }
    }

    /** A position of some ruleset, whose options are found only when they are asked for. */
    record Unfolding(Function<Player, List<Form>> moves, Supplier<Game> worth) implements Form {
        @Override
        public List<Form> options(Player player) {
            return moves.apply(player);
        }

        @Override
        public Game value() {
            return worth.get();
        }

        @Override
        public Form negate() {
            return new Unfolding(player -> negated(options(player.opponent())), () -> value().negate());
        }
    }
}
