package org.hackenbench.topics;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.figure.Figure;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.picture.Annotation;
import org.hackenbench.picture.SumPicture;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.LongPlay;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.solve.Solver;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;

/** A sample of play in a long sum of numbers that is 0. The starter cuts a little way up, and the other player answers. */
record LineOfPlay(Subject game, Player starter) {
    private static final int MOST_ROUNDS = 3;
    private static final int SAMPLES = 3;
    private static final int SYMBOLS = 24;

    /** A move, with the game from which it is made. */
    private record Turn(Subject from, SumMove move) {
        Subject after() {
            return new Subject(Drawing.after(from.drawings(), move), Optional.empty(), from.naming());
        }

        LongGame total() {
            return LongPlay.valueOf(move.result());
        }

        Sentence phrase() {
            return from.naming().phrase(from.drawings(), move);
        }

        Sentence line() {
            return move.from().terms().get(move.part()) instanceof TypedGame
                    ? Sentence.of("{} makes {}, and the total is {}.", move.player(), phrase(), total())
                    : Sentence.of(
                            "{} makes {}, which leaves {} there and {} in all.",
                            move.player(),
                            phrase(),
                            left(move),
                            total());
        }

        Step step(Sentence words) {
            return Step.of(words, standing(move.result()), () -> picture(from, Optional.of(move)))
                    .with(Theorem.COST);
        }

        /** A winning answer, in an endless part other than that just played if there is one. */
        Turn answer() {
            Subject next = after();
            Solver solver = next.solver();
            List<SumMove> moves = new ArrayList<>(solver.moves(move.player().opponent()));
            moves.sort(Comparator.comparing((SumMove reply) ->
                            !reply.from().terms().get(reply.part()).isLong())
                    .thenComparing(reply -> reply.part() == move.part()));
            return new Turn(
                    next, moves.stream().filter(solver::wins).findFirst().orElseThrow());
        }

        Step answered() {
            Turn answer = answer();
            return answer.step(Sentence.of(
                    "{} answers with {}. That costs {}, and it is {}'s turn again.",
                    answer.move.player(),
                    answer.phrase(),
                    cost(answer.move),
                    move.player()));
        }

        /** Lets the class choose another member of this move's family. */
        List<Link> others() {
            return move
                    .move()
                    .question()
                    .<Link>map(question ->
                            new Link.Typed(Sentence.words("Try another move"), question.words(), reply -> {
                                Turn chosen = new Turn(
                                        from, move.instead(question.answer().apply(reply)));
                                return () -> chosen.answered().after(chosen.line());
                            }))
                    .stream()
                    .toList();
        }
    }

    /** A step beside the parts with their values. */
    static Step step(Subject game, Sentence words, Sentence.Maths display) {
        return Step.of(words, display, () -> picture(game, Optional.empty()));
    }

    /** The values are those after the move, if one is shown. */
    static Figure picture(Subject game, Optional<SumMove> move) {
        List<Position> parts = move.map(SumMove::result).orElse(game.sum()).terms();
        List<Annotation> named = Annotation.named(game.drawings(), game.naming());
        return SumPicture.valued(
                Streams.zip(named.stream(), parts.stream(), LineOfPlay::valued).toList(), move);
    }

    /** A part with no name goes by its value, in one label that a small picture cannot break up. */
    private static Annotation valued(Annotation part, Position position) {
        Optional<String> value = Optional.of(Printer.foldedName(LongPlay.valueOf(position), Format.LATEX, SYMBOLS));
        if (part.name().isEmpty()
                && position instanceof TypedGame
                && position.equals(part.drawing().position())
                && PositionForm.of(position).equals(LongPlay.valueOf(position).form())) {
            // It is drawn as its value already.
            return part;
        }
        return part.name().isPresent()
                ? new Annotation(part.drawing(), part.name(), value, Figure.EMPTY)
                : new Annotation(part.drawing(), value, Optional.empty(), Figure.EMPTY);
    }

