package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.figure.Rect;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.SlideLayout;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.View;
import org.hackenbench.plain.Samples;
import org.hackenbench.slide.Cover;
import org.hackenbench.slide.Slides;
import org.hackenbench.ui.ink.InkTool;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;

class PresentingTest extends WindowFixture {
    private static final Rect LAPTOP = new Rect(0, 0, 1280, 720);
    private static final Rect PROJECTOR = new Rect(1280, 0, 1920, 480);

    private void screens(Rect... all) {
        run(() -> context.screens().set(List.of(all)));
    }

    private Optional<Window> projector() {
        return read(() -> Window.getWindows().stream()
                .filter(each -> !each.equals(stage) && each.getScene().lookup("#audience") != null)
                .findFirst());
    }

    private boolean inMainWindow(String selector) {
        return read(() -> stage.getScene().lookup(selector) != null);
    }

    private List<String> formulas() {
        return now().lecture().slides().stream().map(Slide::formula).toList();
    }

    private void whatIf(String formula) {
        run(() -> context.bench().edit(slide -> slide.withParts(Samples.drawn(formula))));
    }

    @Test
    void aSlideIsMadeInItsFormAndKeepsItsChoice() {
        type("Domineering(2x3)");
        assertThat(Slides.chosen(now().slide()).panes()).containsExactly("position", "thermograph");
        click("#slide");
        fill("#slide-title", "Both want $\\input{x}$");
        assertThat(words("#slide-hint")).contains("\\input is not among");
        fill("#part-names", "D");
        click("#slide-value");
        click("#arrange-first-large");
        assertThat(now().slide().layout())
                .contains(new SlideLayout(
                        List.of("position", "thermograph", "value"), SlideLayout.Arrangement.FIRST_LARGE));
        assertThat(marks("#thermograph-figure", mark -> text(mark).equals("D"))).isNotEmpty();
    }

    @Test
    void resetReturnsAndKeepMakesANewSlide() {
        type("Nim(3)");
        run(() -> context.bench().edit(slide -> slide.worded(words -> words.withTitle("A heap"))));
        keys(KeyCode.F5);
        whatIf("Nim(4)");
        drag(centre("#audience"), centre("#audience").plus(80, -80));
        assertThat(now().slide().ink()).hasSize(1);
        keys(KeyCode.C);
        assertThat(formulas()).containsExactly("Nim(3)");
        assertThat(now().slide().ink()).as("the ink stays").hasSize(1);
        whatIf("Nim(5)");
        keys(KeyCode.K);
        assertThat(formulas()).containsExactly("Nim(3)", "Nim(5)");
        assertThat(now().slide().words().title()).endsWith("(what if)");
        keys(KeyCode.ESCAPE);
        assertThat(now().isPresenting()).isFalse();
        assertThat(read(() -> Window.getWindows().size()))
                .as("nothing is left to ask about")
                .isOne();
    }

    @Test
    void theEndAsksOnceAboutAllChanges() {
        type("Nim(1)");
        keys(KeyCode.SHORTCUT, KeyCode.T);
        type("Nim(2)");
        for (String answer : List.of("Discard", "Keep as new slides")) {
            keys(KeyCode.F5);
            whatIf("Nim(7)");
            keys(KeyCode.PAGE_DOWN);
            whatIf("Nim(8)");
            keys(KeyCode.ESCAPE);
            click(answer);
            assertThat(formulas())
                    .isEqualTo(
                            answer.equals("Discard")
                                    ? List.of("Nim(1)", "Nim(2)")
                                    : List.of("Nim(1)", "Nim(7)", "Nim(2)", "Nim(8)"));
        }
    }

    @Test
    void aSecondEscapeKeepsBothThePreparedSlideAndItsChange() {
        type("Nim(1)");
        keys(KeyCode.F5);
        whatIf("Nim(7)");
        keys(KeyCode.ESCAPE);
        keys(KeyCode.ESCAPE);
        assertThat(formulas()).containsExactly("Nim(1)", "Nim(7)");
    }

    @Test
    void everyClickerKeyStepsAndAFullStopBlanks() {
        IntStream.range(0, 5).forEach(i -> keys(KeyCode.SHORTCUT, KeyCode.T));
        run(() -> context.bench().show(1));
        keys(KeyCode.SHIFT, KeyCode.F5);
        keys(KeyCode.SHORTCUT, KeyCode.DIGIT4);
        Stream.of(KeyCode.SPACE, KeyCode.ENTER, KeyCode.RIGHT, KeyCode.PAGE_DOWN)
                .forEach(this::keys);
        assertThat(now().lecture().current()).isEqualTo(5);
        assertThat(PaneNavigation.enlarged(now())).isEmpty();
        keys(KeyCode.LEFT);
        write(".");
        assertThat(node("#cover")).isNotNull();
        keys(KeyCode.SPACE);
        assertThat(List.of(now().cover(), now().lecture().current())).containsExactly(Cover.NOTHING, 4);
    }

