package org.hackenbench.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.hackenbench.compute.Budget;
import org.hackenbench.explain.Sentence;
import org.hackenbench.family.form.TypedGame;
import org.hackenbench.notation.Formula;
import org.hackenbench.notation.NotationException;
import org.hackenbench.notation.Printer;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.job.Signal;
import org.hackenbench.workbench.lecture.LectureScene;

/** The formula bar's half of the model: it reads text, and draws what it can read. */
public final class FormulaEditor {
    private static final int MOST_TERMS_SHOWN = 6;

    private final Workbench bench;
    private final JobSlot job;
    private final Signal<Reading> reading = new Signal<>(Reading.NONE);
    private final Signal<Integer> rewritten = new Signal<>(0);
    private Optional<Session> session = Optional.empty();
    private boolean drawing;

    /**
     * How a text was understood.
     *
     * @param answer if the text asks a question, such as mean(G)
     */
    public record Reading(
            Optional<Sentence> typeset,
            List<String> hints,
            Optional<Sentence> answer,
            Optional<NotationException> error) {
        static final Reading NONE = new Reading(Optional.empty(), List.of(), Optional.empty(), Optional.empty());
    }

    /** A spell of typing. Every text in it is drawn from the scene as it was before, so no layout is lost on the way. */
    private record Session(Object token, LectureScene base) {}

    private record Result(Reading reading, Optional<List<Drawing>> parts) {}

    public FormulaEditor(Workbench bench) {
        this.bench = bench;
        job = bench.workers().slot();
        bench.state()
                .watch(
                        now -> List.of(
                                now.lecture().current(),
                                now.scene().formula(),
                                now.scene().parts()),
                        any -> follow());
    }

    public Signal<Reading> reading() {
        return reading;
    }

    /** Counts the times that the scene's formula changed by other means than typing, and must replace the typed text. */
    public Signal<Integer> rewritten() {
        return rewritten;
    }

    /** Reads the text, and puts it on the table if it can be read. Blank text clears the table. */
    public void type(String text) {
        Session current =
                session.orElseGet(() -> new Session(new Object(), bench.now().scene()));
        session = Optional.of(current);
        job.<Result>inStages(
                stage -> read(text, Optional.of(current.base), stage),
                result -> {
                    result.parts.ifPresent(parts -> {
                        drawing = true;
                        bench.edit(current.token, Set.of(), scene -> scene.typed(text, parts));
                        drawing = false;
                    });
                    reading.set(result.reading);
                },
                this::stopped);
    }

    /** Ends the spell of typing, so that the next is a step of undo of its own. */
    public void finish() {
        session = Optional.empty();
    }

    /** Puts back the scene as it was before this spell of typing. */
    public void revert() {
        session.ifPresent(current -> bench.edit(
                current.token, Set.of(), scene -> scene.typed(current.base.formula(), current.base.parts())));
        follow();
    }

    private void follow() {
        if (!drawing) {
            finish();
            String text = bench.now().scene().formula();
            rewritten.change(count -> count + 1);
            reading.set(Reading.NONE);
            job.<Result>inStages(
                    stage -> read(text, Optional.empty(), stage), result -> reading.set(result.reading), this::stopped);
        }
    }

    private void stopped(String cause) {
        reading.set(new Reading(
                Optional.empty(), List.of("Not worked out: " + cause + "."), Optional.empty(), Optional.empty()));
    }

    private Result read(String text, Optional<LectureScene> base, Consumer<Result> stage) {
        if (text.isBlank()) {
            return new Result(Reading.NONE, base.map(any -> List.of()));
        }
        Evaluator evaluator = bench.evaluator();
        try {
            Formula formula = evaluator.read(text);
            Sum sum = evaluator.subject(formula.root());
            Optional<Sentence> typeset = typeset(sum);
            Result drawn = new Result(
                    new Reading(typeset, formula.hints(), Optional.empty(), Optional.empty()),
                    base.map(scene -> redrawn(scene.parts(), sum)));
            if (!evaluator.isQuestion(formula.root())) {
                return drawn;
            }
            stage.accept(drawn);
            Sentence answer = Sentence.of("Answer: {}", (Sentence.Maths) evaluator.answer(formula.root())::brief)
                    .typeset();
            return new Result(
                    new Reading(typeset, formula.hints(), Optional.of(answer), Optional.empty()), Optional.empty());
        } catch (NotationException e) {
            return new Result(
                    new Reading(Optional.empty(), List.of(), Optional.empty(), Optional.of(e)), Optional.empty());
        }
    }

    /** Drawn parts speak for themselves, so a reading is shown only where something is typed notation. */
    private static Optional<Sentence> typeset(Sum sum) {
        if (sum.terms().stream().noneMatch(TypedGame.class::isInstance)
                || sum.terms().size() > MOST_TERMS_SHOWN) {
            return Optional.empty();
        }
        return sum.terms().stream()
                .map(term -> term instanceof TypedGame
                        ? Sentence.of("{}", (Sentence.Maths) format -> Printer.foldedForm(
                                term.form(), format, 48 / sum.terms().size()))
                        : Sentence.words(term.title()))
                .reduce((left, right) -> Sentence.of("{} + {}", left, right))
                .map(Sentence::typeset);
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