    /** The values of the parts, their total, and its sign. */
    static Sentence.Maths standing(Sum sum) {
        LongGame total = LongPlay.valueOf(sum);
        return Formulas.equal(
                Formulas.longSum(Lists.transform(sum.terms(), LongPlay::valueOf)),
                total.equals(LongGame.ZERO) ? total : Formulas.compared(total, LongGame.ZERO));
    }

    private static LongGame before(SumMove move) {
        return LongPlay.valueOf(move.from().terms().get(move.part()));
    }

    private static LongGame left(SumMove move) {
        return LongPlay.valueOf(move.move().result());
    }

    private static LongGame cost(SumMove move) {
        return before(move).minus(left(move)).signed(move.player());
    }

    /** What the starter tries: a cut of some rank in the first long part that has one, or else the cheapest move. */
    private Optional<SumMove> attempt(Sum sum, int rank) {
        return sum
                .moves(
                        starter,
                        part -> FarMoves.of(sum.terms().get(part), starter, rank).stream()
                                .toList())
                .stream()
                .findFirst()
                .or(() -> sum.offeredMoves(starter).stream()
                        .min(Comparator.comparing(move -> cost(move).number())));
    }

    /** What a few of the starter's moves in one part cost, if there are any. */
    Optional<Sentence> costs() {
        List<SumMove> tried = IntStream.range(0, SAMPLES)
                .boxed()
                .flatMap(rank -> attempt(game.sum(), rank).stream())
                .toList();
        return tried.stream().findFirst().map(first -> {
            List<SumMove> moves =
                    tried.stream().filter(move -> move.part() == first.part()).toList();
            return Sentence.of(
                    "From {}, {} can move to {}, at a cost of {}.",
                    before(first),
                    starter,
                    Sentence.and(moves.stream().map(LineOfPlay::left).distinct().toList()),
                    Sentence.and(moves.stream().map(LineOfPlay::cost).distinct().toList()));
        });
    }

    /** Whole rounds, for as long as the game is long, its moves cost numbers, and the starter has one. */
    private List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        Subject now = game;
        while (turns.size() < 2 * MOST_ROUNDS
                && now.sum().isLong()
                && now.longValue().asNumber().isPresent()) {
            Optional<SumMove> move = attempt(now.sum(), 1);
            if (move.isEmpty()) {
                break;
            }
            Turn tried = new Turn(now, move.get());
            Turn answer = tried.answer();
            turns.addAll(List.of(tried, answer));
            now = answer.after();
        }
        return turns;
    }

    /** A step for each move of the first round, and one for the rest. */
    List<Step> slowly() {
        List<Turn> turns = turns();
        if (turns.isEmpty()) {
            return List.of(stuck());
        }
        Turn first = turns.get(0);
        Sentence words = Sentence.of(
                "Say that {} starts with {}. That costs {}, so the total now favours {}.",
                starter,
                first.phrase(),
                cost(first.move),
                starter.opponent());
        return List.of(
                first.step(words).with(first.others()),
                first.answered(),
                rest(turns, 2, turns.size() > 2 ? "They go on in the same way." : ""));
    }

    /** All of it in one step. */
    Step briefly() {
        List<Turn> turns = turns();
        return turns.isEmpty()
                ? stuck()
                : rest(turns, 0, "If " + starter.title() + " starts, the roles are exchanged.")
                        .with(turns.get(0).others());
    }

    private Step stuck() {
        return step(game, Sentence.of("Going first, {} has no move, and loses at once.", starter), standing(game.sum()))
                .with(Theorem.OUTCOME);
    }

    /** The turns that have not been told, and where they lead. */
    private Step rest(List<Turn> turns, int told, String lead) {
        Subject end = turns.get(turns.size() - 1).after();
        Sentence words = Sentence.of(
                end.sum().isLong()
                        ? "Play reaches a total of {} with {} to move. After every answer it is 0 or against that player."
                        : "Play reaches a finite game that is worth {}, where {} is to move, and loses.",
                end.longValue(),
                starter);
        return step(end, Sentence.words(lead).then(words), standing(end.sum()))
                .listing(Lists.transform(turns.subList(told, turns.size()), Turn::line))
                .with(new Playable(Sentence.words("Play from here"), end.drawings()));
    }
}
