package org.hackenbench.notation;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites pasted text, from PDFs or LaTeX sources, in the parser's own spellings. */
final class Cleaner {
    private static final Pattern COMMAND = Pattern.compile("\\\\(?:([a-zA-Z]+)\\s*|(.))", Pattern.DOTALL);
    private static final Pattern FRACTION =
            Pattern.compile("(?:\\{\\s*([-−]?)(\\d+)\\s*}|(\\d))\\s*(?:\\{\\s*(\\d+)\\s*}|(\\d))");
    private static final Pattern RECURRING = Pattern.compile("\\{([0-9]++)}");
    private static final Pattern SHORT_FRACTION =
            Pattern.compile("([0-9])\\s*+(?:\\\\omega(?![a-zA-Z])|\\{\\\\omega})");
    private static final Pattern SIGN_WORDS = Pattern.compile("(?i)(?<!\\p{L})(?:up|down|star)++(?![\\p{L}(])");
    /** What only places a formula on the page: its environment, its number, and a bracket that is not printed. */
    private static final Pattern LAYOUT = Pattern.compile(
            "\\\\(?:begin|end) *+\\{(?:equation|align|aligned|eqnarray|split"
                    + "|gather|gathered|multline|displaymath|math)\\*?}|\\\\(?:label|tag\\*?) *+\\{[^{}]*+}|\\\\(?:left|right)\\.(?![0-9])");

    private static final char STRUCK_OUT = '\u0338';
    private static final String SYMBOLS = "*↑↓⇑⇓+-±,";

    private static final char INVISIBLE_TIMES = '\u2062';

    private final String typed;
    private final Matcher command;
    private final Matcher words;
    private final Matcher layout;
    private final Matcher recurring;
    private final StringBuilder text = new StringBuilder();
    private final Deque<Brace> open = new ArrayDeque<>();
    private int[] origins;
    private int at;

    /** Where the text last ended in a number that is complete, so that no digit may run on from it. */
    private int numberEnd = -1;

    /** What an open brace of the typed text is for. */
    private enum Brace {
        PLAIN,
        WRAPPER,
        /** The first argument of \Game. */
        LEFT_OPTIONS,
        RIGHT_OPTIONS,
        /** The first argument of a fraction that is not of two whole numbers. */
        NUMERATOR,
        DENOMINATOR
    }

    private Cleaner(String typed) {
        this.typed = typed;
        this.command = COMMAND.matcher(typed);
        this.words = SIGN_WORDS.matcher(typed).useTransparentBounds(true);
        this.layout = LAYOUT.matcher(typed);
        this.recurring = RECURRING.matcher(typed);
        this.origins = new int[typed.length() + 1];
    }

    static Source clean(String typed) {
        Cleaner cleaner = new Cleaner(typed);
        while (cleaner.at < typed.length()) {
            cleaner.step();
        }
        return cleaner.source();
    }

    private Source source() {
        origins[text.length()] = typed.length();
        return Alignment.removed(new Source(typed, text.toString(), origins));
    }

    private void step() {
        int character = typed.codePointAt(at);
        if (character == '\\' && layout.region(at, typed.length()).lookingAt()) {
            endNumber();
            at = layout.end();
            return;
        }
        if (at + 1 < typed.length() && typed.charAt(at + 1) == STRUCK_OUT) {
            emit(" ¬" + Spellings.character(character));
            at += 2;
            return;
        }
        if (character == '\\' && command.region(at, typed.length()).lookingAt()) {
            command(command.group(1) != null ? command.group(1) : command.group(2));
            return;
        }
        if ("udsUDS".indexOf(character) >= 0 && words.region(at, typed.length()).lookingAt()) {
            emit(Ascii.toLowerCase(words.group())
                    .replace("up", "↑")
                    .replace("down", "↓")
                    .replace("star", "*"));
            at = words.end();
            return;
        }
        String spelling = Spellings.character(character);
        if (spelling.equals("{")) {
            open.push(Brace.PLAIN);
        }
        if (spelling.equals("}")) {
            closeBrace();
        } else {
            emit(spelling);
        }
        if (character == '$' || character == INVISIBLE_TIMES || spelling.length() > 1) {
            endNumber();
        }
        at += Character.charCount(character);
    }

    private void closeBrace() {
        Brace brace = open.isEmpty() ? Brace.PLAIN : open.pop();
        switch (brace) {
            case LEFT_OPTIONS ->
                second(" | ", Brace.RIGHT_OPTIONS, "\\Game takes Left's options and then Right's, each in braces");
            case NUMERATOR ->
                second(")/(", Brace.DENOMINATOR, "a fraction needs both its sides in braces, as in \\frac{1}{\\omega}");
            case RIGHT_OPTIONS -> emit("\\}");
            case DENOMINATOR -> emit("))");
            case PLAIN -> closePlain();
            case WRAPPER -> {}
        }
    }

