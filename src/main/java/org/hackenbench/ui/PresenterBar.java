package org.hackenbench.ui;

import static org.hackenbench.ui.kit.Controls.button;
import static org.hackenbench.ui.kit.Controls.icon;
import static org.hackenbench.ui.kit.Controls.iconMenu;
import static org.hackenbench.ui.kit.Controls.toggle;

import java.util.List;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.slide.Cover;
import org.hackenbench.ui.canvas.DrawingTools;
import org.hackenbench.ui.ink.InkTool;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.moves.PlayBar;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;
import org.kordamp.ikonli.feather.Feather;

/** The lecturer's tools while presenting. */
record PresenterBar(WindowContext context, PlayBar match, Presenter presenter) {
    Node node() {
        Workbench bench = context.bench();
        DrawingTools tools = context.tools();
        ToggleButton draw = toggle("Draw", "Change the game on the slide (D)", () -> {
            context.matches().stop();
            presenter.draw();
        });
        HBox drawing = Swatches.forDrawing(tools, presenter, Remote::spelled);
        HBox writing = Swatches.forInk(tools, Remote::spelled);
        ToggleButton play = toggle("Play", "Play the whole sum, or stop (P)", match::toggle);
        Runnable follow = () -> {
            draw.setSelected(tools.ink().get().isEmpty() && bench.now().match().isEmpty());
            play.setSelected(bench.now().match().isPresent());
            drawing.setVisible(draw.isSelected());
            writing.setVisible(!draw.isSelected());
        };
        tools.ink().watch(any -> follow.run());
        bench.watch(now -> now.match().isPresent(), any -> follow.run());
        ToggleButton hide = toggle("Hide", "Hide the answers, or show them (H)", presenter::toggleHidden);
        bench.watch(now -> !now.shows(Reveal.MOVES), hide::setSelected);
        ToggleButton board = toggle(
                "Board",
                "A blank board to write on, or the slide again (" + Controls.keys("Shortcut+T") + ")",
                bench.presenting()::toggleBoard);
        bench.watch(State::isOnBoard, board::setSelected);
        FlowPane bar = Controls.styled(
                new FlowPane(
                        InkTool.bar(tools.ink(), Remote::spelled),
                        new StackPane(drawing, writing),
                        draw,
                        play,
                        icon(Feather.CORNER_UP_LEFT, "Undo", bench::undo),
                        hide,
                        button("Reset", "Return to the game as it was prepared (C)", bench.presenting()::reset),
                        board,
                        icon(Feather.GRID, "All slides", presenter::toggleOverview),
                        iconMenu(Feather.MORE_HORIZONTAL, "More", this::more),
                        icon(Feather.CHEVRON_LEFT, "Previous step", () -> presenter.click(-1)),
                        icon(Feather.CHEVRON_RIGHT, "Next step", () -> presenter.click(1)),
                        icon(Feather.X, "Stop presenting", presenter::end),
                        new WorkIndicator(bench).node()),
                "presenter-bar");
        bar.setMaxHeight(Region.USE_PREF_SIZE);
        bar.addEventHandler(ActionEvent.ACTION, event -> Platform.runLater(presenter::focus));
        return bar;
    }

    private List<MenuItem> more() {
        Workbench bench = context.bench();
        MenuItem keep = Controls.item("Keep the changes as a new slide (K)", bench.presenting()::keep);
        keep.setDisable(!bench.now().isWhatIf());
        return List.of(
                keep,
                SlideMenu.wipe(bench),
                Controls.item("Black screen (B or full stop)", () -> presenter.blank(Cover.BLANK)),
                Controls.item("White screen (W or comma)", () -> presenter.blank(Cover.WHITE)),
                Controls.submenu("Play", match.items()),
                Controls.submenu("Screens", presenter.projection().items()));
    }
}
