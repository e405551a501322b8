package org.hackenbench.notation;

import static java.util.stream.Collectors.toCollection;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hackenbench.value.Relation;

/** Splits a text into statements, and finds the names that they define before it reads any, so that order is free. */
final class StatementReader {
    private static final String NAME = "\\p{L}[\\p{L}0-9_]*+";
    private static final Pattern HEAD =
            Pattern.compile(" *+(" + NAME + ") *+(?:\\( *+((?:" + NAME + " *+,? *+){1,50}+)\\) *+)?(:=|=(?!=))");
    private static final Pattern BOARD = Pattern.compile(" *+(?i:BoardGame) *+\\(");
    private static final Pattern LOOP = Pattern.compile("\\bfor ++(" + NAME + ")");
    private static final Pattern INFINITE = Pattern.compile("omega|…|\\.\\.\\.\\s*+[|}\\\\\"]|\\[[a-zA-Z]++]");
    private static final Set<String> KEYWORDS =
            Set.of("v", "for", "if", "in", "from", "to", "and", "or", "not", "div", "mod", "xor");

    private final Vocabulary vocabulary;
    private final Function<Expr.Ruled, List<String>> notes;
    private final Map<String, Definition> defined = new LinkedHashMap<>();

    /** A statement, and where its body starts if it is a definition. */
    private record Statement(Span span, Optional<Definition> definition, int body) {}

    private StatementReader(Vocabulary vocabulary, Function<Expr.Ruled, List<String>> notes) {
        this.vocabulary = vocabulary;
        this.notes = notes;
    }

    /** A text that defines nothing may be one expression on several lines. Only if it is not do the lines count. */
    static Formula read(Source source, Vocabulary vocabulary, Function<Expr.Ruled, List<String>> notes) {
        List<Span> lines = statements(source, true);
        if (lines.size() > 1
                && lines.stream().noneMatch(line -> HEAD.matcher(line.text()).lookingAt())) {
            try {
                return new StatementReader(vocabulary, notes).formula(statements(source, false));
            } catch (NotationException notOneExpression) {
                return new StatementReader(vocabulary, notes).formula(lines);
            }
        }
        return new StatementReader(vocabulary, notes).formula(lines);
    }

