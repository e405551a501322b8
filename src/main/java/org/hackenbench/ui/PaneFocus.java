package org.hackenbench.ui;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuBar;
import org.hackenbench.ui.kit.Typing;

/** Moves the keyboard as Tab does, but past the buttons: to the figures, lists and fields alone. */
final class PaneFocus {
    private static final PseudoClass REACHED = PseudoClass.getPseudoClass("reached");

    private PaneFocus() {}

    static void step(Scene scene, int by) {
        List<Node> all = shown(scene.getRoot()).toList();
        List<Node> round = new ArrayList<>(by > 0 ? all : Lists.reverse(all));
        Collections.rotate(round, -1 - round.indexOf(scene.getFocusOwner()));
        round.stream()
                .filter(PaneFocus::isStop)
                .filter(node -> !node.isFocusWithin())
                .findFirst()
                .ifPresent(PaneFocus::take);
    }

    /** If what had the keyboard has left the window, gives that to the first stop within a node, and returns what had it. */
    static Optional<Node> rescue(Node within) {
        Optional<Node> gone = Optional.ofNullable(within.getScene())
                .map(Scene::getFocusOwner)
                .filter(owner -> owner.getScene() == null);
        if (gone.isPresent()) {
            shown(within)
                    .filter(PaneFocus::isStop)
                    .filter(node -> !Typing.goesTo(node))
                    .findFirst()
                    .ifPresent(Node::requestFocus);
        }
        return gone;
    }

    /** JavaFX shows the focus only after a Tab, so this asks for the ring until the keyboard has left again. */
    private static void take(Node node) {
        node.requestFocus();
        node.pseudoClassStateChanged(REACHED, true);
        node.focusedProperty().addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable focused) {
                node.pseudoClassStateChanged(REACHED, false);
                focused.removeListener(this);
            }
        });
    }

    private static boolean isStop(Node node) {
        return node.isFocusTraversable()
                && !node.isDisabled()
                && !(node instanceof ButtonBase)
                && !(node instanceof MenuBar);
    }

    private static Stream<Node> shown(Node node) {
        Stream<Node> inside = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(PaneFocus::shown)
                : Stream.empty();
        return node.isVisible() ? Stream.concat(Stream.of(node), inside) : Stream.empty();
    }
}
