package org.hackenbench.topics;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.explain.Topic;
import org.hackenbench.explain.TopicId;
import org.hackenbench.notation.Format;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.rules.Move;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.LongPosition;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.Solver;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;

/** Shows that the second player wins a long sum: by a strategy, and by a line of play for each starter. */
final class ByPlay {
    private static final int MOST_PIECES = 12;
    private static final int MOST_ROUNDS = 3;

    private final Subject game;
    private final Strategy strategy;
    private final Link play;

    private enum Strategy {
        /** Each part has its negative beside it. */
        COPY,
        /** Each part is a stalk with a real value, and some are endless. */
        CUT_FAR,
        /** Each part is a number, and so are its options. */
        SPEND_LESS
    }

    /** A move, with the game from which it is made. */
    private record Turn(Subject from, SumMove move) {
        Subject after() {
            return new Subject(Drawing.after(from.drawings(), move), Optional.empty(), from.naming());
        }

        Sentence phrase() {
            return from.naming().phrase(from.drawings(), move);
        }

        Sentence line() {
            return Sentence.of("{} makes {}, and the total is {}.", move.player(), phrase(), after().longValue());
        }

        Step step(Sentence words) {
            Sentence.Maths total = Formulas.equal(
                    Formulas.longSum(Lists.transform(move.result().terms(), LongPlay::valueOf)), after().longValue());
            return Step.of(
                    words, total, () -> SumPicture.withCoordinates(from.drawings(), from.naming(), Optional.of(move)));
        }
    }

    private ByPlay(Subject game, Strategy strategy, List<Drawing> whole) {
        this.game = game;
        this.strategy = strategy;
        play = new Playable(Sentence.words("Play it"), whole);
    }

    /** That a sum has its value, by playing it against the negative of that. */
    static Optional<Topic> against(Subject sum, LongGame value) {
        boolean zero = value.equals(LongGame.ZERO);
        Subject difference = zero ? sum : sum.with(Comparison.together(sum, List.of(sum.company(value.negate()))));
        Sentence plan = zero
                ? Sentence.of("To see by play that this is {}, show that the second player wins it.", value)
                : Sentence.of(
                        "To see by play that the sum is {}, put {} beside it, and show that the second player wins.",
                        value,
                        value.negate());
        return steps(difference, plan, Formulas.equal(Formulas.G, value))
                .map(steps -> new Topic(TopicId.BY_PLAY, () -> steps));
    }

    /**
     * Nothing unless the game is 0, one of the strategies fits it, and the lines of play stay in reach.
     *
     * @param plan why this game is played
     * @param claim what follows if the second player wins it
     */
    static Optional<List<Step>> steps(Subject whole, Sentence plan, Sentence.Maths claim) {
        return Budget.attempt(() -> of(whole).map(proof -> proof.argue(plan, claim)))
                .flatMap(steps -> steps);
    }

    private static Optional<ByPlay> of(Subject whole) {
        List<Drawing> pieces = whole.drawings().stream()
                .flatMap(part -> part.pieces().stream())
                .filter(piece -> !PositionForm.of(piece.position()).hasEnded())
                .toList();
        if (pieces.size() < 2
                || pieces.size() > MOST_PIECES
                || !whole.longValue().equals(LongGame.ZERO)) {
            return Optional.empty();
        }
        Subject game = pieces.equals(whole.drawings()) ? whole : whole.with(pieces);
        return strategy(game.sum().terms()).map(strategy -> new ByPlay(game, strategy, whole.drawings()));
    }

    private static Optional<Strategy> strategy(List<Position> parts) {
        if (pairOff(parts)) {
            return Optional.of(Strategy.COPY);
        }
        if (parts.stream().allMatch(ByPlay::isRealStalk)) {
            return Optional.of(Strategy.CUT_FAR);
        }
        return parts.stream().allMatch(ByPlay::isNumberWithItsOptions)
                ? Optional.of(Strategy.SPEND_LESS)
                : Optional.empty();
    }

    private static boolean pairOff(List<Position> parts) {
        Multiset<Form> unpaired = HashMultiset.create();
        for (Position part : parts) {
            if (!unpaired.remove(PositionForm.of(part.negative().standard()))) {
                unpaired.add(PositionForm.of(part.standard()));
            }
        }
        return unpaired.isEmpty();
    }

