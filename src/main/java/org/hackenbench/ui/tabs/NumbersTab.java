package org.hackenbench.ui.tabs;

import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.hackenbench.pane.NumbersPane;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.picture.NumberSettings;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.FigurePaneView;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.Scrolling;
import org.hackenbench.ui.kit.ViewKeys;
import org.hackenbench.value.surreal.Surreal;

/** The tree of numbers and the number line. The line zooms by whole scales. */
public final class NumbersTab extends FigurePaneView {
    /** A pinch must magnify by this much for one scale. */
    private static final double PINCH = 1.15;

    private double pinched = 1;
    private boolean resting;

    public NumbersTab(PaneContext context, PaneProvider provider) {
        super(context, provider, 13, 22);
        ToggleButton tree =
                Controls.slimToggle("By birthday", "The tree of numbers", () -> NumbersPane.showLine(bench, false));
        ToggleButton line = Controls.slimToggle("Line", "The number line", () -> NumbersPane.showLine(bench, true));
        heading.add(Controls.joined(tree, line));
        bench.watch(now -> now.view().get(NumberSettings.KEY).line(), shown -> {
            tree.setSelected(!shown);
            line.setSelected(shown);
            hint(
                    shown
                            ? "Click low in the picture to zoom in, and high to zoom out, or pinch. Click a number to see it in the other panes."
                            : "Click a number to see it in the other panes, and beside it to go back.");
        });
        figure.onRequest(Surreal.class, number -> NumbersPane.choose(bench, number));
        figure.setAccessibleHelp(
                "Up and Down go through the numbers. On the line, plus and minus with the shortcut key zoom.");
        figure.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (isLine()
                    && ViewKeys.zoom(
                            event,
                            factor -> NumbersPane.zoom(bench, factor > 1 ? 1 : -1),
                            () -> NumbersPane.zoom(bench, 0))) {
                event.consume();
            }
        });
        Delay rest = new Delay(350);
        figure.addEventHandler(ScrollEvent.SCROLL, event -> pinch(Scrolling.zoom(event), rest));
        figure.addEventHandler(ZoomEvent.ZOOM, event -> pinch(event.getZoomFactor(), rest));
    }

    private boolean isLine() {
        return bench.now().view().get(NumberSettings.KEY).line();
    }

    /** A trackpad sends many small events, so after each step the line rests for a moment. */
    private void pinch(double factor, Delay rest) {
        pinched *= resting || !isLine() ? 1 : factor;
        if (Math.max(pinched, 1 / pinched) >= PINCH) {
            NumbersPane.zoom(bench, pinched > 1 ? 1 : -1);
            pinched = 1;
            resting = true;
            rest.then(() -> resting = false);
        }
    }
}
