package org.hackenbench.ui.moves;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.hackenbench.analysis.Result;
import org.hackenbench.export.FileKind;
import org.hackenbench.pane.MoveRow;
import org.hackenbench.pane.MovesPane;
import org.hackenbench.pane.PanePlan;
import org.hackenbench.rules.SumMove;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.PaneView;
import org.hackenbench.ui.kit.WorkbenchPane;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;

/** Both players' moves, and in play the moves that were made. */
public final class MovesTab implements PaneView {
    private final PaneContext context;
    private final Workbench bench;
    private final MatchController matches;
    private final Node node;

    public MovesTab(PaneContext context, MatchController matches) {
        this.context = context;
        this.matches = matches;
        bench = context.bench();
        node = Controls.styled(new HBox(moves(Player.LEFT), moves(Player.RIGHT), played()), "moves");
    }

    @Override
    public Node content() {
        return node;
    }

    private WorkbenchPane list(String id, Function<State, Result<? extends PanePlan>> plan) {
        return new WorkbenchPane(context, id, plan, 13, 17.5);
    }

    private static Node column(Label heading, Node list) {
        VBox column = Controls.growing(new VBox(Controls.styled(heading, "strong", "inset"), list));
        column.setPrefWidth(0);
        return column;
    }

    private Node moves(Player player) {
        WorkbenchPane list =
                list("moves-" + FileKind.slug(player.name()), now -> MovesPane.column(now, player, legal(player)));
        list.setAccessibleText(player.title() + "'s moves");
        matches.standing().watch(any -> list.refreshIfShown());
        list.pointedAt().watch(request -> preview(request.map(MoveRow.class::cast)));
        // A move with its value is played as it is, and one without may first ask which is meant.
        MoveChoice choice = new MoveChoice(matches, new Dialogs(context, list));
        list.onRequest(
                MoveRow.class, row -> row.move().ifPresent(row.value().isPresent() ? matches::play : choice::choose));
        Controls.contextMenu(
                list,
                point -> bench.now()
                        .pointing()
                        .glance()
                        .flatMap(after -> after.value().asShort())
                        .map(after -> ClipboardActions.items(context, after))
                        .orElse(List.of()));
        Label heading = Controls.label("", player == Player.LEFT ? "for-left" : "for-right");
        bench.watch(
                now -> now.analysis()
                        .outcome()
                        .known()
                        .map(known -> " starts and " + known.starting(player).verb())
                        .orElse("'s moves"),
                words -> heading.setText(player.title() + words));
        return column(heading, list);
    }

    private List<SumMove> legal(Player player) {
        List<SumMove> offered = matches.standing().get().legal();
        return !offered.isEmpty() && offered.get(0).player() == player && matches.mayPlay(offered.get(0))
                ? offered
                : List.of();
    }

    private void preview(Optional<MoveRow> pointed) {
        bench.hover(pointed.flatMap(MoveRow::move));
        context.hint().set(pointed.map(MovesTab::hint).orElse(""));
    }

    private static String hint(MoveRow row) {
        String wins = row.look() == MoveRow.Look.WINNING ? ": this wins." : "";
        return row.move().orElseThrow().player().title() + ", " + row.words() + wins;
    }

    private Node played() {
        WorkbenchPane turns = list(
                "turns",
                now -> now.match()
                        .<Result<PanePlan>>map(match -> now.analysis().moves().with(new MoveRow.Played(match)))
                        .orElse(new Result.NotApplicable<>(now.position(), "")));
        turns.setAccessibleText("Moves played");
        turns.onRequest(MoveRow.class, row -> matches.change(match -> match.at(row.index())));
        turns.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                int by = event.getCode() == KeyCode.UP ? -1 : 1;
                matches.change(match -> match.at(Ints.constrainToRange(
                        match.cursor() + by, 0, match.turns().size())));
                event.consume();
            }
        });
        turns.drawn()
                .watch(
                        any -> bench.now().match(),
                        match -> match.ifPresent(now ->
                                turns.showLines(now.cursor() * MoveRow.HEIGHT, (now.cursor() + 1) * MoveRow.HEIGHT)));
        Node column = column(Controls.label("Played"), turns);
        bench.watch(now -> now.match().isPresent(), playing -> Controls.present(column, playing));
        return column;
    }
}
