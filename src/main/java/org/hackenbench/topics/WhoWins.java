package org.hackenbench.topics;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.LongParts;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Figure;
import org.hackenbench.notation.Printer;
import org.hackenbench.picture.DistinctMoves;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.Opponent;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.Solver;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.Verdict;

/**
 * Shows how a player fares by starting: a winning move, or else the answer to each move. It serves every way of playing,
 * and speaks of values where the game has one.
 *
 * @param name what the formulas call the game
 * @param values whether it may tell the value that a move leaves
 */
public record WhoWins(Subject game, Sentence.Maths name, boolean values) {
    private static final int MOST_ANSWERS = 5;
    private static final int SYMBOLS = 20;

    public WhoWins(Subject game) {
        this(game, Formulas.G, true);
    }

    /** Each player's start, and what the two make together. */
    List<Step> steps() {
        Optional<Step> strategy = values && game.isLong() ? ByPlay.strategy(game) : Optional.empty();
        return Streams.concat(byValue().stream(), strategy.stream(), byMoves().stream())
                .toList();
    }

    /** No list of moves can show that all of infinitely many lose. */
    Optional<Step> byValue() {
        return values && game.isLong()
                ? Optional.of(new LongParts(game.longValue(), game::picture).outcome(name))
                : Optional.empty();
    }

    private boolean hasValue() {
        return game.hasValue() || game.isLong();
    }

    private List<Step> byMoves() {
        if (game.isImpartial()) {
            return starts(List.of(Optional.empty()));
        }
        Outcome outcome = game.solver().outcome();
        Step result = hasValue()
                ? game.step(verdict(outcome), Sentence.relation(name, Relation.fromDifference(outcome), Game.ZERO))
                        .with(Theorem.OUTCOME)
                : game.step("So " + outcome.clause() + ".", Formulas.outcome(name, outcome));
        return Stream.concat(
                        starts().stream(),
                        Stream.of(result.with(new Playable(Sentence.words("Play it"), game.drawings()))))
                .toList();
    }

    /** How each player fares by starting. */
    List<Step> starts() {
        return starts(List.of(Optional.of(Player.LEFT), Optional.of(Player.RIGHT)));
    }

    /** Where the value has settled it, a start is left out if its moves are out of reach. */
    private List<Step> starts(List<Optional<Player>> starters) {
        boolean settled = values && game.isLong();
        return starters.stream()
                .flatMap(starter -> settled ? Budget.attempt(() -> start(starter)).stream() : Stream.of(start(starter)))
                .toList();
    }

    private static String verdict(Outcome outcome) {
        return switch (outcome) {
            case N -> "So whoever starts wins.";
            case P -> "So whoever starts loses.";
            default -> "So " + outcome.clause() + ", whoever starts.";
        };
    }

    /** In an impartial game no player is named. */
    public Step start(Optional<Player> starter) {
        Solver solver = game.solver();
        return solver.best(solver.moves(starter.orElse(Player.LEFT)))
                .map(move -> byMove(solver, move, starter))
                .orElseGet(() -> lost(solver, starter));
    }

    private static String first(Optional<Player> starter) {
        return starter.map(who -> "Going first, " + who.title()).orElse("The first player");
    }

    private static String second(Optional<Player> starter) {
        return starter.map(who -> who.opponent().title()).orElse("the second player");
    }

    private Step byMove(Solver solver, SumMove move, Optional<Player> starter) {
        Supplier<Figure> picture = () -> SumPicture.withCoordinates(game.drawings(), game.naming(), Optional.of(move));
        Sentence made = game.naming().phrase(game.drawings(), move);
        Subject after = game.with(Drawing.after(game.drawings(), move));
        String second = second(starter);
        Sentence wins = Sentence.of("{} wins with {}.", first(starter), made);
        Sentence there = Sentence.of("There {} must start, and loses.", second);
        if (!hasValue()) {
            Sentence words = solver.wins(move)
                    ? wins.then(there)
                    : Sentence.of(
                            "{} cannot win, but draws with {}. There {} cannot win either.",
                            first(starter),
                            made,
                            second);
            return Step.of(
                            words,
                            Sentence.math(
                                    name,
                                    Sentence.TO,
                                    Formulas.outcome(solver.after(move).outcome())),
                            picture)
                    .with(new Opening(Sentence.words("And from there?"), after, TopicId.WHO_WINS.key()));
        }
        Optional<Form> value =
                !values ? Optional.empty() : starter.isEmpty() ? Optional.of(Form.of(Game.ZERO)) : nameOfValue(after);
        Sentence leaves = value.filter(left -> !PositionForm.of(move.result()).equals(left))
                .map(left -> Sentence.of("It leaves {}, where {} must start, and loses.", left, second))
                .orElse(there);
        Sentence.Maths display = value.map(left -> Sentence.math(
                        name,
                        starter.map(WhoWins::arrow).orElse(Sentence.TO),
                        left.equals(Form.of(Game.ZERO))
                                ? left
                                : Sentence.relation(
                                        left,
                                        move.player() == Player.LEFT ? Relation.GREATER : Relation.LESS,
                                        Game.ZERO)))
                .orElse(Sentence.math(
                        name, move.player() == Player.LEFT ? Sentence.NOT_AT_MOST : Sentence.NOT_AT_LEAST, Game.ZERO));
        Step step = Step.of(wins.then(leaves), display, picture).with(Theorem.OUTCOME);
        return values
                ? step.with(new Opening(Sentence.of("Why does {} lose there?", second), after, TopicId.WHO_WINS.key()))
                : step;
    }

