package org.hackenbench.value;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A game as syntax. A form carries no value: {@link Game#valueOf} finds the one that it has under normal play. Forms
 * with parts are interned, so they are cheap keys, and each subposition of a game is solved once.
 */
public sealed interface Form permits Form.Canonical, Form.Ruled, Form.Pass, LongName, InternedForm {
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

    /** Whether a pass, a recursive name or a pair of sides is written in it. Telling that solves nothing. */
    default boolean isRecursive() {
        return false;
    }

    /** Whether play need not end. Telling that may take as long as finding the value. */
    default boolean isLoopy() {
        return false;
    }

    /** Whether it has infinitely many positions, though play must end. Its value may be short all the same. */
    default boolean isLong() {
        return false;
    }

    /** The forms that are written inside this one. */
    default List<Form> parts() {
        return List.of();
    }

    /** Forms that fall apart no further, and whose sum has the same moves as this. Those that have ended are left out. */
    default List<Form> components() {
        return hasEnded() ? List.of() : List.of(this);
    }

    /** Whether nobody has a move. */
    default boolean hasEnded() {
        return options(Player.LEFT).isEmpty() && options(Player.RIGHT).isEmpty();
    }

    /** The size, if it is written as one Nim heap. */
    default Optional<BigInteger> nimHeap() {
        return Optional.empty();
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

    /** The sum of so many copies. Past a dozen they are counted and not listed, so the count may be of any size. */
    static Form multiple(BigInteger count, Form unit) {
        if (count.signum() < 0) {
            return multiple(count.negate(), unit.negate());
        }
        return count.compareTo(MultipleForm.MOST_LISTED) <= 0
                ? sum(Collections.nCopies(count.intValue(), unit))
                : InternedForm.intern(new MultipleForm(count, unit));
    }

    /** One of the other sums. */
    static Form compound(Compound kind, List<Form> parts) {
        return parts.size() == 1 ? parts.get(0) : InternedForm.intern(new CompoundForm(kind, List.copyOf(parts)));
    }

    /** The result of a function, which is worked out when it is first needed. */
    static CallForm call(CallForm.Function function, List<Form> arguments) {
        return (CallForm) InternedForm.intern(new CallForm(function, List.copyOf(arguments), false));
    }

    /** A form that may be among its own subpositions. The key must determine the body, which is read only when needed. */
    static Form defined(Object key, String name, Supplier<Form> body) {
        return InternedForm.intern(new DefinedForm(key, name, false, false, body));
    }

    /** The same for a name that holds only inside the body, as in a{0|a}. It is printed with its body. */
    static Form labelled(Object key, String label, Supplier<Form> body) {
        return InternedForm.intern(new DefinedForm(key, label, true, false, body));
    }

    /** The game A &amp; B, of which only the two sides are known. */
    static Form sided(Form onside, Form offside) {
        return InternedForm.intern(new SidedForm(onside, offside));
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

        @Override
        public boolean hasEnded() {
            return value.equals(Game.ZERO);
        }

        @Override
        public Optional<BigInteger> nimHeap() {
            return Optional.of(value).filter(Game::isNimber).map(Game::star);
        }
    }

    /** The game tree of a ruleset's position. Two are equal exactly if their positions are. */
    non-sealed interface Ruled extends Form {
        /** An expression that reads back as the position. */
        String text();

        /** Has the position solved under normal play, which is far quicker than going through its tree. */
        Game solve();

        /** The same for a position that is {@linkplain #isLong long}. */
        LongGame solveLong();

        /** Whether its rules give both players the same moves. */
        boolean isImpartial();
    }

    /** As it is written among the options of a form, it stands for that form. */
    enum Pass implements Form {
        PASS;

        @Override
        public List<Form> options(Player player) {
            throw new IllegalStateException("a pass outside braces");
        }

        @Override
        public Form negate() {
            return this;
        }

        @Override
        public boolean isRecursive() {
            return true;
        }
    }
}
