package org.hackenbench.lang;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.compute.Memo;
import org.hackenbench.notation.Definition;
import org.hackenbench.notation.Expr;
import org.hackenbench.notation.Formula;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Vocabulary;
import org.hackenbench.rules.Catalogue;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.CompoundPosition;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.value.CompoundForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;

/** Gives expressions their meaning. All of it may be slow, and belongs under a {@link Budget}. */
public final class Evaluator {
    private static final Memo<Definitions, Collection<Definition>> READ = new Memo<>((text, names) ->
            2000 + 40L * (text.lecture().length() + text.slide().length()));

    /** The first rulesets are those that the window offers first, so no name in a lecture may hide them. */
    private static final int RESERVED = 3;

    private final Vocabulary vocabulary;
    private final FormReader reader;

    public Evaluator(Catalogue games) {
        this(
                new Vocabulary(
                        games.rulesets().stream().map(Ruleset::name).toList(),
                        () -> Lists.transform(Builtins.ALL, Builtin::name),
                        Map.of()),
                new FormReader(games, Convention.NORMAL, true));
    }

    private Evaluator(Vocabulary vocabulary, FormReader reader) {
        this.vocabulary = vocabulary;
        this.reader = reader;
    }

    /** Those that come with the program, and then the user's own. */
    public List<Ruleset> rulesets() {
        return Stream.concat(
                        unhidden(),
                        vocabulary.definitions().values().stream()
                                .flatMap(definition -> reader.defined().ruleset(definition).stream()))
                .toList();
    }

    /** The name of a position's game and its rules in a line, unless it was typed as a form. */
    public Optional<String> rulesOf(Position position) {
        if (position instanceof CompoundPosition joined) {
            return Optional.of(Stream.concat(
                            joined.parts().stream()
                                    .flatMap(part -> rulesOf(part).stream())
                                    .distinct(),
                            Stream.of(joined.kind().rule()))
                    .collect(joining(" ")));
        }
        return position.ruleset()
                .map(ruleset -> position.title() + ": "
                        + Splitter.on(';').splitToList(ruleset.help()).get(0) + ".");
    }

    /** An evaluator that makes positions without solving anything: it leaves functions to be worked out later. */
    public Evaluator unsolved() {
        return new Evaluator(vocabulary, reader.unsolved());
    }

    /** An evaluator whose answers are about a way of playing. */
    public Evaluator under(Convention next) {
        return new Evaluator(vocabulary, reader.under(next));
    }

    /** An evaluator that knows the names of a text too. */
    public Evaluator with(Formula text) {
        return with(text.definitions());
    }

    private Evaluator with(Collection<Definition> names) {
        return new Evaluator(vocabulary.with(names), reader);
    }

    /** An evaluator that knows just the names of a slide. Throws a {@link NotationException} if they cannot be read. */
    public Evaluator in(Definitions text) {
        Evaluator bare = new Evaluator(vocabulary.withoutDefinitions(), reader);
        return text.equals(Definitions.NONE)
                ? bare
                : bare.with(READ.get(text, any -> {
                    Evaluator shared = bare.with(bare.readDefinitions(text.lecture()));
                    return shared.with(shared.readDefinitions(text.slide()))
                            .definitions()
                            .values();
                }));
    }

    /** The definitions of a lecture or a slide, in a text that has nothing else and may be blank. */
    public List<Definition> readDefinitions(String text) {
        if (text.isBlank()) {
            return List.of();
        }
        Formula formula = read(text);
        for (Expr statement : formula.statements()) {
            if (formula.definitions().stream()
                    .noneMatch(definition -> definition.span().startsWith(statement.span()))) {
                throw statement.span().error("this defines nothing; write a name, then :=, then what it stands for");
            }
            String name = statement.span().text();
            if (vocabulary.rulesets().subList(0, RESERVED).contains(name)) {
                throw statement.span().error("in a lecture, " + name + " is the built-in game; choose another name");
            }
        }
        return formula.definitions();
    }

    private Stream<Ruleset> unhidden() {
        return reader.games().rulesets().stream()
                .filter(ruleset -> !vocabulary.definitions().containsKey(ruleset.name()));
    }

    /** All the names that it knows of users' own. Evaluators with equal ones agree. */
    public Map<String, Definition> definitions() {
        return vocabulary.definitions();
    }

    public Formula read(String text) {
        Formula formula =
                Formula.read(text, vocabulary, ruled -> reader.ruleset(ruled).notes(ruled.arguments()));
        formula.definitions().forEach(reader.defined()::ruleset);
        return formula;
    }

    public Answer answer(String text) {
        return answer(read(text).root());
    }

    public Answer answer(Expr expr) {
        return answers().of(expr, Bindings.NONE);
    }

    Answers answers() {
        return new Answers(reader);
    }

    /** The way of playing that an expression asks about. */
    public Convention convention(Expr expr) {
        return unsolved().answers().about(expr, Bindings.NONE);
    }

    FormReader reader() {
        return reader;
    }

    /** The value of an expression under normal play. */
    public Game value(String text) {
        return NormalPlay.of(sum(text)).value();
    }

    /** The positions that an expression adds up. A subtracted position is added as its negative. */
    public Sum sum(String text) {
        return sum(read(text).root());
    }

