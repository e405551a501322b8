package org.hackenbench.workbench;

import org.hackenbench.value.Form;
import org.hackenbench.value.Game;

/** A game from elsewhere than the table, such as a node of the lattice, that the panes show for a while. */
public record Guest(String title, Form form, Game value) {
    public static Guest of(String title, Game value) {
        return new Guest(title, Form.of(value), value);
    }
}
