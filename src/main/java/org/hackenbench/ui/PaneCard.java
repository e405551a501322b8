package org.hackenbench.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.PaneView;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.pane.PaneNavigation;
import org.hackenbench.workbench.picture.Picture;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A frame with a heading around one view or the tabs. It can fill the window, and hand out its figures. */
final class PaneCard extends VBox {
    private final String title;

    PaneCard(
            PaneContext context,
            String id,
            String title,
            PaneView view,
            Supplier<List<Picture>> pictures,
            Consumer<Picture> export) {
        this.title = title;
        setId(id);
        getStyleClass().add("pane-card");
        Workbench bench = context.bench();
        Button enlarge = Controls.icon(
                Feather.MAXIMIZE_2, "Fill the window, or go back", () -> PaneNavigation.toggle(bench, id));
        enlarge.setId("enlarge-" + id);
        MenuButton share = Controls.iconMenu(Feather.SHARE, "Copy or export", () -> {
            List<MenuItem> items = new ArrayList<>(view.shareItems());
            pictures.get().stream().findFirst().ifPresent(picture -> {
                items.addAll(ClipboardActions.items(context, picture));
                items.addAll(
                        List.of(new SeparatorMenuItem(), Controls.item("Export…", "", () -> export.accept(picture))));
            });
            return items.isEmpty() ? List.of(new MenuItem("Nothing to copy")) : items;
        });
        share.setId("share-" + id);
        bench.state().watch(now -> PaneNavigation.enlarged(now).equals(Optional.of(id)), enlarged -> {
            enlarge.setGraphic(new FontIcon(enlarged ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2));
            pseudoClassStateChanged(PseudoClass.getPseudoClass("enlarged"), enlarged);
        });
        HBox heading = Controls.styled(Controls.bar(view.heading().toArray(new Node[0])), "heading");
        heading.getChildren().addAll(share, enlarge);
        getChildren().addAll(heading, Controls.growing(view.content()));
        javafx.scene.shape.Rectangle clip = new javafx.scene.shape.Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
    }

    String title() {
        return title;
    }
}
