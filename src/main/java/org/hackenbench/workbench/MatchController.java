package org.hackenbench.workbench;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.hackenbench.analysis.Stop;
import org.hackenbench.compute.Budget;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Naming;
import org.hackenbench.pane.Match;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.Opponent;
import org.hackenbench.solve.Solver;
import org.hackenbench.topics.Subject;
import org.hackenbench.value.Player;
import org.hackenbench.value.Verdict;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;

/** Runs a match on the workbench's canvas: it knows the legal moves, makes the machine's, and says how things stand. */
public final class MatchController {
    /** How long the machine thinks before it guesses. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** How long it thinks where only a search can tell who wins, which is worth waiting for. */
    private static final Duration SEARCHING = Duration.ofSeconds(100);

    private final Workbench bench;
    private final Executor pause;
    private final JobSlot thinking;
    private final JobSlot moving;
    private final Signal<Standing> standing = new Signal<>(new Standing("", List.of()));

    /** A line on whose turn it is, and the moves that a person may make now. */
    public record Standing(String words, List<SumMove> legal) {}

    private record Hint(Optional<SumMove> move, String words) {}

    /** The pause delays the machine's move, so that a class can follow it. It must end in the foreground. */
    public MatchController(Workbench bench, Executor pause) {
        this.bench = bench;
        this.pause = pause;
        thinking = bench.workers().slot();
        moving = bench.workers().slot();
        bench.watch(State::match, this::follow);
    }

    public Signal<Standing> standing() {
        return standing;
    }

    public void start(List<Drawing> parts, Player first, Optional<Player> machine) {
        bench.setMatch(Optional.of(Match.of(parts, Naming.NONE, first, machine)));
    }

    /** Plays the canvas from its start, once every edit has landed. Of parts that stand apart, it plays the followed one. */
    public void restart(Player first, Optional<Player> machine) {
        bench.edits().afterAll(() -> {
            State now = bench.now();
            Subject game = now.analysis().apart()
                    ? now.drawnSubject()
                    : new Subject(now.parts(), Optional.empty(), now.naming());
            List<Drawing> parts = now.match().map(Match::start).orElse(game.parts());
            Naming naming = now.match().map(Match::naming).orElse(game.naming());
            bench.setMatch(Optional.of(Match.of(parts, naming, first, machine)));
            if (now.analysis().apart()) {
                bench.tell(
                        "Parts side by side are not added, so this one is played alone. To play another, select it first.");
            }
        });
    }

    public void change(UnaryOperator<Match> change) {
        bench.now().match().ifPresent(match -> bench.setMatch(Optional.of(change.apply(match))));
    }

    public void stop() {
        bench.setMatch(Optional.empty());
    }

    /** Whether the move is one of the position on the canvas, and a person may make it now. */
    public boolean mayPlay(SumMove move) {
        return bench.now()
                .match()
                .filter(match -> !match.isMachinesTurn()
                        && match.mover() == move.player()
                        && move.from().equals(Drawing.sum(match.parts())))
                .isPresent();
    }

    public void play(SumMove move) {
        if (mayPlay(move)) {
            make(bench.now().match().orElseThrow(), move, false);
        }
    }

    /** Shows a move that wins, or else one that draws. */
    public void hint() {
        Convention convention = bench.now().slide().convention();
        bench.now().match().ifPresent(match -> moving.run(() -> hint(match, convention), this::show, this::stopped));
    }

    private static Hint hint(Match match, Convention convention) {
        Solver solver = solver(match, convention);
        Optional<SumMove> best = choice(match, solver).filter(move -> solver.verdict(move) != Verdict.LOSS);
        String words = best.map(move ->
                        solver.verdict(move).verb() + ": " + match.namingNow().words(match.parts(), move))
                .orElse("has no winning move");
        return new Hint(best, match.mover().title() + " " + words + ".");
    }

    private void show(Hint hint) {
        bench.point(Optional.empty(), hint.move);
        standing.change(old -> new Standing(hint.words, old.legal));
    }