    /** Goes on to a command's second argument. */
    private void second(String between, Brace brace, String refusal) {
        int next = CharMatcher.whitespace().negate().indexIn(typed, at + 1);
        if (next < 0 || typed.charAt(next) != '{') {
            throw error(at + 1, refusal);
        }
        emit(between);
        open.push(brace);
        at = next;
    }

    /** A single symbol in braces is the bare symbol, except as the subscript of a tiny. */
    private void closePlain() {
        int start = text.length() - 2;
        if (start >= 0
                && text.charAt(start) == '{'
                && SYMBOLS.indexOf(text.charAt(start + 1)) >= 0
                && (start == 0 || "_\\⧾⧿".indexOf(text.charAt(start - 1)) < 0)) {
            text.deleteCharAt(start);
        } else {
            emit("}");
        }
    }

    private void command(String name) {
        int end = command.end();
        String spelling = Spellings.command(name);
        if (spelling != null) {
            emit(spelling);
            endNumber();
        } else if (Spellings.WRAPPERS.contains(name)) {
            if (typed.startsWith("{", end)) {
                open.push(Brace.WRAPPER);
                end++;
            }
        } else if (name.equals("Game") && typed.startsWith("{", end)) {
            emit("\\{");
            open.push(Brace.LEFT_OPTIONS);
            end++;
        } else if (name.equals("overline")
                && recurring.region(end, typed.length()).lookingAt()
                && endsInDecimal()) {
            emit("(" + recurring.group(1) + ")");
            end = recurring.end();
        } else if (Spellings.FRACTIONS.contains(name)) {
            end = fraction(end);
        } else {
            throw error(end, "the TeX command \\" + name + " is not part of the notation");
        }
        at = end;
    }

    private int fraction(int from) {
        Matcher parts = FRACTION.matcher(typed).region(from, typed.length());
        if (!parts.lookingAt()) {
            Matcher small = SHORT_FRACTION.matcher(typed).region(from, typed.length());
            if (small.lookingAt()) {
                emit("(" + small.group(1) + "/omega)");
                return small.end();
            }
            if (!typed.startsWith("{", from)) {
                throw error(from, "a fraction needs both its sides in braces, as in \\frac{1}{\\omega}");
            }
            emit("((");
            open.push(Brace.NUMERATOR);
            return from + 1;
        }
        String numerator = parts.group(2) != null ? parts.group(2) : parts.group(3);
        String denominator = parts.group(4) != null ? parts.group(4) : parts.group(5);
        boolean mixed = endsInDigit();
        boolean negative = parts.group(1) != null && !parts.group(1).isEmpty();
        if (negative && mixed) {
            throw error(parts.end(), "the fraction of a mixed number cannot be negative");
        }
        if (!text.isEmpty() && "/^.".indexOf(text.charAt(text.length() - 1)) >= 0 && !isAfterIntegral()) {
            throw error(parts.end(), "put this fraction in parentheses");
        }
        emit((negative ? "-" : mixed ? " " : "") + numerator + "/" + denominator);
        endNumber();
        return parts.end();
    }

    private boolean endsInDigit() {
        return !text.isEmpty() && Numerals.isDigit(text.charAt(text.length() - 1));
    }

    private boolean endsInDecimal() {
        int before = CharMatcher.inRange('0', '9').negate().lastIndexIn(text);
        return before >= 0 && text.charAt(before) == '.';
    }

    private boolean isAfterIntegral() {
        return text.length() > 1 && text.charAt(text.length() - 2) == '∫';
    }

    private void endNumber() {
        numberEnd = endsInDigit() ? text.length() : -1;
    }

    private NotationException error(int end, String reason) {
        return new NotationException(reason, typed.codePointCount(0, at) + 1, at, end, List.of());
    }

    private void emit(String spelling) {
        if (numberEnd == text.length() && !spelling.isEmpty() && Numerals.isDigit(spelling.charAt(0))) {
            throw error(
                    at + 1, "this digit would run on from the number before it; put a sign or a comma between them");
        }
        if (spelling.equals(OmegaReader.OMEGA) && text.indexOf(spelling, text.length() - spelling.length()) >= 0) {
            emit(" ");
        }
        int length = text.length() + spelling.length();
        if (length >= origins.length) {
            origins = Arrays.copyOf(origins, length * 2);
        }
        Arrays.fill(origins, text.length(), length, at);
        text.append(spelling);
    }
}
