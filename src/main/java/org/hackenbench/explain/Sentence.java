package org.hackenbench.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hackenbench.figure.TextRun;
import org.hackenbench.figure.Typesetter;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Surreal;

/** Words with mathematics among them. Words are never read as TeX. */
public record Sentence(List<Piece> pieces) {
    /** How many symbols of a value are shown before its depths are folded. */
    public static final int SYMBOLS = 60;

    public static final Maths AT_MOST = symbol(" <= ", " ≤ ", " \\le ");
    public static final Maths AT_LEAST = symbol(" >= ", " ≥ ", " \\ge ");
    public static final Maths NOT_AT_MOST = symbol(" |> ", " ≰ ", " \\nleq ");
    public static final Maths NOT_AT_LEAST = symbol(" <| ", " ≱ ", " \\ngeq ");
    public static final Maths UNEQUAL = symbol(" != ", " ≠ ", " \\ne ");
    public static final Maths TO = symbol(" -> ", " → ", " \\to ");

    public static final Maths TIMES = symbol(" x ", " × ", " \\times ");

    /** What stands between two formulas in one display. */
    public static final Maths AND = symbol(", ", ", ", ",\\quad ");

    public static final Maths DOTS = symbol("...", "…", "\\ldots");

    private static final int MOST_LISTED = 12;

    /** A stretch of a sentence. */
    public sealed interface Piece {}

    /** Plain text. */
    public record Words(String text) implements Piece {}

    /** Mathematics, which can be spelt in any format. */
    @FunctionalInterface
    public non-sealed interface Maths extends Piece {
        String spell(Format format);

        /** This formula with other names for the letters, such as G, that stand for games in it. */
        default Maths calling(Map<String, Maths> names) {
            return this;
        }

        /** This formula with letters for the games in it that are too long to read. */
        default Maths lettered(Lettering letters) {
            return this;
        }
    }

    /** A game by its value. */
    private record Value(Game game) implements Maths {
        @Override
        public String spell(Format format) {
            return Printer.foldedName(game, format, SYMBOLS);
        }

        @Override
        public Maths lettered(Lettering letters) {
            return letters.brief(game);
        }
    }

    /** Fills each {} of the template with a game, a form, a number, mathematics, a sentence or words. */
    public static Sentence of(String template, Object... fillings) {
        List<Piece> pieces = new ArrayList<>();
        List<String> between = Splitter.on("{}").splitToList(template);
        Preconditions.checkArgument(between.size() == fillings.length + 1, template);
        for (int i = 0; i < between.size(); i++) {
            pieces.add(new Words(between.get(i)));
            if (i < fillings.length) {
                pieces.addAll(fillings[i] instanceof Sentence inner ? inner.pieces : List.of(piece(fillings[i])));
            }
        }
        // An empty piece would let a line break between a formula and the comma after it.
        pieces.removeIf(new Words("")::equals);
        return new Sentence(List.copyOf(pieces));
    }

    public static Sentence words(String text) {
        return new Sentence(List.of(new Words(text)));
    }

    /** One formula from values and from symbols that are spelt alike in every format. */
    public static Maths math(Object... parts) {
        return new Row(List.of(parts));
    }

    /** The parts of a formula. Only its strings can hold the letters that stand for games. */
    private record Row(List<Object> parts) implements Maths {
        @Override
        public Maths lettered(Lettering letters) {
            return new Row(parts.stream()
                    .map(part -> piece(part) instanceof Maths math ? math.lettered(letters) : part)
                    .toList());
        }

        @Override
        public String spell(Format format) {
            return parts.stream()
                    .map(part -> piece(part) instanceof Maths math ? math.spell(format) : part.toString())
                    .collect(joining());
        }

        @Override
        public Maths calling(Map<String, Maths> names) {
            return new Row(parts.stream()
                    .flatMap(part -> part instanceof String symbols
                            ? Splitter.onPattern("(?<=\\b[A-Z]\\b)|(?=\\b[A-Z]\\b)")
                                    .splitToStream(symbols)
                                    .<Object>map(each -> names.containsKey(each) ? names.get(each) : each)
                            : Stream.of(part instanceof Maths math ? math.calling(names) : part))
                    .toList());
        }
    }

    public static Maths symbol(String ascii, String unicode, String tex) {
        return format -> format.spell(ascii, unicode, tex);
    }

    /** Our own words within a formula. */
    public static Maths text(String words) {
        return symbol(words, words, "\\text{" + words + "}");
    }

