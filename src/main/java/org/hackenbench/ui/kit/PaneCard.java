package org.hackenbench.ui.kit;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.hackenbench.workbench.picture.Picture;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A pane with a heading, which can fill the window and hand out its diagrams. */
public final class PaneCard extends VBox {
    private final WindowContext context;
    private final HBox heading;

    public PaneCard(WindowContext context, String id, List<Node> heading, Node... content) {
        this.context = context;
        setId(id);
        getStyleClass().add("pane-card");
        Button enlarge = Controls.icon(Feather.MAXIMIZE_2, "Fill the window, or go back", () -> enlarge(!isEnlarged()));
        enlarge.setId("enlarge-" + id);
        context.enlarged().watch(any -> {
            enlarge.setGraphic(new FontIcon(isEnlarged() ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2));
            pseudoClassStateChanged(PseudoClass.getPseudoClass("enlarged"), isEnlarged());
        });
        this.heading = Controls.styled(Controls.bar(heading.toArray(new Node[0])), "heading");
        this.heading.getChildren().add(enlarge);
        getChildren().add(this.heading);
        getChildren().addAll(content);
        javafx.scene.shape.Rectangle clip = new javafx.scene.shape.Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
    }

    public boolean isEnlarged() {
        return context.enlarged().get().equals(Optional.of(this));
    }

    public void enlarge(boolean fill) {
        context.enlarged().set(fill ? Optional.of(this) : Optional.empty());
    }

    /** Adds a menu that copies or exports the first of the pictures, and offers them all to the export dialog. */
    public void share(Supplier<List<Picture>> pictures) {
        share(pictures, List::of);
    }

    /** The same with more items at the top. */
    public void share(Supplier<List<Picture>> pictures, Supplier<List<MenuItem>> more) {
        context.offer(this, pictures);
        MenuButton menu = Controls.iconMenu(
                Feather.SHARE,
                "Copy or export",
                () -> Stream.concat(
                                more.get().stream(),
                                pictures.get().stream()
                                        .findFirst()
                                        .map(picture -> ClipboardActions.items(context, picture))
                                        .orElseGet(() -> List.of(new MenuItem("No diagram to copy")))
                                        .stream())
                        .toList());
        menu.setId("share-" + getId());
        // In large type, only an enlarged pane has the room.
        Runnable offer = () ->
                Controls.present(menu, isEnlarged() || !context.look().get().presenting());
        context.look().watch(any -> offer.run());
        context.enlarged().watch(any -> offer.run());
        heading.getChildren().add(heading.getChildren().size() - 1, menu);
    }
}
