package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Placement;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.picture.InkStroke;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.Value;
import org.hackenbench.ui.kit.FigureCanvas;
import org.junit.jupiter.api.Test;

class InkTest extends WindowFixture {
    private List<InkStroke> ink() {
        return now().slide().ink();
    }

    /** All the ink in sight, in the screen's coordinates. */
    private List<Mark> shown() {
        return read(() -> stage.getScene().getRoot().lookupAll(".ink").stream()
                .map(FigureCanvas.class::cast)
                .flatMap(canvas -> canvas
                        .painted()
                        .placed(Placement.shift(
                                canvas.localToScreen(0, 0).getX(),
                                canvas.localToScreen(0, 0).getY()))
                        .marks()
                        .stream())
                .toList());
    }

    private void strokeAcross(Point middle) {
        drag(middle.plus(-30, 0), middle, middle.plus(30, 0));
    }

    @Test
    void everyToolWritesAndNoneChangesTheGame() {
        type("Hackenbush(BR)");
        Point edge = onCanvas(Role.RIGHT).get(0);
        click("#write");
        for (KeyCode tool : List.of(KeyCode.I, KeyCode.U, KeyCode.A, KeyCode.O)) {
            keys(tool);
            drag(ground(), edge, edge.plus(60, -20));
        }
        keys(KeyCode.W);
        click(edge.plus(40, 0));
        enter("#ink-label", "worth $-1/2$");
        assertThat(ink()).extracting(InkStroke::kind).containsExactly(InkStroke.Kind.values());
        assertThat(now().analysis().value().known().flatMap(Value::canonical)).contains(Samples.value("1/2"));
        assertThat(formula()).isEqualTo("Hackenbush(BR)");
    }

    @Test
    void inkIsErasedUndoneAndSaved() {
        type("Hackenbush(BR)");
        Point edge = onCanvas(Role.RIGHT).get(0);
        keys(KeyCode.I);
        strokeAcross(edge);
        strokeAcross(centre("#thermo-chart"));
        List<InkStroke> both = ink();
        assertThat(both).extracting(stroke -> stroke.from().pane()).containsExactly("position", "thermograph");
        keys(KeyCode.E);
        drag(edge.plus(10, -20), edge.plus(10, 20));
        assertThat(ink()).containsExactly(both.get(1));
        assertThat(onCanvas(Role.RIGHT)).isNotEmpty();
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        run(() -> window.document().save(folder.resolve("a.hbench"), () -> {}, () -> {}));
        keys(KeyCode.SHORTCUT, KeyCode.N);
        run(() -> window.document().open(folder.resolve("a.hbench")));
        assertThat(ink()).isEqualTo(both);
    }

    @Test
    void inkFollowsItsEdgeThroughEnlargingAnotherPartAndPresenting() {
        type("Hackenbush(BR)");
        keys(KeyCode.I);
        strokeAcross(onCanvas(Role.RIGHT).get(0));
        Set<Point> places = new HashSet<>();
        for (Runnable change : List.<Runnable>of(
                () -> keys(KeyCode.DIGIT1),
                () -> run(() -> context.bench().edit(slide -> slide.replacing(1, Samples.drawn("Nim(2)")))),
                () -> keys(KeyCode.F5))) {
            change.run();
            until(() -> true);
            Point edge = onCanvas(Role.RIGHT).get(0);
            places.add(edge);
            assertThat(shown())
                    .singleElement()
                    .satisfies(stroke -> assertThat(
                                    stroke.shape().bounds().centre().distance(edge))
                            .isLessThan(4));
        }
        assertThat(places).hasSize(3);
    }

    @Test
    void onASlideAStrokeIsInkUnlessDrawIsChosen() {
        type("Hackenbush(BR)");
        keys(KeyCode.F5);
        drag(ground().plus(60, 0), ground().plus(60, -120));
        assertThat(ink()).hasSize(1);
        assertThat(value()).isEqualTo(Samples.value("1/2"));
        keys(KeyCode.D);
        drag(ground().plus(60, 0), ground().plus(60, -120));
        assertThat(ink()).hasSize(1);
        assertThat(value()).isEqualTo(Samples.value("3/2"));
    }
}
