package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ZoomEvent;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.lecture.file.LectureWriter;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.picture.NumberSettings;
import org.hackenbench.plain.Samples;
import org.junit.jupiter.api.Test;

class NumbersWindowTest extends WindowFixture {
    private static final String SHEET = "#numbers-figure";

    private String scale() {
        return now().view().get(NumberSettings.KEY).scale();
    }

    private String focus() {
        return Printer.name(now().focus().asLong().known().orElseThrow(), Format.TEXT);
    }

    private Point beside(double down) {
        Node sheet = node(SHEET);
        return centre(SHEET)
                .plus(read(() -> new Point(
                        0.48 * sheet.getLayoutBounds().getWidth(),
                        down * sheet.getLayoutBounds().getHeight())));
    }

    @Test
    void theTabComesWithALongGameOrFromTheMenu() {
        Parent tabs = node("Compare").getParent();
        Callable<Boolean> offered = () -> tabs.getChildrenUnmodifiable().stream()
                .anyMatch(tab -> tab.isVisible()
                        && tab instanceof Labeled button
                        && button.getText().equals("Numbers"));
        type("3/4");
        assertThat(read(offered)).isFalse();
        click("View");
        click("Panes");
        click("Tree of numbers and number line");
        assertThat(marks(SHEET, mark -> mark.role() == Role.CURRENT))
                .extracting(WindowFixture::text)
                .containsExactly("3/4");
        assertThat(read(offered)).isTrue();
    }

    @Test
    void aClickOnANumberShowsItInTheOtherPanes() {
        type("2/3");
        assertThat(words("#thermo-chart")).contains("mean 2/3");
        click("Numbers");
        click(labelled(SHEET, "1/\\omega"));
        assertThat(focus()).isEqualTo("1/omega");
        assertThat(words("#thermo-chart")).contains("mean 1/ω");
        assertThat(marks(SHEET, mark -> mark.role() == Role.CURRENT))
                .extracting(WindowFixture::text)
                .containsExactly("1/\\omega");
        assertThat(formula()).isEqualTo("2/3");
        click(beside(-0.4));
        assertThat(focus()).isEqualTo("2/3");
        keys(KeyCode.DOWN);
        keys(KeyCode.ENTER);
        assertThat(now().pointing().previewed()).isPresent();
    }

    @Test
    void theLineZoomsByClickKeysAndPinchAndItsScaleIsKept() {
        type("omega - 1");
        click("Numbers");
        click("Line");
        click(beside(0.1));
        assertThat(scale()).isEqualTo("1/omega");
        assertThat(marks(SHEET, mark -> text(mark).equals("\\omega - 1 + 1/\\omega")))
                .hasSize(1);
        click(beside(-0.4));
        assertThat(scale()).isEqualTo("1");
        keys(KeyCode.SHORTCUT, KeyCode.MINUS);
        assertThat(scale()).isEqualTo("omega");
        keys(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        assertThat(scale()).isEmpty();
        Node sheet = node(SHEET);
        run(() -> IntStream.range(0, 12)
                .forEach(i -> sheet.fireEvent(new ZoomEvent(
                        ZoomEvent.ZOOM, 0, 0, 0, 0, false, false, false, false, false, false, 1.03, 1, null))));
        assertThat(scale()).isEqualTo("1/omega");
        Slide reopened = LectureReader.read(LectureWriter.write(now().lecture()), Samples.EVALUATOR)
                .lecture()
                .orElseThrow()
                .slide();
        assertThat(reopened.view().get(NumberSettings.KEY)).isEqualTo(new NumberSettings(true, "1/omega"));
    }
}
