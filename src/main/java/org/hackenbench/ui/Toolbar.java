package org.hackenbench.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.rules.Tool;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.lecture.Reveal;
import org.kordamp.ikonli.feather.Feather;

/** The row of buttons above the formula. */
record Toolbar(WindowContext context, WindowParts panes, Presenter presenter) {
    private static final int RULESETS_SHOWN = 3;

    Node node() {
        Workbench bench = context.bench();
        ToggleButton draw = Controls.toggle("Draw", "Edit the position (P switches)", context.matches()::stop);
        ToggleButton play = Controls.toggle("Play", "Play the whole sum (P switches)", () -> {
            if (bench.now().match().isEmpty()) {
                panes.play().restart();
            }
        });
        HBox editing = editing();
        bench.state().watch(now -> now.match().isPresent(), playing -> {
            draw.setSelected(!playing);
            play.setSelected(playing);
            Controls.present(editing, !playing);
        });
        ToggleButton hide = Controls.toggle(
                "Hide answers",
                "Hide whatever gives the value away (H). Page Down reveals it in stages.",
                presenter::toggleHidden);
        bench.state().watch(now -> now.view().reveal() != Reveal.MOVES, hide::setSelected);
        return Controls.styled(
                Controls.bar(
                        Controls.joined(draw, play),
                        gap(),
                        editing,
                        panes.play().node(),
                        Controls.spring(),
                        hide,
                        Controls.button("Export", "Export a diagram for the notes", panes.views()::export),
                        Controls.button("Present", "Full screen, with large type (F5)", presenter::toggle)),
                "toolbar");
    }

    private HBox editing() {
        Workbench bench = context.bench();
        List<Ruleset> rulesets = bench.evaluator().rulesets();
        HBox bar = Controls.bar();
        rulesets.stream()
                .limit(RULESETS_SHOWN)
                .forEach(ruleset -> bar.getChildren()
                        .add(Controls.button(
                                "+ " + ruleset.name(), "Add a part: " + ruleset.help(), () -> add(ruleset::starter))));
        bar.getChildren()
                .addAll(
                        Controls.menu(
                                "+ More", "Other games, and ready-made pictures", () -> additions(RULESETS_SHOWN)),
                        gap());
        for (Colour colour : Colour.values()) {
            String letter = colour.name().substring(0, 1);
            ToggleButton swatch = Controls.toggle(
                    colour.word(), "Draw in " + colour.word() + " (" + letter + ")", () -> choose(colour));
            swatch.setText(letter);
            Runnable show = () -> swatch.setSelected(context.tools().colour().get() == colour
                    && context.tools().tool().get() == Tool.DRAW);
            context.tools().colour().watch(any -> show.run());
            context.tools().tool().watch(any -> show.run());
            bar.getChildren().add(Controls.styled(swatch, "swatch", colour.word()));
        }
        Button undo = Controls.icon(Feather.CORNER_UP_LEFT, "Undo", bench::undo);
        Button redo = Controls.icon(Feather.CORNER_UP_RIGHT, "Redo", bench::redo);
        bench.state().watch(now -> !now.canUndo(), undo::setDisable);
        bench.state().watch(now -> !now.canRedo(), redo::setDisable);
        bar.getChildren()
                .addAll(
                        Controls.joined(
                                tool("Select", "Select and move (V, or hold Shift)", Tool.SELECT),
                                tool("Erase", "Erase (E)", Tool.ERASE)),
                        undo,
                        redo);
        return bar;
    }

    /** The rulesets from one on, and then every ready-made picture. */
    List<MenuItem> additions(int first) {
        List<MenuItem> items = new ArrayList<>();
        List<Ruleset> rulesets = context.bench().evaluator().rulesets();
        rulesets.stream()
                .skip(first)
                .forEach(ruleset -> items.add(Controls.item(ruleset.title(), "", () -> add(ruleset::starter))));
        items.add(new SeparatorMenuItem());
        rulesets.forEach(ruleset -> ruleset.gallery()
                .forEach((title, drawing) -> items.add(Controls.item(title, "", () -> add(() -> drawing)))));
        return items;
    }

    private void add(Supplier<Drawing> part) {
        context.tools().tool().set(Tool.DRAW);
        context.bench().parts().add(part);
        panes.table().focus();
    }

    /** A swatch also recolours whatever is selected. */
    private void choose(Colour colour) {
        context.tools().colour().set(colour);
        if (!panes.table().command(colour.name().substring(0, 1))) {
            context.tools().tool().set(Tool.DRAW);
        }
        panes.table().focus();
    }

    private ToggleButton tool(String name, String tip, Tool tool) {
        ToggleButton button = Controls.toggle(name, tip, () -> {
            context.tools().tool().change(held -> held == tool ? Tool.DRAW : tool);
            panes.table().focus();
        });
        context.tools().tool().watch(held -> button.setSelected(held == tool));
        return button;
    }

    private static Region gap() {
        Region gap = new Region();
        gap.setMinWidth(2);
        return gap;
    }
}
