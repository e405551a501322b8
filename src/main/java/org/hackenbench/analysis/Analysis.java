package org.hackenbench.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.MoveVerdict;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.Theory;
import org.hackenbench.solve.Value;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;

/**
 * What is known about a sum so far.
 *
 * @param apart whether its parts only stand side by side, so that each is judged alone and the whole has no value
 * @param parts the value of each part
 */
public record Analysis(
        Sum sum,
        boolean apart,
        Convention convention,
        List<Result<Value>> parts,
        Result<Outcome> outcome,
        Result<Value> value,
        Result<List<MoveVerdict>> moves) {

    /** An analysis that knows nothing yet. */
    public static Analysis starting(Sum sum, boolean apart, Convention convention) {
        Form whole = PositionForm.of(sum);
        String unfit = "The parts stand side by side, and are not added.";
        return new Analysis(
                sum,
                apart,
                convention,
                sum.terms().stream()
                        .<Result<Value>>map(part -> new Result.Working<>(PositionForm.of(part)))
                        .toList(),
                apart ? new Result.NotApplicable<>(whole, unfit) : new Result.Working<>(whole),
                apart ? new Result.NotApplicable<>(whole, unfit) : new Result.Working<>(whole),
                new Result.Working<>(whole));
    }

    /** This analysis with the values of the parts that it shares with an earlier one. */
    public Analysis keepingPartsOf(Analysis earlier) {
        Map<Form, Value> known = new HashMap<>();
        if (earlier.convention == convention) {
            earlier.parts.forEach(part -> part.known().ifPresent(value -> known.put(part.position(), value)));
        }
        return withParts(index -> Optional.ofNullable(known.get(parts.get(index).position())));
    }

    /** The same question, with nothing known but the values of parts. */
    public Analysis restarted() {
        return starting(sum, apart, convention).keepingPartsOf(this);
    }

    /** The canonical form in one of this analysis's values, for what can work with nothing else. */
    public Result<Game> canonical(Result<Value> result) {
        if (!result.isHidden() && !convention.has(Theory.Notion.CANONICAL_FORM)) {
            return new Result.NotApplicable<>(result.position(), "This applies only to normal play.");
        }
        return shortGame(result);
    }

    /** The same for a value under normal play. */
    public static Result<Game> shortGame(Result<Value> result) {
        return result.known().filter(known -> known.canonical().isEmpty()).isPresent()
                ? new Result.NotApplicable<>(
                        result.position(),
                        result.known().flatMap(Value::asLong).isPresent()
                                ? "This applies only to short games."
                                : "This applies only where play must end.")
                : result.map(known -> known.canonical().orElseThrow());
    }

    /** Only what a class may see at a stage. A lone part is the whole, and waits for the whole's stage. */
    public Analysis revealed(Reveal stage) {
        Reveal ofParts = parts.size() == 1 ? Reveal.VALUE : Reveal.PARTS;
        return stage == Reveal.MOVES
                ? this
                : new Analysis(
                        sum,
                        apart,
                        convention,
                        parts.stream().map(part -> shown(part, stage, ofParts)).toList(),
                        shown(outcome, stage, Reveal.OUTCOME),
                        shown(value, stage, Reveal.VALUE),
                        shown(moves, stage, Reveal.MOVES));
    }

    /** What a stopped search had found tells of the value, so it waits for the value's stage. */
    private static <T> Result<T> shown(Result<T> result, Reveal stage, Reveal own) {
        return (result instanceof Result.Stopped<T> stopped && !stage.shows(Reveal.VALUE)
                        ? new Result.Stopped<T>(
                                result.position(), stopped.stop().withoutFindings())
                        : result)
                .hiddenUnless(stage.shows(own));
    }

    /** This analysis with all that was still being sought given up. */
    public Analysis stopped(Stop stop) {
        return new Analysis(
                sum,
                apart,
                convention,
                parts.stream().map(part -> stopped(part, stop)).toList(),
                stopped(outcome, stop),
                stopped(value, stop),
                stopped(moves, stop));
    }

    private static <T> Result<T> stopped(Result<T> result, Stop stop) {
        return result.isWorking() ? new Result.Stopped<>(result.position(), stop) : result;
    }

    /** The function is asked for each part that is not yet known, by its index. */
    Analysis withParts(IntFunction<Optional<Value>> finder) {
        List<Result<Value>> next = new ArrayList<>();
        for (Result<Value> part : parts) {
            next.add(
                    part.isWorking() ? finder.apply(next.size()).map(part::with).orElse(part) : part);
        }
        return new Analysis(sum, apart, convention, List.copyOf(next), outcome, value, moves);
    }

    Analysis with(Outcome known) {
        return new Analysis(sum, apart, convention, parts, outcome.with(known), value, moves);
    }

    Analysis with(Value known) {
        return new Analysis(sum, apart, convention, parts, outcome, value.with(known), moves);
    }

    Analysis with(List<MoveVerdict> known) {
        return new Analysis(sum, apart, convention, parts, outcome, value, moves.with(known));
    }
}
