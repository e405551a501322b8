package org.hackenbench.ui.ink;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Palette;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Theme;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.picture.InkFigure;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.text.RichText;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.Scrolling;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.Signal;

/**
 * The ink over some content. While a tool is held, it takes the strokes of the mouse, a stylus or a finger before the
 * content sees them. A click with the pen, the highlighter, the arrow or the pointer still goes through.
 */
public final class InkLayer extends StackPane {
    private static final double TREMOR = 2.5;
    private static final double ERASER_REACH = 9;

    private final Workbench bench;
    private final Signal<Optional<InkTool>> held;
    private final Signal<InkStroke.Colour> colour;
    private final InkSurface surface;
    private final Signal<Figure> wet;
    private final PointerTrail trail;
    private final FigureCanvas canvas;
    private final TextField label = new TextField();
    private final Runnable follow = this::follow;
    private final List<Point> points = new ArrayList<>();
    private Optional<InkTool> using = Optional.empty();
    private Object erasing = new Object();
    private Figure dry = Figure.EMPTY;
    private Consumer<String> labelling = text -> {};
    private boolean wrote;

    /** The wet ink is the stroke under the hand. Layers that show the same slide on two screens share it. */
    public InkLayer(
            PaneContext context,
            Signal<Optional<InkTool>> held,
            Signal<InkStroke.Colour> colour,
            Node content,
            InkSurface surface,
            Signal<Figure> wet) {
        this.colour = colour;
        this.held = held;
        this.surface = surface;
        this.wet = wet;
        bench = context.bench();
        trail = new PointerTrail(wet);
        canvas = new FigureCanvas(context.look()) {
            @Override
            protected Figure compose() {
                return dry.behind(wet.get().placed(surface.placement()));
            }

            @Override
            protected Theme theme() {
                return surface.isPaper()
                        ? new Theme(Palette.LIGHT, super.theme().lineStyles())
                        : super.theme();
            }
        };
        canvas.setMouseTransparent(true);
        canvas.getStyleClass().add("ink");
        getChildren().addAll(content, canvas, label);
        setMinSize(0, 0);
        setAlignment(Pos.TOP_LEFT);
        wet.watch(any -> canvas.repaint());
        bench.watch(now -> now.slide().ink(), any -> Platform.requestNextPulse());
        bench.watch(now -> now.lecture().key(), any -> {
            using = Optional.empty();
            Platform.runLater(this::finishLabel);
        });
        sceneProperty().addListener((property, was, now) -> {
            Optional.ofNullable(was).ifPresent(scene -> scene.removePostLayoutPulseListener(follow));
            Optional.ofNullable(now).ifPresent(scene -> scene.addPostLayoutPulseListener(follow));
        });
        listen();
        listenToLabel();
    }

    /** Places the dry ink after every layout, since whatever it sticks to may have moved. */
    private void follow() {
        List<InkStroke> ink =
                bench.now().slide().ink().stream().filter(surface::holds).toList();
        Figure next = ink.isEmpty() ? Figure.EMPTY : surface.ink().of(ink).placed(surface.placement());
        if (!next.equals(dry)) {
            dry = next;
            canvas.repaint();
            canvas.layout();
        }
    }

