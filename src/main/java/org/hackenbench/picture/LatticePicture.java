package org.hackenbench.picture;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hackenbench.compute.LimitException;
import org.hackenbench.diagram.Colouring;
import org.hackenbench.diagram.FormTable;
import org.hackenbench.diagram.Hasse;
import org.hackenbench.diagram.HasseWords;
import org.hackenbench.diagram.Legend;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Printer;
import org.hackenbench.solve.Value;
import org.hackenbench.theory.Infinitesimals;
import org.hackenbench.theory.Poset;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.loopy.LoopyGame;

/**
 * A Hasse diagram under a slide's settings.
 *
 * @param forms the table of forms, which may be empty
 * @param remark on the chosen nodes, or on where the current game lies
 */
public record LatticePicture(Hasse hasse, Figure diagram, Figure forms, Legend legend, Optional<Sentence> remark) {
    private static final int MOST_GAMES = 400;
    private static final int MOST_NAMED = 3;
    private static final int SYMBOLS = 16;

    /** The diagram of a day, of a game's options, or of a typed list. */
    public static Hasse hasse(Evaluator evaluator, LatticeSettings view, Form game) {
        if (view.order().day().isPresent()) {
            return Hasse.ofDay(view.order().day().getAsInt());
        }
        Form form = view.order() == LatticeSettings.Order.OPTIONS ? game : evaluator.list(view.list());
        List<Game> games = Stream.of(Player.values())
                .flatMap(player -> form.options(player).stream())
                .map(Game::valueOf)
                .distinct()
                .limit(MOST_GAMES + 1)
                .toList();
        if (games.size() > MOST_GAMES) {
            throw new LimitException("there are more than " + MOST_GAMES + " games to order");
        }
        return new Hasse(new Poset(games));
    }

    public static LatticePicture of(
            Hasse hasse, LatticeSettings view, Optional<Value> value, List<Game> picked, Predicate<Point> labelled) {
        Optional<Game> current = value.flatMap(Value::canonical);
        Optional<LongGame> placed = value.flatMap(Value::asLong);
        Optional<Function<Game, Relation>> against = value.flatMap(LatticePicture::against);
        Poset poset = hasse.poset();
        List<Game> chosen = picked.stream().filter(poset::contains).toList();
        Set<Game> glowing = new HashSet<>(view.irreducibles() ? poset.joinIrreducibles() : List.of());
        Optional<Sentence> remark = view.irreducibles()
                ? Optional.of(Sentence.of("{} join-irreducibles glow.", glowing.size()))
                : Optional.empty();
        List<Role> roles = new ArrayList<>(
                against.isPresent() && view.colouring() == Colouring.RELATION
                        ? poset.games().stream()
                                .map(against.get())
                                .map(Colouring::role)
                                .toList()
                        : hasse.roles(view.colouring(), current));
        Legend.Halo halo = Legend.Halo.IRREDUCIBLE;
        if (chosen.size() == 2) {
            halo = Legend.Halo.JOIN_OR_MEET;
            glowing.clear();
            chosen.forEach(game -> roles.set(poset.number(game), Role.CURRENT));
            remark = Optional.of(pair(poset, chosen.get(0), chosen.get(1), glowing));
        } else if (chosen.size() == 1 && !view.irreducibles()) {
            halo = Legend.Halo.OPTION;
            remark = Optional.of(relatives(chosen.get(0), glowing));
        } else if (placed.isPresent()
                && current.filter(poset::contains).isEmpty()
                && !view.irreducibles()
                && !poset.games().isEmpty()) {
            halo = Legend.Halo.NEAREST;
            remark = Optional.of(bounds(poset, against.orElseThrow(), glowing));
        }

        boolean coloured = view.colouring() != Colouring.RELATION || against.isPresent();
        Legend legend = new Legend(
                Optional.of(view.colouring())
                        .filter(any -> coloured && !poset.games().isEmpty()),
                Optional.of(halo).filter(any -> glowing.stream().anyMatch(poset::contains)),
                chosen.size() < 2 && roles.contains(Role.CURRENT));
        TextRun compared = placed.map(LongGame::form)
                .filter(name -> !Printer.isFolded(name, SYMBOLS))
                .map(name -> Sentence.of("{}", name).run())
                .orElse(Prose.of("this game"));
        HasseWords words = new HasseWords(hasse, roles, glowing, legend, compared);
        Figure diagram = hasse.figure(roles, glowing, labelled)
                .map(mark -> legend.explained(mark, compared))
                .describedWhole(answers -> words.of(
                        answers && poset.games().stream().map(hasse::place).anyMatch(labelled), answers));
        Figure forms = view.order() == LatticeSettings.Order.FORMS ? FormTable.figure(current) : Figure.EMPTY;
        return new LatticePicture(hasse, diagram, forms, legend, remark.map(Sentence::typeset));
    }

