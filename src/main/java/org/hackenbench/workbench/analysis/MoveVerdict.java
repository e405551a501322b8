package org.hackenbench.workbench.analysis;

import java.util.Optional;
import org.hackenbench.rules.SumMove;
import org.hackenbench.value.Game;

/**
 * A move and what comes of it.
 *
 * @param part the value of its part after the move
 * @param whole the value of the whole sum after the move, once it is known
 */
public record MoveVerdict(SumMove option, boolean wins, Game part, Optional<Game> whole) {}
