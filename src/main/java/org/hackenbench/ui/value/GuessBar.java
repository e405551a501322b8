package org.hackenbench.ui.value;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.hackenbench.analysis.Reveal;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Question;
import org.hackenbench.solve.Convention;
import org.hackenbench.solve.Theory;
import org.hackenbench.topics.Subject;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.JobSlot;

/** Checks a guess while the value is hidden. */
final class GuessBar {
    private final Workbench bench;
    private final JobSlot job;
    private final TextField guess = new TextField();
    private final Label verdict = Controls.label("", "strong");

    GuessBar(PaneContext context) {
        bench = context.bench();
        job = bench.workers().slot();
    }

    Node node() {
        guess.setId("guess");
        Names.label(guess, "Your guess");
        guess.setPromptText("Guess the value");
        guess.setPrefColumnCount(10);
        guess.setMinWidth(Region.USE_PREF_SIZE);
        guess.setOnAction(event -> check());
        guess.textProperty().addListener(text -> forget());
        verdict.setId("verdict");
        verdict.setWrapText(true);
        HBox bar = Controls.styled(
                Controls.bar(
                        guess, Controls.slim("Check", "Compare the guess with the hidden value", this::check), verdict),
                "inset");
        bench.watch(
                now -> now.slide().words().question() == Question.NONE
                        && now.slide().convention().has(Theory.Notion.ORDER)
                        && now.focus().game().isEmpty()
                        && !now.view().reveal().shows(Reveal.VALUE),
                hidden -> Controls.present(bar, hidden));
        bench.watch(State::subject, any -> {
            guess.clear();
            forget();
        });
        return bar;
    }

    private void forget() {
        job.drop();
        verdict.setText("");
    }

    private void check() {
        String text = guess.getText();
        Subject subject = bench.now().subject();
        Evaluator evaluator = bench.evaluator();
        job.run(
                () -> Convention.NORMAL.compare(evaluator.sum(text), subject.sum()),
                relation -> verdict.setText(
                        switch (relation) {
                            case EQUAL -> "Correct!";
                            case GREATER -> "Too high.";
                            case LESS -> "Too low.";
                            case CONFUSED -> "Confused with the answer.";
                        }),
                cause -> {
                    verdict.setText("Not checked: see below.");
                    bench.tell(cause.cause());
                });
    }
}
