package org.hackenbench.ui.hasse;

import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.hackenbench.diagram.ThermoPlot;
import org.hackenbench.diagram.ThermoRequest;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextShape;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.FigureView;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.pane.TreePane;

/** Shows a node's form, tree and thermograph while the mouse rests on it. */
final class NodePreview {
    private final PaneContext context;
    private final Node owner;
    private final JobSlot job;
    private final Delay rest = new Delay(450);
    private final Popup popup = new Popup();
    private final FigureView view;
    private Optional<Game> game = Optional.empty();

    NodePreview(PaneContext context, Node owner) {
        this.context = context;
        this.owner = owner;
        job = context.bench().workers().slot();
        view = new FigureView(context.look(), 1);
        view.setId("peek");
        view.setPrefSize(420, 200);
        popup.getContent().add(Controls.styled(new VBox(view), "root", "popup-card"));
        popup.setHideOnEscape(false);
        owner.addEventHandler(MouseEvent.MOUSE_EXITED, event -> hover(Optional.empty(), event));
        owner.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> hide());
    }

    void hover(Optional<Game> under, MouseEvent event) {
        if (!under.equals(game)) {
            game = under;
            hide();
            under.ifPresent(node -> rest.then(() -> job.run(
                    () -> figure(node),
                    figure -> {
                        view.show(figure);
                        context.look().get().dress((Parent) popup.getContent().get(0));
                        double left = event.getScreenX() - view.getPrefWidth() - 60;
                        popup.show(owner, left > 0 ? left : event.getScreenX() + 40, event.getScreenY() - 100);
                    },
                    cause -> hide())));
        }
    }

    private void hide() {
        rest.cancel();
        job.drop();
        popup.hide();
    }

    private static Figure figure(Game game) {
        Figure form = Figure.of(
                Mark.of(TextShape.math(Printer.foldedOptions(game, Format.LATEX, 40), Point.ORIGIN, 20), Role.INK));
        Figure tree = new TreePane.Plan(Form.of(game), false, true, Set.of())
                .tree()
                .figure()
                .within(new Rect(0, 0, 200, 150));
        return form.above(
                tree.beside(
                        ThermoPlot.of(ThermoRequest.of(game), new Rect(0, 0, 200, 150))
                                .figure(),
                        12),
                8);
    }
}
