package org.hackenbench.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.hackenbench.compute.Budget;

/** The grammar of sums, switches and brackets. Rows such as ½↑∗ and names have readers of their own. */
final class Parser {
    static final int DEEPEST = 20_000;
    private static final Pattern BETWEEN_TEXTS = Pattern.compile("(?<=\") *+, *+(?=\")");

    /** Books write either sign for a side with no options. */
    private static final Pattern NO_OPTIONS = Pattern.compile("[∅·](?= *+(?:[|})]|\\\\}|$))");

    private final Cursor cursor;
    private final RowReader rows;
    private final NameReader names;
    private final RelationReader relations;
    private int depth;
    private int braces;

    /** The outermost terms so far, from which a far star must be remote. */
    private final List<Expr> company = new ArrayList<>();

    Parser(Cursor cursor, Scope scope) {
        this.cursor = cursor;
        names = new NameReader(cursor, this, scope);
        rows = new RowReader(cursor, this, names);
        relations = new RelationReader(cursor, this, names);
    }

    /** A game, a chain of relations or a table, and nothing after it. */
    Expr statement() {
        return ended(relations.statement());
    }

    /** What a name stands for. The braces of a rule hold its options, even if there is just one. */
    Expr body(boolean rule) {
        int start = cursor.position();
        if (rule && cursor.peek() == '{') {
            Content content = bracketed();
            if (cursor.atEnd()) {
                return content.form(cursor.since(start), false);
            }
            cursor.moveTo(start);
        }
        return ended(content().single());
    }

    Expr boardGame() {
        int start = cursor.position();
        cursor.take(cursor.word());
        List<Span> sides = names.rawArguments("BoardGame").span().split(BETWEEN_TEXTS).stream()
                .map(side -> side.part(side.text().startsWith("\"") ? 1 : 0, side.length()))
                .map(side -> side.part(0, side.length() - (side.text().endsWith("\"") ? 1 : 0)))
                .toList();
        if (sides.size() > 2) {
            throw cursor.since(start).error("BoardGame takes Left's moves and then Right's, or one text for both");
        }
        return ended(new Expr.BoardMoves(cursor.since(start), sides));
    }

    private Expr ended(Expr expr) {
        if (!cursor.atEnd()) {
            throw cursor.unexpected("+, - or the end");
        }
        return expr;
    }

    Expr farStar(Span word) {

        return new Expr.FarStar(word, () -> company);
    }

    boolean isInBraces() {
        return braces > 0;
    }

    RelationReader relations() {
        return relations;
    }

    /** The rulesets' positions that it has read. */
    List<Expr.Ruled> positions() {
        return names.positions();
    }

    /** Tries a reading. If that is refused, all is as it was before, and the refusal is passed on. */
    <T> T attempt(Supplier<T> reading) {
        int start = cursor.position();
        int[] before = {depth, braces, company.size(), cursor.hints().size()};
        try {
            return reading.get();
        } catch (NotationException refusal) {
            cursor.moveTo(start);
            depth = before[0];
            braces = before[1];
            company.subList(before[2], company.size()).clear();
            cursor.keepHints(before[3]);
            throw refusal;
        }
    }

    /** Games, commas and bars, up to the next closing bracket. */
    Content content() {
        Content content = new Content(cursor);
        while (true) {
            int start = cursor.position();
            if (cursor.sees("|>")) {
                return content;
            } else if (cursor.peek() == '|') {
                while (cursor.touching() == '|') {
                    cursor.take("|");
                }
                content.bar(start, cursor.since(start).length());
            } else if (cursor.atEnd() || cursor.sees("\\}") || ")}".indexOf(cursor.peek()) >= 0) {
                return content;
            } else if (cursor.match(NO_OPTIONS) == null) {
                new ListReader(cursor, this).readInto(content);
                if (cursor.peek() != '|') {
                    return content;
                }
            }
        }
    }

    /** The item with any clauses that follow it. */
    Expr repeated(Expr item, int start) {
        List<Clause> clauses = names.arithmetic().clauses();
        return clauses.isEmpty() ? item : new Expr.Each(cursor.since(start), item, clauses);
    }

    /** The content of a bracket that opens at the cursor. */
    Content bracketed() {
        int start = cursor.position();
        boolean round = cursor.take("(");
        if (!round && !cursor.take("{") && !cursor.take("\\{")) {
            throw cursor.unexpected("\"(\"");
        }
        Span open = cursor.since(start);
        braces += round ? 0 : 1;
        Content content = content();
        braces -= round ? 0 : 1;
        if (round ? cursor.take(")") : cursor.take("}") || cursor.take("\\}")) {
            return content;
        }
        if (cursor.atEnd()) {
            throw open.error("this \"" + open.text() + "\" is never closed");
        }
        throw cursor.unexpected(round ? "\")\"" : "\"}\"");
    }

    /** Reads {@code !{{0,1}|{2}}}, in which the inner braces are the two sets of options. */
    Expr optionSets() {
        int start = cursor.position();
        cursor.take("!");
        expect("{");
        braces++;
        List<Expr> left = optionSet();
        expect("|");
        List<Expr> right = optionSet();
        braces--;
        expect("}");
        return new Expr.Braces(cursor.since(start), left, right, false);
    }

