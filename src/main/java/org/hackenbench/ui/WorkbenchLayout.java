package org.hackenbench.ui;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.ValuePane;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.file.Settings;

/**
 * Where the cards stand: the canvas over its tabs, and the linked panes at the side. The lines between them can be
 * dragged, and a pane at the side can be closed. Both are remembered between runs.
 */
final class WorkbenchLayout extends StackPane {
    /** Dividers are remembered in thousandths. */
    private static final int WHOLE = 1000;

    private static final Map<String, Integer> SIDE_SHARES = Map.of(ValuePane.ID, 22, LatticePane.ID, 44);

    private final Settings settings;
    private final Workbench bench;
    private final PaneViews views;
    private final SplitPane across = new SplitPane();
    private final SplitPane middle = new SplitPane();
    private final SplitPane side = new SplitPane();
    private final Map<SplitPane, String> arranged = new HashMap<>();
    private final Map<SplitPane, double[]> wanted = new HashMap<>();

    /** What gets the keyboard back when no pane fills the window any more. */
    private Optional<Node> hadKeyboard = Optional.empty();

    WorkbenchLayout(PaneContext context, PaneViews views) {
        this.views = views;
        settings = context.settings();
        bench = context.bench();
        middle.setOrientation(Orientation.VERTICAL);
        side.setOrientation(Orientation.VERTICAL);
        side.setMinWidth(260);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        for (SplitPane split : List.of(across, middle, side)) {
            split.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> remember(split));
            // A split pane that was once too small for its items has lost its dividers' places.
            split.layoutBoundsProperty().addListener((bounds, was, now) -> Platform.runLater(() -> place(split)));
        }
        views.closed().watch(any -> arrange());
        bench.watch(PaneNavigation::enlarged, any -> arrange());
    }

    private void arrange() {
        boolean hasKeyboard = isFocusWithin();
        Optional<PaneCard> enlarged = views.cards().stream()
                .filter(card -> PaneNavigation.enlarged(bench.now()).equals(Optional.of(card.getId())))
                .findFirst();
        if (enlarged.isPresent()) {
            Stream.of(middle, side).forEach(split -> split.getItems().clear());
            arranged.clear();
            getChildren().setAll(enlarged.get());
            Optional<Node> gone = PaneFocus.rescue(enlarged.get());
            hadKeyboard = hadKeyboard.or(() -> gone);
            return;
        }
        if (!getChildren().equals(List.of(across))) {
            getChildren().setAll(across);
        }
        List<PaneCard> open = views.cards().subList(1, views.cards().size() - 1).stream()
                .filter(card -> !views.closed().get().contains(card.getId()))
                .toList();
        fill(middle, "tabs", List.of(views.cards().get(0), views.tabs()), List.of(58, 42));
        List<Integer> shares = Lists.transform(open, card -> SIDE_SHARES.getOrDefault(card.getId(), 34));
        fill(side, open.stream().map(Node::getId).collect(joining("-")), open, shares);
        fill(
                across,
                open.isEmpty() ? "canvas" : "side",
                open.isEmpty() ? List.of(middle) : List.of(middle, side),
                List.of(66, 34));
        hadKeyboard.filter(any -> hasKeyboard).ifPresent(Node::requestFocus);
        hadKeyboard = Optional.empty();
    }

    /** Each set of items has its own remembered dividers, and until then its usual shares. */
    private void fill(SplitPane split, String name, List<? extends Node> items, List<Integer> shares) {
        if (name.equals(arranged.put(split, name))) {
            return;
        }
        if (!split.getItems().equals(items)) {
            split.getItems().setAll(items);
        }
        int total = shares.stream().mapToInt(Integer::intValue).sum();
        double[] dividers = new double[Math.max(0, items.size() - 1)];
        for (int i = 0, before = 0; i < dividers.length; i++) {
            before += shares.get(i);
            dividers[i] = settings.number(key(name, i), WHOLE * before / total, 0, WHOLE) / (double) WHOLE;
        }
        wanted.put(split, dividers);
        place(split);
        Platform.runLater(() -> place(split));
    }

    private void place(SplitPane split) {
        Optional.ofNullable(wanted.get(split)).ifPresent(split::setDividerPositions);
    }

    private void remember(SplitPane split) {
        wanted.put(split, split.getDividerPositions());
        Optional.ofNullable(arranged.get(split))
                .ifPresent(name -> IntStream.range(0, split.getDividers().size())
                        .forEach(i -> settings.put(key(name, i), Math.round(WHOLE * split.getDividerPositions()[i]))));
    }

    private static String key(String name, int divider) {
        return "divider." + name + "." + divider;
    }
}
