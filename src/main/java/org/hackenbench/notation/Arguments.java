package org.hackenbench.notation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What stands between the parentheses of a position, with the ways in which rulesets read it.
 *
 * @param typed whether a user wrote them so, and they are not the result of arithmetic
 */
public record Arguments(Span span, boolean typed) {
    private static final Pattern SEPARATOR = Pattern.compile(" *+[,;] *+| ++");

    private static final Pattern TIMES = Pattern.compile("[xX×]");
    private static final Pattern WHOLE = Pattern.compile("[0-9]++");
    private static final Pattern SIZE = Pattern.compile("[0-9]++ *+[xX×] *+[0-9]++");

    private static final Pattern PAIR = Pattern.compile("([0-9]{1,10000}+)(?: *+[,;] *+| ++)([0-9]{1,10000}+)");

    /** The size of a board. */
    public record Size(int rows, int columns) {}

    public Arguments {
        span = span.strip();
    }

    public Arguments(Span span) {
        this(span, true);
    }

    /** Arguments that were worked out, and stand in no text that a user typed. */
    public static Arguments of(String text) {
        return new Arguments(Cleaner.clean(text).whole(), false);
    }

    /** The arguments one by one, where a list in brackets is one argument. */
    public List<Arguments> split() {
        List<Arguments> arguments = new ArrayList<>();
        String text = span.text() + ",";
        int depth = 0;
        for (int from = 0, at = 0; at < text.length(); at++) {
            depth += "[{".indexOf(text.charAt(at)) >= 0 ? 1 : "]}".indexOf(text.charAt(at)) >= 0 ? -1 : 0;
            if (text.charAt(at) == ',' && (depth <= 0 || at == span.length())) {
                arguments.add(new Arguments(span.part(from, at)));
                from = at + 1;
            }
        }
        return arguments;
    }

    /** The text inside the quotes, which are optional. */
    public Span unquoted() {
        return inside("\"", "\"");
    }

    /** The same without any brackets round all of it. */
    public Arguments unbracketed() {
        return new Arguments(new Arguments(inside("[", "]")).inside("{", "}"));
    }

    /** The entries of {@code 3,5,7}, {@code 3 5 7} or {@code [3,5,7]}. */
    public List<Span> entries() {
        Span list = unbracketed().span;
        return list.isEmpty() ? List.of() : list.split(SEPARATOR);
    }

    /** The entries of several arguments, of which none may be left empty. */
    public static List<Span> entries(List<Arguments> arguments) {
        return arguments.stream()
                .flatMap(each -> each.span.isEmpty() ? Stream.of(each.span) : each.entries().stream())
                .toList();
    }

    /** The size written as {@code 3x4}, if that is what stands here. */
    public Optional<Size> size(int most) {
        if (!SIZE.matcher(span.text()).matches()) {
            return Optional.empty();
        }
        List<Span> sides = span.split(TIMES);
        Size size = new Size(
                whole(sides.get(0), "the number of rows", most), whole(sides.get(1), "the number of columns", most));
        if (size.rows == 0 || size.columns == 0) {
            throw span.error("a board needs at least one row and one column");
        }
        return Optional.of(size);
    }

    /** Reads a reply of two whole numbers, such as {@code 3, 5} or {@code (3 5)}. Any other reply gives no numbers. */
    public static List<BigInteger> pair(String reply) {
        Matcher pair =
                PAIR.matcher(reply.strip().replaceFirst("^\\((.*)\\)$", "$1").strip());
        return pair.matches() ? List.of(new BigInteger(pair.group(1)), new BigInteger(pair.group(2))) : List.of();
    }

    public static BigInteger whole(Span entry, String what) {
        if (!WHOLE.matcher(entry.text()).matches()) {
            throw entry.error(
                    entry.isEmpty()
                            ? what + " is missing"
                            : what + " must be a whole number, 0 or more, not " + entry.brief());
        }
        return Numerals.integer(entry.text());
    }

    public static int whole(Span entry, String what, int most) {
        BigInteger number = whole(entry, what);
        if (number.compareTo(BigInteger.valueOf(most)) > 0) {
            throw entry.error(what + " is past the limit of " + most);
        }
        return number.intValue();
    }

    private Span inside(String open, String close) {
        String text = span.text();
        boolean wrapped = text.length() >= 2 && text.startsWith(open) && text.endsWith(close);
        return wrapped ? span.part(1, text.length() - 1).strip() : span;
    }
}
