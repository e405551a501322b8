package org.hackenbench.notation;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hackenbench.value.surreal.Progression;
import org.hackenbench.value.surreal.Surreal;

/** Reads games with commas between them, which may go on with dots. */
record ListReader(Cursor cursor, Parser parser) {
    private static final Pattern DOTS = Pattern.compile(" *+(?:…|\\. ?\\. ?\\.[. ]*+)");

    /** Games with commas between them. In braces, dots at either end make them the first terms of an endless list. */
    void readInto(Content content) {
        int start = cursor.position();
        boolean backwards = parser.isInBraces() && cursor.match(DOTS) != null;
        boolean dots = backwards && !cursor.take(",");
        List<Span> places = new ArrayList<>();
        List<Expr> order = new ArrayList<>();
        while (!dots) {
            int from = cursor.position();
            order.add(parser.isInBraces() ? parser.repeated(parser.sum(), from) : parser.sum());
            places.add(cursor.since(from));
            boolean more = cursor.take(",");
            dots = parser.isInBraces() && !backwards && cursor.match(DOTS) != null;
            if (!more) {
                break;
            }
        }
        if (!dots && !backwards) {
            for (int i = 0; i < order.size(); i++) {
                content.game(order.get(i), places.get(i));
            }
        } else if ("|}\\".indexOf(cursor.peek()) < 0) {
            throw cursor.since(start)
                    .error(
                            "dots go on for ever, so nothing may follow them; a list with an end is written like {n for n in 1..9|}");
        } else {
            content.game(dots(cursor.since(start), backwards ? Lists.reverse(order) : order), cursor.since(start));
        }
    }

    /** The options of one side, which had dots after them. A note shows how they go on. */
    private Expr dots(Span span, List<Expr> terms) {
        List<Surreal> known =
                terms.stream().flatMap(term -> Constants.of(term).stream()).toList();
        if (known.size() < terms.size()) {
            cursor.hint("The dots are read as numbers that go on for ever, with differences in a constant ratio.");
            return new Expr.Dots(span, terms);
        }
        try {
            Progression progression = Progression.of(known);
            cursor.hint("The dots are read as "
                    + IntStream.of(0, 1)
                            .mapToObj(i -> Format.UNICODE.number(
                                    progression.term(BigInteger.valueOf(terms.size() + (long) i))))
                            .collect(joining(", "))
                    + ", and so on for ever.");
        } catch (IllegalArgumentException e) {
            throw span.error(String.valueOf(e.getMessage()));
        }
        return new Expr.Dots(span, terms);
    }
}
