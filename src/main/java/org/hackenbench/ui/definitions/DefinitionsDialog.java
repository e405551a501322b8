package org.hackenbench.ui.definitions;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hackenbench.explain.Sentence;
import org.hackenbench.lang.Definitions;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Lecture;
import org.hackenbench.notation.Definition;
import org.hackenbench.notation.DefinitionTex;
import org.hackenbench.notation.NotationException;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Delay;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.MathText;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.DefinitionCommands;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.JobSlot;

/** The definitions of the open slide and of the whole lecture. They are typeset as they are typed, and land together. */
public final class DefinitionsDialog {
    private static final List<String> EXAMPLES = List.of(
            "G := {2|0}",
            "Half(n) := {Half(n-k) for k in 1..n/2}",
            "Split(n) := {Split(a) + Split(n-a) for a in 1..n-1 if a != n-a}",
            "Cut(m,n) := {Cut(m,k) + Cut(m,n-k) for k in 1..n-1 | Cut(k,n) + Cut(m-k,n) for k in 1..m-1}",
            "T(G) := {0||0|-G}");

    private final PaneContext context;
    private final Workbench bench;
    private final Dialogs dialogs;
    private final JobSlot job;
    private final Delay pause = new Delay(150);
    private final MarkedText own = new MarkedText(
            "slide-definitions", "Definitions for this slide", "Half(n) := {Half(n-k) for k in 1..n/2}", 4);
    private final MarkedText shared =
            new MarkedText("lecture-definitions", "Definitions for the whole lecture", "G := {2|0}", 3);
    private final VBox typeset = new VBox(6);
    private final Label fault = Controls.label("", "trouble");
    private final ObjectProperty<Optional<Lecture>> ready = new SimpleObjectProperty<>(Optional.empty());

    /**
     * How the texts were understood.
     *
     * @param errors the first error, if there is one, by the field that holds it
     */
    private record Reading(
            Optional<Lecture> lecture,
            List<Sentence.Maths> lines,
            String words,
            Map<MarkedText, NotationException> errors) {}

    private DefinitionsDialog(PaneContext context, Node owner) {
        this.context = context;
        bench = context.bench();
        dialogs = new Dialogs(context, owner);
        job = bench.workers().slot();
    }

    public static void open(PaneContext context, Node owner) {
        context.bench().edits().afterAll(() -> new DefinitionsDialog(context, owner).show());
    }

    private void show() {
        Definitions now = bench.now().slide().definitions();
        own.field().setText(now.slide());
        shared.field().setText(now.lecture());
        shared.field().setEditable(!bench.now().isPresenting());
        Stream.of(own, shared)
                .forEach(text -> text.field().textProperty().addListener(any -> {
                    ready.set(Optional.empty());
                    job.drop();
                    pause.then(this::read);
                }));
        fault.setId("definitions-fault");
        fault.setWrapText(true);
        fault.setMinHeight(Region.USE_PREF_SIZE);
        typeset.setId("definitions-typeset");
        ScrollPane scroll =
                Controls.growing(Controls.styled(new ScrollPane(new VBox(6, fault, typeset)), "plain-scroll"));
        scroll.setFitToWidth(true);
        scroll.setPrefSize(760 * context.look().get().zoom(), 140);
        Dialog<ButtonType> dialog = dialogs.dressed(new Dialog<>(), "Names and rules");
        dialog.setResizable(true);
        Node drawMove = Controls.slim(
                "Draw a move…",
                "Define a board game by one move, before and after",
                () -> MoveDrawer.open(context, shared, game -> append(shared, game)));
        Node ownHeading = heading("For this slide, one on each line", examples());
        Node sharedHeading = heading("For the whole lecture", drawMove);
        dialog.getDialogPane().setContent(new VBox(6, ownHeading, own, sharedHeading, shared, scroll));
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(ButtonType.OK).disableProperty().bind(ready.isEqualTo(Optional.empty()));
        dialog.setOnHidden(event -> {
            pause.cancel();
            job.drop();
            if (ButtonType.OK.equals(dialog.getResult())) {
                ready.get().ifPresent(new DefinitionCommands(bench)::apply);
            }
        });
        read();
        dialog.show();
        own.field().requestFocus();
        own.field().end();
    }

    private static Node heading(String words, Node button) {
        return Controls.bar(Controls.label(words, "pane-title"), Controls.spring(), button);
    }

    private Node examples() {
        List<MenuItem> items = EXAMPLES.stream()
                .map(text -> Controls.item(text, "", () -> append(own, text)))
                .toList();
        return Controls.styled(Controls.menu("Examples", "Add a definition to start from", () -> items), "slim");
    }

    private static void append(MarkedText text, String definition) {
        text.field().setText((text.field().getText().stripTrailing() + "\n" + definition).strip());
    }

    private void read() {
        Definitions text = new Definitions(shared.field().getText(), own.field().getText());
        Lecture lecture = bench.now().lecture();
        Evaluator evaluator = bench.evaluator();
        job.run(
                () -> read(text, lecture, evaluator),
                this::show,
                stop -> fault.setText("These were not read: " + stop + "."));
    }

    private Reading read(Definitions text, Lecture lecture, Evaluator evaluator) {
        List<Sentence.Maths> lines = new ArrayList<>();
        List<String> hints = new ArrayList<>();
        Set<String> names = new HashSet<>();
        MarkedText field = shared;
        try {
            for (MarkedText next : List.of(shared, own)) {
                field = next;
                String typed = next == own ? text.slide() : text.lecture();
                Evaluator outer = evaluator.in(new Definitions(next == own ? text.lecture() : "", ""));
                for (Definition definition : outer.readDefinitions(typed)) {
                    String tex = DefinitionTex.of(definition);
                    lines.add(Sentence.typeset(Sentence.symbol(tex, tex, tex)));
                    if (!names.add(definition.name())) {
                        hints.add("This slide uses its own " + definition.name() + ", and not the lecture's.");
                    }
                }
                hints.addAll(typed.isBlank() ? List.of() : outer.read(typed).hints());
            }
            Lecture redefined = DefinitionCommands.redefined(lecture, text, evaluator);
            return new Reading(Optional.of(redefined), lines, String.join(" ", hints), Map.of());
        } catch (NotationException e) {
            return new Reading(Optional.empty(), lines, e.reason(), Map.of(field, e));
        } catch (IllegalArgumentException e) {
            return new Reading(Optional.empty(), lines, String.valueOf(e.getMessage()), Map.of());
        }
    }

    private void show(Reading reading) {
        ready.set(reading.lecture);
        fault.setText(reading.words);
        Controls.present(fault, !reading.words.isEmpty());
        typeset.getChildren().clear();
        reading.lines.forEach(line -> typeset.getChildren().add(MathText.of(line, 1.4)));
        Stream.of(own, shared).forEach(text -> text.mark(Optional.ofNullable(reading.errors.get(text))));
    }
}