    private static boolean isRealStalk(Position part) {
        return part instanceof LongPosition own
                && own.stalk().isPresent()
                && LongPlay.valueOf(part).number().rational().isPresent();
    }

    /** The move that is offered for a family leaves a number only if all its members do. */
    private static boolean isNumberWithItsOptions(Position part) {
        return Stream.concat(
                        Stream.of(part),
                        Stream.of(Player.values())
                                .flatMap(player -> part.offeredMoves(player).stream())
                                .map(Move::result))
                .allMatch(position -> LongPlay.valueOf(position).asNumber().isPresent());
    }

    private List<Step> argue(Sentence plan, Sentence.Maths claim) {
        Sentence.Maths parts = Formulas.longSum(Lists.transform(game.sum().terms(), LongPlay::valueOf));
        List<Step> steps = Lists.newArrayList(game.step(plan, parts).with(Theorem.ORDER, play));
        if (strategy == Strategy.COPY) {
            steps.add(game.step(
                            "Each part has its own negative beside it. The second player copies every move in the twin of that part, and so always has a reply.",
                            Formulas.equal(parts, Game.ZERO))
                    .with(Theorem.ORDER, play));
        } else {
            steps.add(costs());
            steps.add(rule(parts));
            steps.addAll(lineOfPlay(Player.LEFT));
            steps.add(briefly(Player.RIGHT));
        }
        steps.add(game.step(
                        "So the second player is never without a move. Play must end, though no bound can be given beforehand, and so whoever starts loses.",
                        claim)
                .with(Theorem.ENDING, play));
        return steps;
    }

