package org.hackenbench.diagram;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.stream.Stream;
import org.hackenbench.compute.Budget;
import org.hackenbench.figure.Figure;
import org.hackenbench.figure.Prose;
import org.hackenbench.figure.TextRun;
import org.hackenbench.notation.Format;
import org.hackenbench.value.LongGame;
import org.hackenbench.value.Player;
import org.hackenbench.value.surreal.Surreal;

/**
 * A figure in which numbers can be chosen.
 *
 * @param numbers by their pick ids
 */
public record NumberDiagram(Figure figure, Map<String, Surreal> numbers) {
    static NumberDiagram of(Figure figure, Stream<Surreal> numbers) {
        return new NumberDiagram(
                figure, numbers.distinct().collect(ImmutableMap.toImmutableMap(NumberDiagram::pick, number -> number)));
    }

    static String pick(Surreal number) {
        return Format.TEXT.number(number);
    }

    /** Where a game lies among the numbers, in a sentence. */
    public static TextRun standing(LongGame game) {
        TextRun name = TextRun.math(NumberNames.tex(game));
        if (game.asNumber().isPresent()) {
            return Budget.attempt(game::birthday)
                    .flatMap(day -> day)
                    .map(day -> Prose.of("{} is born on day {}.", name, NumberNames.run(day.number())))
                    .orElse(Prose.of("The birthday of {} is out of reach.", name));
        }
        Surreal low = game.stop(Player.RIGHT);
        Surreal high = game.stop(Player.LEFT);
        if (!low.equals(high)) {
            return Prose.of(
                    "{} is no number. It is confused with all between {} and {}.",
                    name,
                    NumberNames.run(low),
                    NumberNames.run(high));
        }
        return Prose.of(
                switch (game.compare(LongGame.of(low))) {
                    case GREATER -> "{} is no number. It is above {}, and below every greater number.";
                    case LESS -> "{} is no number. It is below {}, and above every smaller number.";
                    default -> "{} is no number. It is confused with {}, and with no other number.";
                },
                name,
                NumberNames.run(low));
    }
}
