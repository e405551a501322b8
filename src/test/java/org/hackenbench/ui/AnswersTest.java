package org.hackenbench.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.figure.Role;
import org.hackenbench.notation.Format;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.pane.View;
import org.hackenbench.picture.ValueFacts;
import org.hackenbench.plain.Samples;
import org.hackenbench.solve.Value;
import org.hackenbench.topics.Subject;
import org.hackenbench.ui.kit.FigureCanvas;
import org.hackenbench.workbench.Monkey;
import org.hackenbench.workbench.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The window never shows, unmarked, an answer to another position, nor one that is hidden. */
class AnswersTest extends WindowFixture {
    private boolean isFaded(String query) {
        Node node = node(query);
        return read(
                () -> Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(each -> each.getOpacity() < 1));
    }

    /** Every word and formula in the window: texts, tooltips, what a screen reader hears, and what is painted. */
    private static Stream<String> said(Node node) {
        Stream<String> own = Stream.of(
                        spoken(node), node.getAccessibleHelp(), node instanceof Labeled label ? label.getText() : null)
                .filter(Objects::nonNull);
        Stream<String> painted = node instanceof FigureCanvas canvas && !"hasse-view".equals(node.getId())
                ? canvas.painted().marks().stream().map(WindowFixture::text)
                : Stream.empty();
        return !node.isVisible()
                ? Stream.empty()
                : Streams.concat(
                        own,
                        painted,
                        node instanceof Parent parent
                                ? parent.getChildrenUnmodifiable().stream().flatMap(AnswersTest::said)
                                : Stream.empty());
    }

    /** The numbers of a tree's positions, and the lines of the lattice, tell no value. */
    private static String spoken(Node node) {
        return Strings.nullToEmpty((String) node.queryAccessibleAttribute(AccessibleAttribute.TEXT))
                .replaceAll("\\d+ positions|Position \\d+|moves to [\\d, ]+(and \\d+)?|[^.]* covers [^.]*", "");
    }

    private String said() {
        return read(() -> {
            stage.getScene().getRoot().layout();
            return said(stage.getScene().getRoot()).collect(joining("\n"));
        });
    }

    private void put(String text) {
        context.bench()
                .edit(slide -> slide.withParts(
                        Subject.of(Samples.EVALUATOR.unsolved().sum(text)).parts()));
    }

    @Test
    void anOldAnswerIsFadedAtOnceAndThenWithdrawn() {
        type("{-5|-77} + Nim(1)");
        run(jobs::hold);
        List<Node> answers = Stream.of("#value-name", "#hasse-view", "#thermo-chart", "#moves-left")
                .map(this::node)
                .toList();
        assertThat(read(() -> {
                    put("1 + Nim(2)");
                    return answers.stream()
                            .map(node -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                                    .anyMatch(each -> each.getOpacity() < 1))
                            .toList();
                }))
                .containsOnly(true);
        settle();
        assertThat(words("#value") + words("#position") + words("#thermograph") + words("#tabs"))
                .doesNotContain("77", "Right wins")
                .contains("Working…");
        run(jobs::releaseAll);
        assertThat(words("#value-name")).startsWith("1∗2");
        assertThat(isFaded("#value-name")).isFalse();
    }

    @Test
    void aRefusedFormulaTakesTheOldValueAway() {
        type("Nim(2)");
        type("cool(Domineering(10x10),1)");
        assertThat(words("#value-name")).contains("too large to solve");
        assertThat(said()).doesNotContain("∗2", "{*}2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cool({46|-3}, 9)",
                "Nim(32,5)",
                "Hackenbush(BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB)",
                "mean({50|24})",
                "{product(1,30) + 7|}"
            })
    void hidingLeavesNoTraceInAnyTabEvenWhileNoJobRuns(String text) {
        for (PaneProvider tab : PaneProviders.docked(PaneProvider.Dock.TAB)) {
            type("0");
            run(() -> context.bench()
                    .view(view -> view.with(Reveal.MOVES).with(View.Labels.LEFT).withTab(tab.id())));
            type(text);
            assertThat(said()).containsPattern("37|38");
            run(jobs::hold);
            keys(KeyCode.H);
            assertThat(said()).doesNotContainPattern("37|38|Left wins");
            run(jobs::releaseAll);
            keys(KeyCode.SHORTCUT, KeyCode.Z);
            keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
            click("#build-and-overlay");
            click("Build it stage by stage");
            assertThat(said()).doesNotContainPattern("38|37(?!\\))|Left wins|plain mast");
        }
    }

    @Test
    void aFormulaIsKeptIfTheSlideIsLeftWithinTheTypingPause() {
        keys(KeyCode.SHORTCUT, KeyCode.T);
        TextField field = node("#formula", TextField.class);
        run(() -> {
            field.setText("Nim(4)");
            context.bench().show(0);
            window.document().save(folder.resolve("quick.hbench"), () -> {}, () -> {});
        });
        assertThat(now().lecture().slides().get(1).formula()).isEqualTo("Nim(4)");
        assertThat(formula()).isEqualTo(now().slide().formula()).startsWith("Hackenbush");
        assertThat(folder.resolve("quick.hbench")).content().contains("Nim(4)");
    }

    @Test
    void aHugeHeapIsPlayedByTypingWhatIsLeft() {
        type("Nim(1000000)");
        keys(KeyCode.P);
        click("#sides");
        click("Two people");
        click(onCanvas(Role.COUNTER).get(0));
        enter("#reply", "4321");
        assertThat(now().analysis().sum().text()).isEqualTo("Nim(4321)");
    }

    @Test
    void underAMonkeyWhoseJobsEndLateTheValuePaneIsRightOrSaysNothing() {
        Samples samples = new Samples(Long.parseLong(Samples.SEED));
        Monkey monkey = read(() -> new Monkey(samples, context.bench()));
        hover(centre("#formula"));
        run(jobs::hold);
        int answers = 0;
        for (int step = 0; step < 80; step++) {
            read(() -> {
                monkey.act();
                PaneNavigation.open(context.bench(), samples.oneOf(PaneProviders.docked(PaneProvider.Dock.TAB)));
                return true;
            });
            answers += assertValueIsOwn();
            if (step % 4 == 3) {
                run(jobs::releaseAll);
                answers += assertValueIsOwn();
                run(jobs::hold);
            } else {
                run(() -> jobs.releaseOne(samples::below));
                answers += assertValueIsOwn();
            }
        }
        run(jobs::releaseAll);
        assertThat(answers).isGreaterThan(10);
    }

    /** It looks in one turn of the FX thread, since a faded answer gives way to "Working…" by the clock. A slide of words has no pane. */
    private int assertValueIsOwn() {
        return read(() -> stage.getScene().lookup("#value") == null ? 0 : assertShownValue());
    }

    private int assertShownValue() {
        State now = now();
        String shown = words("#value-name");
        if (isFaded("#value-name") || shown.equals("Working…") || shown.equals("Hidden")) {
            return 0;
        }
        assertThat(now.shows(now.followed().isPresent() ? Reveal.PARTS : Reveal.VALUE))
                .isTrue();
        assertThat(shown)
                .as("%s", now.focus())
                .startsWith(ValueFacts.of(new Value.ShortGame(now.subject().value()), now.position(), Optional.empty())
                        .name()
                        .spell(Format.UNICODE));
        return 1;
    }
}
