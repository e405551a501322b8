package org.hackenbench.solve;

import org.hackenbench.rules.Sum;
import org.hackenbench.value.Relation;

/** Games that must end but have infinitely many positions, under normal play. Their values add, as those of short games do. */
record LongTheory() implements Theory {
    @Override
    public boolean has(Notion notion) {
        return notion == Notion.TRANSFINITE || notion == Notion.STOPS || notion == Notion.ORDER;
    }

    @Override
    public Value value(Sum sum) {
        return Value.of(LongPlay.valueOf(sum));
    }

    @Override
    public Solver solver(Sum sum) {
        return new LongPlay(sum);
    }

    @Override
    public Relation compare(Sum first, Sum second) {
        return LongPlay.valueOf(first).compare(LongPlay.valueOf(second));
    }
}
