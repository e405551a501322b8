package org.hackenbench.export;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.escape.Escaper;
import com.google.common.xml.XmlEscapers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hackenbench.document.Activity;
import org.hackenbench.document.Illustration;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.TextRun;
import org.hackenbench.text.MathReading;

/** Writes lines of words and formulas as XHTML, for a screen or for paper. */
abstract class HtmlText {
    static final Escaper XML = XmlEscapers.xmlAttributeEscaper();

    private static final Pattern OPENING = Pattern.compile("[(\\[“‘]+$");
    private static final Pattern BEFORE_REFERENCE = Pattern.compile("\\bSee $|" + OPENING);
    private static final Pattern LAST_WORD = Pattern.compile("(?<= )\\p{L}{1,12} [(\\[“‘]*$");
    private static final int SHORT_FORMULA = 6;
    private static final Pattern CLOSING = Pattern.compile("^[.,;:!?)\\]”’-]+");

    /** Such as "Theorem 2". */
    static final Pattern REFERENCE = Pattern.compile("\\p{Lu}\\p{Ll}+[ \u00A0][0-9]+(?:\\.[0-9]+)*");

    private Map<String, String> targets = Map.of();

    /** Some words in one style. */
    abstract String words(String words, TextRun.Style style);

    /** A formula, with the punctuation that must stay on its first line and on its last. */
    abstract String formula(String tex, List<Figure> positions, boolean displayed, String before, String after);

    abstract String picture(Illustration picture);

    /** Paper has none. */
    String activities(List<Activity> activities) {
        return "";
    }

    /** What follows a formula that has no words beside it. */
    String strut() {
        return "";
    }

    /** Whether the lines have one length, which is known. */
    boolean isPaper() {
        return false;
    }

    /** The attribute for a table that cannot be narrower than some ems. */
    String fitting(double ems) {
        return "";
    }

    /** From now on, each of these names, such as "Theorem 2", is a link to an id. */
    final void link(Map<String, String> ids) {
        targets = ids;
    }

    final String plain(String words) {
        return words(words, TextRun.Style.PLAIN);
    }

    final String display(String tex, List<Figure> positions) {
        return "<p class=\"formula\">" + formula(tex, positions, true, "", "") + "</p>\n";
    }

    final String line(TextRun text, List<Figure> positions) {
        List<TextRun.Piece> pieces = merged(text.pieces());
        StringBuilder html = new StringBuilder();
        for (int i = 0; i < pieces.size(); i++) {
            TextRun.Piece piece = pieces.get(i);
            if (piece.isMath()) {
                html.append(formula(
                        piece.content(), positions, false, plain(opening(pieces, i)), plain(closing(pieces, i))));
            } else {
                String own = piece.content();
                String words = linked(
                        own.substring(
                                closing(pieces, i - 1).length(),
                                own.length() - opening(pieces, i + 1).length()),
                        piece.style());
                html.append(tagged(
                        piece.style().isBold(), "strong", tagged(piece.style().isItalic(), "em", words)));
            }
        }
        return html + (pieces.size() == 1 && pieces.get(0).isMath() ? strut() : "");
    }

    /** A line could end between any two elements. So words in one style are one, and punctuation joins the word before it. */
    private static List<TextRun.Piece> merged(List<TextRun.Piece> pieces) {
        List<TextRun.Piece> all = new ArrayList<>();
        for (TextRun.Piece piece : pieces) {
            TextRun.Piece last = all.isEmpty() ? null : all.get(all.size() - 1);
            String taken = "";
            if (last != null && !last.isMath() && !piece.isMath()) {
                taken = last.style() == piece.style() ? piece.content() : found(CLOSING, piece.content());
                all.set(all.size() - 1, new TextRun.Piece(last.content() + taken, last.style()));
            }
            if (taken.length() < piece.content().length()) {
                all.add(new TextRun.Piece(piece.content().substring(taken.length()), piece.style()));
            }
        }
        return all;
    }

    private static String found(Pattern signs, String words) {
        return signs.matcher(words).results().map(MatchResult::group).collect(joining());
    }

    /** A short formula that ends the paragraph takes the word before it along, so that it has no line to itself. */
    private String opening(List<TextRun.Piece> pieces, int formula) {
        boolean ends = isPaper()
                && formula > 0
                && formula == pieces.size() - 2
                && pieces.get(formula - 1).style() == TextRun.Style.PLAIN
                && closing(pieces, formula).equals(pieces.get(formula + 1).content())
                && MathReading.of(new TextRun(List.of(pieces.get(formula)))).length() <= SHORT_FORMULA;
        String word = ends ? beside(pieces, formula, formula - 1, LAST_WORD) : "";
        return word.isEmpty() ? beside(pieces, formula, formula - 1, OPENING) : word;
    }

    private static String closing(List<TextRun.Piece> pieces, int formula) {
        return beside(pieces, formula, formula + 1, CLOSING);
    }

    private static String beside(List<TextRun.Piece> pieces, int formula, int words, Pattern signs) {
        boolean meet = Math.min(formula, words) >= 0
                && Math.max(formula, words) < pieces.size()
                && pieces.get(formula).isMath()
                && !pieces.get(words).isMath();
        return meet ? found(signs, pieces.get(words).content()) : "";
    }

    /** A name in bold is the heading itself. */
    private String linked(String words, TextRun.Style style) {
        StringBuilder html = new StringBuilder();
        int at = 0;
        for (Matcher name = REFERENCE.matcher(style.isBold() ? "" : words); name.find(); ) {
            String id = targets.get(name.group().replace('\u00A0', ' '));
            if (id != null) {
                String before = found(BEFORE_REFERENCE, words.substring(at, name.start()));
                String after = found(CLOSING, words.substring(name.end()));
                html.append(words(words.substring(at, name.start() - before.length()), style))
                        .append(glued(
                                List.of(anchor(id, name.group(), words(name.group(), style))),
                                words(before, style),
                                words(after, style)));
                at = name.end() + after.length();
            }
        }
        return html + words(words.substring(at), style);
    }

    static String anchor(String id, String title, String html) {
        return "<a href=\"#" + id + "\" title=\"" + XML.escape(title) + "\">" + html + "</a>";
    }

    private static String tagged(boolean wanted, String tag, String html) {
        return wanted ? "<" + tag + ">" + html + "</" + tag + ">" : html;
    }

    static String element(String tag, String attributes, String content) {
        return "<" + tag + attributes + ">" + content + "</" + tag + ">\n";
    }

    static String div(String style, String content) {
        return element("div", " class=\"" + style + "\"", content);
    }

    /** The parts of a formula, between which a line may end. */
    static String glued(List<String> stretches, String before, String after) {
        return IntStream.range(0, stretches.size())
                .mapToObj(i -> {
                    String all = (i == 0 ? before : "") + stretches.get(i) + (i == stretches.size() - 1 ? after : "");
                    return all.equals(stretches.get(i)) ? all : "<span class=\"whole\">" + all + "</span>";
                })
                .collect(joining());
    }

    static IntFunction<String> described(List<Figure> positions) {
        return index -> "("
                + CharMatcher.is('.')
                        .trimTrailingFrom(Illustration.of(positions.get(index)).alternative()) + ")";
    }
}
