package org.hackenbench.games.chomp;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.Formulas;
import org.hackenbench.explain.Link;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.Step;
import org.hackenbench.explain.Theorem;
import org.hackenbench.figure.Figure;
import org.hackenbench.rules.SumMove;
import org.hackenbench.solve.NormalPlay;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Game;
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
                                "Suppose that the first player nibbles only the far corner, with the move “{}”. Either that wins, or the second player has a winning answer.",
                                corner.words()),
                        Sentence.math(bar.height(), Sentence.TIMES, bar.width()),
                        () -> drawing.showing(corner))
                .with(Theorem.NO_DRAWS));
        steps.add(Step.of(
                        Sentence.words(
                                "Every bite takes the far corner too. So the first player could have made that winning answer at once, and stolen the strategy. Either way the first player wins, but the proof does not say how."),
                        won,
                        () -> drawing.showing(corner))
                .with(Theorem.OUTCOME));
        Optional<List<SumMove>> wins = Budget.briefly(
                PATIENCE, () -> NormalPlay.of(bar).winningMoves(Player.LEFT).toList());
        if (wins.isEmpty()) {
            steps.add(Step.of(
                            Sentence.words("This bar is too large to search for the bite itself."),
                            Sentence.math(Formulas.G, Sentence.TO, "?"),
                            drawing::figure)
                    .with(Theorem.NO_DRAWS));
        }
        wins.ifPresent(found -> steps.add(Step.of(
                        Sentence.of(
                                "Only a search finds the bite. Here {} {}, and {} a position that the second player wins.",
                                found.size() == 1 ? "the one winning move is" : "the winning moves are",
                                found.stream()
                                        .map(win -> "“" + win.words() + "”")
                                        .collect(joining(" and ")),
                                found.size() == 1 ? "it leaves" : "each leaves"),
                        Sentence.math(Formulas.G, Sentence.TO, Game.ZERO),
                        () -> found.stream()
                                .map(win -> drawing.showing(win.move()))
                                .reduce(Figure.EMPTY, (left, right) -> left.beside(right, 40)))
                .with(found.stream()
                        .map(win -> new Link.Detail(
                                Sentence.words("After “" + win.words() + "”"), PositionForm.of(win.result())))
                        .toList())));
        return steps;
    }
}
