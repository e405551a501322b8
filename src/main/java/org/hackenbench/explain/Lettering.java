package org.hackenbench.explain;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.value.BracesForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.Switches;

/**
 * How one explanation or pane writes its games. A game keeps the spelling that the user gave it, and one that is too
 * long to read gets a letter, which it keeps.
 */
public final class Lettering {
    private static final int BRIEF = 20;
    private static final int WHOLE = 44;
    private static final int MOST_DEFINED = 24;
    private static final int MOST_FORMS_READ = 2000;

    /** The letters that the books do not keep for games, players or outcomes. */
    private static final String ALPHABET = "ABCDEFJKMQTUVYZ";

    private final Set<String> taken;
    private final Set<Game> named = new HashSet<>();
    private final Map<Game, Form> written = new HashMap<>();
    private final Map<Game, Letter> letters = new HashMap<>();
    private Set<Game> used = new LinkedHashSet<>();
    private final Multiset<String> families = HashMultiset.create();
    private String family = "";
    private int tried;

    /** Something that was written, and the letters in it. */
    public record Use<T>(T written, Set<Game> lettered) {}

    /** A capital, with a number if its game was first met inside another that has that capital. */
    private record Letter(String capital, int number) implements Sentence.Maths {
        @Override
        public String spell(Format format) {
            return number == 0 ? capital : capital + format.spell("_" + number, "_" + number, "_{" + number + "}");
        }
    }

    /** No letter is one of the user's names. */
    public Lettering(Collection<String> names) {
        taken = Set.copyOf(names);
    }

    /** Keeps the spellings in a form. A text that has no ± gets none either. */
    public synchronized Lettering keeping(Form typed, String text) {
        boolean switches = text.contains("+-") || text.contains("±");
        Set<Form> seen = new HashSet<>();
        Deque<Form> waiting = new ArrayDeque<>(List.of(typed));
        while (!waiting.isEmpty() && seen.size() < MOST_FORMS_READ) {
            Form form = waiting.pop();
            if (form instanceof Form.Canonical name) {
                if (switches || !Switches.isSwitch(name.value())) {
                    named.add(name.value());
                }
            } else if (!(form instanceof BracesForm) || !form.isListable()) {
                waiting.addAll(form.parts());
            } else if (seen.add(form)) {
                waiting.addAll(form.parts());
                if (isKept(form) && switches && isSymmetric(Game.valueOf(form))) {
                    named.add(Game.valueOf(form));
                } else if (isKept(form)) {
                    written.putIfAbsent(Game.valueOf(form), form);
                }
            }
        }
        return this;
    }

    /** Gives the first letters to the long ones among some games, so that other panes can give them the same. */
    public synchronized Lettering reserving(Stream<Game> games) {
        noting(() -> games.limit(MOST_DEFINED).map(this::brief).toList());
        return this;
    }

    /** Whether a form is written as it was typed: it is a name, or canonical and no number, up or star in disguise. */
    public static boolean isKept(Form form) {
        return form instanceof Form.Canonical
                || (isCanonical(form) && !Game.valueOf(form).isNumberUpStar());
    }

    /** Whether the form is braces around the options of its canonical form, each once and each kept. */
    public static boolean isCanonical(Form form) {
        return form instanceof BracesForm
                && form.isWritten()
                && Stream.of(Player.values()).allMatch(player -> {
                    List<Form> options = form.options(player);
                    List<Game> canonical = Game.valueOf(form).options(player);
                    return options.size() == canonical.size()
                            && options.stream().allMatch(Lettering::isKept)
                            && Set.copyOf(Lists.transform(options, Game::valueOf))
                                    .equals(Set.copyOf(canonical));
                });
    }

    /** The game itself if it is short, and otherwise its letter. */
    public synchronized Sentence.Maths brief(Game game) {
        if (fits(game, BRIEF)) {
            return spelt(game);
        }
        used.add(game);
        return letters.computeIfAbsent(game, any -> nextLetter());
    }

