package org.hackenbench.ui;

import static org.hackenbench.ui.kit.Controls.check;
import static org.hackenbench.ui.kit.Controls.item;
import static org.hackenbench.ui.kit.Controls.submenu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.hackenbench.ui.ink.InkTool;
import org.hackenbench.ui.slide.PreambleDialog;
import org.hackenbench.ui.slide.SlideChoices;
import org.hackenbench.ui.slide.SlideUse;
import org.hackenbench.workbench.ExerciseCommands;
import org.hackenbench.workbench.SlideCommands;
import org.hackenbench.workbench.Workbench;

/** What is done to slides, and with them. */
record SlideMenu(WindowContext context, Presenter presenter, EditMenu edit) {
    List<MenuItem> items() {
        Workbench bench = context.bench();
        SlideCommands slides = bench.slides();
        return List.of(
                item("New slide", "Shortcut+T", presenter::addSlide),
                item("Duplicate the slide", "Shortcut+Shift+D", slides::duplicate),
                item("Delete the slide", "", slides::delete),
                item("Move up", "Shortcut+Shift+Page Up", () -> slides.move(false)),
                item("Move down", "Shortcut+Shift+Page Down", () -> slides.move(true)),
                new SeparatorMenuItem(),
                item("Title and text", "F2", presenter::editWords),
                item("Add a picture…", "", edit.pictures()::choose),
                submenu("Kind and use", SlideUse.items(bench)),
                item(
                        "The lecture's title, author and commands…",
                        "",
                        () -> PreambleDialog.open(context.pane(), edit.owner())),
                submenu("Ask a question", SlideChoices.questions(bench)),
                item("More like this", "", () -> new ExerciseCommands(bench).addVariant()),
                submenu(
                        "Answers",
                        List.of(
                                check("Hide the answers (H)", "", bench.now().isHiding(), presenter::toggleHidden),
                                item("Hide answers in every slide", "Shortcut+Shift+H", () -> slides.hideAll(true)),
                                item("Show answers in every slide", "", () -> slides.hideAll(false)))),
                submenu("Ink", ink()),
                new SeparatorMenuItem(),
                item("Present from the start", "F5", () -> presenter.start(0)),
                item("Present from this slide", "Shift+F5", presenter::startHere),
                submenu("Screens", presenter.projection().items()));
    }

    private List<MenuItem> ink() {
        List<MenuItem> items = new ArrayList<>();
        for (InkTool tool : InkTool.values()) {
            items.add(item(
                    tool.title() + " (" + tool.key() + ")",
                    "",
                    () -> context.tools().ink().set(Optional.of(tool))));
        }
        items.addAll(List.of(new SeparatorMenuItem(), wipe(context.bench())));
        return items;
    }

    static MenuItem wipe(Workbench bench) {
        return item(
                "Wipe the ink off this slide", "", () -> bench.write(new Object(), slide -> slide.withInk(List.of())));
    }

    /** For a right-click on a thumbnail. */
    List<MenuItem> onThumbnail() {
        List<MenuItem> items =
                new ArrayList<>(List.of(item("New slide", "", presenter::addSlide), new SeparatorMenuItem()));
        items.addAll(edit.onSelection());
        items.addAll(List.of(
                new SeparatorMenuItem(),
                item("Title and text", "", presenter::editWords),
                item("Present from this slide", "", presenter::startHere)));
        items.forEach(item -> item.setAccelerator(null));
        return items;
    }
}
