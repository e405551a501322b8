package org.hackenbench.notation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in an expression. It passes over spaces, except in the methods that say otherwise. */
final class Cursor {
    static final char END = '\uFFFF';

    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}0-9_]*+");

    private final Source source;
    private final String text;
    private final Set<String> hints = new LinkedHashSet<>();
    private final int end;
    private int at;

    /** It sees nothing beyond the span. */
    Cursor(Span span) {
        source = span.source();
        at = span.start();
        end = at + span.length();
        text = source.text();
    }

    /** The name that comes next, or nothing. */
    String word() {
        position();
        Matcher word = look(WORD);
        return word == null ? "" : word.group();
    }

    boolean takeWord(String expected) {
        return sees(expected) && word().equals(expected) && take(expected);
    }

    /** The index of the next character that is no space. */
    int position() {
        while (at < end && text.charAt(at) == ' ') {
            at++;
        }
        return at;
    }

    void moveTo(int index) {
        at = index;
    }

    char peek() {
        return charAt(position());
    }

    /** The very next character, even if it is a space. */
    char touching() {
        return charAt(at);
    }

    char charAt(int index) {
        return index < end ? text.charAt(index) : END;
    }

    boolean atEnd() {
        return position() >= end;
    }

    boolean sees(String expected) {
        return text.startsWith(expected, position()) && at + expected.length() <= end;
    }

    boolean take(String expected) {
        boolean seen = sees(expected);
        at += seen ? expected.length() : 0;
        return seen;
    }

    /** Matches at the very next character without moving, or gives null. */
    @Nullable
    Matcher look(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, end);
        return matcher.lookingAt() ? matcher : null;
    }

    /** Matches at the very next character and moves past the match, or gives null. */
    @Nullable
    Matcher match(Pattern pattern) {
        Matcher matcher = look(pattern);
        at = matcher != null ? matcher.end() : at;
        return matcher;
    }

    Span span(int from, int to) {
        return new Span(source, from, to);
    }

    /** From an index up to here. */
    Span since(int start) {
        return span(start, at).strip();
    }

    void checkDepth(int depth, int deepest) {
        if (depth > deepest) {
            throw span(position(), position()).error("the nesting is past the limit of " + deepest + " levels");
        }
    }

    /** A refusal of the next character. */
    NotationException unexpected(String expected) {
        if (atEnd()) {
            return span(at, at).error("expected " + expected + ", but the text ends");
        }
        int character = text.codePointAt(at);
        String name = Character.isISOControl(character)
                ? "the control character " + character
                : sees(OmegaReader.OMEGA) ? OmegaReader.OMEGA : "\"" + Character.toString(character) + "\"";
        return span(at, at + Character.charCount(character))
                .error("expected " + expected + ", but found " + name + advice(character));
    }

    private String advice(int character) {
        if (character == '…' || sees("...")) {
            return at > 0 && Numerals.isDigit(text.charAt(at - 1))
                    ? "; write a decimal that goes on for ever as a fraction, or with brackets round what repeats, as in 0.1(6)"
                    : "; dots stand only after the options in braces, as in {0,1,2,...|}, and in a stalk";
        }
        return switch (character) {
            case '=', '<', '>', '¬' -> "; a relation must stand alone, as in G := {0|1}; G = 1/2";
            case '≡' -> "; forms are not tested for identity, so write = for equal values";
            case '_' -> "; a subscript cools a game in brackets, as in {4|0}_1";
            case '.' -> "; Norton's product is written like 3.↑ or G.(1*)";
            default -> "";
        };
    }

    /** Forgets the notes after the first few, which a reading that failed has left. */
    void keepHints(int count) {
        hints.retainAll(Set.copyOf(hints().subList(0, count)));
    }

    /** Notes how a spelling was read where a reader might mean something else. */
    void hint(String hint) {
        hints.add(hint);
    }

    List<String> hints() {
        return List.copyOf(hints);
    }
}
