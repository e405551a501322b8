package org.hackenbench.ui;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.hackenbench.lecture.file.FigureSource;
import org.hackenbench.notes.Notes;
import org.hackenbench.notes.SlideDiagrams;
import org.hackenbench.pane.ComparePane;
import org.hackenbench.pane.EquationPane;
import org.hackenbench.pane.ExplainPane;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.MovesPane;
import org.hackenbench.pane.NumbersPane;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.pane.PositionPane;
import org.hackenbench.pane.TablePane;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.pane.TreePane;
import org.hackenbench.pane.ValuePane;
import org.hackenbench.picture.Picture;
import org.hackenbench.slide.SlidePicture;
import org.hackenbench.ui.canvas.LiveCanvas;
import org.hackenbench.ui.canvas.PositionView;
import org.hackenbench.ui.export.ExportDialog;
import org.hackenbench.ui.hasse.HasseView;
import org.hackenbench.ui.kit.FigurePaneView;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.PaneView;
import org.hackenbench.ui.moves.MovesTab;
import org.hackenbench.ui.tabs.CompareTab;
import org.hackenbench.ui.tabs.EquationTab;
import org.hackenbench.ui.tabs.ExplainTab;
import org.hackenbench.ui.tabs.NumbersTab;
import org.hackenbench.ui.tabs.TableTab;
import org.hackenbench.ui.tabs.Tabs;
import org.hackenbench.ui.tabs.TreeTab;
import org.hackenbench.ui.thermo.ThermoView;
import org.hackenbench.ui.value.ValueView;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.job.Signal;

/** A view for each of the {@link PaneProviders}, and the cards that hold them. */
final class PaneViews {
    private static final String SLIDE = FigureSource.SLIDE;

    private final WindowContext context;
    private final Node owner;

    private final PositionView canvas;
    private final Map<PaneProvider, PaneView> views = new LinkedHashMap<>();
    private final List<PaneCard> cards = new ArrayList<>();
    private final Signal<Set<String>> closed;

    /** Dialogs belong to the owner's window. */
    PaneViews(WindowContext context, Node owner) {
        this.owner = owner;
        this.context = context;
        canvas = new PositionView(context.pane(), context.tools(), context.matches());
        closed = new Signal<>(PaneProviders.docked(PaneProvider.Dock.SIDE).stream()
                .map(PaneProvider::id)
                .filter(id -> context.settings().flag("closed." + id, false))
                .collect(toSet()));
        Map<PaneProvider, PaneView> tabs = new LinkedHashMap<>();
        for (PaneProvider pane : PaneProviders.ALL) {
            PaneView view = view(pane);
            views.put(pane, view);
            if (pane.dock() == PaneProvider.Dock.TAB) {
                tabs.put(pane, view);
            } else {
                PaneCard card = new PaneCard(
                        context, pane.id(), pane.title(), view, () -> pictures(pane), () -> export(pane.id()));
                if (pane.dock() == PaneProvider.Dock.SIDE) {
                    card.setOnClose(() -> {
                        toggle(pane);
                        context.bench().tell("View ▸ Panes brings it back.");
                    });
                }
                cards.add(card);
            }
        }
        cards.add(new PaneCard(
                context,
                PaneNavigation.TABS,
                "Tabs",
                new Tabs(context.bench(), tabs),
                () -> pictures(openTab()),
                () -> export(openTab().id())));
    }

    private PaneView view(PaneProvider pane) {
        PaneContext shared = context.pane();
        return switch (pane.id()) {
            case PositionPane.ID -> canvas;
            case ValuePane.ID -> new ValueView(shared, pane);
            case LatticePane.ID -> new HasseView(shared, pane);
            case ThermographPane.ID -> new ThermoView(shared);
            case MovesPane.ID -> new MovesTab(shared, context.matches());
            case ExplainPane.ID -> new ExplainTab(shared, context.matches());
            case EquationPane.ID -> new EquationTab(shared, pane);
            case TablePane.ID -> new TableTab(shared, pane);
            case NumbersPane.ID -> new NumbersTab(shared, pane);
            case TreePane.ID -> new TreeTab(shared, pane);
            case ComparePane.ID -> new CompareTab(shared, context.matches());
            default -> new FigurePaneView(shared, pane, 13, 13);
        };
    }

    LiveCanvas canvas() {
        return canvas.canvas();
    }

    /** The ids of the panes at the side that are closed. */
    Signal<Set<String>> closed() {
        return closed;
    }

    /** Closes a pane at the side, or brings it back. */
    void toggle(PaneProvider pane) {
        PaneNavigation.enlarge(context.bench(), Optional.empty());
        closed.change(old -> Sets.symmetricDifference(old, Set.of(pane.id())).immutableCopy());
        context.settings().put("closed." + pane.id(), closed.get().contains(pane.id()));
    }

    /** The canvas, the panes at the side, and the tabs: the order of their number keys. */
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
                        .map(picture -> traced(picture, pane.id()))
                        .toList();
    }

    private Picture traced(Picture picture, String diagram) {
        return SlideDiagrams.traced(
                picture,
                diagram,
                context.bench().now().lecture(),
                context.bench().plainEvaluator());
    }

    /** Opens the export dialog on the slide, or else on the first figure. */
    void export(boolean slide) {
        export(slide ? SLIDE : "");
    }

    private void export(String chosen) {
        context.bench().edits().afterAll(() -> offer(chosen));
    }

    /** Offers every figure that the panes have just now, those of a pane that fills the window first. */
    private void offer(String chosen) {
        State now = context.bench().now();
        Optional<String> enlarged = PaneNavigation.enlarged(now)
                .map(id -> id.equals(PaneNavigation.TABS) ? openTab().id() : id);
        ListMultimap<String, Picture> byPane = LinkedListMultimap.create();
        views.keySet().stream()
                .sorted(Comparator.comparing(pane -> !enlarged.equals(Optional.of(pane.id()))))
                .forEach(pane -> byPane.putAll(pane.id(), pictures(pane)));
        byPane.put(SLIDE, traced(SlidePicture.of(now, context.bench().evaluator()), SLIDE));
        List<Picture> all = List.copyOf(byPane.values());
        Picture first = byPane.get(chosen).stream().findFirst().orElse(all.get(0));
        ExportDialog.open(context.pane(), owner, all, first, Notes.title(now.lecture()));
    }
}
