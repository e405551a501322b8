package org.hackenbench.games.turning;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.notation.Arguments;

/** Which coins of a row may be turned together. Places count from 0, and the rightmost goes from heads to tails. */
enum Turning {
    TURNING_TURTLES("Turning Turtles", "one coin or two", "its place, counted from 1"),
    MOCK_TURTLES(
            "Mock Turtles",
            "one, two or three coins",
            "the odious number of its place: 1, 2, 4, 7, 8, 11 and so on, which have an odd number of ones in binary"),
    TWINS("Twins", "exactly two coins", "its place, counted from 0"),
    TRIPLETS(
            "Triplets",
            "exactly three coins",
            "0, 0, and then the odious numbers 1, 2, 4, 7, 8, 11 and so on, by its place"),
    RULER("Ruler", "any run of neighbouring coins", "the largest power of two that divides its place, counted from 1");

    final String title;
    final String turned;
    final String worth;

    Turning(String title, String turned, String worth) {
        this.title = title;
        this.turned = turned;
        this.worth = worth;
    }

    static Turning read(Arguments name) {
        for (Turning rule : values()) {
            if (Ascii.equalsIgnoreCase(rule.formulaName(), name.unquoted().text())) {
                return rule;
            }
        }
        String names = Stream.of(values()).map(Turning::formulaName).collect(joining(", "));
        throw name.span().error("a rule is one of " + names);
    }

    @SuppressWarnings("EnumOrdinal")
    Turning next() {
        return values()[(ordinal() + 1) % values().length];
    }

    String formulaName() {
        return title.replace(" ", "");
    }

    /** What this rule chooses among the rows or the columns of a rectangle. */
    String choice(String line) {
        return turned.replace("coin", line) + " (as in " + title + ")";
    }

    /** The values of lone heads in the first few places. */
    String firstValues(int places) {
        return IntStream.range(0, Math.min(places, 8))
                        .mapToObj(head -> String.valueOf(value(head)))
                        .collect(joining(", "))
                + (places > 8 ? ", …" : "");
    }

    /** The sets of coins that may be turned with {@code head} as the rightmost, each from right to left. */
    Stream<List<Integer>> sets(int head) {
        return switch (this) {
            case TURNING_TURTLES -> choose(head, 1, 2);
            case MOCK_TURTLES -> choose(head, 1, 3);
            case TWINS -> choose(head, 2, 2);
            case TRIPLETS -> choose(head, 3, 3);
            case RULER ->
                IntStream.rangeClosed(0, head)
                        .mapToObj(more -> IntStream.rangeClosed(0, more)
                                .mapToObj(i -> head - i)
                                .toList());
        };
    }

    /** The sets of from {@code least} to {@code most} coins whose rightmost is {@code head}. */
    private static Stream<List<Integer>> choose(int head, int least, int most) {
        Stream<List<Integer>> longer = IntStream.range(0, most > 1 ? head : 0)
                .boxed()
                .flatMap(next -> choose(next, least - 1, most - 1))
                .map(rest -> Lists.asList(head, rest.toArray(new Integer[0])));
        return least <= 1 ? Stream.concat(Stream.of(List.of(head)), longer) : longer;
    }

    /** The Grundy value of a lone head, by the theorems in chapter 14 of Winning Ways. */
    int value(int head) {
        return switch (this) {
            case TURNING_TURTLES -> head + 1;
            case MOCK_TURTLES -> 2 * head + 1 - Integer.bitCount(head) % 2;
            case TWINS -> head;
            case TRIPLETS -> head < 2 ? 0 : MOCK_TURTLES.value(head - 2);
            case RULER -> Integer.lowestOneBit(head + 1);
        };
    }
}
