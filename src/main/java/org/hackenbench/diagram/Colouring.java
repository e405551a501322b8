package org.hackenbench.diagram;

import com.google.common.collect.BiMap;
import com.google.common.collect.ImmutableBiMap;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.Role;
import org.hackenbench.figure.TextRun;
import org.hackenbench.value.Dyadic;
import org.hackenbench.value.Game;
import org.hackenbench.value.Outcome;
import org.hackenbench.value.Relation;

/** What the colours of a Hasse diagram tell. */
public enum Colouring {
    RELATION(
            "Relation to the current game",
            Map.entry("greater", Role.GREATER),
            Map.entry("less", Role.LESS),
            Map.entry("confused", Role.CONFUSED)),
    OUTCOME(
            "Outcome",
            Map.entry("Left wins", Role.GREATER),
            Map.entry("Right wins", Role.LESS),
            Map.entry("first player", Role.CONFUSED),
            Map.entry("second player", Role.FOURTH_CLASS)),
    BIRTHDAY(
            "Birthday",
            Map.entry("day 0", Role.THIRD_CLASS),
            Map.entry("day 1", Role.SECOND_CLASS),
            Map.entry("day 2", Role.FIRST_CLASS),
            Map.entry("later", Role.CONFUSED)),
    KIND(
            "Kind",
            Map.entry("number", Role.FIRST_CLASS),
            Map.entry("nimber", Role.FOURTH_CLASS),
            Map.entry("infinitesimal", Role.THIRD_CLASS),
            Map.entry("hot", Role.SECOND_CLASS),
            Map.entry("other tepid", Role.CONFUSED)),
    TEMPERATURE(
            "Temperature",
            Map.entry("below 0", Role.FIRST_CLASS),
            Map.entry("0", Role.CONFUSED),
            Map.entry("under 1", Role.SECOND_CLASS),
            Map.entry("1 or more", Role.THIRD_CLASS));

    private final String title;
    private final ImmutableBiMap<String, Role> legend;

    @SafeVarargs
    Colouring(String title, Map.Entry<String, Role>... legend) {
        this.title = title;
        this.legend = ImmutableBiMap.ofEntries(legend);
    }

    public String title() {
        return title;
    }

    /** The look of a game that stands so to the current one. */
    public static Role role(Relation relation) {
        return switch (relation) {
            case GREATER -> Role.GREATER;
            case LESS -> Role.LESS;
            case EQUAL -> Role.CURRENT;
            case CONFUSED -> Role.CONFUSED;
        };
    }

    BiMap<String, Role> legend() {
        return legend;
    }

    /** A line of the legend, for a reader who has not chosen the colouring. */
    TextRun inFull(String line, TextRun current) {
        return switch (this) {
            case RELATION -> Prose.of(line.equals("confused") ? "{} with {}" : "{} than {}", line, current);
            case OUTCOME -> Prose.of(line.endsWith("wins") ? "{}" : "{} wins", line);
            case BIRTHDAY -> Prose.of(line.equals("later") ? "born {}" : "born on {}", line);
            case KIND -> Prose.of("{}", line);
            case TEMPERATURE -> Prose.of("temperature {}", line);
        };
    }

    /** Each case gives the index of a line of the legend. */
    Role role(Game game, Optional<Game> current) {
        int line = switch (this) {
            case RELATION ->
                current.map(game::compare)
                        .map(relation -> relation == Relation.GREATER ? 0 : relation == Relation.LESS ? 1 : 2)
                        .orElse(2);
            case OUTCOME -> Outcome.DECISIVE.indexOf(game.outcome());
            case BIRTHDAY -> game.birthday().min(BigInteger.valueOf(3)).intValue();
            case KIND -> game.isNumber() ? 0 : game.isNimber() ? 1 : game.isInfinitesimal() ? 2 : game.isHot() ? 3 : 4;
            case TEMPERATURE ->
                game.isNumber() ? 0 : !game.isHot() ? 1 : game.temperature().compareTo(Dyadic.ONE) < 0 ? 2 : 3;
        };
        return legend.values().asList().get(line);
    }
}
