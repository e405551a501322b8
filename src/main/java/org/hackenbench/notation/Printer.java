package org.hackenbench.notation;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import com.google.common.graph.SuccessorsFunction;
import com.google.common.graph.Traverser;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.compute.LimitException;
import org.hackenbench.value.DefinedForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;

/** Prints values and forms. What is too long to print is refused with its size, or folded on request. */
public final class Printer {
    private static final int DEEPEST_FOLD = 12;

    private Printer() {}

    /** The value by its name, or in braces if it has none. */
    public static String name(Game game, Format format) {
        return whole(format, writer -> writer.value(game), () -> TextSize.of(game));
    }

    public static String name(LongGame game, Format format) {
        return game.asShort().map(value -> name(value, format)).orElseGet(() -> form(game.form(), format));
    }

    /** The name in about so many symbols. */
    public static String foldedName(LongGame game, Format format, int symbols) {
        return game.asShort()
                .map(value -> foldedName(value, format, symbols))
                .orElseGet(() -> foldedForm(game.form(), format, symbols));
    }

    /** The form as it was written. */
    public static String form(Form form, Format format) {
        return whole(
                format,
                writer -> writer.form(form),
                () -> form instanceof Form.Canonical named ? TextSize.of(named.value()) : "it has too many options");
    }

    /** A form after the definitions of the names in it, so that it reads back alone. */
    public static String withDefinitions(Form form, Format format) {
        return Stream.concat(
                        names(form).stream().map(name -> form(name, format) + " := " + form(name.body(), format)),
                        Stream.of(form(form, format)))
                .collect(joining("; "));
    }

    /** The names that a form uses, directly or by way of others. */
    public static List<DefinedForm> names(Form form) {
        SuccessorsFunction<Form> inside =
                outer -> outer instanceof DefinedForm name ? List.of(name.body()) : outer.parts();
        return Streams.stream(Traverser.forGraph(inside).breadthFirst(form))
                .filter(DefinedForm.class::isInstance)
                .map(DefinedForm.class::cast)
                .filter(name -> !name.isLabel())
                .toList();
    }

    /** The name in about so many symbols, with "…" for the options that lie too deep. */
    public static String foldedName(Game game, Format format, int symbols) {
        return folded(format, symbols, writer -> writer.value(game));
    }

    /** The folded name as it stands among another game's options, where a switch keeps its braces. */
    public static String foldedOption(Game game, Format format, int symbols) {
        return folded(format, symbols, writer -> writer.game(game));
    }

    /** Whether the books have a name for the value, such as ↑², and do not just list its options. */
    public static boolean isNamed(Game game) {
        return Name.of(game, Format.TEXT) != null;
    }

    /** Whether the name is too long to be written whole in so many symbols. */
    public static boolean isFolded(Game game, int symbols) {
        return foldedName(game, Format.UNICODE, symbols).contains("…");
    }

    public static boolean isFolded(Form form, int symbols) {
        return foldedForm(form, Format.UNICODE, symbols).contains("…");
    }

    /** The canonical form in braces even if it has a name, in about so many symbols. */
    public static String foldedOptions(Game game, Format format, int symbols) {
        return folded(format, symbols, writer -> writer.options(game));
    }

    /** The form as it was written, in about so many symbols. */
    public static String foldedForm(Form form, Format format, int symbols) {
        return folded(format, symbols, writer -> writer.form(form));
    }

    private static String whole(Format format, Consumer<ValueWriter> write, Supplier<String> size) {
        return ValueWriter.attempt(format, Formula.MOST_CHARACTERS, Integer.MAX_VALUE, false, write)
                .orElseThrow(() -> new LimitException("the value is too long to print: " + size.get()
                        + ", past the limit of " + Formula.MOST_CHARACTERS + " characters"));
    }

    private static String folded(Format format, int symbols, Consumer<ValueWriter> write) {
        Optional<String> text = ValueWriter.attempt(format, symbols, Integer.MAX_VALUE, true, write);
        for (int depth = DEEPEST_FOLD; text.isEmpty() && depth > 0; depth--) {
            text = ValueWriter.attempt(format, symbols, depth, true, write);
        }
        return text.orElse(format.open() + ValueWriter.dots(format) + format.close());
    }

    /** A switch between two numbers, as its mean plus or minus its temperature. */
    public static String aboutMean(Game game, Format format) {
        return game.mean().signum() == 0
                ? name(game, format)
                : format.number(game.mean()) + format.spell("+-", " ± ", " \\pm ") + format.number(game.temperature());
    }
}
