package org.hackenbench.ui;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.hackenbench.figure.Rect;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.workbench.lecture.View;

/** Where the cards stand: scenes on the left, the table over its tabs, and the three linked panes on the right. */
final class Arrangement extends Region {
    private static final double GAP = 7;

    private final WindowContext context;
    private final Panes panes;

    Arrangement(WindowContext context, Panes panes) {
        this.context = context;
        this.panes = panes;
        getChildren().add(panes.scenes().node());
        getChildren().addAll(panes.cards());
        setMinSize(0, 0);
        setPrefSize(0, 0);
        context.enlarged().watch(any -> choose());
        context.look().watch(any -> choose());
        context.bench().state().watch(now -> now.view().tab(), any -> requestLayout());
    }

    private void choose() {
        Optional<Node> enlarged = context.enlarged().get();
        panes.cards().forEach(card -> card.setVisible(enlarged.map(card::equals).orElse(true)));
        panes.scenes()
                .node()
                .setVisible(enlarged.isEmpty() && !context.look().get().presenting());
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        Rect room = new Rect(GAP + 2, GAP, getWidth() - GAP - 2, getHeight() - GAP + 2);
        if (context.enlarged().get().isPresent()) {
            put(context.enlarged().get().get(), room);
            return;
        }
        double left = room.left();
        if (panes.scenes().node().isVisible()) {
            left += 124 * context.look().get().zoom() + GAP;
            put(panes.scenes().node(), new Rect(room.left(), room.top(), left - GAP, room.bottom()));
        }
        double split = room.right()
                - Math.max(385, room.width() * (context.look().get().presenting() ? 0.36 : 0.31));
        double tabs =
                room.bottom() - room.height() * (context.bench().now().view().tab() == View.Tab.MOVES ? 0.32 : 0.48);
        put(panes.table().card(), new Rect(left, room.top(), split - GAP, tabs - GAP));
        put(panes.tabs().card(), new Rect(left, tabs, split - GAP, room.bottom()));
        double hasse = room.top() + 124 * context.look().get().zoom() + GAP;
        double thermograph = hasse + (room.bottom() - hasse) * 0.61;
        put(panes.value().card(), new Rect(split, room.top(), room.right(), hasse - GAP));
        put(panes.hasse().card(), new Rect(split, hasse, room.right(), thermograph - GAP));
        put(panes.thermograph().card(), new Rect(split, thermograph, room.right(), room.bottom()));
    }

    private void put(Node node, Rect at) {
        node.resizeRelocate(
                snapPositionX(at.left()), snapPositionY(at.top()), snapSizeX(at.width()), snapSizeY(at.height()));
    }
}
