package org.hackenbench.explain;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.diagram.ThermoRequest.Stage;
import org.hackenbench.figure.Rect;
import org.hackenbench.notation.Format;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.value.SplitSum;
import org.hackenbench.value.Thermograph;
import org.hackenbench.value.Wall;

/** Explains a game's mean and temperature by building its thermograph. */
public final class Temperature {
    private static final Rect ROOM = Rect.sized(400, 250);
    private static final int MOST_LINKS = 4;
    private static final Sentence.Maths T = format -> "t";

    private Temperature() {}

    public static List<Step> steps(Game game) {
        return steps(game, Formulas.G);
    }

    static List<Step> steps(Game game, Object name) {
        if (!game.isHot()) {
            return List.of(cold(game, name));
        }
        Dyadic t = game.temperature();
        Sentence meet = Sentence.of(
                "The scaffolds meet where the tax has eaten up the whole gain of moving first. That tax is the temperature, {}.",
                t);
        Sentence.Maths crossing = Formulas.equal(below(game, Player.LEFT), below(game, Player.RIGHT));
        boolean plain = crossing.spell(Format.TEXT).matches("t = [^t]*|[^t]* = t");
        Sentence.Maths solved = plain ? Sentence.math(T, " = ", t) : Sentence.math(crossing, Sentence.AND, T, " = ", t);
        Sentence mast = Sentence.of(
                "Above that nobody wants to move, and the thermograph is a mast. It stands where the scaffolds met, at the mean {}.",
                game.mean());
        return List.of(
                scaffold(game, Player.LEFT),
                scaffold(game, Player.RIGHT),
                step(meet, solved, game, Stage.CROSSING).with(Theorem.THERMOGRAPH),
                step(mast, both(game, name), game, Stage.MAST).with(Theorem.MEAN_VALUE));
    }

    private static Sentence.Maths both(Game game, Object name) {
        return Sentence.math(
                Formulas.equal(Formulas.mean(name), game.mean()),
                Sentence.AND,
                Formulas.equal(Formulas.temperature(name), game.temperature()));
    }

    private static Step cold(Game game, Object name) {
        Dyadic t = game.temperature();
        if (!game.isNumber()) {
            Sentence words = Sentence.of(
                    "Both stops are {}, so neither player gains anything by moving first. The slightest tax stops play, so the temperature is zero, and the mean is that stop.",
                    game.number());
            return step(words, both(game, name), game, Stage.MAST).with(Theorem.STOPS);
        }
        Sentence cost = game.isInteger()
                ? Sentence.words("A move in an integer costs a whole move")
                : Sentence.of("A move in this one costs its player {}", t.negate());
        Sentence words = Sentence.of("A number is its own mean. {}, so its temperature is {}.", cost, t);
        return step(words, both(game, name), game, Stage.MAST).with(Theorem.MEAN_VALUE);
    }

    private static Step scaffold(Game game, Player player) {
        List<Game> options = game.options(player);
        String own = Ascii.toLowerCase(player.name());
        Sentence.Maths option = Formulas.option(player);
        Sentence rule = player == Player.LEFT
                ? Sentence.of(
                        "Put a tax of {} on every move. The left scaffold is the right wall of {}, minus {}",
                        T,
                        option,
                        T)
                : Sentence.of("The right scaffold is the left wall of {}, plus {}", option, T);
        String which = options.size() == 1 ? "" : ", for whichever option then suits " + player.title() + " best";
        Sentence.Maths display = options.size() == 1
                ? Formulas.equal(option, options.get(0))
                : Sentence.math(option, Sentence.symbol(" is one of ", " ∈ ", " \\in "), Formulas.set(options));
        List<Sentence> walls = new ArrayList<>();
        options.stream().limit(MOST_LINKS).forEach(each -> walls.add(wallOf(each, player.opponent())));
        walls.add(Sentence.of("So the {} scaffold is {}.", own, describe(Thermograph.scaffold(game, player, false))));
        return step(Sentence.of("{}{}.", rule, which), display, game, Stage.SCAFFOLDS)
                .listing(walls)
                .with(Theorem.THERMOGRAPH)
                .with(whyEach(options));
    }

    private static List<Link> whyEach(List<Game> games) {
        return games.stream()
                .filter(Game::isHot)
                .limit(MOST_LINKS)
                .map(game -> why(game, game))
                .toList();
    }

