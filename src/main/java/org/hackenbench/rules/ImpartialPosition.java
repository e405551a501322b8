package org.hackenbench.rules;

/** A position of a ruleset that gives both players the same moves, so that it is its own negative. */
public interface ImpartialPosition extends Position {
    @Override
    default Position negative() {
        return this;
    }

    @Override
    default boolean isImpartial() {
        return true;
    }
}
