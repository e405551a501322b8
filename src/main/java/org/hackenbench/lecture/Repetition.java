package org.hackenbench.lecture;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Set;
import java.util.regex.Pattern;
import org.hackenbench.figure.TextRun;

/** Tells whether the lecturer's text already says what the program would add. */
public final class Repetition {
    /** The share of a rule's words that a text must have. */
    private static final double MOST_WORDS = 0.7;

    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");
    private static final Pattern SENTENCE = Pattern.compile("(?<=[.?]) ");
    private static final ImmutableSet<String> SLIGHT =
            ImmutableSet.of("the", "and", "that", "whic", "may", "any", "all", "with", "its", "but");

    private static final Pattern LAST_LOSES = Pattern.compile("\\blast\\b[^.]*\\bloses");
    private static final Pattern ASKING = Pattern.compile(
            "\\?$|^\\W*(find|compute|calculate|determine|decide|give|list|work out|evaluate|draw|sketch|plot|mark|state|simplify|reduce|fill|complete)\\b");

    /** How one of the program's questions begins, and what a sentence has that asks the same. */
    private static final ImmutableMap<String, String> ASKED = ImmutableMap.of(
            "Who wins",
            "who wins|which player wins",
            "Find the value",
            "(the|its) (grundy |nim.)?value( of (this|the) (game|position|sum))?[.?]|^evaluate",
            "Find every winning",
            "(every|all|each)\\b.* winning (first |opening )?move",
            "Find the canonical",
            "(the|its) canonical form|^simplify",
            "Draw the thermograph",
            "(draw|sketch|plot)\\b.* thermograph",
            "Give the mean",
            "mean\\b.* temperature|temperature\\b.* mean",
            "Fill in the table",
            "(fill in|complete) the table");

    private Repetition() {}

    /**
     * A rule begins with its game's name and a colon. A text states it if it has most of its other words. The rules of kindred
     * games share many, so the text of another slide must have the name too.
     */
    public static boolean states(String text, boolean beside, String rule) {
        int colon = Math.max(0, rule.indexOf(": "));
        Set<String> own = stems(rule.substring(colon));
        double share = beside && text.contains(rule.substring(0, colon + 1)) ? MOST_WORDS / 2 : MOST_WORDS;
        return (beside || text.contains(rule.substring(0, colon)))
                && Sets.intersection(own, stems(text)).size() >= share * own.size();
    }

    /** A question without its sentences that stand in a text word for word, or that the text asks in its own words. */
    public static TextRun without(String text, TextRun question) {
        String said = Ascii.toLowerCase(text);
        if (question.pieces().stream().anyMatch(TextRun.Piece::isMath)) {
            return question;
        }
        return TextRun.words(Splitter.on(SENTENCE)
                .splitToStream(question.content())
                .filter(each -> !said.contains(Ascii.toLowerCase(each)) && !isAsked(said, each))
                .collect(joining(" ")));
    }

    private static boolean isAsked(String text, String question) {
        if (question.startsWith("Play is misère")) {
            return LAST_LOSES.matcher(text).find();
        }
        return ASKED.entrySet().stream()
                .anyMatch(kind -> question.startsWith(kind.getKey())
                        && Splitter.onPattern("(?<=[.?!:])\\s|\\n")
                                .splitToStream(text)
                                .anyMatch(sentence -> ASKING.matcher(sentence).find()
                                        && Pattern.compile(kind.getValue())
                                                .matcher(sentence)
                                                .find()));
    }

    private static Set<String> stems(String text) {
        return WORD.matcher(Ascii.toLowerCase(text))
                .results()
                .map(word -> Ascii.truncate(word.group().replaceFirst("s$", ""), 4, ""))
                .filter(stem -> !SLIGHT.contains(stem))
                .collect(toSet());
    }
}
