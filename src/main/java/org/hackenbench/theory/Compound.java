package org.hackenbench.theory;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hackenbench.compute.LimitException;
import org.hackenbench.compute.Memo;
import org.hackenbench.value.EndlessPlayException;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.value.OrdinalSum;
import org.hackenbench.value.Player;

/**
 * The ways to play several games at once, other than the usual sum. Each depends on the forms, and not just on the
 * values.
 */
public enum Compound {
    CONJUNCTIVE("\\wedge", "a move is made in every part"),
    CONTINUED("\\vartriangle", "a move is made in every part that has not ended"),
    SELECTIVE("\\vee", "a move is made in one part or in several"),
    SHORTENED("\\triangledown", "a move is made in one part or in several, until any has ended"),
    DIMINISHED("\\boxplus", "a move is made in one part, until any has ended"),
    SEQUENTIAL("\\to", "each part is played until it has ended, and then the next"),
    ORDINAL(":", "a move in a part wipes out those after it"),
    SIDE("\\diamond", "Left's move wipes out the parts before it, and Right's those after it");

    /** In a choice, a part in which no move is made. */
    public static final int STAYS = -1;

    /** In a choice, a part that is wiped out. */
    public static final int GOES = -2;

    private static final int MOST_MOVES = 1_000_000;
    private static final Memo<List<Object>, Game> KNOWN = new Memo<>((question, value) -> 300);
    private final String sign;
    private final String help;

    Compound(String sign, String help) {
        this.sign = sign;
        this.help = help;
    }

    public static Optional<Compound> withFunction(String name) {
        return Stream.of(values()).filter(kind -> kind.function().equals(name)).findFirst();
    }

    /** Its name in the notation. */
    public String function() {
        return Ascii.toLowerCase(name()) + "Sum";
    }

    public String title() {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name()) + " sum";
    }

    /** What stands between the parts, in TeX. */
    public String sign() {
        return sign;
    }

    /** Its title and its rule, as a sentence. */
    public String rule() {
        return title() + ": " + help + ".";
    }

    public String help() {
        return help;
    }

    /** Whether one move can be made in several parts. */
    public boolean isSimultaneous() {
        return isSelective() || this == CONJUNCTIVE || this == CONTINUED;
    }

    /** Whether a player chooses in how many parts to move. */
    public boolean isSelective() {
        return this == SELECTIVE || this == SHORTENED;
    }

    /**
     * The player's moves. Each tells, part by part, the index of the move that is made there, or else {@link #STAYS} or
     * {@link #GOES}.
     *
     * @param counts how many moves the player has in each part
     * @param ended whether nobody has a move in a part
     */
    public List<List<Integer>> choices(Player player, List<Integer> counts, IntPredicate ended) {
        List<Integer> parts = IntStream.range(0, counts.size()).boxed().toList();
        if ((this == SHORTENED || this == DIMINISHED) && parts.stream().anyMatch(ended::test)) {
            return List.of();
        }
        if (isSimultaneous()) {
            List<List<Integer>> each = parts.stream()
                    .map(part -> IntStream.range(
                                    isSelective() || (this == CONTINUED && ended.test(part)) ? STAYS : 0,
                                    counts.get(part))
                            .boxed()
                            .toList())
                    .toList();
            if (each.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b) > MOST_MOVES) {
                throw new LimitException("this sum has more than " + MOST_MOVES + " moves");
            }
            return Lists.cartesianProduct(each).stream()
                    .filter(choice -> choice.stream().anyMatch(move -> move >= 0))
                    .toList();
        }
        return (this == SEQUENTIAL
                        ? parts.stream().filter(part -> !ended.test(part)).limit(1)
                        : parts.stream())
                .flatMap(part -> IntStream.range(0, counts.get(part))
                        .mapToObj(move -> parts.stream()
                                .map(other -> other.equals(part) ? move : wipes(player, other > part) ? GOES : STAYS)
                                .toList()))
                .toList();
    }

    private boolean wipes(Player player, boolean later) {
        return this == ORDINAL ? later : this == SIDE && later == (player == Player.RIGHT);
    }

    /** The value under normal play. In an ordinal sum, by the colon principle, only the value of a branch matters. */
    public Game value(List<Form> parts) {
        if (parts.size() == 1) {
            return Game.valueOf(parts.get(0));
        }
        if (parts.stream().anyMatch(Form::isLoopy)) {
            throw new EndlessPlayException("play in this sum need not end");
        }
        return this == ORDINAL ? OrdinalSum.of(parts.get(0), value(parts.subList(1, parts.size()))) : search(parts);
    }

    private Game search(List<Form> parts) {
        return KNOWN.get(
                List.of(this, parts),
                any -> Game.of(player -> {
                    List<List<Form>> options = parts.stream()
                            .map(part -> List.copyOf(part.options(player)))
                            .toList();
                    return choices(
                                    player,
                                    Lists.transform(options, List::size),
                                    part -> parts.get(part).hasEnded())
                            .stream()
                            .map(choice -> value(IntStream.range(0, parts.size())
                                    .filter(i -> choice.get(i) != GOES)
                                    .mapToObj(i -> choice.get(i) == STAYS
                                            ? parts.get(i)
                                            : options.get(i).get(choice.get(i)))
                                    .toList()))
                            .toList();
                }));
    }
}
