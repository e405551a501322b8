package org.hackenbench.workbench.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hackenbench.compute.Budget;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.workbench.lecture.Reveal;

/**
 * What is known about a sum so far.
 *
 * @param parts the value of each part
 * @param problem why the rest will stay unknown
 */
public record Analysis(
        Sum sum,
        List<Optional<Game>> parts,
        Optional<Outcome> outcome,
        Optional<Game> value,
        Optional<List<MoveVerdict>> moves,
        Optional<String> problem) {
    /** An analysis that knows nothing but the values of the parts that it shares with an earlier one. */
    public static Analysis starting(Sum sum, Optional<Analysis> earlier) {
        Map<Position, Game> known = new HashMap<>();
        earlier.ifPresent(old -> IntStream.range(0, old.parts.size())
                .forEach(i -> old.parts
                        .get(i)
                        .ifPresent(value -> known.put(old.sum.terms().get(i), value))));
        List<Optional<Game>> parts = sum.terms().stream()
                .map(term -> Optional.ofNullable(known.get(term)))
                .toList();
        return new Analysis(sum, parts, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Only what a class may see at a stage. A lone part is the whole, and waits for the whole's stage. */
    public Analysis revealed(Reveal stage) {
        return stage == Reveal.MOVES
                ? this
                : new Analysis(
                        sum,
                        stage.shows(parts.size() == 1 ? Reveal.VALUE : Reveal.PARTS)
                                ? parts
                                : Collections.nCopies(parts.size(), Optional.empty()),
                        outcome.filter(any -> stage.shows(Reveal.OUTCOME)),
                        value.filter(any -> stage.shows(Reveal.VALUE)),
                        Optional.empty(),
                        problem.map(Budget::withoutFindings));
    }

    public Analysis stopped(String cause) {
        return new Analysis(sum, parts, outcome, value, moves, Optional.of(cause));
    }

    Analysis withPart(int index, Game known) {
        List<Optional<Game>> next = new ArrayList<>(parts);
        next.set(index, Optional.of(known));
        return new Analysis(sum, List.copyOf(next), outcome, value, moves, problem);
    }

    Analysis with(Outcome known) {
        return new Analysis(sum, parts, Optional.of(known), value, moves, problem);
    }

    Analysis with(Game known) {
        return new Analysis(sum, parts, outcome, Optional.of(known), moves, problem);
    }

    Analysis with(List<MoveVerdict> known) {
        return new Analysis(sum, parts, outcome, value, Optional.of(known), problem);
    }
}
