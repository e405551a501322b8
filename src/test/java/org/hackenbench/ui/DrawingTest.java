package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.hackenbench.figure.Line;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.plain.Samples;
import org.hackenbench.value.Game;
import org.junit.jupiter.api.Test;

class DrawingTest extends WindowFixture {
    private List<Point> vertices() {
        return onCanvas(Role.VERTEX);
    }

    private Point top() {
        return Collections.min(vertices(), Comparator.comparingDouble(Point::y));
    }

    @Test
    void fromADrawnEdgeToAllThreePanesByMouseAlone() {
        click("#menu-file");
        click("New");
        drag(ground(), ground().plus(0, -70));
        click("#red");
        drag(top(), top().plus(0, -70));
        assertThat(formula()).isEqualTo("Hackenbush(\"BR\")");
        assertThat(words("#value-name")).startsWith("½");
        assertThat(marks("#hasse-view", mark -> mark.role() == Role.CURRENT))
                .extracting(WindowFixture::text)
                .containsExactly("\\frac{1}{2}");

        add("Hackenbush");
        click("#green");
        Point apex = ground().plus(0, -70);
        drag(ground().plus(-35, 0), apex);
        drag(Iterables.getLast(vertices()), ground().plus(35, 0));
        drag(Iterables.getLast(vertices()), Iterables.getLast(vertices()).plus(0, -60));
        add("Chomp");
        add("Nim");
        Point second = Iterables.getLast(onCanvas(Role.COUNTER));
        drag(second, second.plus(0, second.y() - onCanvas(Role.COUNTER).get(1).y()));
        assertThat(formula()).endsWith("\"0-1 g, 1-0 g, 1-2 g\") + Chomp(2x3) + Nim(1,3)");
        assertThat(words("#value-name")).startsWith("½∗7");
        click(labelled("#canvas-sheet", "Chomp"));
        assertThat(words("#whole-sum")).isEqualTo("Sum ½∗7: Left wins");
        click("#whole-sum");

        keys(KeyCode.SHORTCUT, KeyCode.L);
        write("{4||-4|-10}");
        assertThat(words("#thermo-chart")).contains("mean −3/2 and temperature 11/2");
    }

    @Test
    void aStrokeMakesACurveALoopOrAParallelEdgeAndIsOneUndo() {
        type("Hackenbush(B)");
        drag(top(), top().plus(50, -40), top().plus(60, 0), top());
        drag(vertices().get(0), vertices().get(0).plus(-45, -40), top());
        assertThat(formula()).isEqualTo("Hackenbush(\"0-1 b, 1-1 b, 0-1 b\")");
        assertThat(((Line) marks("#canvas-sheet", mark -> mark.role() == Role.LEFT)
                                .get(2)
                                .shape())
                        .curves()
                        .get(0)
                        .isStraight())
                .isFalse();
        click("#undo");
        click("#undo");
        assertThat(formula()).isEqualTo("Hackenbush(B)");
        click("#redo");
        assertThat(value()).isEqualTo(Game.of(2));
    }

    @Test
    void edgesAreRecolouredBentAndErasedAndGhostsCountForNothing() {
        type("Hackenbush(BB)");
        keys(KeyCode.R);
        click(onCanvas(Role.LEFT).get(1));
        assertThat(formula()).isEqualTo("Hackenbush(\"BR\")");
        Point red = onCanvas(Role.RIGHT).get(0);
        drag(red, red.plus(40, 0));
        assertThat(onCanvas(Role.RIGHT).get(0).x() - top().x()).isGreaterThan(20);
        keys(KeyCode.E);
        click(onCanvas(Role.LEFT).get(0));
        assertThat(value()).isEqualTo(Game.ZERO);
        assertThat(marks("#canvas-sheet", mark -> text(mark).contains("counts for nothing")))
                .hasSize(1);
    }

