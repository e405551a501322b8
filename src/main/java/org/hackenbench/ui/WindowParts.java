package org.hackenbench.ui;

import java.util.List;
import org.hackenbench.ui.formula.FormulaBar;
import org.hackenbench.ui.moves.PlayBar;
import org.hackenbench.ui.scenes.SceneStrip;
import org.hackenbench.ui.table.PositionView;

/** The parts of the window that menus and keys act on. */
record WindowParts(PaneViews views, SceneStrip scenes, FormulaBar formula, PlayBar play) {
    static WindowParts of(WindowContext context) {
        PaneViews views = new PaneViews(context);
        return new WindowParts(
                views,
                new SceneStrip(context.pane()),
                new FormulaBar(context.pane(), views.table()::focus),
                new PlayBar(context.bench(), context.matches()));
    }

    PositionView table() {
        return views.table();
    }

    List<PaneCard> cards() {
        return views.cards();
    }
}
