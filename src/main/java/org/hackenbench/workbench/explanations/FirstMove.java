package org.hackenbench.workbench.explanations;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.family.form.TypedGame;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Naming;
import org.hackenbench.workbench.picture.TablePicture;
import org.hackenbench.workbench.play.Opponent;

/** Shows whether a player wins by starting: a winning move, or else the answer to each move. */
final class FirstMove {
    private static final int MOST_ANSWERS = 3;

    private FirstMove() {}

    static Step step(List<Drawing> parts, Naming naming, Player player) {
        NormalPlay solver = NormalPlay.of(LectureScene.sum(parts));
        List<SumMove> options = solver.moves(player);
        Optional<SumMove> win = options.stream().filter(solver::wins).findFirst();
        Sentence.Maths good = player == Player.LEFT ? Sentence.AT_LEAST : Sentence.AT_MOST;
        if (win.isPresent()) {
            SumMove move = win.get();
            Game after = solver.valueAfter(move);
            return Step.of(
                    Sentence.of(
                            "{} starts and wins: {}. That leaves {}, which {} loses moving first.",
                            player,
                            words(parts, naming, move),
                            after,
                            player.opponent()),
                    Sentence.math(
                            solver.value(),
                            Sentence.TO,
                            after,
                            after.equals(Game.ZERO) ? "" : Sentence.math(good, "0")),
                    () -> TablePicture.showing(parts, move));
        }
        Sentence words = Sentence.of(
                options.isEmpty()
                        ? "{} starts and loses, having no move."
                        : "{} starts and loses, since {} has an answer to every move.",
                options.isEmpty() ? new Object[] {player} : new Object[] {player, player.opponent()});
        for (SumMove move : Iterables.limit(options, MOST_ANSWERS)) {
            SumMove answer = Opponent.choose(solver.after(move), player.opponent(), OptionalInt.of(move.part()))
                    .orElseThrow();
            words = words.then(Sentence.of(
                    "After {} comes {}.", words(parts, naming, move), words(move.after(parts), naming, answer)));
        }
        if (options.size() > MOST_ANSWERS) {
            words = words.then(
                    Sentence.of("The other {} are folded: play them to see.", options.size() - MOST_ANSWERS));
        }
        Game value = solver.value();
        return Step.of(
                words,
                value.equals(Game.ZERO)
                        ? Sentence.symbol("value = 0", "value = 0", "\\text{value} = 0")
                        : Sentence.relation(value, value.compare(Game.ZERO), "0"),
                () -> TablePicture.plain(parts));
    }

    private static Sentence words(List<Drawing> parts, Naming naming, SumMove move) {
        Position from = move.from().terms().get(move.part());
        return from instanceof TypedGame
                ? Sentence.of(
                        "{}",
                        Sentence.math(
                                PositionForm.of(from),
                                Sentence.TO,
                                PositionForm.of(move.move().result())))
                : Sentence.words("“" + naming.words(parts, move) + "”");
    }
}
