package org.hackenbench.notation;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hackenbench.value.Form;
import org.hackenbench.value.Player;
import org.hackenbench.value.loopy.LoopyNames;

/** Reads what starts with a name: a user's own, positions, functions, and CGSuite's {@code G.Temperature}. */
final class NameReader {
    private static final Pattern PREFIX = Pattern.compile("(?i:game\\.(?:graph|grid|heap|strip)\\.)");
    private static final Pattern METHOD = Pattern.compile("\\.(\\p{L}++)");
    private static final Pattern THOUSANDS = Pattern.compile("[0-9],0[0-9]{2}\\b");
    private static final Pattern LABEL = Pattern.compile("\\p{L}[\\p{L}0-9]*+:?(?=\\\\?\\{)");
    private static final String CANONICAL_FORM = "CanonicalForm";
    private static final int LONGEST_COMPUTED = 20_000;

    private final Cursor cursor;
    private final Parser parser;
    private final Scope scope;
    private final ArithmeticParser arithmetic;
    private final OmegaReader omega;
    private final List<Expr.Ruled> positions = new ArrayList<>();

    /** The labels whose braces are open, each with whether it has been used. */
    private final Map<String, Boolean> labels = new HashMap<>();

    NameReader(Cursor cursor, Parser parser, Scope scope) {
        this.cursor = cursor;
        this.parser = parser;
        this.scope = scope;
        arithmetic = new ArithmeticParser(cursor, parser, this);
        omega = new OmegaReader(cursor, parser, this);
    }

    ArithmeticParser arithmetic() {
        return arithmetic;
    }

    OmegaReader omega() {
        return omega;
    }

    /** Whether the word stands for a whole number here. */
    boolean isVariable(String word) {
        return scope.variables().contains(word) && !labels.containsKey(word) && Definition.isWhole(word);
    }

    boolean isDefined(String word) {
        return labels.containsKey(word)
                || scope.variables().contains(word)
                || scope.vocabulary().definitions().containsKey(word);
    }

    /** Whether a user's name, that of a loopy game, or omega comes next. */
    boolean seesGame() {
        String word = cursor.word();
        return omega.sees()
                || (!word.isEmpty() && (isDefined(word) || LoopyNames.read(word).isPresent()));
    }

    boolean isInRule() {
        return scope.owner().isPresent();
    }

    List<Expr.Ruled> positions() {
        return positions;
    }

    /** Reads a stretch that has been passed over, as one term. */
    Expr alone(Span span) {
        return new Parser(new Cursor(span), scope).term(false);
    }

    boolean seesLabel() {
        String word = cursor.word();
        return !word.isEmpty()
                && cursor.look(LABEL) != null
                && (labels.containsKey(word)
                        || (!isDefined(word) && !scope.vocabulary().knows(word)));
    }

    /** Reads CGSuite's a{0|a}. Outside all other labels, a word that its braces never use is just an unknown name. */
    Expr labelled() {
        int start = cursor.position();
        String label = cursor.word();
        cursor.match(LABEL);
        Boolean hidden = labels.put(label, false);
        try {
            if (parser.group() instanceof Expr.Braces body
                    && (labels.size() > 1 || labels.getOrDefault(label, false))) {
                return new Expr.Labelled(
                        cursor.since(start), label, body, scope.vocabulary().definitions());
            }
            Span word = cursor.span(start, start + label.length());
            throw word.error("unknown name " + word.brief() + "; a label is used inside its own braces, as in a{0|a}");
        } finally {
            labels.compute(label, (same, used) -> hidden);
        }
    }

