package org.hackenbench.workbench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.hackenbench.analysis.Stop;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.lecture.Slide;
import org.hackenbench.pane.View;
import org.hackenbench.rules.Colour;
import org.hackenbench.text.UserName;
import org.jspecify.annotations.Nullable;

/** What can be done to the parts on the canvas. Each is one step of undo, and takes its turn in the {@link EditQueue}. */
public final class PartCommands {
    private final Workbench bench;
    private final EditQueue edits;
    private Optional<CopiedDrawing> copied = Optional.empty();

    /** The part that a gesture acts on. Edits that were still waiting at the press land first, and it starts from there. */
    public static final class Gesture {
        private final boolean onBareGround;
        private PartTarget target;
        private @Nullable Drawing start;

        private Gesture(PartTarget target, boolean onBareGround) {
            this.target = target;
            this.onBareGround = onBareGround;
        }

        private Drawing start(Drawing present) {
            start = start == null ? present : start;
            return start;
        }
    }

    /** The slow half of an edit, given the part and its selected items as they are when its turn comes. */
    private interface Work extends BiFunction<Drawing, Set<String>, Optional<Edit>> {}

    PartCommands(Workbench bench) {
        this.bench = bench;
        edits = bench.edits();
    }

    /** Adds a part at the end. Making and measuring it may be slow. */
    public void add(Supplier<Drawing> part) {
        add(part, slide -> slide);
    }

    /** Adds a part, and makes a further change in the same step of undo. */
    public void add(Supplier<Drawing> part, UnaryOperator<Slide> then) {
        addAll(() -> List.of(part.get()), then);
    }

    void addAll(Supplier<List<Drawing>> parts, UnaryOperator<Slide> then) {
        edits.slow(
                turn -> parts.get().stream().map(Drawing::measured).toList(),
                (turn, made) -> bench.land(turn, slide -> then.apply(appended(slide, made))),
                refusal("That cannot be drawn"));
    }

    Slide appended(Slide slide, List<Drawing> parts) {
        return slide.replacing(end(slide), parts).selecting(View.WHOLE);
    }

    /** Some parts as the canvas offers them. Where there are none, it has bare ground to draw on. */
    public List<Drawing> offered(List<Drawing> parts) {
        return parts.isEmpty() ? bareGround() : parts;
    }

    private List<Drawing> bareGround() {
        return List.of(Drawing.of(bench.plainEvaluator().rulesets().get(0).start()));
    }

    private int end(Slide slide) {
        return slide.parts().equals(bareGround()) ? 0 : slide.parts().size();
    }

    public void remove() {
        change((slide, part) -> slide.replacing(part, List.of()).selecting(View.WHOLE));
    }

    public void negate() {
        Work negating = (drawing, items) -> Optional.of(Edit.of(Drawing.measured(drawing.negated())));
        targetOrNotice().ifPresent(part -> edit(part, negating, prompt -> {}));
    }

    public void move(int by) {
        change((slide, part) -> {
            int to = Math.max(0, Math.min(slide.parts().size() - 1, part + by));
            return slide.moving(part, to).selecting(to);
        });
    }

    /** Names the target, or takes its name away. Throws {@link IllegalArgumentException} if the name cannot stand. */
    public void name(String typed) {
        String name = UserName.checked(typed);
        Evaluator evaluator = bench.evaluator();
        change((slide, part) -> {
            List<String> names = new ArrayList<>(slide.setup().names());
            names.set(part, slide.setup().signed(part, name, slide.evaluator(evaluator)));
            return slide.with(slide.setup().named(names));
        });
    }

    /** Duplicates the selected items within their part, or else the part. */
    public void duplicate() {
        if (selectedItems().isPresent()) {
            paste(selectedItems().get());
        } else {
            change((slide, part) -> slide.replacing(
                            part, Collections.nCopies(2, slide.parts().get(part)))
                    .selecting(View.WHOLE));
        }
    }

    public void selectAll() {
        targetOrNotice()
                .ifPresent(part ->
                        bench.select(part, seen(part).drawing().editor().items().keySet()));
    }

    /** Remembers the selected items or part, and returns their expression. */
    public Optional<String> copy() {
        Slide slide = bench.now().slide();
        copied = selectedItems()
                .or(() -> target().map(slide.parts()::get))
                .map(drawing -> new CopiedDrawing(drawing, selectedItems().isEmpty(), slide.definitions()));
        return copied.map(own -> own.drawing().position().text());
    }

    /** Pastes what was copied here, with its layout, if the text is still its expression. Any other text is read. */
    public void paste(String text) {
        Optional<CopiedDrawing> own =
                copied.filter(last -> last.isMeantBy(text, bench.now().slide()));
        if (own.isPresent() && !own.get().whole()) {
            paste(own.get().drawing());
        } else if (own.isPresent()) {
            add(own.get()::drawing);
        } else {
            edits.slow(
                    turn -> turn.evaluator().unsolved().sum(text).terms().stream()
                            .map(term -> Drawing.measured(Drawing.of(term)))
                            .toList(),
                    (turn, parts) -> bench.land(turn, slide -> slide.replacing(end(slide), parts)),
                    refusal("Nothing was pasted"));
        }
    }

