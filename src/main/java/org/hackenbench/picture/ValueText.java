package org.hackenbench.picture;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.hackenbench.drawing.Naming;
import org.hackenbench.explain.Sentence;
import org.hackenbench.solve.Value;
import org.hackenbench.value.Form;

/** What is said of a value, in a pane, under a part, on a slide and in a handout. Any of it may be slow. */
public interface ValueText {
    /** The position is that which has the value. Some are named by their parts. */
    static ValueText of(Value value, Form position) {
        if (value instanceof Value.ShortGame game) {
            return new ShortGameText(game.game(), position);
        }
        if (value instanceof Value.Transfinite game) {
            return new LongText(game.game());
        }
        if (value instanceof Value.Misere game) {
            return new MisereText(game);
        }
        return value instanceof Value.Loopy game ? LoopyText.of(game) : OutcomeText.of((Value.OutcomeOnly) value);
    }

    /** The name in about so many symbols. Letters for long parts of it avoid the names that are taken. */
    ValueName name(Collection<String> taken, int symbols);

    /** The name where there is no room to say what letters stand for. */
    default Sentence.Maths brief(int symbols) {
        return name(List.of(), symbols).name();
    }

    /** What stands under a part. */
    default Sentence.Maths label(int symbols) {
        return brief(symbols);
    }

    /** Whether the game equals its name, as it does not equal a genus or an outcome class. */
    default boolean isEqualToName() {
        return false;
    }

    /** The options, to follow a name that is short and does not show them. */
    default Optional<Sentence.Maths> options(Sentence.Maths name) {
        return Optional.empty();
    }

    /** Its stops, mean and temperature, if it has such, each in a few words. */
    default List<Sentence> measures() {
        return List.of();
    }

    /** Its kind and all else, each in a few words. */
    List<Sentence> facts();

    /** The one or two of all these that say most. */
    default List<Sentence> chiefFacts() {
        return facts();
    }

    /** What a sum with this value is, in a line that goes on to say who wins. The user may have a name for it. */
    Optional<Sentence> ofSum(Optional<Sentence.Maths> called, int symbols);

    /** What it is and who wins, in whole sentences. */
    Sentence verdict(Naming naming);
}
