package org.hackenbench.picture;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Sentence;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.StalkWord;
import org.hackenbench.value.surreal.Surreal;

/** What is said of a game that must end, but equals no short game. */
record LongText(LongGame game) implements ValueText {
    private static final int SYMBOLS = 44;
    private static final int LONGEST_WORD = 24;
    private static final int LONGEST_LINE = 48;

    @Override
    public ValueName name(Collection<String> taken, int symbols) {
        return new ValueName(
                format -> Printer.foldedName(game, format, format == Format.UNICODE ? symbols : 3 * symbols));
    }

    @Override
    public boolean isEqualToName() {
        return true;
    }

    /** A number's best options, with dots where it has no best. */
    @Override
    public Optional<Sentence.Maths> options(Sentence.Maths name) {
        return game.asNumber()
                .flatMap(number -> Budget.attempt(() -> {
                    Signs signs = Signs.of(number);
                    return Stream.of(1, -1)
                            .map(sign -> signs.highest(sign).stream()
                                    .map(height -> signs.cutAt(height).below().number())
                                    .toList())
                            .toList();
                }))
                .<Sentence.Maths>map(sides -> format -> "= " + format.open() + side(sides.get(0), format)
                        + format.bars(1) + side(sides.get(1), format) + format.close())
                .filter(options -> name.spell(Format.UNICODE).length()
                                + options.spell(Format.UNICODE).length()
                        <= LONGEST_LINE);
    }

    private static String side(List<Surreal> options, Format format) {
        return options.stream().map(format::number).collect(joining(", "))
                + (options.size() > 1 ? format.spell(", ...", ", …", ", \\ldots") : "");
    }

    @Override
    public List<Sentence> measures() {
        return game.rest().isHot()
                ? List.of(
                        Sentence.of("stops {}, {}", number(game.stop(Player.LEFT)), number(game.stop(Player.RIGHT))),
                        Sentence.of("mean {}", number(game.mean())),
                        Sentence.of("temperature {}", game.rest().temperature()))
                : List.of();
    }

    @Override
    public List<Sentence> facts() {
        List<Sentence> facts = Lists.newArrayList(Sentence.words(kind()));
        Budget.attempt(game::birthday)
                .flatMap(day -> day)
                .ifPresent(day -> facts.add(Sentence.of("born on day {}", number(day.number()))));
        game.asNumber()
                .flatMap(number -> Budget.attempt(() -> StalkWord.spell(Signs.of(number))))
                .filter(word -> word.length() <= LONGEST_WORD)
                .ifPresent(word -> facts.add(Sentence.words("its stalk is " + word)));
        return facts;
    }

    @Override
    public List<Sentence> chiefFacts() {
        return facts().subList(0, Math.min(2, facts().size()));
    }

    private String kind() {
        if (game.asNumber().isEmpty()) {
            return game.asHeap().isPresent()
                    ? "infinite nimber"
                    : game.rest().isHot() ? "hot" : game.number().signum() == 0 ? "infinitesimal" : "tepid";
        }
        int size = game.number().leading().exponent().signum();
        return game.number().ordinal().isPresent()
                ? "infinite ordinal"
                : game.number().rational().isPresent()
                        ? "real number, not dyadic"
                        : size > 0
                                ? "infinite number"
                                : size < 0 ? "infinitesimal number" : "finite, but no real number";
    }

    private static Sentence.Maths number(Surreal number) {
        return format -> Printer.foldedName(LongGame.of(number), format, SYMBOLS);
    }

    @Override
    public Optional<Sentence> ofSum(Optional<Sentence.Maths> called, int symbols) {
        return Optional.of(called.map(name -> Sentence.of("{} {}", Sentence.math(name, " ="), brief(symbols)))
                .orElse(Sentence.of("The sum is {}", brief(symbols))));
    }

    @Override
    public Sentence verdict(Naming naming) {
        Sentence words = naming.whole()
                .map(own -> Sentence.of("Here {}", Sentence.math(own, " = ", brief(SYMBOLS))))
                .orElse(Sentence.of("The value is {}", brief(SYMBOLS)));
        return Sentence.of("{}, and {}.", words, game.outcome().clause());
    }
}