    Expr name() {
        if (omega.sees()) {
            return omega.read();
        }
        int start = cursor.position();
        boolean prefixed = cursor.match(PREFIX) != null;
        String name = cursor.word();
        if (name.isEmpty()) {
            throw cursor.unexpected("a game");
        }
        int first = cursor.position();
        cursor.take(name);
        Span word = cursor.since(first);
        if (!prefixed && labels.replace(name, true) != null) {
            return new Expr.Parameter(word, name);
        }
        if (!prefixed && scope.variables().contains(name)) {
            return isVariable(name)
                    ? new Expr.Computed(word, new Arithmetic.Variable(word, name), false)
                    : new Expr.Parameter(word, name);
        }
        Definition definition =
                prefixed ? null : scope.vocabulary().definitions().get(name);
        if (definition != null) {
            scope.owner().ifPresent(owner -> owner.use(definition, parser.isInBraces()));
            return definition.isBoardGame() ? noted(start, name, Optional.of(definition)) : use(start, definition);
        }
        Optional<Form> loopy = LoopyNames.read(name);
        if (loopy.isPresent()) {
            return new Expr.Loopy(word, loopy.get());
        }
        if (name.equalsIgnoreCase(Vocabulary.FAR_STAR)) {
            if (isInRule() || !labels.isEmpty()) {
                throw word.error(
                        "farStar is remote from the rest of one expression, so it cannot stand in a definition");
            }
            return parser.farStar(word);
        }
        Optional<String> ruleset = Vocabulary.find(scope.vocabulary().rulesets(), name);
        if (ruleset.isPresent()) {
            return noted(start, ruleset.get(), Optional.empty());
        }
        if (name.equalsIgnoreCase("BoardGame")) {
            throw word.error("give a board game a name, as in Hop := BoardGame(\"xo.>..x N S E W\")");
        }
        String function = function(word);
        if (cursor.peek() != '(') {
            throw cursor.unexpected("\"(\" after " + function);
        }
        List<Expr> arguments = arguments();
        return new Expr.Call(cursor.since(start), function, arguments);
    }

    /** A rule of one heap takes any number of heaps. */
    private Expr use(int start, Definition definition) {
        List<String> parameters = definition.parameters();
        if (parameters.isEmpty()) {
            return new Expr.Use(cursor.since(start), definition, List.of());
        }
        if (cursor.peek() != '(') {
            throw cursor.since(start).error("this rule needs its arguments, as in " + definition.head());
        }
        Iterator<String> wanted = Iterators.cycle(parameters);
        List<Expr> arguments = parameters.size() == 1 && !Definition.isWhole(parameters.get(0))
                ? arguments()
                : arithmetic.enclosed(() -> {
                    if (!Definition.isWhole(wanted.next())) {
                        return parser.sum();
                    }
                    Arithmetic number = arithmetic.number();
                    return new Expr.Computed(number.span(), number, false);
                });
        if (arguments.size() != parameters.size()
                && !(parameters.size() == 1 && Definition.isWhole(parameters.get(0)))) {
            throw cursor.since(start)
                    .error(definition.head() + " takes " + parameters.size()
                            + (parameters.size() == 1 ? " argument" : " arguments") + ", not " + arguments.size());
        }
        return new Expr.Use(cursor.since(start), definition, arguments);
    }

    private Expr noted(int start, String ruleset, Optional<Definition> rules) {
        Expr.Ruled position = position(start, ruleset, rules);
        positions.add(position);
        return position;
    }

    /** CGSuite gives a heap game's rule and its heap in parentheses of their own. */
    private Expr.Ruled position(int start, String ruleset, Optional<Definition> rules) {
        int open = cursor.position();
        Arguments arguments = rawArguments(ruleset);
        if (THOUSANDS.matcher(arguments.span().text()).find()) {
            cursor.hint("A comma separates numbers here. Write a thousand as 1000, with no comma.");
        }
        if (cursor.touching() == '(') {
            cursor.moveTo(open);
            List<Arithmetic> both = new ArrayList<>(arithmetic.enclosed(arithmetic::argument));
            both.addAll(cursor.peek() == '(' ? arithmetic.enclosed(arithmetic::argument) : List.of());
            return new Expr.Ruled(
                    cursor.since(start), ruleset, rules, new Arguments(cursor.since(open)), Optional.of(both));
        }
        int end = open + cursor.since(open).length();
        Optional<List<Arithmetic>> computed = Optional.empty();
        try {
            cursor.moveTo(open);
            computed = arguments.span().length() > LONGEST_COMPUTED
                    ? computed
                    : Optional.of(arithmetic.enclosed(arithmetic::argument));
        } catch (NotationException e) {
            if (hasVariable(arguments.span())) {
                throw e;
            }
        }
        cursor.moveTo(end);
        return new Expr.Ruled(cursor.since(start), ruleset, rules, arguments, computed);
    }

