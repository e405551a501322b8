package org.hackenbench.games.chomp;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.value.Player;

/** Gale's strategy stealing, which proves that a rectangle has a winning bite, beside the bites that really win. */
final class StrategyStealing {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private StrategyStealing() {}

    static List<Step> steps(ChompDrawing drawing) {
        ChompPosition bar = drawing.bar();
        ChompPosition.Bite corner = new ChompPosition.Bite(bar, bar.height() - 1, bar.width() - 1);
        Sentence.Maths won = Sentence.math("G", Sentence.symbol(" || ", " ‖ ", " \\parallel "), "0");
        List<Step> steps = new ArrayList<>();
        steps.add(Step.of(
                Sentence.of(
                        "Suppose the first player nibbles only the far corner, {}. Either that wins, or the second player has a winning answer.",
                        corner.words()),
                Sentence.math(bar.height(), Sentence.TIMES, bar.width()),
                () -> drawing.showing(corner)));
        steps.add(Step.of(
                Sentence.words(
                        "Every bite takes the far corner too. So the first player could have made that winning answer at once, and stolen the strategy. Either way the first player wins, but the proof does not say how."),
                won,
                () -> drawing.showing(corner)));
        Optional<List<SumMove>> wins = Budget.briefly(
                PATIENCE, () -> NormalPlay.of(bar).winningMoves(Player.LEFT).toList());
        if (wins.isEmpty()) {
            steps.add(Step.of(
                    Sentence.words("This bar is too large to search for the bite itself."), won, drawing::figure));
        }
        wins.orElse(List.of())
                .forEach(win -> steps.add(Step.of(
                        Sentence.of(
                                "A search of all positions finds {}: {}. It leaves a position worth 0.",
                                wins.get().size() == 1
                                        ? "exactly one winning move"
                                        : wins.get().size() + " winning moves. One is",
                                win.words()),
                        Sentence.math("G = ", NormalPlay.valueOf(bar), Sentence.TO, "0"),
                        () -> drawing.showing(win.move()))));
        return steps;
    }
}
