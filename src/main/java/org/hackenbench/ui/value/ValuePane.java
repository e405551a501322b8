package org.hackenbench.ui.value;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.hackenbench.notation.Format;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.MathText;
import org.hackenbench.ui.kit.PaneCard;
import org.hackenbench.ui.kit.SentenceView;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.value.Outcome;
import org.hackenbench.workbench.CurrentGame;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.analysis.ValueFacts;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.lecture.View;
import org.kordamp.ikonli.feather.Feather;

/** The name, canonical form, outcome and measures of the current game. */
public final class ValuePane {
    private static final int LONGEST_BESIDE_OUTCOME = 18;

    private final WindowContext context;
    private final JobSlot job;
    private final Label title = Controls.label("", "pane-title");
    private final Label outcome = Controls.label("", "outcome");
    private final HBox value = new HBox(10);
    private final FlowPane facts = Controls.styled(new FlowPane(), "facts", "muted", "inset");
    private final HBox line = Controls.growing(Controls.styled(Controls.bar(), "inset"));
    private final PaneCard card;

    public ValuePane(WindowContext context) {
        this.context = context;
        job = context.bench().workers().slot();
        Button why = Controls.slim("Why?", "Explain this value step by step", () -> context.open(View.Tab.EXPLAIN));
        MenuButton more = Controls.iconMenu(Feather.MORE_HORIZONTAL, "More about this value", this::menu);
        outcome.setId("outcome");
        outcome.setMinWidth(Region.USE_PREF_SIZE);
        value.setId("value-name");
        value.setAlignment(Pos.BASELINE_LEFT);
        value.setMinWidth(0);
        value.setMaxHeight(Region.USE_PREF_SIZE);
        facts.setId("facts");
        facts.setRowValignment(VPos.CENTER);

        card = new PaneCard(
                context,
                "value",
                List.of(title, Controls.spring(), why, more),
                line,
                facts,
                new GuessBar(context).node());
        card.setOnContextMenuRequested(event -> Controls.popUp(card, event.getScreenX(), event.getScreenY(), menu()));
        context.enlarged()
                .watch(any -> Stream.of(line, facts)
                        .forEach(node -> node.setStyle(card.isEnlarged() ? "-fx-font-size: 2.6em;" : "")));
        context.watchSteadily(State::focus, CurrentGame::isWorking, this::show);
    }

    public PaneCard card() {
        return card;
    }

    private void show(CurrentGame focus) {
        job.drop();
        focus.game()
                .ifPresentOrElse(
                        game -> job.run(
                                () -> ValueFacts.of(game),
                                known -> show(focus, known),
                                cause -> showAbsence(focus, "Not worked out: " + cause + ".")),
                        () -> showAbsence(focus, focus.absence()));
    }

    private void show(CurrentGame focus, ValueFacts known) {
        head(focus, Optional.of(known.outcome()));
        MathText name = MathText.of(known.name(), 2.5);
        name.setMinWidth(known.options().isPresent() ? Region.USE_PREF_SIZE : 0);
        value.getChildren().setAll(name);
        known.options()
                .ifPresent(options -> value.getChildren().add(Controls.styled(MathText.of(options, 1.45), "muted")));
        facts.getChildren()
                .setAll(known.lines().stream().map(SentenceView::line).toList());
        if (known.name().spell(Format.UNICODE).length() > LONGEST_BESIDE_OUTCOME) {
            facts.getChildren().add(0, outcome);
        }
    }

    private void showAbsence(CurrentGame focus, String absence) {
        head(focus, focus.outcome());
        Label words = Controls.label(absence, absence.startsWith("No") ? "trouble" : "muted");
        words.setWrapText(true);
        value.getChildren().setAll(words);
        facts.getChildren().clear();
        if (absence.startsWith("No")) {
            facts.getChildren().add(Controls.slim("Try again", "Start the analysis again", context.bench()::retry));
        }
    }

    private void head(CurrentGame focus, Optional<Outcome> known) {
        title.setText(focus.title());
        line.getChildren().setAll(value, Controls.spring(), outcome);
        Controls.present(outcome, known.isPresent());
        outcome.setText(known.map(Outcome::words).orElse(""));
        outcome.getStyleClass().removeAll("for-left", "for-right");
        known.filter(who -> who == Outcome.L || who == Outcome.R)
                .ifPresent(who -> Controls.styled(outcome, who == Outcome.L ? "for-left" : "for-right"));
    }

    private List<MenuItem> menu() {
        return context.bench()
                .now()
                .focus()
                .game()
                .map(game -> new ValueMenu(context, new Dialogs(context, card), game).items())
                .orElseGet(() -> List.of(new MenuItem("No value is shown")));
    }
}
