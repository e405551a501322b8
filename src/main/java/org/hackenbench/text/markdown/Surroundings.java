package org.hackenbench.text.markdown;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hackenbench.text.Macros;

/**
 * What a text takes from the rest of its lecture: commands, the numbers of theorems, and what labels refer to.
 *
 * @param texts of all the slides
 * @param index of this one among them
 * @param games the titles of those that the lecture draws
 */
public record Surroundings(Preamble preamble, List<String> texts, int index, Set<String> games) {
    public static final Surroundings NONE = new Surroundings(Preamble.NONE, List.of(), 0);

    /** A numbered statement. */
    record Target(Environment kind, int number) {}

    public Surroundings(Preamble preamble, List<String> texts, int index) {
        this(preamble, texts, index, Set.of());
    }

    /** A command may be defined in the preamble or on any slide, and holds throughout. */
    public Macros macros() {
        return Macros.read(commands());
    }

    /** The text of all definitions of commands. */
    public String commands() {
        Stream<String> defined = texts.stream().flatMap(text -> contents(text, Token.Kind.MACRO));
        return Stream.concat(Stream.of(preamble.commands()), defined).collect(joining("\n"));
    }

    private static Stream<String> contents(String text, Token.Kind... kinds) {
        return Scanner.tokens(text).stream()
                .filter(token -> Arrays.asList(kinds).contains(token.kind()))
                .map(token -> token.content(text));
    }

    private static Stream<Opening> numbered(List<String> some) {
        return some.stream()
                .flatMap(text -> contents(text, Token.Kind.OPEN))
                .map(Opening::of)
                .filter(opening ->
                        opening.kind().filter(Environment::isNumbered).isPresent());
    }

    /** How many statements have a number before this text. */
    int before() {
        return (int) numbered(texts.subList(0, Math.min(index, texts.size()))).count();
    }

    /** A label that is given twice has two. */
    ListMultimap<String, Target> targets() {
        ListMultimap<String, Target> targets = LinkedListMultimap.create();
        List<Opening> all = numbered(texts).toList();
        for (int i = 0; i < all.size(); i++) {
            Target target = new Target(all.get(i).kind().orElseThrow(), i + 1);
            all.get(i).label().ifPresent(label -> targets.put(label, target));
        }
        return targets;
    }

    Equations equations() {
        return new Equations(texts.stream().flatMap(text -> contents(text, Token.Kind.DISPLAY, Token.Kind.LATEX)));
    }

    public Set<String> labels() {
        return Sets.union(targets().keySet(), equations().labels());
    }
}
