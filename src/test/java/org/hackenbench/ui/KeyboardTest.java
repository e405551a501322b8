package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.lecture.file.LectureWriter;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.LatticePane;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.plain.Samples;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;

/** The main job with no mouse. Nothing here clicks, or asks for the focus. */
class KeyboardTest extends WindowFixture {
    private void press(KeyCode... inTurn) {
        Stream.of(inTurn).forEach(this::keys);
    }

    private Node focused() {
        return read(() -> stage.getScene().getFocusOwner());
    }

    private void goTo(String id) {
        for (int stop = 0; stop < 12 && !id.equals(focused().getId()); stop++) {
            keys(KeyCode.F6);
        }
        assertThat(focused().getId()).isEqualTo(id);
    }

    private void retype(String formula) {
        keys(KeyCode.SHORTCUT, KeyCode.L);
        write(formula);
        keys(KeyCode.ENTER);
    }

    private void newSlideWith(String game) {
        keys(KeyCode.SHORTCUT, KeyCode.T);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
        write(game);
        press(KeyCode.DOWN, KeyCode.ENTER);
    }

    @Test
    void aLectureIsDrawnReadPlayedPresentedExportedAndSaved() throws IOException {
        Path file = Files.write(folder.resolve("talk.hbench"), LectureWriter.write(now().lasting()));
        run(() -> window.document().open(file));
        int before = now().lecture().slides().size();
        draw();
        explore();
        play();
        keys(KeyCode.F2);
        write("One heap");
        keys(KeyCode.SHIFT, KeyCode.F5);
        assertThat(List.of(now().isPresenting(), now().slide().words().title())).containsExactly(true, "One heap");
        press(KeyCode.ESCAPE);
        export();
        keys(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(LectureReader.read(Files.readAllBytes(file), Samples.EVALUATOR)
                        .lecture()
                        .orElseThrow()
                        .slides())
                .hasSize(before + 3)
                .anyMatch(slide -> slide.words().title().equals("One heap"));
    }

    private void draw() {
        keys(KeyCode.SHORTCUT, KeyCode.T);
        press(KeyCode.B, KeyCode.N, KeyCode.R, KeyCode.N, KeyCode.N);
        assertThat(value()).isEqualTo(Samples.value("1/4"));
        press(KeyCode.DELETE);
        assertThat(value()).isEqualTo(Samples.value("1/2"));

        newSlideWith("Chomp");
        int squares = onCanvas(Role.CHOCOLATE).size();
        keys(KeyCode.ALT, KeyCode.RIGHT);
        assertThat(onCanvas(Role.CHOCOLATE)).hasSizeGreaterThan(squares);
        press(KeyCode.DOWN, KeyCode.ENTER, KeyCode.ENTER);
        assertThat(now().pointing().items()).containsExactly("0,1");
        assertThat(formula()).isEqualTo("Chomp(2,1)");

        newSlideWith("Nim");
        press(KeyCode.DOWN, KeyCode.DELETE, KeyCode.DOWN, KeyCode.ENTER);
        // The headless screen calls both the dialog and the window focused, so written text would go to the window.
        press(KeyCode.DIGIT4, KeyCode.ENTER, KeyCode.DOWN);
        keys(KeyCode.ALT, KeyCode.UP);
        assertThat(formula()).isEqualTo("Nim(5)");
    }

    private void explore() {
        goTo("value-figure");
        assertThat(read(() -> (String) focused().queryAccessibleAttribute(AccessibleAttribute.TEXT)))
                .contains("∗");
        goTo("hasse-view");
        press(KeyCode.UP);
        Game lower = value();
        press(KeyCode.UP, KeyCode.UP, KeyCode.UP);
        Game upper = value();
        assertThat(upper).isNotEqualTo(lower);
        keys(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(LatticePane.chosen(now())).hasSize(2).startsWith(upper);
        press(KeyCode.ESCAPE);
        goTo("thermo-chart");
        press(KeyCode.UP, KeyCode.UP);
        assertThat(ThermographPane.state(now()).line()).isPresent();
    }

    private void play() {
        goTo("canvas-sheet");
        press(KeyCode.P, KeyCode.DOWN, KeyCode.DOWN);
        SumMove lit = now().pointing().lit().orElseThrow();
        assertThat(words("#canvas-sheet")).endsWith(lit.move().words(Format.UNICODE));
        press(KeyCode.ENTER);
        until(() -> context.bench().now().match().orElseThrow().cursor() == 2);
        press(KeyCode.P);
    }

    private void export() {
        run(() -> Clipboard.getSystemClipboard().clear());
        keys(KeyCode.SHORTCUT, KeyCode.E);
        Node copy = node("Copy");
        for (int stop = 0; stop < 20 && !read(copy::isFocused); stop++) {
            keys(KeyCode.TAB);
        }
        press(KeyCode.SPACE);
        assertThat(read(() -> Clipboard.getSystemClipboard().hasImage())).isTrue();
    }

    @Test
    void graphsBoardsAndStripsAreDrawn() {
        retype("Snort(\"path 3\")");
        press(KeyCode.N, KeyCode.SPACE, KeyCode.UP, KeyCode.UP, KeyCode.UP, KeyCode.L, KeyCode.R, KeyCode.ENTER);
        assertThat(formula()).isEqualTo("Snort(\"1-2, 2-3, 1-4, 4 red\")");
        retype("Digraph(\"1>0\", 1)");
        press(KeyCode.G, KeyCode.UP, KeyCode.N, KeyCode.ENTER, KeyCode.L);
        assertThat(formula()).isEqualTo("Digraph(\"1>0, 1>2, 2>2\", 1, 2)");
        retype("Domineering(2x2)");
        keys(KeyCode.ALT, KeyCode.RIGHT);
        press(KeyCode.DOWN, KeyCode.ENTER);
        assertThat(formula()).isEqualTo("Domineering(\"#..|...\")");
        retype("SlidingCoins(2,5)");
        press(KeyCode.N, KeyCode.UP);
        keys(KeyCode.ALT, KeyCode.RIGHT);
        assertThat(formula()).isEqualTo("SlidingCoins(2,5,7)");
    }

    @Test
    void anEnlargedPaneTakesTheKeyboardAndGivesItBack() {
        retype("1");
        press(KeyCode.DIGIT3, KeyCode.UP, KeyCode.UP);
        assertThat(value()).isEqualTo(Samples.value("2"));
        press(KeyCode.ENTER, KeyCode.ENTER, KeyCode.DIGIT3);
        assertThat(now().parts()).hasSize(2);
        assertThat(focused().getId()).isEqualTo("canvas-sheet");
        press(KeyCode.RIGHT);
        List<Drawing> parts = now().parts();
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(now().parts()).isEqualTo(Lists.reverse(parts));
    }

    @Test
    void aWallIsAskedWhichMoveMakesItAndTheChartZooms() {
        retype("{3|1} + {0|-4}");
        goTo("thermo-chart");
        for (Player player : Player.values()) {
            keys(player == Player.LEFT ? KeyCode.LEFT : KeyCode.RIGHT);
            assertThat(now().pointing().lit().orElseThrow().player()).isEqualTo(player);
        }
        keys(KeyCode.SHORTCUT, KeyCode.EQUALS);
        assertThat(node("Fit")).isNotNull();
    }

    @Test
    void tabGoesAllTheWayRoundInEachViewAndOutOfEveryField() {
        for (KeyCode[] way : List.of(
                new KeyCode[] {KeyCode.ESCAPE}, new KeyCode[] {KeyCode.F2}, new KeyCode[] {KeyCode.SHORTCUT, KeyCode.G
                })) {
            keys(way);
            Scene scene = read(() -> Iterables.getLast(Window.getWindows()).getScene());
            Set<Node> reached = new HashSet<>();
            Node first = read(scene::getFocusOwner);
            while (reached.add(read(scene::getFocusOwner))) {
                Node stop = read(scene::getFocusOwner);
                assertThat(read(() -> stop.queryAccessibleAttribute(AccessibleAttribute.TEXT)))
                        .as("the name of %s", stop)
                        .isNotNull();
                keys(KeyCode.TAB);
            }
            assertThat(reached).hasSizeGreaterThan(4);
            assertThat(read(scene::getFocusOwner)).isEqualTo(first);
        }
    }
}
