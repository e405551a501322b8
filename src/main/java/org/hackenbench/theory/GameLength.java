package org.hackenbench.theory;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hackenbench.compute.Budget;
import org.hackenbench.value.Form;
import org.hackenbench.value.Player;

/**
 * How many moves a short impartial game lasts under normal play, when both players care. It is even just if the second
 * player wins. See On Numbers and Games, chapter 14.
 */
public enum GameLength {
    /** The winner hurries and the loser delays. That of a conjunctive sum is the least of its parts'. */
    REMOTENESS,
    /** The winner delays and the loser hurries. That of a continued sum is the greatest of its parts'. */
    SUSPENSE;

    public int of(Form game) {
        return of(game, new HashMap<>());
    }

    private int of(Form game, Map<Form, Integer> known) {
        Integer length = known.get(game);
        if (length == null) {
            Budget.poll();
            List<Integer> all = game.options(Player.LEFT).stream()
                    .map(option -> of(option, known))
                    .toList();
            List<Integer> wins = all.stream().filter(after -> after % 2 == 0).toList();
            length = all.isEmpty() ? 0 : 1 + (wins.isEmpty() ? losers(all) : winners(wins));
            known.put(game, length);
        }
        return length;
    }

    /** Of some lengths, the one that a winner prefers. Among the parts of a sum, that is the one which decides. */
    public int winners(List<Integer> lengths) {
        return this == REMOTENESS ? Collections.min(lengths) : Collections.max(lengths);
    }

    private int losers(List<Integer> lengths) {
        return this == REMOTENESS ? Collections.max(lengths) : Collections.min(lengths);
    }
}
