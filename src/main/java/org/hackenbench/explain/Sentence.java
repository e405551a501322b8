package org.hackenbench.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.figure.Text;
import org.hackenbench.figure.Typesetter;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Words with mathematics among them. Words are never read as TeX. */
public record Sentence(List<Piece> pieces) {
    /** How many symbols of a value are shown before its depths are folded. */
    public static final int SYMBOLS = 60;

    /** A stretch of a sentence. */
    public sealed interface Piece {}

    /** Plain text. */
    public record Words(String text) implements Piece {}

    /** Mathematics, which can be spelt in any format. */
    @FunctionalInterface
    public non-sealed interface Math extends Piece {
        String spell(Format format);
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
        return new Sentence(List.copyOf(pieces));
    }

    public static Sentence words(String text) {
        return new Sentence(List.of(new Words(text)));
    }

    /** One formula from values and from symbols that are spelt alike in every format. */
    public static Math math(Object... parts) {
        return format -> Stream.of(parts)
                .map(part -> piece(part) instanceof Math math ? math.spell(format) : part.toString())
                .collect(joining());
    }

    public static Math symbol(String ascii, String unicode, String tex) {
        return format -> format.spell(ascii, unicode, tex);
    }

    /** The items as one formula, with a separator between them. */
    public static Math joined(Object separator, List<?> items) {
        return math(items.stream().flatMap(item -> Stream.of(separator, item)).skip(1).toArray());
    }

    private static Piece piece(Object filling) {
        if (filling instanceof Game game) {
            return (Math) format -> Printer.foldedName(game, format, SYMBOLS);
        }
        if (filling instanceof Form form) {
            return (Math) format -> Printer.foldedForm(form, format, SYMBOLS);
        }
        if (filling instanceof Dyadic number) {
            return piece(Game.of(number));
        }
        if (filling instanceof BigInteger number) {
            return piece(Dyadic.of(number));
        }
        return filling instanceof Piece piece ? piece : new Words(filling instanceof Player player ? player.title() : filling.toString());
    }

    public Sentence then(Sentence next) {
        return of("{} {}", this, next);
    }

    /** The sentence as plain text, with its mathematics in a format. */
    public String plain(Format format) {
        return pieces.stream().map(piece -> piece instanceof Math math ? math.spell(format) : ((Words) piece).text()).collect(joining());
    }

    /** The same sentence with its slow part done: spelt and typeset, ready for a screen. */
    public Sentence typeset() {
        return new Sentence(pieces.stream().<Piece>map(piece -> piece instanceof Math math ? typeset(math) : piece).toList());
    }

    /** The same for one formula. */
    public static Math typeset(Math math) {
        String tex = math.spell(Format.LATEX);
        String unicode = math.spell(Format.UNICODE);
        Typesetter.set(Text.math(tex));
        return format -> format == Format.LATEX ? tex : format == Format.UNICODE ? unicode : math.spell(format);
    }
}
