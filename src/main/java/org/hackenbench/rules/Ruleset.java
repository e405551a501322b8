package org.hackenbench.rules;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.hackenbench.notation.Arguments;
import org.hackenbench.value.Game;
import org.hackenbench.value.LongGame;
import org.jspecify.annotations.Nullable;

/** A kind of game that can be typed and played. Two rulesets are equal if they have the same rules. */
public abstract class Ruleset {
    /** What a game is played with. The gallery has a group for each, in this order. */
    public enum Kind {
        HACKENBUSH("Hackenbush"),
        BOARDS("Boards"),
        HEAPS("Heaps"),
        STRIPS("Coins and strips"),
        GRAPHS("Graphs"),
        OWN("Your own rules");
        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    private final String name;
    private final String title;
    private final String help;
    private final String start;
    private final Supplier<String> id =
            Suppliers.memoize(() -> variant().isEmpty() ? name() : name() + "(" + variant() + ")");

    /** The last argument is what stands between the parentheses of its {@linkplain #start first position}. */
    protected Ruleset(String name, String title, String help, String start) {
        this.name = name;
        this.title = title;
        this.help = help;
        this.start = start;
    }

    /** A ruleset whose name serves as its title. */
    protected Ruleset(String name, String help, String start) {
        this(name, name, help, start);
    }

    /** Reads what stands between the parentheses, or refuses it with the place and the cause. */
    public abstract Position read(Arguments arguments);

    /** How it reads a spelling that a writer might mean otherwise. The arguments may be faulty, or not yet worked out. */
    public List<String> notes(Arguments arguments) {
        return List.of();
    }

    public abstract Kind kind();

    /** The name in formulas, and so in files. It never changes. */
    public final String name() {
        return name;
    }

    /** The arguments that choose the rules and come before the position, such as an octal code. Most games have none. */
    protected String variant() {
        return "";
    }

    /** The name with the variant. Code tells games apart by this, and never by a title. */
    public final String id() {
        return id.get();
    }

    /** How an expression begins, up to the position itself. */
    public final String opening() {
        return name + "(" + (variant().isEmpty() ? "" : variant() + ", ");
    }

    /** The name in menus. */
    public final String title() {
        return title;
    }

    /** What stands under a position: the title, and a short form of any variant. */
    public String caption() {
        return title;
    }

    /** The rules in one line. */
    public final String help() {
        return help;
    }

    /** Whether both players have the same moves in every position. */
    public boolean isImpartial() {
        return false;
    }

    /** Whether its games are often hot, so that their thermographs are worth a place on a slide. */
    public boolean isOftenHot() {
        return false;
    }

    /** What a new part shows. */
    public final Position start() {
        return read(Arguments.of(start));
    }

    /** An expression to show as an example. */
    public String example() {
        return start().text();
    }

    /** More positions to start from, each as its title and its arguments. */
    public Map<String, String> gallery() {
        return Map.of();
    }

    /** A position with this value, if this ruleset knows a small one. */
    public Optional<Position> withValue(Game value) {
        return Optional.empty();
    }

    /** The same for a value that is not short. It throws a {@link LimitException} with the reason if the position would be out of reach. */
    public Optional<Position> withLongValue(LongGame value) {
        return Optional.empty();
    }

    /** All that tells these rules from others. For a user's rules the id is not enough, since a name can be defined anew. */
    protected Object identity() {
        return id();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Ruleset that && identity().equals(that.identity()));
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }
}
