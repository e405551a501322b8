package org.hackenbench.ui.hasse;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.hackenbench.diagram.Colouring;
import org.hackenbench.lang.Evaluator;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.picture.LatticeSettings;
import org.hackenbench.ui.kit.Controls;
import org.hackenbench.ui.kit.Names;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.JobSlot;

/** The choice of what the Hasse diagram orders, and how it is coloured. */
final class HasseControls {

    private final Workbench bench;
    private final Consumer<Game> found;

    HasseControls(Workbench bench, Consumer<Game> found) {
        this.bench = bench;
        this.found = found;
    }

    private static String title(LatticeSettings.Order order) {
        return switch (order) {
            case FORMS -> "256 forms → 36 → 22 values";
            case OPTIONS -> "The current position's options";
            case LIST -> "A typed list of games";
            default -> "Games born by day " + order.day().orElseThrow();
        };
    }

    private LatticeSettings now() {
        return bench.now().view().get(LatticeSettings.KEY);
    }

    private void set(LatticeSettings next) {
        bench.view(view -> view.changing(LatticeSettings.KEY, any -> next));
    }

    List<Node> heading() {
        MenuButton order =
                Controls.menu("Order", "Choose which games are ordered, and how they are coloured", this::items);
        bench.watch(now -> title(now.view().get(LatticeSettings.KEY).order()), order::setText);
        Button why = Controls.slim(
                "Simplify",
                "Show how this form comes to its value",
                () -> PaneNavigation.open(bench, PaneProviders.EXPLAIN));
        bench.watch(
                now -> now.view().get(LatticeSettings.KEY).order() == LatticeSettings.Order.FORMS
                        && now.pointing().previewed().isPresent(),
                cell -> Controls.present(why, cell));
        return List.of(Controls.styled(order, Styles.FLAT, "slim", "pane-title"), Controls.spring(), why);
    }

    private List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>();
        for (LatticeSettings.Order each : LatticeSettings.Order.values()) {
            items.add(Controls.check(title(each), "", each == now().order(), () -> set(now().withOrder(each))));
        }
        items.add(new SeparatorMenuItem());
        items.add(new Menu("Colours", null, colours().toArray(MenuItem[]::new)));
        return items;
    }

    private List<MenuItem> colours() {
        LatticeSettings now = now();
        List<MenuItem> items = new ArrayList<>();
        for (Colouring colouring : Colouring.values()) {
            items.add(Controls.check(
                    colouring.title(),
                    "",
                    colouring == now.colouring(),
                    () -> set(new LatticeSettings(now.order(), colouring, now.irreducibles(), now.list()))));
        }
        items.add(new SeparatorMenuItem());
        items.add(Controls.check(
                "Join-irreducibles",
                "",
                now.irreducibles(),
                () -> set(new LatticeSettings(now.order(), now.colouring(), !now.irreducibles(), now.list()))));
        return items;
    }

    /** The field that takes the typed list, or finds a game in day 3. */
    Node entry() {
        TextField field = Controls.growing(new TextField());
        field.setId("hasse-entry");
        Names.label(field, "Games for the diagram");
        JobSlot job = bench.workers().slot();
        field.setOnAction(event -> {
            String text = field.getText();
            if (now().order() == LatticeSettings.Order.LIST) {
                set(new LatticeSettings(LatticeSettings.Order.LIST, now().colouring(), now().irreducibles(), text));
            } else {
                Evaluator evaluator = bench.evaluator();
                job.run(() -> evaluator.value(text), found, bench::report);
            }
        });
        HBox bar = Controls.styled(Controls.bar(field), "inset");
        bench.watch(
                now -> List.of(
                        now.view().get(LatticeSettings.KEY).order(),
                        now.view().get(LatticeSettings.KEY).list()),
                any -> {
                    boolean list = now().order() == LatticeSettings.Order.LIST;
                    Controls.present(bar, list || now().order() == LatticeSettings.Order.DAY_3);
                    field.setText(list ? now().list() : "");
                    field.setPromptText(list ? "Games with commas between, then Enter" : "Find a game, such as {1|^}");
                });
        return bar;
    }
}