    private static List<Span> statements(Source source, boolean byLines) {
        String text = source.text();
        List<Span> statements = new ArrayList<>();
        int depth = 0;
        int from = 0;
        char last = ';';
        boolean quoted = false;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            quoted ^= next == '"';
            depth += quoted ? 0 : "([{".indexOf(next) >= 0 ? 1 : ")]}".indexOf(next) >= 0 ? -1 : 0;
            if (!quoted
                    && depth <= 0
                    && (next == ';' || (byLines && source.isLineBreak(at) && "+-=:,|".indexOf(last) < 0))) {
                statements.add(unpunctuated(new Span(source, from, at).strip()));
                from = at + 1;
            }
            last = next == ' ' ? last : next;
        }
        statements.add(unpunctuated(new Span(source, from, text.length()).strip()));
        return statements.stream().allMatch(Span::isEmpty)
                ? statements.subList(0, 1)
                : statements.stream().filter(span -> !span.isEmpty()).toList();
    }

    /** Pasted mathematics may end as its sentence did. Several dots are no punctuation. */
    private static Span unpunctuated(Span span) {
        boolean ends = span.length() > 1
                && span.part(span.length() - 2, span.length()).text().matches("[^.,][.,]");
        return ends ? span.part(0, span.length() - 1).strip() : span;
    }

    /** Aligned rows assert all their relations, so they make one chain, with a link between rows that always holds. */
    private static void append(List<Expr> read, Expr next, Statement before, Statement own) {
        Source source = own.span.source();
        int end = before.span.start() + before.span.length();
        int row = source.text().indexOf(';', end);
        if (before.definition.isPresent()
                || row < 0
                || row >= own.span.start()
                || !source.wasTyped(row, Alignment.ROW_BREAK)) {
            read.add(next);
        } else if (Iterables.getLast(read) instanceof Expr.Relations first && next instanceof Expr.Relations second) {
            List<Set<Relation>> signs = new ArrayList<>(first.signs());
            signs.add(Expr.Relations.ANY);
            signs.addAll(second.signs());
            Span both = new Span(source, first.span().start(), own.span.start() + own.span.length());
            read.set(
                    read.size() - 1,
                    new Expr.Relations(
                            both, ImmutableList.copyOf(Iterables.concat(first.sides(), second.sides())), signs));
        } else {
            throw own.span.error(
                    "this row begins a new formula; give it alone, or begin it with & to carry the last one on");
        }
    }

    private Formula formula(List<Span> spans) {
        List<Statement> statements = spans.stream().map(this::statement).toList();
        Vocabulary known = vocabulary.with(defined.values());
        Set<String> hints = new LinkedHashSet<>();
        List<Expr> read = new ArrayList<>();
        List<Expr.Ruled> positions = new ArrayList<>();
        Statement before = null;
        for (Statement statement : statements) {
            Cursor cursor = new Cursor(statement.span.part(statement.body, statement.span.length()));
            Set<String> variables = LOOP.matcher(statement.span.text())
                    .results()
                    .map(loop -> loop.group(1))
                    .collect(toCollection(HashSet::new));
            statement.definition.ifPresent(definition -> variables.addAll(definition.parameters()));
            Parser parser = new Parser(cursor, new Scope(known, variables, statement.definition));
            Expr next =
                    statement.definition.isPresent() ? define(statement.definition.get(), parser) : parser.statement();
            if (before == null) {
                read.add(next);
            } else {
                append(read, next, before, statement);
            }
            before = statement;
            if (statement.definition.isPresent() && statement.span.text().matches("omega *=.*")) {
                hints.add("This makes omega a name of your own. To compare with the number, write ==.");
            }
            hints.addAll(cursor.hints());
            positions.addAll(parser.positions());
        }
        for (Definition definition : defined.values()) {
            if (definition.isCircular()) {
                String reason = "the definition of " + definition.head() + " uses itself outside any braces";
                throw definition.span().error(reason);
            }
        }
        positions.forEach(position -> hints.addAll(notes.apply(position)));
        return new Formula(List.copyOf(read), List.copyOf(defined.values()), List.copyOf(hints));
    }

    private static Expr define(Definition definition, Parser parser) {
        boolean rule = !definition.parameters().isEmpty();
        definition.setBody(definition.isBoardGame() ? parser.boardGame() : parser.body(rule));
        Span name = definition.span().part(0, definition.name().length());
        return rule || definition.isBoardGame()
                ? new Expr.Head(name, definition)
                : new Expr.Use(name, definition, List.of());
    }

    private Statement statement(Span span) {
        Matcher head = HEAD.matcher(span.text());
        if (!head.lookingAt()) {
            return new Statement(span, Optional.empty(), 0);
        }
        String name = head.group(1);
        List<String> parameters =
                Splitter.on(CharMatcher.anyOf(", ")).omitEmptyStrings().splitToList(Strings.nullToEmpty(head.group(2)));
        if (head.group(3).equals("=") && (!isNew(name, parameters) || isAboutOmega(head, span))) {
            return new Statement(span, Optional.empty(), 0);
        }
        Span written = span.part(0, head.start(3)).strip();
        for (String word : Iterables.concat(List.of(name), parameters)) {
            if (KEYWORDS.contains(word)) {
                String meaning = word.equals("v") ? "down" : "a word of the notation";
                throw written.error(word + " is " + meaning + ", so it cannot be a name");
            }
        }
        if (Set.copyOf(parameters).size() < parameters.size() || defined.containsKey(name)) {
            throw written.error(
                    defined.containsKey(name) ? name + " is defined twice" : "each parameter needs a name of its own");
        }
        boolean board = parameters.isEmpty()
                && BOARD.matcher(span.text()).region(head.end(), span.length()).lookingAt();
        defined.put(name, new Definition(span, name, parameters, board));
        return new Statement(span, Optional.ofNullable(defined.get(name)), head.end());
    }

    /** A function that older lectures could not know is meant only where it is given games that have a meaning. */
    private boolean isNew(String name, List<String> parameters) {
        Predicate<String> known = word -> defined.containsKey(word) || vocabulary.knows(word);
        boolean taken = defined.containsKey(name) || vocabulary.definitions().containsKey(name);
        if (taken || !Vocabulary.isRecent(name)) {
            return !known.test(name);
        }
        return parameters.isEmpty() || !parameters.stream().allMatch(known);
    }

    /** A text could take omega as a name before it was a number. That is still meant, unless something infinite stands beside it. */
    private static boolean isAboutOmega(Matcher head, Span span) {
        return head.group(1).matches("omega|sqrt|signs")
                && INFINITE.matcher(span.text())
                        .region(head.end(1), span.length())
                        .find();
    }
}
