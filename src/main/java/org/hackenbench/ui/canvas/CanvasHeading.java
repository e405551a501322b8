package org.hackenbench.ui.canvas;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.hackenbench.analysis.Result;
import org.hackenbench.explain.Sentence;
import org.hackenbench.notation.Printer;
import org.hackenbench.pane.CurrentGame;
import org.hackenbench.pane.View;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.Theory;
import org.hackenbench.solve.TypedGame;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.ResultDisplay;
import org.hackenbench.ui.kit.SentenceView;
import org.hackenbench.value.Outcome;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.SumCommands;
import org.hackenbench.workbench.ValueCommands;
import org.hackenbench.workbench.Workbench;

/** The top line of the canvas: the switch for move labels, whose turn it is, and the whole sum. */
record CanvasHeading(Workbench bench, MatchController matches) {
    private static final int SYMBOLS = 24;

    List<Node> nodes() {
        ToggleButton labels = Controls.toggle(
                "Label moves",
                "Write the value after each move on the picture (M)",
                () -> bench.view(View::togglingLabels));
        ToggleButton left = Controls.toggle("Left's wins", "Mark Left's winning moves", () -> label(View.Labels.LEFT));
        ToggleButton right = Controls.toggle("Right's", "Mark Right's winning moves", () -> label(View.Labels.RIGHT));
        Stream.of(labels, left, right).forEach(button -> Controls.styled(button, "slim"));
        HBox side = Controls.joined(left, right);
        bench.watch(now -> now.view().labels(), chosen -> {
            labels.setSelected(chosen != View.Labels.OFF);
            left.setSelected(chosen == View.Labels.LEFT);
            right.setSelected(chosen == View.Labels.RIGHT);
            Controls.present(side, chosen != View.Labels.OFF);
        });
        Button draw = Controls.slim(
                "Draw this value",
                "Replace the typed game by a real position with its value",
                new ValueCommands(bench)::drawValue);
        bench.watch(CanvasHeading::isOneTypedGame, typed -> Controls.present(draw, typed));
        Label standing = Controls.label("", "strong", "headline");
        standing.setId("standing");
        standing.setMinWidth(Region.USE_PREF_SIZE);
        matches.standing().watch(now -> Sentence.legible(now.words()), standing::setText);
        HBox whole = Controls.styled(Controls.bar(), "headline");
        whole.setId("whole-sum");
        whole.setMinWidth(0);
        whole.setAccessibleText("The whole sum");
        whole.setOnMouseClicked(event -> bench.select(View.WHOLE, Set.of()));
        Consumer<Result<Sentence>> show = result -> whole.getChildren()
                .setAll(result.known().map(SentenceView::line).stream().toList());
        new ResultDisplay<>(bench, whole, show).follow(CanvasHeading::wanted, CanvasHeading::words);
        return List.of(labels, side, misere(), SumMenu.button(bench), draw, Controls.spring(), standing, whole);
    }

    private static boolean isOneTypedGame(State now) {
        return now.match().isEmpty()
                && now.parts().size() == 1
                && now.slide().convention().has(Theory.Notion.CANONICAL_FORM)
                && !(now.value() instanceof Result.NotApplicable)
                && now.parts().get(0).position() instanceof TypedGame;
    }

    private void label(View.Labels labels) {
        bench.view(view -> view.with(labels));
    }

    /** The sum is shown here only while the value pane is about one part. */
    private static Result<CurrentGame> wanted(State now) {
        Result<Outcome> outcome = now.analysis().outcome();
        return now.followed().isPresent() && now.match().isEmpty()
                ? outcome.map(any -> now.whole())
                : new Result.NotApplicable<>(outcome.position(), "There is no sum.");
    }

    private static Sentence words(CurrentGame whole) {
        String outcome = whole.outcome().orElseThrow().clause();
        return whole.game()
                .filter(game -> !Printer.isFolded(game, SYMBOLS))
                .map(game -> Sentence.of("Sum {}: {}", Sentence.brief(game, SYMBOLS), outcome))
                .orElse(Sentence.words("Sum: " + outcome))
                .typeset();
    }

    private ToggleButton misere() {
        ToggleButton misere = Controls.toggle(
                "Misère",
                "The player who makes the last move loses. Click for normal play.",
                new SumCommands(bench)::toggleMisere);
        misere.setSelected(true);
        bench.watch(now -> now.slide().convention() == Convention.MISERE, on -> Controls.present(misere, on));
        return Controls.styled(misere, "slim");
    }
}
