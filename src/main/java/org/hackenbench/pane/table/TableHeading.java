package org.hackenbench.pane.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Tabulation;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.topics.Subject;

/** What a table holds, in words where its formula has a plain reading. */
public final class TableHeading {
    private static final Pattern CALL = Pattern.compile("(?s)(\\p{L}+)\\s*\\((.*)\\)");
    private static final Pattern NUMBER_EDGE = Pattern.compile("(?<=[0-9])(?![0-9])|(?<![0-9])(?=[0-9])");
    /** Some letters in quotes, which may be repeated a number of times. */
    private static final Pattern RUN =
            Pattern.compile(" *\"([A-Za-z.]+)\" *(?:\\* *(?:([a-z]|[0-9]+)|\\(([a-z0-9 +-]+)\\)))? *(?:\\+|$)");

    private static final Map<String, String> MEASURES = Map.of(
            "grundy",
            "Grundy values",
            "outcome",
            "Outcomes",
            "temperature",
            "Temperatures",
            "mean",
            "Means",
            "atomicWeight",
            "Atomic weights",
            "birthday",
            "Birthdays",
            "genus",
            "Genera",
            "misereGrundy",
            "Misère Grundy values");
    private static final Pattern NIM_OPERATION =
            Pattern.compile("nim(Sum|Product) *\\( *(\\*?[a-z0-9]) *, *(\\*?[a-z0-9]) *\\)");
    /** Arithmetic on single letters, which reads the same as mathematics. */
    private static final Pattern ARITHMETIC = Pattern.compile("(?:[-+*⊕⊗()0-9 ]|\\b[a-z]\\b)+");
    /** A word in quotes with its size after it, as a family of graphs is written. */
    private static final Pattern FAMILY =
            Pattern.compile(" *\"(\\p{L}+) *\" *\\+ *(?:([a-z])|\\(([a-z0-9 +*-]+)\\)) *");
    /** Rows and columns joined to a size. */
    private static final Pattern GRID =
            Pattern.compile(" *\"grid *(?:\" *\\+ *([a-z]) *\\+ *\"|([0-9]+)) *x *(?:\" *\\+ *([a-z])|([0-9]+)\") *");

    private static final String MISERE = ", misère";
    private static final int LONGEST = 130;
    private static final int SAMPLES = 8;
    private static final BigInteger SMALL = BigInteger.valueOf(12);

    private TableHeading() {}

    public static TextRun of(Tabulation table) {
        return of(table, true);
    }

    /** With the games as they were typed. */
    public static TextRun brief(Tabulation table) {
        return of(table, false);
    }

    private static TextRun of(Tabulation table, boolean worded) {
        String formula = table.heading().replace(MISERE, "");
        Matcher nim = NIM_OPERATION.matcher(formula);
        if (nim.matches()) {
            boolean sum = nim.group(1).equals("Sum");
            return Prose.of(
                    "The nim-{} {}",
                    sum ? "sums" : "products",
                    TextRun.math(nim.group(2) + (sum ? " \\oplus " : " \\otimes ") + nim.group(3)));
        }
        String signed = formula.replaceAll("\\bxor\\b", "⊕");
        if (ARITHMETIC.matcher(signed).matches() && table.isArithmetic()) {
            return arithmetic(signed);
        }
        boolean misere = !formula.equals(table.heading());
        Matcher call = CALL.matcher(formula);
        boolean measured = call.matches() && MEASURES.containsKey(call.group(1)) && isBalanced(call.group(2));
        String games = measured ? call.group(2) : formula;
        String what = TablePlot.suits(table) && !TablePlot.isOfValues(table)
                ? "P-positions"
                : measured ? requireNonNull(MEASURES.get(call.group(1))) : misere ? "" : "Values";
        if (games.isEmpty()) {
            return Prose.NOTHING;
        }
        TextRun subject = (worded ? positions(table, games) : Optional.<TextRun>empty())
                .orElse(Prose.of("{}", Ascii.truncate(games, 48, "…")));
        return Prose.of("{}{}{}", what.isEmpty() ? "" : what + " of ", subject, misere ? ", under misère play" : "");
    }

    private static boolean isBalanced(String text) {
        int depth = 0;
        for (int i = 0; i < text.length() && depth >= 0; i++) {
            depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
        }
        return depth == 0;
    }

    /** A star after a term multiplies it, and any other makes a nimber. */
    private static TextRun arithmetic(String formula) {
        String tex = formula.replaceAll("(?<=[a-z0-9)]) *\\*", "\\\\cdot ")
                .replace("*", "{*}")
                .replace("⊗", "\\otimes ")
                .replace("⊕", "\\oplus ");
        String signs = tex.contains("cdot") ? "" : formula.replaceAll("[*a-z0-9 ]", "");
        return Prose.of(
                "{} {}",
                signs.equals("⊗") ? "The nim-products" : signs.equals("⊕") ? "The nim-sums" : "Values of",
                TextRun.math(tex));
    }

