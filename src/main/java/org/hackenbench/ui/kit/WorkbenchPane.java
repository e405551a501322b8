package org.hackenbench.ui.kit;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.AccessibleAttribute;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.hackenbench.analysis.Result;
import org.hackenbench.explain.Sentence;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.pane.LetterLines;
import org.hackenbench.pane.PaneFigure;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PanePlan;
import org.hackenbench.pane.PaneRoom;
import org.hackenbench.picture.SlideRoom;
import org.hackenbench.picture.Spot;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.job.Signal;

/** A pane's figure in the workbench. It scrolls, its inset pans and zooms, and its items are chosen by mouse or keys. */
public final class WorkbenchPane extends FigurePane {
    /** The size of the smallest type in a room, as on a slide. */
    private static final double LEAST = 24;

    private static final double BAR = 9;
    private final FigureView inset;
    private final Zooming zooming;
    private final ItemNodes items = new ItemNodes(this::request, this::bringInSight);
    private final ScrollBar bar = new ScrollBar();
    private final Label note = Controls.label("", "muted", "inset");
    private final List<Consumer<Object>> listeners = new ArrayList<>();
    private final double type;
    private final double enlargedType;
    private final Signal<Result<PaneFigure>> result =
            new Signal<>(new Result.Working<>(bench.now().position()));
    private final Delay settle = new Delay(60);
    private Placement scaling = Placement.NONE;
    private Optional<Rect> seen = Optional.empty();

    private double scroll;

    /** The smallest type is so many pixels high in the pane's usual place, and so many while it fills the window. */
    public WorkbenchPane(
            PaneContext context,
            String id,
            Function<State, Result<? extends PanePlan>> plan,
            double type,
            double enlargedType) {
        super(context, id, plan);
        this.type = type;
        this.enlargedType = enlargedType;
        inset = new FigureView(context.look(), 1.9);
        zooming = inset.zoomable();
        bar.setOrientation(Orientation.VERTICAL);
        bar.setUnitIncrement(LEAST);
        note.setWrapText(true);
        note.setAlignment(Pos.CENTER);
        note.setMouseTransparent(true);
        Stream.of(inset, bar, note).forEach(node -> node.setManaged(false));
        getChildren().add(0, items);
        getChildren().addAll(inset, note, bar);
        Controls.clip(Controls.growing(this));
        onRequest(LetterLines.class, more -> more.show(bench));

        zooming.view().watch(any -> settle.then(this::tellWhatIsSeen));
        bar.valueProperty().addListener((value, was, now) -> {
            scroll = now.doubleValue();
            items.scrollTo(placement());
            repaint();
            settle.once(this::tellWhatIsSeen);
        });
        // A click on the scroll bar is none on the figure.
        bar.addEventHandler(MouseEvent.ANY, Event::consume);
        setOnScroll(event -> {
            if (!inset.getBoundsInParent().contains(event.getX(), event.getY())) {
                scrollTo(scroll - event.getDeltaY() / scaling.scale());
            }
        });
        setOnKeyPressed(this::key);
        // Every pane is a stop for the keyboard, so that it can be read aloud, but only one.
        focusTraversableProperty().bind(inset.focusTraversableProperty().not());
        Stream.of(this, inset).forEach(node -> node.getStyleClass().add("ringed"));
    }

    public FigureView inset() {
        return inset;
    }

    public Zooming zooming() {
        return zooming;
    }

    /** The figure that is shown, or why there is none. */
    public Signal<Result<PaneFigure>> result() {
        return result;
    }

    /** What is said while there is no figure. */
    public Label note() {
        return note;
    }

    /** Hands the requests of some type to a listener, when their items are chosen. */
    public <T> void onRequest(Class<T> kind, Consumer<T> listener) {
        listeners.add(request -> {
            if (kind.isInstance(request)) {
                listener.accept(kind.cast(request));
            }
        });
    }

    /** The request of the item that has the mouse or the keyboard. */
    public Signal<Optional<Object>> pointedAt() {
        return items.pointedAt();
    }

    /** What the figure was drawn from, unless that is about a position that is gone. */
    public <T> Optional<T> content(Class<T> kind) {
        return answer().flatMap(figure -> figure.content(kind));
    }

    /** Undoes all scrolling and zooming. */
    public void fit() {
        zooming.fit();
        scrollTo(0);
    }

    /** Scrolls no further than it must to show some lines, which are counted in sizes of type. */
    public void showLines(double top, double bottom) {
        bringInSight(new Rect(0, top * LEAST, 0, bottom * LEAST));
    }

