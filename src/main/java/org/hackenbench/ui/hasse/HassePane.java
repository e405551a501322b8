package org.hackenbench.ui.hasse;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.hackenbench.diagram.FormTable;
import org.hackenbench.diagram.Hasse;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.ui.kit.ClipboardActions;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.FigureView;
import org.hackenbench.ui.kit.PaneCard;
import org.hackenbench.ui.kit.SentenceView;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.ui.kit.Zooming;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.CurrentGame;
import org.hackenbench.workbench.PreviewedGame;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Subject;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.picture.LatticePicture;
import org.hackenbench.workbench.picture.Pictures;

/** A Hasse diagram, in which the current game is lit and the others are shaded by how they compare with it. */
public final class HassePane {
    /** The scale from which a large diagram has room for its labels. */
    private static final double LEGIBLE = 0.5;

    private static final double TALL = 330;

    private final WindowContext context;
    private final JobSlot job;
    private final FigureView view;
    private final Zooming zooming;
    private final Signal<List<Game>> chosen = new Signal<>(List.of());
    private final HBox remark = Controls.styled(Controls.bar(), "inset", "muted");
    private final PaneCard card;
    private Optional<LatticePicture> shown = Optional.empty();
    private Optional<Wanted> wanted = Optional.empty();
    private Optional<Game> sought = Optional.empty();

    /** The subject is there only if the diagram is of its options. */
    private record Wanted(View.Lattice lattice, Optional<Game> current, Subject subject, boolean working) {
        static Wanted of(State now) {
            boolean options = now.view().lattice().order() == View.Order.OPTIONS
                    && now.focus().game().isPresent();

            return new Wanted(
                    now.view().lattice(),
                    now.focus().game(),
                    options && now.view().reveal().shows(Reveal.MOVES)
                            ? now.tableSubject()
                            : new Subject(List.of(), Optional.empty()),
                    now.focus().isWorking());
        }
    }

    public HassePane(WindowContext context) {
        this.context = context;
        job = context.bench().workers().slot();
        view = Controls.growing(new FigureView(context.look(), 2));
        view.setId("hasse-view");
        zooming = view.zoomable();
        remark.setId("hasse-remark");
        remark.getStyleClass().add("remark");
        HasseControls controls = new HasseControls(context, this::find);
        card = new PaneCard(context, "hasse", controls.heading(), controls.entry(), view, remark);
        card.share(() -> wanted.stream()
                .map(now -> Pictures.lattice(
                        context.bench().evaluator(), now.lattice, now::current, chosen::get, now.subject))
                .toList());
        NodePreview peek = new NodePreview(context, view);
        view.setOnMouseClicked(this::click);
        view.setOnMouseMoved(event -> peek.hover(view.pick(event).flatMap(this::node), event));
        view.setOnMouseEntered(
                event -> context.hint()
                        .set(
                                "Click a game to see it in the other panes, Shift-click a second for join and meet. Right-click for more."));
        view.setOnContextMenuRequested(event -> Controls.popUp(
                view, event.getScreenX(), event.getScreenY(), menu(new Point(event.getX(), event.getY()))));
        view.setFocusTraversable(true);
        view.setOnKeyPressed(this::key);
        context.bench().state().watch(now -> now.view().lattice().order(), order -> {
            zooming.fit();
            shown = Optional.empty();
            view.show(Figure.EMPTY);
            remark.getChildren().setAll(Controls.label(CurrentGame.WORKING));
        });
        context.bench().state().watch(now -> now.view().lattice().order() == View.Order.FORMS, forms -> {
            // The table of forms needs the whole window, and gives it back when it goes.
            if (forms || card.isEnlarged()) {
                card.enlarge(forms);
            }
        });
        context.bench()
                .state()
                .watch(
                        now -> now.pointing().previewed().map(PreviewedGame::value),
                        previewed -> chosen.change(
                                old -> previewed.filter(old::contains).isPresent() ? old : List.of()));
        context.watchSteadily(Wanted::of, Wanted::working, next -> {
            wanted = Optional.of(next);
            refresh();
        });
        chosen.watch(any -> refresh());
        Delay settle = new Delay(90);
        zooming.view()
                .watch(any -> shown.filter(picture -> picture.hasse().isLarge())
                        .ifPresent(picture -> settle.then(this::refresh)));
        context.enlarged().watch(any -> zooming.fit());
        view.heightProperty().addListener((height, was, now) -> refresh());
    }

