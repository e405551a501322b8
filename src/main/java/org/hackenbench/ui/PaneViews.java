package org.hackenbench.ui;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hackenbench.ui.export.ExportDialog;
import org.hackenbench.ui.hasse.HasseView;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.PaneView;
import org.hackenbench.ui.moves.MovesTab;
import org.hackenbench.ui.table.PositionView;
import org.hackenbench.ui.tabs.CompareTab;
import org.hackenbench.ui.tabs.ExplainTab;
import org.hackenbench.ui.tabs.Tabs;
import org.hackenbench.ui.tabs.TreeTab;
import org.hackenbench.ui.thermo.ThermoView;
import org.hackenbench.ui.value.ValueView;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.pane.LatticePane;
import org.hackenbench.workbench.pane.PaneNavigation;
import org.hackenbench.workbench.pane.PaneProvider;
import org.hackenbench.workbench.pane.PaneProviders;
import org.hackenbench.workbench.pane.PositionPane;
import org.hackenbench.workbench.pane.ThermographPane;
import org.hackenbench.workbench.pane.TreePane;
import org.hackenbench.workbench.picture.Picture;

/** A view for each of the {@link PaneProviders}, and the cards that hold them. */
final class PaneViews {
    private final WindowContext context;
    private final PositionView table;
    private final Map<PaneProvider, PaneView> views = new LinkedHashMap<>();
    private final List<PaneCard> cards = new ArrayList<>();

    PaneViews(WindowContext context) {
        this.context = context;
        table = new PositionView(context.pane(), context.tools(), context.matches());
        Map<PaneProvider, PaneView> tabs = new LinkedHashMap<>();
        for (PaneProvider pane : PaneProviders.ALL) {
            PaneView view = view(pane);
            views.put(pane, view);
            if (pane.dock() == PaneProvider.Dock.TAB) {
                tabs.put(pane, view);
            } else {
                cards.add(new PaneCard(
                        context.pane(), pane.id(), pane.title(), view, () -> pictures(pane), this::export));
            }
        }
        cards.add(new PaneCard(
                context.pane(),
                PaneNavigation.TABS,
                "Tabs",
                new Tabs(context.bench(), tabs),
                () -> pictures(openTab()),
                this::export));
    }

    private PaneView view(PaneProvider pane) {
        PaneContext shared = context.pane();
        return switch (pane.id()) {
            case PositionPane.ID -> table;
            case "value" -> new ValueView(shared);
            case LatticePane.ID -> new HasseView(shared);
            case ThermographPane.ID -> new ThermoView(shared);
            case "moves" -> new MovesTab(shared, context.matches());
            case "explain" -> new ExplainTab(shared, context.matches());
            case TreePane.ID -> new TreeTab(shared);
            case "compare" -> new CompareTab(shared, context.matches());
            default -> throw new IllegalStateException("the pane " + pane.id() + " has no view");
        };
    }

    PositionView table() {
        return table;
    }

    /** The table, the panes at the side, and the tabs: the order of their number keys. */
    List<PaneCard> cards() {
        return cards;
    }

    PaneCard tabs() {
        return cards.get(cards.size() - 1);
    }

    PaneView of(PaneProvider pane) {
        return requireNonNull(views.get(pane));
    }

    PaneProvider openTab() {
        return PaneProviders.withId(context.bench().now().view().tab()).orElseThrow();
    }

    private List<Picture> pictures(PaneProvider pane) {
        State now = context.bench().now();
        return !pane.appliesTo(now)
                ? List.of()
                : Stream.concat(
                                of(pane).pictures().stream(),
                                pane.pictures(now, context.bench().evaluator()).stream())
                        .toList();
    }

    /** Every figure that the panes have just now, those of a pane that fills the window first. */
    List<Picture> pictures() {
        Optional<String> first = PaneNavigation.enlarged(context.bench().now())
                .map(id -> id.equals(PaneNavigation.TABS) ? openTab().id() : id);
        return views.keySet().stream()
                .sorted(Comparator.comparing(pane -> !first.equals(Optional.of(pane.id()))))
                .flatMap(pane -> pictures(pane).stream())
                .toList();
    }

    /** Opens the export dialog on the first figure. */
    void export() {
        export(pictures().get(0));
    }

    void export(Picture first) {
        ExportDialog.open(context.pane(), table.content(), pictures(), first);
    }
}
