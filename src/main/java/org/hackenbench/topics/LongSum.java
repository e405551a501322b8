package org.hackenbench.topics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.ImpartialSum;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.OrdinalColumns;
import org.hackenbench.explain.OrdinalNimSum;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.NormalForm;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Surreal;

/**
 * Explains a sum with a long game in it by its parts.
 *
 * @param pieces the parts on the canvas, or those into which a lone part falls
 */
record LongSum(Subject game, List<Drawing> pieces) {
    private static final int MOST_POWERS = 6;

    private List<LongGame> values() {
        return pieces.stream().map(piece -> LongPlay.valueOf(piece.position())).toList();
    }

    private Naming naming() {
        return game.drawings().size() > 1
                ? game.naming()
                : new Naming(List.of(), game.naming().seen());
    }

    /** The links lead to a proof that the parts add up as they are said to. */
    List<Step> steps(List<Link> proof) {
        List<LongGame> values = values();
        Step parts = SumExplanation.parts(
                pieces,
                naming(),
                Formulas.longSum(values),
                (letters, part) -> Sentence.math(values.get(part)).lettered(letters));
        Step added = Step.lettering(
                        how(values), Formulas.equal(Formulas.longSum(values), game.longValue()), parts.picture())
                .listing(powers(values))
                .with(proof)
                .with(
                        values.stream()
                                        .allMatch(value -> value.asNumber()
                                                .flatMap(Surreal::rational)
                                                .isPresent())
                                ? Theorem.SUM
                                : values.stream()
                                                .allMatch(value ->
                                                        value.asNumber().isPresent())
                                        ? Theorem.NORMAL_FORM
                                        : Theorem.TRANSLATION);
        return Stream.concat(Stream.of(parts, added), new WhoWins(game).steps().stream())
                .toList();
    }

    private static Sentence how(List<LongGame> values) {
        List<Surreal> numbers =
                values.stream().flatMap(value -> value.asNumber().stream()).toList();
        Sentence adding = numbers.stream().allMatch(number -> number.rational().isPresent())
                ? Sentence.words("It is a theorem that games worth fractions add as those fractions do.")
                : Sentence.of(
                        "Numbers add as they do in algebra, with {} in the place of a letter. Their order does not matter.",
                        Surreal.OMEGA);
        if (numbers.size() == values.size()) {
            return adding;
        }
        return Sentence.words("Collect the numbers, and apart from them the short games.")
                .then(
                        values.stream().anyMatch(value -> !value.heap().isZero())
                                ? "Heaps go together by the nim-sum."
                                : "")
                .then("Nobody wants to move in a number, so it just stands beside the rest.");
    }

    /** The sums of like terms, where there are several powers of ω and several terms of one. */
    private static List<Sentence.Maths> powers(List<LongGame> values) {
        Map<NormalForm, List<LongGame>> like = values.stream()
                .flatMap(value -> value.asNumber().flatMap(Surreal::normalForm).stream())
                .flatMap(form -> form.terms().stream())
                .collect(groupingBy(
                        NormalForm.Term::exponent,
                        () -> new TreeMap<>(Comparator.reverseOrder()),
                        mapping(
                                term -> LongGame.of(Surreal.of(NormalForm.of(term.coefficient(), term.exponent()))),
                                toList())));
        return like.values().stream()
                .filter(terms -> like.size() > 1 && terms.size() > 1)
                .limit(MOST_POWERS)
                .map(terms ->
                        Formulas.equal(Formulas.longSum(terms), terms.stream().reduce(LongGame.ZERO, LongGame::plus)))
                .toList();
    }

    /** Every part must be impartial. By the mex rule it then has a move to each smaller heap. */
    List<Step> nimSum() {
        Sum sum = Drawing.sum(pieces);
        List<Ordinal> sizes =
                values().stream().map(value -> value.asHeap().orElseThrow()).toList();
        OrdinalColumns columns = new OrdinalColumns(IntStream.range(0, sizes.size())
                .mapToObj(part ->
                        new OrdinalColumns.Row(naming().plain(part, sum.titleInSentence(part)), sizes.get(part)))
                .toList());
        List<Step> steps = new ArrayList<>(new OrdinalNimSum(columns, (part, left) -> {
                    SumMove move = Convention.NORMAL
                            .solver(sum)
                            .winningMoves(Player.LEFT)
                            .filter(win -> win.part() == part)
                            .findFirst()
                            .orElseThrow();
                    return new ImpartialSum.Change(
                            part, naming().phrase(pieces, move), () -> SumPicture.showing(pieces, move));
                })
                .steps());
        steps.set(0, steps.get(0).after(Sentence.words("Each part equals a Nim heap, whose size is an ordinal.")));
        return steps;
    }
}
