package org.hackenbench.ui.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.StackPane;
import org.hackenbench.explain.Sentence;
import org.hackenbench.lang.Answer;
import org.hackenbench.lang.Statements;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.theory.Cooling;
import org.hackenbench.theory.Infinitesimals;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.MathText;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.hackenbench.workbench.ValueCommands;
import org.hackenbench.workbench.job.JobSlot;

/** What can be done with a value, and the functions that apply to it. */
record ValueMenu(PaneContext context, Dialogs dialogs, Game game) {
    private static final int MOST_OPTIONS = 200;

    List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>(ClipboardActions.items(context, game));
        items.add(Controls.item("Draw this value", () -> new ValueCommands(context.bench()).addValue(game)));
        items.add(Controls.item("Open it piece by piece…", this::unfold));
        items.add(new SeparatorMenuItem());
        items.add(report("Incentives", () -> Statements.incentives(game)));
        items.add(report("Companion", () -> new Answer.Value(Infinitesimals.companion(game))));
        if (game.isHot()) {
            items.add(report("Frozen", () -> new Answer.Value(Cooling.freeze(game))));
            items.add(report("Reduced canonical form", () -> new Answer.Value(Infinitesimals.reduced(game))));
            items.add(report("Thermal dissociation", () -> Statements.dissociation(game)));
        } else if (!game.isNumber()) {
            items.add(report(
                    "Uptimal expansion",
                    () -> Infinitesimals.uptimal(game)
                            .map(Statements::uptimal)
                            .orElse(new Answer.Statement(format -> format.spell("none", "none", "\\text{none}")))));
        }
        return items;
    }

    private MenuItem report(String name, Supplier<Answer> answer) {
        JobSlot job = context.bench().workers().slot();
        return Controls.item(
                name,
                () -> job.run(
                        () -> Sentence.typeset(answer.get()::brief),
                        math -> dialogs.display(name, new StackPane(MathText.of(math, 1.8))),
                        cause -> context.bench().tell(name + " was not found: " + cause + ".")));
    }

    private void unfold() {
        TreeView<String> tree = new TreeView<>();
        tree.setPrefSize(640, 400);
        tree.setAccessibleText("The options of the canonical form");
        context.bench().workOut(() -> branch("", game), root -> {
            tree.setRoot(root);
            root.setExpanded(true);
        });
        dialogs.display("The canonical form, piece by piece", tree);
    }

    /** An item that finds its options when it is first opened. */
    private TreeItem<String> branch(String prefix, Game piece) {
        TreeItem<String> item =
                new TreeItem<>(prefix + Sentence.legible(Printer.foldedName(piece, Format.UNICODE, Sentence.SYMBOLS)));
        if (!piece.equals(Game.ZERO)) {
            item.getChildren().add(new TreeItem<>("…"));
            item.expandedProperty()
                    .addListener((expanded, was, now) ->
                            context.bench().workOut(() -> options(piece), item.getChildren()::setAll));
        }
        return item;
    }

    private List<TreeItem<String>> options(Game piece) {
        List<TreeItem<String>> items = new ArrayList<>();
        for (Player player : Player.values()) {
            List<Game> options = piece.options(player);
            options.stream().limit(MOST_OPTIONS).forEach(option -> items.add(branch(player.title() + ": ", option)));
            if (options.size() > MOST_OPTIONS) {
                items.add(new TreeItem<>(player.title() + ": " + (options.size() - MOST_OPTIONS) + " more"));
            }
        }
        return items;
    }
}
