package org.hackenbench.ui;

import java.util.List;
import org.hackenbench.ui.formula.FormulaBar;
import org.hackenbench.ui.hasse.HassePane;
import org.hackenbench.ui.kit.PaneCard;
import org.hackenbench.ui.kit.WindowContext;
import org.hackenbench.ui.moves.PlayBar;
import org.hackenbench.ui.scenes.SceneStrip;
import org.hackenbench.ui.table.TablePane;
import org.hackenbench.ui.tabs.Tabs;
import org.hackenbench.ui.thermo.ThermoPane;
import org.hackenbench.ui.value.ValuePane;

/** The parts of the window that menus and keys act on. */
record Panes(
        TablePane table,
        ValuePane value,
        HassePane hasse,
        ThermoPane thermograph,
        Tabs tabs,
        SceneStrip scenes,
        FormulaBar formula,
        PlayBar play) {
    static Panes of(WindowContext context) {
        TablePane table = new TablePane(context);
        return new Panes(
                table,
                new ValuePane(context),
                new HassePane(context),
                new ThermoPane(context),
                new Tabs(context),
                new SceneStrip(context),
                new FormulaBar(context, table::focus),
                new PlayBar(context));
    }

    /** The cards that can fill the window, in the order of their number keys. */
    List<PaneCard> cards() {
        return List.of(table.card(), value.card(), hasse.card(), thermograph.card(), tabs.card());
    }
}
