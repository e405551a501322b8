package org.hackenbench.workbench.analysis;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Player;

/** Completes an analysis, the cheapest answers first, so that one hard question holds up no easy one. */
public final class Analyser {
    private static final Duration GLANCE = Duration.ofMillis(150);
    private static final Duration LOOK = Duration.ofSeconds(1);

    private final Sum sum;
    private final Consumer<Analysis> stage;
    private Analysis known;

    private Analyser(Analysis start, Consumer<Analysis> stage) {
        this.stage = stage;
        known = start;
        sum = start.sum();
    }

    /** Tells the listener of each stage on the way. */
    public static Analysis complete(Analysis start, Consumer<Analysis> stage) {
        return new Analyser(start, stage).complete();
    }

    public static Analysis of(Sum sum) {
        return complete(Analysis.starting(sum, Optional.empty()), any -> {});
    }

    /** An analysis that goes no further than the value of each part. */
    public static Analysis partsOf(Sum sum) {
        Analysis known = Analysis.starting(sum, Optional.empty());
        for (int i = 0; i < sum.terms().size(); i++) {
            known = known.withPart(i, sum.terms().get(i).value());
        }
        return known;
    }

    private Analysis complete() {
        List<Position> terms = sum.terms();
        if (terms.size() == 1) {
            learn(known.with(sum.outcome()));
        }
        for (int i = 0; terms.size() > 1 && i < terms.size(); i++) {
            int part = i;
            Budget.briefly(GLANCE, terms.get(i)::value).ifPresent(value -> known = known.withPart(part, value));
        }
        for (int i = 0; i < terms.size(); i++) {
            if (known.parts().get(i).isEmpty()) {
                stage.accept(known);
                known = known.withPart(i, terms.get(i).value());
            }
        }
        stage.accept(known);
        learn(known.with(sum.outcome()));
        if (Budget.briefly(GLANCE, sum::value).isEmpty()) {
            Budget.briefly(LOOK, this::verdicts).ifPresent(moves -> learn(known.with(moves)));
        }
        learn(known.with(sum.value()));
        List<MoveVerdict> verdicts = known.moves().orElseGet(this::verdicts);
        return known.with(Budget.briefly(GLANCE, () -> valued(verdicts)).orElseGet(() -> {
            learn(known.with(verdicts));
            return valued(verdicts);
        }));
    }

    private void learn(Analysis next) {
        known = next;
        stage.accept(next);
    }

    private List<MoveVerdict> verdicts() {
        return Stream.of(Player.values())
                .flatMap(player -> sum.options(player).stream())
                .map(option -> new MoveVerdict(
                        option, option.wins(), option.move().result().value(), Optional.empty()))
                .toList();
    }

    private static List<MoveVerdict> valued(List<MoveVerdict> verdicts) {
        return verdicts.stream()
                .map(move -> new MoveVerdict(
                        move.option(),
                        move.wins(),
                        move.part(),
                        Optional.of(
                                move.option().others().get().plus(move.part()).value())))
                .toList();
    }
}
