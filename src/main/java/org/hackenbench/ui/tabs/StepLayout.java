package org.hackenbench.ui.tabs;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Rect;
import org.hackenbench.ui.kit.FigureView;

/** Puts a step's picture beside its words, or below them if it comes out much larger there. */
final class StepLayout extends Region {
    private static final double WORDS_BESIDE = 0.48;
    private static final double WORDS_ABOVE = 0.34;
    private static final double HIGHEST_SHORT_PANE = 380;
    private static final double MARGIN = 6;

    private final Node words;
    private final Node buttons;
    private final FigureView picture;

    StepLayout(Node words, Node buttons, FigureView picture) {
        this.words = words;
        this.buttons = buttons;
        this.picture = picture;
        getChildren().addAll(picture, words, buttons);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    @Override
    protected void layoutChildren() {
        double foot = getHeight() - buttons.prefHeight(-1);
        Rect beside = new Rect(getWidth() * WORDS_BESIDE, 0, getWidth() - MARGIN, getHeight() - MARGIN);
        Rect below = new Rect(MARGIN, foot * WORDS_ABOVE, getWidth() - MARGIN, foot);
        boolean stacked = getHeight() > HIGHEST_SHORT_PANE * picture.zoom() && scale(below) > 1.2 * scale(beside);
        Rect room = stacked ? below : beside;
        picture.resizeRelocate(room.left(), room.top(), room.width(), room.height());
        words.resizeRelocate(0, 0, stacked ? getWidth() : beside.left(), stacked ? below.top() : foot);
        buttons.resizeRelocate(0, foot, beside.left(), getHeight() - foot);
    }

    private double scale(Rect room) {
        return Placement.fitting(picture.figure().bounds(), room, 1.6 * picture.zoom())
                .scale();
    }
}
