package org.hackenbench.ui.moves;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.Sentence;
import org.hackenbench.export.FileKind;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.SumMove;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.MathText;
import org.hackenbench.ui.kit.SentenceView;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.CurrentGame;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.analysis.MoveVerdict;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.lecture.Reveal;
import org.jspecify.annotations.Nullable;

/** One player's moves, the winning ones first, each with the value of the whole sum after it. */
final class MoveList {
    private static final int MOST_TYPESET = 150;
    private static final int SYMBOLS = 22;

    private final WindowContext context;
    private final Player player;
    private final JobSlot job;
    private final Label heading;
    private final ListView<Row> list = Controls.growing(Controls.styled(new ListView<>(), "plain-list"));

    private record Row(SumMove option, String words, boolean wins, Optional<Sentence> value) {}

    private record Wanted(Optional<List<MoveVerdict>> moves, Optional<Outcome> outcome, String absence) {}

    MoveList(WindowContext context, Player player) {
        this.context = context;
        this.player = player;
        job = context.bench().workers().slot();
        heading = Controls.label("", "strong", "inset", player == Player.LEFT ? "for-left" : "for-right");
    }

    Node node() {
        list.setId("moves-" + FileKind.slug(player.title()));
        list.setAccessibleText(player.title() + "'s moves");
        list.setCellFactory(view -> new RowCell());
        list.setOnMouseExited(event -> context.bench().hover(Optional.empty()));
        list.setOnKeyReleased(event -> selected().ifPresent(option -> {
            context.bench().hover(Optional.of(option));
            if (event.getCode() == KeyCode.ENTER) {
                context.matches().play(option);
            }
        }));
        context.watchSteadily(
                MoveList::wanted, now -> now.moves.isEmpty() && now.absence.equals(CurrentGame.WORKING), this::show);
        context.matches()
                .standing()
                .watch(any -> Optional.of(wanted(context.bench().now()))
                        .filter(now -> now.absence.equals(CurrentGame.HIDDEN))
                        .ifPresent(this::show));
        VBox box = Controls.growing(new VBox(heading, list));
        box.setPrefWidth(0);
        return box;
    }

    private static Wanted wanted(State now) {
        return new Wanted(now.analysis().moves(), now.analysis().outcome(), now.absence(Reveal.MOVES));
    }

    private Optional<SumMove> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(Row::option);
    }

    /** With the answers hidden, a match still lists its legal moves, so that it can be played by keyboard. */
    private void show(Wanted wanted) {
        List<SumMove> legal = context.matches().standing().get().legal();
        job.run(
                () -> wanted.moves
                        .map(this::rows)
                        .orElseGet(() -> legal.stream()
                                .filter(option -> option.player() == player)
                                .map(option -> new Row(option, option.words(Format.UNICODE), false, Optional.empty()))
                                .toList()),
                rows -> {
                    heading.setText(player.title()
                            + wanted.outcome
                                    .map(known ->
                                            known.winsMovingFirst(player) ? " starts and wins" : " starts and loses")
                                    .orElse("'s moves"));
                    list.setPlaceholder(Controls.label(
                            wanted.moves.isPresent()
                                    ? "No moves"
                                    : wanted.absence.startsWith("No") ? "Not known" : wanted.absence,
                            "muted"));
                    list.getItems().setAll(rows);
                },
                cause -> list.getItems().clear());
    }

    private List<Row> rows(List<MoveVerdict> moves) {
        List<Row> rows = new ArrayList<>();
        for (MoveVerdict move : moves.stream()
                .filter(each -> each.option().player() == player)
                .sorted(Comparator.comparing(each -> !each.wins()))
                .toList()) {
            Budget.poll();
            Optional<Sentence.Maths> value = move.whole().map(game -> Sentence.brief(game, SYMBOLS));
            BigInteger alike = move.option().move().alike();
            rows.add(new Row(
                    move.option(),
                    move.option().words(Format.UNICODE) + (alike.signum() > 0 ? ", and " + alike + " more alike" : ""),
                    move.wins(),
                    value.map(math -> rows.size() < MOST_TYPESET
                            ? Sentence.of("{}", math).typeset()
                            : Sentence.words(math.spell(Format.UNICODE)))));
        }
        return rows;
    }

    private final class RowCell extends ListCell<Row> {
        RowCell() {
            setPrefWidth(0);
            setOnMouseEntered(event -> {
                context.bench().hover(row().map(Row::option));
                row().ifPresent(row ->
                        context.hint().set(player.title() + ", " + row.words + (row.wins ? ": this wins." : "")));
            });
            setOnMouseClicked(event -> row().ifPresent(row -> context.matches().play(row.option)));
            setOnContextMenuRequested(event -> context.bench()
                    .now()
                    .pointing()
                    .glance()
                    .ifPresent(after -> Controls.popUp(
                            this,
                            event.getScreenX(),
                            event.getScreenY(),
                            ClipboardActions.items(context, after.value()))));
        }

        private Optional<Row> row() {
            return Optional.ofNullable(getItem());
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(null);
            setAccessibleText(null);

            if (row != null) {
                HBox line = Controls.bar(
                        row.wins ? Controls.label("✓ " + row.words) : Controls.label(row.words, "muted"),
                        Controls.spring());
                row.value.map(SentenceView::line).ifPresent(value -> {
                    value.setMinWidth(Region.USE_PREF_SIZE);
                    value.getChildren().stream()
                            .filter(MathText.class::isInstance)
                            .forEach(math -> ((MathText) math).limitWidth(list.getWidth() * 0.4));
                    line.getChildren().add(value);
                });
                setGraphic(line);

                setAccessibleText(row.words
                        + (row.wins ? ", wins" : "")
                        + row.value
                                .map(value -> ", leaves " + value.plain(Format.UNICODE))
                                .orElse(""));
            }
        }
    }
}
