package org.hackenbench.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.notation.Format;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.misere.Genus;
import org.hackenbench.value.surreal.Surreal;

/** The formulas that explanations share, in the books' signs. As plain text they are in our own notation. */
public final class Formulas {
    /** The game that is being explained. */
    public static final Sentence.Maths G = Sentence.math("G");

    public static final Sentence.Maths XOR = Sentence.symbol(" xor ", " ⊕ ", " \\oplus ");
    public static final Sentence.Maths MINUS = Sentence.symbol(" - ", " − ", " - ");

    private static final int LONGEST_WORD = 28;
    private static final Sentence.Maths OPEN = Format::open;
    private static final Sentence.Maths CLOSE = Format::close;
    private static final Sentence.Maths BAR = format -> format.bars(1);

    private Formulas() {}

    /** Equal things. One that would only repeat the one before it, in whatever order, is left out. */
    private record Chain(List<Sentence.Maths> sides) implements Sentence.Maths {
        @Override
        public String spell(Format format) {
            return IntStream.range(0, sides.size())
                    .filter(i -> i == 0 || !signs(i).equals(signs(i - 1)))
                    .mapToObj(i -> sides.get(i).spell(format))
                    .collect(joining(" = "));
        }

        private Multiset<Character> signs(int side) {
            return HashMultiset.create(
                    Lists.charactersOf(sides.get(side).spell(Format.TEXT).replaceAll("[ ()]", "")));
        }

        @Override
        public Sentence.Maths calling(Map<String, Sentence.Maths> names) {
            return new Chain(sides.stream().map(side -> side.calling(names)).toList());
        }

        @Override
        public Sentence.Maths lettered(Lettering letters) {
            return new Chain(sides.stream().map(side -> side.lettered(letters)).toList());
        }
    }

    /** A value that is written in its own way once there are letters. */
    private record Lettered(Game game, Function<Lettering, Sentence.Maths> writing) implements Sentence.Maths {
        @Override
        public String spell(Format format) {
            return Sentence.math(game).spell(format);
        }

        @Override
        public Sentence.Maths lettered(Lettering letters) {
            return writing.apply(letters);
        }
    }

    public static Sentence.Maths equal(Object... sides) {
        return new Chain(Stream.of(sides).map(Sentence::math).toList());
    }

    /** A value that gets no letter itself, though its long options do. */
    public static Sentence.Maths inFull(Game game) {
        return new Lettered(game, letters -> letters.inFull(game));
    }

    /** A value by the name that the value pane gives it, whatever the user wrote. */
    public static Sentence.Maths name(Game game) {
        return new Lettered(game, letters -> letters.name(game));
    }

    /** A game as a term of a sum, in parentheses if it starts with a sign or is a sum itself. */
    public static Sentence.Maths term(Game game) {
        return new Lettered(game, letters -> {
            Sentence.Maths brief = letters.brief(game);
            String text = brief.spell(Format.TEXT);
            return text.startsWith("-") || (!text.startsWith("{") && text.contains("+"))
                    ? Sentence.math("(", brief, ")")
                    : brief;
        });
    }

    /** The same for any value. */
    public static Sentence.Maths term(LongGame game) {
        Sentence.Maths name = Sentence.math(game);
        return game.asShort()
                .map(Formulas::term)
                .orElseGet(() ->
                        LongParts.terms(game) > 1 || name.spell(Format.TEXT).startsWith("-")
                                ? Sentence.math("(", name, ")")
                                : name);
    }

    public static Sentence.Maths term(Surreal number) {
        return term(LongGame.of(number));
    }

    public static Sentence.Maths sum(List<Game> terms) {
        return terms.size() == 1
                ? Sentence.math(terms.get(0))
                : Sentence.listed(
                        " + ",
                        IntStream.range(0, terms.size())
                                .mapToObj(i -> i == 0 && terms.get(i).isNumber() ? terms.get(i) : term(terms.get(i)))
                                .toList());
    }

    public static Sentence.Maths longSum(List<LongGame> terms) {
        return terms.size() == 1
                ? Sentence.math(terms.get(0))
                : Sentence.listed(
                        " + ",
                        IntStream.range(0, terms.size())
                                .mapToObj(i -> i == 0 && terms.get(i).asNumber().isPresent()
                                        ? terms.get(i)
                                        : term(terms.get(i)))
                                .toList());
    }

    /** Numbers of one term each, with a minus in place of the plus before those that are negative. */
    public static Sentence.Maths series(List<Surreal> terms) {
        List<Object> parts = Lists.newArrayList(terms.get(0));
        terms.stream().skip(1).forEach(term -> parts.addAll(List.of(term.signum() < 0 ? MINUS : " + ", term.abs())));
        return Sentence.math(parts.toArray());
    }

