package org.hackenbench.ui.hasse;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.hackenbench.diagram.Hasse;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.picture.LatticePicture;
import org.hackenbench.picture.LatticeSettings;
import org.hackenbench.topics.Subject;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.FigurePaneView;
import org.hackenbench.ui.kit.FigureView;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.ViewKeys;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.ValueCommands;

/** The Hasse diagram in the workbench, with the keys, menu and previews of its nodes. */
public final class HasseView extends FigurePaneView {
    /** The game that was typed, until the diagram has been moved to it. */
    private Optional<Game> sought = Optional.empty();

    public HasseView(PaneContext context, PaneProvider provider) {
        super(context, provider, 13, 18);
        HasseControls controls = new HasseControls(bench, this::find);
        heading.addAll(controls.heading());
        content.getChildren().add(0, controls.entry());
        figure.note().setId("hasse-remark");
        hint(
                "Click a game to see it in the other panes, Shift-click a second for join and meet. Right-click for more.");
        NodePreview preview = new NodePreview(context, figure);
        figure.setOnMouseMoved(event -> preview.hover(nodeAt(FigureCanvas.at(event)), event));
        Controls.contextMenu(figure, point -> menu(nodeAt(point)));
        figure.inset().setFocusTraversable(true);
        figure.inset().setOnKeyPressed(this::key);
        figure.inset()
                .setAccessibleHelp("The arrows go through the games, Shift takes a second, and Enter offers more.");
        figure.drawn().watch(any -> figure.content(LatticePicture.class).ifPresent(this::follow));
        bench.watch(now -> List.of(order(now), PaneNavigation.enlarged(now)), any -> figure.fit());
        // The table of forms needs the whole window, and gives it back when it goes.
        bench.watch(
                now -> order(now) == LatticeSettings.Order.FORMS
                        ? Optional.of(now.lecture().key())
                        : Optional.empty(),
                forms -> {
                    if (forms.isPresent()
                            || PaneNavigation.enlarged(bench.now()).equals(Optional.of(LatticePane.ID))) {
                        PaneNavigation.enlarge(bench, forms.map(any -> LatticePane.ID));
                    }
                });
    }

    private static LatticeSettings.Order order(State now) {
        return now.view().get(LatticeSettings.KEY).order();
    }

    private void follow(LatticePicture picture) {
        Hasse hasse = picture.hasse();
        FigureView view = figure.inset();
        view.setAccessibleText("Hasse diagram"
                + LatticePane.chosen(bench.now()).stream()
                        .map(game -> ", at " + Printer.foldedName(game, Format.UNICODE, Sentence.SYMBOLS))
                        .collect(joining()));
        if (hasse.isLarge() && sought.filter(hasse.poset()::contains).isPresent()) {
            Placement wanted = Placement.shift(view.room().centre().minus(hasse.place(sought.get())));
            figure.zooming().view().set(view.fitted().inverse().then(wanted));
        }
        sought = Optional.empty();
    }

    private void find(Game game) {
        sought = Optional.of(game);
        LatticePane.choose(bench, game, false);
        figure.content(LatticePicture.class).ifPresent(this::follow);
    }

    private Optional<Game> nodeAt(Point point) {
        return figure.content(LatticePicture.class)
                .flatMap(picture -> figure.pick(point).flatMap(picture::node));
    }

    private void key(KeyEvent event) {
        Optional<Hasse> shown = figure.content(LatticePicture.class)
                .map(LatticePicture::hasse)
                .filter(hasse -> !hasse.poset().games().isEmpty());
        if (ViewKeys.press(event, figure.zooming(), figure::fit)) {
            event.consume();
        } else if (shown.isPresent() && !event.isShortcutDown() && !event.isAltDown()) {
            Optional<Game> last = Streams.findLast(LatticePane.chosen(bench.now()).stream())
                    .filter(shown.get().poset()::contains);
            if (event.getCode().isArrowKey()) {
                walk(shown.get(), last, event);
                event.consume();
            } else if (event.getCode() == KeyCode.ENTER) {
                Point2D middle = figure.localToScreen(figure.getWidth() / 2, figure.getHeight() / 2);
                Controls.popUp(figure, middle.getX(), middle.getY(), menu(last));
                event.consume();
            }
        }
    }

    /** The first key chooses the current game, or else the lowest. */
    private void walk(Hasse hasse, Optional<Game> from, KeyEvent event) {
        HasseWalk walk = new HasseWalk(hasse);
        Game next = from.map(game -> walk.from(game, event.getCode()))
                .or(() -> bench.now().focus().game().filter(hasse.poset()::contains))
                .orElseGet(() -> walk.inRows().get(0));
        LatticePane.choose(bench, next, event.isShiftDown());
        FigureView view = figure.inset();
        Point at = view.placement().apply(hasse.place(next));
        if (!view.room().contains(at)) {
            figure.zooming()
                    .view()
                    .change(old -> old.then(Placement.shift(view.room().centre().minus(at))));
        }
    }

    private List<MenuItem> menu(Optional<Game> node) {
        List<MenuItem> items = new ArrayList<>();
        node.ifPresent(game -> {
            Subject other = LatticePane.chosen(bench.now()).stream()
                    .filter(first -> !first.equals(game))
                    .findFirst()
                    .map(Subject::of)
                    .orElse(bench.now().subject());
            items.add(Controls.item("Put it on the canvas", () -> new ValueCommands(bench).addValue(game)));
            items.add(Controls.item(
                    "Compare with the current game", () -> PaneNavigation.compare(bench, Subject.of(game), other)));
            items.addAll(ClipboardActions.items(context, game));
        });
        items.add(Controls.item("Fit the diagram", figure::fit));
        return items;
    }
}