    public Sum sum(Expr expr) {
        return reader.sum(expr, Bindings.NONE);
    }

    /** The one position that a part's text stands for. A sum of typed games stays one game. */
    public Position position(String text) {
        Expr expr = read(text).root();
        Form form = reader.form(expr, Bindings.NONE);
        Expr positive = expr instanceof Expr.Negative negative ? negative.game() : expr;
        if (positive instanceof Expr.Call call && Builtins.compound(call).isPresent()) {
            return sum(expr).terms().get(0);
        }
        boolean own = positive instanceof Expr.Use
                || (positive instanceof Expr.Ruled ruled && ruled.rules().isPresent());
        return form instanceof PositionForm tree && (own || expr instanceof Expr.Ruled)
                ? tree.position()
                : form instanceof CompoundForm ? TypedGame.of(form) : TypedGame.of(form, text);
    }

    /** Games with commas between them, as Left's options in a form. */
    public Form list(String text) {
        return reader.form(read("{" + text + "|}").root(), Bindings.NONE);
    }

    /**
     * The games of a slide's formula.
     *
     * @param apart whether commas stand between them, so that they are not added
     * @param asked the function that the formula asks of them, as mean(G) does
     */
    public record Terms(Sum games, boolean apart, Optional<Builtin> asked, List<String> hints) {}

    /** Reads an expression as its {@link #subject}, or else games with commas between them. */
    public Terms terms(String text) {
        Formula formula;
        try {
            formula = read(text);
        } catch (NotationException refusal) {
            return listed(text).orElseThrow(() -> refusal);
        }
        Optional<Builtin> asked = formula.root() instanceof Expr.Call call && isQuestion(call)
                ? Optional.of(Builtins.of(call))
                : Optional.empty();
        return new Terms(subject(formula.root()), false, asked, formula.hints());
    }

    private Optional<Terms> listed(String text) {
        try {
            Formula formula = read("{" + text + "|}");
            if (!(formula.root() instanceof Expr.Braces list)
                    || list.left().size() < 2
                    || !list.right().isEmpty()) {
                return Optional.empty();
            }
            Sum games = new Sum(Lists.transform(list.left(), game -> reader.single(game, Bindings.NONE)));
            return Optional.of(new Terms(games, true, Optional.empty(), formula.hints()));
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    /** Whether the expression asks something, as mean(G), a relation and a table do, and is not just a game. */
    public boolean isQuestion(Expr expr) {
        return expr instanceof Expr.Relations
                || expr instanceof Expr.Outcomes
                || expr instanceof Expr.Listing
                || (expr instanceof Expr.Call call && Builtins.of(call).isQuestion());
    }

    /** The game that an expression is about: G for mean(G), G - H for G < H, and a first position for a new rule. */
    public Sum subject(Expr expr) {
        return subject(expr, Bindings.NONE);
    }

    Sum subject(Expr expr, Bindings bindings) {
        if (expr instanceof Expr.Head head) {
            return new Sum(reader.defined().ruleset(head.definition()).map(Ruleset::start).stream()
                    .toList());
        }
        if (expr instanceof Expr.Outcomes chain) {
            return subject(chain.asked(), bindings);
        }
        if (expr instanceof Expr.Listing) {
            return new Sum(List.of());
        }
        return sides(expr)
                .map(sides -> reader.sum(sides.get(0), bindings).minus(reader.sum(sides.get(1), bindings)))
                .orElseGet(() -> reader.sum(
                        isQuestion(expr) ? ((Expr.Call) expr).arguments().get(0) : expr, bindings));
    }

    /** The two sides, if the expression is compare(G, H), or the first two of a chain of relations. */
    public Optional<List<Sum>> comparison(Expr expr) {
        return sides(expr).map(sides -> sides.stream().map(this::sum).toList());
    }

    private static Optional<List<Expr>> sides(Expr expr) {
        return expr instanceof Expr.Relations chain
                ? Optional.of(chain.sides().subList(0, 2))
                : expr instanceof Expr.Call call && Builtins.of(call).equals(Builtins.COMPARE)
                        ? Optional.of(call.arguments())
                        : Optional.empty();
    }

    /** A small position of some ruleset with this value, or else the value's own tree. */
    public Position withValue(Game value) {
        return smallest(ruleset -> ruleset.withValue(value)).orElseGet(() -> TypedGame.of(Form.of(value)));
    }

    /** The same for any value. A short game that no stalk or heap goes with is a part of its own. */
    public List<Position> withValue(LongGame value) {
        if (value.asShort().isPresent()) {
            return List.of(withValue(value.requireShort()));
        }
        Game apart = value.rest().plus(value.rest().mean().negate());
        return smallest(ruleset -> ruleset.withLongValue(value))
                .map(List::of)
                .or(() -> smallest(ruleset -> ruleset.withLongValue(value.minus(LongGame.of(apart))))
                        .map(endless -> List.of(endless, withValue(apart))))
                .orElseGet(() -> List.of(TypedGame.of(value.form())));
    }

    private Optional<Position> smallest(Function<Ruleset, Optional<Position>> candidate) {
        return unhidden()
                .flatMap(ruleset -> candidate.apply(ruleset).stream())
                .max(Comparator.comparing(Position::isImpartial)
                        .thenComparing(position -> -position.text().length()));
    }
}