    public static Maths relation(Object first, Relation relation, Object second) {
        return math(first, " ", (Maths) format -> format.relation(relation), " ", second);
    }

    /** The items as one formula, with a separator between them. */
    public static Maths joined(Object separator, List<?> items) {
        return math(items.stream()
                .flatMap(item -> Stream.of(separator, item))
                .skip(1)
                .toArray());
    }

    /** The items joined by a separator. Of a long list the middle is left out. */
    public static Maths listed(Object separator, List<?> items) {
        return joined(
                separator,
                items.size() <= MOST_LISTED
                        ? items
                        : ImmutableList.builder()
                                .addAll(items.subList(0, MOST_LISTED - 2))
                                .add(DOTS, items.get(items.size() - 1))
                                .build());
    }

    public static Maths listed(List<?> items) {
        return listed(", ", items);
    }

    /** The items as they are listed in a sentence: "a, b and c". Of a long list the middle is left out. */
    public static Sentence and(List<?> items) {
        return items.size() == 1
                ? of("{}", items.get(0))
                : of(
                        "{} and {}",
                        listed(symbol(", ", ", ", ",\\; "), items.subList(0, items.size() - 1)),
                        items.get(items.size() - 1));
    }

    /** This sentence with each formula changed. */
    public Sentence map(UnaryOperator<Maths> change) {
        return new Sentence(pieces.stream()
                .map(piece -> piece instanceof Maths math ? change.apply(math) : piece)
                .toList());
    }

    /** A value where there is little room. If it does not fit, all of it is folded, since scraps of it say nothing. */
    public static Maths brief(Game game, int symbols) {
        return format -> Printer.foldedName(game, format, Printer.isFolded(game, symbols) ? 0 : symbols);
    }

    private static Piece piece(Object filling) {
        if (filling instanceof Game game) {
            return new Value(game);
        }
        if (filling instanceof Form.Canonical named) {
            return new Value(named.value());
        }
        if (filling instanceof Form form) {
            return (Maths) format -> Printer.foldedForm(form, format, SYMBOLS);
        }
        if (filling instanceof LongGame game) {
            return game.asShort().map(Sentence::piece).orElseGet(() ->
                    (Maths) format -> Printer.foldedName(game, format, SYMBOLS));
        }
        if (filling instanceof Surreal number) {
            return piece(LongGame.of(number));
        }
        if (filling instanceof Ordinal number) {
            return piece(number.number());
        }
        if (filling instanceof Dyadic number) {
            return (Maths) format -> Printer.foldedName(Game.of(number), format, SYMBOLS);
        }
        if (filling instanceof BigInteger number) {
            return piece(Dyadic.of(number));
        }
        return filling instanceof Piece piece
                ? piece
                : new Words(filling instanceof Player player ? player.title() : filling.toString());
    }

    public Sentence then(Sentence next) {
        if (equals(words(""))) {
            return next;
        }
        return next.plain(Format.TEXT).isEmpty() ? this : of("{} {}", this, next);
    }

    public Sentence then(String next) {
        return then(words(next));
    }

    /** The sentence as plain text, with its mathematics in a format. */
    public String plain(Format format) {
        return pieces.stream()
                .map(piece -> piece instanceof Maths math ? math.spell(format) : ((Words) piece).text())
                .collect(joining());
    }

    /** The sentence as a figure's text. */
    public TextRun run() {
        return new TextRun(pieces.stream()
                .map(piece -> piece instanceof Maths math
                        ? new TextRun.Piece(math.spell(Format.LATEX), TextRun.Style.MATH)
                        : new TextRun.Piece(legible(((Words) piece).text()), TextRun.Style.PLAIN))
                .toList());
    }

    /** Few fonts have the signs for tiny and miny, so plain text spells them as subscripts. */
    public static String legible(String words) {
        return words.replace("⧾", "+_").replace("⧿", "−_");
    }

    /** This sentence with its slow part done: spelt and typeset, ready for a screen. */
    public Sentence typeset() {
        return map(Sentence::typeset);
    }

    /** A formula that is spelt and typeset already, ready for a screen. */
    public static Maths typeset(Maths math) {
        String tex = math.spell(Format.LATEX);
        String unicode = math.spell(Format.UNICODE);
        Typesetter.set(TextRun.math(tex));
        return format -> format == Format.LATEX ? tex : format == Format.UNICODE ? unicode : math.spell(format);
    }
}
