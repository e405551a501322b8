package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Rect;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Slide;
import org.hackenbench.plain.Samples;
import org.hackenbench.slide.Cover;
import org.hackenbench.ui.ink.InkTool;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a remote sends does what it does in other slide programs, and never changes a game. */
class RemoteTest extends WindowFixture {
    private static final String GAME = "Hackenbush(RR)";
    private static final List<KeyCode> STEPS = List.of(
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_UP,
            KeyCode.RIGHT,
            KeyCode.LEFT,
            KeyCode.DOWN,
            KeyCode.UP,
            KeyCode.SPACE,
            KeyCode.LEFT,
            KeyCode.ENTER,
            KeyCode.LEFT);

    @BeforeEach
    void prepare() {
        run(() -> context.bench()
                .open(new Lecture(
                        Stream.of(GAME, "Nim(2)", "Nim(3)")
                                .map(game -> Slide.of(game, Samples.drawn(game)))
                                .toList(),
                        0)));
    }

    private void twoScreens() {
        run(() -> context.screens().set(List.of(new Rect(0, 0, 1280, 720), new Rect(1280, 0, 1920, 480))));
    }

    private void stroke(KeyCode code, String sign, boolean shift) {
        run(() -> Stream.of(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", sign, code, shift, false, false, false),
                        new KeyEvent(KeyEvent.KEY_TYPED, sign, "", KeyCode.UNDEFINED, shift, false, false, false),
                        new KeyEvent(KeyEvent.KEY_RELEASED, "", sign, code, shift, false, false, false))
                .forEach(event -> stage.getScene().getFocusOwner().fireEvent(event)));
    }

    private void assertUntouched(Cover cover) {
        assertThat(List.of(now().cover(), now().lecture().current(), now().isPresenting(), now().isWhatIf()))
                .containsExactly(cover, 0, true, false);
    }

    @Test
    void fourKeysBlankAndTheNextKeyOnlyBringsTheSlideBack() {
        keys(KeyCode.F5);
        Map<KeyCode, Cover> covers = Map.of(
                KeyCode.B,
                Cover.BLANK,
                KeyCode.PERIOD,
                Cover.BLANK,
                KeyCode.W,
                Cover.WHITE,
                KeyCode.COMMA,
                Cover.WHITE);
        covers.forEach((key, cover) -> {
            for (KeyCode next : List.of(key, KeyCode.PAGE_DOWN, KeyCode.ESCAPE, KeyCode.F5, KeyCode.D, KeyCode.SLASH)) {
                keys(key);
                assertUntouched(cover);
                assertThat(read(() -> node("#cover", Region.class)
                                .getBackground()
                                .getFills()
                                .get(0)
                                .getFill()))
                        .isEqualTo(cover == Cover.WHITE ? Color.WHITE : Color.BLACK);
                keys(next);
                assertUntouched(Cover.NOTHING);
                assertThat(context.tools().ink().get()).contains(InkTool.PEN);
            }
        });
    }

    @Test
    void aFrenchKeyboardBlanksWithShiftAndSoDoesARemoteOnIt() {
        keys(KeyCode.F5);
        for (Cover cover : List.of(Cover.BLANK, Cover.NOTHING)) {
            holding(KeyCode.SHIFT, () -> stroke(KeyCode.SEMICOLON, ".", true));
            assertUntouched(cover);
        }
        for (Cover cover : List.of(Cover.BLANK, Cover.NOTHING)) {
            stroke(KeyCode.COLON, ":", false);
            assertUntouched(cover);
        }
    }

    @Test
    void aClickOrStrokeOnEitherScreenOnlyBringsTheSlideBack() {
        twoScreens();
        keys(KeyCode.F5);
        keys(KeyCode.D);
        keys(KeyCode.B);
        Point sheet = read(() -> {
            Node own = stage.getScene().lookup("#position-figure");
            Bounds bounds = own.localToScreen(own.getLayoutBounds());
            return new Point(bounds.getCenterX(), bounds.getCenterY());
        });
        drag(sheet, sheet.plus(60, -60));
        assertUntouched(Cover.NOTHING);
        keys(KeyCode.B);
        click("#cover");
        assertUntouched(Cover.NOTHING);
        keys(KeyCode.W);
        assertUntouched(Cover.WHITE);
    }

    @Test
    void noKeyChangesTheGameWhereverTheFocusIs() {
        twoScreens();
        keys(KeyCode.F5);
        keys(KeyCode.D);
        for (String control : List.of("#position-figure", "#reset", "#board", "#more")) {
            for (KeyCode key : Iterables.concat(List.of(KeyCode.B, KeyCode.B, KeyCode.F5), STEPS)) {
                run(() -> {
                    if (context.bench().now().lecture().current() == 0) {
                        context.bench().parts().selectAll();
                    }
                    stage.getScene().lookup("#lecturer").lookup(control).requestFocus();
                });
                keys(key);
                assertThat(now().isWhatIf()).as("%s on %s", key, control).isFalse();
            }
            assertUntouched(Cover.NOTHING);
            assertThat(now().lecture().slides()).hasSize(3);
        }
    }

    @Test
    void theOverviewAndAFieldThatWasLeftOpenGiveWay() {
        keys(KeyCode.F5);
        keys(KeyCode.J);
        keys(KeyCode.B);
        assertUntouched(Cover.BLANK);
        assertThat(read(() -> stage.getScene().lookup("#overview"))).isNull();
        keys(KeyCode.B);
        keys(KeyCode.SHORTCUT, KeyCode.L);
        keys(KeyCode.PAGE_UP);
        keys(KeyCode.B);
        assertUntouched(Cover.BLANK);
    }

    @Test
    void theStartButtonNeverEndsOrRestartsALecture() {
        run(() -> context.bench().show(1));
        keys(KeyCode.F2);
        keys(KeyCode.SHIFT, KeyCode.F5);
        keys(KeyCode.F5);
        keys(KeyCode.SHIFT, KeyCode.F5);
        assertThat(List.of(now().isPresenting(), now().lecture().current())).containsExactly(true, 1);
        keys(KeyCode.ESCAPE);
        assertThat(now().isPresenting()).isFalse();
        keys(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(List.of(now().isPresenting(), now().lecture().current())).containsExactly(true, 1);
        keys(KeyCode.ESCAPE);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.ENTER);
        assertUntouched(Cover.NOTHING);
    }

    @Test
    void inkChangesNoGameAndShiftGivesTheToolsTheirKeysBack() {
        keys(KeyCode.F5);
        Stream.of(KeyCode.N, KeyCode.F, KeyCode.T).forEach(this::keys);
        assertUntouched(Cover.NOTHING);
        keys(KeyCode.SHIFT, KeyCode.W);
        assertThat(context.tools().ink().get()).contains(InkTool.TEXT);
        keys(KeyCode.D);
        keys(KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(now().pointing().items()).hasSize(1);
        keys(KeyCode.SHORTCUT, KeyCode.A);
        keys(KeyCode.SHIFT, KeyCode.B);
        assertThat(now().slide().formula()).contains("BB");
        assertThat(now().cover()).isEqualTo(Cover.NOTHING);
    }
}
