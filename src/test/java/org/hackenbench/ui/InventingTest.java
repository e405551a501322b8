package org.hackenbench.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.lecture.file.LectureWriter;
import org.hackenbench.picture.TableSettings;
import org.hackenbench.plain.Samples;
import org.junit.jupiter.api.Test;

class InventingTest extends WindowFixture {
    private static final String HALF = "Half(n) := {Half(n-k) for k in 1..n/2}";

    private void define(String text) {
        keys(KeyCode.SHORTCUT, KeyCode.G);
        fill("#slide-definitions", text);
        click("OK");
    }

    private String tableWords() {
        return marks("#table-figure", mark -> true).stream()
                .map(WindowFixture::text)
                .collect(joining(" "));
    }

    @Test
    void aRuleIsDefinedTabulatedChangedAndSaved() {
        define(HALF);
        type("Half(12)");
        assertThat(value()).isEqualTo(Samples.value("*6"));
        keys(KeyCode.SHORTCUT, KeyCode.B);
        List<Mark> lit = marks("#table-figure", mark -> mark.role() == Role.LIT);
        assertThat(lit).hasSize(5);
        assertThat(tableWords()).contains("Shaded: P-positions.", "Arrows: winning moves.");
        click(middle(lit.get(3)));
        assertThat(formula()).isEqualTo("Half(7)");
        assertThat(tableWords()).contains("Shaded: P-positions.").doesNotContain("Arrows");
        define(HALF.replace("n/2", "n"));
        assertThat(value()).isEqualTo(Samples.value("*7"));
        assertThat(marks("#table-figure", mark -> mark.role() == Role.LIT)).hasSize(1);
        Slide opened = LectureReader.read(LectureWriter.write(now().lecture()), Samples.EVALUATOR)
                .lecture()
                .orElseThrow()
                .slide();
        assertThat(opened.definitions()).isEqualTo(now().slide().definitions());
        assertThat(opened.view().get(TableSettings.KEY)).isEqualTo(now().view().get(TableSettings.KEY));
        assertThat(opened.parts()).isEqualTo(now().parts());
    }

    @Test
    void aNameOfAnotherSlideIsTracedToIt() {
        define(HALF);
        keys(KeyCode.SHORTCUT, KeyCode.T);
        type("Half(3)");
        assertThat(read(() -> stage.getScene().getRoot().lookupAll(".label").stream()
                        .filter(Label.class::isInstance)
                        .map(label -> ((Label) label).getText())
                        .toList()))
                .anyMatch(text -> text != null && text.startsWith("Slide 1 defines it"));
    }

    @Test
    void theGalleryFindsANameBeforeAWordOfTheRules() {
        click("#add-a-game");
        enter("#search", "col");
        assertThat(formula()).contains("Col(");
        click("#add-a-game");
        fill("#search", "pin");
        assertThat(words(".gallery-kind")).isEqualTo("Heaps");
        click("Kayles");
        assertThat(formula()).contains("Kayles(9)");
    }

    @Test
    void aFaultIsNamedAndCannotLand() {
        keys(KeyCode.SHORTCUT, KeyCode.G);
        fill("#slide-definitions", "Half(n) := {Half(m)}");
        assertThat(words("#definitions-fault")).contains("unknown name m");
        assertThat(read(node("OK")::isDisabled)).isTrue();
    }

    @Test
    void aNameThatHidesTheLecturesIsPointedOut() {
        keys(KeyCode.SHORTCUT, KeyCode.G);
        fill("#lecture-definitions", "G := 1");
        fill("#slide-definitions", "G := 2");
        assertThat(words("#definitions-fault")).isEqualTo("This slide uses its own G, and not the lecture's.");
        click("OK");
        type("G");
        assertThat(value()).isEqualTo(Samples.value("2"));
    }

    @Test
    void aMoveIsDrawn() {
        keys(KeyCode.SHORTCUT, KeyCode.G);
        click("Draw a move…");
        click(middle(marks("#move-after", mark -> mark.role() == Role.SQUARE).get(1)));
        enter("#move-name", "Leap");
        String defined = read(node("#lecture-definitions", TextArea.class)::getText);
        assertThat(defined).startsWith("Leap := BoardGame(\"xo.>.xx N W E S\", \"ox.>.oo");
        click("OK");
        keys(KeyCode.SHORTCUT, KeyCode.T);
        type("Leap(\"xo.\") + Leap(2x3)");
        assertThat(value()).isEqualTo(Samples.value("1"));
    }

    @Test
    void rightsMoveIsLeftsTurned() {
        keys(KeyCode.SHORTCUT, KeyCode.G);
        click("Draw a move…");
        List.of("N", "W", "S").forEach(this::click);
        click("#move-right");
        click("Right has it with the colours exchanged, and turned by a right angle");
        enter("#move-name", "Leap");
        click("OK");
        type("Leap(\"o|x|.\")");
        assertThat(value()).isEqualTo(Samples.value("-1"));
        type("Leap(\"ox.\")");
        assertThat(value()).isEqualTo(Samples.value("0"));
    }

    @Test
    void aTableIsRevealedCellByCellAndALongOneIsPlotted() {
        type("Subtraction([2], 5)");
        keys(KeyCode.SHORTCUT, KeyCode.B);
        click("Show");
        click("Cell by cell");
        assertThat(marks("#table-figure", mark -> mark.role() == Role.LIT)).hasSize(1);
        click("Next cell");
        assertThat(marks("#table-figure", mark -> mark.role() == Role.LIT)).hasSize(2);
        click("Show");
        click("Cell by cell");
        enter("#table-formula", "grundy(Kayles(n)) for n in 0..900");
        assertThat(words("#table-chart")).contains("From 71 on, the period is 12.");
    }
}
