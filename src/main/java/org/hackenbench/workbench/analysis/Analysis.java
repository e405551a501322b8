package org.hackenbench.workbench.analysis;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.workbench.job.Result;
import org.hackenbench.workbench.job.Stop;
import org.hackenbench.workbench.lecture.Reveal;

/**
 * What is known about a sum so far.
 *
 * @param apart whether its parts only stand side by side, so that each is judged alone and the whole has no value
 * @param parts the value of each part
 */
public record Analysis(
        Sum sum,
        boolean apart,
        List<Result<Game>> parts,
        Result<Outcome> outcome,
        Result<Game> value,
        Result<List<MoveVerdict>> moves) {
    /** An analysis that knows nothing but the values of the parts that it shares with an earlier one. */
    public static Analysis starting(Sum sum, boolean apart, Optional<Analysis> earlier) {
        Map<Form, Result<Game>> known = new HashMap<>();
        earlier.ifPresent(old -> old.parts.stream()
                .filter(part -> part.known().isPresent())
                .forEach(part -> known.put(part.position(), part)));
        List<Result<Game>> parts = sum.terms().stream()
                .map(PositionForm::of)
                .map(form -> known.getOrDefault(form, new Result.Working<>(form)))
                .toList();
        Form whole = Form.sum(Lists.transform(parts, Result::position));
        String unfit = "The parts stand side by side, and are not added.";
        return new Analysis(
                sum,
                apart,
                parts,
                apart ? new Result.NotApplicable<>(whole, unfit) : new Result.Working<>(whole),
                apart ? new Result.NotApplicable<>(whole, unfit) : new Result.Working<>(whole),
                new Result.Working<>(whole));
    }

    /** Only what a class may see at a stage. A lone part is the whole, and waits for the whole's stage. */
    public Analysis revealed(Reveal stage) {
        return stage == Reveal.MOVES
                ? this
                : new Analysis(
                        sum,
                        apart,
                        parts.stream()
                                .map(part -> shown(part, stage, parts.size() == 1 ? Reveal.VALUE : Reveal.PARTS))
                                .toList(),
                        shown(outcome, stage, Reveal.OUTCOME),
                        shown(value, stage, Reveal.VALUE),
                        shown(moves, stage, Reveal.MOVES));
    }

    /** Findings tell of the value, so they wait for its stage. */
    private static <T> Result<T> shown(Result<T> result, Reveal stage, Reveal own) {
        return (result instanceof Result.Stopped<T> stopped && !stage.shows(Reveal.VALUE)
                        ? new Result.Stopped<T>(
                                result.position(), stopped.stop().withoutFindings())
                        : result)
                .hiddenUnless(stage.shows(own));
    }

    public Analysis stopped(Stop stop) {
        return new Analysis(
                sum,
                apart,
                parts.stream().map(part -> stopped(part, stop)).toList(),
                stopped(outcome, stop),
                stopped(value, stop),
                stopped(moves, stop));
    }

    private static <T> Result<T> stopped(Result<T> result, Stop stop) {
        return result.isWorking() ? new Result.Stopped<>(result.position(), stop) : result;
    }

    Analysis withParts(Map<Integer, Game> known) {
        List<Result<Game>> next = new ArrayList<>(parts);
        known.forEach((index, game) -> next.set(index, parts.get(index).with(game)));
        return new Analysis(sum, apart, List.copyOf(next), outcome, value, moves);
    }

    Analysis with(Outcome known) {
        return new Analysis(sum, apart, parts, outcome.with(known), value, moves);
    }

    Analysis with(Game known) {
        return new Analysis(sum, apart, parts, outcome, value.with(known), moves);
    }

    Analysis with(List<MoveVerdict> known) {
        return new Analysis(sum, apart, parts, outcome, value, moves.with(known));
    }
}