    private List<Expr> optionSet() {
        int start = cursor.position();
        if (cursor.peek() == '{' || cursor.sees("\\{")) {
            Content set = bracketed();
            if (set.hasBar()) {
                throw cursor.since(start).error("after !, each side is a set of options, which has no bar of its own");
            }
            return set.games();
        }
        boolean empty = cursor.match(NO_OPTIONS) != null || "|}\\".indexOf(cursor.peek()) >= 0;
        return empty ? List.of() : List.of(sum());
    }

    /** Takes a sign, which may have TeX's backslash before it. */
    private void expect(String sign) {
        if (!cursor.take(sign) && !cursor.take("\\" + sign)) {
            throw cursor.unexpected("\"" + sign + "\"");
        }
    }

    boolean seesBracket() {
        return cursor.peek() == '(' || cursor.peek() == '{' || cursor.sees("\\{");
    }

    /** A form in braces, or a game in brackets that only group. */
    Expr group() {
        int start = cursor.position();
        char open = cursor.peek();
        Content content = bracketed();
        boolean mayGroup = open == '{' && !content.hasBar();
        List<Expr> games = mayGroup ? content.games() : List.of();
        if (mayGroup && games.isEmpty()) {
            String sets = braces > 0 ? ", and two sets of options are written like !{{0}|{}}" : "";
            throw cursor.since(start).error("empty braces are no game; the game with no options is {|}" + sets, "{|}");
        }
        if (open == '('
                || (games.size() == 1 && !(games.get(0) instanceof Expr.Each || games.get(0) instanceof Expr.Dots))) {
            return content.single();
        }
        return content.form(cursor.since(start), false);
    }

    /** A sum, the nim-sum of whole numbers, or two sums as onside and offside. */
    Expr sum() {
        int start = cursor.position();
        Expr sum = terms();
        for (int count = 0; count < DEEPEST && cursor.takeWord("xor"); count++) {
            Expr next = terms();
            sum = new Expr.Call(cursor.since(start), "nimSum", List.of(sum, next));
        }
        if (cursor.take("&")) {
            Expr offside = terms();
            return new Expr.Sided(cursor.since(start), sum, offside);
        }
        return sum;
    }

    private Expr terms() {
        int start = cursor.position();
        List<Expr> terms = new ArrayList<>(List.of(nimProduct()));
        while (true) {
            int at = cursor.position();
            if (seesSwitch() || cursor.take("+")) {
                terms.add(nimProduct());
            } else if (cursor.take("-")) {
                Expr subtracted = nimProduct();
                terms.add(new Expr.Negative(cursor.since(at), subtracted));
            } else {
                return terms.size() == 1 ? terms.get(0) : new Expr.Sum(cursor.since(start), terms);
            }
        }
    }

    private Expr nimProduct() {
        int start = cursor.position();
        Expr product = term(true);
        for (int count = 0; count < DEEPEST && cursor.take("⊗"); count++) {
            Expr next = term(true);
            product = new Expr.Call(cursor.since(start), "nimProduct", List.of(product, next));
        }
        return product;
    }

    private boolean seesSwitch() {
        return cursor.sees("±") || (cursor.sees("+-") && !cursor.sees("+-_"));
    }

    /** A signed row. If it may take a switch, then 3 ± 1 is one term. */
    Expr term(boolean mayTakeSwitch) {
        int start = cursor.position();
        cursor.checkDepth(++depth, DEEPEST);
        Budget.poll();

        int earlier = company.size();
        Expr term = signed();
        if (mayTakeSwitch
                && seesSwitch()
                && (term instanceof Expr.Literal
                        || term instanceof Expr.LongNumber
                        || term instanceof Expr.Row
                        || term instanceof Expr.Computed)) {
            boolean plain = cursor.sees("+-");
            Expr pair = signed();
            term = new Expr.Row(cursor.since(start), List.of(term, pair));
            if (plain) {
                cursor.hint("+- is read as the switch ±. To add a negative, put a space between + and -.");
            }
        }
        if (cursor.take("·") || cursor.take("×")) {
            Expr unit = term(false);
            term = new Expr.Multiple(cursor.since(start), term, unit);
        } else if (!cursor.sees(":=") && cursor.take(":")) {
            Expr branch = term(false);
            term = new Expr.Call(cursor.since(start), "ordinalSum", List.of(term, branch));
        }
        company.subList(earlier, company.size()).clear();
        company.add(term);
        depth--;
        return term;
    }

    private Expr signed() {
        int start = cursor.position();
        if (seesSwitch()) {
            cursor.moveTo(start + (cursor.sees("±") ? 1 : 2));
            List<Expr> options = switchOptions();
            return new Expr.Switch(cursor.since(start), options);
        }
        if (!rows.seesTiny() && cursor.take("+")) {
            return term(false);
        }
        if (rows.seesTiny() || !cursor.take("-")) {
            return rows.row(start, false);
        }
        if (!rows.seesTiny() && "+-±".indexOf(cursor.peek()) >= 0) {
            Expr negated = term(false);
            return new Expr.Negative(cursor.since(start), negated);
        }
        return rows.row(start, true);
    }

    private List<Expr> switchOptions() {
        if (!seesBracket()) {
            return List.of(term(false));
        }
        int start = cursor.position();
        boolean round = cursor.peek() == '(';
        cursor.checkDepth(++depth, DEEPEST);
        Content content = bracketed();
        depth--;
        if (content.hasBar()) {
            return List.of(content.form(cursor.since(start), round));
        }
        return content.games().isEmpty() ? List.of(content.single()) : content.games();
    }
}