    /** Unless it is slow to find or long to read. */
    private Optional<Form> nameOfValue(Subject after) {
        return game.isLong()
                ? Optional.of(after.longValue().form()).filter(left -> !Printer.isFolded(left, 2 * SYMBOLS))
                : after.quickValue()
                        .filter(left -> !Printer.isFolded(left, SYMBOLS))
                        .map(Form::of);
    }

    private static Sentence.Maths arrow(Player mover) {
        String letter = mover.title().substring(0, 1);
        return Sentence.symbol(
                " -" + letter + "-> ", " –" + letter + "→ ", " \\stackrel{" + letter + "}{\\longrightarrow} ");
    }

    /** The player has no move that wins or draws. Under misère play, having none at all is a win. */
    private Step lost(Solver solver, Optional<Player> starter) {
        Player player = starter.orElse(Player.LEFT);
        List<Sentence> answers = answers(solver, player);
        String words = first(starter)
                + (answers.isEmpty()
                        ? " " + game.convention().stuck().verb() + " at once, having no move."
                        : " loses, since " + second(starter) + " has a winning answer to every move.");
        if (!hasValue()) {
            return game.step(words, Formulas.outcome(name, solver.outcome())).listing(answers);
        }
        Sentence.Maths display = starter.isEmpty()
                ? Formulas.equal(name, Game.ZERO)
                : Formulas.asGood(name, player.opponent(), Game.ZERO);
        return game.step(words, display).listing(answers).with(Theorem.OUTCOME);
    }

    private List<Sentence> answers(Solver solver, Player player) {
        if (game.isLong()) {
            return examples(solver, player);
        }
        DistinctMoves moves = DistinctMoves.of(game.sum(), player, MOST_ANSWERS);
        List<Sentence> answers = new ArrayList<>(Lists.transform(moves.moves(), move -> refutation(solver, move)));
        if (moves.more()) {
            answers.add(Sentence.words("The other moves have answers too."));
        } else if (answers.size() < game.sum().offeredMoves(player).size()) {
            answers.add(Sentence.words(
                    answers.size() == 1
                            ? "Every other move is like this one."
                            : "Every other move is like one of these."));
        }
        return answers;
    }

    /** The moves of a family need not be alike, so these are only examples: the first of each, and one further on. */
    private List<Sentence> examples(Solver solver, Player player) {
        Sum sum = game.sum();
        List<SumMove> offered = sum.offeredMoves(player);
        Set<Multiset<Form>> seen = new HashSet<>();
        List<Sentence> answers = Stream.concat(
                        offered.stream(),
                        sum
                                .moves(
                                        player,
                                        part -> FarMoves.of(sum.terms().get(part), player, 2).stream()
                                                .toList())
                                .stream())
                .sorted(Comparator.comparing(SumMove::part))
                .filter(move -> seen.add(PositionForm.shapeOf(move.result())))
                .limit(MOST_ANSWERS)
                .map(move -> refutation(solver, move))
                .collect(toCollection(ArrayList::new));
        if (answers.size() != offered.size()
                || offered.stream().anyMatch(move -> move.move().question().isPresent())) {
            answers.add(Sentence.words(
                    "These are examples. Any other move has an answer too, which may depend on how far it goes."));
        }
        return answers;
    }

    /** What the opponent does after a move that does not win. */
    public Sentence refutation(Solver solver, SumMove move) {
        Sentence made = game.naming().phrase(game.drawings(), move);
        String words =
                solver.verdict(move) == Verdict.DRAW ? "After {}, the opponent draws with {}." : "Answer {} with {}.";
        return Opponent.choose(solver.after(move), move.player().opponent(), OptionalInt.of(move.part()))
                .map(answer ->
                        Sentence.of(words, made, game.naming().phrase(Drawing.after(game.drawings(), move), answer)))
                .orElse(Sentence.of("After {}, the opponent cannot move, and so wins.", made));
    }
}