    private boolean hasVariable(Span arguments) {
        return Splitter.onPattern("[^\\p{L}0-9_]+")
                .splitToStream(arguments.text().replaceAll("\"[^\"]*+\"", ""))
                .anyMatch(this::isVariable);
    }

    /** After a dot, a function's name is a method, and a game's is the unit of Norton's product. */
    boolean seesMethod() {
        int dot = cursor.position();
        if (cursor.peek() != '.' || cursor.look(METHOD) == null) {
            return false;
        }
        cursor.take(".");
        String word = cursor.word();
        boolean subscripted = cursor.sees(word + "(") && !cursor.sees(word + "()");
        cursor.moveTo(dot);
        if (word.matches("(?i)[tm]iny")) {
            return !subscripted;
        }
        return Vocabulary.find(scope.vocabulary().functions().get(), word).isPresent()
                || word.equalsIgnoreCase(CANONICAL_FORM)
                || !(isDefined(word) || scope.vocabulary().knows(word) || word.equals(OmegaReader.OMEGA));
    }

    /** Applies any methods that follow a game. */
    Expr methods(Expr game, int start) {
        Expr result = game;
        for (int calls = 0; seesMethod(); calls++) {
            Matcher method = cursor.match(METHOD);
            if (method == null || calls > Parser.DEEPEST) {
                break;
            }
            List<Expr> arguments = new ArrayList<>(List.of(result));
            if (cursor.touching() == '(' && !cursor.take("()")) {
                arguments.addAll(arguments());
            }
            if (method.group(1).matches("(?i)[tm]iny") && arguments.size() == 1) {
                result = new Expr.Tiny(
                        cursor.since(start), method.group(1).matches("(?i)tiny") ? Player.LEFT : Player.RIGHT, result);
            } else if (!method.group(1).equalsIgnoreCase(CANONICAL_FORM) || arguments.size() > 1) {
                String function = function(cursor.span(method.start(1), method.end(1)));
                result = new Expr.Call(cursor.since(start), function, arguments);
            } else if (!(result instanceof Expr.Ruled)) {
                result = new Expr.Row(cursor.since(start), arguments);
            }
        }
        return result;
    }

    private String function(Span word) {
        String function = Vocabulary.find(scope.vocabulary().functions().get(), word.text())
                .orElseThrow(() -> scope.vocabulary().unknown(word));
        scope.owner().ifPresent(owner -> owner.call(function));
        return function;
    }

    private List<Expr> arguments() {
        Content content = parser.bracketed();
        return content.hasBar() ? List.of(content.single()) : content.games();
    }

    /** Everything up to the matching parenthesis, passing over quoted text. */
    Arguments rawArguments(String ruleset) {
        int open = cursor.position();
        if (!cursor.take("(")) {
            throw cursor.unexpected("\"(\" after " + ruleset);
        }
        int depth = 1;
        int quote = -1;
        for (int at = open + 1; cursor.charAt(at) != Cursor.END; at++) {
            char next = cursor.charAt(at);
            if (next == '"') {
                quote = quote < 0 ? at : -1;
            } else if (quote < 0 && next == '(') {
                depth++;
            } else if (quote < 0 && next == ')' && --depth == 0) {
                cursor.moveTo(at + 1);
                return new Arguments(cursor.span(open + 1, at));
            }
        }
        throw quote < 0
                ? cursor.span(open, open + 1).error("this \"(\" is never closed")
                : cursor.span(quote, quote + 1).error("this quotation mark is never closed");
    }
}
