package org.hackenbench.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what starts with a name: positions, functions, and CGSuite's {@code G.Temperature}. */
final class NameReader {
    private static final Pattern PREFIX = Pattern.compile("(?i:game\\.(?:graph|grid|heap|strip)\\.)");
    private static final Pattern WORD = Pattern.compile("\\p{L}++");
    private static final Pattern METHOD = Pattern.compile("\\.(\\p{L}++)");
    private static final String CANONICAL_FORM = "CanonicalForm";

    private final Cursor cursor;
    private final Parser parser;
    private final Vocabulary vocabulary;

    NameReader(Cursor cursor, Parser parser, Vocabulary vocabulary) {
        this.cursor = cursor;
        this.parser = parser;
        this.vocabulary = vocabulary;
    }

    Expr name() {
        int start = cursor.position();
        cursor.match(PREFIX);
        Matcher match = cursor.match(WORD);
        if (match == null) {
            throw cursor.unexpected("a game");
        }
        Span word = cursor.since(match.start());
        Optional<String> ruleset = Vocabulary.find(vocabulary.rulesets(), match.group());
        if (ruleset.isPresent()) {
            Arguments arguments = rawArguments(ruleset.get());
            return new Expr.Ruled(cursor.since(start), ruleset.get(), arguments);
        }
        String function = function(word);
        if (cursor.peek() != '(') {
            throw cursor.unexpected("\"(\" after " + function);
        }
        List<Expr> arguments = arguments();
        return new Expr.Call(cursor.since(start), function, arguments);
    }

    /** Applies any methods that follow a game. */
    Expr methods(Expr game, int start) {
        Expr result = game;
        for (int calls = 0; cursor.peek() == '.'; calls++) {
            Matcher method = cursor.match(METHOD);
            if (method == null || calls > Parser.DEEPEST) {
                break;
            }
            List<Expr> arguments = new ArrayList<>(List.of(result));
            if (cursor.touching() == '(' && !cursor.take("()")) {
                arguments.addAll(arguments());
            }
            if (!method.group(1).equalsIgnoreCase(CANONICAL_FORM) || arguments.size() > 1) {
                String function = function(cursor.span(method.start(1), method.end(1)));
                result = new Expr.Call(cursor.since(start), function, arguments);
            } else if (!(result instanceof Expr.Ruled)) {
                result = new Expr.Row(cursor.since(start), arguments);
            }
        }
        return result;
    }

    private String function(Span word) {
        return Vocabulary.find(vocabulary.functions(), word.text()).orElseThrow(() -> vocabulary.unknown(word));
    }

    private List<Expr> arguments() {
        Content content = parser.bracketed();
        return content.hasBar() ? List.of(content.single()) : content.games();
    }

    /** Everything up to the matching parenthesis, passing over quoted text. */
    private Arguments rawArguments(String ruleset) {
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