    private static Sentence wallOf(Game option, Player side) {
        if (!option.isHot()) {
            return Sentence.of("The option {} is not hot, so its walls stand upright at {}.", option, option.mean());
        }
        Sentence wall = describe(option.thermograph().wall(side));
        return Sentence.of("The {} wall of {} is {}.", Ascii.toLowerCase(side.name()), option, wall);
    }

    static Link why(Game game, Object name) {
        return new Link.Reason(Sentence.of("The thermograph of {}", name), () -> steps(game, name));
    }

    private static Sentence describe(Wall wall) {
        List<Wall.Piece> pieces = wall.pieces();
        Sentence words = Sentence.of("{}", line(pieces.get(0)));
        for (int i = 1; i < pieces.size(); i++) {
            Wall.Piece piece = pieces.get(i);
            String then = i + 1 == pieces.size() ? "and then" : "then";
            words = Sentence.of("{} until the tax is {}, {} {}", words, piece.temperature(), then, line(piece));
        }
        return words;
    }

    /** The stretch of a scaffold that reaches the mast. */
    private static Sentence.Maths below(Game game, Player player) {
        return line(Streams.findLast(Thermograph.scaffold(game, player, false).pieces().stream()
                        .filter(piece -> piece.temperature().compareTo(game.temperature()) < 0))
                .orElseThrow());
    }

    private static Sentence.Maths line(Wall.Piece piece) {
        Dyadic start = piece.value().minus(piece.temperature().times(piece.slope()));
        if (piece.slope() == 0) {
            return Sentence.math(start);
        }
        return start.signum() == 0
                ? Sentence.math(piece.slope() > 0 ? "" : "-", T)
                : Sentence.math(start, piece.slope() > 0 ? " + " : " - ", T);
    }

    /** The mean of a sum from those of its terms. */
    public static Step means(List<Game> terms) {
        List<Game> means = terms.stream().map(Game::mean).map(Game::of).toList();
        List<Game> hot = terms.stream().filter(Game::isHot).distinct().toList();
        Sentence.Maths total = Formulas.equal(
                Formulas.mean(Formulas.G),
                Formulas.sum(means),
                SplitSum.of(means).value());
        List<Sentence> lines = Lists.transform(
                hot,
                term -> Sentence.of(
                        "The scaffolds of {} end in {} and {}. They meet at its mean, {}.",
                        term,
                        below(term, Player.LEFT),
                        below(term, Player.RIGHT),
                        term.mean()));
        Game shown = hot.isEmpty() ? terms.get(0) : hot.get(0);
        return step(Sentence.words("By the mean value theorem, the means add too."), total, shown, Stage.MAST)
                .listing(lines)
                .with(Theorem.MEAN_VALUE)
                .with(whyEach(hot));
    }

    /** The thermograph, and then one wall read off it at a temperature. */
    public static List<Step> wall(Game game, Player player, Dyadic t) {
        String side = Ascii.toLowerCase(player.name());
        Wall wall = Thermograph.of(game, t.signum() < 0).wall(player);
        Sentence words = Sentence.of("The {} wall is {}. Read it off at the tax {}.", side, describe(wall), t);
        Sentence.Maths display = Formulas.equal(Formulas.call(side + "Wall", List.of(Formulas.G, t)), wall.at(t));
        List<Step> steps = new ArrayList<>(steps(game));
        steps.add(atTax(words, display, game, t).with(Theorem.THERMOGRAPH));
        return steps;
    }

    /** A step beside the thermograph, as far as it is built at a stage. */
    private static Step step(Sentence words, Sentence.Maths display, Game game, Stage stage) {
        return step(
                words,
                display,
                new ThermoRequest(game, "", List.of(), false, stage, Optional.empty(), Optional.empty()));
    }

    /** A step beside the whole thermograph, with a line across it at a tax. */
    static Step atTax(Sentence words, Sentence.Maths display, Game game, Dyadic t) {
        return step(
                words,
                display,
                new ThermoRequest(game, "", List.of(), t.signum() < 0, Stage.MAST, Optional.of(t), Optional.empty()));
    }

    private static Step step(Sentence words, Sentence.Maths display, ThermoRequest plot) {
        return Step.of(words, display, () -> ThermoPlot.of(plot, ROOM).figure());
    }
}
