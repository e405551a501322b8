package org.hackenbench.picture;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.hackenbench.drawing.Artist;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Lettering;
import org.hackenbench.explain.Sentence;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.theory.HugeHeap;
import org.hackenbench.theory.Infinitesimals;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.SumForm;
import org.hackenbench.value.Switches;

/**
 * What is said of a short game under normal play. A long value is written by the parts of its position if the books
 * have a way, and otherwise with letters for its long options.
 */
record ShortGameText(Game game, Form position) implements ValueText {
    private static final int SYMBOLS = 36;
    private static final int SYMBOLS_IN_PROSE = 44;
    private static final int SHORT_NAME = 10;

    @Override
    public ValueName name(Collection<String> taken, int symbols) {
        if (game.isNumberUpStar() || !Printer.isFolded(game, symbols)) {
            return new ValueName(format -> Printer.foldedName(
                    game, format, format == Format.UNICODE || game.isNumberUpStar() ? symbols : 3 * symbols));
        }
        return byParts().map(ValueName::new).orElseGet(() -> {
            Lettering letters = new Lettering(taken).reserving(Lettering.options(game));
            Lettering.Use<Sentence.Maths> lettered = letters.noting(() -> letters.inFull(game));
            return new ValueName(lettered.written(), letters.definitions(lettered.lettered()));
        });
    }

    @Override
    public Sentence.Maths brief(int symbols) {
        Sentence.Maths folded = format -> Printer.foldedName(game, format, symbols);
        return Printer.isFolded(game, symbols) ? byParts().orElse(folded) : folded;
    }

    private Optional<Sentence.Maths> byParts() {
        List<Form> terms = position instanceof SumForm sum ? sum.terms() : List.of(position);
        if (terms.stream().allMatch(term -> bookName(term).isEmpty())
                || terms.stream()
                        .anyMatch(term ->
                                bookName(term).isEmpty() && !Game.valueOf(term).isNumberUpStar())) {
            return Optional.empty();
        }
        return Optional.of(Sentence.listed(
                " + ",
                Lists.transform(terms, term -> bookName(term).orElseGet(() -> Formulas.term(Game.valueOf(term))))));
    }

    private static Optional<Sentence.Maths> bookName(Form term) {
        return term instanceof PositionForm tree
                ? Artist.of(tree.position()).shortName(tree.position())
                : Optional.empty();
    }

    @Override
    public boolean isEqualToName() {
        return true;
    }

    /** A large nimber's options are the same for both players, and are written once. */
    @Override
    public Optional<Sentence.Maths> options(Sentence.Maths name) {
        String written = name.spell(Format.UNICODE);
        if (written.length() > SHORT_NAME || written.startsWith("{")) {
            return Optional.empty();
        }
        if (game.isNimber() && game.star().bitLength() > 2) {
            return Optional.of(Sentence.math(
                    "= ",
                    Sentence.symbol("{", "{", "\\{"),
                    Sentence.listed(List.of(
                            Game.ZERO,
                            Game.STAR,
                            Sentence.DOTS,
                            Game.nimber(game.star().subtract(BigInteger.ONE)))),
                    Sentence.symbol("}", "}", "\\}")));
        }
        Sentence.Maths options = format -> "= " + Printer.foldedOptions(game, format, SYMBOLS * 2 / 3);
        return HugeHeap.isHuge(game) || options.spell(Format.UNICODE).equals("= {…}")
                ? Optional.empty()
                : Optional.of(options);
    }

    @Override
    public List<Sentence> measures() {
        return List.of(
                Sentence.of("stops {}, {}", stop(Player.LEFT), stop(Player.RIGHT)),
                Sentence.of("mean {}", game.mean()),
                Sentence.of("temperature {}", game.temperature()));
    }

    @Override
    public List<Sentence> facts() {
        List<Sentence> facts =
                Lists.newArrayList(Sentence.words(kind()), Sentence.of("born on day {}", game.birthday()));
        if (!game.isNumber()) {
            weight().ifPresent(words -> facts.add(game.isNumberUpStar() ? facts.size() : 1, words));
        }
        if (game.isHot()) {
            facts.add(Sentence.of("confused with {}", (Sentence.Maths) this::confusion));
        }
        return facts;
    }

    @Override
    public List<Sentence> chiefFacts() {
        if (game.isHot()) {
            return List.of(Sentence.of("mean {}, temperature {}", game.mean(), game.temperature()));
        }
        Optional<Sentence> weight = game.isAllSmall() && !game.isNumberUpStar() ? weight() : Optional.empty();
        // A birthday matters where games are built in braces, and says little about a board.
        return weight
                .or(() -> Optional.of(Sentence.of("born on day {}", game.birthday()))
                        .filter(any -> position.isWritten()))
                .stream()
                .toList();
    }

    private String kind() {
        if (game.isNumber()) {
            return game.isInteger() ? "integer" : "number";
        }
        if (game.isHot()) {
            return Switches.isSwitch(game) ? "switch" : "hot";
        }
        return game.isNimber()
                ? "nimber"
                : game.isAllSmall() ? "all-small" : game.isInfinitesimal() ? "infinitesimal" : "tepid";
    }

    private Optional<Sentence> weight() {
        return Infinitesimals.atomicWeightIfQuick(game).map(weight -> Sentence.of("atomic weight {}", weight));
    }

    /** As in Conway's book, a stop carries the initial of the player whose turn it then is. */
    private Sentence.Maths stop(Player first) {
        if (game.isNumber()) {
            return Sentence.math(game);
        }
        String turn = game.turnAtStop(first).name().substring(0, 1);
        return Sentence.math(game.stop(first), Sentence.symbol(turn, turn, "{}_{" + turn + "}"));
    }

    /** The interval of numbers between the stops. Each end belongs to it if the game is confused with that end. */
    private String confusion(Format format) {
        Game low = Game.of(game.stop(Player.RIGHT));
        Game high = Game.of(game.stop(Player.LEFT));
        return (low.isAtMost(game) ? "(" : "[") + Printer.foldedName(low, format, SYMBOLS) + ", "
                + Printer.foldedName(high, format, SYMBOLS) + (game.isAtMost(high) ? ")" : "]");
    }

    /** Of a value that is too long for the line, its stops tell the most. */
    @Override
    public Optional<Sentence> ofSum(Optional<Sentence.Maths> called, int symbols) {
        if (!Printer.isFolded(game, symbols) || game.isNumber()) {
            Sentence.Maths value = Sentence.brief(game, symbols);
            return Optional.of(called.map(name -> Sentence.of("{} {}", Sentence.math(name, " ="), value))
                    .orElse(Sentence.of("The sum is {}", value)));
        }
        Game left = Game.of(game.stop(Player.LEFT));
        Game right = Game.of(game.stop(Player.RIGHT));
        return Optional.of(
                left.equals(right)
                        ? Sentence.of("The sum is infinitesimally close to {}", left)
                        : Sentence.of("The sum has stops {} and {}", left, right));
    }

    @Override
    public Sentence verdict(Naming naming) {
        ValueName name = name(naming.names(), SYMBOLS_IN_PROSE);
        Sentence words = naming.whole()
                .map(own -> Sentence.of("Here {}", Sentence.math(own, " = ", name.name())))
                .orElse(Sentence.of("The value is {}", name.name()));
        return Sentence.of("{}, and {}.", words, game.outcome().clause()).then(name.legend());
    }
}
