package org.hackenbench.rules;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Player;
import org.hackenbench.value.Relation;
import org.hackenbench.value.SplitSum;
import org.hackenbench.value.Switches;

/** Positions side by side. A move is a move in one of them. */
public record Sum(List<Position> terms) {
    public Sum {
        terms = List.copyOf(terms);
    }

    public String text() {
        return terms.isEmpty() ? "0" : terms.stream().map(Position::text).collect(joining(" + "));
    }

    public Game value() {
        return SplitSum.of(values()).value();
    }

    public Outcome outcome() {
        if (terms.size() == 1) {
            return terms.get(0).outcome();
        }
        return Switches.of(values())
                .flatMap(Switches::outcome)
                .orElseGet(() -> SplitSum.of(values()).outcome());
    }

    public Dyadic stop(Player first) {
        return Switches.of(values()).map(sum -> sum.stop(first)).orElseGet(() -> value().stop(first));
    }

    /** By the mean value theorem, means add. */
    public Dyadic mean() {
        return values().stream().map(Game::mean).reduce(Dyadic.ZERO, Dyadic::plus);
    }

    public Form form() {
        return terms.isEmpty()
                ? Form.of(Game.ZERO)
                : Form.sum(terms.stream().map(Position::form).toList());
    }

    public Sum negative() {
        return new Sum(terms.stream().map(Position::negative).toList());
    }

    public Sum minus(Sum other) {
        return new Sum(
                Stream.concat(terms.stream(), other.negative().terms.stream()).toList());
    }

    /** How this stands to another sum, from who wins their difference. That may be known long before either value. */
    public Relation compare(Sum other) {
        return Relation.fromDifference(minus(other).outcome());
    }

    /** The player's winning options, each judged only when it is asked for. */
    public Stream<SumMove> wins(Player player) {
        return options(player).stream().filter(SumMove::wins);
    }

    /** The {@linkplain Position#notableMoves notable} moves of the player in every term. */
    public List<SumMove> options(Player player) {
        List<SumMove> options = new ArrayList<>();
        for (int i = 0; i < terms.size(); i++) {
            int part = i;
            Supplier<SplitSum> others = Suppliers.memoize(() -> without(part));
            for (Move move : terms.get(i).notableMoves(player, others)) {
                options.add(new SumMove(this, player, part, move, others));
            }
        }
        return options;
    }

    Sum with(int part, Position next) {
        List<Position> after = new ArrayList<>(terms);
        after.set(part, next);
        return new Sum(after);
    }

    private SplitSum without(int part) {
        List<Position> others = new ArrayList<>(terms);
        others.remove(part);
        return SplitSum.of(new Sum(others).values());
    }

    private List<Game> values() {
        return terms.stream().map(Position::value).toList();
    }
}
