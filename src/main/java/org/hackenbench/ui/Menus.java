package org.hackenbench.ui;

import static org.hackenbench.ui.kit.Controls.check;
import static org.hackenbench.ui.kit.Controls.item;
import static org.hackenbench.ui.kit.Controls.submenu;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import org.controlsfx.control.PopOver;
import org.hackenbench.export.FileKind;
import org.hackenbench.pane.PaneNavigation;
import org.hackenbench.pane.PaneProvider;
import org.hackenbench.pane.PaneProviders;
import org.hackenbench.pane.TablePane;
import org.hackenbench.pane.View;
import org.hackenbench.solve.Convention;
import org.hackenbench.ui.canvas.SumMenu;
import org.hackenbench.ui.definitions.DefinitionsDialog;
import org.hackenbench.ui.desktop.CommandPath;
import org.hackenbench.ui.kit.Appearance;
import org.hackenbench.ui.kit.Dialogs;
import org.hackenbench.ui.kit.Host;
import org.hackenbench.ui.kit.SearchList;
import org.hackenbench.ui.moves.PlayBar;
import org.hackenbench.ui.slide.SlideChoices;
import org.hackenbench.workbench.PartCommands;
import org.hackenbench.workbench.SumCommands;
import org.hackenbench.workbench.ValueCommands;
import org.hackenbench.workbench.Workbench;
import org.hackenbench.workbench.job.Signal;

