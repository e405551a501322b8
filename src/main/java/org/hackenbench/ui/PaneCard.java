package org.hackenbench.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.Spot;
import org.hackenbench.ui.ink.InkLayer;
import org.hackenbench.ui.ink.InkSurface;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.PaneView;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.Signal;
import org.kordamp.ikonli.feather.Feather;

/** A frame with a heading around one view or the tabs. It can fill the window, and hand out its figures. */
final class PaneCard extends VBox {
    private final String title;
    private Optional<Runnable> close = Optional.empty();

    PaneCard(
            WindowContext window,
            String id,
            String title,
            PaneView view,
            Supplier<List<Picture>> pictures,
            Runnable export) {
        PaneContext context = window.pane();
        this.title = title;
        setId(id);
        getStyleClass().add("pane-card");
        Workbench bench = context.bench();
        Runnable enlarge = () -> PaneNavigation.toggle(bench, id);
        Button back = Controls.slim("Back", "Return to all the panes (Esc)", enlarge);
        back.setId("shrink-" + id);
        MenuButton menu = Controls.iconMenu(Feather.MORE_HORIZONTAL, "Enlarge, copy, export and more", () -> {
            List<MenuItem> items = new ArrayList<>();
            items.add(Controls.check("Fill the window", "", back.isVisible(), enlarge));
            close.ifPresent(action -> items.add(Controls.item("Close this pane", action)));
            pictures.get().stream().findFirst().ifPresent(picture -> {
                items.addAll(List.of(new SeparatorMenuItem(), Controls.item("Export…", export)));
                items.addAll(ClipboardActions.items(context, picture));
            });
            List<MenuItem> own = view.shareItems();
            if (!own.isEmpty()) {
                items.add(new SeparatorMenuItem());
                items.addAll(own);
            }
            return items;
        });
        menu.setId("more-" + id);
        menu.setAccessibleText(title + ": enlarge, copy, export and more");
        bench.watch(now -> PaneNavigation.enlarged(now).equals(Optional.of(id)), enlarged -> {
            Controls.present(back, enlarged);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("enlarged"), enlarged);
        });
        HBox heading = Controls.styled(Controls.bar(view.heading().toArray(new Node[0])), "heading");
        heading.getChildren().addAll(back, menu);
        heading.setAccessibleText(title);
        heading.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                enlarge.run();
            }
        });
        Node content = view.content();
        InkSurface surface = new CardSurface(
                context,
                view,
                content,
                () -> id.equals(PaneNavigation.TABS) ? bench.now().view().tab() : id);
        getChildren()
                .addAll(
                        heading,
                        Controls.growing(new InkLayer(
                                context,
                                window.tools().ink(),
                                window.tools().inkColour(),
                                content,
                                surface,
                                new Signal<>(Figure.EMPTY))));
        setMinSize(200, 64);
        Controls.clip(this);
    }

    String title() {
        return title;
    }

    void setOnClose(Runnable action) {
        close = Optional.of(action);
    }

    /** Ink on a card sticks to what the view offers, or else to the card's corner. */
    private record CardSurface(PaneContext context, PaneView view, Node content, Supplier<String> pane)
            implements InkSurface {
        @Override
        public InkFigure ink() {
            double zoom = context.look().get().zoom();
            Bounds bounds = content.getLayoutBounds();
            Spot corner = new Spot(
                    InkStroke.Anchor.in(pane.get(), "card"),
                    Rect.sized(bounds.getWidth(), bounds.getHeight()),
                    Placement.scaling(zoom));
            Placement fromScene = Controls.inScene(content).inverse();
            List<Spot> own =
                    view.spots().stream().map(spot -> spot.placed(fromScene)).toList();
            return new InkFigure(own.isEmpty() ? List.of(corner) : own, 0.8 * zoom);
        }

        @Override
        public Placement placement() {
            return Placement.NONE;
        }

        @Override
        public boolean holds(InkStroke stroke) {
            return stroke.from().pane().equals(pane.get());
        }
    }
}
