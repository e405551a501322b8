package org.hackenbench.pane;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hackenbench.analysis.Result;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.explain.Explanation;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.picture.Picture;
import org.hackenbench.picture.Setting;
import org.hackenbench.solve.Theory;

/** One way of looking at a game. Menus, keys, layouts, export and the file all go by {@link PaneProviders#ALL}. */
public abstract class PaneProvider {
    /** Where a pane stands in the workbench. */
    public enum Dock {
        CANVAS,
        SIDE,
        TAB
    }

    private final String id;
    private final String title;
    private final Dock dock;

    PaneProvider(String id, String title, Dock dock) {
        this.id = id;
        this.title = title;
        this.dock = dock;
    }

    /** The name in files and on the command line, which never changes. */
    public final String id() {
        return id;
    }

    public final String title() {
        return title;
    }

    public final Dock dock() {
        return dock;
    }

    /** Whether the pane has anything to show of what is on the canvas. */
    public boolean appliesTo(PaneInput now) {
        return true;
    }

    /** Whether its tab is to be offered beside the others. Until then, only the menu opens it. */
    public boolean isProminent(PaneInput now) {
        return true;
    }

    /** What the game's theory must have for the pane to say anything. */
    public Optional<Theory.Notion> needs() {
        return Optional.empty();
    }

    /** What a slide keeps for this pane. */
    public Optional<Setting<?>> settings() {
        return Optional.empty();
    }

    /** What the pane shows on a slide. Planning it is quick. */
    public abstract Result<? extends PanePlan> onSlide(PaneInput now);

    /** What it shows in the workbench, where the user may have gone another way through it. */
    public Result<? extends PanePlan> inWorkbench(PaneInput now) {
        return onSlide(now);
    }

    /** The stages of revealing at which its figure on a slide changes. */
    public abstract Set<Reveal> stages(PaneInput now);

    /** The explanation that the pane goes through, if that is what it does. Finding it may be slow. */
    public Optional<Explanation> explanation(PaneInput now, Evaluator evaluator) {
        return Optional.empty();
    }

    /** The step of that explanation which a slide shows, from 1, or 0 while it waits. */
    public int step(PaneInput now) {
        return now.step();
    }

    /** The figures that can be exported, the most fitting first. Each solves what it needs, and only when it is drawn. */
    public List<Picture> pictures(PaneInput now, Evaluator evaluator) {
        return List.of();
    }
}
