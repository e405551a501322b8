package org.hackenbench.games.hackenbush;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hackenbench.family.graph.Edge;
import org.hackenbench.notation.Arguments;
import org.hackenbench.rules.Colour;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Ruleset;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.surreal.Ordinal;
import org.hackenbench.value.surreal.Signs;
import org.hackenbench.value.surreal.StalkWord;

/** Left cuts blue edges, Right cuts red ones, either cuts green, and whatever loses the ground falls. */
public final class Hackenbush extends Ruleset {
    public static final Hackenbush USUAL = new Hackenbush(
            "Hackenbush",
            "Hackenbush",
            "cut an edge of your colour or a green one, and all that is cut off from the ground falls; 0 is the ground",
            "\"\"");

    /** A blue or red edge may be cut only if nothing else falls, so none of the usual theorems hold. */
    public static final Hackenbush CHILDISH = new Hackenbush(
            "ChildishHackenbush",
            "Childish Hackenbush",
            "cut an edge of your colour if nothing else falls, or any green edge",
            "0-1 b, 1-2 r, 0-2 r, 2-3 b");

    private static final BigInteger MOST_DRAWN = BigInteger.valueOf(40);

    private Hackenbush(String name, String title, String help, String start) {
        super(name, title, help, start);
    }

    boolean isChildish() {
        return equals(CHILDISH);
    }

    @Override
    public String example() {
        return isChildish() ? super.example() : "Hackenbush(\"0-1 b, 1-2 r, 1-3 g\")";
    }

    @Override
    public Position read(Arguments arguments) {
        HackenbushPosition position = new HackenbushPosition(this, HackenbushReader.read(arguments.unquoted()));
        if (isChildish() && position.isLong()) {
            throw arguments.span().error("an endless stalk has no top edge to cut, so Childish Hackenbush has none");
        }
        return position;
    }

    @Override
    public List<String> notes(Arguments arguments) {
        return HackenbushReader.notes(arguments.unquoted());
    }

    @Override
    public Optional<Position> withValue(Game value) {
        return value.isNumberUpStar() && value.birthday().compareTo(MOST_DRAWN) <= 0
                ? withLongValue(LongGame.of(value))
                : Optional.empty();
    }

    /** A number's stalk, a flower worth ↑∗ for each up, and a green stalk that puts the nimber right. */
    @Override
    public Optional<Position> withLongValue(LongGame value) {
        Game rest = value.rest();
        if (isChildish() || !rest.isNumberUpStar() || rest.birthday().compareTo(MOST_DRAWN) > 0) {
            return Optional.empty();
        }
        List<Edge> edges = new ArrayList<>();
        plant(edges, StalkWord.spell(Signs.of(value.number())));
        int ups = rest.ups().intValueExact();
        for (int i = 0; i < Math.abs(ups); i++) {
            int head = edges.size() + 1;
            edges.add(new Edge(Edge.GROUND, head, Colour.GREEN));
            edges.add(new Edge(head, head, ups > 0 ? Colour.BLUE : Colour.RED));
        }
        Ordinal heap = value.heap().then(Ordinal.of(rest.star().intValueExact() ^ (ups & 1)));
        plant(edges, StalkWord.spell(Signs.of(1, heap)).replace('B', 'G'));
        HackenbushPosition garden = new HackenbushPosition(this, List.copyOf(edges));
        if (garden.isLong()) {
            garden.longValue(); // A picture whose value would be refused is refused itself.
        }
        return Optional.of(garden);
    }

    private static void plant(List<Edge> edges, String word) {
        int first = edges.size() + 1;
        for (Edge link : Edge.chain(0, 0, word, () -> 0)) {
            int top = edges.size() + 1;
            edges.add(new Edge(top == first ? Edge.GROUND : top - 1, top, link.colour(), link.repeated()));
        }
    }

    @Override
    public Kind kind() {
        return Kind.HACKENBUSH;
    }
}