    private void paste(Drawing items) {
        Work pasting = (drawing, selected) -> drawing.editor().paste(items);
        target().filter(part -> pasting.apply(seen(part).drawing(), Set.of()).isPresent())
                .ifPresentOrElse(part -> edit(part, pasting, prompt -> {}), () -> add(() -> items));
    }

    /**
     * Carries out a gesture on a part, as far as it has come. Its steps are undone together.
     *
     * @param stroke makes the edit from the part as it was before the gesture's first step
     * @param selects whether the part is to be selected even if none of its items is
     */
    public void stroke(Gesture gesture, Function<Drawing, Edit> stroke, boolean selects) {
        edits.quick(turn -> locate(gesture.target, turn).ifPresent(index -> {
            List<Drawing> parts = offered(turn.slide().parts());
            Edit edit = stroke.apply(gesture.start(parts.get(index)));
            gesture.target = new PartTarget(index, edit.drawing(), parts.size());
            int selected = selects || !edit.selection().isEmpty() ? index : View.WHOLE;
            List<Drawing> drawn =
                    gesture.onBareGround && edit.drawing().isBlank() ? List.of() : List.of(edit.drawing());
            bench.land(
                    turn,
                    gesture,
                    edit.selection(),
                    slide -> slide.replacing(index, drawn).selecting(selected));
        }));
    }

    /** Begins a gesture on a part. */
    public Gesture begin(int part) {
        return new Gesture(seen(part), bench.now().parts().isEmpty());
    }

    /** Carries out an edit that answers a part's {@link Edit.Prompt}. */
    public void apply(int part, Edit edit) {
        stroke(begin(part), any -> edit, bench.now().view().part() == part);
    }

    /**
     * Runs one of the target's own commands, and hands over its question if it has one. The command is looked up when
     * its turn comes, so that of two quick presses of a key the second builds on the first.
     */
    public void run(Predicate<Command> wanted, Colour colour, Consumer<Edit.Prompt> ask) {
        Work running = (drawing, items) -> drawing.editor().commands(items, colour).stream()
                .filter(wanted)
                .findFirst()
                .map(command -> command.action().get());
        drawnOn().ifPresent(part -> edit(part, running, ask));
    }

    private void edit(int part, Work work, Consumer<Edit.Prompt> ask) {
        PartTarget target = seen(part);
        Set<String> items = bench.now().pointing().items();
        Function<EditQueue.Turn, Optional<Edit>> making = turn -> {
            OptionalInt index = target.in(turn.slide());
            if (index.isEmpty()) {
                return Optional.empty();
            }
            Drawing drawing = offered(turn.slide().parts()).get(index.getAsInt());
            return work.apply(drawing, drawing.equals(target.drawing()) ? items : turn.items());
        };
        BiConsumer<EditQueue.Turn, Optional<Edit>> landing = (turn, made) -> {
            if (made.isEmpty()) {
                gone();
            } else if (made.get().prompt().isPresent()) {
                ask.accept(made.get().prompt().get());
            } else {
                int index = target.in(turn.slide()).orElseThrow();
                Edit edit = made.get();
                bench.land(
                        turn,
                        new Object(),
                        edit.selection(),
                        slide -> slide.replacing(index, List.of(edit.drawing()))
                                .selecting(
                                        edit.selection().isEmpty()
                                                ? slide.view().part()
                                                : index));
            }
        };
        edits.slow(making, landing, refusal("Nothing was changed"));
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

    /** The target, or else the bare ground. */
    public Optional<Integer> drawnOn() {
        return bench.now().parts().isEmpty() && bench.now().match().isEmpty() ? Optional.of(0) : target();
    }

    /** If there is no target, the user is told how to choose one. */
    public Optional<Integer> targetOrNotice() {
        if (target().isEmpty()) {
            bench.tell("Select a part first: click its name.");
        }
        return target();
    }

    private PartTarget seen(int part) {
        List<Drawing> parts = offered(bench.now().slide().parts());
        return new PartTarget(part, parts.get(part), parts.size());
    }

    private OptionalInt locate(PartTarget target, EditQueue.Turn turn) {
        OptionalInt index = target.in(turn.slide());
        if (index.isEmpty()) {
            gone();
        }
        return index;
    }

    private void gone() {
        bench.tell("Nothing was changed: what that was meant for is gone.");
    }

    private Optional<Drawing> selectedItems() {
        return bench.now()
                .selected()
                .flatMap(part -> part.editor().copy(bench.now().pointing().items()));
    }

    private void change(BiFunction<Slide, Integer, Slide> change) {
        targetOrNotice()
                .map(this::seen)
                .ifPresent(target -> edits.quick(turn -> {
                    locate(target, turn).ifPresent(part -> bench.land(turn, slide -> change.apply(slide, part)));
                }));
    }

    Consumer<Stop> refusal(String words) {
        return stop -> bench.tell(words + ": " + stop + ".");
    }
}
