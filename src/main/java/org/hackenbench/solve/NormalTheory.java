package org.hackenbench.solve;

import org.hackenbench.rules.Sum;
import org.hackenbench.value.Relation;

/** Short games under normal play. Only here may a part of a sum be replaced by its value. */
record NormalTheory() implements Theory {
    @Override
    public boolean has(Notion notion) {
        return notion == Notion.CANONICAL_FORM || notion == Notion.STOPS || notion == Notion.ORDER;
    }

    @Override
    public Value value(Sum sum) {
        return new Value.ShortGame(NormalPlay.of(sum).value());
    }

    @Override
    public Solver solver(Sum sum) {
        return NormalPlay.of(sum);
    }

    @Override
    public Relation compare(Sum first, Sum second) {
        return NormalPlay.of(first).compare(second);
    }
}
