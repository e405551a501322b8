package org.hackenbench.ui;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.hackenbench.figure.Rect;
import org.hackenbench.workbench.pane.PaneNavigation;
import org.hackenbench.workbench.pane.PaneProviders;

/** Where the cards stand: scenes on the left, the table over its tabs, and the three linked panes on the right. */
final class WorkbenchLayout extends Region {
    private static final double GAP = 7;

    private final WindowContext context;
    private final WindowParts panes;

    WorkbenchLayout(WindowContext context, WindowParts panes) {
        this.context = context;
        this.panes = panes;
        getChildren().add(panes.scenes().node());
        getChildren().addAll(panes.cards());
        setMinSize(0, 0);
        setPrefSize(0, 0);
        context.bench().state().watch(PaneNavigation::enlarged, any -> choose());
        context.look().watch(any -> choose());
        context.bench().state().watch(now -> now.view().tab(), any -> requestLayout());
    }

    private Optional<PaneCard> enlarged() {
        return panes.cards().stream()
                .filter(card -> PaneNavigation.enlarged(context.bench().now()).equals(Optional.of(card.getId())))
                .findFirst();
    }

    private void choose() {
        Optional<PaneCard> enlarged = enlarged();
        panes.cards().forEach(card -> card.setVisible(enlarged.map(card::equals).orElse(true)));
        panes.scenes()
                .node()
                .setVisible(enlarged.isEmpty() && !context.look().get().presenting());
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        Rect room = new Rect(GAP + 2, GAP, getWidth() - GAP - 2, getHeight() - GAP + 2);
        if (enlarged().isPresent()) {
            put(enlarged().get(), room);
            return;
        }
        double left = room.left();
        if (panes.scenes().node().isVisible()) {
            left += 124 * context.look().get().zoom() + GAP;
            put(panes.scenes().node(), new Rect(room.left(), room.top(), left - GAP, room.bottom()));
        }
        double split = room.right()
                - Math.max(385, room.width() * (context.look().get().presenting() ? 0.36 : 0.31));
        double tabs = room.bottom()
                - room.height() * (context.bench().now().view().tab().equals(PaneProviders.MOVES.id()) ? 0.32 : 0.48);
        put(panes.cards().get(0), new Rect(left, room.top(), split - GAP, tabs - GAP));
        put(panes.views().tabs(), new Rect(left, tabs, split - GAP, room.bottom()));
        double hasse = room.top() + 124 * context.look().get().zoom() + GAP;
        double thermograph = hasse + (room.bottom() - hasse) * 0.61;
        put(panes.cards().get(1), new Rect(split, room.top(), room.right(), hasse - GAP));
        put(panes.cards().get(2), new Rect(split, hasse, room.right(), thermograph - GAP));
        put(panes.cards().get(3), new Rect(split, thermograph, room.right(), room.bottom()));
    }

    private void put(Node node, Rect at) {
        node.resizeRelocate(
                snapPositionX(at.left()), snapPositionY(at.top()), snapSizeX(at.width()), snapSizeY(at.height()));
    }
}
