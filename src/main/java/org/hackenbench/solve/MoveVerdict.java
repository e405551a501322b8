package org.hackenbench.solve;

import com.google.common.base.Ascii;
import java.util.Optional;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Game;
import org.hackenbench.value.Verdict;

/**
 * A move and what comes of it.
 *
 * @param partValue the value of its part after the move, if it has one and that is known
 * @param wholeValue the same for the whole sum
 */
public record MoveVerdict(SumMove option, Verdict verdict, Optional<Value> partValue, Optional<Value> wholeValue) {
    /** The part's value, if that is a short game. */
    public Optional<Game> part() {
        return partValue.flatMap(Value::canonical);
    }

    public Optional<Game> whole() {
        return wholeValue.flatMap(Value::canonical);
    }

    /** Places a move that was judged in its part alone among the parts that stand beside that. */
    public MoveVerdict standingIn(Sum sum, int index) {
        return new MoveVerdict(new SumMove(sum, option.player(), index, option.move()), verdict, partValue, wholeValue);
    }

    public boolean wins() {
        return verdict == Verdict.WIN;
    }

    /** A value in TeX, or else the verdict in a word. */
    public String label(Optional<String> value) {
        return value.orElse("\\text{" + Ascii.toLowerCase(verdict.name()) + "}");
    }
}