/** The menu bar. A single letter is named in its item and handled by {@link Keys}, so that it can still be typed. */
record Menus(
        WindowContext context,
        WindowParts panes,
        SlideMenu slides,
        FileActions files,
        Presenter presenter,
        Runnable close) {
    MenuBar bar(Host host, Scene scene) {
        boolean system = host == Host.MACOS;
        MenuBar bar = new MenuBar();
        menus().forEach((name, items) ->
                bar.getMenus().add(menu(name, system ? () -> withKeysIn(scene, items.get()) : items)));
        bar.setUseSystemMenuBar(system);
        if (system) {
            bar.getMenus().forEach(menu -> menu.disableProperty().bind(Dialogs.asking()));
        }
        return bar;
    }

    /**
     * The system menu of macOS acts on a shortcut even if a text field or a dialog has used it (JDK-8087863), and
     * misreads keys that are no letters. So there the scene has the shortcuts, and the items only name them.
     */
    private static List<MenuItem> withKeysIn(Scene scene, List<MenuItem> items) {
        for (MenuItem item : items) {
            KeyCombination keys = item.getAccelerator();
            if (item instanceof Menu inner) {
                withKeysIn(scene, inner.getItems());
            } else if (keys != null) {
                item.setAccelerator(null);
                item.setText(item.getText() + " (" + keys.getDisplayText() + ")");
                scene.getAccelerators().put(keys, item::fire);
            }
        }
        return items;
    }

    private Map<String, Supplier<List<MenuItem>>> menus() {
        Map<String, Supplier<List<MenuItem>>> menus = new LinkedHashMap<>();
        menus.put("File", this::file);
        menus.put("Edit", this::edit);
        menus.put("View", this::view);
        menus.put("Position", this::position);
        menus.put("Slide", slides::items);

        menus.put("Help", this::help);
        return menus;
    }

    private void search() {
        List<SearchList.Entry> commands = new ArrayList<>();
        menus().forEach((name, items) -> collect(name, items.get(), commands));
        Node formula = panes.formula().node();
        Node owner = formula.isVisible() ? formula : formula.getParent();
        SearchList.show(context.look(), owner, PopOver.ArrowLocation.TOP_CENTER, "Find a command", commands);
    }

    private static void collect(String path, List<MenuItem> items, List<SearchList.Entry> commands) {
        for (MenuItem item : items) {
            if (item instanceof Menu menu) {
                collect(path + " ▸ " + menu.getText(), menu.getItems(), commands);
            } else if (item.getOnAction() != null) {
                KeyCombination keys = item.getAccelerator();
                String detail = keys == null ? path : path + ", " + keys.getDisplayText();
                commands.add(new SearchList.Entry(item.getText(), detail, item::fire));
            }
        }
    }

    /** The items are made afresh at each opening, and once at the start for the sake of their shortcuts. */
    private static Menu menu(String name, Supplier<List<MenuItem>> items) {
        Menu menu = new Menu(name);
        menu.setId("menu-" + FileKind.slug(name));
        menu.getItems().setAll(items.get());
        menu.setOnShowing(event -> menu.getItems().setAll(items.get()));
        return menu;
    }

    private List<MenuItem> file() {
        List<MenuItem> items = new ArrayList<>(List.of(
                item("New", "Shortcut+N", () -> files.afterAsking(files.document()::startAfresh)),
                item("Open…", "Shortcut+O", files::open),
                submenu("Lectures", files.lectures()),
                new SeparatorMenuItem(),
                item("Save", "Shortcut+S", () -> files.save(() -> {})),
                item("Save as…", "Shortcut+Shift+S", () -> files.saveAs(() -> {})),
                new SeparatorMenuItem(),
                item("Export…", "Shortcut+E", presenter::export),
                new SeparatorMenuItem(),
                item("Quit", "Shortcut+Q", close)));
        items.addAll(items.size() - 1, files.talk().items());
        return items;
    }

    private List<MenuItem> edit() {
        List<MenuItem> items = new ArrayList<>(List.of(
                item("Undo", "Shortcut+Z", context.bench()::undo),
                item("Redo", "Shortcut+Shift+Z", context.bench()::redo),
                new SeparatorMenuItem()));
        items.addAll(slides.edit().onSelection());
        items.addAll(List.of(new SeparatorMenuItem(), item("Find and replace…", "Shortcut+F", presenter::find)));
        return items;
    }

    private List<MenuItem> view() {
        Workbench bench = context.bench();
        Signal<Appearance> look = context.look();
        String shortcut = Host.current() == Host.MACOS ? "⌘" : "Ctrl ";
        boolean labelled = bench.now().view().labels() != View.Labels.OFF;
        List<MenuItem> cards = new ArrayList<>();
        for (PaneCard card : panes.cards()) {
            String words = card.title() + "  (" + (cards.size() + 1) + ")";
            cards.add(item(words, "", () -> PaneNavigation.enlarge(bench, Optional.of(card.getId()))));
        }
        List<MenuItem> side = new ArrayList<>();
        for (PaneProvider pane : PaneProviders.docked(PaneProvider.Dock.SIDE)) {
            boolean open = !panes.views().closed().get().contains(pane.id());
            side.add(check(pane.title(), "", open, () -> panes.views().toggle(pane)));
        }
        side.add(item("Tree of numbers and number line", "", () -> PaneNavigation.open(bench, PaneProviders.NUMBERS)));
        return List.of(
                check(
                        "The slide as the class sees it (S)",
                        "",
                        presenter.editing().get(),
                        presenter::toggleEditing),
                check("All slides (J)", "", presenter.overview().get(), presenter::toggleOverview),
                submenu("Go to", places()),
                new SeparatorMenuItem(),
                submenu("Text size on slides", SlideChoices.textSizes(context.slides())),
                check("Dark", "", look.get().dark(), () -> look.change(Appearance::togglingDark)),
                check(
                        "Line styles as well as colours",
                        "",
                        look.get().lineStyles(),
                        () -> look.change(Appearance::togglingLineStyles)),
                check("Label moves (M)", "", labelled, () -> bench.view(View::togglingLabels)),
                new SeparatorMenuItem(),
                item("Zoom in (" + shortcut + "+)", "", () -> presenter.canvas().zoom(1.25)),
                item(
                        "Zoom out (" + shortcut + "−)",
                        "",
                        () -> presenter.canvas().zoom(0.8)),
                item(
                        "Fit the canvas (" + shortcut + "0)",
                        "",
                        () -> presenter.canvas().fit()),
                submenu("Fill the window with", cards),
                submenu("Panes", side));
    }

    private List<MenuItem> places() {
        Workbench bench = context.bench();
        IntConsumer slide = by -> bench.slides().select(bench.now().lecture().current() + by);
        IntConsumer pane = by -> PaneFocus.step(panes.formula().node().getScene(), by);
        return List.of(
                item("Next step (Page Down)", "", () -> presenter.click(1)),
                item("Previous step (Page Up)", "", () -> presenter.click(-1)),
                item("Next slide", "Shortcut+Page Down", () -> slide.accept(1)),
                item("Previous slide", "Shortcut+Page Up", () -> slide.accept(-1)),
                item("Next pane", "F6", () -> pane.accept(1)),
                item("Previous pane", "Shift+F6", () -> pane.accept(-1)));
    }

    private List<MenuItem> position() {
        Workbench bench = context.bench();
        GameGallery gallery = new GameGallery(context, presenter::focus);
        PartCommands parts = bench.parts();
        Node formula = panes.formula().node();
        boolean misere = bench.now().slide().convention() == Convention.MISERE;
        List<MenuItem> items = new ArrayList<>(List.of(
                submenu("Add", gallery.menu(formula)),
                item("Type a formula (/)", "Shortcut+L", panes.formula()::focus),
                submenu("Play", play()),
                item("Names and rules…", "Shortcut+G", () -> DefinitionsDialog.open(context.pane(), formula)),
                item("Tabulate", "Shortcut+B", () -> TablePane.tabulate(bench)),
                item("Draw this value", "Shortcut+K", new ValueCommands(bench)::drawValue),
                new SeparatorMenuItem(),
                item("Name the part…", "Shortcut+R", () -> presenter.canvas().askName()),
                submenu("Join the parts", SumMenu.items(bench)),
                check(Convention.MISERE_NOTICE, "Shortcut+Shift+M", misere, new SumCommands(bench)::toggleMisere),
                item("Negate the part", "Shortcut+I", parts::negate),
                item("Move the part left", "Shortcut+Shift+Left", () -> parts.move(-1)),
                item("Move the part right", "Shortcut+Shift+Right", () -> parts.move(1)),
                item("Remove the part", "", parts::remove),
                item("Clear the canvas", "", () -> bench.edit(slide -> slide.withParts(List.of()))),
                new SeparatorMenuItem()));
        items.add(submenu("Edit the picture", presenter.canvas().commands()));
        return items;
    }

    private List<MenuItem> play() {
        PlayBar play = panes.play();
        boolean playing = context.bench().now().match().isPresent();
        List<MenuItem> items =
                new ArrayList<>(List.of(check("Play (P)", "", playing, play::toggle), new SeparatorMenuItem()));
        items.addAll(play.items());
        return items;
    }

    private List<MenuItem> help() {
        Dialogs dialogs = new Dialogs(context.pane(), panes.formula().node());
        Help help = new Help(context, dialogs);
        List<MenuItem> items = new ArrayList<>(List.of(
                item("Find a command…", "Shortcut+Shift+P", this::search),
                item("Mouse and keys", "F1", help::keys),
                item("Notation and functions", "", help::notation)));
        CommandPath.ofThisDownload(Host.current())
                .ifPresent(path -> items.add(item(
                        "Put the command on the PATH…",
                        "",
                        () -> path.offer(dialogs, context.bench().workers()))));
        items.add(item("About", "", help::about));
        return items;
    }
}
