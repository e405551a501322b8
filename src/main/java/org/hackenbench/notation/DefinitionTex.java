package org.hackenbench.notation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Typesets a definition from its own text, sign by sign. Nothing of that text reaches TeX unread. */
public final class DefinitionTex {
    private static final int LONGEST = 600;
    private static final Pattern TOKEN = Pattern.compile(
            "\"[^\"]*+\"|[A-Za-z][A-Za-z0-9_]*+|[0-9]++|\\\\[{}]|:=|[<>!=]=|\\.\\.\\.?|\\|\\||<\\||\\|>|\\+-|\\S");
    private static final Set<String> WORDS = Set.of("for", "if", "from", "to", "and", "or", "not", "div", "mod");
    private static final Map<String, String> SIGNS =
            Splitter.onPattern("\\s+").withKeyValueSeparator('~').split("""
            {~\\{ }~\\} \\{~\\{ \\}~\\} |~\\mid ||~\\parallel <=~\\le >=~\\ge !=~\\ne ==~= :=~\\mathrel{:=} ..~\\mathinner{..} ...~\\mathinner{..}
            in~\\in xor~\\oplus ·~\\cdot ×~\\times ±~\\pm +-~\\pm ↑~{\\uparrow} ↓~{\\downarrow} v~{\\downarrow} ⇑~{\\Uparrow} ⇓~{\\Downarrow}
            …~\\mathinner{..} !~{!} ^~{\\uparrow} *~{*} ⊗~\\otimes ∫~\\int ¬~\\not %~\\bmod <|~\\lhd |>~\\rhd
            omega~\\omega √~\\surd""");

    private DefinitionTex() {}

    public static String of(Definition definition) {
        List<String> tokens = TOKEN.matcher(Ascii.truncate(definition.span().text(), LONGEST, ""))
                .results()
                .map(MatchResult::group)
                .toList();
        StringBuilder tex = new StringBuilder();
        int scriptEnd = -2;
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            boolean operator = i > 0 && i + 1 < tokens.size() && isArithmetic(tokens.get(i - 1), tokens.get(i + 1));
            if (i + 1 < tokens.size()
                    && (token.equals("_")
                            || (token.equals("^")
                                    && i > 0
                                    && (tokens.get(i - 1).matches("∫|omega") || scriptEnd == i - 1)))) {
                int from = i + 1;
                i = scriptEnd =
                        endOfScript(tokens, from, i == 0 || !tokens.get(i - 1).equals("omega"));
                int brace = i > from && tokens.get(from).equals("{") ? 1 : 0;
                tex.append(tokens.subList(from + brace, i + 1 - brace).stream()
                        .map(DefinitionTex::spell)
                        .collect(joining(" ", "{}" + token + "{", "} ")));
            } else if (operator && token.equals("^")) {
                tex.append("^{").append(spell(tokens.get(++i))).append("} ");
            } else {
                tex.append(operator && token.equals("*") ? "\\cdot" : spell(token))
                        .append(' ');
            }
        }
        return tex.toString().replace(" , ", ", ");
    }

    /** A script is a bracket, one token with any minus before it, or, except after omega, a fraction. */
    private static int endOfScript(List<String> tokens, int from, boolean fractions) {
        int at = from;
        for (int depth = 0; at < tokens.size() - 1; at++) {
            depth += tokens.get(at).matches("[({]") ? 1 : tokens.get(at).matches("[)}]") ? -1 : 0;
            if (depth <= 0
                    && (fractions
                            ? !tokens.get(at).equals("/") && !tokens.get(at + 1).equals("/")
                            : !tokens.get(at).equals("-"))) {
                break;
            }
        }
        return at;
    }

    /** Between these tokens ^ is a power and * a product, as in 2^n, and neither is a game. */
    private static boolean isArithmetic(String before, String after) {
        return isOperand(before)
                && isOperand(after)
                && !after.equals(")")
                && (before.matches("[a-z)]") || after.matches("[a-z]"));
    }

    private static boolean isOperand(String token) {
        return token.matches("[0-9]+|[a-uw-z]|\\)");
    }

    private static String spell(String token) {
        if (SIGNS.containsKey(token)) {
            return requireNonNull(SIGNS.get(token));
        }
        if (WORDS.contains(token)) {
            return "\\;\\mathrm{" + token + "}\\;";
        }
        return token.matches("[A-Za-z]|[0-9]+|[-+=<>()\\[\\],/:]") ? token : Format.LATEX.verbatim(token);
    }
}
