package org.hackenbench.ui.thermo;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Printer;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.lecture.View;

/** The games that are laid over the thermograph, and its floor. */
record ThermoMenu(WindowContext context, Node owner) {
    private View.Thermo now() {
        return context.bench().now().view().thermograph();
    }

    private void set(View.Thermo next) {
        context.bench().view(view -> view.with(next));
    }

    List<MenuItem> items() {
        View.Thermo now = now();
        List<MenuItem> items = new ArrayList<>();
        context.bench()
                .now()
                .focus()
                .game()
                .ifPresent(game -> items.add(Controls.item("Pin this game", "", () -> pin(() -> game))));
        items.add(Controls.item(
                "Pin a typed game…",
                "",
                () -> new Dialogs(context, owner)
                        .ask(
                                "Game to pin",
                                "",
                                text -> pin(() ->
                                        context.bench().evaluator().sum(text).value()))));
        for (String pin : now.pins()) {
            items.add(Controls.item(
                    "Unpin " + Ascii.truncate(pin, 30, "…"),
                    "",
                    () -> set(now.withPins(now.pins().stream()
                            .filter(other -> !other.equals(pin))
                            .toList()))));
        }
        items.add(new SeparatorMenuItem());
        items.add(Controls.check(
                "Floor at −1",
                "",
                now.belowZero(),
                () -> set(new View.Thermo(!now.belowZero(), now.parts(), now.pins()))));
        return items;
    }

    private void pin(Supplier<Game> game) {
        context.bench()
                .workers()
                .slot()
                .run(
                        () -> Printer.name(game.get(), Format.TEXT),
                        text -> set(now().withPins(Stream.concat(now().pins().stream(), Stream.of(text))
                                .distinct()
                                .toList())),
                        cause -> context.bench().notice().set("Nothing was pinned: " + cause));
    }
}
