package org.hackenbench.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.hackenbench.drawing.Tool;
import org.hackenbench.slide.Slides;
import org.hackenbench.ui.ink.InkTool;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.Signal;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The row of buttons above the formula. */
record Toolbar(WindowContext context, WindowParts panes, Presenter presenter) {

    Node node() {
        Workbench bench = context.bench();
        Signal<Optional<InkTool>> ink = context.tools().ink();
        ToggleButton draw = Controls.toggle("Draw", "Edit the position (D)", () -> {
            context.matches().stop();
            ink.set(Optional.empty());
        });
        ToggleButton play = Controls.toggle("Play", "Play the whole sum (P switches)", () -> {
            ink.set(Optional.empty());
            if (bench.now().match().isEmpty()) {
                panes.play().restart();
            }
            presenter.focus();
        });
        ToggleButton write = Controls.toggle(
                "Write",
                "Write on any pane, without changing a game (I)",
                () -> ink.change(held -> held.isPresent() ? Optional.empty() : Optional.of(InkTool.PEN)));
        Node add = addButton();
        HBox editing = Controls.bar(
                Swatches.forDrawing(context.tools(), presenter, key -> key),
                Controls.joined(
                        tool("Select", Feather.MOUSE_POINTER, "Select and move (V, or hold Shift)", Tool.SELECT),
                        tool("Erase", Feather.DELETE, "Erase (E)", Tool.ERASE)));
        HBox writing = Controls.bar(InkTool.bar(ink, key -> key), Swatches.forInk(context.tools(), key -> key));
        StackPane playing = new StackPane(panes.play().node());
        Runnable follow = () -> {
            boolean inked = ink.get().isPresent();
            play.setSelected(bench.now().match().isPresent());
            draw.setSelected(!play.isSelected() && !inked);
            write.setSelected(inked);
            boolean words = presenter.editing().get()
                    && Slides.chosen(bench.now().slide()).panes().isEmpty();
            play.setDisable(words);
            Controls.present(add, draw.isSelected());
            Controls.present(editing, draw.isSelected() && !words);
            Controls.present(writing, inked);
            Controls.present(playing, play.isSelected() && !inked);
        };
        bench.watch(now -> List.of(now.match().isPresent(), Slides.chosen(now.slide())), any -> follow.run());
        presenter.editing().watch(any -> follow.run());
        ink.watch(any -> follow.run());
        Button undo = Controls.icon(Feather.CORNER_UP_LEFT, "Undo", bench::undo);
        Button redo = Controls.icon(Feather.CORNER_UP_RIGHT, "Redo", bench::redo);
        bench.watch(now -> !now.canUndo() && now.match().isEmpty(), undo::setDisable);
        bench.watch(State::canRedo, possible -> Controls.present(redo, possible));
        HBox tools = Controls.bar(Controls.joined(draw, play, write), add, editing, writing, playing, undo, redo);
        tools.setMinWidth(0);
        return Controls.styled(Controls.bar(tools, Controls.spring(), sharingButtons()), "toolbar");
    }

    private HBox sharingButtons() {
        ToggleButton hide = Controls.toggle(
                "Hide answers",
                "Hide whatever gives the value away (H). Page Down reveals it in stages.",
                presenter::toggleHidden);
        hide.setText("Hide");
        context.bench().watch(State::isHiding, hide::setSelected);
        ToggleButton slide = Controls.toggle("Slide", "Prepare what the class will see (S)", presenter::toggleEditing);
        slide.setText("Slide view");
        presenter.editing().watch(slide::setSelected);
        Button export = Controls.button("Export", "Export a diagram, or the whole lecture", presenter::export);
        Button present = Controls.button("Present", "Present from this slide (Shift+F5)", presenter::startHere);
        return Controls.styled(Controls.bar(hide, export, slide, Controls.styled(present, Styles.ACCENT)), "showing");
    }

    private Node addButton() {
        Button add = Controls.button("+ Add a game", "Hackenbush, Chomp, Nim and many more", () -> {});
        add.setOnAction(event -> new GameGallery(context, presenter::focus).show(add));
        return add;
    }

    private ToggleButton tool(String name, Feather icon, String tip, Tool tool) {
        ToggleButton button = Controls.toggle(name, tip, () -> {
            context.tools().take(context.tools().tool().get() == tool ? Tool.DRAW : tool);
            presenter.focus();
        });
        button.setGraphic(new FontIcon(icon));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        context.tools().tool().watch(held -> button.setSelected(held == tool));
        return button;
    }
}