    @Test
    void aSelectionIsBoxedCopiedNegatedMirroredAndDeleted() {
        type("Hackenbush(BR)");
        click("#select");
        drag(top().plus(-40, -15), ground().plus(40, 9));
        assertThat(now().pointing().items()).hasSize(5);
        keys(KeyCode.SHORTCUT, KeyCode.C);
        keys(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(value()).isEqualTo(Game.of(1));
        keys(KeyCode.MINUS);
        assertThat(value()).isEqualTo(Game.ZERO);
        keys(KeyCode.ESCAPE);
        keys(KeyCode.F);
        assertThat(onCanvas(Role.LEFT).get(0).x())
                .isGreaterThan(onCanvas(Role.LEFT).get(1).x());
        click(onCanvas(Role.RIGHT).get(0));
        keys(KeyCode.DELETE);
        assertThat(value()).isEqualTo(Samples.value("1/2"));
    }

    @Test
    void aVertexDroppedOnAnotherJoinsItAndTidyingKeepsTheGame() {
        type("Hackenbush(\"0-1 b, 0-2 r\")");
        keys(KeyCode.V);
        drag(vertices().get(3), vertices().get(2));
        assertThat(vertices()).hasSize(3);
        String joined = formula();
        List<Point> before = vertices();
        keys(KeyCode.T);
        assertThat(formula()).isEqualTo(joined);
        assertThat(vertices()).isNotEqualTo(before);
    }

    @Test
    void aQuickStrokeEndsWhereTheMouseIsLetGo() {
        type("Hackenbush(\"0-1 b, 0-2 b\")");
        flick(vertices().get(2), vertices().get(3));
        assertThat(formula()).isEqualTo("Hackenbush(\"0-1 b, 0-2 b, 1-2 b\")");
    }

    @Test
    void theKeyboardAloneDraws() {
        keys(KeyCode.SHORTCUT, KeyCode.N);
        Stream.of(KeyCode.N, KeyCode.R, KeyCode.N, KeyCode.G, KeyCode.L).forEach(this::keys);
        assertThat(formula()).isEqualTo("Hackenbush(\"0-1 b, 1-2 r, 2-2 g\")");
        assertThat(words("#canvas-sheet")).isEqualTo("vertex 2");
    }

    @Test
    void partsAreSelectedReorderedDuplicatedNegatedAndRemoved() {
        type("Hackenbush(B) + Nim(2)");
        drag(labelled("#canvas-sheet", "Hackenbush"), labelled("#canvas-sheet", "Nim"));
        assertThat(formula()).startsWith("Nim(2)");
        assertThat(value()).isEqualTo(Game.of(1));
        keys(KeyCode.SHORTCUT, KeyCode.I);
        keys(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(value()).isEqualTo(Samples.value("-2*2"));
        rightClick(labelled("#canvas-sheet", "Nim"));
        click("Remove the part");
        assertThat(value()).isEqualTo(Game.of(-2));
    }

    @Test
    void theTableZoomsPansAndFits() {
        List<Point> fitted = vertices();
        hover(ground());
        holding(KeyCode.SHORTCUT, () -> scroll(1));
        assertThat(vertices().get(0).distance(vertices().get(1)))
                .isNotEqualTo(fitted.get(0).distance(fitted.get(1)));
        keys(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        assertThat(vertices()).isEqualTo(fitted);
        holding(KeyCode.SPACE, () -> drag(ground(), ground().plus(60, 0)));
        assertThat(vertices().get(0).x() - fitted.get(0).x()).isBetween(58.0, 62.0);
    }

    @Test
    void chompIsDraggedOutBittenAndTurned() {
        type("Chomp(2x2)");
        Point poison = onCanvas(Role.POISON).get(0);
        double side = onCanvas(Role.CHOCOLATE).get(0).x() - poison.x();
        drag(poison, poison.plus(3 * side, -2 * side));
        assertThat(formula()).isEqualTo("Chomp(3x4)");
        click(onCanvas(Role.CHOCOLATE).get(5));
        assertThat(formula()).isEqualTo("Chomp(4,2,2)");
        rightClick(onCanvas(Role.POISON).get(0));
        click("Poison at the top left");
        assertThat(onCanvas(Role.CHOCOLATE))
                .allMatch(square -> square.y() >= onCanvas(Role.POISON).get(0).y() - 1);
    }

    @Test
    void heapsAreAddedAndTyped() {
        type("* + Nim(2)");
        click(onCanvas(Role.VACANT).get(0));
        click(labelled("#canvas-sheet", "2"));
        enter("#reply", "1000000");
        assertThat(formula()).isEqualTo("* + Nim(1000000,1)");
        assertThat(value()).as("the panes stay with the whole sum").isEqualTo(Game.nimber(1_000_000));
    }

    @Test
    void aBoardIsResizedAndPaintedAndShowsItsRegions() {
        run(window.document()::startAfresh);

        click("#add-a-game");
        click("Domineering");
        double side =
                onCanvas(Role.SQUARE).get(1).x() - onCanvas(Role.SQUARE).get(0).x();
        drag(onCanvas(Role.TAG).get(0), onCanvas(Role.TAG).get(0).plus(side, 0));
        assertThat(words("#value-name")).isEqualTo("{2 | −½}");
        drag(onCanvas(Role.SQUARE).get(1), onCanvas(Role.SQUARE).get(4));
        assertThat(formula()).isEqualTo("Domineering(\".#.|.#.\")");
        assertThat(marks(
                        "#canvas-sheet",
                        mark -> mark.role() == Role.SECOND_CLASS && text(mark).equals("1")))
                .hasSize(1);
    }

    @Test
    void aBoardThatGrowsUpwardsKeepsItsHandleInSight() {
        run(window.document()::startAfresh);
        click("#add-a-game");
        click("Domineering");
        double side =
                onCanvas(Role.SQUARE).get(1).x() - onCanvas(Role.SQUARE).get(0).x();
        drag(onCanvas(Role.TAG).get(0), onCanvas(Role.TAG).get(0).plus(side, -side));
        assertThat(formula()).isEqualTo("Domineering(3x3)");
        Node sheet = node("#canvas-sheet");
        assertThat(marks("#canvas-sheet", mark -> mark.role() == Role.TAG)
                        .get(0)
                        .shape()
                        .bounds()
                        .top())
                .isGreaterThanOrEqualTo(read(() -> sheet.localToScreen(0, 0).getY()));
    }

    @Test
    void aTypedValueIsDrawnAndTheGalleryAdds() {
        type("3/8");
        click("#draw-this-value");
        assertThat(formula()).isEqualTo("Hackenbush(\"BRRB\")");
        click("#add-a-game");
        fill(".popover-body .text-field", "dog");
        click("Dog");
        assertThat(now().parts()).hasSize(2);
    }

    @Test
    void theFormulaBarCompletesAndOffersFixes() {
        String drawn = formula();
        fill("#formula", "{1|0|-1}");
        assertThat(now().slide().formula()).isEqualTo(drawn);
        assertThat(words("#message")).contains("two readings");
        click("1||0|-1");
        assertThat(value()).isEqualTo(Samples.value("{1||0|-1}"));
        keys(KeyCode.SHORTCUT, KeyCode.L);
        write("tempe");
        keys(KeyCode.TAB);
        assertThat(formula()).isEqualTo("temperature(");
    }

    /** A stroke so quick that no drag is reported between the press and the release. */
    private void flick(Point from, Point to) {
        Node sheet = node("#canvas-sheet");
        BiConsumer<EventType<MouseEvent>, Point> send = (type, at) -> {
            Point2D inScene = sheet.localToScene(sheet.screenToLocal(at.x(), at.y()));
            sheet.fireEvent(new MouseEvent(
                    type,
                    inScene.getX(),
                    inScene.getY(),
                    at.x(),
                    at.y(),
                    MouseButton.PRIMARY,
                    1,
                    false,
                    false,
                    false,
                    false,
                    true,
                    false,
                    false,
                    false,
                    false,
                    false,
                    null));
        };
        run(() -> {
            send.accept(MouseEvent.MOUSE_PRESSED, from);
            send.accept(MouseEvent.MOUSE_RELEASED, to);
        });
    }
}
