package org.hackenbench.ui;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.stage.Stage;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.drawing.Tool;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.WordsField;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.pane.View;
import org.hackenbench.slide.Cover;
import org.hackenbench.slide.SlideClick;
import org.hackenbench.slide.Slides;
import org.hackenbench.ui.canvas.DrawingTools;
import org.hackenbench.ui.canvas.LiveCanvas;
import org.hackenbench.ui.ink.InkTool;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.Host;
import org.hackenbench.ui.slide.SlideEditor;
import org.hackenbench.ui.slide.SlideView;
import org.hackenbench.workbench.PageFigures;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.Signal;

/** Starts and ends presenting, shows the slide's form, and does what the clicker asks wherever the window is. */
final class Presenter {

    private final Workbench bench;
    private final WindowParts panes;
    private final DrawingTools tools;
    private final Dialogs dialogs;
    private final Projection projection;
    private final Supplier<SlideEditor> editor;
    private final Signal<Boolean> editing = new Signal<>(false);
    private final Signal<Boolean> overview = new Signal<>(false);

    /** Whether the lecturer has asked for the slide and its form. A slide of words has them anyway. */
    private boolean prefersSlide;

    Presenter(WindowContext context, Stage stage, Host host, WindowParts panes, Dialogs dialogs, TalkActions talk) {

        this.panes = panes;
        this.dialogs = dialogs;
        bench = context.bench();
        tools = context.tools();
        editor = Suppliers.memoize(
                () -> new SlideEditor(context.slides(), new PictureActions(bench, this, dialogs)::choose, talk.card()));
        projection = new Projection(context, stage, host, () -> new PresenterBar(context, panes.play(), this).node());
        bench.watch(State::isPresenting, presenting -> {
            tools.ink().set(presenting ? Optional.of(InkTool.PEN) : Optional.empty());
        });
        bench.watch(
                now -> now.lecture().key(),
                any -> editing.set(prefersSlide
                        || Slides.isOfWords(bench.now().slide())
                        || bench.now().slide().page().isPresent()));
        // A figure comes alive to be changed, and its page comes back to be written on.
        bench.watch(
                now -> now.isPresenting() && now.slide().isVisit(),
                alive -> tools.ink()
                        .set(Optional.of(InkTool.PEN)
                                .filter(any -> !alive && bench.now().isPresenting())));
        projection.shown().watch(any -> {
            overview.set(false);
            Platform.runLater(this::focus);
        });
        // The other tools would take the clicks that make moves.
        bench.watch(now -> now.match().isPresent(), any -> tools.ink().change(held -> held.map(tool -> InkTool.PEN)));
    }

    Projection projection() {
        return projection;
    }

    /** Whether the slide and its form stand in place of the workbench. */
    Signal<Boolean> editing() {
        return editing;
    }

    SlideEditor editor() {
        return editor.get();
    }

    /** Offers the slide first if that is in sight. */
    void export() {
        panes.views().export(slide().isPresent());
    }

    void toggleEditing() {
        prefersSlide = !editing.get();
        editing.set(prefersSlide);
        overview.set(false);
        focus();
    }

    /** Whether all slides lie over the window. */
    Signal<Boolean> overview() {
        return overview;
    }

    void toggleOverview() {
        overview.set(!overview.get());
        if (!overview.get()) {
            focus();
        }
    }

    /** In the form, the new slide is ready for its title. */
    void addSlide() {
        prefersSlide = editing.get();
        bench.slides().add();
        if (!overview.get()) {
            bench.edits().afterAll(editing.get() && !bench.now().isPresenting() ? this::editWords : this::focus);
        }
    }

    /** Brings the slide and its form into sight, unless it is being presented. */
    void showSlide() {
        if (!bench.now().isPresenting()) {
            prefersSlide = true;
            editing.set(true);
            overview.set(false);
        }
    }