    /** The game itself, with letters for its long options if it is too long without them. */
    public synchronized Sentence.Maths inFull(Game game) {
        return fits(game, WHOLE) && !letters.containsKey(game) && options(game).noneMatch(letters::containsKey)
                ? spelt(game)
                : braces(game, this::brief);
    }

    /** The game by the books' name if it has one that fits, and otherwise in full. */
    public synchronized Sentence.Maths name(Game game) {
        Sentence.Maths name = format -> Printer.foldedName(game, format, Sentence.SYMBOLS);
        return fits(game, isSymmetric(game) ? BRIEF : WHOLE)
                        && !name.spell(Format.TEXT).startsWith("{")
                ? name
                : inFull(game);
    }

    /** Writes something with these letters, and notes which of them it uses. */
    public synchronized <T> Use<T> noting(Supplier<T> writing) {
        Set<Game> outer = used;
        used = new LinkedHashSet<>();
        try {
            return new Use<>(writing.get(), used);
        } finally {
            used = outer;
        }
    }

    /** What the letters of some games stand for, then the letters in that, and so on as far as is worth reading. */
    public synchronized List<Sentence.Maths> definitions(Set<Game> games) {
        List<Game> waiting = new ArrayList<>(games);
        List<Sentence.Maths> definitions = new ArrayList<>();
        while (definitions.size() < Math.min(waiting.size(), MOST_DEFINED)) {
            Game game = waiting.get(definitions.size());
            family = requireNonNull(letters.get(game)).capital;
            Use<Sentence.Maths> body = noting(() -> braces(game, this::brief));
            family = "";
            definitions.add(Sentence.math(requireNonNull(letters.get(game)), " = ", body.written));
            body.lettered.stream().filter(inner -> !waiting.contains(inner)).forEach(waiting::add);
        }
        return definitions;
    }

    private static boolean fits(Game game, int symbols) {
        return game.isNumberUpStar() || !Printer.isFolded(game, symbols);
    }

    /** Whether the game's name begins with ±. */
    private static boolean isSymmetric(Game game) {
        return !game.isNumberUpStar() && game.equals(game.negate());
    }

    /** The options of a game that may be too long to read. */
    public static Stream<Game> options(Game game) {
        return game.isNumberUpStar()
                ? Stream.empty()
                : Stream.of(Player.values()).flatMap(player -> game.options(player).stream());
    }

    private Sentence.Maths spelt(Game game) {
        if (named.contains(game) && !written.containsKey(game) && Switches.isSwitch(game)) {
            return format -> Printer.aboutMean(game, format);
        }
        if (named.contains(game)
                && !written.containsKey(game)
                && !Sentence.math(game).spell(Format.TEXT).startsWith("{")) {
            return format -> Printer.foldedName(game, format, Sentence.SYMBOLS);
        }
        return Printer.isNamed(game) && !isSymmetric(game) && !written.containsKey(game)
                ? format -> Printer.foldedOption(game, format, Sentence.SYMBOLS)
                : braces(game, this::spelt);
    }

    private Sentence.Maths braces(Game game, Function<Game, Sentence.Maths> option) {
        Form form = written.getOrDefault(game, Form.of(game));
        return Formulas.braces(player ->
                form.options(player).stream().map(Game::valueOf).map(option).toList());
    }

    private Letter nextLetter() {
        String capital = family.isEmpty() ? String.valueOf(ALPHABET.charAt(tried++ % ALPHABET.length())) : family;
        Letter letter = new Letter(capital, families.add(capital, 1));
        return taken.contains(letter.spell(Format.TEXT)) ? nextLetter() : letter;
    }

    /** The steps in these spellings. Whatever is opened from them uses the same letters. */
    public List<Step> write(List<Step> steps) {
        List<Use<Step>> lettered = steps.stream()
                .map(step -> noting(() -> step.map(math -> math.lettered(this))))
                .toList();
        return lettered.stream()
                .map(step -> step.written
                        .mapLinks(math -> math.lettered(this), this::write)
                        .lettered(this, definitions(step.lettered)))
                .toList();
    }
}
