package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.hackenbench.explain.Sentence;
import org.hackenbench.explain.TopicId;
import org.hackenbench.figure.Mark;
import org.hackenbench.figure.Point;
import org.hackenbench.figure.Role;
import org.hackenbench.lecture.Examples;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.picture.ThermoSettings;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.Value;
import org.hackenbench.ui.kit.SentenceView;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;
import org.junit.jupiter.api.Test;

class TeachingTest extends WindowFixture {
    @Test
    void hiddenAnswersAreGuessedAndThenRevealedInStages() {
        type("Hackenbush(BR) + Nim(2)");
        keys(KeyCode.SHORTCUT, KeyCode.T);
        keys(KeyCode.PAGE_UP);
        click("#label-moves");
        click("#hide-answers");
        assertThat(words("#value") + words("#position") + words("#thermograph"))
                .doesNotContain("½", "∗", "Left wins", "frac");
        assertThat(marks(
                        "#hasse-view",
                        mark -> Set.of(Role.CURRENT, Role.GREATER, Role.LESS, Role.HALO)
                                .contains(mark.role())))
                .isEmpty();
        assertThat(onCanvas(Role.WINNING)).isEmpty();
        Map.of("1", "Too high.", "0", "Too low.", "1/2", "Confused with the answer.", "½∗2", "Correct!")
                .forEach((guess, verdict) -> {
                    enter("#guess", guess);
                    assertThat(words("#verdict")).isEqualTo(verdict);
                });
        keys(KeyCode.PAGE_DOWN);
        assertThat(words("#outcome")).isEqualTo("Left wins");
        keys(KeyCode.PAGE_DOWN);
        assertThat(marks("#canvas-sheet", mark -> text(mark).equals("\\frac{1}{2}")))
                .hasSize(1);
        keys(KeyCode.PAGE_DOWN);
        assertThat(words("#value-name")).startsWith("½∗2");
        keys(KeyCode.PAGE_DOWN);
        assertThat(onCanvas(Role.WINNING)).isNotEmpty();
        keys(KeyCode.PAGE_DOWN);
        assertThat(now().lecture().current()).isOne();
    }

    @Test
    void aSentenceInsideAnotherKeepsTheStopAfterIt() {
        Sentence.Maths star = Sentence.math(Game.nimber(1));
        Function<Object, Double> width = filling -> read(() ->
                SentenceView.of(Sentence.of("Play {}. Then wait.", filling)).prefWidth(-1));
        assertThat(width.apply(Sentence.of("{}", star))).isEqualTo(width.apply(star));
    }

    @Test
    void theMovesOfATypedGameAreNotListedInAscii() {
        type("{1|^}");
        Node list = node("#moves-right");
        assertThat(read(() -> list.lookupAll(".figure-row").stream()
                        .map(Node::getAccessibleText)
                        .toList()))
                .contains("move to ↑, leaves ↑");
    }

    @Test
    void aDerivationIsSteppedTriedAndPlayed() {
        type("^ + *");
        click("#why");
        assertThat(words("#explain-text")).contains("{∗, ↑ | 0, ↑}");
        click("#try-the-next-step");
        click("OK");
        assertThat(words("#explain-text")).startsWith("No.");
        click("#back");
        keys(KeyCode.PAGE_DOWN);
        assertThat(words("#explain-text")).contains("is dominated by 0");
        click("Is ↑ ≥ 0?");
        assertThat(words("#compare-verdict")).isEqualTo("G > H");
        click("#play-the-difference");
        assertThat(now().analysis().value().known().flatMap(Value::canonical)).contains(Game.UP);
        assertThat(words("#caption")).isEqualTo("Playing ^ + 0");
        assertThat(words("#standing")).startsWith("Left to move.");
    }

    @Test
    void everyBraceFormOfTheLecturesStepsToItsValue() {
        click("#explain");
        for (List<String> row : Samples.table("vectors/lectures.tsv").stream()
                .filter(row -> row.get(0).startsWith("{"))
                .toList()) {
            type(row.get(0));
            while (!read(node("#explain-next", Button.class)::isDisabled)) {
                keys(KeyCode.PAGE_DOWN);
            }
            assertThat(words("#explain-text"))
                    .as(row.get(0))
                    .containsAnyOf("canonical", "simplicity rule", "is zero", "whoever starts loses", "second player");
            assertThat(value()).isEqualTo(Samples.value(row.get(1)));
        }
    }

    @Test
    void aLinkLeadsOnToTheSizeOfAnInfinitesimalWhoseLongTitlePushesNoButtonOut() {
        type("Hackenbush(\"B[R]\")");
        click("#explain");
        click(TopicId.INFINITESIMAL.title());
        keys(KeyCode.PAGE_DOWN);
        assertThat(words("#explain-text")).contains("the difference");
        run(() -> node("#topic", MenuButton.class)
                .setText(TopicId.INFINITESIMAL.title().repeat(3)));
        Node more = node("#more-" + PaneNavigation.TABS);
        Region card = node("#" + PaneNavigation.TABS, Region.class);
        assertThat(read(() -> more.getBoundsInParent().getMaxX())).isLessThanOrEqualTo(read(card::getWidth));
    }

