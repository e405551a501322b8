package org.hackenbench.ui.tabs;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.PaneCard;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.ui.moves.MovesTab;
import org.hackenbench.workbench.lecture.View;

/** The card under the table, which shows one of its four tabs. */
public final class Tabs {
    private final WindowContext context;
    private final ExplainTab explain;
    private final CompareTab compare;
    private final PaneCard card;

    public Tabs(WindowContext context) {
        this.context = context;
        explain = new ExplainTab(context);
        compare = new CompareTab(context);
        TreeTab tree = new TreeTab(context);
        Map<View.Tab, Node> pages = ImmutableMap.of(
                View.Tab.MOVES,
                MovesTab.of(context),
                View.Tab.EXPLAIN,
                explain.node(),
                View.Tab.TREE,
                tree.node(),
                View.Tab.COMPARE,
                compare.node());
        StackPane stack = Controls.growing(new StackPane());
        List<Node> heading = new ArrayList<>();
        pages.forEach((tab, page) -> {
            String name = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, tab.name());
            ToggleButton button = Controls.styled(
                    Controls.toggle(name, "Show the " + name + " tab", () -> context.open(tab)), "tab-toggle");
            heading.add(button);
            context.bench().state().watch(now -> now.view().tab() == tab, open -> {
                button.setSelected(open);
                if (open) {
                    stack.getChildren().setAll(page);
                }
            });
        });
        heading.addAll(List.of(Controls.spring(), explain.heading()));

        stack.setMinSize(0, 0);
        card = new PaneCard(context, "tabs", heading, stack);
        card.share(
                () -> Stream.concat(
                                viewer().stream().flatMap(open -> open.pictures().stream()), Stream.of(tree.picture()))
                        .toList(),
                () -> viewer().map(StepViewer::items).orElse(List.of()));
        context.enlarged().watch(any -> stack.setStyle(card.isEnlarged() ? "-fx-font-size: 1.35em;" : ""));
    }

    public PaneCard card() {
        return card;
    }

    /** Goes on or back in the open explanation, and tells whether there was a step to go to. */
    public boolean step(int by) {
        return viewer().map(open -> open.step(by)).orElse(false);
    }

    private Optional<StepViewer> viewer() {
        return switch (context.bench().now().view().tab()) {
            case EXPLAIN -> Optional.of(explain.viewer());
            case COMPARE -> Optional.of(compare.viewer());
            default -> Optional.empty();
        };
    }
}
