package org.hackenbench.ui.slide;

import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.hackenbench.slide.Cover;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.workbench.State;

/** All that the class sees: the slide, or a cover over it. Controls appear only under the pointer. */
public final class AudienceScreen extends StackPane {
    private static final double CONTROLS_REACH = 70;

    private final SlideView slide;
    private final Node controls;
    private final PauseTransition introduction = new PauseTransition(Duration.seconds(2.5));
    private final BooleanSupplier blank;
    private boolean alone;

    public AudienceScreen(SlideContext context, Node controls) {
        this.controls = controls;
        slide = new SlideView(context);
        blank = () -> context.bench().now().cover().isBlank();
        Label end = Controls.label("");
        StackPane cover = Controls.styled(new StackPane(end), "cover");
        cover.setId("cover");
        cover.setOnMouseClicked(event -> {
            if (blank.getAsBoolean()) {
                context.bench().presenting().cover(Cover.NOTHING);
            }
        });
        context.bench().watch(State::cover, now -> {
            cover.setVisible(now != Cover.NOTHING);
            cover.pseudoClassStateChanged(PseudoClass.getPseudoClass("white"), now == Cover.WHITE);
            end.setText(now == Cover.END ? "The end. Esc leaves." : "");
            cover.setAccessibleText(now == Cover.END ? "The end" : "A blank screen");
        });
        setId("audience");

        getChildren().addAll(slide, cover, controls);
        setAlignment(controls, Pos.BOTTOM_CENTER);
        controls.setVisible(false);
        // A finger has no pointer, so a touch at the bottom edge counts as well.
        addEventFilter(MouseEvent.MOUSE_MOVED, this::showControlsNear);
        addEventFilter(MouseEvent.MOUSE_CLICKED, this::showControlsNear);
        addEventHandler(
                MouseEvent.MOUSE_EXITED,
                event -> controls.setVisible(controls.isVisible()
                        && event.getY() > 0
                        && getLayoutBounds().contains(event.getX(), event.getY())));
        context.bench()
                .watch(
                        now -> List.of(now.lecture().key(), now.isPresenting()),
                        any -> controls.setVisible(controls.isVisible() && controls.isHover()));
        // The tools lie over the line that a click reveals, so they give way until the pointer moves.
        context.bench().watch(now -> List.of(now.view().reveal(), now.cover()), any -> controls.setVisible(false));
    }

    private void showControlsNear(MouseEvent event) {
        double height = controls.isVisible() ? controls.getLayoutBounds().getHeight() : 0;
        controls.setVisible(
                alone && !blank.getAsBoolean() && event.getY() > getHeight() - Math.max(CONTROLS_REACH, height));
    }

    public SlideView slide() {
        return slide;
    }

    /** The controls are here only while the lecturer has no screen of their own. */
    public void setAlone(boolean only) {
        alone = only;
        controls.setVisible(only);
        // They are there for a moment at the start, so that a newcomer learns where to find them.
        introduction.setOnFinished(event -> controls.setVisible(controls.isVisible() && controls.isHover()));
        introduction.playFromStart();
    }
}
