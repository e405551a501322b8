package org.hackenbench.ui.tabs;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.hackenbench.explain.Sentence;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.theory.Rewrite;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.MathText;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.value.Game;
import org.hackenbench.value.Player;

/** Asks for a step of simplification: which option goes, and by which rule. */
record StepProposal(PaneContext context, WorkingForm candidate) {
    private static final int MOST_CHOICES = 40;

    private record Choice<T>(String words, T meaning) {
        @Override
        public String toString() {
            return words;
        }
    }

    void ask(Node owner, Consumer<Rewrite> chosen) {
        context.bench()
                .workOut(
                        () -> Map.entry(Sentence.typeset(Sentence.math("G = ", candidate.form())), choices()),
                        found -> show(owner, found.getKey(), found.getValue(), chosen));
    }

    private void show(
            Node owner, Sentence.Maths form, List<Choice<List<Choice<Rewrite>>>> options, Consumer<Rewrite> chosen) {
        ComboBox<Choice<List<Choice<Rewrite>>>> option = new ComboBox<>(FXCollections.observableArrayList(options));
        ComboBox<Choice<Rewrite>> rule = new ComboBox<>();
        option.setId("proposed-option");
        rule.setId("proposed-rule");
        Names.label(option, "The option");
        Names.label(rule, "The rule");
        rule.setPromptText("has no rival and no answer");
        Stream.of(option, rule)
                .forEach(box -> box.setPrefWidth(360 * context.look().get().zoom()));
        option.valueProperty().addListener((value, was, now) -> {
            rule.getItems().setAll(now.meaning);
            rule.getSelectionModel().selectFirst();
        });
        option.getSelectionModel().selectFirst();
        new Dialogs(context, owner).form("Try a step", List.of(MathText.of(form, 1.5), option, rule), () -> {
            Preconditions.checkArgument(rule.getValue() != null, "Nothing can dominate or reverse this option.");
            chosen.accept(rule.getValue().meaning);
        });
    }

    private List<Choice<List<Choice<Rewrite>>>> choices() {
        List<Choice<List<Choice<Rewrite>>>> choices = new ArrayList<>();
        for (Player player : Player.values()) {
            List<Game> options = candidate.options(player);
            for (int index = 0; index < Math.min(options.size(), MOST_CHOICES); index++) {
                choices.add(
                        new Choice<>(player.title() + "'s option " + name(options.get(index)), rules(player, index)));
            }
        }
        return choices;
    }

    private List<Choice<Rewrite>> rules(Player player, int index) {
        List<Game> options = candidate.options(player);
        List<Game> replies = options.get(index).options(player.opponent());
        List<Choice<Rewrite>> rules = new ArrayList<>();
        for (int by = 0; by < Math.min(options.size(), MOST_CHOICES); by++) {
            if (by != index) {
                rules.add(new Choice<>(
                        "is dominated by " + name(options.get(by)),
                        new Rewrite.Deletion(candidate, player, index, by)));
            }
        }
        for (int reply = 0; reply < Math.min(replies.size(), MOST_CHOICES); reply++) {
            rules.add(new Choice<>(
                    "reverses through " + name(replies.get(reply)),
                    new Rewrite.Bypass(candidate, player, index, reply)));
        }
        return rules;
    }

    private static String name(Game game) {
        return Sentence.legible(Printer.foldedName(game, Format.UNICODE, 30));
    }
}
