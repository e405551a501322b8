package org.hackenbench.ui.tabs;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import org.hackenbench.diagram.GameTree;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Paragraph;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.FigureView;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.ui.kit.Zooming;
import org.hackenbench.value.Form;
import org.hackenbench.workbench.PreviewedGame;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Subject;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.picture.Picture;
import org.hackenbench.workbench.picture.Pictures;

/** The game tree of the current game, opened a node at a time. */
final class TreeTab {
    private static final int FIRST_NODES = 14;

    private final WindowContext context;
    private final JobSlot job;
    private final JobSlot glancing;
    private final FigureView view;
    private final Signal<Boolean> canonical = new Signal<>(false);
    private final VBox node;
    private Optional<Shown> shown = Optional.empty();

    private record Shown(Form root, Set<String> open, GameTree tree) {
        static Shown of(Form root, Set<String> open, boolean revealed) {
            return new Shown(root, open, revealed ? GameTree.withValues(root, open) : GameTree.bare(root, open));
        }
    }

    TreeTab(WindowContext context) {
        this.context = context;
        job = context.bench().workers().slot();
        glancing = context.bench().workers().slot();
        view = Controls.growing(new FigureView(context.look(), 1.6));
        view.setId("tree-view");
        Zooming zooming = view.zoomable();
        ToggleButton written = Controls.styled(
                Controls.toggle("As it stands", "Every move of the position", () -> canonical.set(false)), "slim");
        ToggleButton simplest = Controls.styled(
                Controls.toggle("Canonical", "The tree of the canonical form", () -> canonical.set(true)), "slim");
        node = new VBox(
                Controls.styled(
                        Controls.bar(
                                Controls.joined(written, simplest),
                                Controls.label("Click a node to open or close it.", "muted")),
                        "inset",
                        "fields"),
                view);
        canonical.watch(chosen -> {
            written.setSelected(!chosen);
            simplest.setSelected(chosen);
            plant();
        });
        context.bench()
                .state()
                .watch(
                        now -> List.of(
                                now.subject(), now.view().tab(), now.view().reveal()),
                        any -> {
                            simplest.setDisable(!isRevealed());
                            zooming.fit();
                            plant();
                        });
        view.setOnMouseClicked(event -> view.pick(event)
                .filter(any -> event.getButton() == MouseButton.PRIMARY && event.isStillSincePress())
                .ifPresent(this::toggle));
        view.setOnMouseMoved(event -> glance(view.pick(event).flatMap(this::form)));
        view.setOnMouseExited(event -> glance(Optional.empty()));
        view.setOnContextMenuRequested(event -> view.painted()
                .pick(new Point(event.getX(), event.getY()), 4)
                .flatMap(this::form)
                .ifPresent(form -> Controls.popUp(view, event.getScreenX(), event.getScreenY(), menu(form))));
    }

    Node node() {
        return node;
    }

    Picture picture() {
        Subject subject = context.bench().now().subject();
        return shown.map(now -> Picture.of("Game tree", now.tree.figure()))
                .orElseGet(() -> Pictures.tree(() -> subject.sum().form()));
    }

    private boolean isRevealed() {
        return context.bench().now().view().reveal().shows(Reveal.MOVES);
    }

    private Optional<Form> form(String path) {
        return shown.filter(any -> isRevealed()).flatMap(now -> now.tree.form(path));
    }

    private void plant() {
        State now = context.bench().now();
        boolean revealed = isRevealed();
        boolean simplest = canonical.get() && revealed;
        shown = Optional.empty();
        job.drop();
        view.show(Figure.EMPTY);
        if (now.view().tab() == View.Tab.TREE) {
            grow(() -> {
                Form root = simplest
                        ? Form.of(now.subject().sum().value())
                        : now.subject().sum().form();
                Set<String> open = GameTree.opened(root, FIRST_NODES);
                return Shown.of(root, open, revealed);
            });
        }
    }

    private void toggle(String path) {
        boolean revealed = isRevealed();
        shown.ifPresent(now -> grow(() -> {
            Set<String> open = Sets.symmetricDifference(now.open, Set.of(path)).immutableCopy();
            return Shown.of(now.root, open, revealed);
        }));
    }

    private void grow(Supplier<Shown> work) {
        job.run(
                work,
                next -> {
                    shown = Optional.of(next);
                    view.show(next.tree.figure());
                },
                cause -> view.show(Paragraph.of("No tree: " + cause + ".", 420, 9, Role.MUTED)));
    }

    private void glance(Optional<Form> form) {
        glancing.run(
                () -> form.map(found -> new PreviewedGame("A node of the tree", found, found.value())),
                previewed -> context.bench().point(previewed, Optional.empty()),
                cause -> {});
    }

    private List<MenuItem> menu(Form form) {
        return List.of(
                Controls.item(
                        "Explain this node",
                        "",
                        () -> context.bench()
                                .workers()
                                .slot()
                                .run(
                                        () -> new PreviewedGame("A node of the tree", form, form.value()),
                                        previewed -> {
                                            context.bench().invite(Optional.of(previewed));
                                            context.open(View.Tab.EXPLAIN);
                                        },
                                        context.bench().notice()::set)),
                Controls.item(
                        "Compare with the current game",
                        "",
                        () -> context.compare(
                                Subject.of(form), context.bench().now().subject())),
                Controls.item(
                        "Put its value on the table",
                        "",
                        () -> context.parts()
                                .add(() -> context.bench()
                                        .evaluator()
                                        .withValue(form.value())
                                        .draw())));
    }
}