    private void follow(Optional<Match> current) {
        thinking.drop();
        moving.drop();
        if (current.isEmpty()) {
            standing.set(new Standing("", List.of()));
            return;
        }
        Match match = current.get();
        Convention convention = bench.now().slide().convention();
        standing.set(new Standing(
                match.isMachinesTurn() ? match.mover().title() + " is thinking…" : turn(match), List.of()));
        if (match.isMachinesTurn()) {
            thinking.run(
                    () -> think(match, convention),
                    known -> known.ifPresentOrElse(move -> machineMoves(match, move, false), () -> guess(match)),
                    stop -> guess(match));
        } else {
            thinking.run(
                    () -> new Standing(
                            remark(match)
                                    .map(words -> words + " " + match.mover().title() + " to move.")
                                    .orElse(turn(match)),
                            Drawing.sum(match.parts()).offeredMoves(match.mover())),
                    next -> standing.set(next.legal.isEmpty() ? new Standing(ending(match), next.legal) : next),
                    this::stopped);
        }
    }

    /** Gives nothing if the machine runs out of patience, and an empty choice if it has no move. */
    private static Optional<Optional<SumMove>> think(Match match, Convention convention) {
        return Budget.briefly(PATIENCE, () -> solver(match, convention))
                .flatMap(solver ->
                        Budget.briefly(solver.isValueInReach() ? PATIENCE : SEARCHING, () -> choice(match, solver)));
    }

    private static String turn(Match match) {
        return (match.isRepeated() ? "This position has come up before. " : "")
                + (match.last().filter(Match.Turn::guessed).isPresent()
                        ? match.mover().opponent().title() + " guessed. "
                        : "")
                + match.mover().title() + " to move."
                + match.machine()
                        .map(side -> " The machine plays " + side.title() + ".")
                        .orElse("");
    }

    /** The machine answers at once, so the move before its own still counts. A guess is more worth telling. */
    private static Optional<String> remark(Match match) {
        int recent = Math.min(match.cursor(), match.machine().isPresent() ? 2 : 1);
        return Lists.reverse(match.turns().subList(match.cursor() - recent, match.cursor())).stream()
                .takeWhile(turn -> !turn.guessed())
                .flatMap(turn -> turn.move().move().remark().stream())
                .findFirst();
    }

    private String ending(Match match) {
        Player stuck = match.mover();
        Player winner = bench.now().slide().convention() == Convention.MISERE ? stuck : stuck.opponent();
        return stuck.title() + " cannot move. " + winner.title() + " wins.";
    }

    private void guess(Match match) {
        standing.set(new Standing(match.mover().title() + " cannot solve this, and guesses…", List.of()));
        thinking.run(
                () -> Opponent.guess(Drawing.sum(match.parts()), match.mover()),
                move -> machineMoves(match, move, true),
                this::stopped);
    }

    private void machineMoves(Match match, Optional<SumMove> move, boolean guessed) {
        move.ifPresentOrElse(
                chosen -> pause.execute(() -> make(match, chosen, guessed)),
                () -> standing.set(new Standing(ending(match), List.of())));
    }

    private static Solver solver(Match match, Convention convention) {
        return convention.solver(Drawing.sum(match.parts()));
    }

    private static Optional<SumMove> choice(Match match, Solver solver) {
        return Opponent.choose(
                solver,
                match.mover(),
                match.last().stream().mapToInt(Match.Turn::part).findFirst());
    }

    private void make(Match match, SumMove option, boolean guessed) {
        if (bench.now().match().equals(Optional.of(match))) {
            moving.run(
                    () -> {
                        Match next = match.after(option, guessed);
                        Drawing.measured(next.parts().get(option.part()));
                        return next;
                    },
                    next -> bench.setMatch(Optional.of(next)),
                    this::stopped);
        }
    }

    private void stopped(Stop cause) {
        standing.change(old -> new Standing("No move was found: " + cause + ".", old.legal));
    }
}