    private void bringInSight(Rect area) {
        scrollTo(Math.min(area.top(), Math.max(scroll, area.bottom() - size().height())));
    }

    private void scrollTo(double top) {
        bar.setValue(Doubles.constrainToRange(top, 0, bar.getMax()));
    }

    private void request(Object request) {
        if (answer().isPresent()) {
            listeners.forEach(listener -> listener.accept(request));
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.HOME || event.getCode() == KeyCode.END) {
            scrollTo(event.getCode() == KeyCode.HOME ? 0 : bar.getMax());
            requestFocus();
            event.consume();
        } else if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            int by = event.getCode() == KeyCode.UP ? -1 : 1;
            if (!items.moveFocus(by, placement().inverse().apply(room()))) {
                scrollTo(scroll + 2 * by * LEAST);
            }
            event.consume();
        }
    }

    /** Tells a figure that is drawn in part what is in sight now. */
    private void tellWhatIsSeen() {
        result.get().known().ifPresent(shown -> {
            Rect sight = shown.inset().isPresent()
                    ? inset.placement().inverse().apply(inset.room())
                    : placement().inverse().apply(room());
            seen = shown.isPartial() ? Optional.of(sight) : Optional.empty();
            refreshIfShown();
        });
    }

    @Override
    protected PaneRoom wanted() {
        double pixels = PaneNavigation.enlarged(bench.now()).isPresent() ? enlargedType : type;
        scaling = Placement.scaling(zoom() * pixels / LEAST);
        note.resize(getWidth(), getHeight());
        return PaneRoom.inWorkbench(new SlideRoom(size(), LEAST), seen);
    }

    @Override
    protected Placement placement() {
        return Placement.shift(0, -scroll).then(scaling);
    }

    @Override
    protected void show(Result<PaneFigure> next) {
        Optional<PaneFigure> shown = next.known();
        note.setText(Sentence.legible(next.absence()));
        note.getStyleClass().setAll("label", "inset", next.isStopped() ? "trouble" : "muted");
        note.setVisible(shown.isEmpty());
        Optional<PaneFigure.Inset> picture = shown.flatMap(PaneFigure::inset);
        Rect area = scaling.apply(picture.map(PaneFigure.Inset::area).orElse(Rect.sized(0, 0)));
        inset.resizeRelocate(
                snapPositionX(area.left()),
                snapPositionY(area.top()),
                snapSizeX(area.width()),
                snapSizeY(area.height()));
        inset.show(
                picture.map(PaneFigure.Inset::picture).orElse(Figure.EMPTY),
                picture.map(PaneFigure.Inset::frame).orElse(area));
        Rect whole = shown.flatMap(PaneFigure::scrolled).orElse(size());
        double hidden = Math.max(0, Math.floor(whole.height() - size().height()));
        bar.setVisible(hidden > 0);
        if (shown.isPresent()) {
            bar.setMax(hidden);
            bar.setVisibleAmount(hidden * size().height() / Math.max(1, whole.height()));
            bar.setBlockIncrement(size().height());
            bar.resizeRelocate(scaling.apply(whole).right() - BAR, 0, BAR, getHeight());
            scrollTo(scroll);
        }
        items.show(shown.map(PaneFigure::items).orElse(List.of()), placement());

        result.set(next);
        if (seen.isPresent()) {
            settle.once(this::tellWhatIsSeen);
        }
    }

    @Override
    public Optional<String> pick(Point point) {
        Point inside = point.minus(new Point(inset.getLayoutX(), inset.getLayoutY()));
        return inset.room().contains(inside) && answer().isPresent()
                ? inset.painted().pick(inside, 4)
                : super.pick(point);
    }

    @Override
    protected void click(PaneFigure.Click click) {
        if ((bar.isVisible() || items.canBeChosen() || inset.isFocusTraversable()) && !items.isFocusWithin()) {
            (inset.isFocusTraversable() ? inset : this).requestFocus();
        }
        super.click(click);
    }

    @Override
    public List<Spot> spots() {
        return drawn().get().flatMap(PaneFigure::inset).isPresent()
                ? spots(inset.placement().then(inset.inScene()))
                : super.spots();
    }

    /** Moves are read one by one, as the keyboard reaches them. */
    @Override
    public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        if (attribute == AccessibleAttribute.TEXT && (note.isVisible() || items.hasMoves())) {
            return Names.joined(
                    getAccessibleText(), note.isVisible() ? note.getText() : "Up and Down go through them.");
        }
        return super.queryAccessibleAttribute(attribute, parameters);
    }

    @Override
    protected Figure compose() {
        return result.get().known().map(PaneFigure::figure).orElse(Figure.EMPTY).placed(placement());
    }
}