    private void listen() {
        addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        addEventFilter(MouseEvent.MOUSE_DRAGGED, this::extend);
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            extend(event);
            using.ifPresent(this::release);
        });
        addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            if (wrote) {
                event.consume();
            }
        });
        addEventFilter(MouseEvent.MOUSE_MOVED, event -> {
            if (held.get().equals(Optional.of(InkTool.POINTER))) {
                trail.add(at(event), surface.ink().weight());
            }
        });
        addEventFilter(ScrollEvent.ANY, event -> {
            if (Scrolling.isTwoFingersOnScreen(event)) {
                using = Optional.empty();
                wet.set(Figure.EMPTY);
            } else if (held.get().isPresent() && event.isDirect()) {
                // A finger that writes is reported as scrolling too.
                event.consume();
            }
        });
    }

    private Point at(MouseEvent event) {
        return surface.placement().inverse().apply(FigureCanvas.at(event));
    }

    private void press(MouseEvent event) {
        boolean onControl = event.getTarget() instanceof Node target
                && Stream.iterate(target, node -> node != null && !node.equals(this), Node::getParent)
                        .anyMatch(node -> node instanceof ButtonBase
                                || node instanceof TextInputControl
                                || node instanceof ScrollBar);
        using = Controls.isPlainPress(event) && !onControl ? held.get() : Optional.empty();
        wrote = false;
        using.ifPresent(tool -> {
            finishLabel();
            points.clear();
            points.add(at(event));
            erasing = new Object();
            if (tool == InkTool.ERASER) {
                erase(at(event));
            }
            event.consume();
        });
    }

    private void extend(MouseEvent event) {
        using.ifPresent(tool -> {
            drag(tool, at(event));
            event.consume();
        });
    }

    private void drag(InkTool tool, Point to) {
        Point last = points.get(points.size() - 1);
        if (to.distance(last) * surface.placement().scale() < (points.size() == 1 ? TREMOR : 0.5)) {
            return;
        }
        points.add(to);
        InkFigure ink = surface.ink();
        switch (tool) {
            case ERASER -> {
                int steps = 1 + (int) (to.distance(last) / ERASER_REACH);
                IntStream.rangeClosed(1, steps).forEach(i -> erase(last.towards(to, (double) i / steps)));
            }
            case POINTER -> trail.add(to, ink.weight());
            case TEXT -> {}
            default -> wet.set(Figure.of(ink.mark(kind(tool), colour.get(), points, "")));
        }
    }

    private static InkStroke.Kind kind(InkTool tool) {
        return InkStroke.Kind.valueOf(tool.name());
    }

    private void release(InkTool tool) {
        using = Optional.empty();
        wrote = points.size() > 1 || tool == InkTool.ERASER || tool == InkTool.TEXT;
        if (tool == InkTool.TEXT) {
            askForLabel(points.get(0));
        } else if (points.size() > 1 && tool != InkTool.ERASER && tool != InkTool.POINTER) {
            add(bench.now().lecture().key(), surface.ink().stuck(kind(tool), colour.get(), points, ""));
            wet.set(Figure.EMPTY);
        }
    }

    private void add(Lecture.Key key, Optional<InkStroke> stuck) {
        stuck.ifPresent(stroke -> bench.write(
                key,
                new Object(),
                slide -> slide.withInk(
                        Stream.concat(slide.ink().stream(), Stream.of(stroke)).toList())));
    }

    private void erase(Point point) {
        InkFigure ink = surface.ink();
        List<InkStroke> touched = bench.now().slide().ink().stream()
                .filter(stroke -> ink.mark(stroke)
                        .filter(mark -> mark.shape().distance(point) <= ERASER_REACH * ink.weight())
                        .isPresent())
                .toList();
        if (!touched.isEmpty()) {
            bench.write(
                    erasing,
                    slide -> slide.withInk(slide.ink().stream()
                            .filter(stroke -> !touched.contains(stroke))
                            .toList()));
        }
    }

    private void listenToLabel() {
        label.setId("ink-label");
        Names.label(label, "Text label");
        label.setManaged(false);
        label.setVisible(false);
        label.setPromptText("Words or $mathematics$, then Enter");
        label.setOnAction(event -> finishLabel());
        label.focusedProperty().addListener((focused, was, now) -> {
            if (!now) {
                finishLabel();
            }
        });
        label.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                label.clear();
                finishLabel();
                event.consume();
            }
        });
    }

    private void askForLabel(Point at) {
        Point shown = surface.placement().apply(at);
        InkFigure ink = surface.ink();
        Lecture.Key key = bench.now().lecture().key();
        double size = Math.max(13, 16 * ink.weight() * surface.placement().scale());
        label.setStyle("-fx-font-size: " + Math.round(size) + "px;");
        label.applyCss();
        double height = label.prefHeight(-1);
        double width = Math.min(getWidth(), 9 * height);
        labelling = text -> add(key, ink.stuck(InkStroke.Kind.TEXT, colour.get(), List.of(at), text));
        label.clear();
        double left = Math.max(0, Math.min(shown.x(), getWidth() - width));
        label.resizeRelocate(left, Math.max(0, shown.y() - height / 2), width, height);
        label.setVisible(true);
        label.requestFocus();
    }

    private void finishLabel() {
        if (label.isVisible()) {
            String text = label.getText();
            label.setVisible(false);
            requestFocus();
            if (!text.isBlank()) {
                labelling.accept(text);
                RichText.parseLine(text).hints().stream().findFirst().ifPresent(bench::tell);
            }
        }
    }
}