    /** The word of a stalk. Of a long one the end is left out. */
    public static Sentence.Maths word(String word) {
        return word.length() <= LONGEST_WORD
                ? format -> format.verbatim(word)
                : Sentence.math(word(word.substring(0, LONGEST_WORD)), Sentence.DOTS);
    }

    /** A game plus or minus another, as when a player is paid or taxed. */
    static Sentence.Maths shifted(Object game, int sign, Game amount) {
        return Sentence.math(game, sign > 0 ? " + " : " - ", term(amount));
    }

    public static Sentence.Maths braces(Function<Player, List<?>> options) {
        return Sentence.math(
                OPEN,
                Sentence.listed(options.apply(Player.LEFT)),
                BAR,
                Sentence.listed(options.apply(Player.RIGHT)),
                CLOSE);
    }

    /** The options of both players in the canonical form, each once. */
    static List<Game> options(Game game) {
        return Stream.of(Player.values())
                .flatMap(player -> game.options(player).stream())
                .distinct()
                .toList();
    }

    /** The options of an impartial game, which need no bar. */
    public static Sentence.Maths set(List<?> members) {
        return Sentence.math(OPEN, Sentence.listed(members), CLOSE);
    }

    public static Sentence.Maths mex(Collection<BigInteger> values) {
        return Sentence.math(Sentence.symbol("mex", "mex", "\\mathrm{mex}"), set(List.copyOf(new TreeSet<>(values))));
    }

    /** How two games stand to each other. */
    public static Sentence.Maths compared(Object first, Game firstValue, Object second, Game secondValue) {
        return Sentence.relation(first, firstValue.compare(secondValue), second);
    }

    public static Sentence.Maths compared(Game first, Game second) {
        return compared(first, first, second, second);
    }

    public static Sentence.Maths compared(Object first, LongGame firstValue, Object second, LongGame secondValue) {
        return Sentence.relation(first, firstValue.compare(secondValue), second);
    }

    public static Sentence.Maths compared(LongGame first, LongGame second) {
        return compared(first, first, second, second);
    }

    public static Sentence.Maths compared(Surreal first, Surreal second) {
        return compared(LongGame.of(first), LongGame.of(second));
    }

    /** That the player likes the first game at least as much as the second. */
    public static Sentence.Maths asGood(Object first, Player player, Object second) {
        return Sentence.math(first, player == Player.LEFT ? Sentence.AT_LEAST : Sentence.AT_MOST, second);
    }

    static Sentence.Maths underlined(Object formula) {
        return Sentence.math(Sentence.symbol("", "", "\\underline{"), formula, Sentence.symbol("", "", "}"));
    }

    /** A typical option, as in Gᴸ. */
    static Sentence.Maths option(Player player) {
        return Sentence.math(
                G, player == Player.LEFT ? Sentence.symbol("^L", "ᴸ", "{}^{L}") : Sentence.symbol("^R", "ᴿ", "{}^{R}"));
    }

    static Sentence.Maths stop(Player first, Object game) {
        String letter = first.title().substring(0, 1);
        return applied(Ascii.toLowerCase(first.name()) + "Stop", letter, letter, game);
    }

    static Sentence.Maths mean(Object game) {
        return applied("mean", "m", "m", game);
    }

    static Sentence.Maths temperature(Object game) {
        return applied("temperature", "t", "t", game);
    }

    public static Sentence.Maths atomicWeight(Object game) {
        return applied("atomicWeight", "aw", "\\mathrm{aw}", game);
    }

    public static Sentence.Maths outcome(Outcome outcome) {
        return Sentence.symbol(outcome.symbol(), outcome.symbol(), outcome.tex());
    }

    /** That a game is in an outcome class. */
    public static Sentence.Maths outcome(Object game, Outcome outcome) {
        return Sentence.math(game, Sentence.symbol(" is ", " ∈ ", " \\in "), outcome(outcome));
    }

    public static Sentence.Maths genus(Genus genus) {
        return format -> format.genus(genus);
    }

    public static Sentence.Maths grundy(Object game) {
        return applied("grundy", "g", "g", game);
    }

    static Sentence.Maths cooled(Object game, Dyadic t) {
        return Sentence.math(
                Sentence.symbol("cool(", "cool(", "{"),
                game,
                Sentence.symbol(", ", ", ", "}_{"),
                t,
                Sentence.symbol(")", ")", "}"));
    }

    /** A function of the notation that has no sign of its own. */
    public static Sentence.Maths call(String function, List<?> arguments) {
        return applied(function, function, "\\mathrm{" + function + "}", Sentence.joined(", ", arguments));
    }

    private static Sentence.Maths applied(String ascii, String unicode, String tex, Object argument) {
        return Sentence.math(Sentence.symbol(ascii, unicode, tex), "(", argument, ")");
    }
}
