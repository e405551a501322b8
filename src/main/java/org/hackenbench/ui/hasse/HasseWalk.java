package org.hackenbench.ui.hasse;

import java.util.Comparator;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.hackenbench.diagram.Hasse;
import org.hackenbench.theory.Poset;
import org.hackenbench.value.Game;

/** Where the arrow keys lead in a diagram. */
record HasseWalk(Hasse hasse) {
    /** Up and Down follow the steepest line. Left and Right go along the rows, and so reach every game. */
    Game from(Game game, KeyCode arrow) {
        Poset poset = hasse.poset();
        if (arrow == KeyCode.LEFT || arrow == KeyCode.RIGHT) {
            List<Game> rows = inRows();
            return rows.get(Math.floorMod(rows.indexOf(game) + (arrow == KeyCode.RIGHT ? 1 : -1), rows.size()));
        }
        boolean up = arrow == KeyCode.UP;
        int number = poset.number(game);
        return poset.covers().stream()
                .filter(cover -> (up ? cover.lower() : cover.upper()) == number)
                .map(cover -> poset.games().get(up ? cover.upper() : cover.lower()))
                .min(Comparator.comparingDouble(next ->
                        Math.abs(hasse.place(next).x() - hasse.place(game).x())))
                .orElse(game);
    }

    /** From the bottom row to the top. */
    List<Game> inRows() {
        return hasse.poset().games().stream()
                .sorted(Comparator.<Game>comparingDouble(
                                game -> -hasse.place(game).y())
                        .thenComparingDouble(game -> hasse.place(game).x()))
                .toList();
    }
}
