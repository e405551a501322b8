package org.hackenbench.ui.thermo;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.pane.ThermographPane;
import org.hackenbench.picture.ThermoSettings;
import org.hackenbench.solve.Value;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.PaneContext;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.State;
import org.hackenbench.workbench.Workbench;

/** The thermograph's construction, the games that are laid over it, and its floor. */
record ThermoMenu(PaneContext context, Node owner) {
    private ThermoSettings now() {
        return context.bench().now().view().get(ThermoSettings.KEY);
    }

    private void set(ThermoSettings next) {
        context.bench().view(view -> view.changing(ThermoSettings.KEY, any -> next));
    }

    List<MenuItem> items() {
        ThermoSettings now = now();
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.item("Build it stage by stage", () -> ThermographPane.build(context.bench(), 1)));
        items.add(Controls.check(
                "Build it click by click on the slide", "", now.staged(), () -> set(now.togglingStages())));
        items.add(new SeparatorMenuItem());
        State state = context.bench().now();
        if (state.focus().value().known().orElse(null) instanceof Value.Transfinite) {
            // No other game has a place on a long game's axis.
            return items.subList(0, items.size() - 1);
        }
        if (state.parts().size() > 1 && !state.analysis().apart()) {
            items.add(Controls.check("Lay the parts over their sum", "", now.parts(), () -> set(now.togglingParts())));
        }
        Optional<Game> current = state.focus().game();
        current.ifPresent(game -> items.add(Controls.item("Pin this game", () -> pin(evaluator -> game))));
        Dialogs dialogs = new Dialogs(context, owner);
        items.add(Controls.item(
                "Pin a typed game…",
                () -> dialogs.ask("Game to pin", "", text -> pin(evaluator -> evaluator.value(text)))));
        for (String pin : now.pins()) {
            List<String> others =
                    now.pins().stream().filter(other -> !other.equals(pin)).toList();
            items.add(Controls.item("Unpin " + Ascii.truncate(pin, 30, "…"), () -> set(now.withPins(others))));
        }
        items.add(new SeparatorMenuItem());
        items.add(Controls.check("Start every thermograph at −1", "", now.belowZero(), () -> set(now.togglingFloor())));
        return items;
    }

    /** The pin goes to the slide that is open now, however long the game takes to find. */
    private void pin(Function<Evaluator, Game> game) {
        Workbench bench = context.bench();
        bench.edits()
                .slow(
                        turn -> Printer.name(game.apply(turn.evaluator()), Format.TEXT),
                        (turn, text) -> bench.write(
                                turn.key(),
                                new Object(),
                                slide -> slide.viewed(
                                        view -> view.changing(ThermoSettings.KEY, old -> pinning(old, text)))),
                        cause -> bench.tell("Nothing was pinned: " + cause));
    }

    private static ThermoSettings pinning(ThermoSettings old, String game) {
        return old.withPins(
                Stream.concat(old.pins().stream(), Stream.of(game)).distinct().toList());
    }
}