    @Test
    void theTreeOpensOnDemandAndIsLinked() {
        type("{5|-3}");
        click("#tree");
        hover(labelled("#tree-view", "5"));
        assertThat(value()).isEqualTo(Game.of(5));
        click(labelled("#tree-view", "5"));
        assertThat(marks("#tree-view", mark -> text(mark).equals("4"))).hasSize(1);
    }

    @Test
    void nodesAndCellsAreChosen() {
        click(labelled("#hasse-view", "0"));
        assertThat(value()).isEqualTo(Game.ZERO);
        holding(KeyCode.SHIFT, () -> click(labelled("#hasse-view", "{*}")));
        assertThat(words("#hasse-remark")).isEqualTo("0 ‖ ∗; join ½, meet −½");
        click("#order");
        click("256 forms → 36 → 22 values");
        click(middle(marks("#hasse-view", mark -> "form7".equals(mark.pick())).get(0)));
        assertThat(marks("#hasse-view", mark -> mark.role() == Role.EMPHASIS)).hasSize(9);
        click("#simplify");
        assertThat(words("#explain-text")).contains("{−1 | 1}");
    }

    @Test
    void theThermographIsBuiltCooledProbedAndOverlaid() {
        type("{2|-2} + {1|0}");
        choose("Lay the parts over their sum");
        assertThat(now().view().get(ThermoSettings.KEY).parts()).isTrue();
        type("{2|-2}");
        keys(KeyCode.DIGIT4);
        Set<String> stages = new HashSet<>();
        choose("Build it stage by stage");
        stages.add(words("#thermo-remark"));
        for (int i = 0; i < 2; i++) {
            click("#the-next-stage");
            stages.add(words("#thermo-remark"));
        }
        assertThat(stages).hasSize(3);
        keys(KeyCode.PAGE_DOWN);
        Point middle = centre("#thermo-chart");
        drag(middle.plus(400, 100), middle.plus(400, 14));
        assertThat(words("#thermo-chart")).contains("A line at temperature 1 shows the game cooled to ±1");
        click(middle.plus(-read(node("#thermo-chart", Region.class)::getHeight) / 2 + 90, 0));
        assertThat(now().pointing().lit().orElseThrow().player()).isEqualTo(Player.LEFT);
    }

    private void choose(String item) {
        click("#build-and-overlay");
        click(item);
    }

    @Test
    void theThermographOfAColdGameHasALensOrWallsBelowZero() {
        type("1/2 + ^*");
        assertThat(words("#thermo-chart")).contains("A lens", "↑∗, is less than ↑3 and greater than ↓");
        type("3/4");
        assertThat(words("#thermo-chart")).contains("temperature −1/4").doesNotContain("A lens");
        hover(centre("#thermo-chart"));
        assertThat(words("#thermo-reading")).startsWith("1/2 at t = −");
    }

    @Test
    void slidesAreAddedNamedReorderedAndKeptInAFile() {
        click("#new-slide");
        keys(KeyCode.F2);
        fill("#slide-text", "A caption");
        fill("#slide-title", "Mine");
        click("#slide");
        assertThat(words("#caption")).isEqualTo("A caption");
        drag(centre("#slide-card-2"), centre("#slide-card-1").plus(0, -20));
        Lecture lecture = now().lecture();
        assertThat(lecture.slides()).extracting(slide -> slide.words().title()).containsExactly("Mine", "");
        keys(KeyCode.SHORTCUT, KeyCode.Q);
        click("Cancel");
        assertThat(read(stage::isShowing)).isTrue();
        run(() -> window.document().save(folder.resolve("a.hbench"), () -> {}, () -> {}));
        keys(KeyCode.SHORTCUT, KeyCode.N);
        click("Lectures");
        click(Examples.TITLES.get(0));
        assertThat(now().slide().words().title()).isEqualTo("Hackenbush");
        run(() -> window.document().open(folder.resolve("a.hbench")));
        assertThat(now().lecture()).isEqualTo(lecture);
    }

    @Test
    void theExportDialogPreviewsCopiesAndRemembers() {
        type("Domineering(2x3)");
        click("#export");
        assertThat(marks("#export-preview", Mark::isFormula)).hasSize(1);
        click("#export-values");
        assertThat(marks("#export-preview", mark -> !text(mark).isEmpty())).isEmpty();
        click("#export-kind");
        click("TikZ picture (.tikz)");
        click("Copy");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .startsWith("% Hackenbench")
                .contains("\n\\begin{tikzpicture}");
        assertThat(context.settings().flag("export.values", true)).isFalse();
    }

    @Test
    void helpShowsTheKeys() {
        keys(KeyCode.F1);
        assertThat(words("#help")).contains("Drag from the ground or a vertex");
    }

    @Test
    void anUnexpectedExceptionIsLoggedToldAndAutosaved() {
        type("Nim(9)");
        run(() -> window.survive(new IllegalStateException("surprise")));
        assertThat(words("#notices")).contains("Hackenbench failed");
        assertThat(folder.resolve("errors.log")).content().contains("surprise");
        assertThat(folder.resolve("recovery")).isDirectoryContaining("glob:**.hbench");
    }

    @Test
    void anUnfinishedFormulaIsNotLeftSilently() {
        fill("#formula", "Nim(3) +");
        keys(KeyCode.SHORTCUT, KeyCode.T);
        assertThat(words("#notices")).contains("not kept: Nim(3) +");
    }
}
