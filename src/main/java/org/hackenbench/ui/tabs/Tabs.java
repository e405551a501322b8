package org.hackenbench.ui.tabs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.picture.Spot;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.PaneView;
import org.hackenbench.workbench.Workbench;

/** The panes under the canvas, of which one is open at a time. */
public final class Tabs implements PaneView {
    private final Workbench bench;
    private final Map<PaneProvider, PaneView> pages;
    private final StackPane stack = Controls.styled(new StackPane(), "pages");
    private final List<Node> heading = new ArrayList<>();

    public Tabs(Workbench bench, Map<PaneProvider, PaneView> pages) {
        this.bench = bench;
        this.pages = pages;
        HBox extras = Controls.bar();
        pages.forEach((tab, page) -> {
            ToggleButton button = Controls.styled(
                    Controls.toggle(
                            tab.title(), "Show the " + tab.title() + " tab", () -> PaneNavigation.open(bench, tab)),
                    "tab-toggle");
            heading.add(button);
            // Once it is there it stays, or it would flicker with every edit.
            Controls.present(button, false);
            bench.watch(
                    now -> now.view().tab().equals(tab.id()) || tab.isProminent(now),
                    wanted -> Controls.present(button, wanted || button.isVisible()));
            List<Node> own = page.heading();
            bench.watch(now -> now.view().tab().equals(tab.id()), open -> {
                button.setSelected(open);
                if (open) {
                    stack.getChildren().setAll(page.content());
                    extras.getChildren().setAll(own);
                    // JavaFX would leave a page that comes back in the theme in which it was last seen.
                    stack.applyCss();
                }
            });
        });
        heading.addAll(List.of(Controls.spring(), extras));
        stack.setMinSize(0, 0);
    }

    @Override
    public Node content() {
        return stack;
    }

    @Override
    public List<Node> heading() {
        return heading;
    }

    private PaneView open() {
        return PaneProviders.withId(bench.now().view().tab()).map(pages::get).orElseThrow();
    }

    @Override
    public List<MenuItem> shareItems() {
        return open().shareItems();
    }

    @Override
    public List<Spot> spots() {
        return open().spots();
    }
}
