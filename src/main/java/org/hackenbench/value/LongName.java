package org.hackenbench.value;

import java.math.BigInteger;
import java.util.List;
import org.hackenbench.compute.LimitException;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Progression;
import org.hackenbench.value.surreal.Surreal;

/** A form that is written by a name, and has infinitely many options. Whatever asks for a list of them is refused. */
public sealed interface LongName extends Form {
    static LimitException unlisted() {
        return new LimitException("this game has infinitely many moves, so they cannot be gone through");
    }

    @Override
    default List<Form> options(Player player) {
        throw unlisted();
    }

    @Override
    default boolean isLong() {
        return true;
    }

    @Override
    default boolean isListable() {
        return false;
    }

    @Override
    default boolean hasEnded() {
        return false;
    }

    /** A number that is not dyadic. Its options are the beginnings of its sign expansion. */
    record Numeral(Surreal value) implements LongName {
        @Override
        public Form negate() {
            return new Numeral(value.negate());
        }
    }

    /** A Nim heap of infinite size. */
    record Heap(Ordinal size) implements LongName {
        @Override
        public Form negate() {
            return this;
        }
    }

    /** Among the options in braces, all the terms of a progression. So many of them are written before the dots. */
    record Dots(Progression terms, int written) implements LongName {
        @Override
        public Form negate() {
            return new Dots(terms.negate(), written);
        }

        public Form term(BigInteger index) {
            return LongGame.of(terms.term(index)).form();
        }
    }
}
