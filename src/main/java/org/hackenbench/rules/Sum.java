package org.hackenbench.rules;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.hackenbench.notation.Format;
import org.hackenbench.notation.Terms;
import org.hackenbench.value.Player;

/** Positions side by side. A move is a move in one of them. */
public record Sum(List<Position> terms) {
    public Sum {
        terms = List.copyOf(terms);
    }

    public String text() {
        return Terms.sum(Lists.transform(terms, Position::text), Format.TEXT);
    }

    /** Tells sums apart in the names that ink sticks to. Lecture files store those, so this spelling never changes. */
    public String key() {
        return terms.isEmpty() ? "0" : terms.stream().map(Position::text).collect(joining(" + "));
    }

    /** What a part is called at the start of a line: its game's title, or its number if another part is of that game. */
    public String title(int part) {
        return sharesItsGame(part) ? "Part " + (part + 1) : terms.get(part).title();
    }

    /** What a part is called inside a sentence. */
    public String titleInSentence(int part) {
        return sharesItsGame(part) ? "part " + (part + 1) : terms.get(part).title();
    }

    private boolean sharesItsGame(int part) {
        return terms.stream().filter(terms.get(part)::isSameGameAs).count() > 1;
    }

    /** Whether play need not end, which may take a search to tell. */
    public boolean isLoopy() {
        return terms.stream().anyMatch(Position::isLoopy);
    }

    public boolean isLong() {
        return terms.stream().anyMatch(Position::isLong);
    }

    public Sum only(int part) {
        return new Sum(List.of(terms.get(part)));
    }

    public Sum negative() {
        return new Sum(terms.stream().map(Position::negative).toList());
    }

    public Sum plus(Sum other) {
        return new Sum(Stream.concat(terms.stream(), other.terms.stream()).toList());
    }

    public Sum minus(Sum other) {
        return plus(other.negative());
    }

    /** The {@linkplain Position#offeredMoves offered} moves of the player in every term. */
    public List<SumMove> offeredMoves(Player player) {
        return moves(player, part -> terms.get(part).offeredMoves(player));
    }

    /** Some moves of each term, as moves of the sum. */
    public List<SumMove> moves(Player player, IntFunction<List<Move>> ofPart) {
        List<SumMove> moves = new ArrayList<>();
        for (int part = 0; part < terms.size(); part++) {
            for (Move move : ofPart.apply(part)) {
                moves.add(new SumMove(this, player, part, move));
            }
        }
        return moves;
    }

    public Sum with(int part, Position next) {
        List<Position> after = new ArrayList<>(terms);
        after.set(part, next);
        return new Sum(after);
    }
}