    /** Only where the formula is a sum of rulesets' positions. Any other function would be lost from the words. */
    private static Optional<TextRun> positions(Tabulation table, String formula) {
        List<Tabulation.Cell> small = table.cells().stream()
                .filter(cell -> Stream.of(cell.column(), table.variables().size() < 2 ? cell.column() : cell.row())
                        .allMatch(number -> number.compareTo(BigInteger.ONE) > 0 && number.compareTo(SMALL) <= 0))
                .toList();
        Map<Tabulation.Cell, Sum> games = new LinkedHashMap<>();
        for (int i = 0; i < Math.min(SAMPLES, small.size()); i++) {
            Tabulation.Cell cell = small.get(i * small.size() / Math.min(SAMPLES, small.size()));
            table.game(cell).ifPresent(game -> games.put(cell, game));
        }
        List<Position> terms =
                games.values().stream().findFirst().map(Sum::terms).orElse(List.of());
        long calls = Pattern.compile("\\p{L}\\s*\\(").matcher(formula).results().count();
        if (games.size() < 2
                || calls != terms.size()
                || terms.stream().anyMatch(term -> term.ruleset().isEmpty())) {
            return Optional.empty();
        }
        return general(table, games)
                .or(() -> terms.size() == 1
                        ? graphs(formula)
                                .or(() -> pattern(formula))
                                .map(row -> Prose.of("{} on {}", terms.get(0).title(), row))
                        : Optional.empty())
                .filter(words -> words.content().length() <= LONGEST);
    }

    /** The words of some cells' positions, if they differ only by having the variables' values in the same places. */
    private static Optional<TextRun> general(Tabulation table, Map<Tabulation.Cell, Sum> games) {
        Map<Tabulation.Cell, List<String>> words = Maps.toMap(
                games.keySet(),
                cell -> List.of(NUMBER_EDGE.split(Prose.clause(
                                SumPicture.plain(Subject.of(requireNonNull(games.get(cell)))
                                                .parts())
                                        .description())
                        .content())));
        List<String> first = words.values().iterator().next();
        if (words.values().stream().anyMatch(own -> own.size() != first.size())) {
            return Optional.empty();
        }
        List<String> names = table.variables();
        List<Object> pieces = new ArrayList<>();
        Set<String> used = new HashSet<>();
        for (int i = 0; i < first.size(); i++) {
            int place = i;
            Predicate<Function<Tabulation.Cell, Object>> holds = token -> words.entrySet().stream()
                    .allMatch(own -> own.getValue()
                            .get(place)
                            .equals(token.apply(own.getKey()).toString()));
            if (holds.test(cell -> first.get(place))) {
                pieces.add(first.get(i));
            } else if (holds.test(Tabulation.Cell::column) != holds.test(Tabulation.Cell::row)) {
                String name = names.get(holds.test(Tabulation.Cell::row) ? 0 : names.size() - 1);
                used.add(name);
                pieces.add(name.matches("[a-z]") ? TextRun.math(name) : name);
            } else {
                return Optional.empty();
            }
        }
        return used.containsAll(names) ? Optional.of(Prose.joined("", pieces)) : Optional.empty();
    }

    /** A family of graphs whose size is a variable. */
    private static Optional<TextRun> graphs(String formula) {
        Matcher call = CALL.matcher(formula);
        String argument = call.matches() ? call.group(2) : "";
        Matcher grid = GRID.matcher(argument);
        if (grid.matches()) {
            return Optional.of(Prose.of("the {} grid", TextRun.math(either(grid, 1) + " \\times " + either(grid, 3))));
        }
        Matcher family = FAMILY.matcher(argument);
        return family.matches() && Set.of("path", "cycle", "star", "clique").contains(family.group(1))
                ? Optional.of(Prose.of(
                        "a {} of {} vertices",
                        family.group(1),
                        TextRun.math(either(family, 2)
                                .replaceAll("(?<=[0-9]) *\\* *(?=[a-z])", "")
                                .replace("*", "\\cdot "))))
                : Optional.empty();
    }

    /** A group, or else the next. */
    private static String either(Matcher match, int group) {
        return match.group(match.group(group) != null ? group : group + 1);
    }

    /** A row that is joined from runs of letters, with a power for each that repeats. */
    private static Optional<TextRun> pattern(String formula) {
        Matcher call = CALL.matcher(formula);
        if (!call.matches() || !RUN.matcher(call.group(2)).replaceAll("").isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(TextRun.math(RUN.matcher(call.group(2))
                .results()
                .map(run -> {
                    String letters = "\\mathrm{" + run.group(1).replace(".", "{\\square}") + "}";
                    String power = run.group(2) != null ? run.group(2) : run.group(3);
                    return power == null
                            ? letters
                            : (run.group(1).length() > 1 ? "(" + letters + ")" : letters) + "^{" + power + "}";
                })
                .collect(joining("\\,"))));
    }
}
