package org.hackenbench.workbench;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.hackenbench.compute.Budget;
import org.hackenbench.notation.NotationException;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.Table;
import org.jspecify.annotations.Nullable;

/** The formula bar's half of the model: it reads text, and draws what it can read. */
public final class FormulaEditor {
    private final Workbench bench;
    private final JobSlot previewing;
    private final Signal<FormulaReading> reading = new Signal<>(FormulaReading.NONE);
    private final Signal<Integer> rewritten = new Signal<>(0);
    private Optional<Session> session = Optional.empty();
    private Optional<EditQueue.Entry> waiting = Optional.empty();
    private String shown = "";
    private int texts;

    /** A spell of typing. Every text in it is drawn from the scene as it was before, so no layout is lost on the way. */
    private static final class Session {
        private @Nullable LectureScene base;

        synchronized LectureScene base(LectureScene present) {
            base = base == null ? present : base;
            return base;
        }
    }

    public FormulaEditor(Workbench bench) {
        this.bench = bench;
        previewing = bench.workers().slot();
        bench.state().watch(now -> now.lecture().key(), any -> {
            if (waiting.isPresent() || reading.get().error().isPresent()) {
                tellIfUnreadable(shown);
            }
            rewrite();
        });
        bench.state().watch(now -> List.of(now.scene().formula(), now.scene().parts()), any -> follow());
        bench.state()
                .watch(
                        now -> List.of(now.scene().table().names(), now.scene().ink()),
                        any -> session = session.filter(spell -> waiting.isPresent()));
        bench.state().watch(now -> now.shows(Reveal.VALUE), any -> preview());
    }

    public Signal<FormulaReading> reading() {
        return reading;
    }

    /** Counts the times that the scene's formula changed by other means than typing, and must replace the typed text. */
    public Signal<Integer> rewritten() {
        return rewritten;
    }

    /**
     * Takes a text that may still grow. It belongs to the open scene from now on, and is drawn at {@link #commit}, or
     * before whatever else is done to the lecture. A blank one is no edit.
     */
    public void draft(String text) {
        withdraw(text);
        if (!text.isBlank()) {
            hold(text);
        }
    }

    public void commit() {
        waiting.ifPresent(bench.edits()::release);
    }

    /** Reads the text, and puts it on the table if it can be read. Blank text clears the table. */
    public void type(String text) {
        withdraw(text);
        hold(text);
        commit();
    }

    /** Ends the spell of typing, so that the next is a step of undo of its own. */
    public void finish() {
        commit();
        session = Optional.empty();
    }

    /** Puts back the scene as it was before this spell of typing. */
    public void revert() {
        withdraw("");
        session.ifPresent(ended -> bench.edits().quick(turn -> {
            LectureScene base = ended.base(turn.scene());
            bench.land(turn, ended, Set.of(), scene -> scene.withTableOf(base));
        }));
        rewrite();
    }

    /** A text that cannot be read is in no scene, so it goes when its scene is left. */
    private void tellIfUnreadable(String text) {
        bench.workers()
                .slot()
                .run(
                        () -> !text.isBlank()
                                && FormulaReading.of(text, bench.evaluator())
                                        .error()
                                        .isPresent(),
                        unreadable -> {
                            if (unreadable) {
                                bench.notice()
                                        .set("This unfinished formula was not kept: " + Ascii.truncate(text, 200, "…"));
                            }
                        },
                        stop -> {});
    }

    private void withdraw(String next) {
        waiting.ifPresent(bench.edits()::withdraw);
        waiting = Optional.empty();
        shown = next;
        previewing.drop();
        reading.set(FormulaReading.NONE);
    }

    private void hold(String text) {
        Session current = session.orElseGet(Session::new);
        session = Optional.of(current);
        int number = ++texts;
        waiting = Optional.of(bench.edits()
                .held(
                        turn -> drawn(text, current.base(turn.scene()).parts()),
                        (turn, drawn) -> {
                            drawn.ifPresent(table -> bench.land(
                                    turn,
                                    current,
                                    Set.of(),
                                    scene -> scene.withTableOf(current.base(scene))
                                            .typed(table)));
                            landed(number);
                        },
                        stop -> {
                            bench.notice().set("The formula was not drawn: " + stop + ".");
                            landed(number);
                        }));
    }

    private void landed(int number) {
        if (number == texts && waiting.isPresent()) {
            waiting = Optional.empty();
            preview();
        }
    }

    /** What the user has typed stays in the bar until it has had its turn. */
    private void follow() {
        if (waiting.isEmpty()) {
            rewrite();
        }
    }

    private void rewrite() {
        Optional<EditQueue.Entry> left = waiting;
        waiting = Optional.empty();
        session = Optional.empty();
        shown = bench.now().scene().formula();
        rewritten.change(count -> count + 1);
        preview();
        left.ifPresent(bench.edits()::release);
    }

    private void preview() {
        String text = shown;
        boolean revealed = bench.now().shows(Reveal.VALUE);
        reading.set(FormulaReading.NONE);
        previewing.<FormulaReading>inStages(
                stage -> {
                    FormulaReading read = FormulaReading.of(text, bench.evaluator());
                    stage.accept(read);
                    return revealed ? read.solved(text, bench.evaluator()) : read;
                },
                reading::set,
                stop -> reading.change(read -> read.stopped(stop)));
    }

    /** The table that the text stands for, if it can be read. */
    private Optional<Table> drawn(String text, List<Drawing> old) {
        if (text.isBlank()) {
            return Optional.of(Table.EMPTY);
        }
        try {
            Evaluator.Terms terms = bench.evaluator().unsolved().terms(text);
            return Optional.of(new Table(
                    text,
                    redrawn(old, terms.games()),
                    Collections.nCopies(terms.games().terms().size(), ""),
                    terms.apart()));
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    /** Each term takes the old drawing of the same position, or else the layout of the next of its ruleset. */
    private static List<Drawing> redrawn(List<Drawing> old, Sum sum) {
        List<Drawing> unused = new ArrayList<>(old);
        List<Optional<Drawing>> same =
                sum.terms().stream().map(term -> take(unused, term::equals)).toList();
        List<Drawing> parts = new ArrayList<>();
        for (Position term : sum.terms()) {
            Budget.poll();
            parts.add(PartCommands.measured(same.get(parts.size())
                    .or(() -> take(unused, other -> other.title().equals(term.title()))
                            .map(drawing -> drawing.redrawn(term)))
                    .orElseGet(term::draw)));
        }
        return parts;
    }

    private static Optional<Drawing> take(List<Drawing> drawings, Predicate<Position> wanted) {
        Optional<Drawing> found = drawings.stream()
                .filter(drawing -> wanted.test(drawing.position()))
                .findFirst();
        found.ifPresent(drawings::remove);
        return found;
    }
}
