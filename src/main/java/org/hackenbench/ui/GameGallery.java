package org.hackenbench.ui;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import javafx.stage.WindowEvent;
import org.controlsfx.control.PopOver;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Tool;
import org.hackenbench.picture.GalleryItem;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.slide.Slides;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.FigureView;
import org.hackenbench.ui.kit.PopOvers;
import org.hackenbench.workbench.job.JobSlot;

/** Every ruleset and ready-made picture, by kind, to be searched and added to the canvas. */
record GameGallery(WindowContext context, Runnable added) {
    private static final int RULESETS_SHOWN = 3;
    private static final int COLUMNS = 6;
    private static final double TILE_WIDTH = 128;
    private static final double TILE_HEIGHT = 104;
    private static final String NO_GAME_POINTED_AT = "Point at a game for its rules.";

    /** The first games by name, and the way to all the others. */
    List<MenuItem> menu(Node owner) {
        List<MenuItem> items = new ArrayList<>();
        firstRulesets().forEach(ruleset -> items.add(Controls.item(ruleset.title(), "", () -> add(ruleset))));
        items.add(Controls.item("Another game…", "Shortcut+Shift+N", () -> show(owner)));
        return items;
    }

    Iterable<Ruleset> firstRulesets() {
        return Iterables.limit(context.bench().evaluator().rulesets(), RULESETS_SHOWN);
    }

    void add(Ruleset ruleset) {
        add(() -> Drawing.of(ruleset.start()));
    }

    private void add(Supplier<Drawing> part) {
        context.tools().take(Tool.DRAW);
        context.bench().parts().add(part, Slides::withPosition);
        added.run();
    }

    void show(Node owner) {
        TextField field = PopOvers.searchField("Find a game");
        Label rules = Controls.label(NO_GAME_POINTED_AT, "muted");
        rules.setWrapText(true);
        VBox groups = Controls.styled(new VBox(), "gallery");
        ScrollPane scroll = new ScrollPane(groups);
        double zoom = context.look().get().zoom();
        scroll.setFitToWidth(true);
        scroll.setPrefSize(COLUMNS * TILE_WIDTH * zoom + 24, 4.2 * TILE_HEIGHT * zoom);
        rules.setPrefSize(scroll.getPrefWidth(), 42 * zoom);
        PopOver popOver = PopOvers.of(
                context.look(),
                Controls.styled(new VBox(field, scroll, rules), "popover-body"),
                PopOver.ArrowLocation.TOP_CENTER);
        Consumer<GalleryItem> choose = item -> {
            popOver.hide();
            add(item.drawing());
        };
        List<GalleryItem> items = GalleryItem.all(context.bench().evaluator().rulesets());
        Map<GalleryItem, Node> tiles = Maps.toMap(items, item -> {
            Button tile = tile(item, popOver);
            Runnable tell = () -> rules.setText(item.rules() + ". Whoever cannot move loses.");
            tile.setOnAction(event -> choose.accept(item));
            tile.setOnMouseEntered(event -> tell.run());
            tile.focusedProperty().addListener((focused, was, now) -> tell.run());
            return tile;
        });
        walkWithArrows(field, scroll);
        groups.getChildren().setAll(grouped(items, tiles));
        field.textProperty().addListener((text, was, query) -> {
            groups.getChildren().setAll(grouped(found(items, query), tiles));
            scroll.setVvalue(0);
            rules.setText(
                    groups.getChildren().isEmpty() ? "No game fits. “Rules” lets you define one." : NO_GAME_POINTED_AT);
        });
        field.setOnAction(
                event -> found(items, field.getText()).stream().findFirst().ifPresent(choose));
        popOver.show(owner);
        field.requestFocus();
    }

    /** Down leads from the field to the games. There the arrows go through them, and Enter takes one. */
    private static void walkWithArrows(TextField field, ScrollPane scroll) {
        Supplier<List<Node>> tiles = () -> ((Pane) scroll.getContent())
                .getChildren().stream()
                        .flatMap(group -> group instanceof FlowPane row ? row.getChildren().stream() : Stream.empty())
                        .toList();
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN) {
                tiles.get().stream().findFirst().ifPresent(Node::requestFocus);
                event.consume();
            }
        });
        scroll.setFocusTraversable(false);
        scroll.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof Button tile) {
                event.consume();
                tile.fire();
            }
        });
    }

    /** Those whose title fits come first, and then those whose kind or rules do. */
    private static List<GalleryItem> found(List<GalleryItem> items, String query) {
        return items.stream()
                .filter(item -> PopOvers.matches(
                        query, item.title() + " " + item.ruleset().kind().title() + " " + item.rules()))
                .sorted(Comparator.comparing(item -> !PopOvers.matches(query, item.title())))
                .toList();
    }

    /** A heading and its tiles for each kind, in the order of their first items. */
    private static List<Node> grouped(List<GalleryItem> items, Map<GalleryItem, Node> tiles) {
        List<Node> nodes = new ArrayList<>();
        Multimaps.index(items, item -> item.ruleset().kind()).asMap().forEach((kind, own) -> {
            nodes.add(Controls.label(kind.title(), "strong", "gallery-kind"));
            nodes.add(new FlowPane(own.stream().map(tiles::get).toArray(Node[]::new)));
        });
        return nodes;
    }

    private Button tile(GalleryItem item, PopOver popOver) {
        FigureView picture = Controls.growing(new FigureView(context.look(), 0.6));
        JobSlot job = context.bench().workers().slot();
        job.run(item::picture, picture::show, stop -> {});
        popOver.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            job.drop();
            picture.dispose();
        });
        Label title = Controls.label(item.title());
        title.setWrapText(true);
        title.setTextAlignment(TextAlignment.CENTER);
        title.setMinHeight(Region.USE_PREF_SIZE);
        VBox face = new VBox(picture, title);
        face.setAlignment(Pos.CENTER);
        Button tile = new Button("", face);
        tile.getStyleClass().setAll("gallery-item");
        tile.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        tile.setAccessibleText(item.title());
        tile.setAccessibleHelp(item.rules());
        double zoom = context.look().get().zoom();
        face.setPrefSize(TILE_WIDTH * zoom - 6, TILE_HEIGHT * zoom - 6);
        face.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        face.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return tile;
    }
}
