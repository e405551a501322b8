package org.hackenbench.ui.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.hackenbench.explain.Sentence;
import org.hackenbench.family.form.TypedGame;
import org.hackenbench.notation.Format;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.SentenceView;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.workbench.CurrentGame;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.lecture.View;

/** The top line of the table: the switch for move labels, whose turn it is, and the whole sum. */
final class TableHeading {
    private static final int SYMBOLS = 24;

    private final WindowContext context;
    private final JobSlot job;
    private final HBox whole = Controls.styled(Controls.bar(), "headline");

    TableHeading(WindowContext context) {
        this.context = context;
        job = context.bench().workers().slot();
    }

    List<Node> nodes() {
        Workbench bench = context.bench();
        ToggleButton labels = Controls.toggle(
                "Label moves",
                "Write the value after each move on the picture (M)",
                () -> bench.view(View::togglingLabels));
        ToggleButton left = Controls.toggle("Left's wins", "Mark Left's winning moves", () -> label(View.Labels.LEFT));
        ToggleButton right = Controls.toggle("Right's", "Mark Right's winning moves", () -> label(View.Labels.RIGHT));
        Stream.of(labels, left, right).forEach(button -> Controls.styled(button, "slim"));
        HBox side = Controls.joined(left, right);
        bench.state().watch(now -> now.view().labels(), chosen -> {
            labels.setSelected(chosen != View.Labels.OFF);
            left.setSelected(chosen == View.Labels.LEFT);
            right.setSelected(chosen == View.Labels.RIGHT);
            Controls.present(side, chosen != View.Labels.OFF);
        });
        Button draw = Controls.slim(
                "Draw this value",
                "Replace the typed game by a real position with its value",
                context.parts()::drawValue);
        bench.state()
                .watch(
                        now -> now.match().isEmpty()
                                && now.parts().size() == 1
                                && now.parts().get(0).position() instanceof TypedGame,
                        typed -> Controls.present(draw, typed));
        Label standing = Controls.label("", "strong", "headline");
        standing.setId("standing");
        standing.setMinWidth(Region.USE_PREF_SIZE);
        context.matches().standing().watch(now -> Controls.legible(now.words()), standing::setText);
        whole.setId("whole-sum");
        whole.setMinWidth(0);
        whole.setOnMouseClicked(event -> bench.select(View.WHOLE, Set.of()));
        context.watchSteadily(
                now -> now.parts().size() > 1 && now.match().isEmpty()
                        ? Optional.of(now.whole())
                        : Optional.<CurrentGame>empty(),
                focus -> focus.filter(CurrentGame::isWorking).isPresent(),
                this::show);
        return List.of(Controls.label("Table", "pane-title"), labels, side, draw, Controls.spring(), standing, whole);
    }

    private void label(View.Labels labels) {
        context.bench().view(view -> view.with(labels));
    }

    private void show(Optional<CurrentGame> focus) {
        job.drop();
        if (focus.flatMap(CurrentGame::outcome).isEmpty()) {
            whole.getChildren().clear();
            return;
        }
        String outcome = focus.get().outcome().orElseThrow().clause();
        job.run(
                () -> focus.get()
                        .game()
                        .filter(game -> !Sentence.brief(game, SYMBOLS)
                                .spell(Format.UNICODE)
                                .contains("…"))
                        .map(game -> Sentence.of("Whole sum: {}, {}", Sentence.brief(game, SYMBOLS), outcome))
                        .orElse(Sentence.words("Whole sum: " + outcome))
                        .typeset(),
                sentence -> whole.getChildren().setAll(SentenceView.line(sentence)),
                cause -> whole.getChildren().clear());
    }
}
