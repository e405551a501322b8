package org.hackenbench.ui.exercise;

import atlantafx.base.theme.Styles;
import com.google.common.base.CaseFormat;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.hackenbench.explain.Sentence;
import org.hackenbench.lecture.Question;
import org.hackenbench.notes.exercise.Exercise;
import org.hackenbench.notes.exercise.Marking;
import org.hackenbench.pane.Match;
import org.hackenbench.rules.SumMove;
import org.hackenbench.topics.Subject;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.ui.kit.SentenceView;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.workbench.MatchController;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.JobSlot;

/** The question of the open slide, the means to answer it, and what is said to the answer. */
public final class ExerciseBar {
    private static final Map<Outcome, String> WINNERS =
            Map.of(Outcome.L, "Left", Outcome.R, "Right", Outcome.N, "First player", Outcome.P, "Second player");

    private final Workbench bench;
    private final MatchController matches;
    private final JobSlot asking;
    private final JobSlot marking;
    private final SentenceView prompt = new SentenceView();
    private final SentenceView verdict = new SentenceView();
    private final HBox answers = Controls.bar();
    private final VBox node;
    private final List<SumMove> found = new ArrayList<>();
    private boolean awaitsMove;

    /** A question in words, and the answers that are on offer. */
    private record Posed(Sentence prompt, List<Player> starters, List<Outcome> outcomes) {}

    public ExerciseBar(PaneContext context, MatchController matches) {
        this.matches = matches;
        bench = context.bench();
        asking = bench.workers().slot();
        marking = bench.workers().slot();
        prompt.setId("question");
        verdict.setId("marking");
        answers.setMinWidth(Region.USE_PREF_SIZE);
        node = Controls.styled(new VBox(Controls.bar(Controls.growing(prompt), answers), verdict), "exercise");
        node.setMinHeight(Region.USE_PREF_SIZE);
        bench.watch(
                now -> List.of(
                        now.lecture().key(), now.slide().question(), now.slide().setup(), now.isPresenting()),
                any -> pose());
        bench.watch(State::followed, any -> {
            if (bench.now().analysis().apart() && bench.now().match().isEmpty()) {
                pose();
            }
        });
        bench.watch(State::match, this::follow);
    }

    public Node node() {
        return node;
    }

    private Subject game() {
        return bench.now().analysis().apart()
                ? bench.now().drawnSubject()
                : bench.now().slide().subject();
    }

    private void pose() {
        Question question = bench.now().slide().question();
        Controls.present(node, question != Question.NONE && !bench.now().isPresenting());
        found.clear();
        awaitsMove = false;
        say(Optional.empty());
        prompt.show(Sentence.words(question.prompt()));
        answers.getChildren().clear();
        asking.drop();
        if (question != Question.NONE) {
            Exercise exercise = new Exercise(bench.now().slide(), bench.evaluator());
            Subject game = game();
            asking.run(
                    () -> new Posed(
                            exercise.prompt().typeset(),
                            question == Question.WINNING_MOVES ? Exercise.starters(game) : List.of(),
                            question == Question.WINNER ? exercise.outcomes() : List.of()),
                    posed -> {
                        prompt.show(wording(question, posed.prompt));
                        answers.getChildren().setAll(controls(exercise, question, posed));
                    },
                    bench::report);
        }
    }

    private Sentence wording(Question question, Sentence asked) {
        State now = bench.now();
        if (question == Question.COMPARE) {
            return now.naming().whole().isEmpty() ? Sentence.words(question.prompt()) : asked;
        }
        String which =
                "This is for game " + (now.followed().orElse(0) + 1) + "; click the name under another to go on.";
        return now.analysis().apart() ? asked.then(Sentence.words(which)) : asked;
    }

