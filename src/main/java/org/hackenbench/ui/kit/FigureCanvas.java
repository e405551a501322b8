package org.hackenbench.ui.kit;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Painter;
import org.hackenbench.figure.Palette;
import org.hackenbench.figure.PhotoShape;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Theme;
import org.hackenbench.figure.Thinning;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.job.Subscription;

/** A sheet that shows a figure. It asks for the figure at most once a frame, and only when told that it has changed. */
public abstract class FigureCanvas extends Region {
    /** How far a mark's pen may reach beyond its bounds. */
    private static final double BLEED = 4;

    private final Canvas canvas = new Canvas();
    /** A picture under all other marks, as a page is. Here its pixels are copied once for a frame, and on the canvas three times. */
    private final ImageView ground = new ImageView();

    private final PhotoImages images = new PhotoImages(this::repaint);
    private final Signal<Appearance> look;
    private final Subscription watching;
    private Figure painted = Figure.EMPTY;
    private Rect room = Rect.sized(0, 0);
    private boolean stale = true;
    private boolean changed;

    protected FigureCanvas(Signal<Appearance> look) {
        this.look = look;
        for (Node layer : List.of(ground, canvas)) {
            layer.setManaged(false);
            layer.setMouseTransparent(true);
            getChildren().add(layer);
        }
        setMinSize(0, 0);
        watching = look.watch(any -> repaint());
    }

    /** Stops following the window's look, for a sheet that is shown no more. */
    public final void dispose() {
        watching.cancel();
    }

    /** The figure, in this node's coordinates. */
    protected abstract Figure compose();

    /** Pictures that it may have to show next, which are made ready meanwhile. */
    protected List<PhotoShape> soon() {
        return List.of();
    }

    protected Theme theme() {
        return look.get().theme();
    }

    public static Point at(MouseEvent event) {
        return new Point(event.getX(), event.getY());
    }

    /** From this sheet's coordinates to the slide's. */
    public final Placement inScene() {
        return Controls.inScene(this);
    }

    public final double zoom() {
        return look.get().zoom();
    }

    public final Rect room() {
        return Rect.sized(getWidth(), getHeight());
    }

    /** What is on the sheet now. */
    public final Figure painted() {
        return painted;
    }

    @Override
    public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.TEXT
                ? Names.ofFigure(getAccessibleText(), painted)
                : super.queryAccessibleAttribute(attribute, parameters);
    }

    /** Whether all that is painted has its pixels. Those of a picture or a page may come later. */
    public final boolean isComplete() {
        return !stale && !images.isAwaiting();
    }

    public final void repaint() {
        stale = true;
        requestLayout();
    }

    /** Paints only where the figure differs from the last, which suits many words of which few change. */
    public final void repaintChanges() {
        changed = true;
        requestLayout();
    }

    @Override
    protected final void layoutChildren() {
        boolean whole = stale || !room().equals(room);
        if (whole || changed) {
            stale = false;
            changed = false;
            Figure before = painted;
            room = room();
            painted = compose().filter(mark -> mark.bounds().overlaps(room));

            List<PhotoShape> soon = soon();
            if (whole
                    || !canvas.isVisible()
                    || painted.isEmpty()
                    || !soon.isEmpty()
                    || Stream.of(before, painted)
                            .flatMap(figure -> figure.marks().stream())
                            .anyMatch(mark -> mark.shape() instanceof PhotoShape)) {
                images.during(this::paintAll, soon);
            } else {
                paintBand(Sets.symmetricDifference(Set.copyOf(before.marks()), Set.copyOf(painted.marks())));
            }
        }
    }

    private void paintAll() {
        List<Mark> marks = painted.marks();
        Optional<PhotoShape> lowest = marks.stream()
                .limit(1)
                .filter(mark -> !mark.faded() && room.grown(1).contains(mark.bounds()))
                .map(Mark::shape)
                .filter(PhotoShape.class::isInstance)
                .map(PhotoShape.class::cast)
                .findFirst();
        lowest.flatMap(shape -> images.get(shape, theme().palette() == Palette.PRINT))
                .ifPresentOrElse(this::layGround, () -> ground.setImage(null));
        Figure rest = lowest.isEmpty() ? painted : new Figure(marks.subList(1, marks.size()));
        // Even an empty canvas costs its every pixel in each frame.
        canvas.setVisible(!rest.isEmpty());
        canvas.setWidth(rest.isEmpty() ? 0 : getWidth());
        canvas.setHeight(rest.isEmpty() ? 0 : getHeight());
        canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        paint(rest);
    }

    private void layGround(PhotoImages.Laid laid) {
        ground.setImage(laid.image());
        ground.setSmooth(laid.smoothed());
        ground.relocate(laid.where().left(), laid.where().top());
        ground.setFitWidth(laid.where().width());
        ground.setFitHeight(laid.where().height());
    }

    private void paint(Figure figure) {
        Painter.paint(Thinning.of(figure), theme(), new CanvasSurface(canvas.getGraphicsContext2D(), images));
    }

    /** Paints the rows of pixels that some marks touch. */
    private void paintBand(Set<Mark> marks) {
        if (!marks.isEmpty()) {
            Rect bounds = new Figure(List.copyOf(marks)).bounds().grown(BLEED);
            Rect band = new Rect(0, Math.floor(bounds.top()), Math.ceil(getWidth()), Math.ceil(bounds.bottom()));
            GraphicsContext pen = canvas.getGraphicsContext2D();
            pen.save();
            pen.beginPath();
            pen.rect(0, band.top(), band.width(), band.height());
            pen.clip();
            pen.clearRect(0, band.top(), band.width(), band.height());
            paint(painted.filter(mark -> mark.bounds().grown(BLEED).overlaps(band)));
            pen.restore();
        }
    }
}
