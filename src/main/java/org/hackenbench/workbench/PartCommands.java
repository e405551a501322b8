package org.hackenbench.workbench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Edit;
import org.hackenbench.rules.Sum;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.job.JobSlot;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.View;

/** What can be done to the parts on the table. Each is one step of undo. */
public final class PartCommands {
    private final Workbench bench;
    private final JobSlot job;
    private Optional<Drawing> copied = Optional.empty();
    private boolean copiedWhole;

    public PartCommands(Workbench bench) {
        this.bench = bench;
        job = bench.workers().slot();
    }

    /** Adds a part at the end. Making and measuring it may be slow. */
    public void add(Supplier<Drawing> part) {
        prepare(
                part,
                drawing -> bench.edit(scene -> scene.replacing(
                                scene.parts().equals(blankTable())
                                        ? 0
                                        : scene.parts().size(),
                                List.of(drawing))
                        .selecting(View.WHOLE)));
    }

    /** What a new scene holds: bare ground to draw on, which gives way to the first part that is added. */
    public List<Drawing> blankTable() {
        return List.of(bench.evaluator().rulesets().get(0).starter());
    }

    public void addValue(Game value) {
        add(() -> bench.evaluator().withValue(value).draw());
    }

    /** Replaces the selected part by a position with its value, or the whole table if no part is selected. */
    public void drawValue() {
        State now = bench.now();
        if (now.pointing().previewed().isPresent()) {
            addValue(now.pointing().previewed().get().value());
            return;
        }
        Sum sum = now.subject().sum();
        prepare(
                () -> bench.evaluator().withValue(sum.value()).draw(),
                drawing -> bench.edit(scene -> now.followed().isPresent()
                        ? scene.replacing(now.view().part(), List.of(drawing))
                        : scene.withParts(List.of(drawing))));
    }

    public void remove() {
        change((scene, part) -> scene.replacing(part, List.of()).selecting(View.WHOLE));
    }

    public void negate() {
        change(part -> {
            Drawing drawing = bench.now().scene().parts().get(part);
            prepare(drawing::negated, negated -> bench.edit(scene -> scene.replacing(part, List.of(negated))));
        });
    }

    public void move(int by) {
        change((scene, part) -> {
            List<Drawing> parts = new ArrayList<>(scene.parts());
            int to = Math.max(0, Math.min(parts.size() - 1, part + by));
            parts.add(to, parts.remove(part.intValue()));
            return scene.withParts(parts).selecting(to);
        });
    }

    /** Duplicates the selected items within their part, or else the part. */
    public void duplicate() {
        Optional<Drawing> items = selectedItems();
        if (items.isPresent()) {
            paste(items.get());
        } else {
            change((scene, part) -> scene.replacing(
                            part, Collections.nCopies(2, scene.parts().get(part)))
                    .selecting(View.WHOLE));
        }
    }

    public void selectAll() {
        change(part -> bench.select(
                part, bench.now().scene().parts().get(part).editor().items().keySet()));
    }

    /** Remembers the selected items or part, and returns their expression. */
    public Optional<String> copy() {
        copiedWhole = selectedItems().isEmpty();
        copied = selectedItems().or(() -> target().map(bench.now().scene().parts()::get));
        return copied.map(drawing -> drawing.position().text());
    }

    /** Pastes what was copied here, with its layout, if the text is still its expression. Any other text is read. */
    public void paste(String text) {
        Optional<Drawing> own =
                copied.filter(drawing -> drawing.position().text().equals(text));
        if (own.isPresent() && !copiedWhole) {
            paste(own.get());
        } else if (own.isPresent()) {
            add(own::get);
        } else {
            job.run(
                    () -> bench.evaluator().sum(text).terms().stream()
                            .map(term -> measured(term.draw()))
                            .toList(),
                    parts -> bench.edit(scene -> scene.replacing(scene.parts().size(), parts)),
                    cause -> bench.notice().set("Nothing was pasted: " + cause));
        }
    }

    private void paste(Drawing items) {
        target().flatMap(part -> bench.now().scene().parts().get(part).editor().paste(items))
                .ifPresentOrElse(this::apply, () -> add(() -> items));
    }

    /** Carries out an edit of the part that commands go to. */
    public void apply(Edit edit) {
        target().ifPresent(part -> apply(part, edit));
    }

    public void apply(int part, Edit edit) {
        bench.edit(
                new Object(),
                edit.selection(),
                scene -> scene.replacing(part, List.of(edit.drawing()))
                        .selecting(edit.selection().isEmpty() ? scene.view().part() : part));
    }

    /** Runs a command of that part, which may be slow, and hands over its question if it has one. */
    public void apply(Supplier<Edit> command, Consumer<Edit.Prompt> ask) {
        State before = bench.now();
        job.run(
                command,
                edit -> {
                    if (before.scene().equals(bench.now().scene())) {
                        edit.prompt().ifPresentOrElse(ask, () -> apply(edit));
                    }
                },
                cause -> bench.notice().set("Nothing was changed: " + cause + "."));
    }

    /** The part that commands go to: the selected one, or the only one. There is none during play. */
    public Optional<Integer> target() {
        State now = bench.now();
        if (now.match().isPresent()) {
            return Optional.empty();
        }
        return now.selected().isPresent()
                ? Optional.of(now.view().part())
                : now.parts().size() == 1 ? Optional.of(0) : Optional.empty();
    }

    private Optional<Drawing> selectedItems() {
        return bench.now()
                .selected()
                .flatMap(part -> part.editor().copy(bench.now().pointing().items()));
    }

    private void change(BiFunction<LectureScene, Integer, LectureScene> change) {
        change(part -> bench.edit(scene -> change.apply(scene, part)));
    }

    private void change(Consumer<Integer> action) {
        target().ifPresentOrElse(action, () -> bench.notice().set("Select a part first: click its name."));
    }

    /** The result is dropped if the table has changed meanwhile. */
    private void prepare(Supplier<Drawing> work, Consumer<Drawing> done) {
        List<Drawing> before = bench.now().scene().parts();
        job.run(
                () -> measured(work.get()),
                drawing -> {
                    if (before.equals(bench.now().scene().parts())) {
                        done.accept(drawing);
                    }
                },
                cause -> bench.notice().set("That cannot be drawn: " + cause));
    }

    /** Does the slow half of showing a drawing, which is to print and typeset it. */
    public static Drawing measured(Drawing drawing) {
        drawing.position().text();
        drawing.frame();
        return drawing;
    }
}
