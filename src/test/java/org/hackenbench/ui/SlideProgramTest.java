package org.hackenbench.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.explain.Explanation;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.lecture.Question;
import org.hackenbench.lecture.Slide;
import org.hackenbench.lecture.file.LectureReader;
import org.hackenbench.lecture.file.LectureWriter;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.plain.Samples;
import org.hackenbench.slide.SlidePicture;
import org.hackenbench.slide.SlideState;
import org.hackenbench.text.Wording;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.text.MarkupArea;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.ExerciseCommands;
import org.junit.jupiter.api.Test;

/** The window behaves as a slide program does. */
class SlideProgramTest extends WindowFixture {
    private void heaps(int count) {
        run(() -> context.bench()
                .open(new Lecture(
                        IntStream.rangeClosed(1, count)
                                .mapToObj(n -> Slide.of("Heap " + n, Samples.drawn("Nim(" + n + ")")))
                                .toList(),
                        0)));
    }

    private String order() {
        return now().lecture().slides().stream()
                .map(slide -> slide.formula().replaceAll("Nim|[()]", ""))
                .collect(joining(" "));
    }

    @Test
    void theKeysActOnTheSelectedThumbnails() {
        heaps(4);
        click("#slide-card-2");
        keys(KeyCode.SHORTCUT, KeyCode.PAGE_DOWN);
        assertThat(now().lecture().current()).isEqualTo(2);
        keys(KeyCode.DELETE);
        assertThat(order()).isEqualTo("1 2 4");
        holding(KeyCode.SHORTCUT, () -> click("#slide-card-1"));
        keys(KeyCode.SHORTCUT, KeyCode.C);
        click("#slide-card-2");
        keys(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(order()).isEqualTo("1 2 1 4 4");
        keys(KeyCode.SHORTCUT, KeyCode.X);
        assertThat(order()).isEqualTo("1 2 4");
        keys(KeyCode.HOME);
        keys(KeyCode.SHIFT, KeyCode.DOWN);
        keys(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(order()).isEqualTo("1 2 1 2 4");
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(order()).isEqualTo("1 2 4");
    }

    @Test
    void severalSlidesAreDraggedInTheOverviewAndPastedIntoAnotherLecture() {
        heaps(4);
        keys(KeyCode.J);
        Node overview = node("#overview");
        IntFunction<Point> card = n -> read(() -> {
            Node one = overview.lookup("#slide-card-" + n);
            Bounds at = one.localToScreen(one.getLayoutBounds());
            return new Point(at.getCenterX(), at.getCenterY());
        });
        holding(KeyCode.SHIFT, () -> click(card.apply(2)));
        drag(card.apply(1), card.apply(3).plus(40, 0));
        assertThat(order()).isEqualTo("3 1 2 4");
        keys(KeyCode.SHORTCUT, KeyCode.C);
        keys(KeyCode.ESCAPE);
        heaps(1);
        keys(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(order()).isEqualTo("1 1 2");
    }

    @Test
    void duringALectureTheOverviewJumpsOnlyWhenASlideIsChosen() {
        heaps(12);
        keys(KeyCode.F5);
        keys(KeyCode.J);
        write("11");
        keys(KeyCode.LEFT);
        keys(KeyCode.DELETE);
        assertThat(now().lecture().current()).isZero();
        keys(KeyCode.ENTER);
        assertThat(now().slide().formula()).isEqualTo("Nim(10)");
        keys(KeyCode.RIGHT);
        assertThat(now().slide().formula()).isEqualTo("Nim(11)");
    }

    @Test
    void rehearsingLeavesHideInTheFile() {
        click("#hide-answers");
        IntStream.range(0, 3).forEach(i -> keys(KeyCode.PAGE_DOWN));
        assertThat(now().shows(Reveal.VALUE)).isTrue();
        run(() -> window.document().save(folder.resolve("a.hbench"), () -> {}, () -> {}));
        assertThat(folder.resolve("a.hbench")).content().contains("\"reveal\": \"nothing\"");
    }

    @Test
    void aNewSlideInALectureIsABlankBoardForInkOfAnyColour() {
        keys(KeyCode.F5);
        keys(KeyCode.SHORTCUT, KeyCode.T);
        assertThat(Stream.of("#slide-words", "#slide-footer")
                        .flatMap(sheet -> marks(sheet, mark -> text(mark).matches(".*\\p{L}.*")).stream()))
                .isEmpty();
        for (KeyCode colour : List.of(KeyCode.B, KeyCode.R, KeyCode.G, KeyCode.N)) {
            keys(KeyCode.SHIFT, colour);
            drag(centre("#audience"), centre("#audience").plus(80, -80));
        }
        assertThat(marks(".ink", any -> true))
                .extracting(Mark::role)
                .containsExactly(Role.LEFT, Role.RIGHT, Role.NEUTRAL, Role.INK);
        Lecture written = now().lasting();
        assertThat(LectureReader.read(LectureWriter.write(written), Samples.EVALUATOR)
                        .lecture())
                .contains(written);
        keys(KeyCode.ESCAPE);
        assertThat(List.of(now().isPresenting(), now().lecture().current())).containsExactly(true, 0);
    }

    @Test
    void theEndOfALectureShowsNoPrivateNotes() {
        click("#slide");
        click("#private-notes");
        fill("#slide-notes", "The answer is a half");
        Node notes = node(".notes-editor");
        keys(KeyCode.F5);
        keys(KeyCode.ESCAPE);
        assertThat(node("#slide-title")).isNotNull();
        assertThat(read(notes::isVisible)).isFalse();
    }

    @Test
    void aSlideOfWordsHasNoDrawingToolsAndNoFormula() {
        Node blue = node("#blue");
        run(() -> context.bench()
                .open(Lecture.of(Slide.of("Rules", Samples.drawn("Hackenbush(\"\")"))
                        .worded(words -> words.withText("Cut an edge.")))));
        assertThat(node("#slide-text", MarkupArea.class).getText()).isEqualTo("Cut an edge.");
        assertThat(formula()).isEmpty();
        assertThat(read(() -> blue.getParent().getParent().isVisible())).isFalse();
    }

    @Test
    void aNewSlideIsEmptyButHasGroundToDrawOn() {
        keys(KeyCode.SHORTCUT, KeyCode.T);
        click(ground().plus(0, -90));
        assertThat(formula()).isEmpty();
        drag(ground(), ground().plus(0, -90));
        assertThat(value()).isEqualTo(Game.of(1));
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(now().slide().isEmpty()).isTrue();
    }

    @Test
    void theArgumentAndItsStepAreChosenInSlideView() {
        type("{2|0}");
        click("#slide");
        click("#slide-explain");
        click("#argument");
        click(TopicId.TEMPERATURE.title());
        click("#step");
        click(read(() -> node("#step", MenuButton.class).getItems().get(1).getText()));
        Explanation all =
                PaneProviders.EXPLAIN.explanation(now(), Samples.EVALUATOR).orElseThrow();
        assertThat(marks("#explain-figure", any -> true).stream()
                        .map(Mark::figure)
                        .flatMap(Wording::sentences))
                .contains(Wording.sentence(all.steps().get(1).words().run()).orElseThrow());
        assertThat(SlidePicture.stages(SlideState.of(now().slide()), Samples.EVALUATOR))
                .hasSize(all.steps().size() - 1);
        click("#step");
        click("This step only");
        assertThat(SlidePicture.stages(SlideState.of(now().slide()), Samples.EVALUATOR))
                .hasSize(1);
    }

    @Test
    void aSentenceIsOverwrittenInEverySlideAndInNewOnes() {
        heaps(2);
        click("#slide");
        click("#sentences");
        fill("#instead-of-first-player-wins", "Wer beginnt, gewinnt");
        click("#every-slide");
        click("OK");
        keys(KeyCode.SHORTCUT, KeyCode.T);
        type("Nim(5)");
        assertThat(now().lecture().slides())
                .hasSize(3)
                .allMatch(slide -> slide.words().wording().instead().size() == 1);
        assertThat(marks("#slide-footer", mark -> text(mark).equals("Wer beginnt, gewinnt")))
                .hasSize(1);
    }

    @Test
    void enterStraightAfterFastTypingTakesNoCompletion() {
        fill("#formula", "Nim");
        TextField field = node("#formula", TextField.class);
        assertThat(read(() -> Window.getWindows().size()))
                .as("names are suggested")
                .isEqualTo(2);
        run(() -> {
            field.appendText("(7,7,7)");
            field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        });
        assertThat(now().slide().formula()).isEqualTo("Nim(7,7,7)");
        assertThat(formula()).isEqualTo("Nim(7,7,7)");
    }

    @Test
    void theFirstScreenIsCalm() {
        assertThat(read(() -> ((MenuBar) stage.getScene().lookup(".menu-bar")).getMenus()))
                .hasSizeLessThanOrEqualTo(6);
        assertThat(read(() -> controls(stage.getScene().getRoot()))).isBetween(20L, 34L);
    }

    private static long controls(Node node) {
        if (!node.isVisible() || node instanceof MenuBar) {
            return 0;
        }
        if (node instanceof ButtonBase || node instanceof TextInputControl || node instanceof ScrollPane) {
            return 1;
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .mapToLong(SlideProgramTest::controls)
                        .sum()
                : 0;
    }

    @Test
    void aRestartOffersTheLastLectureWhichHeadsTheList() {
        heaps(3);
        run(() -> window.document().save(folder.resolve("week3.hbench"), () -> {}, () -> {}));
        run(stage::hide);
        start(context.settings());
        assertThat(words("#last-lecture")).contains("week3.hbench");
        click("#open-it");
        assertThat(order()).isEqualTo("1 2 3");
        click("#lectures");
        assertThat(read(() ->
                        node("#lectures", MenuButton.class).getItems().get(0).getText()))
                .endsWith("week3.hbench");
    }

    @Test
    void aChooserOverADialogLeavesTheWindowMaximized() {
        run(() -> stage.setMaximized(true));
        click("#export");
        run(() -> Dialogs.choosing(() -> {
            stage.setMaximized(false);
            return "";
        }));
        assertThat(read(stage::isMaximized)).isTrue();
    }

    @Test
    void aNumberAndEnterJumpDuringALectureAndRevealNothing() {
        heaps(12);
        run(() -> context.bench().slides().hideAll(true));
        keys(KeyCode.F5);
        Stream.of(KeyCode.DIGIT4, KeyCode.DIGIT4, KeyCode.ENTER).forEach(this::keys);
        assertThat(List.of(now().lecture().current(), now().view().reveal())).containsExactly(0, Reveal.NOTHING);
        Stream.of(KeyCode.DIGIT3, KeyCode.ESCAPE, KeyCode.DIGIT1, KeyCode.DIGIT2)
                .forEach(this::keys);
        assertThat(PaneNavigation.enlarged(now())).isEmpty();
        keys(KeyCode.ENTER);
        assertThat(List.of(now().lecture().current(), now().isPresenting())).containsExactly(11, true);
    }

    @Test
    void theNamesOfADifferenceAreThoseOfTheTypedGames() {
        type("Domineering(2x3) - {2|-1}");
        keys(KeyCode.F2);
        click("#part-names");
        write("G, H");
        assertThat(now().naming().whole().orElseThrow().spell(Format.TEXT)).isEqualTo("G - H");
        assertThat(((TextField) node("#part-names")).getText()).isEqualTo("G, H");
        type("A := {1|0}; B := {2|0}; A - B");
        assertThat(now().naming().whole().orElseThrow().spell(Format.TEXT)).isEqualTo("A - B");
    }

    @Test
    void aQuestionLeavesTheThumbnailsWhereTheyAre() {
        heaps(2);
        Point before = centre("#slide-card-1");
        run(() -> new ExerciseCommands(context.bench()).ask(Question.WINNER));
        assertThat(words("#question")).contains("Who wins");
        assertThat(centre("#slide-card-1")).isEqualTo(before);
    }
}
