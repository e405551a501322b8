package org.hackenbench.workbench;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.hackenbench.rules.Sum;
import org.hackenbench.rules.SumMove;
import org.hackenbench.workbench.analysis.Analyser;
import org.hackenbench.workbench.analysis.Analysis;
import org.hackenbench.workbench.analysis.MoveVerdict;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.job.Workers;
import org.hackenbench.workbench.lecture.Lecture;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.play.Match;

/** The one model of a window. A gesture makes a new lecture, analysis follows in the background, and panes watch. */
public final class Workbench {
    private final Evaluator evaluator;
    private final Workers workers;
    private final JobSlot analysing;
    private final Signal<State> state;
    private final Signal<String> notice = new Signal<>("");
    private History history;
    private Optional<Match> match = Optional.empty();
    private PointerState pointing = PointerState.NOWHERE;
    private Analysis analysis;

    public Workbench(Evaluator evaluator, Workers workers, Lecture lecture) {
        this.evaluator = evaluator;
        this.workers = workers;
        analysing = workers.slot();
        history = new History(lecture);
        analysis = Analysis.starting(LectureScene.sum(lecture.scene().parts()), Optional.empty());
        state = new Signal<>(snapshot());
        analyse();
    }

    public Evaluator evaluator() {
        return evaluator;
    }

    public Workers workers() {
        return workers;
    }

    public Signal<State> state() {
        return state;
    }

    public State now() {
        return state.get();
    }

    /** The latest thing that the user should be told in passing. */
    public Signal<String> notice() {
        return notice;
    }

    /** Starts afresh with a lecture, and forgets the history. */
    public void open(Lecture lecture) {
        history = new History(lecture);
        leaveTable();
    }

    /** One undoable change to the list of scenes. */
    public void arrange(UnaryOperator<Lecture> change) {
        history.record(change.apply(history.present()), new Object());
        leaveTable();
    }

    public void show(int scene) {
        if (scene != history.present().current()) {
            history.amend(history.present().at(scene));
            leaveTable();
        }
    }

    /** One undoable change to the scene. */
    public void edit(UnaryOperator<LectureScene> change) {
        edit(new Object(), Set.of(), change);
    }

    /** A step of a gesture, which leaves some items selected. Steps with the same token are undone together. */
    public void edit(Object gesture, Set<String> items, UnaryOperator<LectureScene> change) {
        history.record(history.present().changing(change), gesture);
        match = Optional.empty();
        pointing = new PointerState(items, Optional.empty(), Optional.empty(), Optional.empty());
        publish();
    }

    public void view(UnaryOperator<View> change) {
        Reveal before = now().view().reveal();
        history.amend(history.present().changing(scene -> scene.viewed(change)));
        if (!history.present().scene().view().reveal().shows(before)) {
            pointing = PointerState.NOWHERE;
        }
        publish();
    }

    public void select(int part, Set<String> items) {
        pointing = new PointerState(items, Optional.empty(), Optional.empty(), Optional.empty());
        view(view -> view.withPart(part));
    }

    public void undo() {
        history.undo();
        leaveTable();
    }

    public void redo() {
        history.redo();
        leaveTable();
    }

    public void invite(Optional<PreviewedGame> previewed) {
        pointing = new PointerState(pointing.items(), previewed, Optional.empty(), Optional.empty());
        publish();
    }

    /** Previews a game in the panes and a move on the table. Either may be absent. */
    public void point(Optional<PreviewedGame> glance, Optional<SumMove> lit) {
        PointerState next = new PointerState(
                pointing.items(),
                pointing.previewed(),
                glance,
                lit.filter(option -> option.from().equals(analysis.sum())));
        if (!next.equals(pointing)) {
            pointing = next;
            publish();
        }
    }

    /** Previews a move, and the value after it if that may be shown. */
    public void hover(Optional<SumMove> move) {
        Optional<PreviewedGame> after = move.flatMap(option -> now().analysis().moves().orElse(List.of()).stream()
                .filter(verdict -> verdict.option().isSameMoveAs(option))
                .findFirst()
                .flatMap(MoveVerdict::whole)
                .map(value -> PreviewedGame.of("After " + option.player().title() + "'s move", value)));
        point(after, move);
    }

    /** Puts a match on the table, or takes it off and restores the drawing. */
    public void setMatch(Optional<Match> next) {
        match = next;
        pointing = PointerState.NOWHERE;
        view(view -> view.withPart(View.WHOLE));
    }

    /** Takes up an analysis that was stopped. */
    public void retry() {
        analysis = Analysis.starting(analysis.sum(), Optional.of(analysis));
        analyse();
        publish();
    }

    private void leaveTable() {
        match = Optional.empty();
        pointing = PointerState.NOWHERE;
        publish();
    }

    private void publish() {
        Sum sum = LectureScene.sum(
                match.map(Match::parts).orElse(history.present().scene().parts()));
        if (!sum.equals(analysis.sum())) {
            analysis = Analysis.starting(sum, Optional.of(analysis));
            analyse();
        }
        state.set(snapshot());
    }

    private void analyse() {
        Analysis start = analysis;
        analysing.<Analysis>inStages(
                stage -> Analyser.complete(start, stage), this::learn, cause -> learn(analysis.stopped(cause)));
    }

    private void learn(Analysis next) {
        analysis = next;
        state.set(snapshot());
    }

    private State snapshot() {
        Lecture lecture = history.present();
        return new State(
                lecture,
                match,
                analysis.revealed(lecture.scene().view().reveal()),
                pointing,
                history.canUndo(),
                history.canRedo());
    }
}
