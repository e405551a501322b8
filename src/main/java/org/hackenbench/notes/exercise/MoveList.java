package org.hackenbench.notes.exercise;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hackenbench.explain.Sentence;
import org.hackenbench.notation.Format;

/** Several moves in a few words. Those that differ in one number share the rest: "colour vertex 1, 3 or 4". */
final class MoveList {
    private static final Pattern PLACE = Pattern.compile("[0-9]+|\\([0-9]+,[0-9]+\\)");

    private MoveList() {}

    static Sentence of(List<Sentence> moves) {
        return shared(moves)
                .map(Sentence::words)
                .orElseGet(() -> moves.stream()
                        .reduce((all, next) -> Sentence.of("{}; {}", all, next))
                        .orElseThrow());
    }

    static boolean areAlike(List<Sentence> moves) {
        return shared(moves).isPresent();
    }

    private static Optional<String> shared(List<Sentence> moves) {
        List<String> texts =
                moves.stream().map(move -> move.plain(Format.UNICODE)).toList();
        List<List<String>> words =
                texts.stream().map(Splitter.on(' ')::splitToList).toList();
        List<String> first = words.get(0);
        if (moves.stream().flatMap(move -> move.pieces().stream()).anyMatch(Sentence.Maths.class::isInstance)
                || texts.stream().anyMatch(text -> text.contains(", ") || text.contains(" and "))
                || words.stream().anyMatch(own -> own.size() != first.size())) {
            return Optional.empty();
        }
        int[] differing = IntStream.range(0, first.size())
                .filter(i -> words.stream().anyMatch(own -> !own.get(i).equals(first.get(i))))
                .toArray();
        if (differing.length != 1) {
            return Optional.empty();
        }
        List<String> places = words.stream().map(own -> own.get(differing[0])).toList();
        List<String> all = new ArrayList<>(first);
        all.set(
                differing[0],
                String.join(", ", places.subList(0, places.size() - 1)) + " or " + Iterables.getLast(places));
        return Optional.of(String.join(" ", all)).filter(any -> places.stream().allMatch(PLACE.asMatchPredicate()));
    }
}