    private Step costs() {
        Sentence words = strategy == Strategy.CUT_FAR
                ? Sentence.words(
                        "Keep score by the weights of the edges, where a number counts as its stalk. The total starts at 0. Every cut costs its maker something, but far enough up an endless stalk it costs as little as one likes.")
                : Sentence.words(
                        "Keep score by the values of the parts. The total starts at 0, and every move costs its maker something.");
        List<SumMove> moves = Stream.of(Player.values())
                .flatMap(player -> IntStream.range(0, 3).boxed().flatMap(rank -> attempt(game, player, rank).stream()))
                .toList();
        List<Sentence> lines = moves.stream()
                .map(move -> Sentence.of(
                        "{} pays {} to go from {} to {}.",
                        move.player(),
                        before(move).minus(after(move)).signed(move.player()),
                        before(move),
                        after(move)))
                .collect(toMap(line -> line.plain(Format.TEXT), line -> line, (one, other) -> one, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
        Sentence.Maths display = Formulas.compared(after(moves.get(0)), before(moves.get(0)));
        return game.step(words, display).listing(lines).with(Theorem.COST);
    }

    private static LongGame before(SumMove move) {
        return LongPlay.valueOf(move.from().terms().get(move.part()));
    }

    private static LongGame after(SumMove move) {
        return LongPlay.valueOf(move.move().result());
    }

    private Step rule(Sentence.Maths parts) {
        String words = strategy == Strategy.CUT_FAR
                ? "Whatever is cut, the total now favours the second player by some amount. That player cuts so far up another endless stalk that it costs no more than that amount, and does so after every move. Once no endless stalk is left, the total is the value of a finite game, and that player wins it."
                : "Whatever the first player does, the total now favours the second. That player answers with a move that costs no more than was gained. By the simplicity rule there always is one, since otherwise the total would still be 0.";
        return game.step(words, Formulas.equal(parts, Game.ZERO)).with(Theorem.COST, play);
    }

    /** What the loser tries: a cut of some rank in the first long part, or else the cheapest move. */
    private static Optional<SumMove> attempt(Subject from, Player player, int rank) {
        Sum sum = from.sum();
        return sum
                .moves(
                        player,
                        part -> FarMoves.of(sum.terms().get(part), player, rank).stream()
                                .toList())
                .stream()
                .findFirst()
                .or(() -> sum.offeredMoves(player).stream()
                        .max(Comparator.comparing(move ->
                                after(move).minus(before(move)).signed(player).number())));
    }

    /** A winning answer, in an endless part other than that just played if there is one. */
    private static Turn answer(Turn turn) {
        Subject from = turn.after();
        Solver solver = from.solver();
        List<SumMove> moves = new ArrayList<>(solver.moves(turn.move.player().opponent()));
        moves.sort(Comparator.comparing(
                        (SumMove move) -> !move.from().terms().get(move.part()).isLong())
                .thenComparing(move -> move.part() == turn.move.part()));
        return new Turn(from, moves.stream().filter(solver::wins).findFirst().orElseThrow());
    }

    /** Whole rounds, for as long as the game is long and the starter can move. */
    private List<Turn> turns(Player starter) {
        List<Turn> turns = new ArrayList<>();
        Subject now = game;
        while (turns.size() < 2 * MOST_ROUNDS
                && now.sum().isLong()
                && now.longValue().asNumber().isPresent()) {
            Optional<SumMove> move = attempt(now, starter, 1);
            if (move.isEmpty()) {
                break;
            }
            Turn tried = new Turn(now, move.get());
            Turn answer = answer(tried);
            turns.addAll(List.of(tried, answer));
            now = answer.after();
        }
        return turns;
    }

    private List<Step> lineOfPlay(Player starter) {
        List<Turn> turns = turns(starter);
        if (turns.isEmpty()) {
            return List.of(briefly(starter));
        }
        Turn first = turns.get(0);
        Turn second = turns.get(1);
        Subject end = turns.get(turns.size() - 1).after();
        Step opening = first.step(Sentence.of(
                "Say that {} starts with {}. The total is now {}, which favours {}.",
                starter,
                first.phrase(),
                first.after().longValue(),
                starter.opponent()));
        Step rest = end.step(
                        turns.size() > 2
                                ? Sentence.words("They go on in the same way.").then(ending(end, starter))
                                : ending(end, starter),
                        standing(end))
                .listing(Lists.transform(turns.subList(2, turns.size()), Turn::line));
        return List.of(
                opening.with(Theorem.COST).with(another(first).stream().toList()),
                answered(second),
                rest.with(new Playable(Sentence.words("Play from here"), end.drawings())));
    }

    private static Step answered(Turn answer) {
        Sentence words = Sentence.of(
                "{} answers with {}. That leaves {}, and it is {}'s turn again.",
                answer.move.player(),
                answer.phrase(),
                answer.after().longValue(),
                answer.move.player().opponent());
        return answer.step(words).with(Theorem.COST);
    }

    /** Lets the class choose another member of the first move's family. */
    private static Optional<Link> another(Turn turn) {
        return turn.move
                .move()
                .question()
                .map(question -> new Link.Typed(Sentence.words("Try another move"), question.words(), reply -> {
                    Turn chosen = new Turn(
                            turn.from, turn.move.instead(question.answer().apply(reply)));
                    return () -> answered(answer(chosen)).after(chosen.line());
                }));
    }

    private static Sentence.Maths standing(Subject end) {
        LongGame total = end.longValue();
        return Formulas.equal(
                Formulas.longSum(Lists.transform(end.sum().terms(), LongPlay::valueOf)),
                total.equals(LongGame.ZERO) ? total : Formulas.compared(total, LongGame.ZERO));
    }

    private static Sentence ending(Subject end, Player starter) {
        return end.sum().isLong()
                ? Sentence.of(
                        "The total is {} with {} to move, and it stays on {}'s side of 0, or at 0, after every answer.",
                        end.longValue(),
                        starter,
                        starter.opponent())
                : Sentence.of(
                        "Now the game is finite, and is worth {}. {} is to move, and loses.", end.longValue(), starter);
    }

    private Step briefly(Player starter) {
        List<Turn> turns = turns(starter);
        if (turns.isEmpty()) {
            return game.step(Sentence.of("Going first, {} has no move, and loses at once.", starter), standing(game))
                    .with(Theorem.OUTCOME);
        }
        Subject end = turns.get(turns.size() - 1).after();
        return end.step(
                        Sentence.of("If {} starts, the roles are exchanged.", starter)
                                .then(ending(end, starter)),
                        standing(end))
                .listing(Lists.transform(turns, Turn::line))
                .with(Theorem.COST)
                .with(another(turns.get(0)).stream().toList());
    }
}
