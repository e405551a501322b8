package org.hackenbench.workbench;

import java.util.Optional;
import java.util.Set;
import org.hackenbench.rules.Option;

/**
 * What the user is pointing at. None of it is saved.
 *
 * @param items the pick ids that are selected within the selected part
 * @param guest a game that was clicked, and stays until the table is touched
 * @param glance a game under the mouse
 * @param lit a move that is shown on the table
 */
public record Pointing(Set<String> items, Optional<Guest> guest, Optional<Guest> glance, Optional<Option> lit) {
    static final Pointing NOWHERE = new Pointing(Set.of(), Optional.empty(), Optional.empty(), Optional.empty());
}