    void editWords() {
        if (!bench.now().isPresenting()) {
            showSlide();
            Platform.runLater(editor().form()::focusTitle);
        }
    }

    void find() {
        if (!bench.now().isPresenting()) {
            showSlide();
            Platform.runLater(editor().form()::find);
        }
    }

    /** Where new words go in a slide: at the caret if its form is in sight, and otherwise at the end. */
    WordsField.Place caret(Lecture.Key key) {
        return editing.get()
                        && !bench.now().isPresenting()
                        && key.equals(bench.now().lecture().key())
                ? editor().form().caret()
                : WordsField.Place.END_OF_TEXT;
    }

    private Optional<SlideView> slide() {
        return bench.now().isPresenting()
                ? Optional.of(projection.slide())
                : editing.get() ? Optional.of(editor().slide()) : Optional.empty();
    }

    /** The canvas that is in sight, which commands go to. */
    LiveCanvas canvas() {
        return slide().map(SlideView::canvas).orElse(panes.views().canvas());
    }

    /** Gives the keyboard back to the window, whatever is in sight. */
    void focus() {
        Node sheet = canvas().sheet();
        if (!overview.get()) {
            (sheet.getScene() != null ? sheet : dialogs.owner()).requestFocus();
        }
    }

    /** Starts at a slide. A lecture that is under way goes on, since a remote may send this key at any time. */
    void start(int slide) {
        bench.presenting().start(slide);
    }

    void startHere() {
        start(bench.now().lecture().current());
    }

    void end() {
        bench.presenting().end(dialogs);
    }

    /** With one screen the overview would lie over the cover, so it goes. */
    void blank(Cover cover) {
        if (overview.get()) {
            toggleOverview();
        }
        bench.presenting().cover(cover);
    }

    /** A question stays hidden as it is prepared, so its answer is only shown for now. */
    void toggleHidden() {
        UnaryOperator<View> change = bench.now().shows(Reveal.MOVES) ? View::hidden : view -> view.with(Reveal.MOVES);
        if (bench.now().slide().question() == Question.NONE) {
            bench.view(change);
        } else {
            bench.advance(change);
        }
    }

    /** One click, forwards or back. Going back hides what the clicker has shown, but not a slide that was never hidden. */
    void click(int by) {
        State now = bench.now();
        if (slide().isEmpty()) {
            clickInWorkbench(by);
            return;
        }
        int steps = slide().get().status().get().steps();
        SlideClick click = by > 0 ? SlideClick.forwards(now, steps) : SlideClick.backwards(now, steps);
        bench.presenting().cover(click.cover());
        bench.advance(any -> click.view());
        bench.slides().turn(click.slides());
    }

    /** A click goes to the first that can use it: a thermograph being built, the open tab, hidden answers, the slides. */
    private void clickInWorkbench(int by) {
        State now = bench.now();
        Reveal lowest = now.slide().view().reveal();
        Reveal reveal = now.view().reveal();
        boolean explaining = panes.views().tabs().getScene() != null && (by > 0 || reveal == lowest);
        if (ThermographPane.isBuilding(now)) {
            ThermographPane.build(bench, by);
        } else if (!explaining || !panes.views().of(panes.views().openTab()).step(by)) {
            Reveal next = reveal.step(by);
            Reveal telling = next == Reveal.PARTS && now.parts().size() < 2 ? next.step(by) : next;
            if (by > 0 ? reveal != Reveal.MOVES : reveal != lowest) {
                bench.advance(view -> view.with(telling));
            } else {
                bench.slides().turn(by);
            }
        }
    }

    /** Takes the tool that draws. A board gets ground to draw on. */
    void draw() {
        tools.take(Tool.DRAW);
        focus();
        if (bench.now().isOnBoard()) {
            bench.write(new Object(), Slides::withPosition);
        }
    }

    /** Brings a figure of the page to life, or the next one. */
    void wakeFigure() {
        bench.now().page().ifPresent(new PageFigures(bench)::wakeNext);
    }
}
