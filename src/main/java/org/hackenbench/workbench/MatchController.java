package org.hackenbench.workbench;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.play.Match;
import org.hackenbench.workbench.play.Opponent;

/** Runs a match on the workbench's table: it knows the legal moves, makes the machine's, and says how things stand. */
public final class MatchController {
    private final Workbench bench;
    private final Executor pause;
    private final JobSlot thinking;
    private final JobSlot moving;
    private final Signal<Standing> standing = new Signal<>(new Standing("", List.of()));

    /** A line on whose turn it is, and the moves that a person may make now. */
    public record Standing(String words, List<SumMove> legal) {}

    /** The pause delays the machine's move, so that a class can follow it. It must end in the foreground. */
    public MatchController(Workbench bench, Executor pause) {
        this.bench = bench;
        this.pause = pause;
        thinking = bench.workers().slot();
        moving = bench.workers().slot();
        bench.state().watch(State::match, this::follow);
    }

    public Signal<Standing> standing() {
        return standing;
    }

    public void start(List<Drawing> parts, Player first, Optional<Player> machine) {
        bench.setMatch(Optional.of(Match.of(parts, first, machine)));
    }

    public void change(UnaryOperator<Match> change) {
        bench.now().match().ifPresent(match -> bench.setMatch(Optional.of(change.apply(match))));
    }

    public void stop() {
        bench.setMatch(Optional.empty());
    }

    /** Makes the move if a person may make it now. */
    public void play(SumMove option) {
        standing.get().legal().stream()
                .filter(option::isSameMoveAs)
                .findFirst()
                .ifPresent(legal -> bench.now().match().ifPresent(match -> make(match, legal)));
    }

    public void hint() {
        bench.now()
                .match()
                .ifPresent(match -> moving.run(
                        () -> choice(match).filter(SumMove::wins),
                        best -> {
                            bench.point(Optional.empty(), best);
                            String mover = match.mover().title();
                            standing.change(old -> new Standing(
                                    best.map(move -> mover + " wins by " + move.words(Format.UNICODE) + ".")
                                            .orElse(mover + " has no winning move."),
                                    old.legal));
                        },
                        this::stopped));
    }

    private void follow(Optional<Match> current) {
        thinking.drop();
        moving.drop();
        if (current.isEmpty()) {
            standing.set(new Standing("", List.of()));
            return;
        }
        Match match = current.get();
        String mover = match.mover().title();
        String end = mover + " cannot move. " + match.mover().opponent().title() + " wins.";
        standing.set(new Standing(mover + (match.isMachinesTurn() ? " is thinking…" : " to move."), List.of()));
        if (match.isMachinesTurn()) {
            thinking.run(
                    () -> choice(match),
                    move -> move.ifPresentOrElse(
                            chosen -> pause.execute(() -> make(match, chosen)),
                            () -> standing.set(new Standing(end, List.of()))),
                    this::stopped);
        } else {
            thinking.run(
                    () -> LectureScene.sum(match.parts()).options(match.mover()),
                    legal -> standing.set(new Standing(legal.isEmpty() ? end : mover + " to move.", legal)),
                    this::stopped);
        }
    }

    private static Optional<SumMove> choice(Match match) {
        return Opponent.choose(
                LectureScene.sum(match.parts()),
                match.mover(),
                match.last().stream().mapToInt(Match.Turn::part).findFirst());
    }

    private void make(Match match, SumMove option) {
        if (bench.now().match().equals(Optional.of(match))) {
            moving.run(
                    () -> {
                        Match next = match.after(option);
                        PartCommands.measured(next.parts().get(option.part()));
                        return next;
                    },
                    next -> bench.setMatch(Optional.of(next)),
                    this::stopped);
        }
    }

    private void stopped(String cause) {
        standing.change(old -> new Standing("No move was found: " + cause + ".", old.legal));
    }
}
