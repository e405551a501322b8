package org.hackenbench.ui;

import java.util.List;
import org.hackenbench.ui.formula.FormulaBar;
import org.hackenbench.ui.hasse.HassePane;
import org.hackenbench.ui.kit.Card;
import org.hackenbench.ui.kit.Desk;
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
    static Panes of(Desk desk) {
        TablePane table = new TablePane(desk);
        return new Panes(
                table,
                new ValuePane(desk),
                new HassePane(desk),
                new ThermoPane(desk),
                new Tabs(desk),
                new SceneStrip(desk),
                new FormulaBar(desk, table::focus),
                new PlayBar(desk));
    }

    /** The cards that can fill the window, in the order of their number keys. */
    List<Card> cards() {
        return List.of(table.card(), value.card(), hasse.card(), thermograph.card(), tabs.card());
    }
}
