package org.hackenbench.value;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * A value as a piecewise linear function of temperature, from some lowest temperature upwards for ever.
 *
 * @param pieces in rising temperature, with a different slope each from the last
 */
public record Wall(List<Piece> pieces) {
    /** A straight stretch, which starts at a corner and runs until the next piece starts. */
    public record Piece(Dyadic temperature, Dyadic value, int slope) {
        Dyadic at(Dyadic t) {
            return value.plus(t.minus(temperature).times(slope));
        }
    }

    public Wall {
        List<Piece> merged = new ArrayList<>();
        for (Piece piece : pieces) {
            if (merged.isEmpty() || merged.get(merged.size() - 1).slope != piece.slope) {
                merged.add(piece);
            }
        }
        pieces = List.copyOf(merged);
    }

    public Dyadic at(Dyadic temperature) {
        return pieceAt(temperature).at(temperature);
    }

    private Piece pieceAt(Dyadic temperature) {
        int index = pieces.size() - 1;
        while (index > 0 && pieces.get(index).temperature.compareTo(temperature) > 0) {
            index--;
        }
        return pieces.get(index);
    }

    Wall plus(Dyadic number) {
        return map(piece -> new Piece(piece.temperature, piece.value.plus(number), piece.slope));
    }

    /** This wall after the player has paid the temperature for a move. */
    Wall taxed(Player player) {
        int tilt = -player.sign();
        return map(piece ->
                new Piece(piece.temperature, piece.value.plus(piece.temperature.times(tilt)), piece.slope + tilt));
    }

    private Wall map(UnaryOperator<Piece> change) {
        return new Wall(Lists.transform(pieces, change::apply));
    }

    /** At each temperature, whichever of the two walls the player prefers. */
    Wall best(Wall other, Player player) {
        List<Piece> best = new ArrayList<>();
        for (Dyadic t : events(other)) {
            Piece mine = pieceAt(t);
            Piece theirs = other.pieceAt(t);
            int order = mine.at(t).compareTo(theirs.at(t));
            Piece chosen = (order != 0 ? order : mine.slope - theirs.slope) * player.sign() >= 0 ? mine : theirs;
            best.add(new Piece(t, chosen.at(t), chosen.slope));
        }
        return new Wall(best);
    }

    /** The lowest temperature at which this wall is no greater than the other. */
    Dyadic meeting(Wall other) {
        for (Dyadic t : events(other)) {
            if (at(t).compareTo(other.at(t)) <= 0) {
                return t;
            }
        }
        throw new IllegalStateException("scaffolds always meet");
    }

    /** This wall up to a temperature, and a mast from there. */
    Wall frozenAt(Dyadic temperature) {
        List<Piece> frozen = new ArrayList<>(pieces);
        frozen.removeIf(piece -> piece.temperature.compareTo(temperature) >= 0);
        frozen.add(new Piece(temperature, at(temperature), 0));
        return new Wall(frozen);
    }

    /** The temperatures at which either wall bends, or the two cross. Their slopes differ by 2 at most. */
    private NavigableSet<Dyadic> events(Wall other) {
        NavigableSet<Dyadic> events = new TreeSet<>();
        pieces.forEach(piece -> events.add(piece.temperature));
        other.pieces.forEach(piece -> events.add(piece.temperature));
        for (Dyadic t : List.copyOf(events)) {
            int closing = other.pieceAt(t).slope - pieceAt(t).slope;
            Dyadic gap = at(t).minus(other.at(t));
            if (gap.signum() * closing > 0) {
                events.add(t.plus(Math.abs(closing) == 2 ? gap.abs().half() : gap.abs()));
            }
        }
        return events;
    }
}
