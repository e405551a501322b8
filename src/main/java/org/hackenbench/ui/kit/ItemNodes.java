package org.hackenbench.ui.kit;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.hackenbench.export.FileKind;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.pane.MoveRow;
import org.hackenbench.pane.PaneFigure;
import org.hackenbench.workbench.job.Signal;

/**
 * A clear node behind each item of a figure. It lights up under the mouse, takes the keyboard, and is what a screen
 * reader finds. A node stays for as long as its pick id does.
 */
final class ItemNodes extends Group {
    private final Consumer<Object> chosen;
    private final Consumer<Rect> focused;
    private final Signal<Optional<Object>> pointedAt = new Signal<>(Optional.empty());
    private Map<String, ItemNode> nodes = Map.of();

    ItemNodes(Consumer<Object> chosen, Consumer<Rect> focused) {
        this.chosen = chosen;
        this.focused = focused;
        setManaged(false);
        setAutoSizeChildren(false);
    }

    Signal<Optional<Object>> pointedAt() {
        return pointedAt;
    }

    void show(List<PaneFigure.Item> items, Placement placement) {
        Map<String, ItemNode> next = new LinkedHashMap<>();
        for (PaneFigure.Item item : items) {
            ItemNode node = requireNonNullElseGet(nodes.get(item.pick()), () -> new ItemNode(item));
            node.show(item, placement.scale());
            next.put(item.pick(), node);
        }
        if (nodes.values().stream().anyMatch(node -> node.isFocused() && !next.containsValue(node))) {
            getParent().requestFocus();
        }
        nodes = next;
        if (!getChildren().equals(List.copyOf(next.values()))) {
            getChildren().setAll(next.values());
        }
        scrollTo(placement);
    }

    void scrollTo(Placement placement) {
        setTranslateY(placement.shift().y());
    }

    private List<ItemNode> active() {
        return nodes.values().stream()
                .filter(node -> node.item.request().isPresent())
                .toList();
    }

    boolean canBeChosen() {
        return !active().isEmpty();
    }

    boolean hasMoves() {
        return active().stream().anyMatch(node -> node.item.request().orElseThrow() instanceof MoveRow);
    }

    /** Goes to the next or the previous item, or if none has the keyboard, to one in sight. Tells whether there was one. */
    boolean moveFocus(int by, Rect sight) {
        List<ItemNode> ahead = by > 0 ? active() : Lists.reverse(active());
        int from = Iterables.indexOf(ahead, Node::isFocused);
        Optional<ItemNode> next = ahead.stream()
                .skip(from + 1)
                .filter(node -> from >= 0 || sight.overlaps(node.item.area()))
                .findFirst();
        next.ifPresent(Node::requestFocus);
        return next.isPresent();
    }

    private final class ItemNode extends Region {
        private PaneFigure.Item item;

        ItemNode(PaneFigure.Item first) {
            item = first;
            if (item.request().isPresent()) {
                getStyleClass().add(item.request().get() instanceof MoveRow ? "figure-row" : "figure-button");
                setOnMouseClicked(event -> {
                    if (Controls.isPlainPress(event)) {
                        requestFocus();
                        executeAccessibleAction(AccessibleAction.FIRE);
                    }
                });
            }
            setAccessibleRole(item.request().isPresent() ? AccessibleRole.BUTTON : AccessibleRole.TEXT);
            setOnMouseEntered(event -> pointedAt.set(item.request()));
            setOnMouseExited(event -> pointedAt.set(Optional.empty()));
            setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                    executeAccessibleAction(AccessibleAction.FIRE);
                    event.consume();
                }
            });
            focusedProperty().addListener((property, was, now) -> {
                pointedAt.set(now ? item.request() : Optional.empty());
                if (now) {
                    focused.accept(item.area());
                }
            });
        }

        void show(PaneFigure.Item next, double scale) {
            item = next;
            Rect area = Placement.scaling(scale).apply(item.area());
            resizeRelocate(area.left(), area.top(), area.width(), area.height());
            setAccessibleText(item.words());
            setId(getStyleClass().contains("figure-button") ? FileKind.slug(item.words()) : item.pick());
        }

        @Override
        public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
            if (action == AccessibleAction.FIRE) {
                item.request().ifPresent(chosen);
            } else {
                super.executeAccessibleAction(action, parameters);
            }
        }
    }
}
