package org.hackenbench.ui.kit;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Tool;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.PartCommands;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Subject;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.file.Settings;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.picture.Picture;

/** What the panes of one window share: the model, and the few settings that belong to the window alone. */
public final class WindowContext {
    private static final int MACHINE_PAUSE_MILLIS = 700;

    private final Workbench bench;
    private final PartCommands parts;
    private final MatchController matches;
    private final Settings settings;
    private final Signal<Appearance> look;
    private final Signal<Tool> tool = new Signal<>(Tool.DRAW);
    private final Signal<Colour> colour = new Signal<>(Colour.BLUE);
    private final Signal<String> hint = new Signal<>("");
    private final Signal<Optional<Node>> enlarged = new Signal<>(Optional.empty());
    private final Signal<Optional<Picture>> toExport = new Signal<>(Optional.empty());
    private final Signal<Optional<List<Subject>>> toCompare = new Signal<>(Optional.empty());
    private final Map<Node, Supplier<List<Picture>>> pictures = new LinkedHashMap<>();

    public WindowContext(Workbench bench, Settings settings) {
        this.bench = bench;
        this.settings = settings;
        parts = new PartCommands(bench);
        matches = new MatchController(bench, move -> new Delay(MACHINE_PAUSE_MILLIS).then(move));
        look = new Signal<>(new Appearance(settings.flag("dark", false), settings.flag("lineStyles", false), false, 1));
    }

    public Workbench bench() {
        return bench;
    }

    public PartCommands parts() {
        return parts;
    }

    public MatchController matches() {
        return matches;
    }

    public Settings settings() {
        return settings;
    }

    public Signal<Appearance> look() {
        return look;
    }

    public Signal<Tool> tool() {
        return tool;
    }

    public Signal<Colour> colour() {
        return colour;
    }

    /** One line on what the mouse can do where it is. */
    public Signal<String> hint() {
        return hint;
    }

    /** The pane that fills the window, if one does. */
    public Signal<Optional<Node>> enlarged() {
        return enlarged;
    }

    /** The picture that the export dialog is open on. */
    public Signal<Optional<Picture>> toExport() {
        return toExport;
    }

    /** Two games that the Compare tab is asked to show. */
    public Signal<Optional<List<Subject>>> toCompare() {
        return toCompare;
    }

    public void offer(Node pane, Supplier<List<Picture>> source) {
        pictures.put(pane, source);
    }

    /** Every diagram that the panes show just now, those of a pane that fills the window first. */
    public List<Picture> pictures() {
        return pictures.entrySet().stream()
                .sorted(Comparator.comparing(pane -> !enlarged.get().equals(Optional.of(pane.getKey()))))
                .flatMap(pane -> pane.getValue().get().stream())
                .toList();
    }

    public void open(View.Tab tab) {
        enlarged.change(pane -> pane.filter(node -> "tabs".equals(node.getId())));
        bench.view(view -> view.with(tab));
    }

    public void compare(Subject first, Subject second) {
        toCompare.set(Optional.of(List.of(first, second)));
        toCompare.set(Optional.empty());
        open(View.Tab.COMPARE);
    }

    /**
     * Watches an aspect of the state, but hears of "working" only if the work lasts. Most answers come within a frame
     * or two, and the panes should not blink before them.
     */
    public <A> void watchSteadily(Function<State, A> aspect, Predicate<A> working, Consumer<A> watcher) {
        Delay grace = new Delay(120);
        bench.state().watch(aspect, now -> {
            if (working.test(now)) {
                grace.once(() -> watcher.accept(aspect.apply(bench.now())));
            } else {
                grace.cancel();
                watcher.accept(now);
            }
        });
    }
}