    private List<? extends Node> controls(Exercise exercise, Question question, Posed posed) {
        return switch (question) {
            case WINNER -> outcomes(posed.outcomes);
            case COMPARE ->
                Stream.of(Relation.values())
                        .map(relation -> button(relation, exercise))
                        .toList();
            case WINNING_MOVES -> moveButtons(posed.starters);
            case FILL_IN, WRITTEN -> List.of(Controls.label("Work on paper, and then press H to check.", "muted"));
            default -> field(exercise, question == Question.THERMOGRAPH ? "mean, temperature" : "Your answer");
        };
    }

    /** The four usual outcomes are buttons. With draws there are too many, and they go in a menu. */
    private List<? extends Node> outcomes(List<Outcome> outcomes) {
        Function<Outcome, Runnable> answer = outcome -> () -> mark(game -> Marking.ofOutcome(game, outcome));
        if (outcomes.size() > Outcome.DECISIVE.size()) {
            List<MenuItem> items =
                    Lists.transform(outcomes, each -> Controls.item(each.words(), "", answer.apply(each)));
            return List.of(Controls.menu("Outcome", "Choose your answer", () -> List.copyOf(items)));
        }
        return outcomes.stream()
                .map(each -> Controls.slim(WINNERS.getOrDefault(each, each.words()), each.words(), answer.apply(each)))
                .toList();
    }

    private Node button(Relation relation, Exercise exercise) {
        return Controls.slim(
                CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, relation.name()),
                "The first " + relation.words() + " the second",
                () -> mark(any -> Marking.ofRelation(
                        exercise.games().get(0), exercise.games().get(1), relation)));
    }

    private List<Node> moveButtons(List<Player> starters) {
        List<Node> buttons = new ArrayList<>();
        for (Player player : starters) {
            String words = starters.size() == 1 ? "Click a move" : "Click " + player.title() + "'s";
            buttons.add(Controls.slim(words, "Then click a move on the canvas", () -> click(player)));
        }
        buttons.add(Controls.slim("No more", "There is no other winning move", () -> {
            List<SumMove> known = List.copyOf(found);
            mark(game -> Marking.ofNoMore(game, known));
        }));
        return buttons;
    }

    private List<Node> field(Exercise exercise, String hint) {
        TextField field = new TextField();
        field.setId("answer");
        field.setPromptText(hint);
        Names.label(field, hint);
        Runnable check = () -> {
            String reply = field.getText();
            mark(game -> Marking.ofText(exercise, game, reply));
        };
        field.setOnAction(event -> check.run());
        field.textProperty().addListener(any -> say(Optional.empty()));
        return List.of(field, Controls.slim("Check answer", "Find out whether it is right", check));
    }

    private void click(Player player) {
        awaitsMove = true;
        matches.restart(player, Optional.empty());
    }

    /** A move that is played while one is asked for is judged, and then taken back. */
    private void follow(Optional<Match> match) {
        awaitsMove &= match.isPresent();
        match.filter(played -> awaitsMove && played.cursor() == 1).ifPresent(played -> {
            SumMove move = played.turns().get(0).move();
            Subject game = new Subject(played.start(), Optional.empty(), played.naming())
                    .under(bench.now().slide().convention());
            List<SumMove> known = List.copyOf(found);
            found.add(move);
            mark(any -> Marking.ofMove(game, move, known));
            Platform.runLater(() -> matches.change(Match::takenBack));
        });
    }

    private void mark(Function<Subject, Marking> judge) {
        Subject game = game();
        marking.run(
                () -> {
                    Marking made = judge.apply(game);
                    return new Marking(made.right(), made.words().typeset());
                },
                made -> say(Optional.of(made)),
                stop -> say(Optional.of(new Marking(false, Sentence.words("That was not checked: " + stop + ".")))));
    }

    private void say(Optional<Marking> made) {
        marking.drop();
        Controls.present(verdict, made.isPresent());
        verdict.show(made.map(Marking::words).orElse(Sentence.words("")));
        node.pseudoClassStateChanged(
                Styles.STATE_SUCCESS, made.filter(Marking::right).isPresent());
        node.pseudoClassStateChanged(
                Styles.STATE_DANGER, made.filter(said -> !said.right()).isPresent());
    }
}
