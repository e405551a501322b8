package org.hackenbench.notation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes sums so that no minus follows a plus: a difference is G - 1/2, and any other negative term has parentheses. */
public final class Terms {
    /** A negative number or name. A longer term is not among them, since -1^ is not the negative of 1^. */
    private static final Pattern SUBTRACTED = Pattern.compile(
            "[-−]([\\p{N}/⁄]++(?:omega|ω)?|\\\\frac\\{[0-9]++}\\{(?:[0-9]++|\\\\omega)}|omega|ω|\\\\omega|[A-Z]\\w*+(?:\\([^()]*+\\))?)");

    private Terms() {}
    /** Terms that are spelt already, in the order given. No terms make 0. */
    public static String sum(List<String> terms, Format format) {
        return terms.isEmpty()
                ? "0"
                : terms.get(0)
                        + terms.stream()
                                .skip(1)
                                .map(term -> following(term, format))
                                .collect(joining());
    }
    /** A term with the sign that joins it to the one before. */
    public static String following(String term, Format format) {
        Matcher negative = SUBTRACTED.matcher(term);
        if (negative.matches()) {
            return format.spell(" - ", " − ", " - ") + negative.group(1);
        }
        return Stream.of("-", "−", "\\mathrm{{-}").anyMatch(term::startsWith) ? " + (" + term + ")" : " + " + term;
    }
}
