package org.hackenbench.value;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A game as syntax. A form carries no value: {@link Game#valueOf} finds the one that it has under normal play. Forms
 * with parts are interned, so they are cheap keys, and each subposition of a game is solved once.
 */
public sealed interface Form permits Form.Canonical, Form.Ruled, Form.Reference, InternedForm {
    List<Form> options(Player player);

    Form negate();

    /** Whether all of it is spelt out, with no position, function or definition inside. */
    default boolean isWritten() {
        return false;
    }

    /** Whether its options can be listed without solving anything. Those of a function's result cannot. */
    default boolean isListable() {
        return true;
    }

    static Form of(Game value) {
        return new Canonical(value);
    }

    static Form of(List<Form> left, List<Form> right) {
        return InternedForm.intern(new BracesForm(List.copyOf(left), List.copyOf(right)));
    }

    static Form sum(List<Form> terms) {
        if (terms.size() < 2) {
            return terms.isEmpty() ? of(Game.ZERO) : terms.get(0);
        }
        return InternedForm.intern(new SumForm(List.copyOf(terms)));
    }

    /** The result of a function. Its name and its arguments must determine it. */
    static Form call(String function, List<Form> arguments, Function<List<Form>, Game> body) {
        return InternedForm.intern(new CallForm(function, List.copyOf(arguments), false, body));
    }

    /**
     * One of some forms that may use each other, and themselves, through {@link Reference}s. Throws {@link
     * IllegalArgumentException} if one uses a name that is not defined, or uses any outside braces.
     */
    static Form defined(String name, Map<String, Form> definitions) {
        return DefinedForm.of(name, definitions);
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

        @Override
        public boolean isWritten() {
            return true;
        }
    }

    /** The game tree of a ruleset's position. Two are equal exactly if their positions are. */
    non-sealed interface Ruled extends Form {
        /** An expression that reads back as the position. */
        String text();

        /** Has the position solved under normal play, which is far quicker than going through its tree. */
        Game solve();
    }

    /** A name within a definition. It has options only once {@link #defined} has said what it stands for. */
    record Reference(String name, boolean negated) implements Form {
        @Override
        public List<Form> options(Player player) {
            throw new IllegalStateException(name + " is not defined");
        }

        @Override
        public Form negate() {
            return new Reference(name, !negated);
        }
    }
}
