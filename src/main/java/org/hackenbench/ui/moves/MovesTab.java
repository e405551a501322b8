package org.hackenbench.ui.moves;

import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.PaneView;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.State;
import org.jspecify.annotations.Nullable;

/** Both players' moves, and in play the moves that were made. */
public final class MovesTab implements PaneView {
    private final Node node;

    public MovesTab(PaneContext context, MatchController matches) {
        node = Controls.styled(
                new HBox(
                        new MoveList(context, matches, Player.LEFT).node(),
                        new MoveList(context, matches, Player.RIGHT).node(),
                        played(context, matches)),
                "moves");
    }

    @Override
    public Node content() {
        return node;
    }

    private static Node played(PaneContext context, MatchController matches) {
        ListView<String> turns =
                Controls.growing(Controls.styled(new ListView<>(), "plain-list", "marking", "wrapping"));
        turns.setId("turns");
        turns.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String turn, boolean empty) {
                super.updateItem(turn, empty);
                setText(turn);
                setWrapText(true);
                setPrefWidth(0);
            }
        });
        turns.setAccessibleText("Moves played");
        VBox box = Controls.growing(new VBox(Controls.label("Played", "strong", "inset"), turns));
        box.setPrefWidth(0);
        Runnable jump = () -> matches.change(
                match -> match.at(Math.max(0, turns.getSelectionModel().getSelectedIndex())));
        turns.setOnMouseClicked(event -> jump.run());
        turns.setOnKeyReleased(event -> jump.run());
        context.bench().state().watch(State::match, match -> {
            Controls.present(box, match.isPresent());
            turns.getItems().setAll("Start");
            match.ifPresent(now -> {
                now.turns()
                        .forEach(turn -> turns.getItems()
                                .add(turns.getItems().size() + ". "
                                        + turn.player().title() + ", " + Controls.legible(turn.words())
                                        + (turn.guessed() ? " (a guess)" : "")));
                turns.getSelectionModel().select(now.cursor());
                turns.scrollTo(Math.max(0, now.cursor() - 3));
            });
        });
        return box;
    }
}