    private boolean isTall() {
        return view.getHeight() > TALL * view.zoom();
    }

    public PaneCard card() {
        return card;
    }

    private void refresh() {
        List<Game> picked = chosen.get();
        boolean tall = isTall();
        Rect visible = view.placement().inverse().apply(view.room().grown(200));
        boolean legible = view.placement().scale() >= LEGIBLE
                && shown.filter(picture -> picture.hasse().isLarge()).isPresent();
        wanted.ifPresent(now -> job.run(
                () -> {
                    Hasse hasse = LatticePicture.hasse(context.bench().evaluator(), now.lattice, now.subject);
                    return LatticePicture.of(
                            tall ? hasse.airy() : hasse,
                            now.lattice,
                            now.current,
                            picked,
                            place -> !hasse.isLarge() || (legible && visible.contains(place)));
                },
                this::show,
                cause -> {
                    shown = Optional.empty();
                    view.show(Figure.EMPTY);
                    remark.getChildren().setAll(Controls.label(cause, "trouble"));
                }));
    }

    private void show(LatticePicture picture) {
        shown = Optional.of(picture);
        view.show(picture.figure(), picture.frame());
        view.setAccessibleText(
                "Hasse diagram of " + picture.hasse().poset().games().size() + " games. Arrow keys go through them.");
        remark.getChildren()
                .setAll(picture.remark().map(SentenceView::line).stream().toList());
        sought.filter(game ->
                        picture.hasse().isLarge() && picture.hasse().poset().contains(game))
                .ifPresent(game -> {
                    Placement wantedView = new Placement(
                            1, view.room().centre().minus(picture.hasse().place(game)));
                    zooming.view().set(view.fitted().inverse().then(wantedView));
                });
        sought = Optional.empty();
    }

    private void find(Game game) {
        sought = Optional.of(game);
        choose(game, false);
        refresh();
    }

    private Optional<Game> node(String pick) {
        return shown.flatMap(picture -> Optional.ofNullable(Ints.tryParse(pick))
                .filter(i -> i < picture.hasse().poset().games().size())
                .map(picture.hasse().poset().games()::get));
    }

    private void click(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
            view.requestFocus();
            Optional<String> pick = view.pick(event);
            pick.flatMap(this::node)
                    .ifPresentOrElse(
                            game -> choose(game, event.isShiftDown() || event.isShortcutDown()),
                            () -> context.bench()
                                    .invite(pick.flatMap(FormTable::picked)
                                            .map(form -> new PreviewedGame("A form of day 2", form, form.value()))));
        }
    }

    private void choose(Game game, boolean second) {
        List<Game> before = chosen.get();
        boolean pair = second && !before.isEmpty() && !before.get(0).equals(game);
        context.bench().invite(Optional.of(PreviewedGame.of("A game in the diagram", pair ? before.get(0) : game)));
        chosen.set(pair ? List.of(before.get(0), game) : List.of(game));
    }

    private void key(KeyEvent event) {
        List<Game> games = shown.map(picture -> picture.hasse().poset().games()).orElse(List.of());
        if (event.getCode().isArrowKey() && !games.isEmpty()) {
            int by = event.getCode() == KeyCode.UP || event.getCode() == KeyCode.RIGHT ? 1 : -1;
            int from = chosen.get().isEmpty() ? -1 : games.indexOf(Iterables.getLast(chosen.get()));
            choose(games.get(Math.floorMod(from + by, games.size())), event.isShiftDown());
            event.consume();
        }
    }

    private List<MenuItem> menu(Point point) {
        List<MenuItem> items = new ArrayList<>();
        view.painted().pick(point, 4).flatMap(this::node).ifPresent(game -> {
            Subject other = chosen.get().stream()
                    .filter(first -> !first.equals(game))
                    .findFirst()
                    .map(Subject::of)
                    .orElse(context.bench().now().subject());
            items.add(Controls.item(
                    "Put it on the table", "", () -> context.parts().addValue(game)));
            items.add(
                    Controls.item("Compare with the current game", "", () -> context.compare(Subject.of(game), other)));
            items.addAll(ClipboardActions.items(context, game));
        });
        items.add(Controls.item("Fit the diagram", "", zooming::fit));
        return items;
    }
}
