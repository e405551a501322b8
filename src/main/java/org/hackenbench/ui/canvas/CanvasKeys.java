package org.hackenbench.ui.canvas;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.hackenbench.drawing.Command;
import org.hackenbench.drawing.Drawing;
import org.hackenbench.drawing.Edit;
import org.hackenbench.drawing.Editor;
import org.hackenbench.notation.Format;
import org.hackenbench.rules.SumMove;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.workbench.PartCommands;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;

/** The canvas's commands, by key and by menu. */
final class CanvasKeys {
    private final Workbench bench;
    private final DrawingTools tools;
    private final Dialogs dialogs;

    /** The items that stay selected while the arrows go on from the last one that they reached. */
    private Set<String> held = Set.of();

    private String reached = "";

    CanvasKeys(Workbench bench, DrawingTools tools, Dialogs dialogs) {
        this.tools = tools;
        this.bench = bench;
        this.dialogs = dialogs;
    }

    private List<Command> commands() {
        State now = bench.now();
        Optional<Editor> editor = bench.parts()
                .drawnOn()
                .map(part -> bench.parts().offered(now.parts()).get(part).editor());
        return editor.map(own ->
                        own.commands(now.pointing().items(), tools.colour().get()))
                .orElse(List.of());
    }

    private void run(Command command) {
        Predicate<Command> same = later -> command.key().isEmpty()
                ? later.name().equals(command.name())
                : later.key().equals(command.key());
        held = Set.of();
        PartCommands parts = bench.parts();
        parts.drawnOn().ifPresent(part -> parts.run(same, tools.colour().get(), prompt -> ask(part, prompt)));
    }

    void ask(int part, Edit.Prompt prompt) {
        dialogs.ask(
                prompt.question(),
                prompt.initial(),
                reply -> bench.parts().apply(part, prompt.answer().apply(reply)));
    }

    /** Runs the selected part's command for a key, and tells whether there is one. */
    boolean command(Predicate<String> key) {
        Optional<Command> command = commands().stream()
                .filter(each -> !each.key().isEmpty() && key.test(each.key()))
                .findFirst();
        command.ifPresent(this::run);
        return command.isPresent();
    }

    /** The minus sign is on another key in each layout. */
    static boolean isPressed(String key, KeyEvent event) {
        return key.equals("Minus")
                ? !event.isShortcutDown()
                        && (event.getText().equals("-")
                                || (event.getText().isEmpty() && event.getCode() == KeyCode.MINUS))
                : KeyCombination.keyCombination(key).match(event);
    }

    /** Keeps what is selected, so that the arrows can add an item that is not next to it. */
    void hold() {
        held = bench.now().pointing().items();
    }

    /** Left and Right go through the parts, and Up and Down through the items of one. */
    void walk(KeyEvent event) {
        State now = bench.now();
        int by = event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.UP ? -1 : 1;
        if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            // The whole canvas comes before the first part, at -1.
            int stops = now.parts().size() + 1;
            bench.select(Math.floorMod(now.view().part() + 1 + by, stops) - 1, Set.of());
            return;
        }
        bench.parts().target().ifPresent(part -> {
            List<String> ids =
                    List.copyOf(now.parts().get(part).editor().items().keySet());
            Set<String> selected = now.pointing().items();
            held = selected.containsAll(held) ? held : Set.of();
            Set<String> start = !held.isEmpty() && selected.contains(reached) ? Set.of(reached) : selected;
            IntSummaryStatistics places = start.stream().mapToInt(ids::indexOf).summaryStatistics();
            int from = selected.isEmpty() ? (by > 0 ? -1 : 0) : by > 0 ? places.getMax() : places.getMin();
            if (!ids.isEmpty()) {
                reached = ids.get(Math.floorMod(from + by, ids.size()));
                bench.select(part, Set.copyOf(Sets.union(event.isShiftDown() ? selected : held, Set.of(reached))));
            }
        });
    }

    List<MenuItem> menu() {
        return List.copyOf(Lists.transform(commands(), command -> {
            String key = command.key().isEmpty() ? "" : "  (" + command.key() + ")";
            return Controls.item(command.name() + key, "", () -> run(command));
        }));
    }

    /** What a screen reader says of the canvas. */
    static String describe(State now) {
        Drawing part = now.selected().orElse(null);
        Optional<SumMove> move = now.pointing().lit().filter(any -> now.match().isPresent());
        if (move.isPresent()) {
            return "Part " + (move.get().part() + 1) + ": " + move.get().move().words(Format.UNICODE);
        }
        if (part == null) {
            return now.parts().size() == 1
                    ? "Canvas with one part"
                    : "Canvas with " + now.parts().size() + " parts";
        }
        Set<String> items = now.pointing().items();

        return items.isEmpty()
                ? "Part " + (now.view().part() + 1) + ": "
                        + Ascii.truncate(part.position().text(), 200, "…")
                : String.join(
                        ", ",
                        Maps.filterKeys(part.editor().items(), items::contains).values());
    }
}
