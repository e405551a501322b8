package org.hackenbench.plain;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Verdict;

/**
 * The oracle for misère and loopy play: every position that the moves reach, labelled again and again until nothing
 * changes.
 */
public final class PlainGraph {
    private final Map<List<Form>, Map<Player, List<List<Form>>>> moves = new LinkedHashMap<>();
    private final Map<List<Object>, Verdict> verdicts = new HashMap<>();
    private final List<Form> root;

    public PlainGraph(List<Form> terms, Verdict stuck) {
        root = terms;
        reach(terms);
        for (int before = -1; before < verdicts.size(); ) {
            before = verdicts.size();
            for (List<Form> position : Lists.reverse(List.copyOf(moves.keySet()))) {
                for (Player player : Player.values()) {
                    Set<Verdict> replies = moves.get(position).get(player).stream()
                            .map(next -> verdict(next, player.opponent()))
                            .collect(toSet());
                    if (replies.contains(Verdict.LOSS) || !replies.contains(Verdict.DRAW)) {
                        verdicts.put(
                                List.of(position, player),
                                replies.isEmpty() ? stuck : Verdict.of(replies.contains(Verdict.LOSS)));
                    }
                }
            }
        }
    }

    public static PlainGraph of(Sum sum, Verdict stuck) {
        return new PlainGraph(terms(sum), stuck);
    }

    public static List<Form> terms(Sum sum) {
        return sum.terms().stream().map(PositionForm::of).toList();
    }

    private void reach(List<Form> position) {
        if (moves.putIfAbsent(position, new EnumMap<>(Player.class)) == null) {
            for (Player player : Player.values()) {
                List<List<Form>> options = new ArrayList<>();
                for (int i = 0; i < position.size(); i++) {
                    for (Form option : position.get(i).options(player)) {
                        options.add(new ArrayList<>(position));
                        options.get(options.size() - 1).set(i, option);
                    }
                }
                moves.get(position).put(player, options);
                options.forEach(this::reach);
            }
        }
    }

    public Verdict verdict(List<Form> position, Player mover) {
        return verdicts.getOrDefault(List.of(position, mover), Verdict.DRAW);
    }

    public Outcome outcome() {
        return Outcome.of(player -> verdict(root, player));
    }
}
