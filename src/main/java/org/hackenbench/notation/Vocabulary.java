package org.hackenbench.notation;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names that an expression may use. Letter case is ignored. */
public record Vocabulary(List<String> rulesets, List<String> functions) {
    private static final Set<String> LOOPY =
            Set.of("on", "off", "over", "under", "dud", "pass", "upon", "hi", "lo", "tis", "tisn");
    private static final Set<String> INFINITE = Set.of("omega", "infinity", "inf", "epsilon");

    static Optional<String> find(List<String> names, String word) {
        return names.stream().filter(word::equalsIgnoreCase).findFirst();
    }

    /** The refusal of a word that is no name. */
    NotationException unknown(Span word) {
        String lower = word.text().toLowerCase(Locale.ROOT);
        if (LOOPY.contains(lower)) {
            return word.error(word.text() + " is no short game: play in a loopy game need not end");
        }
        if (INFINITE.contains(lower)) {
            return word.error(word.text() + " is no short game: it has infinitely many positions");
        }
        String typed = word.brief().toLowerCase(Locale.ROOT);
        String nearest = Stream.of(rulesets, functions, List.of("Tiny", "Miny"))
                .flatMap(List::stream)
                .min(Comparator.comparingInt(name -> distance(typed, name.toLowerCase(Locale.ROOT))))
                .orElseThrow();
        return word.error("unknown name " + word.brief() + "; the nearest known one is " + nearest, nearest);
    }

    /** Levenshtein's distance. */
    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int replace = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
