package org.hackenbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.figure.Rect;
import org.hackenbench.lecture.Question;
import org.hackenbench.pane.MovesPane;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.plain.Samples;
import org.hackenbench.ui.kit.FigurePane;
import org.hackenbench.workbench.ExerciseCommands;
import org.junit.jupiter.api.Test;

/** A screen reader finds a name for all that takes the keyboard or a click, in every window, dialog and pop-over. */
class NamesTest extends WindowFixture {
    private static final Set<AccessibleRole> HOLDERS =
            Set.of(AccessibleRole.TEXT_FIELD, AccessibleRole.TEXT_AREA, AccessibleRole.COMBO_BOX);

    private final Set<String> faults = new TreeSet<>();

    private static String text(Node node) {
        return Strings.nullToEmpty((String) node.queryAccessibleAttribute(AccessibleAttribute.TEXT));
    }

    /** The text of a field is what it holds, so its name must be a label, which JavaFX reads only in a scene. */
    private static boolean isNamed(Node node) {
        boolean labelled = node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) instanceof Label label
                && label.getScene() != null
                && !label.getText().isBlank();
        return HOLDERS.contains(node.getAccessibleRole())
                ? labelled && node.getAccessibleText() == null
                : labelled || text(node).codePoints().anyMatch(Character::isLetterOrDigit);
    }

    private void walk(Node node) {
        if (!node.isVisible() || node.isMouseTransparent()) {
            return;
        }
        boolean used = node.isFocusTraversable()
                || node instanceof ButtonBase
                || node.getOnMouseClicked() != null
                || node instanceof FigurePane;
        if (used && !isNamed(node)) {
            faults.add(node + " in " + node.getParent());
        }
        // The inside of a field or a button is that control's own affair.
        if (node instanceof Parent parent
                && !(node instanceof ButtonBase)
                && !HOLDERS.contains(node.getAccessibleRole())) {
            parent.getChildrenUnmodifiable().forEach(this::walk);
        }
    }

    private void check(String inSight) {
        assertThat(node(inSight)).isNotNull();
        run(() -> Window.getWindows().forEach(window -> walk(window.getScene().getRoot())));
    }

    private void checkAndClose(String inSight) {
        check(inSight);
        Window window = node(inSight).getScene().getWindow();
        run(window::hide);
        run(stage::requestFocus);
    }

    private void command(String words) {
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        enter("#search", words);
    }

    private String spoken(String query) {
        Node node = node(query);
        return read(() -> text(node));
    }

    @Test
    void everythingHasAName() {
        type("{3,1|-2} + Hackenbush(BRG)");
        workbench();
        dialogs();
        slides();
        assertThat(faults).isEmpty();
    }

    private void workbench() {
        for (PaneProvider tab : PaneProviders.docked(PaneProvider.Dock.TAB)) {
            run(() -> PaneNavigation.open(context.bench(), tab));
            check("#canvas-sheet");
        }
        run(() -> PaneNavigation.open(
                context.bench(), PaneProviders.withId(MovesPane.ID).orElseThrow()));
        for (KeyCode mode : List.of(KeyCode.M, KeyCode.P, KeyCode.H, KeyCode.I)) {
            keys(mode);
            check("#canvas-sheet");
            keys(mode == KeyCode.I ? KeyCode.ESCAPE : mode);
        }
        click("#order");
        click("A typed list of games");
        check("#hasse-entry");
        fill("#formula", "Nmi(3)");
        check("#sign-star");
        keys(KeyCode.ESCAPE);
        for (Question question : Question.values()) {
            run(() -> new ExerciseCommands(context.bench()).ask(question));
            check("#canvas-sheet");
        }
        run(() -> new ExerciseCommands(context.bench()).ask(Question.NONE));
        run(() -> context.bench().view(view -> view.with(Reveal.MOVES)));
    }

    private void dialogs() {
        click("#add-a-game");
        checkAndClose(".gallery-item");
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        checkAndClose("#search-results");
        keys(KeyCode.F1);
        checkAndClose("#help");
        click("#more-value");
        click("Open it piece by piece…");
        checkAndClose(".tree-view");
        click("#build-and-overlay");
        click("Pin a typed game…");
        checkAndClose("#reply");
        keys(KeyCode.SHORTCUT, KeyCode.G);
        click("#draw-a-move");
        checkAndClose("#move-before");
        checkAndClose("#slide-definitions");
        keys(KeyCode.SHORTCUT, KeyCode.E);
        check("#export-kind");
        run(node("#export-diagram", ChoiceBox.class).getSelectionModel()::selectLast);
        checkAndClose("#notes-title");
        command("title, author");
        checkAndClose("#lecture-commands");
    }

    private void slides() {
        keys(KeyCode.F2);
        fill("#slide-text", "$\\nothing$");
        click("#private-notes");
        keys(KeyCode.SHORTCUT, KeyCode.F);
        PaneProviders.ALL.forEach(pane -> {
            click("#slide-" + pane.id());
            check("#slide-notes");
        });
        click("#sentences");
        checkAndClose("#only-mine");
        keys(KeyCode.F5);
        keys(KeyCode.J);
        check("#overview");
        keys(KeyCode.ESCAPE);
        keys(KeyCode.SHIFT, KeyCode.W);
        click("#audience");
        check("#ink-label");
        keys(KeyCode.ESCAPE);
        run(() -> context.screens().set(List.of(new Rect(0, 0, 1280, 720), new Rect(1280, 0, 1920, 480))));
        keys(KeyCode.B);
        check("#lecturer");
        keys(KeyCode.B);
        run(() -> context.bench().edit(slide -> slide.withParts(Samples.drawn("Nim(1)"))));
        keys(KeyCode.ESCAPE);
        check("Discard");
    }

    @Test
    void aNameSaysWhatIsShownNow() {
        type("Chomp(2x3) + Hackenbush(BR)");
        assertThat(spoken("#formula")).isEqualTo(formula());
        assertThat(spoken("#canvas-sheet")).contains("2 parts", "Chomp with 2 rows of 3 squares", "Hackenbush");
        type("{3|1}");
        assertThat(spoken("#value-figure")).contains("2", "Left wins");
        assertThat(spoken("#thermo-chart")).contains("mean 2 and temperature 1");
        assertThat(spoken("#order")).isEqualTo("Order: Games born by day 2");
        keys(KeyCode.H);
        assertThat(spoken("#value-figure")).containsIgnoringCase("hidden").doesNotContain("2", "Left wins");
        keys(KeyCode.P);
        assertThat(spoken("#sides")).isEqualTo("Sides: Machine plays Right");
    }
}
