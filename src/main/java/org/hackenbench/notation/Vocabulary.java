package org.hackenbench.notation;

import static java.util.Map.entry;

import com.google.common.primitives.Ints;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.hackenbench.value.loopy.LoopyNames;

/**
 * The names that an expression may use. Users' names keep their letter case and come first; the others ignore it.
 *
 * @param functions which are loaded only if a name is no other kind, since that takes a while
 */
public record Vocabulary(List<String> rulesets, Supplier<List<String>> functions, Map<String, Definition> definitions) {
    static final String FAR_STAR = "farStar";
    private static final Set<String> INFINITE = Set.of("infinity", "inf", "epsilon");

    private static final Set<String> RECENT =
            Set.of("impartial", "dicot", "upsum", "downsum", "degree", "gamevalue", "signs");

    /** CGSuite's names for what is called otherwise here. */
    private static final Map<String, String> OTHER_NAMES = Map.ofEntries(
            entry("takeandbreak", "Octal"),
            entry("nimvalue", "grundy"),
            entry("outcomeclass", "outcome"),
            entry("reducedcanonicalform", "reduced"),
            entry("nortonproduct", "norton"),
            entry("conwayproduct", "product"),
            entry("uptimalexpansion", "uptimal"),
            entry("miserenimvalue", "misereGrundy"));

    public Vocabulary withoutDefinitions() {
        return new Vocabulary(rulesets, functions, Map.of());
    }

    /** With more definitions, which hide any others of their names. */
    public Vocabulary with(Collection<Definition> more) {
        Map<String, Definition> all = new LinkedHashMap<>(definitions);
        more.forEach(definition -> all.put(definition.name(), definition));
        return more.isEmpty() ? this : new Vocabulary(rulesets, functions, all);
    }

    static Optional<String> find(List<String> names, String word) {
        String ours = OTHER_NAMES.getOrDefault(word.toLowerCase(Locale.ROOT), word);
        return names.stream().filter(ours::equalsIgnoreCase).findFirst();
    }

    /** Whether the word is a function that came after users could first take its name with a plain =. */
    static boolean isRecent(String word) {
        return RECENT.contains(word.toLowerCase(Locale.ROOT));
    }

    boolean knows(String word) {
        return definitions.containsKey(word)
                || word.matches("v+[0-9]*|(?i:[tm]iny.*)")
                || LoopyNames.read(word).isPresent()
                || word.equalsIgnoreCase(FAR_STAR)
                || find(rulesets, word).or(() -> find(functions.get(), word)).isPresent();
    }

    /** The refusal of a word that is no name. Another is suggested only if a slip or two would explain it. */
    NotationException unknown(Span word) {
        return refusal(word).ofUnknown(word.text());
    }

    private NotationException refusal(Span word) {
        String lower = word.text().toLowerCase(Locale.ROOT);
        if (LoopyNames.read(lower).isPresent()) {
            return word.error("unknown name " + word.text() + "; did you mean " + lower + "?", lower);
        }
        int lowered = word.text().indexOf('_');
        if (lowered > 0 && definitions.containsKey(word.text().substring(0, lowered))) {
            String name = word.text().substring(0, lowered);
            return word.error(
                    "unknown name " + word.brief() + "; to cool " + name + " by t, write cool(" + name + ", t)");
        }
        if (INFINITE.contains(lower)) {
            return word.error(word.text()
                    + " is no one number: write omega for the simplest infinite one, and 1/omega for its inverse");
        }
        if (lower.matches("omega[0-9]+")) {
            return word.error(
                    "write the count first, as in " + lower.substring("omega".length()) + "·omega, or a power with ^");
        }
        String typed = word.brief().toLowerCase(Locale.ROOT);
        ToIntFunction<String> slips = name -> distance(typed, name.toLowerCase(Locale.ROOT));
        return Stream.of(
                        definitions.keySet(),
                        rulesets,
                        functions.get(),
                        List.of("Tiny", "Miny", "BoardGame", FAR_STAR, OmegaReader.OMEGA))
                .flatMap(Collection::stream)
                .filter(name -> !name.equals(word.text()) && slips.applyAsInt(name) <= Math.min(2, typed.length() / 4))
                .min(Comparator.comparingInt(slips))
                .map(name -> word.error("unknown name " + word.brief() + "; did you mean " + name + "?", name))
                .orElseGet(() -> word.error("unknown name " + word.brief()));
    }

    /** The fewest letters to add, drop, change or exchange with a neighbour. */
    private static int distance(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                cost[i][j] = i == 0 || j == 0
                        ? i + j
                        : Ints.min(
                                cost[i - 1][j] + 1,
                                cost[i][j - 1] + 1,
                                cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1));
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
