package org.hackenbench.value;

import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.compute.LimitException;
import org.hackenbench.compute.Underway;
import org.jspecify.annotations.Nullable;

/** A function of some forms, such as cool(G, 1), not yet worked out. */
public final class CallForm extends InternedForm {
    private static final Underway<Form> APPLYING = new Underway<>();

    private final Function function;
    private final List<Form> arguments;
    private final boolean negated;
    private volatile @Nullable Form result;

    /** Equal functions must give equal results. A result that is a value stands for its canonical form. */
    public interface Function {
        /** As it is written before its arguments. */
        String name();

        Form apply(List<Form> arguments);
    }

    CallForm(Function function, List<Form> arguments, boolean negated) {
        super(List.of(function, arguments, negated));
        this.function = function;
        this.arguments = arguments;
        this.negated = negated;
    }

    public Function function() {
        return function;
    }

    /** Whether this is the negative of the function's result. */
    public boolean isNegated() {
        return negated;
    }

    /** The arguments. */
    @Override
    public List<Form> parts() {
        return arguments;
    }

    /** The same function of another first argument. */
    public Form withFirst(Form first) {
        return intern(new CallForm(
                function,
                Stream.concat(Stream.of(first), arguments.stream().skip(1)).toList(),
                negated));
    }

    /** Works the function out, which may be slow. */
    public Form result() {
        Form known = result;
        if (known == null) {
            known = negated
                    ? ((CallForm) negate()).result().negate()
                    : APPLYING.run(
                            this,
                            () -> function.apply(arguments),
                            () -> new LimitException("a game is defined by " + function.name() + " of itself"));
            result = known;
        }
        return known;
    }

    @Override
    public List<Form> options(Player player) {
        return result().options(player);
    }

    @Override
    public List<Form> components() {
        return result().components();
    }

    @Override
    public boolean hasEnded() {
        return result().hasEnded();
    }

    @Override
    public boolean isRecursive() {
        return false;
    }

    @Override
    boolean findLoop() {
        return result().isLoopy();
    }

    @Override
    public boolean isLong() {
        return result().isLong();
    }

    @Override
    public boolean isListable() {
        return false;
    }

    @Override
    Form computeNegative() {
        return intern(new CallForm(function, arguments, !negated));
    }

    @Override
    Game solve() {
        return Game.valueOf(result());
    }
}