    /** How a short game stands to a value, if that is of a kind that can be ordered. */
    private static Optional<Function<Game, Relation>> against(Value value) {
        if (value instanceof Value.Loopy loopy) {
            return Optional.of(game -> LoopyGame.of(Form.of(game)).compare(loopy.game()));
        }
        return value.canonical()
                .<Function<Game, Relation>>map(own -> game -> game.compare(own))
                .or(() -> value.asLong().map(own -> game -> LongGame.of(game).compare(own)));
    }

    /** The table of forms and the diagram. */
    public Figure figure() {
        return forms.beside(diagram, 36);
    }

    /** The game that a pick id names, if it names a node. */
    public Optional<Game> node(String pick) {
        return Optional.ofNullable(Ints.tryParse(pick))
                .filter(i -> i < hasse.poset().games().size())
                .map(hasse.poset().games()::get);
    }

    /** The room that it takes, whichever nodes glow or are labelled. */
    public Rect frame() {
        return hasse.isLarge()
                ? diagram.filter(mark -> mark.shape() instanceof Line).bounds().grown(150)
                : figure().filter(mark -> mark.role() != Role.HALO).bounds().grown(5);
    }

    private static Sentence pair(Poset poset, Game first, Game second, Set<Game> glowing) {
        Optional<Game> join = poset.join(first, second);
        Optional<Game> meet = poset.meet(first, second);
        Stream.of(join, meet).flatMap(Optional::stream).forEach(glowing::add);
        Relation relation = first.compare(second);
        return Sentence.of(
                "{}; join {}, meet {}",
                Sentence.relation(first, relation, second),
                join.<Object>map(game -> game).orElse("none"),
                meet.<Object>map(game -> game).orElse("none"));
    }

    private static Sentence relatives(Game game, Set<Game> glowing) {
        for (Player player : Player.values()) {
            game.options(player).stream().limit(MOST_GAMES).forEach(glowing::add);
        }
        return Sentence.of("Options glow. Negative {}, companion {}", game.negate(), Infinitesimals.companion(game));
    }

    private static Sentence bounds(Poset poset, Function<Game, Relation> against, Set<Game> glowing) {
        List<Sentence> sides = new ArrayList<>();
        for (Player side : Player.values()) {
            List<Game> nearest = poset.nearest(
                    game -> against.apply(game) == (side == Player.LEFT ? Relation.GREATER : Relation.LESS), side);
            glowing.addAll(nearest);
            sides.add(
                    nearest.isEmpty() || nearest.size() > MOST_NAMED
                            ? Sentence.words(nearest.isEmpty() ? "none" : nearest.size() + " games")
                            : Sentence.of("{}", Sentence.joined(", ", nearest)));
        }
        return glowing.isEmpty()
                ? Sentence.words("Not among these, and confused with them all.")
                : Sentence.of("Nearest above: {}; below: {}", sides.get(0), sides.get(1));
    }
}