    @Test
    void escapeLeadsOutOfTheFormulaBarAnEnlargedPaneAndTheLecture() {
        keys(KeyCode.F5);
        keys(KeyCode.SHORTCUT, KeyCode.DIGIT4);
        keys(KeyCode.SHORTCUT, KeyCode.L);
        type("{3|1}");
        keys(KeyCode.C);
        assertThat(now().isWhatIf()).isFalse();
        keys(KeyCode.ESCAPE);
        keys(KeyCode.ESCAPE);
        assertThat(now().isPresenting()).isFalse();
    }

    @Test
    void fullScreenAloneIsNoLecture() {
        run(() -> stage.setFullScreen(true));
        assertThat(now().isPresenting()).isFalse();
        assertThat(node("#formula")).isNotNull();
    }

    @Test
    void aSecondScreenHasTheSlideAndTheLaptopTheSecrets() {
        type("Hackenbush(BR)");
        run(() -> context.bench()
                .edit(slide ->
                        slide.worded(words -> words.withNotes("Take a vote")).viewed(View::hidden)));
        screens(LAPTOP, PROJECTOR);
        keys(KeyCode.F5);
        Window slide = projector().orElseThrow();
        assertThat(read(() -> List.of(slide.getX(), slide.getWidth()))).containsExactly(1280.0, 640.0);
        assertThat(context.slides().shape().get().width()).as("4:3").isEqualTo(960);
        assertThat(words("#notes")).isEqualTo("Take a vote");
        assertThat(words("#next-click")).isEqualTo("Left wins");
        assertThat(marks("#next-picture", mark -> text(mark).equals("Left wins")))
                .hasSize(1);
        assertThat(words("#private-answer")).contains("½", "cut the blue edge");
        assertThat(read(() -> slide.getScene().lookup("#notes"))).isNull();
        assertThat(read(() -> ((FigureCanvas) slide.getScene().lookup("#position-figure"))
                        .painted()
                        .marks()))
                .isNotEmpty()
                .noneMatch(mark -> text(mark).contains("frac"));
        run(() -> context.bench()
                .edit(open -> open.with(new SlideLayout(List.of("equation"), SlideLayout.Arrangement.ROW))));
        assertThat(marks("#equation-figure", mark -> mark.role() == Role.RIGHT)).isNotEmpty();
        keys(KeyCode.X);
        assertThat(read(slide::getX)).isZero();
        assertThat(read(stage::getX)).isGreaterThanOrEqualTo(1280);
    }

    @Test
    void unpluggingLosesNothingAndShowsNoNotes() {
        screens(LAPTOP, PROJECTOR);
        keys(KeyCode.F5);
        whatIf("Nim(6)");
        screens(LAPTOP);
        assertThat(projector()).isEmpty();
        assertThat(List.of(inMainWindow("#audience"), inMainWindow("#lecturer")))
                .containsExactly(true, false);
        screens(LAPTOP, PROJECTOR);
        assertThat(projector()).isPresent();
        assertThat(now().isWhatIf()).isTrue();
        assertThat(formulas()).containsExactly("Nim(6)");
    }

    @Test
    void aPaneIsClosedAndBroughtBack() {
        click("#more-hasse");
        click("Close this pane");
        assertThat(inMainWindow("#hasse-view")).isFalse();
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        enter("#search", "panes hasse");
        assertThat(marks("#hasse-view", any -> true)).isNotEmpty();
    }

    @Test
    void hidingEverySlideIsKeptInEachAndNeverReveals() {
        keys(KeyCode.SHORTCUT, KeyCode.T);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.H);
        keys(KeyCode.H);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.H);
        keys(KeyCode.SHORTCUT, KeyCode.T);
        assertThat(now().lasting().slides())
                .hasSize(3)
                .allMatch(slide -> slide.view().reveal() == Reveal.NOTHING);
    }

    @Test
    void anUnfinishedLabelStaysWithItsSlideAndPlayTakesThePen() {
        keys(KeyCode.SHORTCUT, KeyCode.T);
        keys(KeyCode.F5);
        keys(KeyCode.SHIFT, KeyCode.W);
        click("#audience");
        fill("#ink-label", "guess");
        keys(KeyCode.PAGE_DOWN);
        assertThat(now().lecture().slides())
                .extracting(slide -> slide.ink().size())
                .containsExactly(1, 0);
        keys(KeyCode.P);
        assertThat(context.tools().ink().get()).contains(InkTool.PEN);
    }

    @Test
    void aPartThatWasMovedInLosesItsName() {
        type("Nim(2) + Nim(3)");
        run(() -> context.bench().edit(slide -> slide.with(slide.setup().named(List.of("G", "H")))));
        run(() -> context.matches().restart(Player.LEFT, Optional.of(Player.LEFT)));
        until(() -> context.bench().now().match().orElseThrow().cursor() == 1);
        assertThat(now().naming().whole().orElseThrow().spell(Format.TEXT)).isEqualTo("G + H'");
    }

    @Test
    void addingAGameBringsTheTableToASlideOfText() {
        keys(KeyCode.SHORTCUT, KeyCode.T);
        run(node("#slides")::requestFocus);
        keys(KeyCode.F2);
        fill("#slide-text", "Words");
        assertThat(Slides.chosen(now().slide()).panes()).isEmpty();
        add("Hackenbush");
        assertThat(Slides.chosen(now().slide()).panes()).containsExactly("position");
    }
}
